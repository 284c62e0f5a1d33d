// Boards in the list notations of Python, NumPy, Java, JavaScript and C.
import { show } from '../../errors.js';
import { unquote } from '../../text.js';
import { createSplitter, refuseSeveral, refuseText, type Table } from './table.js';

const INNERMOST = /[[({]([^[\](){}]*)[\])}]/g;

/** Reads a nested list, or a list on each line. Gives `undefined` for other text. */
export function readLists(text: string): Table | undefined {
  const nested = /\[\s*[[(]|\{\s*\{|\(\s*\((?!\[)/.exec(text);
  if (nested) return rowsIn(outerList(text, nested.index));
  const lines = text.split('\n').filter((line) => /^\s*[[({].*[\])}],?\s*$/.test(line));
  // "[X][ ][O]" is a drawing of cells, and "(X to move)" a remark.
  const isRow = (line: string): boolean =>
    !/[\])}]\s*[[({]/.test(line) && /,|\S\s+\S/.test(line.trim().slice(1, -1));
  const rows = lines.filter((line) => isRow(line) && !/^\s*\([^,]*$/.test(line));
  if (rows.length === 0) return undefined;
  if (!text.includes(rows.join('\n'))) refuseSeveral();
  if (rows.length === 1) {
    refuseText(
      `the flat list ${show(rows[0].trim())} is ambiguous, as it does not say where each row ends. Nest the rows`,
    );
  }
  return rowsIn(rows.join('\n'));
}

function outerList(text: string, start: number): string {
  let depth = 0;
  for (let i = start; i < text.length; i++) {
    if ('[({'.includes(text[i]) && ++depth > 2) refuseSeveral();
    if ('])}'.includes(text[i]) && --depth === 0) {
      if (/[[({]\s*[[({]/.test(text.slice(i))) refuseSeveral();
      const list = text.slice(start + 1, i);
      const stray = /[^\s,;]+/.exec(list.replace(INNERMOST, ''));
      if (stray) refuseText(`${show(stray[0])} stands between the rows of the list`);
      return list;
    }
  }
  refuseText(`the list ${show(text.slice(start))} is never closed`);
}

function rowsIn(text: string): Table {
  const split = createSplitter();
  const table = [];
  for (const [, row] of text.matchAll(INNERMOST)) {
    const cells = row.includes(',')
      ? split(row, ',')
      : split(row.replace(/'[^']*'|"[^"]*"/g, (cell) => cell.replace(/ /g, '')).trim(), /\s+/);
    // A comma may end a list. Java prints a blank last cell as a comma and a space.
    const last = cells[cells.length - 1];
    if (last === '' || (last.trim() === '' && /['"\n]/.test(row))) cells.pop();
    table.push(cells.map(unquote));
  }
  return table;
}
