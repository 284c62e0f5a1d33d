// Boards with a separator between their cells: bars, commas, semicolons or tabs.
import { unquote } from '../../text.js';
import { RULE_LINE, type Unlabelled } from './labels.js';
import { showsEmpty } from './symbols.js';
import {
  createSplitter,
  isRectangular,
  refuseSeveral,
  refuseText,
  type Hints,
  type Table,
} from './table.js';

const isBlank = (row: readonly string[]): boolean => row.every((cell) => cell.trim() === '');

export function readRuled(text: Unlabelled, separator: string, hints: Hints): Table {
  const { rows, columns } = findRows(text.lines, separator, hints);
  const hasSigns = rows.some((row) => row.some((cell) => showsEmpty(unquote(cell), hints)));
  // Where empty cells have a sign, a line of bare separators is spacing.
  const table = hasSigns ? rows.filter((row) => !isBlank(row)) : rows;
  if (table.length === 0 || !isRectangular(table)) return table;
  const width = table[0].length;
  const isBare = (col: number): boolean => table.every((row) => row[col].trim() === '');
  const padding = (col: number): number =>
    table.reduce((most, row) => Math.max(most, row[col].length), 0);

  // A blank first or last column is either empty cells, or the space outside a frame.
  const lefts = isBare(0) && !text.cutLeft ? [0, 1] : [0];
  const rights = isBare(width - 1) ? [1, 0] : [0];
  let trims = lefts.flatMap((left) =>
    rights.map((right) => ({ left, right, cols: width - left - right })),
  );
  const prefer = (test: (trim: (typeof trims)[0]) => boolean): void => {
    if (trims.some(test)) trims = trims.filter(test);
  };
  prefer(({ cols }) => cols === text.cols);
  if (hasSigns)
    prefer(({ left, right }) => left === lefts.length - 1 && right === rights.length - 1);
  prefer(({ cols }) => cols === columns);
  if (separator !== '|') prefer(({ left, right }) => left + right === 0);
  else if (width > 2) {
    if (padding(0) === 0) prefer(({ left, right }) => left + right === 2);
    if (padding(width - 1) >= Math.max(1, padding(1) - 1)) prefer(({ right }) => right === 0);
    if (padding(0) > 0) prefer(({ left, right }) => left <= right);
  }
  prefer(({ cols }) => cols === table.length);
  if (trims.some(({ cols }) => cols !== trims[0].cols)) {
    refuseText(
      'the outer bars are ambiguous: they could be a frame, or have blank cells beyond them. Print a sign for empty cells, and name it with the empty option',
    );
  }
  const { left, right } = trims[0];
  return table.map((row) => row.slice(left, width - right).map(unquote));
}

/** Tells rows from the lines drawn between them. `columns` is the count that those lines show. */
function findRows(
  lines: readonly string[],
  separator: string,
  hints: Hints,
): { rows: Table; columns?: number } {
  const split = createSplitter();
  const dashes = /^[\s|]*-(?:\s*\|\s*-)+[\s|]*$/;
  // "-|-|-" is a row of dashes, unless the other rows show an empty cell in another way.
  const dashesAreRules =
    hints.empty !== '-' &&
    lines.some(
      (line) =>
        !dashes.test(line) &&
        /[.\d_]|(?:^ |\|) *\||\| +$/.test(line.replace(/^ *\|(?=.*\|\s*$)/, '')) &&
        !line.includes('-') &&
        /\w|\./.test(line),
    );
  const bands: Table[] = [[]];
  let columns: number | undefined;
  for (const line of lines) {
    const isRule =
      RULE_LINE.test(line) &&
      (!line.includes(separator) ||
        /[-=~–—]{2}|\+/.test(line) ||
        (dashesAreRules && dashes.test(line)));
    if (isRule) {
      const parts = line.split(/[+|]/).filter((part) => part.trim()).length;
      if (parts > 1) columns = parts;
      bands.push([]);
      continue;
    }
    // Underscores can pad a row and rule it off at once, as in _X_|___|_O_.
    const isUnderlined = separator === '|' && /__|_[^\s|]_/.test(line);
    bands[bands.length - 1].push(split(isUnderlined ? line.replace(/_/g, ' ') : line, separator));
    if (isUnderlined) bands.push([]);
  }
  const filled = bands.filter((band) => band.length > 0);
  if (filled.length === 1) return { rows: filled[0], columns };
  // Between rules, one row may be several lines tall.
  const rows = filled.map((band) => {
    const marked = band.filter((row) => !isBlank(row));
    if (marked.length > 1 && filled.length === 2 && filled[0].length === 1) return undefined;
    if (marked.length > 1) refuseSeveral();
    return marked.at(0) ?? band[0];
  });
  if (rows.every((row) => row !== undefined)) return { rows, columns };
  // A Markdown table has one rule, below a heading that may be blank.
  return { rows: isBlank(filled[0][0]) ? filled[1] : filled.flat(), columns };
}
