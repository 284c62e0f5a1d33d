// Boards whose cells have only spaces between them, or nothing at all.
import { describeValue } from '../errors.js';
import { checkLimit, MAX_CELLS } from '../internal/limits.js';
import type { Unlabelled } from './labels.js';
import { isKnown, showsEmpty } from './symbols.js';
import {
  createSplitter,
  isBlank,
  isRectangular,
  isSquare,
  mayBeRule,
  padded,
  refuseSeveral,
  refuseText,
  type Hints,
  type Table,
} from './table.js';

const EACH_LETTER = /(?:)/u;

interface Line {
  readonly text: string;
  readonly cells: string[];
}

export function readSpaced(unlabelled: Unlabelled, hints: Hints): Table {
  const lines = cutIntoCells(unlabelled.lines, hints);
  const isRule = createRuleTest(lines, hints, unlabelled.columns?.length);
  const isRow = lines.map((line) => line.cells.length > 0 && !isRule(line));
  const table = lines.filter((_, i) => isRow[i]).map(({ cells }) => cells);

  const mayBeEmpty = (cell: string): boolean => showsEmpty(cell, hints) || /\d/.test(cell);
  const isRuledColumn =
    hints.empty === undefined &&
    lines.every((line, i) => (i % 2 === 1 ? isRule(line) : /^ \S ?$/.test(line.text)));
  if (!hints.empty && !isRuledColumn && !table.some((row) => row.some(mayBeEmpty))) {
    const texts = lines.filter((line) => !isRule(line)).map(({ text }) => text);
    const rows = texts.slice(texts.findIndex(Boolean), texts.findLastIndex(Boolean) + 1);
    const withBlanks = readBlanks(rows, table, unlabelled, hints);
    if (withBlanks) return withBlanks;
  }
  // Gaps may stand between all rows or between none.
  const blocks = isRow.filter((is, i) => is && !isRow[i - 1]).length;
  if ((blocks > 1 && blocks < table.length) || standSideBySide(lines.filter((_, i) => isRow[i])))
    refuseSeveral();
  return table;
}

function cutIntoCells(lines: readonly string[], hints: Hints): Line[] {
  const marked = lines.filter((line) => !mayBeRule(line));
  const isPacked = (marked.length > 0 ? marked : lines).every((line) => !/\s/.test(line.trim()));
  const split = createSplitter();
  return lines.map((text) => {
    const row = text.trim();
    const isOneWord = /[a-z]/i.test(row) && isKnown(row, hints);
    return {
      text,
      cells: split(row, isPacked && !isOneWord ? EACH_LETTER : /\s+/).filter(Boolean),
    };
  });
}

/** "---" is a row if it is as wide as one, and no other sign stands for an empty cell. */
function createRuleTest(
  lines: readonly Line[],
  hints: Hints,
  cols?: number,
): (line: Line) => boolean {
  const filled = lines.filter(({ cells }) => cells.length > 0);
  const rows = filled.filter(({ text }) => !mayBeRule(text));
  const width = cols ?? (rows.at(0) ?? filled.at(0))?.cells.length;
  const sign =
    hints.empty ??
    rows.flatMap(({ cells }) => cells.find((cell) => showsEmpty(cell, hints)) ?? []).at(0);
  const isRowOfSigns = (cells: string[]): boolean =>
    cells.length === width &&
    (sign === undefined ? showsEmpty(cells[0], hints) : cells[0] === sign);
  return ({ text, cells }) => mayBeRule(text) && cells.length > 0 && !isRowOfSigns(cells);
}

/** Whether every row has one gap much wider than its others, as two boards side by side have. */
function standSideBySide(rows: readonly Line[]): boolean {
  const hasWideGap = (row: string): boolean =>
    row.includes('   ') && /\S \S/.test(row) && !/\d/.test(row);
  return rows.length > 1 && rows.every(({ text }) => hasWideGap(text.trim()));
}

/**
 * Reads spaces as empty cells, where the labels or the option say so, or no other reading makes a
 * board. `words` is that other reading, and `undefined` means that it stands.
 */
function readBlanks(
  rows: string[],
  words: Table,
  { columns, hasRowLabels }: Unlabelled,
  hints: Hints,
): Table | undefined {
  const areCells = hints.empty === '';
  const hasBlankRow = rows.some((row) => row !== '' && isBlank(row));
  const isFull = isRectangular(words) && !hasBlankRow;
  if (columns || hasRowLabels) {
    if (isFull && (columns ? words.at(0)?.length === columns.length : marksAlign(rows)))
      return undefined;
    if (!columns)
      refuseText(
        'the spaces are ambiguous: they could be empty cells or padding. Label the columns too',
      );
    return hasRowLabels || areCells ? underLabels(rows, columns) : refuseSpaces(rows);
  }
  if (!areCells && !rows.some((row) => row.includes(' '))) return undefined;

  const split = createSplitter();
  const packed = padded(rows.map((row) => split(row, EACH_LETTER).map((letter) => letter.trim())));
  const isSpread = packed.every((row) => row.every((cell, col) => col % 2 === 0 || cell === ''));
  const spread = packed.map((row) => row.filter((_, col) => col % 2 === 0));
  const square = (isSpread ? [packed, spread] : [packed]).find(isSquare);
  if (areCells) return square ?? packed;
  // An indent and wide gaps in every row are padding, even if they happen to fill a square.
  const isRoomy = rows.every((row) => /^ +\S {2,}\S/.test(row));
  if (isFull && marksAlign(rows) && (isSquare(words) || !square || isRoomy)) return undefined;
  const isUntrimmed = rows.every((row) => row.length === rows[0].length);
  const isOnlyReading = !isRectangular(words) || words.length < rows.length;
  return square && isUntrimmed && isOnlyReading ? square : refuseSpaces(rows);
}

function refuseSpaces(rows: readonly string[]): never {
  refuseText(
    `the spaces in ${describeValue(rows.join('\n'))} are ambiguous: they could be empty cells or padding. If they are cells, say so with empty: ' '`,
  );
}

/** Whether all rows have their marks at the same offsets, so that no space can be a cell. */
function marksAlign(rows: readonly string[]): boolean {
  const outline = (row: string): string => row.trimEnd().replace(/\S/gu, 'x');
  const [first, ...rest] = rows.filter(Boolean).map(outline);
  // The first line of a pasted board has often lost its indent.
  return rest.every(
    (row) => row === rest[0] && (row === first || (row.trimStart() === first && first.length > 1)),
  );
}

/** Takes each cell from under its column's label. */
function underLabels(rows: readonly string[], columns: readonly number[]): Table {
  checkLimit(rows.length * columns.length, MAX_CELLS, 'cells');
  return rows.map((row) => {
    const cells = columns.map((offset) => row.charAt(offset).trim());
    if (cells.join('') !== row.replace(/\s/g, ''))
      refuseText(`the marks ${describeValue(row.trim())} do not stand under the column labels`);
    return cells;
  });
}
