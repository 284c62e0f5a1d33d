// For each cache and fast path: how to switch it off, and a job. `prepare` is given a build of the
// library, and returns the function to time, whose result must be the same in every build.
// The query of this module's URL is passed on, so that each build also has its own replay loops.
const { BOARDS, randomGames, replay, replayWithSnapshots } = await import(
  `./games.js${new URL(import.meta.url).search}`
);

const repeat = (count, action) => () => {
  let total = 0;
  for (let i = 0; i < count; i++) total += Number(action());
  return total;
};

function replaying(name, moves, play = replay) {
  return (library) => {
    const games = randomGames(library, BOARDS[name], moves);
    return () => play(library, BOARDS[name], games);
  };
}

/** Fills a board in reading order. The players take alternate columns, so nobody gets a run along a row. */
function fillInOrder({ Game }, rules) {
  const game = new Game({ rows: 60, cols: 60, ...rules });
  for (const cell of game.legalMoves()) if (game.status === 'playing') game.play(cell);
  return game;
}

const alongRows = ({ inARow }, k) => inARow(k, { directions: ['row'] });

export const PARTS = [
  {
    name: 'Compiled rules',
    job: 'Playing 3×3',
    off: { file: 'game/compile.ts', from: 'if (cached) return cached;', to: '' },
    prepare: replaying('3×3', 50_000),
  },
  {
    name: 'Equal strategies are one object',
    job: '`new Game(ticTacToe())`',
    off: {
      file: 'strategies/strategy.ts',
      from: 'cached(sharedStrategies, MAX_SHARED_STRATEGIES, key, make)',
      to: 'make()',
    },
    prepare: ({ Game, ticTacToe }) => repeat(10_000, () => new Game(ticTacToe()).turn),
  },
  {
    name: "A strategy's matchers",
    job: '`findWins` for a postage stamp on 5×5',
    off: {
      file: 'strategies/strategy.ts',
      from: 'stopSharingIfLarge(layout);',
      to: 'return members.matcherOn(layout, excludeFree);',
    },
    prepare({ findWins, parseBoard, postageStamp }) {
      const board = parseBoard('XX.../X..X./..*../.X.../....X');
      return repeat(5_000, () => findWins(board, postageStamp()).length);
    },
  },
  {
    name: 'An index from cells to patterns',
    job: 'Playing for a postage stamp on 60×60',
    off: {
      file: 'strategies/listed.ts',
      from: 'const byCell = getIndex();',
      to: 'return !this.find(marks, player, 0).next().done; const byCell = getIndex();',
    },
    prepare: (library) => () => fillInOrder(library, { win: library.postageStamp() }).status,
  },
  {
    name: 'Testing a pattern from both ends',
    job: 'Playing cover-all on 60×60',
    off: { file: 'strategies/listed.ts', from: 'takesLow = !takesLow', to: '' },
    prepare: (library) => () =>
      fillInOrder(library, { win: library.coverAll(), players: 1 }).status,
  },
  {
    name: 'Resuming the search for an open pattern',
    job: 'Playing 60×60 with `earlyDraw`',
    off: { file: 'strategies/matcher.ts', from: '{ inAnyOrder: true }', to: '{}' },
    prepare: (library) => () =>
      fillInOrder(library, { win: alongRows(library, 4), earlyDraw: true }).status,
  },
  {
    name: 'Looking at every k-th cell for wins',
    job: '`findWins` for five in a row on 100×100',
    off: {
      file: 'strategies/lines.ts',
      from: 'maxGaps === 0 ? completeWindows : openWindows',
      to: 'openWindows',
    },
    prepare(library) {
      const { board } = library.parseMoves(
        'a1 h8 b1 h9 c1 i9 d1 j9 e1',
        library.gomoku({ size: 100 }),
      );
      return repeat(20, () => library.findWins(board, library.inARow(5)).length);
    },
  },
  {
    name: 'No duplicate check until a second pattern',
    job: '`marksToWin` for cover-all on 5×5',
    off: { file: 'strategies/matcher.ts', from: 'seen.size === 0', to: 'false' },
    prepare({ marksToWin, parseBoard, coverAll }) {
      const board = parseBoard('XX.../X..X./..*../.X.../....X');
      return repeat(2_000, () => marksToWin(board, coverAll(), 1));
    },
  },
  {
    name: 'No win check in the first rounds',
    job: 'Playing 3×3',
    off: { file: 'game/game.ts', from: 'markCount > compiled.maxMarksWithoutWin &&', to: '' },
    prepare: replaying('3×3', 200_000),
  },
  {
    name: 'Reusing the objects of earlier moves',
    job: 'A snapshot after each move on 15×15',
    off: {
      file: 'game/snapshot.ts',
      from: 'for (; this.madeCount < count;',
      to: 'this.forgetFrom(0); for (; this.madeCount < count;',
    },
    prepare: replaying('15×15', 5_000, replayWithSnapshots),
  },
  {
    name: 'Comparing only the cells of new moves',
    job: 'A snapshot after each move on 15×15',
    off: { file: 'game/snapshot.ts', from: 'cellsToCompare ?? marks.keys()', to: 'marks.keys()' },
    prepare: replaying('15×15', 5_000, replayWithSnapshots),
  },
  {
    name: 'Symmetries of compiled rules',
    job: 'A symmetric `positionKey` on 3×3',
    off: { file: 'game/position-key.ts', from: 'knownSymmetries.get(compiled) ??', to: '' },
    prepare({ Game, positionKey, anyLine }) {
      const game = new Game({ rows: 3, cols: 3, win: anyLine() });
      return repeat(500, () => positionKey(game, { symmetric: true }).length);
    },
  },
  {
    name: 'Numbers as keys of failed searches',
    job: '`judge` on an impossible 7×6 board',
    off: { file: 'game/reachability.ts', from: 'if (!this.fitsInNumber) return', to: 'return' },
    prepare({ connectFour, inARow, judge, parseBoard }) {
      // X moves first, but O holds the whole bottom row, so every order of the moves fails.
      const board = parseBoard('......./X.X.O../XXOXXOX/XOXXOXO/XXOXXOX/OOOOOOO');
      const rules = { ...connectFour(), win: inARow(6, { directions: ['column'] }) };
      return () => judge(board, rules).reason;
    },
  },
  {
    name: 'Reading the compact form directly',
    job: '`parseBoard` on 15×15',
    off: {
      file: 'parse/parse-board.ts',
      from: 'isCompact && usesStandardSymbols(text, hints)',
      to: 'false',
    },
    prepare({ parseBoard }) {
      const text = Array(15).fill('X.O..'.repeat(3)).join('/');
      return repeat(300, () => parseBoard(text).rows);
    },
  },
  {
    name: 'One variant for equal rules',
    job: '`new Match(ticTacToe())`',
    off: { file: 'match/variants/plain.ts', from: 'variants.get(compiled) ??', to: '' },
    prepare: ({ Match, ticTacToe }) => repeat(3_000, () => new Match(ticTacToe()).turn),
  },
  {
    name: 'Boards cut from a shared buffer',
    job: 'Playing a `Match` on 15×15',
    off: {
      file: 'match/boards.ts',
      from: 'copyMarks(toBoard(board).marks)',
      to: 'toBoard(board).marks.slice()',
    },
    prepare: replaying('15×15', 30_000, (library, ...rest) =>
      replay({ ...library, Game: library.Match }, ...rest),
    ),
  },
  {
    name: 'A list of patterns on a small board',
    job: '`findWinner` on 6×7',
    off: {
      file: 'strategies/find-winner.ts',
      from: 'MAX_LISTED_CELLS = 400',
      to: 'MAX_LISTED_CELLS = 0',
    },
    prepare({ connectFour, findWinner, inARow, parseMoves }) {
      const options = { marks: ['red', 'yellow'] };
      const rows = parseMoves('27455222413166137765', connectFour()).board.toArray(options);
      return repeat(5_000, () => findWinner(rows, inARow(4), options) === null);
    },
  },
];
