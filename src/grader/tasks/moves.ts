// The tasks about moves: whether one may be made, which may be, and what the board is afterwards.
import { cellOf, type Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { isPlayable, landingCell } from '../../game/moves.js';
import { isList } from '../../internal/checks.js';
import { groupBy, range } from '../../internal/lists.js';
import type { Random } from '../../internal/random.js';
import type { Kind } from '../kinds.js';
import { cellAtPlace, writeBoard, writeMove } from '../notation.js';
import type { TestPosition } from '../positions/position.js';
import { pickUpTo } from '../positions/shapes.js';
import { isUnfinished, type PositionSource } from '../positions/source.js';
import type { Outcome } from '../requests.js';
import { moveArguments, moveNumberOf, namesRow, type Section } from '../section.js';
import type { Data } from '../types.js';
import {
  isAccepted,
  isSameBoard,
  legalMovesIn,
  moveKey,
  namePlayer,
  playerToMove,
  yesOrNo,
  type Question,
  type TaskType,
} from './task.js';

// Moves to try, good and bad, for the tasks that return "legal" and "board".

const WHY_ILLEGAL = {
  'taken cells': 'there is no room there',
  'floating cells': 'the cell below it is empty',
  'off the board': 'that move is off the board',
};

export type Legality = 'legal moves' | keyof typeof WHY_ILLEGAL;

export interface TriedMove {
  /** How far the game has gone. */
  readonly stage: Kind;
  readonly position: TestPosition;
  readonly cell: Cell;
  readonly legality: Legality;
}

/** How many moves of each legality are tried in a position, and how many more if they are new. */
const MOVES_PER_POSITION = 2;
const MAX_NEW_MOVES = 12;

/** A few moves in each of many positions. Between them, they try each cell in each way that they can. */
function triedMoves(section: Section, positions: PositionSource): TriedMove[] {
  const random = positions.random('tried moves');
  const seen = new Set<string>();
  return positions.byStage(isUnfinished).flatMap(({ kind: stage, position }) => {
    const moves = [
      ...movesOnBoard(section, position),
      ...movesOffBoard(section, random).map((cell) => ({
        cell,
        legality: 'off the board' as const,
      })),
    ].map((move) => ({ ...move, stage, position }));

    return [...groupBy(moves, ({ legality }) => legality).values()].flatMap((group) => {
      const unseen = group.filter((move) => !seen.has(keyOf(move)));
      const chosen = new Set([
        ...pickUpTo(unseen, MAX_NEW_MOVES, random),
        ...pickUpTo(group, MOVES_PER_POSITION, random),
      ]);
      for (const move of chosen) seen.add(keyOf(move));
      return [...chosen];
    });
  });
}

function keyOf({ legality, cell }: TriedMove): string {
  return `${legality} ${cell.row} ${cell.col}`;
}

function movesOnBoard(
  section: Section,
  { marks }: TestPosition,
): Pick<TriedMove, 'cell' | 'legality'>[] {
  const { compiled } = section.game;
  const { cols } = compiled.rules;
  // A move that is only a column means the cell where a disc stops, or the top one if it is full.
  const indexes = namesRow(moveArguments(section))
    ? range(marks.length)
    : range(cols).map((top) => (marks[top] === EMPTY ? landingCell(marks, top, cols) : top));

  function legalityOf(index: number): Legality {
    if (isPlayable(compiled, marks, index)) return 'legal moves';
    return marks[index] === EMPTY ? 'floating cells' : 'taken cells';
  }
  return indexes.map((index) => ({ cell: cellOf(index, cols), legality: legalityOf(index) }));
}

/** One step past each edge that the arguments can express. */
function movesOffBoard(section: Section, random: Random): Cell[] {
  const { rows, cols } = section.game.compiled.rules;
  const args = moveArguments(section);
  if (args.includes('index')) return [cellAtPlace(section, -1), cellAtPlace(section, rows * cols)];
  const sideways = [-1, cols].map((col) => ({ row: random(rows), col }));
  if (!namesRow(args)) return sideways;
  return [...sideways, ...[-1, rows].map((row) => ({ row, col: random(cols) }))];
}

// May this move be made?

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

// Which moves may be made?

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

// What is the board after this move?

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
  const marks = position.marks;
  marks[cell.row * section.game.compiled.rules.cols + cell.col] = player;
  return { kind: stage, position, player, cell, accepted: [writeBoard(section, marks)] };
}

/** Any exception will do. On an object it must come from the bad move, not from a good one before it. */
function isRefusal({ task }: Section, { position }: Question, { error }: Outcome): boolean {
  if (!error || !['thrown', 'index', 'type'].includes(error.kind)) return false;
  if (!task.object || error.step === undefined) return true;
  return moveNumberOf(task, error.step) > position.moves.length;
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
