// Boards in the list notations of Python, NumPy, Java, JavaScript and C.
import { describeValue } from '../errors.js';
import { unquote } from '../internal/text.js';
import {
  checkRectangular,
  createSplitter,
  isBlank,
  throwSeveralBoards,
  throwUnreadable,
  type Hints,
  type Splitter,
  type SymbolGrid,
} from './grid.js';
import { isProse } from './prose.js';

/** `[[`, `[(`, `{{` or `((`. In `array([[`, the round bracket is not part of the match. */
const NESTED_LIST_START = /\[\s*[[(]|\{\s*\{|\(\s*\(/;
/** A list with no list inside. It captures the items. */
const INNERMOST_LIST = /[[({]([^[\](){}]*)[\])}]/g;
/** A line that is one list without bars, perhaps with a comma after it. It captures the items. */
const WHOLE_LINE_LIST = /^[[({]([^[\](){}|]*)[\])}],?$/;
/** Anything but the spaces, commas and semicolons that belong between rows. */
const STRAY_TEXT = /[^\s,;]+/;
/** `' '` or `" "` at the start of an item. */
const QUOTED_SPACE = /(?<!\S)(['"]) \1/g;
const QUOTE_OR_NEW_LINE = /['"\n]/;

/** A board is a list of rows. A third level would make it a list of boards. */
const BOARD_DEPTH = 2;

/** Reads a nested list, or a list on each line. Returns `undefined` for any other text. */
export function readListNotation(text: string, hints: Hints): SymbolGrid | undefined {
  const start = text.search(NESTED_LIST_START);
  const rowsText = start === -1 ? joinListLines(text, hints) : insideOuterList(text, start);
  if (rowsText === undefined) return undefined;
  const split = createSplitter();
  const grid = Array.from(rowsText.matchAll(INNERMOST_LIST), ([, row]) => splitItems(row, split));
  checkRectangular(grid);
  return grid;
}

/** The text between the bracket at `start` and the bracket that closes it. */
function insideOuterList(text: string, start: number): string {
  if (text.slice(0, start).includes('"moves"') && !text.includes('"board"')) {
    throwUnreadable('the list holds moves, not cells. Open a saved game with loadGame');
  }
  const end = findClosingBracket(text, start);
  if (NESTED_LIST_START.test(text.slice(end))) throwSeveralBoards();
  const rowsText = text.slice(start + 1, end);
  const stray = STRAY_TEXT.exec(rowsText.replace(INNERMOST_LIST, ''));
  if (stray) throwUnreadable(`${describeValue(stray[0])} stands between the rows of the list`);
  return rowsText;
}

function findClosingBracket(text: string, start: number): number {
  let depth = 0;
  for (let i = start; i < text.length; i++) {
    if ('[({'.includes(text[i])) depth++;
    if ('])}'.includes(text[i])) depth--;
    if (depth > BOARD_DEPTH) throwSeveralBoards();
    if (depth === 0) return i;
  }
  throwUnreadable(`the list ${describeValue(text.slice(start))} is never closed`);
}

/** Whether a line is one list. "[X]" is a cell, "[X | O]" a drawing and "(X to move)" a remark. */
function isListLine(line: string, hints: Hints): boolean {
  const items = WHOLE_LINE_LIST.exec(line)?.[1].trim() ?? '';
  const hasSeveralItems = items.includes(',') || items.includes(' ');
  return hasSeveralItems && !isProse(items, hints);
}

/** Joins the lines of a board that is printed as one list a line, without any title or remark. */
function joinListLines(text: string, hints: Hints): string | undefined {
  const lines = text.split('\n').map((line) => line.trim());
  const first = lines.findIndex((line) => isListLine(line, hints));
  if (first === -1) return undefined;
  const last = lines.findLastIndex((line) => isListLine(line, hints));
  const rows = lines.slice(first, last + 1);
  if (rows.includes('')) throwSeveralBoards();

  // A row that is misspelt, cut short or run into a title must not be dropped without an error.
  const adjacentLines = [lines[first - 1] ?? '', lines[last + 1] ?? ''];
  const malformed =
    adjacentLines.find((line) => resemblesListRow(line, rows[0], hints)) ??
    rows.find((row) => !isListLine(row, hints));
  if (malformed !== undefined) {
    throwUnreadable(
      `the line ${describeValue(malformed)} is not a list of known marks, as the other rows are`,
    );
  }
  if (rows.length === 1) {
    throwUnreadable(
      `the flat list ${describeValue(rows[0])} is ambiguous, as it does not say where each row ends. Nest the rows`,
    );
  }
  return rows.join('');
}

/** Whether a line has the same opening bracket as `row`, and either no words or as many items. */
function resemblesListRow(line: string, row: string, hints: Hints): boolean {
  const openingBracket = row[0];
  if (!line.includes(openingBracket)) return false;
  if (!isProse(line, hints)) return true;
  return line.includes(',') && countInnerCommas(line) === countInnerCommas(row);
}

function countInnerCommas(line: string): number {
  const inner = line.endsWith(',') ? line.slice(0, -1) : line;
  return inner.replace(/[^,]/g, '').length;
}

function splitItems(row: string, split: Splitter): string[] {
  // NumPy puts only spaces between the cells, so a quoted space must not count as one.
  const cells = row.includes(',')
    ? split(row, ',')
    : split(row.replace(QUOTED_SPACE, '""').trim(), /\s+/);
  // A comma may end a list. But Java, which prints no quotes, shows a blank last cell as ", ".
  const last = cells[cells.length - 1];
  const hasTrailingComma = last === '' || (isBlank(last) && QUOTE_OR_NEW_LINE.test(row));
  if (hasTrailingComma) cells.pop();
  return cells.map(unquote);
}
