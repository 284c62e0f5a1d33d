// What every kind of game needs in order to be shown: its subscribers, and values that are kept until
// it changes. Both classes are written to by code that only reads a game. Vue puts no proxy round a
// sealed object, so they work even behind its `readonly`.
import { throwInvalid } from './checks.js';

/** The subscribers of one game. */
export class Listeners {
  private readonly entries = new Set<() => void>();
  /** The changes that have not yet been announced to every listener. */
  private pendingChanges = 0;

  constructor() {
    Object.seal(this);
  }

  add(listener: () => void): () => void {
    if (typeof listener !== 'function') throwInvalid('listener', 'a function', listener);
    // A copy, so that two subscriptions of one function end separately.
    const entry = listener.bind(undefined);
    this.entries.add(entry);
    return () => this.entries.delete(entry);
  }

  /**
   * Calls every listener, then throws the first error that any of them threw. A change that a
   * listener makes is announced after the current round, so the stack stays flat.
   */
  notify(): void {
    this.pendingChanges++;
    const isInsideListener = this.pendingChanges > 1;
    if (isInsideListener) return;
    const errors: unknown[] = [];
    while (this.pendingChanges > 0) {
      for (const entry of [...this.entries]) {
        try {
          // An earlier listener may have unsubscribed this one.
          if (this.entries.has(entry)) entry();
        } catch (error) {
          errors.push(error);
        }
      }
      this.pendingChanges--;
    }
    if (errors.length > 0) throw errors[0];
  }
}

/** A value, such as a snapshot, that is computed when it is first read after a change. */
export class Derived<T> {
  /** The revision that `value` belongs to, once there is one. */
  private revision: number | undefined = undefined;
  private value: T | undefined = undefined;

  constructor() {
    Object.seal(this);
  }

  /** `revision` is the owner's count of its changes. `compute` is given the value that it replaces. */
  at(revision: number, compute: (previous: T | undefined) => T): T {
    if (revision !== this.revision) {
      this.value = compute(this.value);
      this.revision = revision;
    }
    return this.value as T;
  }
}
