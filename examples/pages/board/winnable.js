// Whether anybody can win under some rules, even with the other players' help.
import { Game, marksToWin } from 'gridrules';

// The search is kept short, because it runs whenever a rule changes.
const MAX_CELLS_SEARCHED = 100;
const MAX_POSITIONS_SEARCHED = 2000;

/** It is true only if that is certain. */
export function canOnlyBeDrawn(rules) {
  const game = new Game(rules);
  const { rows, cols, players, win, gravity } = game.rules;
  const cells = rows * cols;
  // Nobody has more turns than the first player.
  const mostTurns = Math.ceil(cells / players);
  if (marksToWin(game.board, win, 1) > mostTurns) return true;
  // Under gravity, enough turns may not do: in a single column, the players' marks must alternate.
  return gravity && cells <= MAX_CELLS_SEARCHED && !mightBeWon(game, new Set());
}

/** Tries every way to go on, until one ends in a win or there have been too many. */
function mightBeWon(game, seen) {
  if (game.status !== 'playing') return game.status === 'won';
  if (seen.size >= MAX_POSITIONS_SEARCHED) return true;
  const position = game.board.toString();
  if (seen.has(position)) return false;
  seen.add(position);
  return game.legalMoves().some((move) => {
    game.play(move);
    const isFound = mightBeWon(game, seen);
    game.undo();
    return isFound;
  });
}
