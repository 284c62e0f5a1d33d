import { defineVariant, notakto } from 'gridrules/match';

/** The cells of a small board, in the order in which each rotation and reflection reads them. */
const SYMMETRIES = ['012345678', '630741852', '876543210', '258147036']
  .flatMap((order) => [order, order.replace(/(.)(.)(.)/g, '$3$2$1')])
  .map((order) => [...order].map((cell) => ({ row: Math.floor(cell / 3), col: cell % 3 })));

/** Notakto with a key that ignores closed boards, and the order and orientation of the open ones. */
export function symmetricNotakto(options) {
  const shapeOf = (board, small) =>
    Math.min(
      ...SYMMETRIES.map((cells) =>
        cells.reduce((bits, { row, col }) => 2 * bits + board.get(row, 3 * small.col + col), 0),
      ),
    );
  return defineVariant({
    ...notakto(options),
    key: ({ board, open }) =>
      open
        .map((small) => shapeOf(board, small))
        .sort()
        .join(),
  });
}
