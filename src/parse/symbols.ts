// What the symbols of a printed board mean.
import { describeValue } from '../errors.js';
import { MAX_PLAYERS } from '../internal/limits.js';
import { TERMINAL_CODE } from '../internal/text.js';
import { BLOCKED, EMPTY, FREE, type Marks } from '../board/cells.js';
import { refuseText, type Hints, type Table } from './table.js';

const EMPTY_SIGN = /^(?:[.\-_·•∙⋅–—~□▢☐◻⬜⬛]|none|null|nil|undefined|nan|empty|\.\.|--|__)$/iu;
const CROSS = /^[x×✕✖✗✘❌]$/iu;
const NOUGHT = /^[o◯⭕]$/iu;
/** A whole number, also as NumPy prints and saves it: `1.` and `1.000e+00`. */
const NUMBER = /^-?\d{1,15}(?:\.0*)?(?:e\+00)?$/i;

/** The form in which symbols are compared with the options: `X` as `x`, and `1.0` as `1`. */
export function spellingOf(symbol: string): string {
  return NUMBER.test(symbol) ? String(Number(symbol)) : symbol.toLowerCase();
}

export function isNamedMark(symbol: string, { marks }: Hints): boolean {
  return marks?.includes(spellingOf(symbol)) ?? false;
}

/** Whether a symbol is one that people print for an empty cell. A blank is not. */
export function showsEmpty(symbol: string, hints: Hints): boolean {
  if (symbol === '' || isNamedMark(symbol, hints)) return false;
  return spellingOf(symbol) === hints.empty || EMPTY_SIGN.test(symbol);
}

const isLetterMark = (symbol: string): boolean => CROSS.test(symbol) || NOUGHT.test(symbol);

