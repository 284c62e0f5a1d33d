// Finds and removes the letters or numbers along the sides of a printed board. The hard part is
// that a row or column of cells can look like labels, as "1 2 3" does.
import {
  isBlank,
  isEmptyCsvRow,
  isLikelySize,
  isRectangular,
  mayBeDivider,
  throwAmbiguousLine,
  wordsOf,
  type Hints,
} from './grid.js';
import { isEmptySymbol, isInMarksOption } from './symbols.js';

/** What is left of a drawing when its labels are removed, and what the labels revealed. */
export interface BoardBody {
  /** The lines without the column labels, and with spaces in place of the row labels. */
  readonly lines: string[];
  /** Where each column's label ended in its line, if the columns were labelled. */
  readonly columnOffsets?: readonly number[] | undefined;
  readonly hasRowLabels?: boolean;
  /** A separator followed each row label, as in `1 | X | O`, and was removed with it. */
  readonly leftSeparatorRemoved?: boolean;
}

/** Go boards have no column I. */
const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'abcdefghjklmnopqrstuvwxyz'];
/** Labels with no spaces between them are one character each, so there cannot be many. */
const MAX_PACKED_LABELS = 100;
/** Boards up to the width of tic-tac-toe often print each empty cell as its number. */
const NUMBERED_BOARD_WIDTH = 3;
const MAX_BORDER_LINES = 2;

// Each pattern of a row label captures the label, any punctuation after it, and any separator.
/** A number or one letter, as in `1 X`, `a) X`, `"1",X` and `1 | X`. */
const ROW_LABEL = /^(?:\t+(?=\S+ ))?[ |"]*(\d{1,9}|[a-z](?![a-z]))"?([:)]|\.(?= ))?( ?[|,;\t])?/i;
/** In a table with a frame, the label has a column of its own, which may be wide. */
const FRAMED_ROW_LABEL = /^ *\| *(\d{1,9})()( +\|)/;
/** One digit, which may touch the first cell. */
const ONE_DIGIT_ROW_LABEL = /^ *(\d)/;
const DIVIDER_JOINT = /[-=][|+]/;
const LABELLED_BLANK_ROW = /^ *\w +\|/;

