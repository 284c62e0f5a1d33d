// Boards on which somebody has just won.
import type { Game } from '../../game/game.js';
import { shuffle } from '../../internal/random.js';
import { collectPatterns } from '../../strategies/matcher.js';
import { LARGE_BOARD_CELLS, type Builder } from './builder.js';
import {
  extendToWin,
  groupByKind,
  kindOfPattern,
  listPatterns,
  pick,
  pickUpTo,
  union,
  type Cells,
} from './shapes.js';

const SINGLE_WINS = 2_400;
const LARGE_BOARD_DIVISOR = 8;
const TRIES_PER_SINGLE_WIN = 12;
const MAX_LAST_MOVES_PER_PATTERN = 5;
/** The last move of a single win is at one of its ends, or at one of this many random cells. */
const RANDOM_LAST_MOVES = 8;
const LONG_RUNS_PER_LENGTH = 32;
const DOUBLE_WINS_PER_PAIR = 8;
const DOUBLE_WIN_TRIES_PER_PAIR = 60;
const TRIPLE_WIN_PATTERNS = 16;
const TRIPLE_WIN_CELLS_PER_PATTERN = 3;
const FREE_SPACE_PATTERNS = 60;

/** Each pattern by itself, for each player. If the last move is shown, it is in several places. */
export function addSingleWins(builder: Builder): void {
  const { compiled, players, showsLastMove } = builder;
  const divisor = compiled.playableCells > LARGE_BOARD_CELLS ? LARGE_BOARD_DIVISOR : 1;
  const quota = builder.quota(SINGLE_WINS) / divisor;
  const hasRoomForAll = builder.patterns.length <= quota;
  const patterns = builder.pickPatterns(hasRoomForAll ? Infinity : quota / players.length);
  const share = Math.max(1, Math.floor(quota / patterns.length));
  const lastMoveCount = showsLastMove ? Math.min(MAX_LAST_MOVES_PER_PATTERN, share) : 1;
  for (const pattern of patterns) {
    for (const player of players) addWinsWith(builder, pattern, player, lastMoveCount);
  }
}

/** Adds up to `count` wins with one pattern, each with a different last move. */
function addWinsWith(builder: Builder, pattern: Cells, player: number, count: number): void {
  const { compiled, random } = builder;
  const kind = kindOfPattern(pattern, compiled.rules.cols);
  const cells = builder.cellsToWin(pattern);
  // The ends come first, since mistakes are likeliest there. A lone last move may be anywhere.
  const ends = shuffle([cells[0], cells[cells.length - 1]], random);
  const lastMoves = union(ends, pickUpTo(cells, RANDOM_LAST_MOVES, random));
  if (count === 1) shuffle(lastMoves, random);

  // A second win on the board could hide that a checker misses this one, so it is a last resort.
  const isWon = (game: Game): boolean => game.status === 'won';
  const isOnlyWin = (game: Game): boolean =>
    isWon(game) && winsOnlyWithin(builder, game, player, cells);
  for (const accepts of [isOnlyWin, isWon]) {
    const options = { tries: TRIES_PER_SINGLE_WIN, accepts };
    let built = 0;
    for (const last of lastMoves) {
      if (builder.build(kind, { player, cells, last }, options)) built++;
      if (built === count) break;
    }
    if (built > 0) return;
  }
}

/** Whether every pattern that the player has completed lies within the given cells. */
function winsOnlyWithin(builder: Builder, game: Game, player: number, cells: Cells): boolean {
  const allowed = new Set(cells);
  const wins = collectPatterns(builder.compiled.matcher.find(game.board.marks, player, 0));
  return wins.every((win) => builder.playable(win.cells).every((cell) => allowed.has(cell)));
}

