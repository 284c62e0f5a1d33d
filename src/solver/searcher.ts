/**
 * The score of ending the game on a move that is made with `empties` cells left. A score belongs
 * to the player to move: above 0 is a win, and the sooner it comes the higher it is.
 */
export const scoreAt = (empties: number): number => (empties > 0 ? (empties + 1) >> 1 : 0);

/** An exact alpha-beta search of a two-player position. A move is the index of its cell. */
export interface Searcher {
  /** The legal moves, the most promising first. */
  moves(): number[];
  /** Makes a move that does not complete the goal. */
  play(cell: number): void;
  undo(cell: number): void;
  /** Asks whether the score is above `guess`. Gives a lower bound above it, or an upper bound that is not. */
  probe(guess: number): number;
}

/** Finds a score between two bounds, by asking yes-or-no questions of `probe`. */
export function narrow(
  probe: (guess: number) => number,
  low: number,
  high: number,
  isBroad: boolean,
): number {
  const ask = (guess: number): void => {
    if (guess < low || guess >= high) return;
    const bound = probe(guess);
    if (bound > guess) low = bound;
    else high = bound;
  };
  // A guess far from 0 is about a quick end, which takes a shallow search. On a broad board only
  // those can finish, so they come first.
  const top = high;
  for (let moves = 1; isBroad && 2 * moves < top; moves += 1 + (moves >> 2)) {
    ask(top - moves);
    ask(moves - 1 - top);
  }
  while (low < high) {
    const middle = (low + high) >> 1;
    ask(middle <= 0 ? Math.min(middle, Math.trunc(low / 2)) : Math.max(middle, high >> 1));
  }
  return low;
}
