// Is the board full?
import type { TestPosition } from '../positions/position.js';
import type { Section } from '../section.js';
import {
  isAccepted,
  isAskedAbout,
  lastMoveOf,
  lastMoverOf,
  playerToMove,
  yesOrNo,
} from './shared.js';
import type { TaskType } from './task.js';

export const full: TaskType = {
  questions(section, positions) {
    const isAsked = (position: TestPosition): boolean => isAskedAbout(section, position);
    // Full boards are rare, and so are boards with one empty cell, so each is sampled separately.
    const asked = [
      ...positions.byStage((position) => isAsked(position) && emptyCells(section, position) > 1),
      ...positions.byStage((position) => isAsked(position) && emptyCells(section, position) === 1),
      ...positions.byStage((position) => isAsked(position) && emptyCells(section, position) === 0),
    ];
    return asked.map(({ kind, position }) => {
      const isFull = emptyCells(section, position) === 0;
      const fullKind = position.status === 'won' ? 'full-board wins' : 'draws';
      return {
        kind: isFull ? fullKind : kind,
        position,
        player: position.moves.length > 0 ? lastMoverOf(position) : playerToMove(section, position),
        cell: lastMoveOf(section, position),
        ...yesOrNo(section, isFull),
      };
    });
  },

  isRight: isAccepted,

  explain(section, { position }) {
    const count = emptyCells(section, position);
    if (count === 0) return { because: 'no cell is empty' };
    return { because: count === 1 ? 'one cell is still empty' : `${count} cells are still empty` };
  },
};

function emptyCells({ game }: Section, { moves }: TestPosition): number {
  return game.compiled.playableCells - moves.length;
}
