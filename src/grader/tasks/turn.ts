// Whose turn is it?
import { isUnfinished } from '../positions/source.js';
import {
  answer,
  isAccepted,
  isAskedAbout,
  lastMoveOf,
  lastMoverOf,
  namePlayer,
  playerToMove,
} from './shared.js';
import type { TaskType } from './task.js';

export const turn: TaskType = {
  questions(section, positions) {
    const asked = positions.byStage(
      (position) => isUnfinished(position) && isAskedAbout(section, position),
    );
    // If `player` is an argument, it is the one who has just moved, so somebody must have.
    const needsLastMover = section.args.includes('player');
    return asked
      .filter(({ position }) => !needsLastMover || position.moves.length > 0)
      .map(({ kind, position }) => ({
        kind,
        position,
        player: lastMoverOf(position),
        cell: lastMoveOf(section, position),
        ...answer(section, playerToMove(section, position)),
      }));
  },

  isRight: isAccepted,

  explain(section, { position }, _outcome, code) {
    const first = namePlayer(section, section.game.compiled.rules.first, code);
    const count = position.moves.length;
    return {
      because: `${first} moves first, and ${count} ${count === 1 ? 'move has' : 'moves have'} been made`,
    };
  },
};
