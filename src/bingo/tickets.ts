// What sets a 90-ball ticket apart in play. Its blanks are marked as free cells, so that a row is
// complete with five numbers, but they are not free spaces: see `blanks` in board/layout.ts.
import { layoutOf, type Layout } from '../board/layout.js';
import { range } from '../internal/lists.js';
import { unplayedMarks, type BingoCard } from './card/card.js';
import { isNumberCell } from './entries.js';
import { NUMBERS_PER_TICKET_ROW, TICKET_COLS, TICKET_ROWS } from './card/tickets.js';

/** A card with no format is a ticket if it looks like one: 3×9, with five numbers in each row. */
export function isTicket(card: BingoCard): boolean {
  if (card.format) return card.format.tickets === true;
  return (
    card.rows === TICKET_ROWS &&
    card.cols === TICKET_COLS &&
    range(TICKET_ROWS).every((row) => numberCellsIn(card, row).length === NUMBERS_PER_TICKET_ROW)
  );
}

/** The layout on which strategies find a card's patterns. */
export function layoutOfCard(card: BingoCard): Layout {
  const { rows, cols, free, blocked } = layoutOf(card, unplayedMarks(card));
  return { rows, cols, free, blocked, blanks: isTicket(card) ? free : undefined };
}

/** A quick test, which may miss a match. A format fixes its cards' free spaces, but not blanks. */
export function haveSameLayout(a: BingoCard, b: BingoCard): boolean {
  return a.format !== undefined && a.format === b.format && !a.format.tickets;
}

/** The indexes of the cells in a row that hold a number. */
function numberCellsIn({ cells, cols }: BingoCard, row: number): number[] {
  return range(cols, row * cols).filter((cell) => isNumberCell(cells[cell]));
}
