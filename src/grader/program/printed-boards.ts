// Finds the boards in what a console game printed. The text is cut into pieces, each piece goes to
// the readers of parseBoard, and it counts if it gives a board of the right size.
import { Board } from '../../board/board.js';
import type { Size } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { readDrawing } from '../../parse/drawing.js';
import { attempt, type Hints, type SymbolGrid } from '../../parse/grid.js';
import { readNestedList, rowStringsOf, splitItems } from '../../parse/list-notation.js';
import { toPlainText, withVisibleNuls } from '../../parse/plain-text.js';
import { withoutOuterEmptyLines } from '../../parse/spaced.js';
import { isEmptySymbol, normalizeSymbol, playerOf } from '../../parse/symbols.js';
import { blocksOf, CUTS, REPAIRS, withNumbersForLetters } from './blocks.js';

export interface TranscriptOptions {
  readonly rows: number;
  readonly cols: number;
  /** The players' symbols in order. Letter case is ignored. */
  readonly marks: readonly string[];
  /** The likely symbol of an empty cell. Others are recognised too. */
  readonly empty?: string | undefined;
  /** The letters that may label the rows or the columns. A, B, C and so on are recognised too. */
  readonly letters?: readonly string[];
}

interface SizedHints extends Hints {
  readonly size: Size;
  readonly marks: readonly string[];
  readonly letters: readonly string[];
}

interface Found {
  readonly marks: number[][];
  /** Every cell shows its own name, as in a key to the squares. */
  readonly isKey: boolean;
}

/** A list of lists, or a flat list in square brackets. */
const LIST = /[[({](?:[\s,]*[[({][^[\](){}]*[\])}])+[\s,]*[\])}]|\[[^[\](){}|]*\]/g;
/** What a free cell may be called: `7`, `b2`, `1,2` or `e`. */
const CELL_NAME = /^(?:[a-z]?\d+[a-z]?|\d+[,.-]\d+|[a-z])$/;
/** A line with plus signs that are no part of a divider. */
const PLUS_AS_CELL = /^[^-=+]*\+[^-=]*$/;

/**
 * Every board of exactly the given size in the text, in order. It never throws. A grid of nothing
 * but numbered squares is a key if the text has any other board, and an empty board if it has not.
 */
export function boardsIn(text: string, options: TranscriptOptions): Board[] {
  const plain = toPlainText(withVisibleNuls(text));
  const empty = normalizeSymbol(options.empty?.trim() ?? '');
  const hints: SizedHints = {
    size: { rows: options.rows, cols: options.cols },
    marks: options.marks.map((mark) => normalizeSymbol(toPlainText(mark).trim())),
    letters: options.letters ?? [],
    // Any one character is recognised unaided, but a word would be taken for prose.
    empty: /\p{L}{2}/u.test(empty) && plain.toLowerCase().includes(empty) ? empty : undefined,
  };
  const found = findInText(plain, hints);
  const boards = found.every(({ isKey }) => isKey) ? found : found.filter(({ isKey }) => !isKey);
  return boards.flatMap(({ marks }) => attempt(() => Board.from(marks)) ?? []);
}

/** A list can stand anywhere in a line, so lists are found first, and drawings between them. */
function findInText(text: string, hints: SizedHints): Found[] {
  const findDrawings = (part: string): Found[] =>
    blocksOf(part, hints).flatMap((block) => findInBlock(block, hints));
  const found: Found[][] = [];
  let end = 0;
  for (const { 0: list, index } of text.matchAll(LIST)) {
    const board = tryBoard(() => readList(list, hints), hints);
    if (!board) continue;
    found.push(findDrawings(text.slice(end, index)), [board]);
    end = index + list.length;
  }
  return [...found.flat(), ...findDrawings(text.slice(end))];
}

function readList(list: string, hints: SizedHints): SymbolGrid {
  const { rows, cols } = hints.size;
  const nested = readNestedList(list);
  if (nested) return nested;
  const cells = splitItems(list.slice(1, -1));
  if (cells.length === rows * cols) {
    return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  }
  const strings = rowStringsOf(list, hints);
  return strings ? readDrawing(strings, hints) : [];
}

/** Reads the lines as one board, or else tries one cut after another until more than a key is found. */
function findInBlock(block: string[], hints: SizedHints, cuts = CUTS): Found[] {
  const lines = withoutOuterEmptyLines(block);
  if (lines.length < hints.size.rows && !lines.some((line) => line.includes('/'))) return [];
  const whole = readWhole(lines, hints);
  if (whole) return [whole];

  let best: Found[] = [];
  for (const [i, cut] of cuts.entries()) {
    if (best.some(({ isKey }) => !isKey)) break;
    for (const parts of cut.ways(lines, hints.size)) {
      const found = parts.map((part) => findInBlock(part, hints, cuts.slice(i + 1)));
      if (cut.needsEveryPart && found.some((boards) => boards.length === 0)) continue;
      if (found.flat().length > best.length) best = found.flat();
      break;
    }
  }
  return best;
}

/** Reads the lines as they are, or else after one repair. */
function readWhole(lines: string[], hints: SizedHints): Found | undefined {
  const read = (drawing: string[], empty = hints.empty): Found | undefined =>
    tryBoard(() => readDrawing(drawing, { ...hints, empty }), hints);
  let found = read(lines);
  const relabel = (drawing: string[]) => withNumbersForLetters(drawing, hints.letters, hints.size);
  for (const repair of [...REPAIRS, relabel]) {
    if (found) return found;
    const repaired = repair(lines);
    if (repaired.some((line, i) => line !== lines[i])) found = read(repaired);
  }
  return found ?? (lines.some((line) => PLUS_AS_CELL.test(line)) ? read(lines, '+') : undefined);
}

/** The board that `read` gives, if it has the right size and its symbols make sense. */
function tryBoard(read: () => SymbolGrid, hints: SizedHints): Found | undefined {
  const grid = attempt(read);
  if (grid?.length !== hints.size.rows || grid[0].length !== hints.size.cols) return undefined;
  const symbols = grid.flat().map(normalizeSymbol);
  const hasNoLetterMarks = symbols.every((cell) => /\d/.test(cell) || !playerOf(cell, hints.marks));
  if (hasNoLetterMarks && symbols.length > hints.marks.length + 1 && areNames(symbols)) {
    return { marks: grid.map((row) => row.map(() => EMPTY)), isKey: true };
  }
  // A program that prints its array shows the players as 1 and 2, whatever it calls them.
  const showsArray = hasNoLetterMarks && !/\d/.test(hints.marks.join(''));
  const players = showsArray ? hints.marks.map((_, i) => String(i + 1)) : hints.marks;
  const others = symbols.filter((symbol) => !playerOf(symbol, players));
  if (!areEmptyCells(others, hints)) return undefined;
  return { marks: grid.map((row) => row.map((cell) => playerOf(cell, players))), isKey: false };
}

const areNames = (symbols: string[]): boolean =>
  new Set(symbols).size === symbols.length && symbols.every((symbol) => CELL_NAME.test(symbol));

/** Empty cells all look the same, or each shows its own name. */
function areEmptyCells(symbols: string[], hints: Hints): boolean {
  const [first = ''] = symbols;
  const isSign = Array.from(first).length <= 1 || first === '-1' || isEmptySymbol(first, hints);
  return (isSign && symbols.every((symbol) => symbol === first)) || areNames(symbols);
}
