import { toBoard, type BoardLike } from '../board/board.js';
import { columnName, type Cell, type Size } from '../board/cells.js';
import { EMPTY, symbolOf, type Marks } from '../board/marks.js';
import { checkChoice, checkKeys } from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import { displayWidth } from '../internal/text.js';
import {
  layerName,
  layersAcross,
  LAYOUT_KEYS,
  readLayout,
  type BoardLayoutOptions,
  type PictureLayout,
} from './geometry.js';
import {
  BOARD_HIGHLIGHT_KEYS,
  readBoardHighlights,
  readSymbols,
  type BoardHighlights,
  type HighlightedCells,
} from './highlights.js';

/** The options of {@link boardToText}. */
export interface BoardTextOptions extends BoardHighlights, BoardLayoutOptions {
  /**
   * Other cells to point out, such as a hint. For threats, pass `threats(game, 1).map(({ cell }) =>
   * cell)`.
   */
  readonly highlight?: readonly Cell[] | undefined;
  /** Draws lines between the cells. By default, boards of up to 7 rows and columns have them. */
  readonly lines?: boolean | undefined;
  /**
   * `'edges'`, the default, numbers the rows and columns from 0. `'cells'` numbers the empty cells
   * instead, counting all cells from 1. `'none'` prints no numbers.
   */
  readonly labels?: 'edges' | 'cells' | 'none' | undefined;
  /** Your own text for each player's mark, in order, such as `['🔴', '🟡']`. */
  readonly symbols?: readonly string[] | undefined;
}

const OPTION_KEYS = [...BOARD_HIGHLIGHT_KEYS, ...LAYOUT_KEYS, 'lines', 'labels', 'symbols'];
const LABEL_STYLES = ['edges', 'cells', 'none'] as const;

/** By default, a grid with more rows or columns than this has no lines between its cells. */
const MAX_SIDE_WITH_LINES = 7;

/**
 * A board as plain text. Winning cells are in `[ ]`, the last move is in `( )`, and highlighted cells
 * are in `< >`. Columns line up in a terminal, where an emoji or a Chinese character takes two places.
 *
 * @example
 * boardToText(game.board, { wins: game.wins, lastMove: game.lastMove });
 * boardToText(game.board, { symbols: ['🔴', '🟡'], coordinates: true });
 * @throws `invalid-board`, `invalid-rules`, `out-of-bounds`
 */
export function boardToText(board: BoardLike, options: BoardTextOptions = {}): string {
  const { rows, cols, marks } = toBoard(board);
  const given = checkKeys(options, 'the options', OPTION_KEYS);
  const layout = readLayout({ rows, cols }, given);
  return alignedText(marks, layout, given);
}

function gridSize({ rows, cols, hasLayers }: PictureLayout): Size {
  return { rows, cols: hasLayers ? rows : cols };
}

/** The text of each cell, by row, in one grid or in one for each layer. */
function gridsOf(layout: PictureLayout, textOf: (cell: number) => string): string[][][] {
  const { rows, cols } = gridSize(layout);
  return listOf(layout.hasLayers ? layout.rows : 1, (layer) =>
    listOf(rows, (row) => listOf(cols, (col) => textOf((layer * rows + row) * cols + col))),
  );
}

function alignedText(marks: Marks, layout: PictureLayout, given: Record<string, unknown>): string {
  const symbols = readSymbols(given.symbols);
  const size = gridSize(layout);
  const highlights = readBoardHighlights(layout, given);
  const isSmall = Math.max(size.rows, size.cols) <= MAX_SIDE_WITH_LINES;
  const hasLines = checkChoice(given.lines ?? isSmall, 'lines', [true, false]);
  const style = checkChoice(given.labels ?? 'edges', 'labels', LABEL_STYLES);
  const edges = style === 'edges' || layout.hasCoordinates ? edgeLabels(layout) : undefined;

  const symbolWidths = new Map([...symbols].map(([mark, text]) => [mark, displayWidth(text)]));
  const innerWidth = Math.max(
    1,
    ...symbolWidths.values(),
    style === 'cells' ? String(marks.length).length : 0,
    // A column label has no brackets, so its first character can stand above the opening one.
    edges ? edges.cols[size.cols - 1].length - 1 : 0,
  );
  const formatCell = (cell: number): string => {
    const mark = marks[cell];
    const isNumbered = style === 'cells' && mark === EMPTY;
    const text = isNumbered ? String(cell + 1) : (symbols.get(mark) ?? symbolOf(mark));
    const width = isNumbered ? text.length : (symbolWidths.get(mark) ?? 1);
    return ' '.repeat(innerWidth - width) + inBrackets(text, cell, highlights);
  };
  const labels = edges && {
    rows: edges.rows,
    cols: edges.cols.map((label) => `${label} `.padStart(innerWidth + BRACKETS_WIDTH)),
  };
  const blocks = gridsOf(layout, formatCell).map((cells) =>
    layOutGrid({ cells, labels, hasLines, box: layout.box }),
  );
  if (!layout.hasLayers) return blocks[0];
  const named = blocks.map((block, layer) =>
    edges ? `${layerName(layer, blocks.length)}\n${block}` : block,
  );
  return layOutBlocks(named, layersAcross(blocks.length));
}