const hasBars = (line: string): boolean => /[|[]/.test(line);
const isDigits = (word: string): boolean => /^\d+$/.test(word);
/** Boards that are printed with numbers use 0 for an empty cell, and 1 and 2 for the players. */
const isUsualMark = (number: string): boolean => Number(number) <= 2;

/** Whether labels run 0, 1, 2 or 1, 2, 3 or A, B, C. Numbers may be padded, or wrap after 9. */
export function countsUp(labels: readonly string[]): boolean {
  if (labels.length === 0) return false;
  const shows = (label: string, n: number): boolean =>
    label === String(n) || label === String(n % 10) || label === `0${n}`;
  return (
    [0, 1].some((first) => labels.every((label, i) => shows(label, first + i))) ||
    ALPHABETS.some((letters) => labels.every((label, i) => label.toLowerCase() === letters[i]))
  );
}

export const countsUpOrDown = (labels: readonly string[]): boolean =>
  countsUp(labels) || countsUp([...labels].reverse());

/** Removes the row labels, and column labels that stand above the board, below it, or both. */
export function withoutLabels(lines: string[], hints: Hints): BoardBody {
  const hasSymbols = (line: string): boolean => !mayBeDivider(line) && !isEmptyCsvRow(line);
  const top = lines.findIndex(hasSymbols);
  const bottom = lines.findLastIndex(hasSymbols);
  if (top === -1) return { lines };

  // Outside labels there is room for a border, but not for the blank rows of a board.
  const isBorder = (outside: string[]): boolean =>
    outside.filter((line) => !isBlank(line)).length <= MAX_BORDER_LINES;
  const endsAtBottom = isBorder(lines.slice(bottom + 1));
  const bottomRepeatsTop =
    endsAtBottom && bottom > top && lines[bottom].trim() === lines[top].trim();
  const below = lines.slice(top + 1, bottomRepeatsTop ? bottom : lines.length);
  if (isBorder(lines.slice(0, top)) && isColumnLabels(lines[top], below, hints)) {
    return withoutRowLabels(below, hints, labelOffsetsIn(lines[top]));
  }
  const above = lines.slice(0, bottom);
  if (endsAtBottom && isColumnLabels(lines[bottom], above, hints)) {
    return withoutRowLabels(above, hints, labelOffsetsIn(lines[bottom]));
  }
  return withoutRowLabels(lines, hints);
}

/** The labels or cells of a line, which may be packed together without spaces, as in "ABC". */
export function symbolsIn(line: string, isPacked = wordsOf(line).length === 1): string[] {
  const words = wordsOf(line);
  return isPacked ? Array.from(words.join('').slice(0, MAX_PACKED_LABELS)) : words;
}

/** The offset of each label's last character. */
function labelOffsetsIn(line: string): number[] {
  let end = 0;
  return symbolsIn(line).map((label) => {
    end = line.indexOf(label, end) + label.length;
    return end - 1;
  });
}

/** Tells column labels from a row of the board that happens to count up. */
function isColumnLabels(line: string, otherLines: string[], hints: Hints): boolean {
  const labels = symbolsIn(line);
  const cols = labels.length;
  if (!countsUp(labels) || cols !== (hints.size?.cols ?? cols)) return false;
  if (otherLines.every((other) => isBlank(other) && other.length < cols)) return false;
  if (cols === 1 && LABELLED_BLANK_ROW.test(line)) return false;
  // A row of the board would have bars or brackets, as the others do.
  if (!hasBars(line) && otherLines.some(hasBars)) return true;

  const cellsIn = (row: string): string[] => symbolsIn(row, cols > wordsOf(line).length);
  const rows = otherLines.filter((other) => !mayBeDivider(other)).map(cellsIn);
  const firstColumnCounts = countsUpOrDown(rows.map((row) => row[0]?.replace(/[:.)]/, '') ?? ''));
  // Every other row has its own label, and then one cell for each label of this line.
  if (firstColumnCounts && rows.every((row) => row.length === cols + 1)) return true;
  if (cols === 1 || areMarks(labels, rows.length, cols, hints)) return false;
  // Other letters are not marks. Only numbers remain in doubt.
  if (!isDigits(labels[0]) || rows.length === hints.size?.rows) return true;

  const hasRowLabels = firstColumnCounts && rows.length > 1;
  const numbers = rows.flatMap((row) => (hasRowLabels ? row.slice(1) : row)).filter(isDigits);
  if (numbers.length > 0) return !hints.size && labelsNumericBoard(line, numbers, rows.length);
  // In `0 | 1 | 2` above `1 | X | O`, the 0 stands where a row's label does.
  const indent = (text: string): number => text.search(/\w/);
  const startsAsRowsDo = otherLines.every((other) => [-1, indent(line)].includes(indent(other)));
  if (hasRowLabels && startsAsRowsDo && isRectangular([labels, ...rows])) {
    throwAmbiguousLine(line, 'a labelled row or column labels', 'Leave the corner blank');
  }
  // If empty cells are shown in some other way, the numbers do not stand for empty cells.
  // Two dashes are more likely part of a divider, as in `--|---|--`.
  const isEmptyCell = (cell: string): boolean => cell !== '--' && isEmptySymbol(cell, hints);
  const showsEmptyCells =
    hints.empty !== undefined ||
    rows.some((row) => row.length !== cols) ||
    otherLines.some((other) => isBlank(other) && other.length === line.length) ||
    otherLines.some((other) => cellsIn(other).some(isEmptyCell));
  return hasRowLabels || showsEmptyCells || labelsFullBoard(line, rows.length, hints);
}

/**
 * Whether symbols that count up are cells, because they are the players' marks. If only half are, as
 * in `abc` with the marks a and b, the rest are mistakes, unless the board has a usual size without them.
 */
function areMarks(labels: string[], rows: number, cols: number, hints: Hints): boolean {
  const count = labels.filter((label) => isInMarksOption(label, hints)).length;
  return (
    count === labels.length || (2 * count >= labels.length && !isLikelySize(rows, cols, hints))
  );
}

