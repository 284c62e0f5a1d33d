// bestMove on large boards: what a node costs, how it uses its time, and whether it wins.
import { readFileSync } from 'node:fs';
import { Game, gomoku } from 'gridrules';
import { caro, connect6, Match, pente, renju } from 'gridrules/match';
import { bestMove } from 'gridrules/solver';
import { dice } from '../support/helpers.js';
import { plainMove } from '../support/plain-player.js';
import { median, race, table, time } from './measure.js';

const NODES = 20_000;

/** The positions are 10 to 38 moves into long games of renju. */
function printNodeCosts(corpus) {
  const games = readFileSync(`${corpus}/renju/games.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).moves)
    .filter((moves, n) => moves.length > 60 && n % 10 === 0);
  const variants = { gomoku: gomoku(), renju: renju(), caro: caro(), Pente: pente() };
  const searches = Object.entries(variants).flatMap(([name, variant]) =>
    games.slice(0, 15).map((moves, n) => {
      const match = new Match(variant);
      for (const [row, col] of moves.slice(0, 10 + 2 * n)) match.play(row, col);
      return [`${name} ${n}`, () => bestMove(match, { maxNodes: NODES, seed: 1 })];
    }),
  );
  const taken = Object.entries(race(Object.fromEntries(searches), 3));
  // A search that finds a forced move ends early. Most use all their nodes, and so does the median.
  const costOf = (name) =>
    median(taken.filter(([key]) => key.startsWith(name)).map(([, ms]) => ms));
  table('The cost of a node', [
    ['Game', 'µs', '÷ gomoku'],
    ...Object.keys(variants).map((name) => [
      name,
      (1000 * costOf(name)) / NODES,
      costOf(name) / costOf('gomoku'),
    ]),
  ]);
}

if (process.env.GRIDRULES_CORPUS) printNodeCosts(process.env.GRIDRULES_CORPUS);
else console.log('\nSkipped the cost of a node: GRIDRULES_CORPUS is not set.');

const TIME_LIMIT = 400;
const matches = {
  'Gomoku, 15×15': gomoku(),
  'Gomoku, 100×100': gomoku({ size: 100 }),
  'Renju, 100×100': renju({ size: 100 }),
  'Pente, 100×100': pente({ size: 100 }),
  'Connect6, 100×100': connect6({ size: 100 }),
};
table(`The first ten moves of a match at ${TIME_LIMIT} ms a move, as shares of that time`, [
  ['Match', 'Median', 'Longest'],
  ...Object.entries(matches).map(([name, variant]) => {
    const match = new Match(variant);
    const shares = [];
    while (match.turn && shares.length < 10) {
      const ms = time(() => match.play(bestMove(match, { timeLimit: TIME_LIMIT, seed: 1 })));
      shares.push(ms / TIME_LIMIT);
    }
    return [name, median(shares), Math.max(...shares)];
  }),
]);

let won = 0;
let slowest = 0;
for (let n = 0; n < 100; n++) {
  const game = new Game(gomoku());
  const roll = dice(n);
  const side = 1 + (n % 2);
  while (game.status === 'playing') {
    if (game.turn !== side) game.play(plainMove(game, roll));
    else
      slowest = Math.max(
        slowest,
        time(() => game.play(bestMove(game, { timeLimit: 100, seed: n }))),
      );
  }
  if (game.winner === side) won++;
}
table('Gomoku at 100 ms a move, against win, block or else random beside a stone', [
  ['Games won of 100', 'Slowest move, ms'],
  [won, slowest],
]);
