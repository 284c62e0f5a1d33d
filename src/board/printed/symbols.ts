// What the symbols of a printed board mean.
import { show } from '../../errors.js';
import { MAX_PLAYERS } from '../../limits.js';
import { BLOCKED, EMPTY, FREE } from '../cells.js';
import { refuseText, type Hints, type Table } from './table.js';

const EMPTY_SIGN = /^(?:[.\-_·•∙⋅–—~□▢☐◻⬜⬛]|none|null|nil|undefined|nan|empty|\.\.|--|__)$/iu;
const CROSS = /^[x×✕✖✗✘❌]$/iu;
const NOUGHT = /^[o◯⭕]$/iu;
const NUMBER = /^-?\d+(?:\.0*)?$/;

/** Whether a symbol is one that people print for an empty cell. */
export function showsEmpty(symbol: string, hints: Hints): boolean {
  if (symbol === '' || hints.marks?.includes(symbol.toLowerCase())) return false;
  return symbol.toLowerCase() === hints.empty || EMPTY_SIGN.test(symbol);
}

export function isKnown(symbol: string, hints: Hints): boolean {
  const named = hints.marks?.includes(symbol.toLowerCase()) ?? false;
  return (
    named ||
    showsEmpty(symbol, hints) ||
    CROSS.test(symbol) ||
    NOUGHT.test(symbol) ||
    /^[\d*#]$/.test(symbol)
  );
}

/** Whether every number is its own cell's: from 1, from 0, or upwards as on a keypad. */
function numbersCells(table: Table): boolean {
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

/** Turns symbols into marks. `plain` says that the text has the very form that `toString` writes. */
export function toMarks(table: Table, hints: Hints, plain: boolean): number[][] {
  const symbols = new Set<string>();
  for (const row of table) for (const symbol of row) symbols.add(symbol);
  const meaningOf = createKey(table, [...symbols], hints, plain);
  const meanings = new Map([...symbols].map((symbol) => [symbol, meaningOf(symbol)]));
  return table.map((row) => row.map((symbol) => meanings.get(symbol) ?? EMPTY));
}

function createKey(
  table: Table,
  symbols: string[],
  hints: Hints,
  plain: boolean,
): (symbol: string) => number {
  const { empty, marks } = hints;
  const spelling = (symbol: string): string =>
    NUMBER.test(symbol) ? String(Number(symbol)) : symbol.toLowerCase();
  const open = symbols.filter(
    (symbol) => spelling(symbol) !== empty && !marks?.includes(spelling(symbol)),
  );
  const numbers = open.filter((symbol) => NUMBER.test(symbol));
  const signs = [
    ...new Set(open.filter((symbol) => symbol === '' || EMPTY_SIGN.test(symbol)).map(spelling)),
  ];
  const hasLetters = symbols.some((symbol) => CROSS.test(symbol) || NOUGHT.test(symbol));
  const hasEmpty = signs.length > 0 || empty !== undefined;
  const isTiny = !hasLetters && table.length * table[0].length < 4;
  const numbered = numbers.length > 0 && !hasEmpty && !isTiny && numbersCells(table);
  const twoWays = (symbol: string, either: string, or: string, fix: string): never =>
    refuseText(
      `${show(symbol)} is ambiguous: it could be ${either} or ${or}. Say which with ${fix}`,
    );

  if (
    signs.length > 1 ||
    (signs.length > 0 && open.length < symbols.length && symbols.some((s) => spelling(s) === empty))
  ) {
    const other = signs.at(1) ?? empty;
    refuseText(
      `${show(signs[0])} and ${show(other)} are ambiguous: only one can mean empty. Name it with the empty option, and the players with marks`,
    );
  }

  function meaningOfNumber(symbol: string): number {
    const number = Number(symbol);
    if (numbered && plain && !marks)
      twoWays(symbol, "the cell's number", 'a player', "marks: ['X', 'O'] or empty: '.'");
    if (numbered) return EMPTY;
    if (number === 0) {
      const mayBeNought = !marks && hasLetters && !symbols.some((other) => NOUGHT.test(other));
      if (mayBeNought || hasEmpty)
        twoWays(symbol, 'empty', 'a player', "empty: '0' or the marks option");
      return EMPTY;
    }
    if (number === FREE || number === BLOCKED) return number;
    if (number === -1) twoWays(symbol, 'empty', 'either player', 'the empty and marks options');
    if (marks || number < 0 || number > MAX_PLAYERS || (hasLetters && number < 3)) unknown(symbol);
    if (hasLetters && !hasEmpty && !plain)
      twoWays(symbol, 'a label', 'a player', 'the empty or marks option');
    return number;
  }

  function unknown(symbol: string): never {
    const row = table.findIndex((line) => line.includes(symbol));
    refuseText(
      `${show(symbol)} at row ${row}, column ${table[row].indexOf(symbol)} is not a known mark. ` +
        "List the players' symbols in the marks option, or name the empty one with empty",
    );
  }

  return (symbol) => {
    const word = spelling(symbol);
    if (marks?.includes(word)) return marks.indexOf(word) + 1;
    if (word === empty || signs.includes(word)) return EMPTY;
    if (NUMBER.test(symbol)) return meaningOfNumber(symbol);
    if (symbol === '*' || symbol === '#') {
      const meaning = symbol === '*' ? 'free' : 'blocked';
      if (!plain && !hasEmpty && numbers.length === 0)
        twoWays(symbol, 'empty', meaning, `empty: '${symbol}' or empty: '.'`);
      return symbol === '*' ? FREE : BLOCKED;
    }
    const player = CROSS.test(symbol) ? 'x' : NOUGHT.test(symbol) ? 'o' : unknown(symbol);
    return (marks ?? ['x', 'o']).indexOf(player) + 1 || unknown(symbol);
  };
}
