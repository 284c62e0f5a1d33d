// Finds and removes the letters or numbers along the sides of a printed board. The hard part is
// that a row or column of cells can look like labels, as "1 2 3" does.
import { describeValue } from '../errors.js';
import {
  isBlank,
  isEmptyCsvRow,
  mayBeDivider,
  throwUnreadable,
  wordsOf,
  type Hints,
} from './grid.js';
import { isEmptySymbol, isInMarksOption } from './symbols.js';

/** What is left of a drawing when its labels are removed, and what the labels revealed. */
export interface BoardBody {
  /** The lines without the column labels, and with spaces in place of the row labels. */
  readonly lines: string[];
  /** Where each column's label ended in its line, if the columns were labelled. */
  readonly columnOffsets?: readonly number[];
  readonly hasRowLabels?: boolean;
  /** A separator followed each row label, as in `1 | X | O`, and was removed with it. */
  readonly leftSeparatorRemoved?: boolean;
}

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** Labels with no spaces between them are one character each, so there cannot be many. */
const MAX_PACKED_LABELS = 100;
/** Boards that are printed with numbers use 0 for an empty cell, and 1 and 2 for the players. */
const HIGHEST_USUAL_MARK = 2;
/** Boards up to the width of tic-tac-toe often print each empty cell as its number. */
const NUMBERED_BOARD_WIDTH = 3;

const LABEL_PUNCTUATION = /[:.)]/;
/** Captures a number or one letter, any punctuation as in "1:" or "a)", and any separator. */
const ROW_LABEL = /^[ |"]*(\d{1,9}|[a-z](?![a-z]))"?([:)]|\.(?= ))?( ?[|,;\t])?/i;
/** Captures one digit, which may touch the first cell. */
const ONE_DIGIT_ROW_LABEL = /^ *(\d)/;

const isDigits = (word: string): boolean => /^\d+$/.test(word);

/** Whether labels run 0, 1, 2 or 1, 2, 3 or A, B, C. */
export function countsUp(labels: readonly string[]): boolean {
  return (
    labels.every((label, i) => label === String(i)) ||
    labels.every((label, i) => label === String(i + 1)) ||
    labels.every((label, i) => label.toLowerCase() === ALPHABET[i])
  );
}

function countsUpOrDown(labels: readonly string[]): boolean {
  return countsUp(labels) || countsUp([...labels].reverse());
}

/** Removes the row labels, and column labels that stand above the board, below it, or both. */
export function withoutLabels(lines: string[], hints: Hints): BoardBody {
  const hasSymbols = (line: string): boolean => !mayBeDivider(line) && !isEmptyCsvRow(line);
  const top = lines.findIndex(hasSymbols);
  const bottom = lines.findLastIndex(hasSymbols);
  if (top === -1) return { lines };

  const bottomRepeatsTop = bottom > top && lines[bottom].trim() === lines[top].trim();
  const below = lines.slice(top + 1, bottomRepeatsTop ? bottom : lines.length);
  if (isColumnLabels(lines[top], below, hints)) {
    return withoutRowLabels(below, hints, labelOffsetsIn(lines[top]));
  }
  const above = lines.slice(0, bottom);
  if (isColumnLabels(lines[bottom], above, hints)) {
    return withoutRowLabels(above, hints, labelOffsetsIn(lines[bottom]));
  }
  return withoutRowLabels(lines, hints);
}

/** The labels or cells of a line, which may be packed together without spaces, as in "ABC". */
function symbolsIn(line: string): string[] {
  const words = wordsOf(line);
  return words.length === 1 ? words[0].split('', MAX_PACKED_LABELS) : words;
}

/** The offset of each label's last character. */
function labelOffsetsIn(line: string): number[] {
  const offsets: number[] = [];
  let end = 0;
  for (const label of symbolsIn(line)) {
    end = line.indexOf(label, end) + label.length;
    offsets.push(end - 1);
  }
  return offsets;
}

/** Tells column labels from a row of the board that happens to count up. */
function isColumnLabels(line: string, otherLines: string[], hints: Hints): boolean {
  const labels = symbolsIn(line);
  const cols = labels.length;
  if (cols === 0 || !countsUp(labels) || otherLines.every(isBlank)) return false;
  // A row of the board would have bars, as the others do.
  if (!line.includes('|') && otherLines.some((other) => other.includes('|'))) return true;

  const isPacked = cols > wordsOf(line).length;
  const cellsIn = (row: string): string[] =>
    isPacked ? wordsOf(row).join('').split('', MAX_PACKED_LABELS) : wordsOf(row);
  const rows = otherLines.filter((other) => !mayBeDivider(other)).map(cellsIn);
  const firstColumn = rows.map((row) => row.at(0)?.replace(LABEL_PUNCTUATION, '') ?? '');
  const firstColumnCounts = rows.length > 0 && countsUpOrDown(firstColumn);
  // Every other row has its own label, and then one cell for each label of this line.
  if (firstColumnCounts && rows.every((row) => row.length === cols + 1)) return true;
  if (cols === 1 || labels.every((label) => isInMarksOption(label, hints))) return false;
  // A, B, C are not marks. Only numbers remain in doubt.
  if (!isDigits(labels[0])) return true;

  const hasRowLabels = firstColumnCounts && rows.length > 1;
  const numbers = rows.flatMap((row) => (hasRowLabels ? row.slice(1) : row)).filter(isDigits);
  if (numbers.length > 0) return isLabelsOfNumericBoard(line, labels, numbers, rows.length);
  if (hasRowLabels) return true;

  // If empty cells are shown in some other way, the numbers do not stand for empty cells.
  const hasEmptySymbols = otherLines.some((other) =>
    cellsIn(other).some((cell) => isEmptySymbol(cell, hints)),
  );
  const hasBlankCells = rows.some((row) => row.length !== cols);
  if (hasEmptySymbols || hasBlankCells || hints.empty !== undefined) return true;
  return isLabelsOfFullBoard(line, cols, rows.length);
}

