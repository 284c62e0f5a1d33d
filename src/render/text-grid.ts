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
}

export function layOutGrid({ cells, labels, hasLines }: TextGrid): string {
  const marginWidth = labels?.rows.reduce((width, label) => Math.max(width, label.length), 0) ?? 0;
  const formatLine = (rowLabel: string, texts: readonly string[], separator: string): string => {
    const margin = labels ? `${rowLabel.padStart(marginWidth)} ` : '';
    return (margin + texts.join(hasLines ? separator : '')).trimEnd();
  };

  const lines = labels ? [formatLine('', labels.cols, ' ')] : [];
  const dashes = cells[0].map((text) => '-'.repeat(displayWidth(text)));
  const divider = formatLine('', dashes, '+');
  for (const [row, texts] of cells.entries()) {
    if (hasLines && row > 0) lines.push(divider);
    lines.push(formatLine(labels?.rows[row] ?? '', texts, '|'));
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
