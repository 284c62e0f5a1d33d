// Whether anybody can win under some rules, even with the other players' help.
import { Board, Game, marksToWin } from 'gridrules';

// The search is kept short, because it runs whenever a rule changes.
const MAX_CELLS_SEARCHED = 100;
const MAX_POSITIONS_SEARCHED = 2000;

/** A warning that names the ways in which nobody can win, or '' if there are none. */
export function describeHopelessWays(rules, ways) {
  const hopeless = ways.filter((win) => canOnlyBeDrawn({ ...rules, win }));
  if (hopeless.length === 0) return '';
  if (hopeless.length === ways.length) {
    return 'Nobody can win under these rules, so the game can only be drawn.';
  }
  return `Nobody can complete ${hopeless.map(({ name }) => name).join(' or ')} under these rules.`;
}

/** It is true only if that is certain. */
function canOnlyBeDrawn(rules) {
  const { rows, cols, players, win, gravity } = rules;
  const cells = rows * cols;
  // Nobody has more turns than the first player.
  const mostTurns = Math.ceil(cells / players);
  if (marksToWin(new Board({ rows, cols }), win, 1) > mostTurns) return true;
  // Under gravity, enough turns may not do: in a single column, the players' marks must alternate.
  return gravity && cells <= MAX_CELLS_SEARCHED && !mightBeWon(new Game(rules), new Set());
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
