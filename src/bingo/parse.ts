import { cellOf, FREE } from '../board/cells.js';
import { throwInvalid } from '../internal/checks.js';
import { fail, describeValue } from '../errors.js';
import { checkLimit, MAX_CARD_CELLS, MAX_CARD_TEXT } from '../internal/limits.js';
import { range } from '../internal/lists.js';
import { cleanText, graphemesOf, unquote } from '../internal/text.js';
import { asStandard, formatIn, readCard, type BingoCard, type CardOptions } from './card.js';
import { bingo75, type BingoFormat } from './formats.js';
import { readEntry, validateCard } from './validate.js';

/** The cells of a line. A blank cell is `''`. */
type Row = string[];

/** A title, a heading and remarks may hold as many words again as the largest card has cells. */
const MAX_WORDS = 2 * MAX_CARD_CELLS;

/**
 * Reads a card as people type it: with spaces, commas, semicolons, tabs or bars between the cells,
 * with or without a title and the heading, and with `FREE`, `F` or `*` for a free space. 0 is free
 * too if there is a format, or if the card then fits standard 75-ball bingo. Brackets round a
 * number, such as `cardToText` prints, are ignored.
 *
 * @example
 * parseCard('1, 11, 21\n2, 12, 22\n3, 13, 23', { format: bingo30() });
 * @throws `invalid-board`, naming the cell; `too-large`
 */
export function parseCard(text: string, options: CardOptions = {}): BingoCard {
  if (typeof text !== 'string')
    throwInvalid('The text of a card', 'a string', text, 'invalid-board');
  checkLimit(text.length, MAX_CARD_TEXT, 'characters in a card');
  const format = formatIn(options);
  const lines = readLines(cleanText(text));
  checkLimit(
    lines.flat().filter(Boolean).length,
    MAX_WORDS,
    'cells and words in the text of a card',
  );

  const bare = lines.map((row) => row.map((cell) => withoutBrackets(cell, format)));
  const table = bare.filter((row) => row.some(Boolean));
  const [first, last] = findRows(table, format);
  if (first === -1) fail('invalid-board', `There is no row of a card in ${describeValue(text)}.`);
  const rows = withoutBareEdges(table.slice(first, last + 1), format);
  const heading = headingIn(table[first - 1] ?? [], rows[0].length, format);
  const mayBeStandard = !format && ['', 'BINGO'].includes(heading.join('').toUpperCase());
  const standard = mayBeStandard ? asStandard(rows) : undefined;
  if (standard) return standard;
  // A format says how many rows there are, so two cards cannot pass for one.
  if (!format) checkOneCard(bare.slice(bare.indexOf(table[first]), bare.indexOf(table[last]) + 1));
  const card = readCard(rows, format, heading);
  if (mayBeStandard && heading.length > 0) checkTypos(card);
  return card;
}

/** Under BINGO, one or two cells that 75-ball does not allow are slips. More mean other ranges. */
function checkTypos({ numbers, cells, cols }: BingoCard): void {
  const free = range(cells.length).filter((index) => cells[index] === FREE);
  if (numbers.length !== cols || free.length === cells.length) return;
  const faults = validateCard(numbers, bingo75({ free: free.map((index) => cellOf(index, cols)) }));
  if (faults.length === 1 || faults.length === 2) {
    fail('invalid-board', `${faults.join(' ')} If this is not 75-ball bingo, give the format.`);
  }
}

