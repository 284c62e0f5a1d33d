// A place is a card and one of its cells, packed into one integer so that it fits a typed array.

/** The low bits of a place hold its cell. Ten are enough for `MAX_CARD_CELLS`. */
const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;

export function placeOf(card: number, cell: number): number {
  return (card << CELL_BITS) | cell;
}

export function cardOfPlace(place: number): number {
  return place >> CELL_BITS;
}

export function cellOfPlace(place: number): number {
  return place & CELL_MASK;
}
