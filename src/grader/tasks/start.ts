// What does the board look like before the first move?
import { Game } from '../../game/game.js';
import { writeBoard } from '../notation.js';
import { positionOf } from '../positions/position.js';
import { isSameBoard } from './shared.js';
import type { TaskType } from './task.js';

export const start: TaskType = {
  questions(section) {
    const position = positionOf(new Game(section.game.compiled.rules));
    const accepted = [writeBoard(section, position.marks)];
    return [{ kind: 'empty board', position, player: 0, accepted }];
  },

  isRight(_section, { accepted }, { value, sharesRows }) {
    return isSameBoard(value, accepted[0]) && !sharesRows;
  },

  explain(_section, { accepted }, { value }) {
    if (!isSameBoard(value, accepted[0])) return { because: 'no move has been made yet' };
    return {
      should: 'made each row a list of its own',
      because: 'two of its rows are the same list, so a mark in one would appear in the other',
    };
  },
};
