// Boards that look like wins and are not. `Game` decides each one's status, so a shape that
// happens to win is left out and never mislabelled.
import { neighbourhood } from '../../board/cells.js';
import { corners, postageStamp } from '../../strategies/areas.js';
import { anyLine } from '../../strategies/whole-lines.js';
import type { Kind } from '../kinds.js';
import type { Builder } from './builder.js';
import {
  flipCoin,
  kindOfPattern,
  listPatterns,
  pick,
  slideOverEdge,
  pickUpTo,
  union,
  type Cells,
} from './shapes.js';

const NEAR_MISS_PATTERNS = 60;
const NEAR_MISSES = 240;
const MIN_NEAR_MISSES_PER_PATTERN = 2;
const LINES_WITH_GAPS = 48;
const EDGE_WRAPS = 200;
const MAX_EDGE_WRAP_TRIES = 2_000;
const SHAPES_PER_OTHER_GAME = 24;
const SHORT_LINES = 24;
const BENT_PATTERNS = 40;

/** Wins with one cell missing. That cell is empty, or the opponent's. */
export function addNearMisses(builder: Builder): void {
  const patterns = builder.pickPatterns(builder.quota(NEAR_MISS_PATTERNS));
  const share = Math.floor(builder.quota(NEAR_MISSES) / patterns.length);
  const missesPerPattern = Math.max(MIN_NEAR_MISSES_PER_PATTERN, share);
  for (const pattern of patterns) {
    const win = builder.cellsToWin(pattern);
    const isLine = kindOfPattern(pattern, builder.compiled.rules.cols) !== 'patterns';
    for (const missing of pickUpTo(win, missesPerPattern, builder.random)) {
      const isGap = isLine && pattern.slice(1, -1).includes(missing);
      addWinWithout(builder, isGap ? 'gaps' : 'near misses', win, missing);
    }
    // Where it takes several patterns to win, one alone is a near miss too.
    if (win.length > builder.playable(pattern).length) {
      builder.buildWithoutWin('near misses', { player: builder.rotatePlayer(), cells: pattern });
    }
  }
}

function addWinWithout(builder: Builder, kind: Kind, win: Cells, missing: number): void {
  const { random, players } = builder;
  const cells = win.filter((cell) => cell !== missing);
  const plan = { player: pick(players, random), cells, last: pick(cells, random) };
  const isBuilt = builder.buildWithoutWin(kind, { ...plan, emptyCells: [missing] });
  if (players.length === 1) return;
  // The opponent gets the cell whenever it could not stay empty, and otherwise half of the time.
  if (isBuilt && flipCoin(random)) return;
  builder.buildWithoutWin(kind, { ...plan, opponentCells: [missing] });
}

/** k marks in a line of k + 1 cells, with a gap somewhere between the ends. */
export function addGaps(builder: Builder, k: number): void {
  if (k <= 1) return;
  const { random, players } = builder;
  for (const line of builder.pickLines(k + 1, builder.quota(LINES_WITH_GAPS))) {
    const gap = pick(line.slice(1, -1), random);
    const cells = builder.playable(line).filter((cell) => cell !== gap);
    const plan = { player: builder.rotatePlayer(), cells, last: pick(cells, random) };
    // This is empty if the gap falls on a free space.
    const gapCells = builder.playable([gap]);
    builder.buildWithoutWin('gaps', { ...plan, emptyCells: gapCells });
    if (players.length > 1) builder.buildWithoutWin('gaps', { ...plan, opponentCells: gapCells });
  }
}

/** Patterns that run off one edge of the board and come back at another. */
export function addEdgeWraps(builder: Builder): void {
  const { random, compiled, patterns } = builder;
  const keyOf = (cells: Cells): string => cells.toSorted((a, b) => a - b).join();
  // The real patterns count as seen, so that a shape that lands on one of them is skipped.
  const seen = new Set(patterns.map(keyOf));
  const quota = builder.quota(EDGE_WRAPS);
  let shapeCount = 0;
  for (let tries = 0; tries < MAX_EDGE_WRAP_TRIES && shapeCount < quota; tries++) {
    const cells = slideOverEdge(pick(patterns, random), compiled.rules, random);
    const playable = builder.playable(cells);
    const key = keyOf(cells);
    if (playable.length === 0 || seen.has(key)) continue;
    seen.add(key);
    shapeCount++;
    const plan = { player: builder.rotatePlayer(), cells, last: pick(playable, random) };
    builder.buildWithoutWin('edge wrap', plan);
  }
}

/**
 * Shapes that win in other games, lines that are too short, and wins with one cell out of place.
 * `k` is 0 if the game is not k in a row.
 */
export function addOtherShapes(builder: Builder, k: number): void {
  const { layout } = builder.compiled;
  const fromOtherGames = [anyLine(), corners(), postageStamp()].flatMap((win) =>
    builder.pickShapes(listPatterns(win.matcherOn(layout)), builder.quota(SHAPES_PER_OTHER_GAME)),
  );
  const fullLength = k > 0 ? k : Math.min(layout.rows, layout.cols);
  const shortLines = builder.pickLines(fullLength - 1, builder.quota(SHORT_LINES));
  const bentWins = builder
    .pickPatterns(builder.quota(BENT_PATTERNS))
    .map((pattern) => moveOneEnd(builder, builder.cellsToWin(pattern)));

  for (const shape of [...fromOtherGames, ...shortLines, ...bentWins]) {
    const cells = builder.playable(shape);
    const plan = { player: builder.rotatePlayer(), cells, last: pick(cells, builder.random) };
    builder.buildWithoutWin('other shapes', plan);
  }
}

/** Moves the first or the last of the cells to one of its neighbours. */
function moveOneEnd({ compiled, random }: Builder, cells: Cells): Cells {
  const end = flipCoin(random) ? cells[cells.length - 1] : cells[0];
  const rest = cells.filter((cell) => cell !== end);
  const neighbours = neighbourhood(end, compiled.rules).filter((cell) => cell !== end);
  return union(rest, [pick(neighbours, random)]);
}
