// The letters or numbers along the sides of a printed board.
import { describeValue } from '../errors.js';
import { isNamedMark, showsEmpty } from './symbols.js';
import { isBareRow, mayBeRule, refuseText, wordsOf, type Hints } from './table.js';

export interface Unlabelled {
  /** The lines without the column labels, and with spaces in place of the row labels. */
  readonly lines: string[];
  /** Where each column's label stood in its line, if the columns were labelled. */
  readonly columns?: readonly number[];
  readonly hasRowLabels?: boolean;
  /** A separator followed each row label, and is gone with it. */
  readonly lostLeftBar?: boolean;
}

const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** Whether labels run 0, 1, 2 or 1, 2, 3 or A, B, C. */
export function countsUp(labels: readonly string[]): boolean {
  const runs = (labelAt: (i: number) => string): boolean =>
    labels.every((label, i) => label.toLowerCase() === labelAt(i));
  return runs(String) || runs((i) => String(i + 1)) || runs((i) => 'abcdefghijklmnopqrstuvwxyz'[i]);
}

const countsUpOrDown = (labels: readonly string[]): boolean =>
  countsUp(labels) || countsUp([...labels].reverse());

export function withoutLabels(all: string[], hints: Hints): Unlabelled {
  const hasSymbols = (line: string): boolean => !mayBeRule(line) && !isBareRow(line);
  const top = all.findIndex(hasSymbols);
  const bottom = all.findLastIndex(hasSymbols);
  if (top === -1) return { lines: all };

  const isRepeated = bottom > top && all[bottom].trim() === all[top].trim();
  const below = all.slice(top + 1, isRepeated ? bottom : undefined);
  if (isHeading(all[top], below, hints)) return withoutRowLabels(below, hints, all[top]);
  const above = all.slice(0, bottom);
  if (isHeading(all[bottom], above, hints)) return withoutRowLabels(above, hints, all[bottom]);
  return withoutRowLabels(all, hints);
}

/** The labels or cells of a line, which may be packed, as in "ABC". */
function symbolsIn(line: string): string[] {
  const words = wordsOf(line);
  return words.length === 1 ? words[0].split('', 100) : words;
}

function offsetsIn(heading: string): number[] {
  let end = 0;
  return symbolsIn(heading).map((label) => (end = heading.indexOf(label, end) + label.length) - 1);
}

/** Tells column labels from a row of the board that happens to count up. */
function isHeading(line: string, rest: string[], hints: Hints): boolean {
  const labels = symbolsIn(line);
  const width = labels.length;
  if (width === 0 || !countsUp(labels) || !rest.some((other) => other.trim())) return false;
  if (!line.includes('|') && rest.some((other) => other.includes('|'))) return true;

  const isPacked = width > wordsOf(line).length;
  const cellsOf = (row: string): string[] =>
    isPacked ? wordsOf(row).join('').split('', 100) : wordsOf(row);
  const rows = rest.filter((row) => !mayBeRule(row)).map(cellsOf);
  const firsts = rows.map((row) => row.at(0)?.replace(/[:.)]/, '') ?? '');
  const firstsCount = rows.length > 0 && countsUpOrDown(firsts);
  if (firstsCount && rows.every((row) => row.length === width + 1)) return true;
  if (width === 1 || labels.every((label) => isNamedMark(label, hints))) return false;
  if (!isNumber(labels[0])) return true;

  const hasRowLabels = firstsCount && rows.length > 1;
  const numbers = rows.flatMap((row) => row.slice(hasRowLabels ? 1 : 0)).filter(isNumber);
  if (numbers.length > 0) return headsNumbers(line, labels, numbers, rows.length);
  if (hasRowLabels) return true;
  const hasSigns = rest.some((row) => cellsOf(row).some((cell) => showsEmpty(cell, hints)));
  const hasBlanks = rows.some((row) => row.length !== width);
  if (hasSigns || hasBlanks || hints.empty !== undefined) return true;
  return headsFullRows(line, width, rows.length);
}

/** Beside rows that are full of marks, "1 2 3" may number the only empty cells. */
function headsFullRows(line: string, cols: number, rows: number): boolean {
  // A square board settles it, but a full 6×7 board must not pass for 7×7.
  if (rows === cols) return true;
  if (rows + 1 === cols && cols <= 3) return false;
  refuseText(
    `the line ${describeValue(line.trim())} is ambiguous: it could be numbered cells or column labels. If it is labels, say so with empty: '.'`,
  );
}

/** Whether a line that counts up labels the columns of a board that holds numbers. */
function headsNumbers(line: string, labels: string[], numbers: string[], rows: number): boolean {
  const isMark = (number: string): boolean => Number(number) <= 2;
  // Higher numbers in the board are more players or numbered cells, and the line is more of them.
  if (!numbers.every(isMark)) return false;
  if (!labels.every(isMark)) return labels.length > 3 || rows > 2;
  if (labels.length === rows) {
    refuseText(
      `the line ${describeValue(line.trim())} is ambiguous: it could be a row or column labels. Label the rows too, or write a nested list`,
    );
  }
  return false;
}

/** A number or a letter, then perhaps a stop as in "1:" or "a)", then perhaps a separator. */
const ROW_LABEL = /^[ |"]*(\d{1,9}|[a-z](?![a-z]))"?([:)]|\.(?= ))?( ?[|,;\t])?/i;
/** A digit that may touch the first cell. */
const TIGHT_LABEL = /^ *(\d)/;

function withoutRowLabels(lines: string[], hints: Hints, heading?: string): Unlabelled {
  const columns = heading === undefined ? undefined : offsetsIn(heading);
  const rows = lines.filter((line) => !mayBeRule(line));
  for (const pattern of columns ? [ROW_LABEL, TIGHT_LABEL] : [ROW_LABEL]) {
    const matches = rows.flatMap((row) => [pattern.exec(row)].filter((match) => match !== null));
    if (matches.length < rows.length || !areRowLabels(matches, hints, columns?.length)) continue;
    const blank = (line: string): string =>
      line.replace(pattern, (label) => ' '.repeat(label.length));
    return {
      // Every row has a label, so the other lines matter only if their joints show the columns.
      lines: lines.filter((line) => !mayBeRule(line) || line.includes('+')).map(blank),
      columns,
      hasRowLabels: true,
      lostLeftBar: matches.every((match) => match.at(3)),
    };
  }
  return { lines, columns };
}

/** Tells row labels from a first column that happens to count up. */
function areRowLabels(matches: RegExpExecArray[], hints: Hints, cols?: number): boolean {
  const labels = matches.map((match) => match[1]);
  if (labels.length === 0 || !countsUpOrDown(labels)) return false;
  const rests = matches.map((match) => match.input.slice(match[0].length));
  const hasStops = matches.every((match) => match.at(2));
  const fillsColumns = (rest: string): boolean =>
    cols !== undefined && symbolsIn(rest).length >= cols;
  if (hasStops || rests.every(fillsColumns)) return true;
  if (labels.length === 1 || labels.every((label) => isNamedMark(label, hints))) return false;
  const cells = rests.join('');
  return !isNumber(labels[0]) || (!/\d/.test(cells) && (cols !== undefined || cells.trim() !== ''));
}