export function isKnown(symbol: string, hints: Hints): boolean {
  return (
    isNamedMark(symbol, hints) ||
    showsEmpty(symbol, hints) ||
    isLetterMark(symbol) ||
    /^[\d*#]$/.test(symbol)
  );
}

/** Colour codes are dropped, which would merge two players whose discs differ only in colour. */
export function checkColours(text: string, marks: Marks): void {
  const colours = new Set<string>();
  for (const [, code] of text.matchAll(new RegExp(`(${TERMINAL_CODE.source}) ?O`, 'gi')))
    if (/[349]\d/.test(code)) colours.add(code);
  if (colours.size > 1 && new Set(marks.filter((mark) => mark > EMPTY)).size === 1)
    refuseText('the marks are ambiguous, as only their colours tell the players apart');
}

/** What the meaning of a symbol depends on. */
interface Context extends Hints {
  readonly table: Table;
  /** The text has the very form that `toString` writes. */
  readonly isPlain: boolean;
  /** The symbols in the table that no option names. */
  readonly unnamed: readonly string[];
  /** The table holds X or O. */
  readonly hasLetters: boolean;
  /** A sign in the table, or the option, says how an empty cell looks. */
  readonly hasEmpty: boolean;
  /** The numbers in the table are those of the cells that they stand in. */
  readonly isNumbered: boolean;
}

export function toMarks(table: Table, hints: Hints, isPlain: boolean): number[][] {
  const distinct = new Set<string>();
  for (const row of table) for (const symbol of row) distinct.add(symbol);
  const symbols = [...distinct];
  const hasLetters = symbols.some(isLetterMark);
  const hasEmpty = (emptySignOf(symbols, hints) ?? hints.empty) !== undefined;
  // [[1, 2]] is two marks, though it also counts its cells.
  const isTiny = !hasLetters && table.length * table[0].length < 4;
  const context = {
    ...hints,
    table,
    isPlain,
    unnamed: symbols.filter((symbol) => !isNamedMark(symbol, hints)),
    hasLetters,
    hasEmpty,
    isNumbered: !hasEmpty && !isTiny && numbersItsCells(table),
  };
  const meanings = new Map(symbols.map((symbol) => [symbol, meaningOf(symbol, context)]));
  return table.map((row) => row.map((symbol) => meanings.get(symbol) ?? EMPTY));
}

const meansEmpty = (symbol: string, hints: Hints): boolean =>
  !isNamedMark(symbol, hints) && (symbol === '' || showsEmpty(symbol, hints));

/** The one symbol that stands for an empty cell, if there is one. */
function emptySignOf(symbols: readonly string[], hints: Hints): string | undefined {
  const signs = [...new Set(symbols.filter((symbol) => meansEmpty(symbol, hints)).map(spellingOf))];
  if (signs.length > 1) {
    refuseText(
      `${describeValue(signs[0])} and ${describeValue(signs[1])} are ambiguous: only one can mean empty. Name it with the empty option, and the players with marks`,
    );
  }
  return signs.at(0);
}

/** Whether every number is its own cell's: from 1, from 0, or upwards as on a keypad. */
function numbersItsCells(table: Table): boolean {
  const cols = table[0].length;
  const schemes = [
    (row: number) => row * cols + 1,
    (row: number) => row * cols,
    (row: number) => (table.length - 1 - row) * cols + 1,
  ];
  return schemes.some((first) =>
    table.every((line, row) =>
      line.every((symbol, col) => !NUMBER.test(symbol) || Number(symbol) === first(row) + col),
    ),
  );
}

function meaningOf(symbol: string, context: Context): number {
  const { marks = ['x', 'o'] } = context;
  if (isNamedMark(symbol, context)) return marks.indexOf(spellingOf(symbol)) + 1;
  if (meansEmpty(symbol, context)) return EMPTY;
  if (NUMBER.test(symbol)) return meaningOfNumber(symbol, context);
  if (symbol === '*' || symbol === '#') return meaningOfSpecial(symbol, context);
  const player = isLetterMark(symbol) ? marks.indexOf(CROSS.test(symbol) ? 'x' : 'o') + 1 : 0;
  return player || refuseUnknown(symbol, context.table);
}

function meaningOfNumber(symbol: string, context: Context): number {
  const { marks, isPlain, hasLetters, hasEmpty } = context;
  if (context.isNumbered) {
    if (isPlain && !marks)
      refuseTwoWays(symbol, "the cell's number or a player", "marks: ['X', 'O'] or empty: '.'");
    return EMPTY;
  }
  const number = Number(symbol);
  if (number === 0) {
    const mayBeNought =
      !marks && hasLetters && !context.unnamed.some((other) => NOUGHT.test(other));
    if (mayBeNought || hasEmpty)
      refuseTwoWays(symbol, 'empty or a player', "empty: '0' or the marks option");
    return EMPTY;
  }
  if (number === FREE || number === BLOCKED) return number;
  if (number === -1) refuseTwoWays(symbol, 'empty or either player', 'the empty and marks options');
  // Beside X and O, the players that digits stand for start at 3.
  if (marks || number < (hasLetters ? 3 : 1) || number > MAX_PLAYERS)
    refuseUnknown(symbol, context.table);
  if (hasLetters && !hasEmpty && !isPlain)
    refuseTwoWays(symbol, 'a label or a player', 'the empty or marks option');
  return number;
}

/** `*` is free and `#` is blocked, unless nothing else in the table could mean empty. */
function meaningOfSpecial(symbol: '*' | '#', { isPlain, hasEmpty, unnamed }: Context): number {
  const [word, mark] = symbol === '*' ? (['free', FREE] as const) : (['blocked', BLOCKED] as const);
  if (!isPlain && !hasEmpty && !unnamed.some((other) => NUMBER.test(other)))
    refuseTwoWays(symbol, `empty or ${word}`, `empty: '${symbol}' or empty: '.'`);
  return mark;
}

function refuseTwoWays(symbol: string, readings: string, remedy: string): never {
  refuseText(
    `${describeValue(symbol)} is ambiguous: it could be ${readings}. Say which with ${remedy}`,
  );
}

function refuseUnknown(symbol: string, table: Table): never {
  const row = table.findIndex((line) => line.includes(symbol));
  refuseText(
    `${describeValue(symbol)} at row ${row}, column ${table[row].indexOf(symbol)} is not a known mark. ` +
      "List the players' symbols in the marks option, or name the empty one with empty",
  );
}
