// The scores of the exact search. A score belongs to the player to move: it is positive for a win,
// negative for a loss and 0 for a draw. A ply is one move by one player.

export const DRAW = 0;

/**
 * The score of a win that comes `plies` plies from now, where 1 is the move about to be made. It is
 * the number of turns that the winner has left on making the winning move, so a quicker win scores
 * higher. If the board would be full before then, it is a draw.
 */
export function winScore(empties: number, plies: number): number {
  const emptiesBeforeLastMove = empties - (plies - 1);
  if (emptiesBeforeLastMove <= 0) return DRAW;
  // Half, rounded up. The shift keeps this busy function in integer arithmetic.
  return (emptiesBeforeLastMove + 1) >> 1;
}

/** The score of a loss that comes `plies` plies from now. */
export function lossScore(empties: number, plies: number): number {
  return negate(winScore(empties, plies));
}

/** The inverse of `winScore` and `lossScore`. */
export function pliesToEnd(empties: number, score: number, endsOnOwnMove: boolean): number {
  // Two consecutive lengths share a score. The player to move makes the odd plies.
  const longer = empties + 2 - 2 * Math.abs(score);
  const longerEndsOnOwnMove = longer % 2 === 1;
  return longerEndsOnOwnMove === endsOnOwnMove ? longer : longer - 1;
}

/** A score as the other player sees it. `-score` would turn 0 into -0, which is slow to work with. */
export function negate(score: number): number {
  return 0 - score;
}

/** My score is above `guess` exactly when the opponent's score is not above this. */
export function opponentGuess(guess: number): number {
  return -1 - guess;
}
