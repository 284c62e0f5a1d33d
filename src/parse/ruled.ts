// Boards with a separator between their cells: bars, commas, semicolons, tabs or colons.
import { unquote } from '../internal/text.js';
import type { Unlabelled } from './labels.js';
import { isNamedMark, showsEmpty } from './symbols.js';
import {
  createSplitter,
  isBlank,
  isRectangular,
  mayBeRule,
  padded,
  refuseSeveral,
  refuseText,
  widthOf,
  wordsOf,
  type Hints,
  type Table,
} from './table.js';

const isBlankRow = (row: readonly string[]): boolean => row.every(isBlank);

export function readRuled(text: Unlabelled, separator: string, hints: Hints): Table {
  const { bands, ruledCols } = findBands(text.lines, separator, hints);
  const rows = rowsIn(bands);
  const isSign = (cell: string): boolean =>
    showsEmpty(cell, hints) || (cell === '0' && !isNamedMark(cell, hints));
  const hasSigns = rows.some((row) => row.some((cell) => isSign(unquote(cell))));
  // Where empty cells have a sign, a line of bare separators is spacing.
  let table = hasSigns ? rows.filter((row) => !isBlankRow(row)) : rows;
  if (hints.empty === '' && separator !== '|') table = padded(table);
  if (table.length === 0 || !isRectangular(table)) return table;

  const { left, cols } = findEdges(table, { ...text, separator, hasSigns, ruledCols });
  return table.map((row) => row.slice(left, left + cols).map(unquote));
}

interface Clues extends Unlabelled {
  readonly separator: string;
  /** Empty cells are shown by a sign, so nothing blank is a cell. */
  readonly hasSigns: boolean;
  /** The number of columns that the joints of the rules show. */
  readonly ruledCols?: number;
}

/** A reading of a table: how many pieces at each side lie outside the board, and what is left. */
interface Edges {
  readonly left: number;
  readonly right: number;
  readonly cols: number;
}

/** A blank first or last column is either empty cells, or the space outside a frame. */
function findEdges(table: Table, clues: Clues): Edges {
  const width = table[0].length;
  const column = (col: number): string[] => table.map((row) => row[col]);
  const lefts = isBlankRow(column(0)) && !clues.lostLeftBar ? [0, 1] : [0];
  const rights = isBlankRow(column(width - 1)) ? [0, 1] : [0];
  let readings = lefts.flatMap((left) =>
    rights.map((right) => ({ left, right, cols: width - left - right })),
  );
  const prefer = (fits: (edges: Edges) => boolean): void => {
    if (readings.some(fits)) readings = readings.filter(fits);
  };

  // The surest clues come first.
  prefer(({ cols }) => cols === clues.columns?.length);
  if (clues.hasSigns) prefer(({ left, right }) => left === lefts.at(-1) && right === rights.at(-1));
  prefer(({ cols }) => cols === clues.ruledCols);
  // In "X,O," the last cell is blank, as in any CSV file, but "X, O," may just end in a comma.
  const isCsv = clues.separator !== '|' && !table[0][1]?.startsWith(' ');
  if (isCsv) prefer(({ cols }) => cols === width);
  const [first, second, last] = [0, 1, width - 1].map((col) =>
    widthOf(column(Math.min(col, width - 1))),
  );
  // A bar that starts every line is a frame. A last piece as wide as a cell is a cell.
  if (first === 0) prefer(({ cols }) => cols === width - 2);
  if (last >= Math.max(1, second - 1)) prefer(({ right }) => right === 0);
  // Hardly any board is framed on the left alone.
  prefer(({ left, right }) => left <= right);
  prefer(({ cols }) => cols === table.length);

  if (readings.length > 1) {
    refuseText(
      'the outer bars or commas are ambiguous: they could be a frame, or have blank cells beyond them. Print a sign for empty cells, and name it with the empty option',
    );
  }
  return readings[0];
}

/** Cuts the lines into cells, and groups them into the bands that lie between rules. */
function findBands(
  lines: readonly string[],
  separator: string,
  hints: Hints,
): { bands: Table[]; ruledCols?: number } {
  const split = createSplitter();
  const dashesRule = dashesAreRules(lines, hints);
  const isRule = (line: string): boolean =>
    mayBeRule(line) &&
    (!line.includes(separator) ||
      /[-=~–—]{2}|\+|\| ?:-/.test(line) ||
      (dashesRule && isDashes(line)));
  const bands: Table[] = [[]];
  let ruledCols: number | undefined;
  for (const line of lines) {
    if (isRule(line)) {
      const stretches = line.split(/[+|]/).filter((part) => !isBlank(part)).length;
      if (stretches > 1) ruledCols = stretches;
      bands.push([]);
    } else if (/__|_[^\s|,;]_/.test(line) && separator === '|') {
      // Underscores can pad a row and rule it off at once, as in _X_|___|_O_.
      bands[bands.length - 1].push(split(line.replaceAll('_', ' '), separator));
      bands.push([]);
    } else bands[bands.length - 1].push(split(line, separator));
  }
  return { bands: bands.filter((band) => band.length > 0), ruledCols };
}

/** Whether a line is like `-|-|-`, which may be a rule or a row of empty cells. */
function isDashes(line: string): boolean {
  return line.includes('-') && !/[^\s|-]|--/.test(line);
}

function dashesAreRules(lines: readonly string[], hints: Hints): boolean {
  const rows = lines.filter((line) => !mayBeRule(line));
  if (rows.some((row) => row.includes('-'))) return false;
  if (hints.empty !== undefined) return hints.empty !== '-';
  const cols = wordsOf(lines.find(isDashes) ?? '').length;
  const isMark = (cell: string): boolean => !showsEmpty(cell, hints) && !/\d/.test(cell);
  if (rows.some((row) => wordsOf(row).filter(isMark).length < cols)) return true;
  // Every other row is full, so the dashes are rules only if they cut a square board into rows.
  const drawn = lines.filter((line) => !isBlank(line));
  return (
    drawn.length === 2 * cols - 1 && drawn.every((line, i) => isDashes(line) === (i % 2 === 1))
  );
}

function rowsIn(bands: Table[]): Table {
  if (bands.length === 1) return bands[0];
  const marked = bands.map((band) => band.filter((row) => !isBlankRow(row)));
  // Between rules, one row may be several lines tall.
  if (marked.every((rows) => rows.length <= 1))
    return bands.map((band, i) => marked[i].at(0) ?? band[0]);
  // A Markdown table has one rule, below a heading that may be blank.
  if (bands.length > 2 || bands[0].length > 1) refuseSeveral();
  return [...marked[0], ...bands[1]];
}
