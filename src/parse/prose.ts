// The title above a printed board, and the prompt or remark below it.
import { describeValue } from '../errors.js';
import { countsUp } from './labels.js';
import { isKnown } from './symbols.js';
import { isBareRow, refuseText, wordsOf, type Hints } from './table.js';

/** Chinese, Japanese and Korean, where two letters make a word. */
const EAST_ASIAN = /[\u2e80-\ud7a3]/;

/** Tells a word from a row of unknown marks, such as RYR, and from the labels ABC. */
function isWord(letters: string, hints: Hints): boolean {
  if (isKnown(letters, hints) || countsUp(letters.split(''))) return false;
  const different = [...new Set(letters.toLowerCase())];
  const strange = different.filter((letter) => !isKnown(letter, hints));
  return (different.length > 2 && strange.length > 1) || EAST_ASIAN.test(strange.join(''));
}

export function isProse(line: string, hints: Hints): boolean {
  const isCodeFence = line.includes('```');
  const isSize = /^\d+[x×]\d+:$/.test(line.replaceAll(' ', ''));
  if (isCodeFence || isSize) return true;
  for (const [letters] of line.matchAll(/\p{L}{2,100}/gu)) if (isWord(letters, hints)) return true;
  return false;
}

/** A line such as `=====` that sets off a title. */
function isBanner(line: string): boolean {
  const text = line.trim();
  return text.length > 3 && '=*#~'.includes(text[0]) && new Set(text).size === 1;
}

/** The lines between any title above and any remark below. */
export function withoutProse(lines: string[], hints: Hints): string[] {
  const prose = lines.map((line) => isProse(line, hints));
  const isText = lines.map(
    (line, i) => prose[i] || ((prose[i - 1] || prose[i + 1]) && isBanner(line)),
  );
  const hasCells = (line: string, i: number): boolean => !isText[i] && /[^\s,;=-]/.test(line);
  const first = lines.findIndex(hasCells);
  const last = lines.findLastIndex(hasCells);
  if (first === -1) return lines.filter((_, i) => !isText[i]);
  const between = lines.slice(first, last).find((_, i) => isText[first + i]);
  if (between) {
    refuseText(
      `the line ${describeValue(between.trim())} is ambiguous: it could part more than one board, or be a row. Give one board at a time, or name its words with the marks and empty options`,
    );
  }

  const title = isText.lastIndexOf(true, first);
  const remark = isText.indexOf(true, last);
  const kept = lines.slice(title + 1, remark === -1 ? undefined : remark);
  if (prose[title]) checkHoldsNoRow(lines[title], lines[title + 1], hints);
  if (prose[title] && hints.empty === undefined) checkGapBelow(lines[title], kept);
  if (prose[remark]) checkHoldsNoRow(lines[remark], lines[remark - 1], hints);
  return kept;
}

/** A spreadsheet saves the gap below a title just as it saves a row of blank cells. */
function checkGapBelow(title: string, [gap, ...rows]: string[]): void {
  const hasBlanks = (row: string): boolean => /^[,;]|[,;]{2}/.test(row) && /[XO]/i.test(row);
  if (/[,;]$/.test(title) && isBareRow(gap) && rows.some(hasBlanks)) {
    refuseText(
      `the line ${describeValue(gap)} is ambiguous: it could be a row or a gap below the title. If it is a row, say so with empty: ' '`,
    );
  }
}

/** Dropping a line such as "Board: X . O" or "X,emtpy,O" would lose a row unnoticed. */
function checkHoldsNoRow(line: string, row: string, hints: Hints): void {
  if (hasCellsLike(line, row, hints) || hasMarksLike(line, row, hints)) {
    refuseText(
      `the line ${describeValue(line.trim())} is ambiguous: it could be a remark or a row. Put words on a line of their own, or name them with the marks and empty options`,
    );
  }
}

/** Whether a separator cuts both lines into as many cells, one of them a known symbol. */
function hasCellsLike(line: string, row: string, hints: Hints): boolean {
  return ['|', ';', ',', '\t'].some((separator) => {
    const [cells, model] = [line, row].map((text) => text.split(separator, 100_000));
    return cells.length === model.length && cells.some((cell) => isKnown(cell.trim(), hints));
  });
}

/** Whether the line holds one stretch of symbols that is laid out as the row is. */
function hasMarksLike(line: string, row: string, hints: Hints): boolean {
  // Numbers are common in titles, so they count only beside a row that has some.
  const hasDigits = /\d/.test(row);
  const isSymbol = (char: string): boolean =>
    isKnown(char, hints) && (!/\d/.test(char) || hasDigits);
  const outline = (text: string): string =>
    wordsOf(text)
      .map((word) => ([...new Set(word)].every(isSymbol) ? 'x'.repeat(word.length) : '?'))
      .join(' ');
  const model = outline(row);
  const isRow = (stretch: string): boolean =>
    stretch.startsWith(` ${model} `) || stretch.endsWith(` ${model} `);
  // Two such stretches are ornaments, as in "--- Board ---".
  return model.length > 1 && ` ${outline(line)} `.split('?').filter(isRow).length === 1;
}
