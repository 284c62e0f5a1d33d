// `bestMove` for a variant. Each level puts the moves in order, and the first safe one is played.
import { shuffle } from '../../internal/random.js';
import type { Budget } from '../budget.js';
import { RANDOM_LEVEL, SEARCHING_LEVEL, weighsMoves, type Opponent } from '../levels.js';
import { moveToFront } from '../tactics.js';
import { guideFor, type Guide } from './guide.js';
import { guidedSearch } from './variant-tree.js';
import { rankByPlayouts } from './monte-carlo.js';
import { isCell, type MatchPosition } from './position.js';
import { movesThatHoldOut, solveVariant } from './solve-variant.js';
import { firstSafeMove, sortByResult } from './tactics.js';

/** Up to this many legal moves, the exact search sees far enough to get much of the budget. */
const FEW_MOVES = 80;
// Each search takes a share of whatever is left of the budget when its turn comes.
const TACTICS_SHARE = 0.1;
const EXACT_SHARE_WITH_FEW_MOVES = 0.5;
const EXACT_SHARE_WITH_MANY_MOVES = 0.05;
const HOLD_OUT_SHARE = 0.2;
const FORCING_SHARE = 0.6;
/** The last search leaves a little time, in which to check its move and return. */
const LAST_SHARE = 0.85;

/** The rounds of Monte Carlo tree search at level 3, and at level 4 however large the budget is. */
const WEIGHING_ROUNDS = 100;
const SEARCHING_ROUNDS = 200_000;

export function chooseVariantMove<Move extends object>(
  given: MatchPosition<Move>,
  opponent: Opponent,
): Move {
  // The shuffle makes the choice among equal moves a random one.
  const shuffled = shuffle([...given.moves], opponent.random);
  if (opponent.level === RANDOM_LEVEL || shuffled.length === 1) return shuffled[0];

  const { budget } = opponent;
  const { winning, notLosing } = budget.withShare(TACTICS_SHARE, (part) =>
    sortByResult({ ...given, moves: shuffled }, part),
  );
  if (winning) return winning;
  if (notLosing.length === 0) return shuffled[0];

  const position = { ...given, moves: notLosing };
  const moves = weighsMoves(opponent) ? rankMoves(position, opponent) : notLosing;
  return firstSafeMove({ ...position, moves: [...moves, ...notLosing] }, budget) ?? moves[0];
}

/** The moves that are worth playing, best first. */
function rankMoves<Move extends object>(
  given: MatchPosition<Move>,
  opponent: Opponent,
): readonly Move[] {
  const { level, budget } = opponent;
  const guide = guideFor(given, budget);
  const moves = guide?.rankWithCaptures(given.state, given.moves) ?? given.moves;
  const position = { ...given, moves };
  const perfect = level === SEARCHING_LEVEL ? perfectMove(position, budget) : undefined;
  if (perfect) return [perfect];
  return guide ? rankWithGuide(position, guide, opponent) : rankWithoutGuide(position, opponent);
}

function perfectMove<Move extends object>(
  position: MatchPosition<Move>,
  budget: Budget,
): Move | undefined {
  const hasFewMoves = position.moves.length <= FEW_MOVES;
  const share = hasFewMoves ? EXACT_SHARE_WITH_FEW_MOVES : EXACT_SHARE_WITH_MANY_MOVES;
  const solved = budget.withShare(share, (part) => solveVariant(position, part));
  // Several opponents are unlikely to act as one, so against them only a win is settled.
  return position.variant.players <= 2 || solved?.outcome === 'win' ? solved?.move : undefined;
}

function rankWithGuide<Move extends object>(
  position: MatchPosition<Move>,
  guide: Guide<Move>,
  { level, budget }: Opponent,
): readonly Move[] {
  // The guide weighs only cells, so a choice of colour takes a search at either level.
  if (level < SEARCHING_LEVEL && position.moves.some(isCell)) return position.moves;
  const moves = budget.withShare(FORCING_SHARE, (part) => guide.narrow(position, part));
  const best = budget.withShare(LAST_SHARE, (part) =>
    guidedSearch({ ...position, moves }, guide, part),
  );
  return moveToFront(position.moves, best);
}

function rankWithoutGuide<Move extends object>(
  position: MatchPosition<Move>,
  { level, budget, random }: Opponent,
): readonly Move[] {
  if (level < SEARCHING_LEVEL) return rankByPlayouts(position, WEIGHING_ROUNDS, budget, random);
  const moves = budget.withShare(HOLD_OUT_SHARE, (part) => movesThatHoldOut(position, part));
  if (moves.length === 1) return moves;
  return budget.withShare(LAST_SHARE, (part) =>
    rankByPlayouts({ ...position, moves }, SEARCHING_ROUNDS, part, random),
  );
}
