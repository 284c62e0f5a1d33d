// Three men's morris, as a user would write it: a variant whose moves have a shape of their own.
import { Board, EMPTY, inARow } from 'gridrules';
import { defineVariant, emptyCells, resultOf, winsThrough, withMark } from 'gridrules/match';

const SIDE = 3;
const MEN = 3;
const CELLS = emptyCells(new Board({ rows: SIDE, cols: SIDE }));
const line = inARow(SIDE);

const menOf = (board, player) => CELLS.filter(({ row, col }) => board.get(row, col) === player);
const isCentre = ({ row, col }) => row === 1 && col === 1;

/** One step along a row, a column or a long diagonal. Every diagonal step touches the centre. */
function isStep(from, to) {
  const distance = Math.abs(from.row - to.row) + Math.abs(from.col - to.col);
  return distance === 1 || isCentre(from) || isCentre(to);
}

/** Each player places three men, as `{ row, col }`, and then moves one a step, as `{ from, to }`. */
export const morris = defineVariant({
  name: 'morris',
  start: () => ({ board: new Board({ rows: SIDE, cols: SIDE }), turn: 1, result: null }),
  // No game reaches a position in which the player to move is shut in, so that needs no rule.
  legalMoves({ board, turn }) {
    const [men, empty] = [menOf(board, turn), emptyCells(board)];
    if (men.length < MEN) return empty;
    return men.flatMap((from) =>
      empty.filter((to) => isStep(from, to)).map((to) => ({ from, to })),
    );
  },
  play({ board: before, turn }, move) {
    const to = move.to ?? move;
    const board = withMark(move.from ? withMark(before, move.from, EMPTY) : before, to, turn);
    const result = resultOf(board, winsThrough(board, to, line), turn);
    return { board, turn: turn === 1 ? 2 : 1, result };
  },
});
