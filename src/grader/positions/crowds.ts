// Full and nearly full boards. Random play almost never fills a large board without a win, so the
// marks are laid in stripes that hold no long line.
import { cellOf, rowOf } from '../../board/cells.js';
import { playerAfter } from '../../game/rules.js';
import { range } from '../../internal/lists.js';
import { LARGE_BOARD_CELLS, type Builder } from './builder.js';
import type { Plan } from './play-out.js';
import { flipCoin, pick, pickUpTo, union } from './shapes.js';

const DRAWS = 12;
const FULL_BOARD_WINS = 16;
/** The last empty cell is put in each corner, and in about this many cells in all. */
const LAST_EMPTY_CELLS = 12;
const TRIES_PER_LAST_EMPTY_CELL = 6;
const CROWDED_WINS = 80;
const LARGE_BOARD_DIVISOR = 4;
/** The share of the board to fill around a win. The second is used if the first fails. */
const CROWDED_SHARES = [0.75, 0.5];

/** Up to this size, random play has a fair chance of filling the board. */
const MAX_CELLS_FOR_RANDOM_FILL = 150;

/** The tries at one kind of full board have a budget in moves. Starting a try counts as some moves. */
const MOVE_BUDGET = 20_000;
const MOVES_TO_START_A_TRY = 20;
const MIN_TRIES = 12;

/** Draws, wins on the last empty cell, and unfinished games with one cell left. */
export function addFullBoards(builder: Builder): void {
  addDraws(builder);
  addFullBoardWins(builder);
  addBoardsWithOneCellLeft(builder);
}

function addDraws(builder: Builder): void {
  buildUpTo(builder, builder.quota(DRAWS), (attempt) => {
    const plan: Plan = {
      player: lastPlayer(builder),
      cells: [],
      minMarks: builder.compiled.playableCells,
      allowsFewerMarks: true,
      preferredOwner: stripesFor(builder, attempt),
    };
    return builder.build('draws', plan, { tries: 1, accepts: (game) => game.status === 'draw' });
  });
}

function addFullBoardWins(builder: Builder): void {
  const { compiled, random, patterns } = builder;
  const { cols, gravity } = compiled.rules;
  // Under gravity, the last move on a board is in the top row.
  const candidates = gravity
    ? patterns.filter((cells) => cells.some((cell) => rowOf(cell, cols) === 0))
    : patterns;
  buildUpTo(builder, builder.quota(FULL_BOARD_WINS), (attempt) => {
    let pattern = pick(candidates, random);
    // Blocked cells can keep every pattern out of the top row.
    if (candidates.length === 0) pattern = pick(patterns, random);
    const cells = builder.cellsToWin(pattern);
    const highest = cells.toSorted((a, b) => a - b).slice(0, 1);
    const plan: Plan = {
      player: lastPlayer(builder),
      cells,
      last: pick(gravity ? highest : cells, random),
      minMarks: compiled.playableCells - 1,
      preferredOwner: stripesFor(builder, attempt),
    };
    return builder.build('full-board wins', plan, {
      tries: 1,
      accepts: (game) => game.status === 'won',
    });
  });
}

function addBoardsWithOneCellLeft(builder: Builder): void {
  const { rows, cols, gravity } = builder.compiled.rules;
  // Under gravity, only a cell of the top row can be the last one left.
  const candidates = builder.playable(range(gravity ? cols : rows * cols));
  const topCorners = [0, cols - 1];
  const bottomCorners = [(rows - 1) * cols, rows * cols - 1];
  const corners = [...topCorners, ...bottomCorners].filter((cell) => candidates.includes(cell));
  const otherCount = builder.quota(LAST_EMPTY_CELLS) - topCorners.length;
  for (const cell of union(corners, pickUpTo(candidates, otherCount, builder.random))) {
    fillAllBut(builder, cell);
  }
}

function fillAllBut(builder: Builder, emptyCell: number): void {
  for (let attempt = 0; attempt < TRIES_PER_LAST_EMPTY_CELL; attempt++) {
    const isLastTry = attempt === TRIES_PER_LAST_EMPTY_CELL - 1;
    const plan: Plan = {
      player: lastPlayer(builder),
      cells: [],
      emptyCells: [emptyCell],
      minMarks: builder.compiled.playableCells - 1,
      // A lone player, as in bingo, usually wins long before the board is full.
      allowsFewerMarks: isLastTry || builder.players.length === 1,
      preferredOwner: stripesFor(builder, attempt),
    };
    const isBuilt = builder.build('crowded boards', plan, {
      tries: 1,
      accepts: (game) => game.status === 'playing',
    });
    if (isBuilt) return;
  }
}

/** Wins that are surrounded by many other marks. */
export function addCrowdedWins(builder: Builder): void {
  const { playableCells } = builder.compiled;
  const divisor = playableCells > LARGE_BOARD_CELLS ? LARGE_BOARD_DIVISOR : 1;
  for (const pattern of builder.pickPatterns(builder.quota(CROWDED_WINS) / divisor)) {
    const cells = builder.cellsToWin(pattern);
    const player = builder.rotatePlayer();
    const last = pick(cells, builder.random);
    for (const share of CROWDED_SHARES) {
      const plan = { player, cells, last, minMarks: share * playableCells };
      if (builder.build('crowded boards', plan, { tries: 2 })) break;
    }
  }
}

/** The player whose move fills the board. */
function lastPlayer({ compiled }: Builder): number {
  return playerAfter(compiled.rules, compiled.playableCells - 1);
}

/** Calls `tryOnce` until it has succeeded `count` times, or the budget is spent. */
function buildUpTo(builder: Builder, count: number, tryOnce: (attempt: number) => boolean): void {
  const movesPerTry = builder.compiled.playableCells + MOVES_TO_START_A_TRY;
  const maxTries = Math.max(MIN_TRIES, MOVE_BUDGET / movesPerTry);
  let built = 0;
  for (let attempt = 0; attempt < maxTries && built < count; attempt++) {
    if (tryOnce(attempt)) built++;
  }
}

/**
 * Shares the cells among the players so that nobody has three in a line. The stripes are turned
 * and shifted at random. On a small board, every second attempt goes without them, for variety.
 *
 *     X X O O X X
 *     O O X X O O
 *     X X O O X X
 */
function stripesFor({ compiled, random }: Builder, attempt: number): Plan['preferredOwner'] {
  const { cols, players } = compiled.rules;
  const pairsAreHorizontal = flipCoin(random);
  const shift = random(2);
  const firstOwner = random(players);
  if (attempt % 2 === 1 && compiled.playableCells <= MAX_CELLS_FOR_RANDOM_FILL) return undefined;
  return (cell) => {
    const { row, col } = cellOf(cell, cols);
    const [line, placeInLine] = pairsAreHorizontal ? [row, col] : [col, row];
    const pair = Math.floor((placeInLine + shift) / 2);
    return ((firstOwner + line + pair) % players) + 1;
  };
}
