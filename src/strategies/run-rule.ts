// What makes a run win. A *run* is an unbroken line of one player's marks.
import { FREE } from '../board/marks.js';
import type { Step } from './geometry.js';

export interface RunRule {
  readonly name: string;
  readonly k: number;
  readonly steps: readonly Step[];
  /** A run of more than k does not win. */
  readonly exact: boolean;
  /** A free cell does not count as the player's. */
  readonly excludeFree: boolean;
}

/** Whether a cell with this mark can be part of the player's run. */
export function countsFor(mark: number, player: number, excludeFree: boolean): boolean {
  return mark === player || (mark === FREE && !excludeFree);
}

export function isWinningLength(length: number, { k, exact }: RunRule): boolean {
  return length === k || (length > k && !exact);
}
