// Boards whose cells have only spaces between them, as in `X . O`, or are packed, as in `X.O`.
import { describeValue } from '../errors.js';
import { checkLimit, MAX_CELLS } from '../internal/limits.js';
import {
  createSplitter,
  isBlank,
  isRectangular,
  isSquare,
  mayBeDivider,
  padRows,
  throwSeveralBoards,
  throwUnreadable,
  type Hints,
  type SymbolGrid,
} from './grid.js';
import type { BoardBody } from './labels.js';
import { isEmptySymbol, isKnownSymbol } from './symbols.js';

/** Matches the empty string. Unlike `split('')`, a split at it keeps an emoji in one piece. */
const BETWEEN_CHARACTERS = /(?:)/u;
/** A row of a board with one column, such as " X ". */
const ONE_PADDED_CELL = /^ \S ?$/;
/** Two symbols with one space between them. */
const NARROW_GAP = /\S \S/;
const WIDE_GAP = '   ';
/** An indent, and then two symbols with several spaces between them. */
const INDENT_AND_PADDING = /^ +\S {2,}\S/;

interface SplitLine {
  readonly text: string;
  readonly cells: string[];
}

export function readSpaced(body: BoardBody, hints: Hints): SymbolGrid {
  const lines = splitIntoCells(body.lines, hints);
  const isDivider = createDividerTest(lines, hints, body.columnOffsets?.length);
  const isRow = (line: SplitLine): boolean => line.cells.length > 0 && !isDivider(line);
  const rows = lines.filter(isRow);
  const grid = rows.map((row) => row.cells);

  // One column with dividers between its cells, as `boardToText` prints it, is padded with spaces.
  const isSingleColumn =
    hints.empty === undefined &&
    lines.every((line, i) => (i % 2 === 1 ? isDivider(line) : ONE_PADDED_CELL.test(line.text)));
  if (!isSingleColumn && !hasVisibleEmptyCells(grid, hints)) {
    const texts = lines.filter((line) => !isDivider(line)).map((line) => line.text);
    const withBlankCells = readSpacesAsCells(withoutOuterEmptyLines(texts), grid, body, hints);
    if (withBlankCells) return withBlankCells;
  }

  // Gaps may stand between all rows or between none. Anything else suggests a second board.
  const blockStarts = lines.filter((line, i) => isRow(line) && (i === 0 || !isRow(lines[i - 1])));
  const hasUnevenGaps = blockStarts.length > 1 && blockStarts.length < rows.length;
  if (hasUnevenGaps || looksLikeBoardsSideBySide(rows)) throwSeveralBoards();
  return grid;
}

function splitIntoCells(lines: readonly string[], hints: Hints): SplitLine[] {
  const sureRows = lines.filter((line) => !mayBeDivider(line));
  const sample = sureRows.length > 0 ? sureRows : lines;
  const isPacked = sample.every((line) => !/\s/.test(line.trim()));
  const split = createSplitter();
  return lines.map((text) => {
    const row = text.trim();
    // "None" is one cell, and not four.
    const isKnownWord = /[a-z]/i.test(row) && isKnownSymbol(row, hints);
    const separator = isPacked && !isKnownWord ? BETWEEN_CHARACTERS : /\s+/;
    return { text, cells: split(row, separator).filter((cell) => cell !== '') };
  });
}

/** "---" is a divider, unless it is as wide as a row and no other symbol means an empty cell. */
function createDividerTest(
  lines: readonly SplitLine[],
  hints: Hints,
  labelCount?: number,
): (line: SplitLine) => boolean {
  const nonBlank = lines.filter((line) => line.cells.length > 0);
  const sureRows = nonBlank.filter((line) => !mayBeDivider(line.text));
  const cols = labelCount ?? (sureRows.at(0) ?? nonBlank.at(0))?.cells.length;
  const emptySymbol = hints.empty ?? firstEmptySymbol(sureRows, hints);
  return ({ text, cells }) => {
    if (cells.length === 0 || !mayBeDivider(text)) return false;
    if (cells.length !== cols) return true;
    return emptySymbol === undefined ? !isEmptySymbol(cells[0], hints) : cells[0] !== emptySymbol;
  };
}

function firstEmptySymbol(rows: readonly SplitLine[], hints: Hints): string | undefined {
  for (const { cells } of rows) {
    const symbol = cells.find((cell) => isEmptySymbol(cell, hints));
    if (symbol !== undefined) return symbol;
  }
  return undefined;
}

/** Whether empty cells are shown by a symbol or a number, so that spaces are only padding. */
function hasVisibleEmptyCells(grid: SymbolGrid, hints: Hints): boolean {
  if (hints.empty !== undefined && hints.empty !== '') return true;
  return grid.some((row) => row.some((cell) => isEmptySymbol(cell, hints) || /\d/.test(cell)));
}

