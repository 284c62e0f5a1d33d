import { cellOf, pairOf, type Cell, type Size } from '../../board/cells.js';
import { checkLayout } from '../../board/layout.js';
import { describeValue, fail } from '../../errors.js';
import {
  checkChoice,
  checkInteger,
  checkKeys,
  checkLimit,
  checkList,
  checkText,
  isRecord,
  throwInvalid,
} from '../../internal/checks.js';
import { deepFreeze, listOf, range } from '../../internal/lists.js';
import { graphemesOf } from '../../internal/text.js';
import {
  BRITISH_RANGES,
  checkTicketRanges,
  TICKET_BALLS,
  TICKET_COLS,
  TICKET_ROWS,
} from './tickets.js';
import { checkWord, checkWords, NEW_WORDS, STORED_WORDS, type WordPolicy } from './words.js';

/** Limit: balls, or words, in a bingo game. */
export const MAX_BALLS = 1_000_000;
/** Limit: cells on one bingo card. */
export const MAX_CARD_CELLS = 1_024;

/** Limit: characters in a heading. One letter, such as an emoji, can take ten UTF-16 code units. */
const MAX_HEADING_LENGTH = 10_240;
const SPACE_OR_CONTROL = /[\s\p{Cc}]/u;

interface Grid extends Size {
  readonly free: Cell[];
}

/** A format as plain data. Its options keep their names. */
export interface StoredFormat {
  /** The name of the function that makes the format. */
  type: string;
  [option: string]: unknown;
}

/** A kind of bingo: the shape of its cards, and the balls that go with them. */
export interface BingoFormat extends Size {
  /** The letter above each column, or none. */
  readonly heading: readonly string[];
  /** The balls are numbered from 1 to this. */
  readonly balls: number;
  /** The lowest and highest number that each column may hold. */
  readonly ranges: readonly (readonly [number, number])[];
  /** The free spaces of every card. */
  readonly free: readonly Cell[];
  /** In word bingo, the words: ball n stands for `words[n - 1]`. */
  readonly words?: readonly string[];
  /** In word bingo, the text of the free spaces, if one was given. */
  readonly freeLabel?: string;
  /** The stored form, as a saved bingo game holds it. */
  toJSON(): StoredFormat;
  /** Cards are 90-ball tickets. @internal */
  readonly tickets?: boolean;
}

/** The options of {@link bingo75}. */
export interface Bingo75Options {
  /** One letter for each column. An accented letter or an emoji is one. `'BINGO'` by default. */
  readonly heading?: string | undefined;
  /** As many as the columns by default. */
  readonly rows?: number | undefined;
  /** The size of each column's range. 15 by default: 1–15, 16–30 and so on. */
  readonly ballsPerColumn?: number | undefined;
  /** The free spaces. By default the centre, where there is one. */
  readonly free?: readonly Cell[] | undefined;
}

/** The options of {@link bingo90}. */
export interface Bingo90Options {
  /**
   * The lowest and highest number of each of the nine columns. By default 1–9, 10–19 and so on, then
   * 80–90. Between them they must hold each number from 1 to 90 once. Each must hold 6 to 18 numbers,
   * because every ticket of a strip takes one to three from every column. Very uneven ranges are slower
   * to deal.
   */
  readonly ranges?: readonly (readonly number[])[] | undefined;
}

/** The options of {@link wordBingo}. */
export interface WordBingoOptions {
  /** By default as many as the columns, or 5. */
  readonly rows?: number | undefined;
  /** By default one for each letter of the heading, or as many as the rows. */
  readonly cols?: number | undefined;
  /** The free spaces. By default the centre, where there is one. */
  readonly free?: readonly Cell[] | undefined;
  /** The text of the free spaces. `'FREE'` by default. */
  readonly freeLabel?: string | undefined;
  /** One letter above each column. By default there is no heading. */
  readonly heading?: string | undefined;
}

const DEFAULT_BALLS_PER_COLUMN = 15;
const DEFAULT_WORD_CARD_SIDE = 5;
const FORMAT_TYPES = ['bingo75', 'bingo80', 'bingo30', 'bingo90', 'wordBingo'] as const;

function createFormat(format: Omit<BingoFormat, 'toJSON'>, stored: StoredFormat): BingoFormat {
  return deepFreeze({
    ...format,
    // Each caller gets a deep copy, which it is free to change.
    toJSON: () => JSON.parse(JSON.stringify(stored)) as StoredFormat,
  });
}

export function checkFormat(format: unknown): BingoFormat {
  const isFormat =
    isRecord(format) && Object.isFrozen(format) && 'ranges' in format && 'toJSON' in format;
  if (!isFormat) throwInvalid('format', 'a format such as bingo75()', format);
  return format as unknown as BingoFormat;
}

