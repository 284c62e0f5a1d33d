// The first step in reading a typed card: its text is split into lines, and the lines into cells.
import { cleanText, unquote } from '../internal/text.js';
import { isEntry } from './entries.js';
import type { BingoFormat } from './card/formats.js';

/** The cells of a line. A blank cell is `''`. */
export type Row = string[];

export interface Line {
  /** The line with its separators and spacing. */
  readonly text: string;
  /** A border has none. */
  readonly cells: Row;
  /** Whether it is like `+----+----+`. */
  readonly isBorder: boolean;
}

/** If two separators are equally common, the earlier one here is used. */
const SEPARATORS = ['\t', '|', ';', ','];
const BOX_VERTICALS = /[│┃║]/g;
const BOX_DRAWING = /[\u2500-\u257f]/g;
const ALL_BUT_CURLY_QUOTES = /[^‘’“”]+/g;
const MARKDOWN_BOLD = /^\*\*([^*]+)\*\*$/;
const DOUBLE_QUOTES = '"“”';

export const isFilled = (cell: string): boolean => cell !== '';
export const filledCells = ({ cells }: Line): Row => cells.filter(isFilled);
export const hasText = ({ cells }: Line): boolean => cells.some(isFilled);

/** Splits text into lines and cells. In a text of one line, `/` ends a row. */
export function splitIntoLines(text: string, format?: BingoFormat): Line[] {
  // Curly quotes are kept, as they may be all that tells two words apart.
  const plain = text
    .replace(ALL_BUT_CURLY_QUOTES, cleanText)
    .replace(BOX_VERTICALS, '|')
    .replace(BOX_DRAWING, '=');
  const lines = plain.split(plain.trim().includes('\n') ? '\n' : '/');
  const separator = commonestSeparator(lines.filter((line) => !isBorder(line)));
  return lines.map((line) => {
    if (isBorder(line)) return { text: line, cells: [], isBorder: true };
    const cells =
      separator && line.includes(separator)
        ? splitAt(line, separator)
        : splitAtSpaces(line, format?.freeLabel);
    const bare = cells.map((cell) => withoutHighlight(withoutQuotes(cell), format));
    return { text: line, cells: bare, isBorder: false };
  });
}

/** Whether a line is like `+----+----+`: only punctuation, with some horizontal stroke. */
function isBorder(line: string): boolean {
  return /^[\s|,;:+=_"“”–—-]*$/.test(line) && /[=_–—-]/.test(line);
}

/** The separator that the most lines have outside double quotes, if any line has one. */
function commonestSeparator(lines: readonly string[]): string | undefined {
  const outsideQuotes = lines.map((line) =>
    cleanText(line)
      .trim()
      .replace(/"[^"]*"/g, '"'),
  );
  const counts = SEPARATORS.map(
    (separator) => outsideQuotes.filter((line) => line.includes(separator)).length,
  );
  const most = Math.max(...counts);
  return most > 0 ? SEPARATORS[counts.indexOf(most)] : undefined;
}

/** Splits a line at each separator that is not inside double quotes. */
function splitAt(line: string, separator: string): Row {
  const cells = [''];
  let previous = '';
  let isQuoted = false;
  for (const char of line) {
    // A quote straight after a letter or digit, as in `12" pizza`, opens nothing.
    if (DOUBLE_QUOTES.includes(char)) isQuoted = !isQuoted && !/[\p{L}\d]/u.test(previous);
    previous = char;
    if (char === separator && !isQuoted) cells.push('');
    else cells[cells.length - 1] += char;
  }
  // As in CSV, a quote inside a quoted cell is written twice.
  return cells.map((cell) => cell.trim().replace(/(?<=.)""(?=.)/g, '"'));
}

/** Splits a line at its spaces, except those in a free space and in a padded number like `[ 5]`. */
function splitAtSpaces(line: string, freeLabel = ''): Row {
  const joined = freeLabel.trim().includes(' ') ? line.replaceAll(freeLabel.trim(), 'FREE') : line;
  return joined
    .replace(/free space/gi, 'FREE')
    .replace(/([[(<]) /g, '$1')
    .trim()
    .split(/\s+/);
}

/** A cell without the straight or curly quotes round it. */
function withoutQuotes(cell: string): string {
  const straight = cleanText(cell);
  return unquote(straight) === straight ? cell : cell.slice(1, -1).trim();
}

/** `[ 5]`, `( 5)`, `< 5>` and `**5**` are highlights, unless they are a word of the format. */
function withoutHighlight(cell: string, format?: BingoFormat): string {
  const ends = cell.charAt(0) + cell.slice(-1);
  const isBracketed = ['[]', '()', '<>'].includes(ends);
  const bare = isBracketed ? cell.slice(1, -1).trim() : cell.replace(MARKDOWN_BOLD, '$1');
  return bare === cell || isEntry(cell, format) ? cell : bare;
}
