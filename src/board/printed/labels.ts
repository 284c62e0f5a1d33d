// Titles, and the letters or numbers along the sides of a printed board.
import { isKnown, showsEmpty } from './symbols.js';
import { refuseSeveral, refuseText, type Hints } from './table.js';

export const RULE_LINE = /^[\s|+:=_~\-–—]*$/;

/** Whether a line holds words, as a title or a prompt does. */
function isProse(line: string, hints: Hints): boolean {
  if (/^\s*(?:```|\d+ ?[x×] ?\d+ ?:\s*$)/.test(line)) return true;
  const letters = /\p{L}{2,}/gu;
  for (let word; (word = letters.exec(line)?.[0]);) {
    if (isKnown(word, hints)) continue;
    const different = [...new Set(word.toLowerCase())];
    const strange = different.filter((letter) => !isKnown(letter, hints));
    // A row of unknown marks, such as RYR, has two letters at most; ABC is a row of labels.
    const isWord =
      (different.length > 2 && strange.length > 1) || strange.some((letter) => letter > '\u2e80');
    if (isWord && !countsUp(word.split(''))) return true;
  }
  return false;
}

/** The lines between any title above and any remark below. */
export function withoutProse(lines: string[], hints: Hints): string[] {
  const prose = lines.map((line) => isProse(line, hints));
  if (!prose.includes(true)) return lines;
  const isDecoration = (i: number): boolean =>
    /^\s*([=*#~])\1{3,}\s*$/.test(lines[i]) && (prose[i - 1] || prose[i + 1]);
  const isBoard = (line: string, i: number): boolean =>
    !prose[i] && !isDecoration(i) && /[^\s,;=-]/.test(line);
  const first = lines.findIndex(isBoard);
  const last = lines.findLastIndex(isBoard);
  if (prose.slice(first, last).includes(true)) refuseSeveral();
  const start = prose.lastIndexOf(true, first) + 1;
  const end = prose.indexOf(true, Math.max(start, last));
  return lines.filter((_, i) => i >= start && (end < 0 || i < end) && !isDecoration(i));
}

/** Whether labels run 0, 1, 2 or 1, 2, 3 or A, B, C. */
function countsUp(labels: readonly string[]): boolean {
  const value = (label: string): number =>
    /^\d+$/.test(label)
      ? Number(label)
      : label.length === 1
        ? label.toLowerCase().charCodeAt(0) + 0.5
        : NaN;

  return (
    labels.length > 1 &&
    /^[01a]$/i.test(labels[0]) &&
    labels.every((label, i) => value(label) === value(labels[0]) + i)
  );
}

const wordsOf = (line: string): string[] => line.split(/[\s|,;"]+/, 100_000).filter(Boolean);

export interface Unlabelled {
  readonly lines: string[];
  /** The number of columns, if they were labelled. */
  readonly cols?: number;
  /** The row labels stood in a column of their own, which is gone with its separator. */
  readonly cutLeft?: boolean;
}

export function withoutLabels(all: string[], hints: Hints): Unlabelled {
  let lines = all;
  let cols: number | undefined;
  for (const atTop of [true, false]) {
    const hasText = (line: string): boolean => !RULE_LINE.test(line);
    const at = atTop ? lines.findIndex(hasText) : lines.findLastIndex(hasText);
    if (at < 0) break;
    const words = wordsOf(lines[at]);
    const labels = words.length === 1 ? words[0].split('', 100) : words;
    const rest = atTop ? lines.slice(at + 1) : lines.slice(0, at);
    if (!countsUp(labels) || !(cols === labels.length || isHeading(lines[at], labels, rest, hints)))
      continue;
    cols = labels.length;
    lines = rest;
  }
  return { cols, ...withoutRowLabels(lines, cols) };
}

/** Tells column labels from a row of the board that happens to count up. */
function isHeading(line: string, labels: string[], rest: string[], hints: Hints): boolean {
  if (!rest.some((other) => other.trim())) return false;
  if (/a/i.test(labels[0]) || (!line.includes('|') && rest.some((other) => other.includes('|'))))
    return true;
  const cellsOf = (row: string): string[] =>
    wordsOf(line).length === 1 ? wordsOf(row).join('').split('') : wordsOf(row);
  const rows = rest.filter((row) => !RULE_LINE.test(row)).map(cellsOf);
  const width = labels.length;
  const hasRowLabels =
    rows.length > 1 && rowLabelsRun(rows.map((row) => row.at(0)?.replace(/[:.)]$/, '') ?? ''));
  const numbers = rows
    .flatMap((row) => row.slice(hasRowLabels ? 1 : 0))
    .filter((cell) => /^\d+$/.test(cell));
  if (hasRowLabels && (numbers.length === 0 || rows.every((row) => row.length === width + 1)))
    return true;
  if (numbers.length === 0) {
    const hasGaps = rest.some((row) => cellsOf(row).some((cell) => showsEmpty(cell, hints)));
    return hasGaps || rows.length + 1 !== width || rows.some((row) => row.length < width);
  }
  const highest = Number(labels[width - 1]);
  if (highest > 2)
    return numbers.every((number) => Number(number) <= 2) && (width > 3 || rows.length >= width);
  if (width === 3 && rows.length === 3) {
    refuseText(
      'the line "0 1 2" is ambiguous: it could be a row or column labels. Label the rows too, or write a nested list',
    );
  }
  return false;
}

function rowLabelsRun(labels: string[]): boolean {
  return countsUp(labels) || countsUp([...labels].reverse());
}

function withoutRowLabels(lines: string[], cols: number | undefined): Unlabelled {
  const rows = lines.filter((line) => !RULE_LINE.test(line));
  const label = /^ *\|? *"?(\d+|[a-z](?![a-z]))"?([:)]|\.(?= ))?( ?[|,;\t])?/i;
  const tight = /^ *(\d)/;
  const pattern = [label, ...(cols ? [tight] : [])].find(
    (each) => rows.length > 1 && rowLabelsRun(rows.map((row) => each.exec(row)?.[1] ?? '')),
  );
  if (!pattern) return { lines };
  const matches = rows.map((row) => pattern.exec(row) ?? ['']);
  const rests = rows.map((row, i) => row.slice(matches[i][0].length));
  const isMarked = matches.every((match) => match.at(2)) || /[a-z]/i.test(matches[0][1]);
  // In a board of numbers, a first column that counts up may be chance.
  const restIsWords = rests.every((rest) => !/\d/.test(rest)) && rests.some((rest) => rest.trim());
  const fillsColumns =
    cols !== undefined && rests.every((rest) => rest.replace(/[\s|,;]/g, '').length >= cols);
  if (!isMarked && !restIsWords && !fillsColumns) return { lines };
  const cutLeft = matches.every((match) => match.at(3));
  const cut = (line: string): string =>
    line.replace(pattern, (whole) => (cutLeft ? '' : whole.replace(/[^|,;\t]/g, ' ')));
  // Every real row has a label, so a line of bare separators is spacing.
  const kept = lines.filter((line) => !/^[\s|]*$/.test(line));
  return { lines: kept.map((line) => (RULE_LINE.test(line) ? line : cut(line))), cutLeft };
}
