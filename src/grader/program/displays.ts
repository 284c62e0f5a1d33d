// Checks that a program shows the game as it stands: as a printed board, or as shapes in a window.
import { cellOf, type Cell } from '../../board/cells.js';
import { EMPTY, isPlayerMark } from '../../board/marks.js';
import type { Game } from '../../game/game.js';
import type { Mistake, Shape } from './conversation.js';
import { hasWords } from './phrases.js';
import { boardsIn } from './printed-boards.js';
import { markTexts, nameCell, nameProgramPlayer, type ProgramGame } from './program-game.js';

/** One try at a move, and what came of it. */
export interface Turn {
  readonly cell: Cell;
  /** Who made the move. It is not set for a move that must be refused. */
  readonly player?: number;
  readonly output: string;
  readonly shapesBefore: readonly Shape[];
  readonly shapesAfter: readonly Shape[];
}

/** It is given each turn of one run, in order. */
export type DisplayCheck = (turn: Turn) => Mistake | undefined;

/** `game` is the grader's own copy of the game, which is up to date at each check. */
export function checkPrintedBoards(programGame: ProgramGame, game: Game): DisplayCheck {
  const { rows, cols } = game.rules;
  const { empty } = programGame.assignment.marks;
  const { letters } = programGame.program;
  const options = { rows, cols, marks: markTexts(programGame), empty: String(empty), letters };
  const expected = 'printed the board as it then stood';
  const ownerOf = (mark: number): number => (isPlayerMark(mark) ? mark : EMPTY);
  const describe = (mark: number): string =>
    isPlayerMark(mark) ? `"${options.marks[mark - 1]}"` : 'nothing';

  return ({ output, player }) => {
    const boards = boardsIn(output, options);
    // A program may go straight on to a new game, and print its empty board.
    const shown = boards.findLast(
      ({ marks }) => game.status === 'playing' || marks.some(isPlayerMark),
    );
    if (!shown) {
      if (player === undefined) return undefined;
      const drawn = output.split('\n').filter(mayBeRow);
      return {
        actual: `printed no ${rows}×${cols} board that the grader could read`,
        expected,
        board: drawn.length >= rows ? 'unreadable' : 'missing',
      };
    }
    const { marks } = game.board;
    const wrong = shown.marks.findIndex((mark, i) => ownerOf(mark) !== ownerOf(marks[i]));
    if (wrong < 0) return undefined;
    const place = nameCell(programGame, cellOf(wrong, cols));
    return {
      actual: `printed a board with ${describe(shown.marks[wrong])} at ${place}`,
      expected: `${expected}, with ${describe(marks[wrong])} there`,
    };
  };
}

function mayBeRow(line: string): boolean {
  return /[|[]/.test(line) || (line.trim() !== '' && !hasWords(line));
}

/** A longer text, or a shape that spans more cells, may be a message that lies over a cell. */
const MAX_MARK_TEXT = 3;
const MAX_MARK_SPAN = 1.5;

export function checkDrawnMarks(programGame: ProgramGame): DisplayCheck {
  const { rows, cols } = programGame.game.compiled.rules;
  /** The player whose mark has each appearance. */
  const owners = new Map<string, number>();

  const spanOf = ({ box: [left, top, right, bottom] }: Shape): number[] =>
    [(right - left) * cols, (bottom - top) * rows].map((span) => Math.abs(span));
  const appearanceOf = (shape: Shape): string =>
    [shape.kind, shape.style, shape.text, ...spanOf(shape).map((span) => span.toFixed(1))].join();
  const couldBeMark = (shape: Shape): boolean =>
    (shape.text ?? '').length <= MAX_MARK_TEXT && Math.max(...spanOf(shape)) <= MAX_MARK_SPAN;

  /** A shape is in the cell that holds its centre. */
  function shapesIn(shapes: readonly Shape[], { row, col }: Cell): Shape[] {
    return shapes
      .filter(isVisible)
      .filter(
        ({ box: [left, top, right, bottom] }) =>
          Math.floor(((left + right) / 2) * cols) === col &&
          Math.floor(((top + bottom) / 2) * rows) === row,
      );
  }

  return ({ cell, player, shapesBefore, shapesAfter }) => {
    const [before, after] = [shapesBefore, shapesAfter].map((shapes) => shapesIn(shapes, cell));
    const added = shapesNotIn(after, before);
    const place = nameCell(programGame, cell);
    if (player === undefined) {
      if (![...added, ...shapesNotIn(before, after)].some(couldBeMark)) return undefined;
      return { actual: `changed the square at ${place}`, expected: 'left that square as it was' };
    }

    const expected = `drawn a mark for ${nameProgramPlayer(programGame, player)} there`;
    if (added.length === 0) return { actual: `drew nothing in the square at ${place}`, expected };
    const appearance = added.map(appearanceOf).sort().join('\n');
    const owner = owners.get(appearance) ?? player;
    owners.set(appearance, owner);
    if (owner === player) return undefined;
    return {
      actual: `drew the same mark at ${place} as it had for ${nameProgramPlayer(programGame, owner)}`,
      expected,
    };
  };
}

function isVisible({ kind, text }: Shape): boolean {
  return kind !== 'Text' || text?.trim() !== '';
}

/** Shapes are compared by value, since some programs draw everything anew for each move. */
export function shapesNotIn(shapes: readonly Shape[], others: readonly Shape[]): Shape[] {
  const known = new Set(others.map((shape) => JSON.stringify(shape)));
  return shapes.filter((shape) => !known.has(JSON.stringify(shape)));
}
