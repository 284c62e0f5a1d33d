// What is the board after this move?
import { isList } from '../../internal/checks.js';
import { writeBoard } from '../notation.js';
import type { Outcome } from '../requests.js';
import type { Section } from '../section.js';
import type { Data } from '../types.js';
import { isSameBoard, namePlayer, playerToMove } from './shared.js';
import type { Question, TaskType } from './task.js';
import { triedMoves, WHY_ILLEGAL, type TriedMove } from './tried-moves.js';

export const board: TaskType = {
  questions(section, positions) {
    const triesIllegal = section.task.illegal === 'throws';
    return triedMoves(section, positions)
      .filter(
        ({ legality }) =>
          legality === 'legal moves' || (triesIllegal && legality !== 'floating cells'),
      )
      .map((move) => questionFor(section, move));
  },

  isRight(section, question, outcome) {
    if (question.accepted.length === 0) return isRefusal(section, question, outcome);
    if (section.task.pure && hasChangedBoard(section, question, outcome)) return false;
    return isSameBoard(resultingBoard(section, outcome), question.accepted[0]);
  },

  explain(section, question, outcome, code) {
    if (question.accepted.length === 0) {
      const because = WHY_ILLEGAL[question.kind as keyof typeof WHY_ILLEGAL];
      return { should: 'thrown an exception', because };
    }
    if (section.task.pure && hasChangedBoard(section, question, outcome)) {
      return {
        should: 'left the board that it was given as it was',
        because: 'it must return a new board, with new rows',
      };
    }
    const because = `the move puts a mark of ${namePlayer(section, question.player, code)} in the cell shown in ( )`;
    const changed = boardArgumentAfter(section, outcome);
    if (section.task.pure || isList(outcome.value) || changed === undefined) return { because };
    return {
      should: `left the board as ${code.value(question.accepted[0])} and not as ${code.value(changed)}`,
      because,
    };
  },
};

function questionFor(section: Section, { stage, position, cell, legality }: TriedMove): Question {
  const player = playerToMove(section, position);
  if (legality !== 'legal moves') {
    return { kind: legality, position, player, cell, accepted: [], lazyMethods: ['always throws'] };
  }
  const marks = position.marks.slice();
  marks[cell.row * section.game.compiled.rules.cols + cell.col] = player;
  return { kind: stage, position, player, cell, accepted: [writeBoard(section, marks)] };
}

/** Any exception will do. On an object it must come from the bad move, not from a good one before it. */
function isRefusal({ task }: Section, { position }: Question, { error }: Outcome): boolean {
  if (!error || !['thrown', 'index', 'type'].includes(error.kind)) return false;
  // Step 0 makes the object, and each move so far is a further step.
  return !task.object || error.step === undefined || error.step > position.moves.length;
}

/** The board that was returned, or else the one that was passed in, as the call left it. */
function resultingBoard(section: Section, outcome: Outcome): Data | undefined {
  if (outcome.error) return undefined;
  return isList(outcome.value) ? outcome.value : boardArgumentAfter(section, outcome);
}

function boardArgumentAfter({ args }: Section, { argsAfter }: Outcome): Data | undefined {
  return argsAfter?.[args.indexOf('board')];
}

function hasChangedBoard(section: Section, { position }: Question, outcome: Outcome): boolean {
  const after = boardArgumentAfter(section, outcome);
  return after !== undefined && !isSameBoard(after, writeBoard(section, position.marks));
}
