// Boards with a separator between their cells: bars, commas, semicolons, tabs or colons.
import { unquote } from '../internal/text.js';
import {
  createSplitter,
  isBlank,
  isRectangular,
  maxLength,
  mayBeDivider,
  padRows,
  throwSeveralBoards,
  throwUnreadable,
  wordsOf,
  type Hints,
  type SymbolGrid,
} from './grid.js';
import type { BoardBody } from './labels.js';
import { isEmptySymbol, isInMarksOption } from './symbols.js';

/** What only a divider has: two dashes or the like together, a `+`, or Markdown's `|:-`. */
const DIVIDER_STROKE = /[-=~–—]{2}|\+|\| ?:-/;
/** Where a divider crosses a vertical line. */
const CROSSING = /[+|]/;
/** Two underscores together, or one on each side of a mark. */
const UNDERSCORE_PADDING = /__|_[^\s|,;]_/;
/** Anything but spaces, bars and single dashes. */
const MORE_THAN_SINGLE_DASHES = /[^\s|-]|--/;

const areAllBlank = (cells: readonly string[]): boolean => cells.every(isBlank);

export function readSeparated(body: BoardBody, separator: string, hints: Hints): SymbolGrid {
  const { sections, dividerCols } = splitIntoSections(body.lines, separator, hints);
  let grid = rowsOfSections(sections);
  const showsEmptyCell = (cell: string): boolean =>
    isEmptySymbol(cell, hints) || (cell === '0' && !isInMarksOption(cell, hints));
  const hasEmptySymbols = grid.some((row) => row.some((cell) => showsEmptyCell(unquote(cell))));
  // Where empty cells have a symbol, a line with nothing but separators is only spacing.
  if (hasEmptySymbols) grid = grid.filter((row) => !areAllBlank(row));
  if (hints.empty === '' && separator !== '|') grid = padRows(grid);
  // The caller reports these two cases as errors.
  if (grid.length === 0 || !isRectangular(grid)) return grid;

  const { left, cols } = chooseMargins(grid, {
    ...body,
    separator,
    hasEmptySymbols,
    dividerCols: hints.size?.cols ?? dividerCols,
  });
  return grid.map((row) => row.slice(left, left + cols).map(unquote));
}

interface MarginClues extends BoardBody {
  readonly separator: string;
  /** Empty cells are shown by a symbol, so nothing blank is a cell. */
  readonly hasEmptySymbols: boolean;
  /** The number of columns that the dividers show: `---+---` shows two. */
  readonly dividerCols?: number;
}

/** How many of a grid's columns lie outside the board at each side, and how many are left. */
interface Margins {
  readonly left: number;
  readonly right: number;
  readonly cols: number;
}

/**
 * Splitting `|X|O|` gives a blank piece at each end, which is either an empty cell or the space
 * outside a frame. This lists the possible margins, and narrows them down one clue at a time.
 */
function chooseMargins(grid: SymbolGrid, clues: MarginClues): Margins {
  const gridCols = grid[0].length;
  const column = (col: number): string[] => grid.map((row) => row[col]);
  const firstColumn = column(0);
  const lastColumn = column(gridCols - 1);
  const maxLeft = areAllBlank(firstColumn) && !clues.leftSeparatorRemoved ? 1 : 0;
  const maxRight = areAllBlank(lastColumn) ? 1 : 0;

  let candidates: Margins[] = [];
  for (let left = 0; left <= maxLeft; left++) {
    for (let right = 0; right <= maxRight; right++) {
      candidates.push({ left, right, cols: gridCols - left - right });
    }
  }
  /** Keeps the candidates that fit a clue. A clue that none of them fits is ignored. */
  const prefer = (fits: (margins: Margins) => boolean): void => {
    if (candidates.some(fits)) candidates = candidates.filter(fits);
  };

  // The surest clues come first.
  prefer(({ cols }) => cols === clues.columnOffsets?.length);
  if (clues.hasEmptySymbols) prefer(({ left, right }) => left === maxLeft && right === maxRight);
  prefer(({ cols }) => cols === clues.dividerCols);
  // In "X,O," the last cell is blank, as in any CSV file, but "X, O," may just end in a comma.
  const isCsv = clues.separator !== '|' && !grid[0].at(1)?.startsWith(' ');
  if (isCsv) prefer(({ cols }) => cols === gridCols);
  // A bar that starts every line is a frame.
  if (maxLength(firstColumn) === 0) prefer(({ left, right }) => left === 1 && right === 1);
  // A last piece that is as wide as a cell, or one character narrower, is a cell.
  const cellWidth = maxLength(gridCols > 1 ? column(1) : firstColumn);
  if (maxLength(lastColumn) >= Math.max(1, cellWidth - 1)) prefer(({ right }) => right === 0);
  // Hardly any board is framed on the left alone, and many boards are square.
  prefer(({ left, right }) => left <= right);
  prefer(({ cols }) => cols === grid.length);

  if (candidates.length > 1) {
    throwUnreadable(
      'the outer bars or commas are ambiguous: they could be a frame, or have blank cells beyond them. Print a sign for empty cells, and name it with the empty option',
    );
  }
  return candidates[0];
}

