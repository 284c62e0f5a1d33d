import { DRAW, negate, opponentGuess } from './score.js';

/** In the look for a quick end, each guess goes one turn deeper, and a further turn for every four. */
const TURNS_PER_EXTRA_STEP = 4;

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