/** The numbers in one of a format's ranges. */
export function ballsIn([low, high]: readonly [number, number]): number[] {
  return range(high - low + 1, low);
}

/** The indexes of a format's free spaces, in reading order. */
export function freeIndexesOf({ free, cols }: BingoFormat): Set<number> {
  return new Set(free.map(({ row, col }) => row * cols + col));
}

/** The indexes of the other cells. */
export function numberCellsOf(format: BingoFormat): number[] {
  const free = freeIndexesOf(format);
  return range(format.rows * format.cols).filter((cell) => !free.has(cell));
}

/** How many numbers a column of a card holds. */
export function numbersInColumn(
  { rows, free }: Pick<BingoFormat, 'rows' | 'free'>,
  col: number,
): number {
  return rows - free.filter((cell) => cell.col === col).length;
}

/** Gives each column the next `perColumn` numbers, starting from 1. */
function equalRanges(cols: number, perColumn: number): Pick<BingoFormat, 'balls' | 'ranges'> {
  const balls = cols * perColumn;
  checkLimit(balls, MAX_BALLS, 'balls');
  return { balls, ranges: listOf(cols, (col) => [col * perColumn + 1, (col + 1) * perColumn]) };
}

/**
 * American bingo, and any variation of it: one column for each letter, each with a range of its own.
 *
 * @example
 * bingo75({ heading: 'BINGOLO', ballsPerColumn: 10, free: [] });
 * @throws `invalid-rules`, `too-large`
 */
export function bingo75(options: Bingo75Options = {}): BingoFormat {
  const given = checkKeys(options, 'the options', ['heading', 'rows', 'ballsPerColumn', 'free']);
  const heading = checkHeading(given.heading ?? 'BINGO');
  const grid = checkGrid(given.rows ?? heading.length, heading.length, given.free);
  const ballsPerColumn = checkInteger(
    given.ballsPerColumn ?? DEFAULT_BALLS_PER_COLUMN,
    'ballsPerColumn',
  );
  const needed = Math.max(...listOf(grid.cols, (col) => numbersInColumn(grid, col)));
  if (ballsPerColumn < needed) {
    throwInvalid('ballsPerColumn', `at least ${needed}, to fill a column`, ballsPerColumn);
  }
  return createFormat(
    { ...grid, heading, ...equalRanges(grid.cols, ballsPerColumn) },
    {
      type: 'bingo75',
      heading: heading.join(''),
      rows: grid.rows,
      ballsPerColumn,
      free: grid.free.map(pairOf),
    },
  );
}

/** 80-ball bingo: 4×4 cards with columns of 20, and no free space. */
export function bingo80(): BingoFormat {
  return createFormat(
    { rows: 4, cols: 4, heading: [], free: [], ...equalRanges(4, 20) },
    { type: 'bingo80' },
  );
}

/** 30-ball bingo: 3×3 cards with columns of 10, and no free space. */
export function bingo30(): BingoFormat {
  return createFormat(
    { rows: 3, cols: 3, heading: [], free: [], ...equalRanges(3, 10) },
    { type: 'bingo30' },
  );
}

/**
 * British 90-ball bingo: 3×9 tickets with five numbers a row, dealt in strips of six.
 *
 * @example
 * bingo90({ ranges: Array.from({ length: 9 }, (_, col) => [10 * col + 1, 10 * col + 10]) });
 * @throws `invalid-rules`
 */
export function bingo90(options: Bingo90Options = {}): BingoFormat {
  const given = checkKeys(options, 'the options', ['ranges']);
  const ranges = given.ranges === undefined ? BRITISH_RANGES : checkTicketRanges(given.ranges);
  const isBritish = ranges.join() === BRITISH_RANGES.join();
  const size = { rows: TICKET_ROWS, cols: TICKET_COLS };
  return createFormat(
    { ...size, heading: [], free: [], balls: TICKET_BALLS, ranges, tickets: true },
    isBritish ? { type: 'bingo90' } : { type: 'bingo90', ranges },
  );
}

/**
 * Bingo with words in place of numbers. Any word may go in any cell, and a call's label is the word
 * alone.
 *
 * Words may be pasted from a document: spaces, line ends and invisible characters round them are
 * trimmed. A word that would leave its square empty is refused, and so is a word that is listed twice.
 * Two words are the same if they differ only in the style of their apostrophes, quotes, dashes or
 * spaces.
 *
 * @example
 * wordBingo(['ant', 'bee', 'cat', 'dog', 'eel'], { rows: 2, cols: 2 });
 * @throws `invalid-rules`, `too-large`
 */
