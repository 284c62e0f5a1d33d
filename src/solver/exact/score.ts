// The scores of the exact search. A score belongs to the player to move: it is positive for a win,
// negative for a loss and 0 for a draw. A ply is one move by one player.

export const DRAW = 0;

/** In the look for a quick end, each guess goes one turn deeper, and a further turn for every four. */
const TURNS_PER_EXTRA_STEP = 4;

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

/**
 * Finds a score from `-maxScore` to `maxScore` by binary search, with a null-window search for each
 * comparison. A guess far from 0 asks about a quick win or loss, which takes only a shallow search.
 */
export class ScoreRange {
  private lower: number;
  private upper: number;
  private readonly firstGuesses: Iterator<number, undefined>;

  /** `probe` is as in `Searcher`. */
  constructor(
    private readonly probe: (guess: number) => number,
    maxScore: number,
    tryQuickEndsFirst: boolean,
  ) {
    this.lower = negate(maxScore);
    this.upper = maxScore;
    this.firstGuesses = tryQuickEndsFirst ? quickEndGuesses(maxScore) : [].values();
  }

  /** The score, once only one is possible. */
  get score(): number | undefined {
    return this.lower < this.upper ? undefined : this.lower;
  }

  /** Whether the winner is known, even if the length of the game is not. */
  get hasWinner(): boolean {
    return this.lower > DRAW || this.upper < DRAW;
  }

  /** Tries the next guess, unless its answer is already known. */
  narrow(): void {
    const guess = this.firstGuesses.next().value ?? nextGuess(this.lower, this.upper);
    if (guess < this.lower || guess >= this.upper) return;
    const bound = this.probe(guess);
    if (bound > guess) this.lower = bound;
    else this.upper = bound;
  }

  /** Narrows the range down to the score. */
  finish(): number {
    while (this.lower < this.upper) this.narrow();
    return this.lower;
  }
}

/** This is iterative deepening: is there a win within so many turns, or else a loss? */
function* quickEndGuesses(maxScore: number): Generator<number, undefined> {
  for (let turns = 1; turns < maxScore / 2; turns += 1 + Math.floor(turns / TURNS_PER_EXTRA_STEP)) {
    yield maxScore - turns;
    yield opponentGuess(maxScore - turns);
  }
}

/** The middle of the range, or half of the bound on that side if that is further from 0. */
function nextGuess(lower: number, upper: number): number {
  const middle = Math.floor((lower + upper) / 2);
  if (middle <= 0) return Math.min(middle, negate(Math.floor(Math.abs(lower) / 2)));
  return Math.max(middle, Math.floor(upper / 2));
}
