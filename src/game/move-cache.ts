import type { Move } from './types.js';

/**
 * A game's moves as objects. Each is made when it is first asked for, so that play itself makes
 * none, and is then kept, so that every list of the moves holds the same objects.
 */
export class MoveCache {
  private readonly moves: Move[] = [];
  /** All the moves before this one have been made. Some later ones may have been too. */
  private madeCount = 0;

  constructor(private readonly makeMove: (n: number) => Move) {
    // Vue leaves a sealed object alone, so it can be filled even behind `readonly`.
    Object.seal(this);
  }

  /** Move `n`, counted from 0. */
  at(n: number): Move {
    this.moves[n] ??= Object.freeze(this.makeMove(n));
    return this.moves[n];
  }

  first(count: number): readonly Move[] {
    for (; this.madeCount < count; this.madeCount++) this.at(this.madeCount);
    return Object.freeze(this.moves.slice(0, count));
  }

  forgetFrom(n: number): void {
    this.moves.length = Math.min(this.moves.length, n);
    this.madeCount = Math.min(this.madeCount, n);
  }
}
