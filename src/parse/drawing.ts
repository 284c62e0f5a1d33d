// Boards that are drawn line by line. The title, the labels and the frame are removed in turn, and
// what is left goes to separated.ts (for rows like `X|O|X`) or to spaced.ts (for `X O X`).
import {
  checkRectangular,
  isBlank,
  mayBeDivider,
  throwUnreadable,
  type Hints,
  type SymbolGrid,
} from './grid.js';
import { withoutLabels, type BoardBody } from './labels.js';
import { withoutProse } from './prose.js';
import { readSeparated } from './separated.js';
import { readSpaced } from './spaced.js';
import { isKnownSymbol } from './symbols.js';

const VERTICAL_LINE = /[│┃║┆┊¦]/g;
const HORIZONTAL_LINE = /[─━═┄┈]/g;
const BOX_DRAWING_CHARACTER = /[\u2500-\u257f]/g;
/** The word "row" in a row label: in "Row 1:" or "Row 1 |", or in "Row 1" at the start of a line. */
const WORD_ROW = /\brow(?= ?\d+ ?[:|])|^row(?= ?\d)/gim;

const OPENING_BRACKET = /[[(]/;
/** `[ ]` or `( )`. */
const EMPTY_BRACKETS = /[[(] *[\])]/;
/** A symbol of up to seven characters in brackets, such as `[X]` or `(12)`. */
const BRACKETED_SYMBOL = /[[(]([^\s|[\]()]{1,7})[\])]/g;
/** The brackets between two cells, `][` or `] [`, or else any one bracket. */
const BRACKET_BOUNDARY = /[\])] ?[[(]|[[\]()]/g;

/** A row with a bar at each end and no other, such as `| X . O |`. */
const FRAMED_ROW = /^\|[^|]{3,}\|$/;
const FRAMED_ROW_WITHOUT_LEFT_BAR = /^[^|]{3,}\|$/;

/** What may stand between cells. If a board has several of these, the first one counts. */
const SEPARATORS = ['|', ';', ',', '\t', ':'];

export function readDrawing(text: string, hints: Hints): SymbolGrid {
  const boardLines = withoutProse(simplifyDrawing(text).split('\n'), hints);
  const lines = withoutBrackets(splitAtSlashes(boardLines));
  const body = withoutLabels(lines, hints);
  const grid = readCells(body, hints);
  checkRectangular(grid, " If blank cells were trimmed, say so with empty: ' '.");

  const cols = grid.at(0)?.length ?? 0;
  const labelCount = body.columnOffsets?.length ?? 0;
  if (cols > 0 && labelCount > 0 && cols !== labelCount) {
    throwUnreadable(`there are ${labelCount} column labels, but the rows have ${cols} cells`);
  }
  return grid;
}

/** Redraws box-drawing characters as `|`, `-` and `+`, and blanks out the "Row" of "Row 1". */
function simplifyDrawing(text: string): string {
  return text
    .replace(VERTICAL_LINE, '|')
    .replace(HORIZONTAL_LINE, '-')
    .replace(BOX_DRAWING_CHARACTER, '+')
    .replace(WORD_ROW, '   ');
}

/** A board on one line has `/` between its rows. */
function splitAtSlashes(lines: string[]): string[] {
  const nonBlank = lines.filter((line) => !isBlank(line));
  return nonBlank.length === 1 && nonBlank[0].includes('/') ? nonBlank[0].split('/') : lines;
}

/** Brackets either highlight a cell, as in `O [X] O`, or stand for bars, as in `[O][ ][O]`. */
function withoutBrackets(lines: string[]): string[] {
  const bracketsAreBars = lines.some((line) => EMPTY_BRACKETS.test(line));
  if (bracketsAreBars) return lines.map(bracketsToBars);
  return lines.map((line) => bracketsToBars(line.replace(BRACKETED_SYMBOL, ' $1 ')));
}

function bracketsToBars(line: string): string {
  // A closing bracket alone ends a label, as in "1)", and must stay.
  return OPENING_BRACKET.test(line) ? line.replace(BRACKET_BOUNDARY, '|') : line;
}

function readCells(body: BoardBody, hints: Hints): SymbolGrid {
  const framedRows = rowsInsideFrame(body);
  if (framedRows) return readSpaced({ ...body, lines: framedRows }, hints);
  const separator = findSeparator(body.lines, hints);
  return separator ? readSeparated(body, separator, hints) : readSpaced(body, hints);
}

/** The rows without their frame, if bars stand only at their ends, as in `| X . O |`. */
function rowsInsideFrame(body: BoardBody): string[] | undefined {
  const rows = body.lines.filter((line) => line.includes('|') || !mayBeDivider(line));
  const isFramed = body.leftSeparatorRemoved
    ? rows.every((row) => FRAMED_ROW_WITHOUT_LEFT_BAR.test(row.trimEnd()))
    : rows.every((row) => FRAMED_ROW.test(row.trim())) && !rows.every(barsEncloseMiddleCell);
  if (rows.length === 0 || !isFramed) return undefined;

  // Labelled cells must stay under their labels.
  if (body.columnOffsets || body.hasRowLabels) return rows.map((row) => row.replaceAll('|', ' '));
  const inner = rows.map((row) => row.trim().slice(1, -1));
  const isPadded = inner.every((row) => row.startsWith(' ') && row.endsWith(' '));
  return isPadded ? inner.map((row) => row.slice(1, -1)) : inner;
}

/** Whether two bars hold one cell, with room for another on the left, as in an empty 3×3 board. */
function barsEncloseMiddleCell(row: string): boolean {
  const [left, middle] = row.split('|');
  return middle.trim().length <= 1 && left.length >= middle.length - 1;
}

function findSeparator(lines: readonly string[], hints: Hints): string | undefined {
  const rows = lines.map((line) => line.trim());
  // Tabs at the ends of a row are an indent, unless no row has more than one symbol.
  const tabsSeparateBlankCells =
    lines.some((line) => line.includes('\t')) &&
    rows.every((row) => row === '' || isKnownSymbol(row, hints));
  if (tabsSeparateBlankCells) return '\t';
  return SEPARATORS.find((separator) => rows.some((row) => row.includes(separator)));
}
