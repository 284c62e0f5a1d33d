import { cellOf, indexOfCell, type Cell, type Size } from '../../board/cells.js';
import { layoutOf, type Layout } from '../../board/layout.js';
import { EMPTY, FREE, type Marks } from '../../board/marks.js';
import { fail } from '../../errors.js';
import { checkKeys, isList, isRecord, throwInvalid } from '../../internal/checks.js';
import { deepFreeze, listOf } from '../../internal/lists.js';
import { bingo75, checkFormat, type BingoFormat } from './formats.js';
import { asTicketGrid, isNumberCell, readGrid, ticketRowFaults, type CardGrid } from './grid.js';
import { BLANK, TICKET_COLS, TICKET_ROWS } from './tickets.js';
import { ballOfWord } from './words.js';

/** What a cell of a card shows: a number, `'free'`, or `null` for a 90-ball blank. */
export type CardEntry = number | 'free' | null;

/** The options for reading someone else's card. */
export interface CardOptions {
  /** The format that the card must fit. Without one, any distinct whole numbers will do. */
  readonly format?: BingoFormat | undefined;
}

/** Everything about a card but its numbers. */
export interface CardKind extends Size {
  readonly heading: readonly string[];
  readonly format?: BingoFormat;
}

/** The core sees a card as a board with one player, who owns the numbers that have been called. */
export const PLAYER = 1;

const STANDARD_75_BALL = /* @__PURE__ */ bingo75();
const MAX_FAULTS_SHOWN = 3;
const DEFAULT_FREE_LABEL = 'FREE';

/** A card. It never changes: the marks on it belong to a game. */
export class BingoCard {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly cols: number;
  /** The letter above each column, or none. */
  readonly heading: readonly string[];
  /** Its format, if that is known. */
  readonly format: BingoFormat | undefined;
  /** In reading order: numbers, `FREE` and `BLANK`. @internal */
  readonly cells: readonly number[];

  /** @internal */
  constructor(kind: CardKind, cells: readonly number[]) {
    this.rows = kind.rows;
    this.cols = kind.cols;
    this.heading = kind.heading;
    this.format = kind.format;
    this.cells = cells;
  }

  /**
   * Makes a card from a grid. `'F'`, `'FREE'` and `'*'` mean free, and so does 0 if there is a
   * format. With no format, a card that fits standard 75-ball bingo is given that one, and a 3×9 grid
   * with 0 or `null` in its gaps is a 90-ball ticket.
   *
   * @example
   * BingoCard.from([[3, 11], [8, 'FREE']]);
   * @throws `invalid-board`, naming the cell; `too-large`
   */
  static from(grid: CardGrid, options: CardOptions = {}): BingoCard {
    const format = formatIn(options);
    if (format) return readCard(grid, format);
    const card = readCardOrTicket(grid);
    return asStandardCard(card.numbers) ?? card;
  }

  /** The grid, frozen. */
  get numbers(): readonly (readonly CardEntry[])[] {
    // The grid takes twice the memory of the card, so it is made only when first asked for. It is
    // then kept in a property of the same name, which hides this getter.
    const value = deepFreeze(this.toJSON());
    Reflect.defineProperty(this, 'numbers', { value });
    return value;
  }

  /** The cell that holds a number or a word, or `null`. Case counts only between words that differ in it. */
  find(number: number | string): Cell | null {
    const ball = typeof number === 'string' ? ballOfWord(number, this.format?.words ?? []) : number;
    if (ball === undefined) return null;
    const index = this.cells.indexOf(ball);
    return index !== -1 && isNumberCell(ball) ? cellOf(index, this.cols) : null;
  }

  /**
   * What is printed in a cell: its number or word, the text of a free space, or `''` for a blank.
   *
   * @throws `out-of-bounds`
   */
  label(cell: Cell): string {
    const value = this.cells[indexOfCell(this, cell, 'out-of-bounds')];
    if (value === FREE) return this.format?.freeLabel ?? DEFAULT_FREE_LABEL;
    if (value === BLANK) return '';
    // In word bingo, ball 1 stands for the first word.
    return this.format?.words?.[value - 1] ?? String(value);
  }

