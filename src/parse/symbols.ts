// Decides which mark each symbol of a printed board stands for.
import { BLOCKED, EMPTY, FREE, MAX_PLAYERS, type Marks } from '../board/marks.js';
import { describeValue } from '../errors.js';
import { TERMINAL_CODE, unquote } from '../internal/text.js';
import { throwUnreadable, type Hints, type SymbolGrid } from './grid.js';

/** What people print for an empty cell: a dot, a dash, a box, or a language's word for nothing. */
const USUAL_EMPTY_SYMBOL =
  /^(?:[.\-_·•∙⋅–—~□▢☐◻⬜⬛␀]|none|null|nil|undefined|nan|empty|\.\.|--|__)$/iu;
const X_SYMBOL = /^[x×✕✖✗✘❌]$/iu;
const O_SYMBOL = /^[o◯⭕]$/iu;
/** The other symbols that `toString` writes: a digit, `*` (free) or `#` (blocked). */
const OTHER_STANDARD_SYMBOL = /^[\d*#]$/;
/** A whole number, also as NumPy prints and saves it: `1.` and `1.000e+00`. */
const WHOLE_NUMBER = /^-?\d{1,15}(?:\.0*)?(?:e\+00)?$/i;
/** The number in a terminal code that sets a colour: 30 to 49, or 90 to 99. */
const COLOUR_NUMBER = /[349]\d/;

const DEFAULT_MARKS = ['x', 'o'];
/** X and O are players 1 and 2, so beside them the players that digits stand for start at 3. */
const FIRST_DIGIT_PLAYER = 3;
/** On a smaller board, such as [[1, 2]], numbers are marks even if they also count the cells. */
const MIN_NUMBERED_CELLS = 4;

/** The form in which symbols are compared with the options: `X` as `x`, and `1.0` as `1`. */
export function normalizeSymbol(symbol: string): string {
  return WHOLE_NUMBER.test(symbol) ? String(Number(symbol)) : symbol.toLowerCase();
}

export function isInMarksOption(symbol: string, { marks }: Hints): boolean {
  return marks?.includes(normalizeSymbol(symbol)) ?? false;
}

/** Whether a symbol is a visible sign of an empty cell. A blank is not one. */
export function isEmptySymbol(symbol: string, hints: Hints): boolean {
  if (symbol === '' || isInMarksOption(symbol, hints)) return false;
  return normalizeSymbol(symbol) === hints.empty || USUAL_EMPTY_SYMBOL.test(symbol);
}

/** Whether some cell has a visible sign of being empty, so that a blank is not one. */
export function showsEmptyCells(grid: SymbolGrid, hints: Hints): boolean {
  const isSign = (symbol: string): boolean =>
    isEmptySymbol(symbol, hints) || (symbol === '0' && !isInMarksOption(symbol, hints));
  return distinctSymbols(grid).map(unquote).some(isSign);
}

/** The player, counted from 1, whose symbol this is or looks like. It is 0 for any other symbol. */
export function playerOf(symbol: string, marks: readonly string[]): number {
  const player = marks.indexOf(normalizeSymbol(symbol)) + 1;
  if (player > 0 || !isXOrO(symbol)) return player;
  return marks.indexOf(X_SYMBOL.test(symbol) ? 'x' : 'o') + 1;
}

const isXOrO = (symbol: string): boolean => X_SYMBOL.test(symbol) || O_SYMBOL.test(symbol);

export function isKnownSymbol(symbol: string, hints: Hints): boolean {
  return (
    isInMarksOption(symbol, hints) ||
    isEmptySymbol(symbol, hints) ||
    isXOrO(symbol) ||
    OTHER_STANDARD_SYMBOL.test(symbol)
  );
}

/** Colour codes are dropped, which would merge two players whose discs differ only in colour. */
export function checkColours(text: string, marks: Marks): void {
  const codeBeforeDisc = new RegExp(`(${TERMINAL_CODE.source}) ?O`, 'gi');
  const colours = new Set<string>();
  for (const [, code] of text.matchAll(codeBeforeDisc)) {
    if (COLOUR_NUMBER.test(code)) colours.add(code);
  }
  if (colours.size <= 1) return;
  const players = new Set(marks.filter((mark) => mark > EMPTY));
  if (players.size === 1) {
    throwUnreadable('the marks are ambiguous, as only their colours tell the players apart');
  }
}

/** The options, and the facts about the whole grid, that the meaning of one symbol depends on. */
interface SymbolClues extends Hints {
  readonly grid: SymbolGrid;
  /** The text is in the compact form that `toString` writes. */
  readonly isCompact: boolean;
  /** The symbols in the grid that the `marks` option does not list. */
  readonly unlistedSymbols: readonly string[];
  readonly hasXOrO: boolean;
  /** The grid or the `empty` option shows how an empty cell looks. */
  readonly isEmptyKnown: boolean;
  /** Each number in the grid is the number of the cell that it stands in. */
  readonly hasCellNumbers: boolean;
}

export function toMarks(grid: SymbolGrid, hints: Hints, isCompact: boolean): number[][] {
  const symbols = distinctSymbols(grid);
  const hasXOrO = symbols.some(isXOrO);
  const empties = symbols.filter((symbol) => symbol === '' || isEmptySymbol(symbol, hints));
  checkOneEmptySymbol(empties);
  const isEmptyKnown = empties.length > 0 || hints.empty !== undefined;
  const mayBeNumbered = hasXOrO || grid.length * grid[0].length >= MIN_NUMBERED_CELLS;
  const clues: SymbolClues = {
    ...hints,
    grid,
    isCompact,
    unlistedSymbols: symbols.filter((symbol) => !isInMarksOption(symbol, hints)),
    hasXOrO,
    isEmptyKnown,
    hasCellNumbers: !isEmptyKnown && mayBeNumbered && numbersMatchCells(grid),
  };
  const markBySymbol = new Map(symbols.map((symbol) => [symbol, markOfSymbol(symbol, clues)]));
  return grid.map((row) => row.map((symbol) => markBySymbol.get(symbol) ?? EMPTY));
}

function distinctSymbols(grid: SymbolGrid): string[] {
  const symbols = new Set<string>();
  for (const row of grid) {
    for (const symbol of row) symbols.add(symbol);
  }
  return [...symbols];
}

function checkOneEmptySymbol(empties: readonly string[]): void {
  const distinct = [...new Set(empties.map(normalizeSymbol))];
  if (distinct.length <= 1) return;
  throwUnreadable(
    `${describeValue(distinct[0])} and ${describeValue(distinct[1])} are ambiguous: only one can mean empty. Name it with the empty option, and the players with marks`,
  );
}

/** Whether every number is its own cell's: counted from 1, from 0, or upwards as on a keypad. */
function numbersMatchCells(grid: SymbolGrid): boolean {
  const cols = grid[0].length;
  const fromZero = (row: number, col: number): number => row * cols + col;
  const fromOne = (row: number, col: number): number => fromZero(row, col) + 1;
  const keypad = (row: number, col: number): number => fromOne(grid.length - 1 - row, col);
  return [fromOne, fromZero, keypad].some((numberAt) =>
    grid.every((cells, row) =>
      cells.every((cell, col) => !WHOLE_NUMBER.test(cell) || Number(cell) === numberAt(row, col)),
    ),
  );
}

function markOfSymbol(symbol: string, clues: SymbolClues): number {
  if (symbol === '' || isEmptySymbol(symbol, clues)) return EMPTY;
  const player = playerOf(symbol, clues.marks ?? DEFAULT_MARKS);
  if (player > 0) return player;
  if (WHOLE_NUMBER.test(symbol)) return markOfNumber(symbol, clues);
  if (symbol === '*' || symbol === '#') return markOfFreeOrBlocked(symbol, clues);
  throwUnknownSymbol(symbol, clues.grid);
}

function markOfNumber(symbol: string, clues: SymbolClues): number {
  const { marks, isCompact, hasXOrO, isEmptyKnown } = clues;
  if (clues.hasCellNumbers) {
    if (isCompact && !marks) {
      throwAmbiguous(symbol, "the cell's number or a player", "marks: ['X', 'O'] or empty: '.'");
    }
    return EMPTY;
  }

  const number = Number(symbol);
  if (number === 0) {
    // Beside X, and with no O in sight, a zero may have been typed for the letter O.
    const hasO = clues.unlistedSymbols.some((other) => O_SYMBOL.test(other));
    const mayBeLetterO = !marks && hasXOrO && !hasO;
    if (mayBeLetterO || isEmptyKnown) {
      throwAmbiguous(symbol, 'empty or a player', "empty: '0' or the marks option");
    }
    return EMPTY;
  }
  if (number === FREE || number === BLOCKED) return number;
  if (number === -1)
    throwAmbiguous(symbol, 'empty or either player', 'the empty and marks options');

  const lowestPlayer = hasXOrO ? FIRST_DIGIT_PLAYER : 1;
  if (marks || number < lowestPlayer || number > MAX_PLAYERS)
    throwUnknownSymbol(symbol, clues.grid);
  if (hasXOrO && !isEmptyKnown && !isCompact) {
    throwAmbiguous(symbol, 'a label or a player', 'the empty or marks option');
  }
  return number;
}

/** `*` is free and `#` is blocked, unless nothing else in the grid could mean empty. */
function markOfFreeOrBlocked(symbol: '*' | '#', clues: SymbolClues): number {
  const hasNumbers = clues.unlistedSymbols.some((other) => WHOLE_NUMBER.test(other));
  if (!clues.isCompact && !clues.isEmptyKnown && !hasNumbers) {
    const usualMeaning = symbol === '*' ? 'free' : 'blocked';
    throwAmbiguous(symbol, `empty or ${usualMeaning}`, `empty: '${symbol}' or empty: '.'`);
  }
  return symbol === '*' ? FREE : BLOCKED;
}

function throwAmbiguous(symbol: string, meanings: string, remedy: string): never {
  throwUnreadable(
    `${describeValue(symbol)} is ambiguous: it could be ${meanings}. Say which with ${remedy}`,
  );
}

function throwUnknownSymbol(symbol: string, grid: SymbolGrid): never {
  const row = grid.findIndex((cells) => cells.includes(symbol));
  throwUnreadable(
    `${describeValue(symbol)} at row ${row}, column ${grid[row].indexOf(symbol)} is not a known mark. ` +
      "List the players' symbols in the marks option, or name the empty one with empty",
  );
}
