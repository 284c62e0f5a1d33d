import { checkInteger, checkKeys } from '../internal/checks.js';
import type { Random } from '../internal/random.js';
import { Budget } from './budget.js';

export const RANDOM_LEVEL = 1;
const WEIGHING_LEVEL = 3;
export const SEARCHING_LEVEL = 4;
/** The weighing level plays like the level below it on one move in this many. */
const MOVES_PER_SLIP = 8;

const DEFAULT_TIME_LIMIT_MS = 1_000;

/** The options of `bestMove`, checked and ready to use. */
export interface Opponent {
  readonly level: number;
  readonly budget: Budget;
  readonly random: Random;
}

/** Checks the options, and starts the clock. */
export function readOptions(options: unknown): { level: number; budget: Budget; seed: unknown } {
  const given = checkKeys(options, 'the options', ['level', 'maxNodes', 'timeLimit', 'seed']);
  const budget = Budget.from(given, DEFAULT_TIME_LIMIT_MS);
  const level = checkInteger(
    given.level ?? SEARCHING_LEVEL,
    'level',
    RANDOM_LEVEL,
    SEARCHING_LEVEL,
  );
  return { level, budget, seed: given.seed };
}

/** Whether this move is chosen with more care than taking a win and stopping a loss. */
export function weighsMoves({ level, random }: Opponent): boolean {
  const slips = level === WEIGHING_LEVEL && random(MOVES_PER_SLIP) === 0;
  return level >= WEIGHING_LEVEL && !slips;
}
