// bestMove on large boards: what a node costs, how it uses its time, and whether it wins.
import { Game, gomoku } from 'gridrules';
import { caro, connect6, Match, pente, renju } from 'gridrules/match';
import { bestMove } from 'gridrules/solver';
import { dice } from '../support/helpers.js';
import { plainMove } from '../support/plain-player.js';
import { median, race, table, time } from './measure.js';

/** Positions 6 to 15 moves into a game that the opponent plays against itself, from a quiet opening. */
function positionsOf(variant) {
  const match = new Match(variant, { moves: 'h8 i9 k5 i7 f11' });
  const positions = [];
  while (match.turn && positions.length < 10) {
    match.play(bestMove(match, { maxNodes: 5000, seed: 1 }));
    if (match.turn) positions.push(match.clone());
  }
  return positions;
}

// A forced move ends a search early. Most are not forced, so the median search uses all its nodes.
const NODES = 20_000;
const variants = { gomoku: gomoku(), renju: renju(), caro: caro(), Pente: pente() };
const searches = Object.entries(variants).flatMap(([name, variant]) =>
  positionsOf(variant).map((match, n) => [
    `${name} ${n}`,
    () => bestMove(match, { maxNodes: NODES, seed: 1 }),
  ]),
);
const taken = Object.entries(race(Object.fromEntries(searches), 3));
const costOf = (name) => median(taken.filter(([key]) => key.startsWith(name)).map(([, ms]) => ms));
table('The cost of a node', [
  ['Game', 'µs', '÷ gomoku'],
  ...Object.keys(variants).map((name) => [
    name,
    (1000 * costOf(name)) / NODES,
    costOf(name) / costOf('gomoku'),
  ]),
]);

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
