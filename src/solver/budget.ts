import { checkInteger, throwInvalid } from '../internal/checks.js';

/** Limit: cells on a board that the solver searches. On a larger one it finds only wins in one move. */
export const MAX_SOLVED_CELLS = 40_000;
/** Limit: results in one call of `analyze` or `threats`. */
export const MAX_LISTED_MOVES = 250_000;

/** How much a search may spend. It stops at whichever limit comes first. */
export interface SearchOptions {
  /** The most positions to visit. With this alone, a result is the same on every run. */
  readonly maxNodes?: number | undefined;
  /** The most milliseconds to take. */
  readonly timeLimit?: number | undefined;
}

/** Thrown to leave a recursive search from any depth. Only `Budget.attempt` catches it. */
const BUDGET_SPENT = /* @__PURE__ */ new Error('The budget is spent.');

/** The time and the number of positions (the nodes of the game tree) that a search may use. */
export class Budget {
  /** The number of positions visited so far. */
  nodes = 0;

  constructor(
    private readonly maxNodes: number,
    private readonly deadline: number,
  ) {}

  /** Checks the options. `defaultTimeLimit` applies if they set no limit at all. */
  static from(options: Record<string, unknown>, defaultTimeLimit: number): Budget {
    const fallback = options.maxNodes === undefined ? defaultTimeLimit : Infinity;
    const timeLimit = checkTimeLimit(options.timeLimit ?? fallback);
    return new Budget(checkMaxNodes(options.maxNodes), performance.now() + timeLimit);
  }

  static unlimited(): Budget {
    return new Budget(Infinity, Infinity);
  }

  /**
   * Counts a position, or ends the search if the budget is spent. Reading the clock can take longer
   * than visiting a position, so a fast search reads it only once in `clockInterval` positions.
   */
  countNode(clockInterval = 1): void {
    if (this.nodes >= this.maxNodes) this.giveUp();
    const isClockDue = this.nodes % clockInterval === 0;
    this.nodes++;
    if (isClockDue) this.checkClock();
  }

  hasTime(): boolean {
    return performance.now() < this.deadline;
  }

  /** Ends the search if its time is up. */
  checkClock(): void {
    if (!this.hasTime()) this.giveUp();
  }

  /** Ends the search, so that `attempt` returns `undefined`. */
  giveUp(): never {
    throw BUDGET_SPENT;
  }

  /** Runs a search, and returns `undefined` if the budget runs out first. */
  attempt<T>(search: () => T): T | undefined {
    try {
      return search();
    } catch (error) {
      if (error !== BUDGET_SPENT) throw error;
      return undefined;
    }
  }

  /** Runs a search on a share (from 0 to 1) of what is left, and charges what it uses to the whole. */
  withShare<T>(share: number, search: (part: Budget) => T): T {
    const now = performance.now();
    const maxNodes = Math.floor(share * (this.maxNodes - this.nodes));
    const part = new Budget(maxNodes, now + share * (this.deadline - now));
    const result = search(part);
    this.nodes += part.nodes;
    return result;
  }
}

function checkTimeLimit(timeLimit: unknown): number {
  if (typeof timeLimit === 'number' && timeLimit >= 0) return timeLimit;
  throwInvalid('timeLimit', 'milliseconds, from 0 up', timeLimit);
}

function checkMaxNodes(maxNodes: unknown): number {
  if (maxNodes === undefined || maxNodes === Infinity) return Infinity;
  return checkInteger(maxNodes, 'maxNodes', 0);
}
