// The connect-four positions are read from GRIDRULES_CORPUS. Pass --slow for the first 50 of Test_L1_R2.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { connectFour, Game, mnk } from 'gridrules';
import { solve } from 'gridrules/solver';
import { readPosition, scoreOf } from '../support/connect-four.js';
import { table, time } from './measure.js';

const unlimited = { timeLimit: Infinity };
const corpus = process.env.GRIDRULES_CORPUS;
const positions = (name) =>
  readFileSync(`${corpus}/connect-four/${name}`, 'utf8').trim().split('\n').map(readPosition);

/** Alpha-beta through the public Game, centre first, with no table. NaN once `budget.nodes` is spent. */
function plainSearch(game, count, alpha, beta, budget) {
  if (game.status !== 'playing') return game.status === 'won' ? Math.ceil(count / 2) - 22 : 0;
  if (--budget.nodes < 0) return NaN;
  beta = Math.min(beta, (43 - count) >> 1);
  for (const col of [3, 2, 4, 1, 5, 0, 6]) {
    if (alpha >= beta || game.board.get(0, col) !== 0) continue;
    game.drop(col);
    alpha = Math.max(alpha, -plainSearch(game, count + 1, -beta, -alpha, budget));
    game.undo();
    if (Number.isNaN(alpha)) break;
  }
  return alpha;
}

if (corpus) {
  // Pons's mean nodes a position, with no opening book.
  const sets = [
    ['Test_L3_R1', 51],
    ['Test_L2_R1', 449],
    ['Test_L2_R2', 39_808],
    ['Test_L1_R1', 3_296],
  ];
  if (process.argv.includes('--slow')) sets.push(['Test_L1_R2', undefined, 50]);
  const rows = sets.map(([name, theirs, count = 1000]) => {
    let nodes = 0;
    const list = positions(name).slice(0, count);
    const taken = time(() => {
      for (const { game, score } of list) {
        const solution = solve(game, unlimited);
        assert.equal(scoreOf(game, solution), score);
        nodes += solution.nodes;
      }
    });
    return [name, count, nodes / count, theirs && nodes / count / theirs, taken / count];
  });
  table('Connect four, every score exact', [
    ['Set', 'Positions', 'Mean nodes', "÷ Pons's", 'Mean ms'],
    ...rows,
  ]);

  const totals = { finished: 0, plain: 0, ours: 0 };
  for (const { game, score } of positions('Test_L2_R2').slice(0, 40)) {
    let found;
    const taken = time(
      () => (found = plainSearch(game, game.moves.length, -22, 22, { nodes: 2e7 })),
    );
    if (Number.isNaN(found)) continue;
    assert.equal(found + 0, score);
    totals.finished++;
    totals.plain += taken;
    totals.ours += time(() => solve(game, unlimited));
  }
  table(
    'Plain alpha-beta, on those of the first 40 of Test_L2_R2 that it finishes in 20 million nodes',
    [
      ['Positions', 'Plain, ms', 'gridrules, ms', 'Ratio'],
      [totals.finished, totals.plain, totals.ours, totals.plain / totals.ours],
    ],
  );
} else console.log('\nSkipped the connect-four positions: GRIDRULES_CORPUS is not set.');

const values = [
  ...[
    [7, 4, 'draw'],
    [5, 5, 'draw'],
    [6, 5, 'draw'],
    [6, 4, 'loss'],
  ].map(([cols, rows, value]) => [
    `Connect four, ${cols} columns and ${rows} rows`,
    connectFour({ rows, cols }),
    value,
  ]),
  ['4 in a row, 5 columns and 4 rows', mnk({ rows: 4, cols: 5, k: 4 }), 'draw'],
].map(([name, rules, value]) => {
  let solution;
  const taken = time(() => (solution = solve(new Game(rules), unlimited)));
  assert.equal(solution.outcome, value);
  return [name, solution.outcome, solution.nodes, taken];
});
table('Published values, from the empty board', [
  ['Game', 'First player', 'Nodes', 'ms'],
  ...values,
]);
