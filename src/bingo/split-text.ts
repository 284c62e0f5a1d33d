// The first step in reading a typed card: its text is split into lines, and the lines into cells.
import { unquote } from '../internal/text.js';

/** The cells of a line. A blank cell is `''`. */
export type Row = string[];

/** If two separators are equally common, the earlier one here is used. */
const SEPARATORS = ['\t', '|', ';', ','];
const BOX_VERTICALS = /[│┃║]/g;
const BOX_DRAWING = /[\u2500-\u257f]/g;

/** The cells of each line, without horizontal borders. In a text of one line, `/` ends a row. */
export function splitIntoRows(text: string): Row[] {
  const plain = text.replace(BOX_VERTICALS, '|').replace(BOX_DRAWING, '=');
  const lineBreak = plain.trim().includes('\n') ? '\n' : '/';
  const lines = plain.split(lineBreak).filter((line) => !isBorder(line));
  const separator = commonestSeparator(lines);
  return lines.map((line) => {
    const cells =
      separator && line.includes(separator) ? splitAt(line, separator) : splitAtSpaces(line);
    return cells.map(unquote);
  });
}

/** Whether a line is like `+----+----+`: only punctuation, with some horizontal stroke. */
function isBorder(line: string): boolean {
  return /^[\s|,;:+=_"-]*$/.test(line) && /[=_-]/.test(line);
}

/** The separator that the most lines have outside double quotes, if any line has one. */
function commonestSeparator(lines: readonly string[]): string | undefined {
  const outsideQuotes = lines.map((line) => line.trim().replace(/"[^"]*"/g, '"'));
  const counts = SEPARATORS.map(
    (separator) => outsideQuotes.filter((line) => line.includes(separator)).length,
  );
  const most = Math.max(...counts);
  return most > 0 ? SEPARATORS[counts.indexOf(most)] : undefined;
}

/** Splits a line at each separator that is not inside double quotes. */
function splitAt(line: string, separator: string): Row {
  const cells = [''];
  let isQuoted = false;
  for (const char of line) {
    if (char === '"') isQuoted = !isQuoted;
    if (char === separator && !isQuoted) cells.push('');
    else cells[cells.length - 1] += char;
  }
  // As in CSV, a quote inside a quoted cell is written twice.
  return cells.map((cell) => cell.trim().replace(/(?<=.)""(?=.)/g, '"'));
}

/** Splits a line at its spaces, except those in `FREE SPACE` and in a padded number like `[ 5]`. */
function splitAtSpaces(line: string): Row {
  return line
    .replace(/free space/gi, 'FREE')
    .replace(/([[(<]) /g, '$1')
    .trim()
    .split(/\s+/);
}