  /** The grid as new arrays, which `BingoCard.from` reads. */
  toJSON(): CardEntry[][] {
    const { rows, cols, cells } = this;
    return listOf(rows, (row) => listOf(cols, (col) => entryOf(cells[row * cols + col])));
  }
}

function entryOf(value: number): CardEntry {
  if (value === FREE) return 'free';
  if (value === BLANK) return null;
  return value;
}

export function formatIn(options: CardOptions): BingoFormat | undefined {
  const { format } = checkKeys(options, 'the options', ['format']);
  return format === undefined ? undefined : checkFormat(format);
}

/** Makes a card from a grid, or throws. `heading` is used only if there is no format. */
export function readCard(
  grid: unknown,
  format?: BingoFormat,
  heading: readonly string[] = [],
): BingoCard {
  const { rows, cols, cells, faults } = readGrid(grid, format);
  if (faults.length > 0) {
    const sentences = faults.slice(0, MAX_FAULTS_SHOWN);
    if (faults.length > MAX_FAULTS_SHOWN) {
      sentences.push(`There are ${faults.length} faults in all.`);
    }
    fail('invalid-board', sentences.join(' '));
  }
  const kind = { rows, cols, format, heading: format?.heading ?? Object.freeze([...heading]) };
  return new BingoCard(kind, cells);
}

/** Makes a card from a grid with no format. One that is meant as a 90-ball ticket must be one. */
export function readCardOrTicket(grid: unknown, heading?: readonly string[]): BingoCard {
  const ticket = asTicketGrid(grid);
  const card = readCard(ticket ?? grid, undefined, heading);
  const faults = ticket ? ticketRowFaults(card.cells) : [];
  if (faults.length > 0) {
    const advice = 'If this is not a 90-ball ticket, give the format, or write FREE in its gaps.';
    fail('invalid-board', `${faults.join(' ')} ${advice}`);
  }
  return card;
}

/** The grid as a card of standard 75-ball bingo, if it is one. */
export function asStandardCard(grid: CardGrid): BingoCard | undefined {
  // The format would read 0 as a free space. That suits the typed text '0', but not the number.
  if (grid.flat().includes(0)) return undefined;
  const { faults } = readGrid(grid, STANDARD_75_BALL);
  return faults.length === 0 ? readCard(grid, STANDARD_75_BALL) : undefined;
}

export function isCard(value: unknown): value is BingoCard {
  return isRecord(value) && isList(value.cells) && typeof value.find === 'function';
}

export function checkCard(value: unknown): BingoCard {
  if (isCard(value)) return value;
  throwInvalid('A card', 'made by dealCards, BingoCard.from or parseCard', value, 'invalid-board');
}

/** A card as a board before any call: numbers are `EMPTY`, and free spaces and blanks `FREE`. */
export function unplayedMarks({ cells }: BingoCard): Marks {
  const marks = new Int8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    marks[cell] = isNumberCell(cells[cell]) ? EMPTY : FREE;
  }
  return marks;
}

// What sets a 90-ball ticket apart in play. Its blanks are marked as free cells, so that a row is
// complete with five numbers, but they are not free spaces: see `blanks` in board/layout.ts.

/** A card with no format is a ticket if it looks like one: 3×9, with five numbers in each row. */
export function isTicket(card: BingoCard): boolean {
  if (card.format) return card.format.tickets === true;
  return (
    card.rows === TICKET_ROWS &&
    card.cols === TICKET_COLS &&
    ticketRowFaults(card.cells).length === 0
  );
}

/** The layout on which strategies find a card's patterns. */
export function layoutOfCard(card: BingoCard): Layout {
  const { rows, cols, free, blocked } = layoutOf(card, unplayedMarks(card));
  return { rows, cols, free, blocked, blanks: isTicket(card) ? free : undefined };
}

/** A quick test, which may miss a match. A format fixes its cards' free spaces, but not blanks. */
export function haveSameLayout(a: BingoCard, b: BingoCard): boolean {
  if (a.format !== b.format) return false;
  if (a.format && !a.format.tickets) return true;
  return a.cells.every((value, cell) => isNumberCell(value) === isNumberCell(b.cells[cell]));
}
