// Boards in the list notations of Python, NumPy, Java, JavaScript and C.
import { describeValue } from '../errors.js';
import { unquote } from '../internal/text.js';
import { isProse } from './prose.js';
import {
  checkRectangular,
  createSplitter,
  isBlank,
  refuseSeveral,
  refuseText,
  type Hints,
  type Table,
} from './table.js';

/** The start of a list of lists. In `array([[`, the round bracket is not part of it. */
const NESTED = /\[\s*[[(]|\{\s*\{|\(\s*\(/;
/** A list with no list inside. */
const INNERMOST = /[[({]([^[\](){}]*)[\])}]/g;

/** Reads a nested list, or a list on each line. Gives `undefined` for other text. */
export function readLists(text: string, hints: Hints): Table | undefined {
  const start = text.search(NESTED);
  const rows = start === -1 ? linesOfLists(text, hints) : insideOuterList(text, start);
  if (rows === undefined) return undefined;
  const split = createSplitter();
  return checkRectangular(Array.from(rows.matchAll(INNERMOST), ([, row]) => cellsOf(row, split)));
}

function insideOuterList(text: string, start: number): string {
  if (text.slice(0, start).includes('"moves"') && !text.includes('"board"'))
    refuseText('the list holds moves, not cells. Open a saved game with loadGame');
  let depth = 0;
  for (let i = start; i < text.length; i++) {
    if ('[({'.includes(text[i]) && ++depth > 2) refuseSeveral();
    if ('])}'.includes(text[i]) && --depth === 0) {
      if (NESTED.test(text.slice(i))) refuseSeveral();
      const rows = text.slice(start + 1, i);
      const stray = /[^\s,;]+/.exec(rows.replace(INNERMOST, ''));
      if (stray) refuseText(`${describeValue(stray[0])} stands between the rows of the list`);
      return rows;
    }
  }
  refuseText(`the list ${describeValue(text.slice(start))} is never closed`);
}

/** Whether a line is one list. "[X]" is a cell, "[X | O]" a drawing and "(X to move)" a remark. */
function isList(line: string, hints: Hints): boolean {
  const items = /^[[({]([^[\](){}|]*)[\])}],?$/.exec(line)?.[1].trim() ?? '';
  return /[, ]/.test(items) && !isProse(items, hints);
}

function linesOfLists(text: string, hints: Hints): string | undefined {
  const lines = text.split('\n').map((line) => line.trim());
  const first = lines.findIndex((line) => isList(line, hints));
  if (first === -1) return undefined;
  const last = lines.findLastIndex((line) => isList(line, hints));
  const rows = lines.slice(first, last + 1);
  if (rows.includes('')) refuseSeveral();

  // A row that is misspelt, cut short or run into a title must not be lost.
  const commasIn = (line: string): number => line.replace(/,$/, '').replace(/[^,]/g, '').length;
  const isSpoilt = (line = ''): boolean =>
    line.includes(rows[0][0]) &&
    (!isProse(line, hints) || (line.includes(',') && commasIn(line) === commasIn(rows[0])));
  const spoilt =
    [lines[first - 1], lines[last + 1]].find(isSpoilt) ?? rows.find((row) => !isList(row, hints));
  if (spoilt)
    refuseText(
      `the line ${describeValue(spoilt)} is not a list of known marks, as the other rows are`,
    );
  if (rows.length === 1) {
    refuseText(
      `the flat list ${describeValue(rows[0])} is ambiguous, as it does not say where each row ends. Nest the rows`,
    );
  }
  return rows.join('');
}

function cellsOf(row: string, split: ReturnType<typeof createSplitter>): string[] {
  // NumPy puts only spaces between the cells, so a quoted space must not count as one.
  const cells = row.includes(',')
    ? split(row, ',')
    : split(row.replace(/(?<!\S)(['"]) \1/g, '""').trim(), /\s+/);
  // A comma may end a list. Java, which prints no quotes, shows a blank last cell as ", ".
  const last = cells[cells.length - 1];
  if (last === '' || (isBlank(last) && /['"\n]/.test(row))) cells.pop();
  return cells.map(unquote);
}
