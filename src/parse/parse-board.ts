import { checkKeys, checkList, throwInvalid } from '../internal/checks.js';
import { describeValue } from '../errors.js';
import {
  checkLimit,
  MAX_BOARD_TEXT,
  MAX_CELLS,
  MAX_PLAYERS,
  MAX_PRINTED_LINES,
} from '../internal/limits.js';
import { cleanText } from '../internal/text.js';
import { Board } from '../board/board.js';
import { BLOCKED, SYMBOLS } from '../board/cells.js';
import { readDrawing } from './drawing.js';
import { readLists } from './lists.js';
import { checkColours, spellingOf, toMarks } from './symbols.js';
import { checkPieces, refuseText, type Hints } from './table.js';

/** The options of {@link parseBoard}. They settle text that could be read in two ways. */
export interface ParseBoardOptions {
  /** The symbol of an empty cell, such as `' '`, `'*'` or `-1`. */
  readonly empty?: string | number;
  /** The players' symbols in order, such as `['R', 'Y']` or `[1, -1]`. */
  readonly marks?: readonly (string | number)[];
}

/**
 * Reads a board from text: what `toString` writes, with `/` or new lines between the rows, or a
 * board as programs print it, with bars, labels, list brackets, colours or a title.
 *
 * @example
 * parseBoard('X.O/.X./O..');
 * parseBoard('[[1, 0], [0, -1]]', { marks: [1, -1] });
 * @throws `invalid-board` if the text is no board or could be two; `too-large`
 */
export function parseBoard(text: string, options: ParseBoardOptions = {}): Board {
  if (typeof text !== 'string')
    throwInvalid('The text of a board', 'a string', text, 'invalid-board');
  checkLimit(text.length, MAX_BOARD_TEXT, 'characters in a board');
  const board = readBoard(cleanText(text), checkHints(options));
  checkColours(text, board.marks);
  return board;
}

function readBoard(text: string, hints: Hints): Board {
  const plain = plainRows(text);
  if (plain && meansWhatItSays(text, hints)) return fromPlain(plain);
  checkBulk(text);
  const lineCount = text.split(/[\n/]/, MAX_PRINTED_LINES + 1).length;
  checkLimit(lineCount, MAX_PRINTED_LINES, 'lines in a printed board');

  const table =
    plain?.map((row) => row.split('')) ?? readLists(text, hints) ?? readDrawing(text, hints);
  if (!table.at(0)?.length)
    refuseText(
      `${describeValue(text)} holds no cells. If its words are cells, name them with the marks and empty options`,
    );
  return Board.from(toMarks(table, hints, plain !== undefined));
}

/** A count of the commonest marks and separators refuses a huge board before it is cut up. */
function checkBulk(text: string): void {
  let marks = 0;
  let separators = 0;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '|' || char === ',' || char === ';' || char === '\t') separators++;
    else if (char === '.' || char === 'X' || char === 'O' || char === 'x' || char === 'o') marks++;
  }
  checkPieces(Math.max(marks, separators));
}

function checkHints(options: ParseBoardOptions): Hints {
  const given = checkKeys(options, 'the options', ['empty', 'marks']);
  const empty = given.empty === undefined ? undefined : checkSymbol(given.empty, 'empty');
  if (given.marks === undefined) return { empty };
  const marks = Array.from(checkList(given.marks, 'marks'), (mark) =>
    checkSymbol(mark, 'Each of marks'),
  );
  const allDiffer = new Set([...marks, empty ?? '']).size > marks.length;
  if (marks.length === 0 || marks.length > MAX_PLAYERS || !allDiffer)
    throwInvalid(
      'marks',
      `1 to ${MAX_PLAYERS} different symbols, none of them the empty one`,
      given.marks,
    );
  return { empty, marks };
}

function checkSymbol(value: unknown, name: string): string {
  if (typeof value !== 'string' && typeof value !== 'number')
    throwInvalid(name, 'text or a number', value);
  return spellingOf(cleanText(String(value)).trim());
}

/** The rows of text that has just the form that `toString` writes. */
function plainRows(text: string): string[] | undefined {
  if (/[^#*.XO3-9/\n]/.test(text)) return undefined;
  const rows = text.trim().split(/[/\n]/, MAX_CELLS + 1);
  const cols = rows[0].length;
  if (cols === 0 || rows.some((row) => row.length !== cols)) return undefined;
  checkLimit(rows.length * cols, MAX_CELLS, 'cells');
  return rows;
}

/** Whether each symbol of plain text is sure to mean what it does in `toString`. */
function meansWhatItSays(text: string, { empty, marks }: Hints): boolean {
  if (marks) return false;
  if (empty !== undefined) return empty === '.';
  // With no dot for an empty cell, digits may number the cells.
  return text.includes('.') || !/\d/.test(text);
}

function fromPlain(rows: readonly string[]): Board {
  const board = new Board({ rows: rows.length, cols: rows[0].length });
  let index = 0;
  for (const row of rows)
    for (const symbol of row) board.store[index++] = SYMBOLS.indexOf(symbol) + BLOCKED;
  return board;
}
