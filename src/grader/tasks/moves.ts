// Which moves may be made?
import { isList } from '../../internal/checks.js';
import { writeMove } from '../notation.js';
import { isUnfinished } from '../positions/source.js';
import type { Data } from '../types.js';
import { legalMovesIn, moveKey, playerToMove } from './shared.js';
import type { TaskType } from './task.js';

export const moves: TaskType = {
  questions(section, positions) {
    return positions.byStage(isUnfinished).map(({ kind, position }) => {
      const cells = legalMovesIn(section, position);
      // In one fixed order, so that positions with the same moves have the same answer.
      if (section.moveAs === 'col') cells.sort((a, b) => a.col - b.col);
      const accepted = [cells.map((cell) => writeMove(section, cell))];
      return { kind, position, player: playerToMove(section, position), accepted };
    });
  },

  // The moves are compared as sets, so neither their order nor a repeat matters.
  isRight(_section, { accepted }, { value }) {
    if (!isList(value)) return false;
    return (
      firstNotIn(value, accepted[0]) === undefined && firstNotIn(accepted[0], value) === undefined
    );
  },

  explain(_section, { accepted }, { value }, code) {
    const because = 'those are the legal moves, in any order';
    if (!isList(value)) return { because };
    const missing = firstNotIn(accepted[0], value);
    if (missing !== undefined)
      return { because: `${because}, and ${code.value(missing)} is missing` };
    return {
      because: `${because}, and ${code.value(firstNotIn(value, accepted[0]) ?? null)} is not one of them`,
    };
  },
};

/** The first move of one list that another lacks. */
function firstNotIn(list: Data, other: Data): Data | undefined {
  const keys = new Set((other as Data[]).map(moveKey));
  return (list as Data[]).find((move) => !keys.has(moveKey(move)));
}