function withoutOuterEmptyLines(lines: string[]): string[] {
  const first = lines.findIndex((line) => line !== '');
  const last = lines.findLastIndex((line) => line !== '');
  return first === -1 ? [] : lines.slice(first, last + 1);
}

/** Whether every row has one gap much wider than its others, as two boards side by side have. */
function looksLikeBoardsSideBySide(rows: readonly SplitLine[]): boolean {
  // Numbers of different lengths also leave uneven gaps.
  const hasWideAndNarrowGaps = (row: string): boolean =>
    row.includes(WIDE_GAP) && NARROW_GAP.test(row) && !/\d/.test(row);
  return rows.length > 1 && rows.every((row) => hasWideAndNarrowGaps(row.text.trim()));
}

/**
 * Reads spaces as empty cells, if the labels or the `empty` option say that they are, or if no
 * other reading makes a board. `spacesIgnored` is the grid that results if spaces are only
 * padding. Returns `undefined` if that grid is the right one.
 */
function readSpacesAsCells(
  rows: string[],
  spacesIgnored: SymbolGrid,
  { columnOffsets, hasRowLabels }: BoardBody,
  hints: Hints,
): SymbolGrid | undefined {
  const emptyIsSpace = hints.empty === '';
  const hasRowOfSpaces = rows.some((row) => row !== '' && isBlank(row));
  const looksFull = isRectangular(spacesIgnored) && !hasRowOfSpaces;

  if (columnOffsets) {
    if (looksFull && spacesIgnored.at(0)?.length === columnOffsets.length) return undefined;
    if (!hasRowLabels && !emptyIsSpace) throwAmbiguousSpaces(rows);
    return cellsUnderLabels(rows, columnOffsets);
  }
  if (hasRowLabels) {
    if (looksFull && marksAlign(rows)) return undefined;
    throwUnreadable(
      'the spaces are ambiguous: they could be empty cells or padding. Label the columns too',
    );
  }
  if (!emptyIsSpace && !rows.some((row) => row.includes(' '))) return undefined;

  const characters = splitIntoCharacters(rows);
  const square = findSquareBoard(characters);
  if (emptyIsSpace) return square ?? characters;

  if (looksFull && marksAlign(rows)) {
    // An indent and wide gaps in every row are padding, even if they happen to fill a square.
    const isPadded = rows.every((row) => INDENT_AND_PADDING.test(row));
    if (isSquare(spacesIgnored) || !square || isPadded) return undefined;
  }
  const haveEqualLength = rows.every((row) => row.length === rows[0].length);
  const isOnlyReading = !isRectangular(spacesIgnored) || spacesIgnored.length < rows.length;
  if (square && haveEqualLength && isOnlyReading) return square;
  throwAmbiguousSpaces(rows);
}

/** A grid with one cell for each character, in which a space is a blank cell. */
function splitIntoCharacters(rows: readonly string[]): SymbolGrid {
  const split = createSplitter();
  return padRows(rows.map((row) => split(row, BETWEEN_CHARACTERS).map((char) => char.trim())));
}

/** The square board, if any, in which each character is a cell, or each second one is. */
function findSquareBoard(characters: SymbolGrid): SymbolGrid | undefined {
  if (isSquare(characters)) return characters;
  const oddColumnsAreBlank = characters.every((row) =>
    row.every((cell, col) => col % 2 === 0 || cell === ''),
  );
  if (!oddColumnsAreBlank) return undefined;
  const evenColumns = characters.map((row) => row.filter((_, col) => col % 2 === 0));
  return isSquare(evenColumns) ? evenColumns : undefined;
}

function throwAmbiguousSpaces(rows: readonly string[]): never {
  throwUnreadable(
    `the spaces in ${describeValue(rows.join('\n'))} are ambiguous: they could be empty cells or padding. If they are cells, say so with empty: ' '`,
  );
}

/** Whether all rows have their marks at the same offsets, so that no space can be a cell. */
function marksAlign(rows: readonly string[]): boolean {
  const maskOf = (row: string): string => row.trimEnd().replace(/\S/gu, 'x');
  const masks = rows.filter((row) => row !== '').map(maskOf);
  if (masks.length <= 1) return true;
  const [first, second, ...rest] = masks;
  // The first line of a pasted board has often lost its indent.
  const firstLostIndent = first.length > 1 && first === second.trimStart();
  return (first === second || firstLostIndent) && rest.every((mask) => mask === second);
}

/** Takes each cell from under its column's label. */
function cellsUnderLabels(rows: readonly string[], columnOffsets: readonly number[]): SymbolGrid {
  checkLimit(rows.length * columnOffsets.length, MAX_CELLS, 'cells');
  return rows.map((row) => {
    const cells = columnOffsets.map((offset) => row.charAt(offset).trim());
    if (cells.join('') !== row.replace(/\s/g, '')) {
      throwUnreadable(
        `the marks ${describeValue(row.trim())} do not stand under the column labels`,
      );
    }
    return cells;
  });
}
