// A key for a position, and the turns and mirrors of a board under which a game's rules stay the same.
import type { ReadonlyBoard } from '../board/board.js';
import { colOf, rowOf, type Size } from '../board/cells.js';
import { openingMarks, type Layout } from '../board/layout.js';
import { symbolOf } from '../board/marks.js';
import { fail } from '../errors.js';
import { checkFlag, checkKeys, checkLimit } from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import type { Direction } from '../strategies/lines.js';
import type { PatternMatcher } from '../strategies/matcher.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { compileRules } from './compile.js';
import { checkGameOrMatch } from './game.js';
import type { CompiledRules } from './rules.js';
import type { GameOrMatch } from './types.js';

/** Limit: cells in all the patterns that a symmetric `positionKey` compares. It writes each as text. */
const MAX_COMPARED_CELLS = 250_000;

/** The options of {@link positionKey}. */
export interface PositionKeyOptions {
  /** Gives one key to a position and to each rotation or reflection of it that keeps the rules. */
  readonly symmetric?: boolean | undefined;
}

/**
 * Text that is equal for two games under the same rules exactly when their boards are, whatever the
 * order of their moves. Use it as the key of a `Map` of positions. A match must be of plain rules.
 *
 * With `symmetric`, a rotation or reflection keeps the rules if all of these hold:
 *
 * - The board keeps its shape, so only a square has quarter turns. Under gravity, only the reflection
 *   from left to right counts. A `cube` counts as its flat board, so not all its symmetries are used.
 * - Free cells land on free cells, and blocked cells on blocked ones.
 * - The strategy's patterns land on its patterns. The parts of an `allOf` or `atLeast` must land on
 *   parts, and an exact line on an exact line.
 *
 * To check the last, the patterns are listed once, which is subject to a limit. An `inARow` that treats
 * rows and columns alike needs no list.
 *
 * @example
 * const keyAfter = (moves) => positionKey(parseMoves(moves, ticTacToe()), { symmetric: true });
 * keyAfter('a1') === keyAfter('c3'); // true: both are corners
 * @throws `invalid-rules`; `too-large` if `symmetric` has too many patterns to compare
 */
export function positionKey(game: GameOrMatch, options: PositionKeyOptions = {}): string {
  const { board, plainRules, rules = plainRules } = checkGameOrMatch(game);
  if (!rules)
    fail(
      'invalid-rules',
      'positionKey needs plain rules, not a Match of a variant. Use match.variant.key(match.state).',
    );
  const symmetric = checkFlag(
    checkKeys(options, 'the options', ['symmetric']).symmetric,
    'symmetric',
  );
  const symmetries = symmetric ? symmetriesOf(compileRules(rules)) : [IDENTITY];
  // Equivalent boards have the same set of images, so the first in order stands for them all.
  return symmetries.map((symmetry) => imageAsText(board, symmetry)).sort()[0];
}

function imageAsText({ rows, cols, marks }: ReadonlyBoard, symmetry: Symmetry): string {
  const size = { rows, cols };
  return listOf(marks.length, (index) => symbolOf(marks[imageOf(index, symmetry, size)])).join('');
}

/** A turn or a mirror. Each of the eight that a square has is a choice of these three steps. */
export interface Symmetry {
  readonly reversesRows: boolean;
  readonly reversesCols: boolean;
  /** Rows become columns. */
  readonly transposes: boolean;
}

const IDENTITY: Symmetry = { reversesRows: false, reversesCols: false, transposes: false };

/** Where a symmetry takes a cell. */
function imageOf(index: number, symmetry: Symmetry, { rows, cols }: Size): number {
  const row = symmetry.reversesRows ? rows - 1 - rowOf(index, cols) : rowOf(index, cols);
  const col = symmetry.reversesCols ? cols - 1 - colOf(index, cols) : colOf(index, cols);
  return symmetry.transposes ? col * cols + row : row * cols + col;
}

const knownSymmetries = new WeakMap<CompiledRules, Symmetry[]>();

