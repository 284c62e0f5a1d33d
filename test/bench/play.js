// Replays seeded random games, each new game included.
import assert from 'node:assert';
import * as library from 'gridrules';
import { bundleSize } from '../support/bundle.js';
import { BOARDS, randomGames, replay } from './games.js';
import { held, race, table } from './measure.js';
import { boardgameIo, devshare, fullScan, tunedLoop } from './rivals.js';

const countMoves = (games) => games.reduce((sum, moves) => sum + moves.length / 2, 0);
const gridrules = (board, games) => replay(library, board, games);

/** Millions of moves a second for each `[play, moves]`, once they agree on who won. */
function speeds(board, entrants, rounds) {
  const games = Object.fromEntries(
    Object.entries(entrants).map(([name, [, total]]) => [name, randomGames(library, board, total)]),
  );
  const runs = Object.entries(entrants).map(([name, [play]]) => {
    const won = tunedLoop(board, games[name]);
    return [name, () => assert.equal(play(board, games[name]), won, name)];
  });
  const times = race(Object.fromEntries(runs), rounds);
  return Object.fromEntries(
    Object.keys(times).map((name) => [name, countMoves(games[name]) / times[name] / 1000]),
  );
}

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
    held(() => new library.Game(library.mnk({ rows: 2000, cols: 2000, k: 5 }))) / 4e6,
  ],
  ['Bytes of `Game` and `ticTacToe`, minified and gzipped', String(await bundleSize('.'))],
]);
