import type { Size } from '../board/cells.js';
import { listOf } from '../internal/lists.js';
import { displayWidth } from '../internal/text.js';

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
export function layOutBlocks(texts: readonly string[], across: number): string {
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
