/** The parts of a board that is to be drawn as text. Cells and column labels all have one width. */
export interface TextGrid {
  readonly cells: readonly (readonly string[])[];
  readonly labels?: { readonly rows: readonly string[]; readonly cols: readonly string[] };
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
  const dashes = cells[0].map((text) => '-'.repeat(text.length));
  const divider = formatLine('', dashes, '+');
  for (const [row, texts] of cells.entries()) {
    if (hasLines && row > 0) lines.push(divider);
    lines.push(formatLine(labels?.rows[row] ?? '', texts, '|'));
  }
  return lines.join('\n');
}
