// Boards with no separators, in which a space may be padding, as in `X O X`, or an empty cell.
import { MAX_CELLS } from '../board/layout.js';
import { describeValue } from '../errors.js';
import { checkLimit } from '../internal/checks.js';
import {
  isBlank,
  isRectangular,
  maxLength,
  mayBeDivider,
  throwSeveralBoards,
  throwUnreadable,
  wordsOf,
  type Hints,
  type Line,
  type SymbolGrid,
} from './grid.js';
import type { BoardBody } from './labels.js';
import { isEmptySymbol, isKnownSymbol } from './symbols.js';

/** An indent, and then two symbols with several spaces between them. */
const INDENT_AND_PADDING = /^ +\S {2,}\S/;

/** Reads spaces as empty cells. Returns `undefined` if they are only padding. */
export function readSpacesAsCells(
  lines: readonly Line[],
  { columnOffsets, hasRowLabels }: BoardBody,
  hints: Hints,
): SymbolGrid | undefined {
  const words = lines.map((line) => line.cells).filter((cells) => cells.length > 0);
  const showsEmpty = (cell: string): boolean => isEmptySymbol(cell, hints) || /\d/.test(cell);
  if (hints.empty || words.some((row) => row.some(showsEmpty))) return undefined;

  const rows = withoutOuterEmptyLines(lines.map((line) => line.text));
  const emptyIsSpace = hints.empty === '';
  const looksFull = isRectangular(words) && !rows.some((row) => row !== '' && isBlank(row));
  const cols = hints.size?.cols ?? columnOffsets?.length;
  if (looksFull && words.at(0)?.length === (cols ?? NaN)) return undefined;

  if (columnOffsets) {
    if (!hasRowLabels && !emptyIsSpace && !hints.size) throwAmbiguousSpaces(rows);
    return cellsAt(rows, columnOffsets);
  }
  const mayBePadding = looksFull && marksAlign(rows);
  if (hasRowLabels) {
    if (mayBePadding) return undefined;
    throwUnreadable(
      'the spaces are ambiguous: they could be empty cells or padding. Label the columns too',
    );
  }
  if (!emptyIsSpace && !rows.some((row) => row.includes(' '))) return undefined;

  // Without labels, the board is taken to be square unless its size is known.
  const offsets = evenOffsets(rows, cols ?? rows.length, cols !== undefined);
  if (emptyIsSpace) return cellsAt(rows, offsets ?? everyOffset(rows));
  if (mayBePadding && cols === undefined) {
    // An indent and wide gaps in every row are padding, even if they happen to fill a square.
    const isPadded = rows.every((row) => INDENT_AND_PADDING.test(row));
    if (words.length === words.at(0)?.length || !offsets || isPadded) return undefined;
  }
  const isOnlyReading = cols !== undefined || !isRectangular(words) || words.length < rows.length;
  if (offsets && isRectangular(rows) && isOnlyReading) return cellsAt(rows, offsets);
  throwAmbiguousSpaces(rows);
}

export function withoutOuterEmptyLines(lines: string[]): string[] {
  const first = lines.findIndex((line) => line !== '');
  return lines.slice(first, lines.findLastIndex((line) => line !== '') + 1);
}

/** The offsets of `cols` evenly spaced cells that span the rows and take in all their marks. */
function evenOffsets(rows: string[], cols: number, mayBeWide: boolean): number[] | undefined {
  const characters = rows.map((row) => Array.from(row));
  const width = maxLength(characters);
  checkLimit(rows.length * width, MAX_CELLS, 'cells');
  const step = Math.ceil(width / cols);
  const fillsRows = width === step * cols || width === step * (cols - 1) + 1;
  if (!fillsRows || (step > 2 && !mayBeWide)) return undefined;
  const firstMark = rows.find((row) => !isBlank(row))?.search(/\S/) ?? 0;
  const start = mayBeWide ? firstMark % step : 0;
  const fits = (char: string, offset: number): boolean => char === ' ' || offset % step === start;
  if (!characters.every((row) => row.every(fits))) return undefined;
  return Array.from({ length: cols }, (_, col) => start + col * step);
}

