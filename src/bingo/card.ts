import { cellOf, EMPTY, FREE, type Cell, type Marks, type Size } from '../board/cells.js';
import { checkKeys, isList, isRecord, throwInvalid } from '../internal/checks.js';
import { fail } from '../errors.js';
import { deepFreeze, listOf } from '../internal/lists.js';
import { bingo75, checkFormat, type BingoFormat } from './formats.js';
import { BLANK, readGrid, type CardGrid } from './validate.js';

/** What a cell of a card shows: a number, `'free'`, or `null` for a 90-ball blank. */
export type CardEntry = number | 'free' | null;

/** The options for reading someone else's card. */
export interface CardOptions {
  /** The format that the card must fit. Without one, any distinct whole numbers will do. */
  readonly format?: BingoFormat;
}

/** What cards of one deal share. */
export interface CardKind extends Size {
  readonly heading: readonly string[];
  readonly format?: BingoFormat;
}

const STANDARD = /* @__PURE__ */ bingo75();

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
   * format. With no format, a card that fits standard 75-ball bingo is given that one.
   *
   * @example
   * BingoCard.from([[3, 11], [8, 'FREE']]);
   * @throws `invalid-board`, naming the cell; `too-large`
   */
  static from(grid: CardGrid, options: CardOptions = {}): BingoCard {
    const format = formatIn(options);
    const card = readCard(grid, format);
    return format ? card : (asStandard(card.numbers) ?? card);
  }

  /** The grid, frozen. */
  get numbers(): readonly (readonly CardEntry[])[] {
    // It takes twice the memory of the card, so it is made when first asked for, and then kept.
    const value = deepFreeze(this.toJSON());
    Reflect.defineProperty(this, 'numbers', { value });
    return value;
  }

  /** The cell that holds a number, or `null`. */
  find(number: number): Cell | null {
    const index = this.cells.indexOf(number);
    return index < 0 || number < 0 ? null : cellOf(index, this.cols);
  }

  /** The grid as new arrays, which `BingoCard.from` reads. */
  toJSON(): CardEntry[][] {
    const { rows, cols, cells } = this;
    const entryOf = (cell: number): CardEntry =>
      cell === FREE ? 'free' : cell === BLANK ? null : cell;
    return listOf(rows, (row) => listOf(cols, (col) => entryOf(cells[row * cols + col])));
  }
}

export function formatIn(options: CardOptions): BingoFormat | undefined {
  const { format } = checkKeys(options, 'the options', ['format']);
  return format === undefined ? undefined : checkFormat(format);
}

export function readCard(
  grid: unknown,
  format?: BingoFormat,
  heading: readonly string[] = [],
): BingoCard {
  const { rows, cols, cells, faults } = readGrid(grid, format);
  if (faults.length > 0) {
    fail(
      'invalid-board',
      faults.slice(0, 3).join(' ') +
        (faults.length > 3 ? ` There are ${faults.length} faults in all.` : ''),
    );
  }
  return new BingoCard(
    { rows, cols, format, heading: format?.heading ?? Object.freeze([...heading]) },
    cells,
  );
}

/** The grid as a card of standard 75-ball bingo, if it is one. The number 0 is no free space, but the text '0' is. */
export function asStandard(grid: CardGrid): BingoCard | undefined {
  const fits = !grid.flat().includes(0) && readGrid(grid, STANDARD).faults.length === 0;
  return fits ? readCard(grid, STANDARD) : undefined;
}

export function isCard(value: unknown): value is BingoCard {
  return isRecord(value) && isList(value.cells) && typeof value.find === 'function';
}

export function checkCard(value: unknown): BingoCard {
  return isCard(value)
    ? value
    : throwInvalid(
        'A card',
        'made by dealCards, BingoCard.from or parseCard',
        value,
        'invalid-board',
      );
}

/** A card as a board. `markOf` gives the mark for each of its numbers. */
export function marksOn(card: BingoCard, markOf: (number: number) => number = () => EMPTY): Marks {
  const marks = new Int8Array(card.cells.length);
  card.cells.forEach((cell, index) => (marks[index] = cell < 0 ? FREE : markOf(cell)));
  return marks;
}
