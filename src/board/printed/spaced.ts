// Boards whose cells have only spaces between them, or nothing at all.
import { show } from '../../errors.js';
import { checkLimit, MAX_CELLS } from '../../limits.js';
import { listOf } from '../../lists.js';
import { RULE_LINE, type Unlabelled } from './labels.js';
import { isKnown, showsEmpty } from './symbols.js';
import {
  createSplitter,
  isRectangular,
  isSquare,
  refuseSeveral,
  refuseText,
  type Hints,
  type Table,
} from './table.js';

export function readSpaced({ lines, cols }: Unlabelled, hints: Hints): Table {
  const isPacked = lines.every((line) => RULE_LINE.test(line) || !/\S\s+\S/.test(line));
  const split = createSplitter();
  const cellsOf = (line: string): string[] => {
    const text = line.trim();
    if (text === '') return [];
    return isPacked &&
      !(text.length > 1 && isKnown(text, hints) && /\w/.test(text) && !/_/.test(text))
      ? split(text, /(?:)/u)
      : split(text, /\s+/);
  };
  const all = lines.map((line) => ({
    line,
    cells: cellsOf(line),
    mayBeRule: RULE_LINE.test(line),
  }));
  const marked = all.filter(({ mayBeRule }) => !mayBeRule);
  const width = cols ?? (marked.at(0) ?? all.find(({ cells }) => cells.length > 0))?.cells.length;
  const signs = new Set(
    marked.flatMap(({ cells }) => [...new Set(cells)].filter((cell) => showsEmpty(cell, hints))),
  );
  // "---" is a row if it is as wide as one, and no other sign stands for an empty cell.
  const isRule = ({ cells, mayBeRule }: (typeof all)[0]): boolean =>
    mayBeRule &&
    cells.length > 0 &&
    (cells.length !== width ||
      !showsEmpty(cells[0], hints) ||
      (signs.size > 0 && !signs.has(cells[0])));
  const kept = all.map((row) => (isRule(row) ? { ...row, line: '', cells: [] } : row));
  const table = kept.map(({ cells }) => cells).filter((cells) => cells.length > 0);

  const isAllMarks = table.every((row) =>
    row.every((cell) => !showsEmpty(cell, hints) && !/\d/.test(cell)),
  );
  if (isAllMarks && (hints.empty ?? '') === '') {
    const blanks = readBlanks(
      kept.map(({ line }) => line),
      table,
      cols,
      hints,
    );
    if (blanks) return blanks;
  }
  const blocks = kept.filter(
    ({ cells }, i) => cells.length > 0 && !kept[i - 1]?.cells.length,
  ).length;
  if (blocks > 1 && blocks < table.length) refuseSeveral();
  if (hasWideGap(kept.map(({ line }) => line))) refuseSeveral();
  return table;
}

/** Whether every row has one gap much wider than its others, as two boards side by side have. */
function hasWideGap(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.trim()).filter(Boolean);
  return (
    rows.length > 1 &&
    rows.every((row) => /\S {3,}\S/.test(row) && /\S \S/.test(row) && !/\d/.test(row))
  );
}

/** Reads spaces as empty cells, where the option says so or no other reading makes a board. */
function readBlanks(
  lines: string[],
  words: Table,
  cols: number | undefined,
  hints: Hints,
): Table | undefined {
  const rows = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  if (!rows.some((row) => row.includes(' ')))
    return isRectangular(words) || hints.empty === undefined
      ? undefined
      : byPosition(rows, 1, cols);
  const isSpread = rows.every((row) => !/^(?:..)*.\S/u.test(row));
  const isEven = rows.every((row) => row.length === rows[0].length);
  const square = [byPosition(rows, 1), ...(isSpread ? [byPosition(rows, 2)] : [])].find(isSquare);
  if (hints.empty === '')
    return cols
      ? byPosition(rows, isSpread && rows.some((row) => row.length > cols) ? 2 : 1, cols)
      : (square ?? byPosition(rows, 1));
  const isFull = isRectangular(words) && words.length > 0;
  if (
    isFull &&
    (isSquare(words) || !square) &&
    !rows.some((row) => /^ +$/.test(row)) &&
    marksAlign(rows)
  )
    return undefined;
  if (isEven && square && !(isFull && words.length === rows.length)) return square;
  refuseText(
    `the spaces in ${show(rows.join('\n'))} are ambiguous: they could be empty cells or padding. If they are cells, say so with empty: ' '`,
  );
}

/** Whether all rows have their marks at the same offsets, so that no space can be a cell. */
function marksAlign(rows: readonly string[]): boolean {
  const outline = (row: string): string => row.trimEnd().replace(/\S/gu, 'x');
  const [first, ...rest] = rows.filter(Boolean).map(outline);
  // The first line of a pasted board has often lost its indent.
  return rest.every(
    (row) => row === rest[0] && (row === first || (row.trimStart() === first && first.length > 1)),
  );
}

function byPosition(rows: readonly string[], stride: number, cols?: number): Table {
  const split = createSplitter();
  const letters = rows.map((row) => split(row, /(?:)/u));
  const width =
    cols ?? Math.ceil(letters.reduce((most, row) => Math.max(most, row.length), 0) / stride);
  checkLimit(rows.length * width, MAX_CELLS, 'cells');
  if (
    letters.some((row) =>
      row
        .slice(width * stride)
        .join('')
        .trim(),
    )
  )
    refuseText(`a row is wider than the ${width} column labels`);
  return letters.map((row) => listOf(width, (col) => row.at(col * stride)?.trim() ?? ''));
}
