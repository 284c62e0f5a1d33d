import { parseBoard } from 'gridrules';
import { Match } from 'gridrules/match';

/** `1,2` is a cell, `1,2,1` a cell and a mark, `d3` a drop and `p3` a pop. A word is a choice. */
export function playOn(match, moves) {
  for (const word of moves.split(' ').filter(Boolean)) {
    const [row, col, mark] = word.split(',').map(Number);
    if (/^d\d/.test(word)) match.drop(Number(word.slice(1)));
    else if (/^p\d/.test(word)) match.play({ pop: Number(word.slice(1)) });
    else match.play(Number.isNaN(row) ? { choose: word } : { row, col, mark });
  }
  return match;
}

export const played = (variant, moves) => playOn(new Match(variant), moves);

/** A match from a board, which is filled out with empty cells to a square of `size`. */
export function setUp(variant, size, rows, turn = 1) {
  const lines = Array.from({ length: size }, (_, row) => (rows[row] ?? '').padEnd(size, '.'));
  return new Match(variant, { board: parseBoard(lines.join('/')), turn });
}

/** The winner and the reason, or `null`. */
export const endOf = (match) => match.result() && `${match.winner} ${match.result().reason}`;