function edgeLabels(layout: PictureLayout): { rows: string[]; cols: string[] } {
  const { rows, cols } = gridSize(layout);
  if (!layout.hasCoordinates) return { rows: listOf(rows, String), cols: listOf(cols, String) };
  return { rows: listOf(rows, (row) => String(rows - row)), cols: listOf(cols, columnName) };
}

function inBrackets(text: string, cell: number, highlights: HighlightedCells): string {
  if (highlights.winningCells.has(cell)) return `[${text}]`;
  if (cell === highlights.lastCell) return `(${text})`;
  if (highlights.highlightedCells.has(cell)) return `<${text}>`;
  return ` ${text} `;
}

/** Every cell leaves room for a bracket on each side. */
export const BRACKETS_WIDTH = 2;
const GAP_BETWEEN_BLOCKS = 3;

/** The parts of a board that is to be drawn as text. Cells and column labels all have one width. */
export interface TextGrid {
  readonly cells: readonly (readonly string[])[];
  readonly labels?:
    { readonly rows: readonly string[]; readonly cols: readonly string[] } | undefined;
  /** Draws lines between the cells. */
  readonly hasLines: boolean;
  /** The size of each sub-board, if there are any. */
  readonly box?: Size | undefined;
}

/** The characters of a line: between two columns, between two rows, and where it crosses a row's. */
interface LineStyle {
  readonly vertical: string;
  readonly horizontal: string;
  readonly crossing: string;
}

const NO_LINE: LineStyle = { vertical: '', horizontal: '', crossing: '' };
const SINGLE_LINE: LineStyle = { vertical: '|', horizontal: '-', crossing: '+' };
const DOUBLE_LINE: LineStyle = { vertical: '||', horizontal: '=', crossing: '++' };

/** The line before a row or a column. Between boxes, it is one step heavier than between cells. */
function lineBefore(index: number, hasLines: boolean, boxSide: number | undefined): LineStyle {
  if (index === 0) return NO_LINE;
  const startsBox = boxSide !== undefined && index % boxSide === 0;
  if (hasLines) return startsBox ? DOUBLE_LINE : SINGLE_LINE;
  return startsBox ? SINGLE_LINE : NO_LINE;
}

export function layOutGrid({ cells, labels, hasLines, box }: TextGrid): string {
  const marginWidth = labels?.rows.reduce((width, label) => Math.max(width, label.length), 0) ?? 0;
  const formatLine = (rowLabel: string, texts: readonly string[], gaps: string[]): string => {
    const margin = labels ? `${rowLabel.padStart(marginWidth)} ` : '';
    return (margin + texts.map((text, col) => gaps[col] + text).join('')).trimEnd();
  };
  const columnLines = cells[0].map((_, col) => lineBefore(col, hasLines, box?.cols));
  const bars = columnLines.map((line) => line.vertical);
  const crossings = columnLines.map((line) => line.crossing);
  const spaces = bars.map((bar) => ' '.repeat(bar.length));
  const widths = cells[0].map((text) => displayWidth(text));

  const lines = labels ? [formatLine('', labels.cols, spaces)] : [];
  for (const [row, texts] of cells.entries()) {
    const { horizontal } = lineBefore(row, hasLines, box?.rows);
    if (horizontal !== '') {
      const dashes = widths.map((width) => horizontal.repeat(width));
      lines.push(formatLine('', dashes, crossings));
    }
    lines.push(formatLine(labels?.rows[row] ?? '', texts, bars));
  }
  return lines.join('\n');
}

/** Sets blocks of equal height side by side, so many across, with a blank line between the rows. */
function layOutBlocks(texts: readonly string[], across: number): string {
  const blocks = texts.map((text) => text.split('\n'));
  const widest = blocks.flat().reduce((width, line) => Math.max(width, displayWidth(line)), 0);
  const pad = (line: string): string =>
    line + ' '.repeat(widest + GAP_BETWEEN_BLOCKS - displayWidth(line));
  const rows = listOf(Math.ceil(blocks.length / across), (row) => {
    const group = blocks.slice(row * across, (row + 1) * across);
    const lines = group[0].map((_, i) => group.map((block) => pad(block[i])).join(''));
    return lines.map((line) => line.trimEnd()).join('\n');
  });
  return rows.join('\n\n');
}