/** Runs of more than k marks. Under `exact` these do not win, but a run of k elsewhere does. */
export function addLongRuns(builder: Builder, k: number): void {
  if (k <= 1) return;
  const { compiled, random } = builder;
  // The longest run that one move can make joins two runs of k - 1.
  const longest = 2 * k - 1;
  for (const length of new Set([k + 1, k + 2, longest])) {
    for (const line of builder.pickLines(length, builder.quota(LONG_RUNS_PER_LENGTH))) {
      const player = builder.rotatePlayer();
      // These cells have fewer than k others on each side, so the game is not won before them.
      const middle = builder.playable(line.slice(length - k, k));
      builder.build('long runs', { player, cells: line, last: pick(middle, random) });
      if (!compiled.rules.win.exact) continue;
      const win = builder.cellsToWin(pick(builder.patterns, random));
      builder.build('long runs', { player, cells: union(line, win), last: win[0] });
    }
  }
}

/** Two patterns that one move completes, for each pair of directions. */
export function addDoubleWins(builder: Builder): void {
  const groups = builder.patternGroups;
  for (let i = 0; i < groups.length; i++) {
    for (let j = i; j < groups.length; j++) addCrossings(builder, groups[i], groups[j]);
  }
}

/** Wins whose last move is shared by a pattern from each of two lists. */
function addCrossings(builder: Builder, firsts: readonly Cells[], seconds: readonly Cells[]): void {
  const { random, players } = builder;
  // A small board has few patterns, so each may be tried three times.
  const candidates = [...firsts, ...firsts, ...firsts];
  let built = 0;
  for (const first of pickUpTo(candidates, DOUBLE_WIN_TRIES_PER_PAIR, random)) {
    const firstCells = new Set(builder.playable(first));
    const isShared = (cell: number): boolean => firstCells.has(cell);
    const crossing = seconds.filter((second) => second !== first && second.some(isShared));
    if (crossing.length === 0) continue;
    const second = pick(crossing, random);
    const last = pick(second.filter(isShared), random);
    const cells = builder.playable(union(first, second));
    for (const player of players) {
      if (builder.build('double wins', { player, cells, last })) built++;
    }
    if (built >= builder.quota(DOUBLE_WINS_PER_PAIR)) return;
  }
}

/** Three or more patterns that one move completes, each in a different direction. */
export function addManyWins(builder: Builder): void {
  const cellCount = builder.quota(TRIPLE_WIN_CELLS_PER_PATTERN);
  for (const pattern of builder.pickPatterns(builder.quota(TRIPLE_WIN_PATTERNS))) {
    for (const last of pickUpTo(builder.playable(pattern), cellCount, builder.random)) {
      addWinsThrough(builder, last);
    }
  }
}

function addWinsThrough(builder: Builder, last: number): void {
  const { random, compiled } = builder;
  const throughLast = builder.patterns.filter((cells) => cells.includes(last));
  const groups = groupByKind(throughLast, compiled.rules.cols);
  for (let directions = 3; directions <= groups.length; directions++) {
    const patterns = pickUpTo(groups, directions, random).map((group) => pick(group, random));
    const cells = builder.playable([...new Set(patterns.flat())]);
    builder.build('double wins', { player: builder.rotatePlayer(), cells, last }, { tries: 2 });
  }
}

/** Patterns that need a free space, whether or not the rules count those as wins. */
export function addFreeSpaces(builder: Builder): void {
  const { compiled, random } = builder;
  if (compiled.layout.free.length === 0) return;
  // `hardWay` drops the patterns through a free space. On a layout that has none, it keeps them all.
  const layout = { ...compiled.layout, free: [] };
  const matcher = compiled.rules.win.matcherOn(layout);
  const patterns = listPatterns(matcher);
  const throughFree = patterns.filter((cells) => builder.playable(cells).length < cells.length);
  for (const pattern of builder.pickShapes(throughFree, builder.quota(FREE_SPACE_PATTERNS))) {
    for (const player of builder.players) {
      const cells = builder.playable(extendToWin(matcher, layout, pattern, patterns, random));
      if (cells.length === 0) continue;
      builder.build('free spaces', { player, cells, last: pick(cells, random) });
    }
  }
}
