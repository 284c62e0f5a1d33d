// The tasks about a position as a whole: the empty board, whose turn it is, and whether it is full.
import { Game } from '../../game/game.js';
import { writeBoard } from '../notation.js';
import { TestPosition } from '../positions/position.js';
import { isUnfinished } from '../positions/source.js';
import type { Section } from '../section.js';
import {
  answer,
  isAccepted,
  isAskedAbout,
  isSameBoard,
  lastMoveOf,
  namePlayer,
  playerToMove,
  yesOrNo,
  type TaskType,
} from './task.js';

// What does the board look like before the first move?

export const start: TaskType = {
  questions(section) {
    const position = new TestPosition(new Game(section.game.compiled.rules));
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

// Whose turn is it?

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
        player: position.lastMover,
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

// Is the board full?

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
        player: position.moves.length > 0 ? position.lastMover : playerToMove(section, position),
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