/** The symmetries that keep the board's shape, its gravity, its special cells and its patterns. */
function symmetriesOf(compiled: CompiledRules): readonly Symmetry[] {
  const symmetries = knownSymmetries.get(compiled) ?? findSymmetries(compiled);
  knownSymmetries.set(compiled, symmetries);
  return symmetries;
}

function findSymmetries({ rules, layout }: CompiledRules): Symmetry[] {
  const opening = openingMarks(layout);
  const keepsLayout = (symmetry: Symmetry): boolean =>
    opening.every((mark, index) => opening[imageOf(index, symmetry, layout)] === mark);
  const candidates = symmetriesOfGrid(layout, rules.gravity).filter(keepsLayout);
  if (treatsRowsLikeColumns(rules.win)) return candidates;

  const describe = (symmetry: Symmetry): string => describeImage(rules.win, layout, symmetry);
  const original = describe(IDENTITY);
  return candidates.filter((symmetry) => describe(symmetry) === original);
}

function symmetriesOfGrid({ rows, cols }: Size, gravity: boolean): Symmetry[] {
  const mirrors = [IDENTITY, { ...IDENTITY, reversesCols: true }];
  if (gravity) return mirrors;
  const ofRectangle = [...mirrors, ...mirrors.map((each) => ({ ...each, reversesRows: true }))];
  if (rows !== cols) return ofRectangle;
  return [...ofRectangle, ...ofRectangle.map((each) => ({ ...each, transposes: true }))];
}

/** Such a line has every symmetry, which saves listing its patterns on a large board. */
function treatsRowsLikeColumns({ line }: WinStrategy): boolean {
  return !!line && line.directions.includes('row') === line.directions.includes('column');
}

const TRANSPOSED: Record<Direction, Direction> = {
  row: 'column',
  column: 'row',
  diagonal: 'diagonal',
};

type CellMap = (cell: number) => number;

/** A strategy as text, once the symmetry has moved its cells. */
function describeImage(strategy: WinStrategy, layout: Layout, symmetry: Symmetry): string {
  let cellCount = 0;
  function move(cell: number): number {
    cellCount++;
    checkLimit(cellCount, MAX_COMPARED_CELLS, 'pattern cells to compare');
    return imageOf(cell, symmetry, layout);
  }

  function waysToWin(win: WinStrategy): string[] {
    const { exact, line, parts = [] } = win;
    if (!exact) return alternativesOf(win.matcherOn(layout), move);
    if (!line) return parts.flatMap(waysToWin);
    // An exact line also depends on the cells beyond its ends, so its patterns do not describe it.
    return line.directions.map((direction) => {
      const moved = symmetry.transposes ? TRANSPOSED[direction] : direction;
      return `exactly ${line.k} along a ${moved}, wrap ${line.wrap}`;
    });
  }
  return asSet(waysToWin(strategy));
}

/** The things of which any one satisfies a matcher: patterns, or combinations of them. */
function alternativesOf(matcher: PatternMatcher, move: CellMap): string[] {
  const { parts, requiredParts } = matcher;
  if (!parts) return Array.from(matcher.patterns(), ({ cells }) => asSet(cells.map(move)));
  if (requiredParts === 'all') return [`all of ${asSet(conditionsOf(matcher, move))}`];
  const alternatives = parts.flatMap((part) => alternativesOf(part, move));
  return requiredParts ? [`${requiredParts} of ${asSet(alternatives)}`] : alternatives;
}

/** The things that must all hold to satisfy a matcher. */
function conditionsOf(matcher: PatternMatcher, move: CellMap): string[] {
  const { parts = [], requiredParts } = matcher;
  if (requiredParts === 'all') return parts.flatMap((part) => conditionsOf(part, move));
  return [asSet(alternativesOf(matcher, move))];
}

/** Text that is equal for lists of the same items, in whatever order and however often. */
function asSet(items: readonly (number | string)[]): string {
  return `{${[...new Set(items)].sort().join()}}`;
}