function everyOffset(rows: readonly string[]): number[] {
  const width = maxLength(rows.map((row) => Array.from(row)));
  return Array.from({ length: width }, (_, offset) => offset);
}

/** Takes each row's cells from the given offsets. */
function cellsAt(rows: readonly string[], offsets: readonly number[]): SymbolGrid {
  checkLimit(rows.length * offsets.length, MAX_CELLS, 'cells');
  return rows.map((row) => {
    const characters = Array.from(row);
    const cells = offsets.map((offset) => characters.at(offset)?.trim() ?? '');
    if (cells.join('') === row.replace(/\s/g, '')) return cells;
    throwUnreadable(`the marks ${describeValue(row.trim())} do not stand under the column labels`);
  });
}

/** Whether all rows have their marks at the same offsets, so that no space can be a cell. */
function marksAlign(rows: readonly string[]): boolean {
  const masks = rows.filter((row) => row !== '').map((row) => row.trimEnd().replace(/\S/gu, 'x'));
  if (masks.length <= 1) return true;
  const [first, second, ...rest] = masks;
  // The first line of a pasted board has often lost its indent.
  const firstLostIndent = first.length > 1 && first === second.trimStart();
  return (first === second || firstLostIndent) && rest.every((mask) => mask === second);
}

function throwAmbiguousSpaces(rows: readonly string[]): never {
  throwUnreadable(
    `the spaces in ${describeValue(rows.join('\n'))} are ambiguous: they could be empty cells or padding. If they are cells, say so with empty: ' '`,
  );
}

/** Refuses rows that all have one gap much wider than their others, as two boards side by side do. */
export function checkOneBoardWide(lines: readonly Line[]): void {
  const rows = lines.map((line) => line.text.trim()).filter((row) => row !== '');
  // Numbers of different lengths also leave uneven gaps.
  const hasUnevenGaps = (row: string): boolean =>
    row.includes('   ') && /\S \S/.test(row) && !/\d/.test(row);
  if (rows.length > 1 && rows.every(hasUnevenGaps)) throwSeveralBoards();
}

const BOX_SIDE = 3;
const BOXED_SIDE = BOX_SIDE * BOX_SIDE;

/**
 * Reads the board of ultimate tic-tac-toe: nine rows such as `... ..X ...` or `. . . | . . X | . . .`,
 * with any dividers or blank lines among them. It returns `undefined` for any other drawing.
 */
export function readNineBoxes(lines: readonly string[], hints: Hints): SymbolGrid | undefined {
  const sureRows = lines.filter((line) => !mayBeDivider(line));
  if (hints.empty === '' || sureRows.length > BOXED_SIDE) return undefined;
  // In `red nil red`, each word is one cell.
  const isWord = (text: string): boolean => text.length > 1 && isKnownSymbol(text, hints);
  if (!sureRows.every(isThreeBoxes) || sureRows.flatMap(wordsOf).some(isWord)) return undefined;

  const cellsOf = (row: string): string[] => row.match(/[^ |]/gu) ?? [];
  // `--- --- ---` is a row, unless the other rows have another sign for an empty cell.
  const empty = sureRows.flatMap(cellsOf).find((cell) => isEmptySymbol(cell, hints));
  const isEmptyRow = (line: string): boolean => isThreeBoxes(line) && line.includes(empty ?? '');
  const rows =
    sureRows.length === BOXED_SIDE
      ? sureRows
      : lines.filter((line) => !mayBeDivider(line) || isEmptyRow(line));
  return rows.length === BOXED_SIDE ? rows.map(cellsOf) : undefined;
}

/** Whether a line has nine characters, with a wider gap after the third and the sixth. */
function isThreeBoxes(line: string): boolean {
  const gaps = line.split(/[^ |]/u, BOXED_SIDE + 2).slice(1, -1);
  const fits = (gap: string, i: number): boolean =>
    (i + 1) % BOX_SIDE === 0 ? gap.length > gaps[0].length : gap === gaps[0];
  return gaps.length === BOXED_SIDE - 1 && gaps.every(fits);
}
