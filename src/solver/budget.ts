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

/** The most of its time that `bestMove` spends on searching. */
const SEARCH_SHARE = 0.97;

/** Thrown to leave a recursive search from any depth. Only `Budget.attempt` catches it. */
const BUDGET_SPENT = /* @__PURE__ */ new Error('The budget is spent.');

/** The time and the number of positions (the nodes of the game tree) that a search may use. */
export class Budget {
  /** The number of positions visited so far. */
  nodes = 0;
  private readonly start = performance.now();

  constructor(
    private maxNodes: number,
    private deadline: number,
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

  /** Counts a position that is looked at on the side. The search ends at its next node, if need be. */
  addNode(): void {
    this.nodes++;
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

  /** Runs a search with only a share (above 0, up to 1) of what is left. */
  withShare<T>(share: number, search: () => T): T {
    const now = performance.now();
    const maxNodes = this.nodes + Math.floor(share * (this.maxNodes - this.nodes));
    return this.withLimits(maxNodes, now + share * (this.deadline - now), search);
  }

  /**
   * Runs a search that leaves time to check its move and return. That takes about as long as
   * everything before the search did, and a little more.
   */
  leavingTimeToReturn<T>(search: () => T): T {
    const now = performance.now();
    const timeToCheck = now - this.start;
    const deadline = now + SEARCH_SHARE * (this.deadline - now) - timeToCheck;
    return this.withLimits(this.maxNodes, deadline, search);
  }

  private withLimits<T>(maxNodes: number, deadline: number, search: () => T): T {
    const outer = { maxNodes: this.maxNodes, deadline: this.deadline };
    this.maxNodes = maxNodes;
    this.deadline = deadline;
    const result = search();
    this.maxNodes = outer.maxNodes;
    this.deadline = outer.deadline;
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
