import { checkInteger, throwInvalid } from '../internal/checks.js';

/** How much a search may spend. It stops at whichever limit comes first. */
export interface SearchOptions {
  /** The most positions to visit. With this alone, a result is the same on every run. */
  readonly maxNodes?: number;
  /** The most milliseconds to take. */
  readonly timeLimit?: number;
}

/** Thrown to unwind a search whose budget is spent. Only `Budget.attempt` catches it. */
const SPENT = /* @__PURE__ */ new Error('The budget is spent.');

export class Budget {
  nodes = 0;

  constructor(
    private readonly maxNodes: number,
    private readonly deadline: number,
  ) {}

  /** Checks the options. `defaultTime` applies if they set no limit at all. */
  static from({ maxNodes, timeLimit }: Record<string, unknown>, defaultTime: number): Budget {
    const time = timeLimit ?? (maxNodes === undefined ? defaultTime : Infinity);
    if (typeof time !== 'number' || !(time >= 0))
      throwInvalid('timeLimit', 'milliseconds, from 0 up', time);
    const nodes =
      maxNodes === undefined || maxNodes === Infinity
        ? Infinity
        : checkInteger(maxNodes, 'maxNodes', 0);
    return new Budget(nodes, performance.now() + time);
  }

  /** Counts a position. The clock is read when the count has none of the bits of `skip`. */
  visit(skip = 0): void {
    if (this.nodes >= this.maxNodes) throw SPENT;
    if ((this.nodes++ & skip) === 0) this.checkClock();
  }

  checkClock(): void {
    if (performance.now() >= this.deadline) throw SPENT;
  }

  giveUp(): never {
    throw SPENT;
  }

  /** Runs a search, and gives `undefined` if the budget runs out first. */
  attempt<T>(search: () => T): T | undefined {
    try {
      return search();
    } catch (error) {
      if (error !== SPENT) throw error;
      return undefined;
    }
  }

  /** The same, on a share of what is left. */
  attemptWith<T>(share: number, search: (budget: Budget) => T): T | undefined {
    const now = performance.now();
    const part = new Budget(
      Math.floor(share * (this.maxNodes - this.nodes)),
      now + share * (this.deadline - now),
    );
    const result = part.attempt(() => search(part));
    this.nodes += part.nodes;
    return result;
  }
}
