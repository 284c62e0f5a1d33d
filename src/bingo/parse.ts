import { refuse } from '../checks.js';
import { fail, show } from '../errors.js';
import { checkLimit, MAX_CARD_CELLS, MAX_CARD_TEXT } from '../limits.js';
import { cleanText, lettersOf, unquote } from '../text.js';
import { asStandard, formatIn, readCard, type BingoCard, type CardOptions } from './card.js';
import type { BingoFormat } from './formats.js';
import { readEntry } from './validate.js';

/**
 * Reads a card as people type it: with spaces, commas, semicolons, tabs or bars between the cells,
 * with or without a title and the heading, and with `FREE`, `F` or `*` for a free space. 0 is free
 * too if there is a format, or if the card then fits standard 75-ball bingo.
 *
 * @example
 * parseCard('1, 11, 21\n2, 12, 22\n3, 13, 23', { format: bingo30() });
 * @throws `invalid-board`, naming the cell; `too-large`
 */
export function parseCard(text: string, options: CardOptions = {}): BingoCard {
  if (typeof text !== 'string') refuse('The text of a card', 'a string', text, 'invalid-board');
  checkLimit(text.length, MAX_CARD_TEXT, 'characters in a card');
  const format = formatIn(options);
  const table = readTable(cleanText(text));
  checkLimit(
    table.flat().filter(Boolean).length,
    2 * MAX_CARD_CELLS,
    'cells and words in the text of a card',
  );

  const isEntry = (cell: string): boolean => readEntry(cell, format) !== undefined;
  const isCardRow = (row: string[]): boolean => {
    const filled = row.filter(Boolean);
    return 2 * filled.filter(isEntry).length > filled.length;
  };
  let first = table.findIndex(isCardRow);
  let last = table.findLastIndex(isCardRow);
  if (first < 0) fail('invalid-board', `There is no row of a card in ${show(text)}.`);
  // A full row with some entries is a row with typing errors, not a title or a remark.
  const isSpoilt = (row: string[] = []): boolean =>
    row.length === table[first].length &&
    row.every(Boolean) &&
    row.some(isEntry) &&
    !isHeading(row);
  while (isSpoilt(table[first - 1])) first--;
  while (isSpoilt(table[last + 1])) last++;
  if (format && last - first === format.rows && spells(table[first], format)) first++;

  const rows = withoutBareEdges(table.slice(first, last + 1), format);
  const above = (table[first - 1] ?? []).filter(Boolean);
  const letters =
    above.length === 1 && above[0] === above[0].toUpperCase() ? lettersOf(above[0]) : above;
  const heading = letters.length === rows[0].length && isHeading(letters) ? letters : [];
  if (
    format?.heading.length &&
    above.length > 1 &&
    heading.length > 0 &&
    !spells(heading, format)
  ) {
    fail(
      'invalid-board',
      `The heading is ${show(heading.join(''))}, but should be ${show(format.heading.join(''))}.`,
    );
  }
  const mayBeStandard = !format && /^(?:bingo)?$/i.test(heading.join(''));
  return (mayBeStandard ? asStandard(rows, true) : undefined) ?? readCard(rows, format, heading);
}

function isHeading(cells: string[]): boolean {
  return cells.every(
    (cell) => cell.length < 30 && lettersOf(cell).length === 1 && !/[\d\s]/.test(cell),
  );
}

function spells(row: string[], { heading }: BingoFormat): boolean {
  const plain = (letters: readonly string[]): string =>
    cleanText(letters.join('')).normalize().toUpperCase();
  return heading.length > 0 && plain(row) === plain(heading);
}

/** The cells of each line that holds any, cut at the separator that most lines have. */
function readTable(text: string): string[][] {
  const drawn = text.replace(/[│┃║]/g, '|').replace(/[\u2500-\u257f]/g, '=');
  const lines = drawn
    .split(drawn.trim().includes('\n') ? '\n' : '/')
    .filter((line) => /[^\s|,;:+=_"-]/.test(line));
  const shares = ['\t', '|', ';', ','].map((separator) => ({
    separator,
    count: lines.filter((line) =>
      (separator === '\t' ? line.trim() : line).replace(/"[^"]*"/g, '').includes(separator),
    ).length,
  }));
  const [{ separator, count }] = shares.sort((a, b) => b.count - a.count);
  const numbered = lines.filter((line) => /\d\D+\d/.test(line.slice(0, 200))).length;
  const isSeparated = count > 0 && 2 * count >= numbered;
  return lines.map((line) => {
    const cells =
      isSeparated && line.includes(separator)
        ? splitAt(line, separator)
        : line
            .trim()
            .replace(/free space/gi, 'FREE')
            .split(/\s+/);
    return cells.map(unquote);
  });
}

/** Cuts a line at each separator that is not inside double quotes. */
function splitAt(line: string, separator: string): string[] {
  const cells = [''];
  let isQuoted = false;
  for (const char of line) {
    if (char === '"') isQuoted = !isQuoted;
    if (char === separator && !isQuoted) cells.push('');
    else cells[cells.length - 1] += char;
  }
  return cells.map((cell) => (cell.trim() === '""' ? '' : cell.replace(/(?<=.)""(?=.)/g, '"')));
}

/** Drops the blank columns that a frame or a trailing separator leaves. */
function withoutBareEdges(rows: string[][], format?: BingoFormat): string[][] {
  const left = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const right = format
    ? left + format.cols
    : Math.max(...rows.map((row) => row.findLastIndex(Boolean) + 1));
  return rows.map((row) => {
    const cells = row.slice(left, Math.max(right, row.findLastIndex(Boolean) + 1));
    // Editors trim the tabs that stand for a ticket's last blanks.
    return format?.tickets
      ? [...cells, ...Array<string>(Math.max(0, format.cols - cells.length)).fill('')]
      : cells;
  });
}
