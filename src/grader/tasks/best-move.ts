// Which move is best? Any move that keeps the best outcome is right, so the solver is the judge.
import { includesCell, type Cell } from '../../board/cells.js';
import { fail } from '../../errors.js';
import { throwInvalid } from '../../internal/checks.js';
import { writeMove } from '../notation.js';
import { exactPuzzles, puzzlesWithin, type Puzzle } from '../positions/puzzles.js';
import { isUnfinished, type PositionSource } from '../positions/source.js';
import type { Section } from '../section.js';
import {
  answer,
  isAccepted,
  legalMovesIn,
  moveKey,
  namePlayer,
  playerToMove,
  type Question,
  type TaskType,
} from './task.js';

const MAX_FINISHED_GAMES = 40;
const MAX_MOVES_SHOWN = 9;

interface MoveQuestion extends Question {
  readonly puzzle?: Puzzle;
}

export const bestMove: TaskType = {
  questions(section, positions) {
    const { compiled } = section.game;
    const { depth } = section.task;
    if (compiled.rules.players !== 2)
      throwInvalid('players', '2 for "bestMove"', compiled.rules.players);
    const random = positions.random('puzzles');
    const puzzles =
      depth === undefined ? exactPuzzles(compiled, random) : puzzlesWithin(compiled, depth, random);
    if (puzzles.every(({ kind }) => kind === 'empty board')) {
      const remedy = depth === undefined ? 'Give the task a "depth".' : 'Try a smaller "depth".';
      fail(
        'invalid-data',
        `No position could be solved in which one move is better than another. ${remedy}`,
      );
    }
    return [
      ...puzzles.map((puzzle) => questionFor(section, puzzle)),
      ...finishedGames(section, positions),
    ];
  },

  isRight(section, question, outcome) {
    if (question.meaning === 'finished') return isAccepted(section, question, outcome);
    const { value } = outcome;
    return (
      value !== undefined && question.accepted.some((move) => moveKey(move) === moveKey(value))
    );
  },

  explain(section, { puzzle, accepted, player }: MoveQuestion, _outcome, code) {
    if (!puzzle) return { because: 'the game is over' };
    const shown = accepted.slice(0, MAX_MOVES_SHOWN).map(code.result).join(' or ');
    const more = accepted.length > MAX_MOVES_SHOWN ? ', among others' : '';
    const who = namePlayer(section, player, code);
    const { depth } = section.task;
    const within = depth === undefined ? '' : ` within ${depth} moves, counting both players'`;
    const reasons = {
      win: `${who} is to move, and can then force a win${within}`,
      'no-loss': `${who} is to move, and any other legal move lets the opponent force a win${within}`,
      'any-move': `${who} is to move, and every legal move is as good as the others`,
    };
    return { should: `returned ${shown}${more}`, because: reasons[puzzle.goal] };
  },
};

/** Ways to choose a move without thinking. Each is given the legal moves in reading order. */
const LAZY_METHODS: Record<string, (cells: Cell[]) => Cell | undefined> = {
  first: (cells) => cells.at(0),
  last: (cells) => cells.at(-1),
  'first by column': (cells) => cells.toSorted((a, b) => a.col - b.col).at(0),
  'last by column': (cells) => cells.toSorted((a, b) => a.col - b.col).at(-1),
  'first from the bottom': (cells) => cells.toSorted((a, b) => b.row - a.row).at(0),
  'last from the bottom': (cells) => cells.toSorted((a, b) => b.row - a.row).at(-1),
};

function questionFor(section: Section, puzzle: Puzzle): MoveQuestion {
  const { kind, position, bestMoves } = puzzle;
  const legalMoves = legalMovesIn(section, position);
  const isBest = (cell?: Cell): boolean => cell !== undefined && includesCell(bestMoves, cell);
  return {
    kind,
    position,
    puzzle,
    player: playerToMove(section, position),
    accepted: bestMoves.map((cell) => writeMove(section, cell)),
    lazyMethods: Object.keys(LAZY_METHODS).filter((name) => isBest(LAZY_METHODS[name](legalMoves))),
  };
}

function finishedGames(section: Section, positions: PositionSource): Question[] {
  const { answers, only } = section.task;
  if (answers.finished.length === 0 || only === 'unfinished') return [];
  const finished = positions.byStage((position) => !isUnfinished(position));
  const stride = Math.ceil(finished.length / MAX_FINISHED_GAMES);
  return finished
    .filter((_, i) => (finished.length - 1 - i) % stride === 0)
    .map(({ position }) => ({
      kind: 'finished games',
      position,
      player: playerToMove(section, position),
      ...answer(section, 'finished'),
      // A lazy method may well know when to stop.
      lazyMethods: Object.keys(LAZY_METHODS),
    }));
}
