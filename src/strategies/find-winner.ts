import type { Cell } from '../board/cells.js';

/** A complete pattern on an app's own board. */
export interface Winner<Mark> {
  /** The app's own value for the player who has won. */
  readonly mark: Mark;
  /** The name of the innermost strategy that the pattern comes from. */
  readonly name: string;
  /** The pattern's cells. */
  readonly cells: readonly Cell[];
  /** The same cells as indexes into a flat list, in reading order. */
  readonly indexes: readonly number[];
}