/** Whether a line that counts up labels the columns of a board whose cells hold `numbers`. */
function labelsNumericBoard(line: string, numbers: string[], rows: number): boolean {
  const labels = symbolsIn(line);
  // Higher numbers in the board are more players or numbered cells, and the line is more of them.
  if (!numbers.every(isUsualMark)) return false;
  if (!labels.every(isUsualMark)) return Math.max(labels.length, rows + 1) > NUMBERED_BOARD_WIDTH;
  if (labels.length !== rows) return false;
  throwAmbiguousLine(line, 'a row or column labels', 'Label the rows too, or write a nested list');
}

/** Beside rows that are full of marks, "1 2 3" may be labels, or number the only empty cells. */
function labelsFullBoard(line: string, rows: number, { size }: Hints): boolean {
  const cols = symbolsIn(line).length;
  if (size) return rows + 1 !== size.rows;
  // The reading that gives a square board wins, but a full 6×7 board must not pass for 7×7.
  if (rows === cols) return true;
  if (rows + 1 === cols && cols <= NUMBERED_BOARD_WIDTH) return false;
  const remedy = "If it is labels, say so with empty: '.'";
  throwAmbiguousLine(line, 'numbered cells or column labels', remedy);
}

function withoutRowLabels(lines: string[], hints: Hints, columnOffsets?: number[]): BoardBody {
  const rows = lines.filter((line) => !mayBeDivider(line));
  const patterns = [FRAMED_ROW_LABEL, ROW_LABEL, ...(columnOffsets ? [ONE_DIGIT_ROW_LABEL] : [])];
  for (const pattern of patterns) {
    const matches = rows.map((row) => pattern.exec(row));
    if (!matches.every((match) => match !== null)) continue;
    if (!areRowLabels(matches, hints, columnOffsets?.length)) continue;
    // Every row has a label, so a line without one only spaces the rows, or divides them.
    const kept = lines
      .filter((line) => !mayBeDivider(line) || DIVIDER_JOINT.test(line))
      .map((line) => (mayBeDivider(line) ? line.replaceAll('|', '+') : line));
    return {
      lines: kept.map((line) => line.replace(pattern, (label) => ' '.repeat(label.length))),
      columnOffsets,
      hasRowLabels: true,
      leftSeparatorRemoved: matches.every(([, , , separator]) => separator),
    };
  }
  return { lines, columnOffsets };
}

/** Tells row labels from a first column that happens to count up. */
function areRowLabels(matches: RegExpExecArray[], hints: Hints, labelCount?: number): boolean {
  const labels = matches.map(([, label]) => label);
  const rests = matches.map((match) => match.input.slice(match[0].length));
  if (!countsUpOrDown(labels)) return false;
  if (matches.every(([, , punctuation]) => punctuation)) return true;
  // The rest of each row is enough to fill the columns.
  const cols = labelCount ?? hints.size?.cols ?? Infinity;
  if (rests.every((rest) => symbolsIn(rest).length >= cols || /^ *\[/.test(rest))) return true;
  const width = symbolsIn(rests[0]).length;
  const rows = labels.length;
  if (rows === 1 || areMarks(labels, rows, width, hints)) return false;
  if (!isDigits(labels[0])) return true;
  if (!/\d/.test(rests.join(''))) return labelCount !== undefined || !rests.every(isBlank);
  // Beside other numbers, labels stand apart, or else cannot all be marks and leave a likely size.
  if (Math.min(width, rows) <= 2) return false;
  if (matches.every(({ input }) => firstStandsApart(input))) return true;
  if ([...labels, ...rests.flatMap(wordsOf).filter(isDigits)].every(isUsualMark)) return false;
  return isLikelySize(rows, width, hints) || !isLikelySize(rows, width + 1, hints);
}

/** Whether the first gap between symbols is unlike the second, as in `1 |0|2|0` and `1 020`. */
function firstStandsApart(row: string): boolean {
  const [, first, second] = row.trim().split(/\w+/, 3);
  return first !== second && /^[\w |]+$/.test(row);
}