/** Cuts the lines into cells, and groups them into the sections that lie between dividers. */
function splitIntoSections(
  lines: readonly string[],
  separator: string,
  hints: Hints,
): { sections: SymbolGrid[]; dividerCols?: number } {
  const split = createSplitter();
  const dashesDivide = singleDashesAreDividers(lines, hints);
  const isDivider = (line: string): boolean => {
    if (!mayBeDivider(line)) return false;
    if (!line.includes(separator) || DIVIDER_STROKE.test(line)) return true;
    return dashesDivide && isSingleDashes(line);
  };

  const sections: SymbolGrid[] = [[]];
  let dividerCols: number | undefined;
  for (const line of lines) {
    const currentSection = sections[sections.length - 1];
    if (isDivider(line)) {
      const segments = line.split(CROSSING).filter((segment) => !isBlank(segment));
      if (segments.length > 1) dividerCols = segments.length;
      sections.push([]);
    } else if (separator === '|' && UNDERSCORE_PADDING.test(line)) {
      // A line such as _X_|___|_O_ is a row and a divider at once.
      currentSection.push(split(line.replaceAll('_', ' '), separator));
      sections.push([]);
    } else {
      currentSection.push(split(line, separator));
    }
  }
  return { sections: sections.filter((section) => section.length > 0), dividerCols };
}

/** Whether a line is like `-|-|-`, which may be a divider or a row of empty cells. */
function isSingleDashes(line: string): boolean {
  return line.includes('-') && !MORE_THAN_SINGLE_DASHES.test(line);
}

/** Lines like `-|-|-` are dividers if the board shows its empty cells in some other way. */
function singleDashesAreDividers(lines: readonly string[], hints: Hints): boolean {
  const rows = lines.filter((line) => !mayBeDivider(line));
  if (rows.some((row) => row.includes('-'))) return false;
  if (hints.empty !== undefined) return hints.empty !== '-';

  const cols = wordsOf(lines.find(isSingleDashes) ?? '').length;
  const isTaken = (cell: string): boolean => !isEmptySymbol(cell, hints) && !/\d/.test(cell);
  const hasEmptyCell = (row: string): boolean => wordsOf(row).filter(isTaken).length < cols;
  if (rows.some(hasEmptyCell)) return true;

  // The other rows are full, so the dashes are dividers only if they cut a square board into rows.
  const nonBlank = lines.filter((line) => !isBlank(line));
  const alternates = nonBlank.every((line, i) => isSingleDashes(line) === (i % 2 === 1));
  return alternates && nonBlank.length === 2 * cols - 1;
}

function rowsOfSections(sections: SymbolGrid[]): SymbolGrid {
  if (sections.length === 1) return sections[0];
  const nonBlankRows = sections.map((section) => section.filter((row) => !areAllBlank(row)));
  // Between dividers, one row of the board may be several lines tall.
  if (nonBlankRows.every((rows) => rows.length <= 1)) {
    return sections.map((section, i) => nonBlankRows[i].at(0) ?? section[0]);
  }
  // A Markdown table has one divider, below a heading that may be blank.
  const isMarkdownTable = sections.length === 2 && sections[0].length === 1;
  if (!isMarkdownTable) throwSeveralBoards();
  return [...nonBlankRows[0], ...sections[1]];
}
