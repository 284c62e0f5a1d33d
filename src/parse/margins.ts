// Splitting `|X|O|` gives a blank piece at each end, which is either an empty cell or the margin
// outside a frame. This lists the possible margins, and narrows them down one clue at a time.
import { unquote } from '../internal/text.js';
import {
  isBlank,
  isLikelySize,
  maxLength,
  throwUnreadable,
  type Hints,
  type SymbolGrid,
} from './grid.js';
import { showsEmptyCells } from './symbols.js';

export interface MarginClues extends Hints {
  readonly separator: string;
  /** The number of columns that the labels show. */
  readonly labelCount: number | undefined;
  /** The number of columns that the dividers show: `---+---` shows two. */
  readonly dividerCols: number | undefined;
  readonly leftSeparatorRemoved: boolean | undefined;
}

/** How many of a grid's columns lie outside the board at each side, and how many are left. */
interface Margins {
  readonly left: number;
  readonly right: number;
  readonly cols: number;
}

type Clue = (margins: Margins) => boolean;

export function withoutMargins(grid: SymbolGrid, clues: MarginClues): SymbolGrid {
  const width = grid[0].length;
  const mayBeMargin = (col: number): boolean => grid.every((row) => isBlank(row[col]));
  const lefts = mayBeMargin(0) && !clues.leftSeparatorRemoved ? [0, 1] : [0];
  const rights = mayBeMargin(width - 1) ? [0, 1] : [0];
  let candidates = lefts.flatMap((left) =>
    rights.map((right) => ({ left, right, cols: width - left - right })),
  );
  // A clue that fits none of the candidates is ignored.
  for (const fits of candidates.length > 1 ? cluesFor(grid, clues) : []) {
    if (candidates.some(fits)) candidates = candidates.filter(fits);
  }
  if (candidates.length > 1) {
    throwUnreadable(
      'the outer bars or commas are ambiguous: they could be a frame, or have blank cells beyond them. Print a sign for empty cells, and name it with the empty option',
    );
  }
  const [{ left, cols }] = candidates;
  return grid.map((row) => row.slice(left, left + cols).map(unquote));
}

/** The surest clues come first. */
function cluesFor(grid: SymbolGrid, clues: MarginClues): Clue[] {
  const isLikely: Clue = ({ cols }) => isLikelySize(grid.length, cols, clues);
  // Where empty cells have a symbol, nothing blank is a cell.
  const emptiesShow = showsEmptyCells(grid, clues);
  return [
    ({ cols }) => cols === (clues.size?.cols ?? clues.labelCount),
    ({ left }) => emptiesShow && left === 1,
    ({ right }) => emptiesShow && right === 1,
    ({ cols }) => cols === clues.dividerCols,
    ...(clues.separator === '|' ? cluesForBars(grid, isLikely) : cluesForCsv(grid, clues)),
    ({ cols }) => cols === grid.length,
    isLikely,
  ];
}

/** In "X,O," the last cell is blank, as in any CSV file, unless a comma follows every cell. */
function cluesForCsv(grid: SymbolGrid, { empty }: Hints): Clue[] {
  const padding = grid.every((row) => /^ ./.test(row.at(1) ?? '')) ? ' ' : '';
  const cells = grid.flatMap((row) => row.slice(0, -1));
  const lastIsBare = grid.every((row) => row[row.length - 1].length <= padding.length);
  const onlyLastIsBare = !cells.includes('') && grid.length > 2;
  const mayFollowEveryCell = lastIsBare && (padding !== '' || onlyLastIsBare);
  return [
    ({ left }) => left === 0,
    // Blank cells are printed as spaces, and the last piece has none.
    ({ right }) => right === 1 && mayFollowEveryCell && cells.includes(`${padding} `),
    ({ right }) => right === 0 && (!mayFollowEveryCell || empty === ''),
  ];
}

/** An outer cell is as wide as the others, or lacks only the padding on its outer side. */
function cluesForBars(grid: SymbolGrid, isLikely: Clue): Clue[] {
  const widthOf = (col: number): number => maxLength(grid.map((row) => row.at(col) ?? ''));
  const rightIsCell = widthOf(-1) >= Math.max(1, widthOf(1) / 2);
  if (widthOf(0) > 0) {
    const leftIsNarrow = grid.every((row) => row[0].length < row[1].length / 2);
    return [
      ({ right }) => rightIsCell && right === 0,
      ({ left, right }) => (leftIsNarrow ? left === 1 : left <= right),
    ];
  }
  // A bar starts every line: it is a frame, or stands before each cell.
  const isUntrimmed = grid.some((row) => row.at(-1)?.endsWith(' '));
  return [
    ({ left }) => left === 1 && isUntrimmed,
    (margins) => rightIsCell && margins.right === 0 && isLikely(margins),
    rightIsCell ? isLikely : ({ left, right }) => left === 1 && right === 1,
    ({ left }) => left === 1,
  ];
}