/** Beside rows that are full of marks, "1 2 3" may be labels, or number the only empty cells. */
function isLabelsOfFullBoard(line: string, cols: number, rows: number): boolean {
  // The reading that gives a square board wins, but a full 6×7 board must not pass for 7×7.
  if (rows === cols) return true;
  if (rows + 1 === cols && cols <= NUMBERED_BOARD_WIDTH) return false;
  throwUnreadable(
    `the line ${describeValue(line.trim())} is ambiguous: it could be numbered cells or column labels. If it is labels, say so with empty: '.'`,
  );
}

/** Whether a line that counts up labels the columns of a board whose cells hold `numbers`. */
function isLabelsOfNumericBoard(
  line: string,
  labels: string[],
  numbers: string[],
  rows: number,
): boolean {
  const isUsualMark = (number: string): boolean => Number(number) <= HIGHEST_USUAL_MARK;
  // Higher numbers in the board are more players or numbered cells, and the line is more of them.
  if (!numbers.every(isUsualMark)) return false;
  if (!labels.every(isUsualMark)) {
    const fitsSmallBoardAsRow =
      labels.length <= NUMBERED_BOARD_WIDTH && rows < NUMBERED_BOARD_WIDTH;
    return !fitsSmallBoardAsRow;
  }
  if (labels.length === rows) {
    throwUnreadable(
      `the line ${describeValue(line.trim())} is ambiguous: it could be a row or column labels. Label the rows too, or write a nested list`,
    );
  }
  return false;
}

/** A row that is split after what may be its label. */
interface LabelledRow {
  readonly label: string;
  readonly hasPunctuation: boolean;
  readonly hasSeparator: boolean;
  readonly rest: string;
}

function splitOffLabel(row: string, pattern: RegExp): LabelledRow | undefined {
  const match = pattern.exec(row);
  if (!match) return undefined;
  const [whole, label, punctuation, separator] = match;
  return {
    label,
    hasPunctuation: Boolean(punctuation),
    hasSeparator: Boolean(separator),
    rest: row.slice(whole.length),
  };
}

function withoutRowLabels(lines: string[], hints: Hints, columnOffsets?: number[]): BoardBody {
  const rowLines = lines.filter((line) => !mayBeDivider(line));
  const patterns = columnOffsets ? [ROW_LABEL, ONE_DIGIT_ROW_LABEL] : [ROW_LABEL];
  for (const pattern of patterns) {
    const rows = rowLines.map((line) => splitOffLabel(line, pattern));
    if (!rows.every((row) => row !== undefined)) continue;
    if (!areRowLabels(rows, hints, columnOffsets?.length)) continue;
    // Every row has a label, so a divider matters only if its + signs show where the columns are.
    const kept = lines.filter((line) => !mayBeDivider(line) || line.includes('+'));
    return {
      lines: kept.map((line) => line.replace(pattern, (label) => ' '.repeat(label.length))),
      columnOffsets,
      hasRowLabels: true,
      leftSeparatorRemoved: rows.every((row) => row.hasSeparator),
    };
  }
  return { lines, columnOffsets };
}

/** Tells row labels from a first column that happens to count up. */
function areRowLabels(rows: LabelledRow[], hints: Hints, cols?: number): boolean {
  const labels = rows.map((row) => row.label);
  if (labels.length === 0 || !countsUpOrDown(labels)) return false;
  if (rows.every((row) => row.hasPunctuation)) return true;
  // The rest of each row is enough to fill the labelled columns.
  if (cols !== undefined && rows.every((row) => symbolsIn(row.rest).length >= cols)) return true;
  if (labels.length === 1 || labels.every((label) => isInMarksOption(label, hints))) return false;
  if (!isDigits(labels[0])) return true;

  // Numbers are labels only if there are no others, and there is a board for them to label.
  const cellText = rows.map((row) => row.rest).join('');
  return !/\d/.test(cellText) && (cols !== undefined || !isBlank(cellText));
}
