// A case's board, drawn with the student's own marks and numbering.
import { cellOf, type Cell } from '../../board/cells.js';
import { EMPTY, FREE } from '../../board/marks.js';
import { range } from '../../internal/lists.js';
import { displayWidth, oneLine } from '../../internal/text.js';
import { layOutGrid } from '../../render/board-text.js';
import { writeCol, writeContent, writeRow, type Notation } from '../notation.js';
import { winsIn, type TestPosition } from '../positions/position.js';
import { triesMove } from '../section.js';

/** Of a larger board, only this many rows and columns are drawn, round the last move. */
const MAX_SIDE = 20;

interface BoardToDraw {
  readonly section: Notation;
  readonly position: TestPosition;
  readonly cell?: Cell;
  /** The cells to put in `[ ]`, in place of the winning ones. */
  readonly marked?: readonly number[];
  /** The names of a cell's row and column, if they are not just its numbers. */
  readonly labelsOf?: (cell: Cell) => { row: string; col: string };
}

/** Winning cells are in `[ ]`, and a move that is being tried is in `( )`. */
export function drawBoard({ section, position, cell, marked, labelsOf }: BoardToDraw): string {
  const { compiled } = section.game;
  const { rows, cols } = compiled.rules;
  const winning = new Set(marked ?? winsIn(compiled, position).flatMap(({ cells }) => cells));
  const { marks } = position;
  const tried = triesMove(section.task) ? cell : undefined;

  function textAt(at: Cell): string {
    const index = at.row * cols + at.col;
    const mark = marks[index];
    let symbol = oneLine(String(writeContent(section, mark, at)));
    if (mark === FREE) symbol = '*';
    if (mark === EMPTY && !section.task.numbered) symbol = '.';
    if (winning.has(index)) return `[${symbol}]`;
    return at.row === tried?.row && at.col === tried.col ? `(${symbol})` : ` ${symbol} `;
  }

  const centre = cell ?? cellOf(Math.max(0, position.last), cols);
  const shownRows = spanRound(centre.row, rows);
  const shownCols = spanRound(centre.col, cols);
  const texts = shownRows.map((row) => shownCols.map((col) => textAt({ row, col })));
  const columnLabels = shownCols.map(
    (col) => ` ${labelsOf?.({ row: 0, col }).col ?? writeCol(section, col)} `,
  );
  const width = Math.max(...[...texts.flat(), ...columnLabels].map(displayWidth));
  const pad = (text: string): string => ' '.repeat(width - displayWidth(text)) + text;
  const drawing = layOutGrid({
    cells: texts.map((row) => row.map(pad)),
    labels: {
      rows: shownRows.map(
        (row) => labelsOf?.({ row, col: 0 }).row ?? String(writeRow(section, row)),
      ),
      cols: columnLabels.map(pad),
    },
    hasLines: false,
  });
  return Math.max(rows, cols) > MAX_SIDE
    ? `${drawing}\n(part of a ${rows}×${cols} board)`
    : drawing;
}

/** What the drawing's symbols mean, in brackets. It is empty if they need no explanation. */
export function legendFor({ section }: BoardToDraw): string {
  const { task, game } = section;
  const parts = [];
  if (!task.numbered) parts.push('. is an empty cell');
  if (game.compiled.layout.free.length > 0) parts.push('* is a free space');
  if (task.firstRow === 'bottom') parts.push('the first row is at the bottom');
  return parts.length > 0 ? ` (${parts.join(', and ')})` : '';
}

function spanRound(centre: number, count: number): number[] {
  const first = Math.max(0, Math.min(count - MAX_SIDE, centre - MAX_SIDE / 2));
  return range(Math.min(MAX_SIDE, count), first);
}
