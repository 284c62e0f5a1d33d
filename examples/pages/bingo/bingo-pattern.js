// A small picture of a way to win.
import { Board, EMPTY, findWins, patternsOf } from 'gridrules';
import { boardToSvg } from 'gridrules/render';

const PLAYER = 1;

/** Draws one win on a card of this format. Some need several patterns, such as two lines. */
export function patternPicture({ rows, cols, free }, { name, win }) {
  const board = new Board({ rows, cols, free });
  for (const cells of patternsOf(board, win)) {
    for (const { row, col } of cells) {
      if (board.get(row, col) === EMPTY) board.set(row, col, PLAYER);
    }
    if (findWins(board, win, PLAYER).length > 0) break;
  }
  const wins = findWins(board, win, PLAYER);
  return boardToSvg(board, { discs: true, wins, title: `One way to win ${name}` });
}
