import { checkKeys, checkList, refuse } from '../checks.js';
import { fail, show } from '../errors.js';
import {
  checkLimit,
  MAX_BOARD_TEXT,
  MAX_CELLS,
  MAX_PLAYERS,
  MAX_PRINTED_LINES,
} from '../limits.js';
import { cleanText, TERMINAL_CODE } from '../text.js';
import { Board } from './board.js';
import { BLOCKED, SYMBOLS } from './cells.js';
import { RULE_LINE, withoutLabels, withoutProse } from './printed/labels.js';
import { readLists } from './printed/lists.js';
import { readRuled } from './printed/ruled.js';
import { readSpaced } from './printed/spaced.js';
import { toMarks } from './printed/symbols.js';
import { refuseText, type Hints, type Table } from './printed/table.js';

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
  if (typeof text !== 'string') refuse('The text of a board', 'a string', text, 'invalid-board');
  checkLimit(text.length, MAX_BOARD_TEXT, 'characters in a board');
  const hints = checkHints(options);
  checkColours(text);
  const clean = cleanText(text);
  const plain = plainRows(clean);
  const hasOwnNumbers = plain && !clean.includes('.') && /\d/.test(clean);
  if (plain && !hasOwnNumbers && !hints.marks && (hints.empty ?? '.') === '.')
    return fromPlain(plain);
  if (!plain)
    checkLimit(
      clean.split(/[\n/]/, MAX_PRINTED_LINES + 1).length,
      MAX_PRINTED_LINES,
      'lines in a printed board',
    );
  const table = plain?.map((row) => row.split('')) ?? readLists(clean) ?? readDrawing(clean, hints);
  if (table.length === 0 || table[0].length === 0) refuseText(`${show(text)} holds no cells`);
  checkWidths(table);
  return Board.from(toMarks(table, hints, plain !== undefined));
}

function checkHints(options: ParseBoardOptions): Hints {
  const given = checkKeys(options, 'the options', ['empty', 'marks']);
  const symbol = (value: unknown, name: string): string =>
    typeof value === 'string' || typeof value === 'number'
      ? cleanText(String(value)).trim().toLowerCase()
      : refuse(name, 'text or a number', value);
  const empty = given.empty === undefined ? undefined : symbol(given.empty, 'empty');
  if (given.marks === undefined) return { empty };
  const marks = Array.from(checkList(given.marks, 'marks'), (mark) =>
    symbol(mark, 'Each of marks'),
  );
  if (
    marks.length === 0 ||
    marks.length > MAX_PLAYERS ||
    new Set([...marks, empty ?? '']).size <= marks.length
  ) {
    refuse(
      'marks',
      `1 to ${MAX_PLAYERS} different symbols, none of them the empty one`,
      given.marks,
    );
  }
  return { empty, marks };
}

/** Colour codes are dropped, which would merge two players who differ only in colour. */
function checkColours(text: string): void {
  const colours = new Set<string>();
  for (const { 0: code, index } of text.matchAll(TERMINAL_CODE)) {
    if (
      /^ ?O/i.test(text.slice(index + code.length, index + code.length + 2)) &&
      /[349]\d/.test(code)
    )
      colours.add(code);
  }
  if (colours.size > 1 && !/\bX/i.test(cleanText(text))) {
    refuseText('the marks are ambiguous, as only their colours tell the players apart');
  }
}

/** The rows of text that has just the form that `toString` writes. */
function plainRows(text: string): string[] | undefined {
  const trimmed = text.replace(/^\n+/, '');
  if (/[^#*.XO3-9/\n]|[/\n]{2}[^\n]|^\/|\/$/.test(trimmed) || trimmed === '') return undefined;
  const rows = trimmed.trimEnd().split(/[/\n]/, MAX_CELLS + 1);
  checkLimit(rows.length * rows[0].length, MAX_CELLS, 'cells');
  return rows.every((row) => row.length === rows[0].length) ? rows : undefined;
}

function checkWidths(rows: Table): void {
  const odd = rows.findIndex((row) => row.length !== rows[0].length);
  if (odd > 0) {
    const { length } = rows[odd];
    fail(
      'invalid-board',
      `Row ${odd}, ${show(rows[odd])}, has ${length} cells, but row 0 has ${rows[0].length}. If blank cells were trimmed, say so with empty: ' '.`,
    );
  }
  checkLimit(rows.length * rows[0].length, MAX_CELLS, 'cells');
}

function fromPlain(rows: readonly string[]): Board {
  const board = new Board({ rows: rows.length, cols: rows[0].length });
  let index = 0;
  for (const row of rows)
    for (const symbol of row) board.store[index++] = SYMBOLS.indexOf(symbol) + BLOCKED;
  return board;
}

function readDrawing(text: string, hints: Hints): Table {
  const drawn = text
    .replace(/[│┃║┆┊¦]/g, '|')
    .replace(/[─━═┄┈]/g, '-')
    .replace(/[\u2500-\u257f]/g, '+')
    .replace(/[\])] ?[[(]/g, '|')
    .replace(/^( *)[[(](.*\|.*)[\])] *$/gm, '$1|$2|')
    .replace(/^ *row *(?=\d)/gim, '');
  let lines = withoutProse(drawn.split('\n'), hints);
  const filled = lines.filter((line) => line.trim());
  if (filled.length === 1 && filled[0].includes('/')) lines = filled[0].split('/');
  const unlabelled = withoutLabels(lines, hints);
  const rows = unlabelled.lines.filter((line) => line.trim());
  // Bars at the two ends alone are a frame round cells that are spaced or packed.
  const frame = unlabelled.cutLeft ? /^ ?([^|]{3,}?) ?\| *$/ : /^ *\| ?([^|]{3,}?) ?\| *$/;
  if (
    rows.some((row) => frame.test(row)) &&
    rows.every((row) => frame.test(row) || (RULE_LINE.test(row) && !row.includes('|')))
  ) {
    return readSpaced(
      { ...unlabelled, lines: rows.flatMap((row) => frame.exec(row)?.[1] ?? []) },
      hints,
    );
  }
  const separator = ['|', ';', ',', '\t', ':'].find(
    (each) =>
      rows.some((row) => (each === '\t' ? row.trim() : row).includes(each)) ||
      (each === '\t' &&
        rows.some((row) => /\S\t/.test(row)) &&
        !rows.some((row) => /\S ?\S/.test(row))),
  );
  return separator ? readRuled(unlabelled, separator, hints) : readSpaced(unlabelled, hints);
}
