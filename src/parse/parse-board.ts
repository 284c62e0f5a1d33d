// Start here. Text becomes a board in these steps:
//
//   1. plain-text.ts     undoes colours and box drawing.
//   2. list-notation.ts  reads a nested list, if there is one. That leaves only step 6.
//   3. prose.ts          takes away titles and prompts.
//   4. labels.ts         takes away the labels of rows and columns.
//   5. drawing.ts        splits the lines into cells. rows.ts tells rows from dividers, and
//                        spaced.ts tells padding from blank cells, and reads ultimate's nine boxes.
//   6. symbols.ts        decides which mark each symbol stands for.
//
// A step that finds two likely readings throws an error that says how to settle it.
import { Board } from '../board/board.js';
import { MAX_CELLS } from '../board/layout.js';
import { markOfSymbol, MAX_PLAYERS } from '../board/marks.js';
import { describeValue } from '../errors.js';
import { checkKeys, checkLimit, checkList, throwInvalid } from '../internal/checks.js';
import { cleanText } from '../internal/text.js';
import { readDrawing } from './drawing.js';
import { attempt, checkPieceCount, throwUnreadable, type Hints, type SymbolGrid } from './grid.js';
import { readNestedList, rowStringsOf } from './list-notation.js';
import { toPlainText, withoutShortcodes, withVisibleNuls } from './plain-text.js';
import { isProse, withoutProse } from './prose.js';
import { checkColours, normalizeSymbol, toMarks } from './symbols.js';

/** Limit: characters in the text of a board. */
export const MAX_BOARD_TEXT = 20_000_000;
/** Limit: lines in the text of a board, unless it is in the form that `toString` writes. */
const MAX_PRINTED_LINES = 20_000;

/** The options of {@link parseBoard}. They settle text that could be read in two ways. */
export interface ParseBoardOptions {
  /** The symbol of an empty cell, such as `' '`, `'*'` or `-1`. */
  readonly empty?: string | number | undefined;
  /** The players' symbols in order, such as `['R', 'Y']` or `[1, -1]`. */
  readonly marks?: readonly (string | number)[] | undefined;
}

const ROW_BREAK = /[/\n]/;
/** Any character that cannot appear in the compact form, `X.O/.X./O..`, which `toString` writes. */
const NON_COMPACT_CHARACTER = /[^#*.XO3-9/\n]/;

/**
 * Reads a board from text: what `toString` writes, with `/` or new lines between the rows, or a
 * board as programs print it, with bars, labels, list brackets, colours or a title.
 *
 * @example
 * parseBoard('X.O/.X./O..');
 * parseBoard('[[1, 0], [0, -1]]', { marks: [1, -1] });
 * @throws `invalid-board` if the text is not a board or is ambiguous; `too-large`
 */
export function parseBoard(text: string, options: ParseBoardOptions = {}): Board {
  if (typeof text !== 'string') {
    throwInvalid('The text of a board', 'a string', text, 'invalid-board');
  }
  checkLimit(text.length, MAX_BOARD_TEXT, 'characters in a board');
  const hints = checkHints(options);
  const read = (source: string): Board =>
    readBoard(...withoutShortcodes(toPlainText(source), hints));
  // A NUL is an unfilled cell if that makes a board. Otherwise it only ends a string.
  const withNuls = text.includes('\0') ? attempt(() => read(withVisibleNuls(text))) : undefined;
  const board = withNuls ?? read(text);
  checkColours(text, board.marks);
  return board;
}

function readBoard(text: string, hints: Hints): Board {
  const compactRows = compactRowsOf(text);
  const isCompact = compactRows !== undefined;
  if (isCompact && usesStandardSymbols(text, hints)) return boardFromCompactRows(compactRows);

  checkPieceCount(estimateCellCount(text));
  const lineCount = text.split(ROW_BREAK, MAX_PRINTED_LINES + 1).length;
  checkLimit(lineCount, MAX_PRINTED_LINES, 'lines in a printed board');

  const grid = isCompact ? compactRows.map((row) => row.split('')) : readGrid(text, hints);
  if (grid.length === 0 || grid[0].length === 0) {
    throwUnreadable(
      `${describeValue(text)} holds no cells. If its words are cells, name them with the marks and empty options`,
    );
  }
  return Board.from(toMarks(grid, hints, isCompact));
}

function readGrid(text: string, hints: Hints): SymbolGrid {
  const nested = readNestedList(text);
  if (nested) return nested;
  const list = text.slice(text.indexOf('['), text.lastIndexOf(']') + 1);
  const rows = rowStringsOf(list, hints);
  const isCaption = (line: string): boolean => !/[\w.|]/.test(line) || isProse(line, hints);
  if (rows && text.replace(list, '').split('\n').every(isCaption)) return readDrawing(rows, hints);
  return readDrawing(withoutProse(text.split('\n'), hints), hints);
}

/** Counts the commonest marks and separators, so that a huge board fails before it is split. */
function estimateCellCount(text: string): number {
  let marks = 0;
  let separators = 0;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '|' || char === ',' || char === ';' || char === '\t') separators++;
    else if (char === '.' || char === 'X' || char === 'O' || char === 'x' || char === 'o') marks++;
  }
  return Math.max(marks, separators);
}

function checkHints(options: ParseBoardOptions): Hints {
  const given = checkKeys(options, 'the options', ['empty', 'marks']);
  const empty = given.empty === undefined ? undefined : checkSymbol(given.empty, 'empty');
  if (given.marks === undefined) return { empty };

  const marks = Array.from(checkList(given.marks, 'marks'), (mark) =>
    checkSymbol(mark, 'Each of marks'),
  );
  const symbols = [...marks, empty ?? ''];
  const hasDuplicates = new Set(symbols).size < symbols.length;
  if (marks.length === 0 || marks.length > MAX_PLAYERS || hasDuplicates) {
    const wanted = `1 to ${MAX_PLAYERS} different symbols, none of them the empty one`;
    throwInvalid('marks', wanted, given.marks);
  }
  return { empty, marks };
}

function checkSymbol(value: unknown, name: string): string {
  if (typeof value !== 'string' && typeof value !== 'number') {
    throwInvalid(name, 'text or a number', value);
  }
  return normalizeSymbol(cleanText(String(value)).trim());
}

/** The rows of text that is in the compact form, or `undefined` for any other text. */
function compactRowsOf(text: string): string[] | undefined {
  if (NON_COMPACT_CHARACTER.test(text)) return undefined;
  // With slashes between the rows, a new line begins another board.
  if (text.includes('/') && text.trim().includes('\n')) return undefined;
  const rows = text.trim().split(ROW_BREAK, MAX_CELLS + 1);
  const cols = rows[0].length;
  if (cols === 0 || rows.some((row) => row.length !== cols)) return undefined;
  checkLimit(rows.length * cols, MAX_CELLS, 'cells');
  return rows;
}

/** Whether each symbol of compact text is sure to mean what it does in `toString`. */
function usesStandardSymbols(text: string, { empty, marks }: Hints): boolean {
  if (marks) return false;
  if (empty !== undefined) return empty === '.';
  // With no dot for an empty cell, digits may number the cells.
  return text.includes('.') || !/\d/.test(text);
}

/** A fast path that writes the marks straight into the board, without a grid of symbols. */
function boardFromCompactRows(rows: readonly string[]): Board {
  const board = new Board({ rows: rows.length, cols: rows[0].length });
  let index = 0;
  for (const row of rows) {
    for (const symbol of row) {
      board.store[index] = markOfSymbol(symbol);
      index++;
    }
  }
  return board;
}
