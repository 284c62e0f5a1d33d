/**
 * An exact search of a two-player position. A move is the index of its cell.
 *
 * It is the negamax of `../heuristic/alpha-beta.ts`, run to the end of the game with a null window:
 * alpha is `guess` and beta is `guess + 1`. Such a search answers only a yes-or-no question, but it
 * prunes far more, and a few questions are enough to find the score.
 */
export interface Searcher {
  /** Whether the game tree is so large that a search is likely to finish only on a quick win or loss. */
  readonly hasLargeTree: boolean;
  /** The legal moves, the most promising first. */
  moves(): number[];
  /** Makes a move, which must not end the game. */
  play(cell: number): void;
  undo(cell: number): void;
  /**
   * Asks whether the score is above `guess`. If so, the result is above `guess` and the score is at
   * least the result. If not, the result is at most `guess` and the score is at most the result.
   */
  probe(guess: number): number;
}