/** The cells of each line. A blank line has none, and rules are left out. */
function readLines(text: string): Row[] {
  const drawn = text.replace(/[│┃║]/g, '|').replace(/[\u2500-\u257f]/g, '=');
  const lines = drawn
    .split(drawn.trim().includes('\n') ? '\n' : '/')
    .filter((line) => /[^\s|,;:+=_"-]/.test(line) || !/[=_-]/.test(line));
  const separator = separatorOf(lines);
  return lines.map((line) =>
    (separator && line.includes(separator) ? splitAt(line, separator) : splitAtSpaces(line)).map(
      unquote,
    ),
  );
}

/** The separator that most lines have. Lines that lack it are cut at their spaces. */
function separatorOf(lines: readonly string[]): string | undefined {
  const unquoted = lines.map((line) => line.trim().replace(/"[^"]*"/g, '"'));
  const count = (separator: string): number =>
    unquoted.filter((line) => line.includes(separator)).length;
  const [commonest] = ['\t', '|', ';', ','].sort((a, b) => count(b) - count(a));
  return count(commonest) > 0 ? commonest : undefined;
}

/** Cuts a line at each separator that is not inside double quotes. */
function splitAt(line: string, separator: string): Row {
  const cells = [''];
  let isQuoted = false;
  for (const char of line) {
    if (char === '"') isQuoted = !isQuoted;
    if (char === separator && !isQuoted) cells.push('');
    else cells[cells.length - 1] += char;
  }
  // Inside quotes, a quote is written twice.
  return cells.map((cell) => cell.trim().replace(/(?<=.)""(?=.)/g, '"'));
}

function splitAtSpaces(line: string): Row {
  return line
    .replace(/free space/gi, 'FREE')
    .replace(/([[(<]) /g, '$1')
    .trim()
    .split(/\s+/);
}

const isEntry = (cell: string, format?: BingoFormat): boolean =>
  readEntry(cell, format) !== undefined;

/** `[ 5]`, `( 5)` and `< 5>` are highlights, unless the brackets belong to a word of the format. */
function withoutBrackets(cell: string, format?: BingoFormat): string {
  const isBracketed = ['[]', '()', '<>'].includes(cell.charAt(0) + cell.slice(-1));
  return isBracketed && !isEntry(cell, format) ? cell.slice(1, -1).trim() : cell;
}

/** The first and the last row of the card, among titles and remarks. */
function findRows(table: Row[], format?: BingoFormat): [number, number] {
  const filled = table.map((row) => row.filter(Boolean));
  const entriesIn = (row: Row): number => row.filter((cell) => isEntry(cell, format)).length;
  const isCardRow = filled.map((row) => 2 * entriesIn(row) > row.length);
  let first = isCardRow.indexOf(true);
  let last = isCardRow.lastIndexOf(true);
  if (first === -1) return [first, last];
  // A heading of digits looks like a row.
  if (last - first === format?.rows && spells(filled[first], format)) first++;
  if (last - first + 1 === format?.rows) return [first, last];

  // A row with typing errors must be refused, and not dropped as a title or a remark is.
  const width = filled[first].length;
  const isMistyped = (cell: string): boolean => /\d/.test(cell) && cell.length <= 3;
  const isSpoilt = (row: Row = []): boolean =>
    2 * row.filter(isMistyped).length > width ||
    (row.length === width && entriesIn(row) > 0 && !isHeading(row));
  while (isSpoilt(filled[first - 1])) first--;
  while (isSpoilt(filled[last + 1])) last++;
  return [first, last];
}

/** Blank lines may stand between all rows or between none. */
function checkOneCard(lines: Row[]): void {
  const isRow = lines.map((row) => row.some(Boolean));
  const blocks = isRow.filter((is, i) => is && !isRow[i - 1]).length;
  if (blocks > 1 && blocks < isRow.filter(Boolean).length) {
    fail(
      'invalid-board',
      'The text is ambiguous, as it seems to hold more than one card. Give one at a time, or give the format.',
    );
  }
}

/** Drops the blank columns that a frame or a trailing separator leaves. */
function withoutBareEdges(rows: Row[], format?: BingoFormat): Row[] {
  const endOf = (row: Row): number => row.findLastIndex(Boolean) + 1;
  const left = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const right = format ? left + format.cols : Math.max(...rows.map(endOf));
  return rows.map((row) => {
    const cells = row.slice(left, Math.max(right, endOf(row)));
    // Editors trim the tabs that stand for a ticket's last blanks.
    while (format?.tickets && cells.length < format.cols) cells.push('');
    return cells;
  });
}

/** The letters in the line above a card, or none if that line is a title. */
function headingIn(line: Row, cols: number, format?: BingoFormat): string[] {
  const words = line.filter(Boolean);
  if (words.length === 1) {
    const [word] = words;
    const letters =
      word.length <= MAX_WORDS && word === word.toUpperCase() ? graphemesOf(word) : [];
    return letters.length === cols && isHeading(letters) ? letters : [];
  }
  if (words.length === 0 || !isHeading(words)) return [];
  if (format?.heading.length && !spells(words, format))
    fail(
      'invalid-board',
      `The heading is ${describeValue(words.join(''))}, but should be ${describeValue(format.heading.join(''))}.`,
    );
  if (!format && words.length !== cols)
    fail(
      'invalid-board',
      `The heading ${describeValue(words.join(''))} has ${words.length} letters, but row 0 has ${cols} cells.`,
    );
  return words;
}

/** Whether each cell is one letter or emoji, which may take many code units. */
function isHeading(cells: Row): boolean {
  return cells.every(
    (cell) => cell.length < 30 && graphemesOf(cell).length === 1 && !/[\d\s]/.test(cell),
  );
}

function spells(letters: Row, { heading }: BingoFormat): boolean {
  const plain = (each: readonly string[]): string =>
    cleanText(each.join('')).normalize().toUpperCase();
  return plain(letters) === plain(heading);
}