export function wordBingo(words: readonly string[], options: WordBingoOptions = {}): BingoFormat {
  return wordFormat(words, options, NEW_WORDS);
}

function wordFormat(words: unknown, options: unknown, policy: WordPolicy): BingoFormat {
  const givenWords = checkList(words, 'words');
  checkLimit(givenWords.length, MAX_BALLS, 'words');
  const given = checkKeys(options, 'the options', ['rows', 'cols', 'free', 'freeLabel', 'heading']);
  const heading = given.heading === undefined ? [] : checkHeading(given.heading);
  const grid = checkWordGrid(given, heading);
  const label =
    given.freeLabel === undefined
      ? {}
      : { freeLabel: checkWord(given.freeLabel, 'freeLabel', policy) };
  const list = checkWords(givenWords, policy);
  const needed = grid.rows * grid.cols - grid.free.length;
  if (list.length < needed) {
    fail(
      'invalid-rules',
      `A ${grid.rows}×${grid.cols} card needs ${needed} words, but there are ${list.length}.`,
    );
  }
  return createFormat(
    {
      ...grid,
      ...label,
      heading,
      words: list,
      balls: list.length,
      ranges: listOf(grid.cols, () => [1, list.length]),
    },
    {
      type: 'wordBingo',
      words: list,
      ...grid,
      free: grid.free.map(pairOf),
      ...label,
      ...(heading.length > 0 && { heading: heading.join('') }),
    },
  );
}

/** A word card is square unless both its sides are given. A heading gives the number of columns. */
function checkWordGrid(given: Record<string, unknown>, heading: readonly string[]): Grid {
  const hasHeading = heading.length > 0;
  const cols = given.cols ?? (hasHeading ? heading.length : undefined);
  const rows = given.rows ?? cols ?? DEFAULT_WORD_CARD_SIDE;
  const grid = checkGrid(rows, cols ?? rows, given.free);
  if (hasHeading && heading.length !== grid.cols) {
    const text = describeValue(given.heading);
    fail(
      'invalid-rules',
      `The heading ${text} needs one letter for each column, but cols is ${grid.cols}.`,
    );
  }
  return grid;
}

/** Makes a format from its stored form. */
export function readFormat(stored: unknown): BingoFormat {
  if (!isRecord(stored)) throwInvalid('A format', 'an object with a type', stored);
  const { type, ...options } = stored;
  const name = checkChoice(type, 'The type of a format', FORMAT_TYPES);
  if (name === 'bingo75') return bingo75(options);
  if (name === 'bingo90') return bingo90(options);
  if (name === 'wordBingo') {
    const { words, ...rest } = options;
    return wordFormat(words, rest, STORED_WORDS);
  }
  checkKeys(stored, name, ['type']);
  const formatsWithoutOptions = { bingo80, bingo30 };
  return formatsWithoutOptions[name]();
}

/** What a caller says for a ball: `B-7`, a word, or just the number. */
export function labelOf(ball: number, format: BingoFormat | undefined): string {
  if (!format) return String(ball);
  const col = format.ranges.findIndex((ends) => ball >= ends[0] && ball <= ends[1]);
  if (col === -1) return String(ball);
  if (format.words) return format.words[ball - 1];
  return format.heading.length > 0 ? `${format.heading[col]}-${ball}` : String(ball);
}

// Checks on the options that formats are made from.

/** Checks the size and the free spaces of a card. By default its centre is free, if it has one. */
function checkGrid(rows: unknown, cols: unknown, givenFree: unknown): Grid {
  const size = { rows: checkInteger(rows, 'rows'), cols: checkInteger(cols, 'cols') };
  const cells = size.rows * size.cols;
  checkLimit(cells, MAX_CARD_CELLS, 'cells on a card');
  const hasCentre = cells % 2 === 1 && cells > 1;
  const defaultFree = hasCentre ? [cellOf((cells - 1) / 2, size.cols)] : [];
  const { free } = checkLayout({ ...size, free: givenFree ?? defaultFree }, 'invalid-rules');
  if (free.length === cells) {
    fail('invalid-rules', `All ${cells} cells are free, which leaves no number.`);
  }
  return { ...size, free: free.map((index) => cellOf(index, size.cols)) };
}

/** Returns the letters of a heading, one for each column. */
function checkHeading(heading: unknown): string[] {
  const text = checkText(heading, 'heading');
  checkLimit(text.length, MAX_HEADING_LENGTH, 'characters in a heading');
  if (SPACE_OR_CONTROL.test(text)) throwInvalid('heading', 'letters with no spaces', text);
  return graphemesOf(text);
}
