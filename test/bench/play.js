// Replays seeded random games, each new game included.
import assert from 'node:assert';
import { Game, mnk } from 'gridrules';
import { bundleSize } from '../support/bundle.js';
import { dice } from '../support/helpers.js';
import { held, race, table } from './measure.js';
import { boardgameIo, devshare, fullScan, tunedLoop } from './rivals.js';

const rulesOf = ({ gravity = false, ...size }) => ({ ...mnk(size), gravity });
const countMoves = (games) => games.reduce((sum, moves) => sum + moves.length / 2, 0);

/** Whole games, as row, column, row, column…, until they hold `total` moves. */
function randomGames(board, total) {
  const roll = dice(1);
  const rules = rulesOf(board);
  const games = [];
  for (let count = 0; count < total; count += games.at(-1).length / 2) {
    const game = new Game(rules);
    while (game.status === 'playing') {
      const [row, col] = [roll(board.rows), roll(board.cols)];
      if (game.canPlay(row, col)) game.play(row, col);
    }
    games.push(Int32Array.from(game.moves.flatMap(({ row, col }) => [row, col])));
  }
  return games;
}

function gridrules(board, games) {
  const rules = rulesOf(board);
  let won = 0;
  for (const moves of games) {
    const game = new Game(rules);
    if (board.gravity) for (let i = 1; i < moves.length; i += 2) game.drop(moves[i]);
    else for (let i = 0; i < moves.length; i += 2) game.play(moves[i], moves[i + 1]);
    if (game.winner) won++;
  }
  return won;
}

/** Millions of moves a second for each `[replay, moves]`, once they agree on who won. */
function speeds(board, entrants, rounds) {
  const games = Object.fromEntries(
    Object.entries(entrants).map(([name, [, total]]) => [name, randomGames(board, total)]),
  );
  const runs = Object.entries(entrants).map(([name, [replay]]) => {
    const won = tunedLoop(board, games[name]);
    return [name, () => assert.equal(replay(board, games[name]), won, name)];
  });
  const times = race(Object.fromEntries(runs), rounds);
  return Object.fromEntries(
    Object.keys(times).map((name) => [name, countMoves(games[name]) / times[name] / 1000]),
  );
}

const BOARDS = {
  '3×3': { rows: 3, cols: 3, k: 3 },
  '7×6, gravity': { rows: 6, cols: 7, k: 4, gravity: true },
  '15×15': { rows: 15, cols: 15, k: 5 },
  '100×100': { rows: 100, cols: 100, k: 5 },
};
const fast = Object.values(BOARDS).map((board) =>
  speeds(board, {
    ours: [gridrules, 1e6],
    tuned: [tunedLoop, 1e6],
    ...(board.gravity && { devshare: [devshare, 1e6] }),
  }),
);
const [small, large] = [15, 1000].map(
  (side) => speeds({ rows: side, cols: side, k: 5 }, { ours: [gridrules, 2e6] }).ours,
);
const slow = Object.values(BOARDS).map((board) =>
  speeds(board, { scan: [fullScan, 2e5 / board.rows ** 1.5], io: [boardgameIo, 500] }, 1),
);
table('Millions of moves a second', [
  ['', ...Object.keys(BOARDS)],
  ['gridrules', ...fast.map(({ ours }) => ours)],
  ['Hand-tuned loop', ...fast.map(({ tuned }) => tuned)],
  ['@devshareacademy/connect-four', ...fast.map((each) => each.devshare)],
  ['Full scan', ...slow.map(({ scan }) => scan)],
  ['boardgame.io', ...slow.map(({ io }) => io)],
  ['gridrules ÷ hand-tuned loop', ...fast.map(({ ours, tuned }) => ours / tuned)],
]);
table('Size', [
  ['Measure', 'Value'],
  ['Cost of a move, 1000×1000 ÷ 15×15', small / large],
  [
    'Bytes a cell in a new 2000×2000 game',
    held(() => new Game(mnk({ rows: 2000, cols: 2000, k: 5 }))) / 4e6,
  ],
  ['Bytes of `Game` and `ticTacToe`, minified and gzipped', String(await bundleSize('.'))],
]);
