// Replays seeded random games, each new game included.
import assert from 'node:assert';
import * as library from 'gridrules';
import { bundleSize, FIND_WINNER_APP } from '../support/bundle.js';
import { appBoards, BOARDS, randomGames, replay, replayWithSnapshots } from './games.js';
import { held, race, table } from './measure.js';
import {
  boardgameIo,
  devshare,
  fourInARow,
  fullScan,
  immutableCopies,
  tunedLoop,
} from './rivals.js';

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
const frozen = Object.values(BOARDS).map((board) =>
  speeds(board, {
    ours: [(size, games) => replayWithSnapshots(library, size, games), 3e4],
    copies: [immutableCopies, 3e4],
  }),
);
const slow = Object.values(BOARDS).map((board) =>
  speeds(board, { scan: [fullScan, 2e5 / board.rows ** 1.5], io: [boardgameIo, 500] }, 1),
);
table('Millions of moves a second', [
  ['', ...Object.keys(BOARDS)],
  ['gridrules', ...fast.map(({ ours }) => ours)],
  ['gridrules, with `snapshot()`', ...frozen.map(({ ours }) => ours)],
  ['Hand-tuned loop', ...fast.map(({ tuned }) => tuned)],
  ['Copying a row and two lists', ...frozen.map(({ copies }) => copies)],
  ['@devshareacademy/connect-four', ...fast.map((each) => each.devshare)],
  ['Full scan', ...slow.map(({ scan }) => scan)],
  ['boardgame.io', ...slow.map(({ io }) => io)],
  ['gridrules ÷ hand-tuned loop', ...fast.map(({ ours, tuned }) => ours / tuned)],
  ['With `snapshot()` ÷ copying', ...frozen.map(({ ours, copies }) => ours / copies)],
]);

/** How many times as long one action takes as another. */
function costRatio(action, baseline) {
  const repeat = (run) => () => {
    for (let i = 0; i < 100_000; i++) assert(run());
  };
  const times = race({ action: repeat(action), baseline: repeat(baseline) });
  return times.action / times.baseline;
}

const { anyLine, anyOf, connectFour, corners, Game, inARow, parseMoves, ticTacToe } = library;
const centre = () => [{ row: 2, col: 2 }];
const LITERALS = {
  '`inARow(3)`': () => ({ rows: 3, cols: 3, win: inARow(3) }),
  '`inARow(3, { wrap: true })`': () => ({ rows: 3, cols: 3, win: inARow(3, { wrap: true }) }),
  '`anyLine()` and a free cell': () => ({ rows: 5, cols: 5, win: anyLine(), free: centre() }),
  '`anyOf(anyLine(), corners())`': () => ({ rows: 5, cols: 5, win: anyOf(anyLine(), corners()) }),
};
const midGame = parseMoves('27455222413166137765', connectFour());
// The players take alternate columns, so nobody gets a run along a row.
const longGame = new Game({ rows: 100, cols: 100, win: inARow(4, { directions: ['row'] }) });
for (const cell of longGame.legalMoves().slice(1)) longGame.play(cell);
const lastMoveOf = (game) => () => game.undo() && game.redo() && game.lastMove;

table('The cost of other calls', [
  ['Measure', 'Ratio'],
  ...Object.entries(LITERALS).map(([name, rules]) => [
    `A new game from a literal with ${name} ÷ from \`ticTacToe()\``,
    costRatio(
      () => new Game(rules()),
      () => new Game(ticTacToe()),
    ),
  ]),
  [
    '`clone()` of connect four after 20 moves ÷ an undo and a redo',
    costRatio(
      () => midGame.clone(),
      () => midGame.undo() && midGame.redo(),
    ),
  ],
  [
    'An undo, a redo and `lastMove`, after 9,999 moves ÷ after 20',
    costRatio(lastMoveOf(longGame), lastMoveOf(midGame)),
  ],
]);
const { Board, findWinner, findWins } = library;

const BOARDS_ASKED = 2000;

/** A run that asks who has won after each move of some games, on boards as an app keeps them. */
function asking(board, options, winnerOf) {
  const games = randomGames(library, board, BOARDS_ASKED);
  const boards = appBoards(library, board, games, options);
  const won = tunedLoop(board, games);
  return () => {
    for (let n = 0; n < 50; n++) assert.equal(boards.filter(winnerOf).length, won);
  };
}
const askingFour = (winnerOf) =>
  asking(BOARDS['7×6, gravity'], { marks: ['red', 'yellow'] }, winnerOf);
const asked = race({
  byHand: askingFour(fourInARow),
  large: askingFour((rows) => findWinner(rows, inARow(4), { marks: ['red', 'yellow'] })),
  converted: askingFour(
    (rows) => findWins(Board.from(rows, { marks: ['red', 'yellow'] }), inARow(4))[0],
  ),
  small: asking(BOARDS['3×3'], { marks: ['X', 'O'], flat: true }, (squares) =>
    findWinner(squares, anyLine(), { marks: ['X', 'O'], cols: 3 }),
  ),
});
table("Who has won on an app's array of strings", [
  ['Measure', 'Ratio'],
  ['`findWinner` on 6×7 ÷ a hand-written check', asked.large / asked.byHand],
  ['`Board.from` and `findWins` on 6×7 ÷ that check', asked.converted / asked.byHand],
  ['`findWinner` on 3×3 ÷ on 6×7', asked.small / asked.large],
]);

table('Size', [
  ['Measure', 'Value'],
  ['Cost of a move, 1000×1000 ÷ 15×15', small / large],
  [
    'Bytes a cell in a new 2000×2000 game',
    held(() => new library.Game(library.mnk({ rows: 2000, cols: 2000, k: 5 }))) / 4e6,
  ],
  ['Bytes of `Game` and `ticTacToe`, minified and gzipped', String(await bundleSize('.'))],
  ['The same for `findWinner` and `anyLine`', String(await bundleSize('.', FIND_WINNER_APP))],
]);
