import { throwInvalid } from './checks.js';

/** The subscribers of one game. */
export class Listeners {
  private readonly entries = new Set<() => void>();
  private pending = 0;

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
    if (this.pending++ > 0) return;
    const errors: unknown[] = [];
    for (; this.pending > 0; this.pending--) {
      for (const entry of [...this.entries]) {
        try {
          if (this.entries.has(entry)) entry();
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length) throw errors[0];
  }
}
