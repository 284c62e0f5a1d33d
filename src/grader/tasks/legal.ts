// May this move be made?
import { isAccepted, playerToMove, yesOrNo } from './shared.js';
import type { TaskType } from './task.js';
import { triedMoves, WHY_ILLEGAL, type Legality } from './tried-moves.js';

export const legal: TaskType = {
  questions(section, positions) {
    // Right code may index the board without checking, unless the assignment says that it must.
    const triesOffBoard = section.task.illegal === 'false';
    return triedMoves(section, positions)
      .filter(({ legality }) => triesOffBoard || legality !== 'off the board')
      .map(({ legality, position, cell }) => ({
        kind: legality,
        position,
        player: playerToMove(section, position),
        cell,
        ...yesOrNo(section, legality === 'legal moves'),
      }));
  },

  isRight: isAccepted,

  explain(_section, { kind }) {
    const legality = kind as Legality;
    return {
      because: legality === 'legal moves' ? 'there is room for that move' : WHY_ILLEGAL[legality],
    };
  },
};
