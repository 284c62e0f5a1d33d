// A section is one task on one game. This file settles what depends on both.
import { describeValue, fail } from '../errors.js';
import { throwInvalid } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import {
  namesCell,
  type ParsedAssignment,
  type ParsedGame,
  type ParsedTask,
} from './assignment/parsed.js';
import { isSameName, offeringGlue } from './assignment/values.js';
import type { ArgumentName } from './types.js';

export interface Section {
  readonly assignment: ParsedAssignment;
  readonly task: ParsedTask;
  readonly game: ParsedGame;
  readonly function: string;
  readonly args: readonly ArgumentName[];
  readonly moveAs: 'move' | 'col' | 'index';
  /** The function is the object's `play` method, so the call that is judged is itself a move. */
  readonly judgesPlay: boolean;
}

export function createSection(
  assignment: ParsedAssignment,
  task: ParsedTask,
  game: ParsedGame,
): Section {
  const name = task.function ?? game.function ?? assignment.function;
  const { object } = task;
  const judgesPlay = object !== undefined && isSameName(name, object.playMethod);
  const moveAs = game.compiled.rules.gravity ? 'col' : 'move';
  const section = {
    assignment,
    task,
    game,
    function: name,
    args: judgesPlay ? object.playArgs : (task.args ?? defaultArguments(task, moveAs)),
    moveAs: task.moveAs ?? moveAs,
    judgesPlay,
  };
  offeringGlue(() => {
    checkPositionIsPassed(section);
    checkMoves(section);
  });
  checkNumbering(section);
  return section;
}

/** Whether a task asks about a given board. The others make a new one. */
export function isAboutPosition({ returns }: ParsedTask): boolean {
  return returns !== 'start' && returns !== 'card';
}

/** Whether a task is about a move that has not been made yet. */
export function triesMove({ returns }: ParsedTask): boolean {
  return returns === 'board' || returns === 'legal';
}

/** Whether the arguments give a cell's row, and not only its column. */
export function namesRow(args: readonly ArgumentName[]): boolean {
  return args.includes('row') || args.includes('move') || args.includes('index');
}

/** The arguments through which the move that is tried reaches the student's code. */
export function moveArguments({ task, args }: Section): readonly ArgumentName[] {
  return task.object && !namesCell(args) ? task.object.playArgs : args;
}

/** All that an object is told before the first move. */
export function openingArguments({ object }: ParsedTask): ArgumentName[] {
  return object ? [...object.constructorArgs, ...object.setup.flatMap(({ args }) => args)] : [];
}

/** Which move a step of a request plays, from 1. It is 0 for the constructor and the set-up calls. */
export function moveNumberOf({ object }: ParsedTask, step: number): number {
  return Math.max(0, step - (object?.setup.length ?? 0));
}

function defaultArguments(task: ParsedTask, move: ArgumentName): ArgumentName[] {
  if (task.object || !isAboutPosition(task)) return [];
  return triesMove(task) ? ['board', move] : ['board'];
}

/** The arguments must describe the position if the task is about one, and otherwise only the game. */
function checkPositionIsPassed({ task, game, args }: Section): void {
  const { returns, object } = task;
  const { win } = game.compiled.rules;
  const hasPosition = isAboutPosition(task);

  if (!hasPosition && args.some((name) => !['rows', 'cols', 'k'].includes(name))) {
    throwInvalid(
      'args',
      `a list of "rows", "cols" or "k" for a task that returns "${returns}"`,
      args,
    );
  }
  if (hasPosition && !object && !args.includes('board')) {
    throwInvalid(
      'args',
      'a list with "board" in it, unless the function is a method of an "object"',
      args,
    );
  }
  const allArgs = [...args, ...openingArguments(task), ...(object?.playArgs ?? [])];
  if (allArgs.includes('k') && game.k === 0) {
    fail('invalid-data', `args has "k", but "${win.name}" has no single k.`);
  }
}

/** A move must be passed where one is played or tried, and must not be where one is chosen. */
function checkMoves(section: Section): void {
  const { task, game, args, judgesPlay } = section;
  const { returns, object } = task;
  const { gravity } = game.compiled.rules;
  if (object && returns !== 'card') checkNamesMove(object.playArgs, 'object.play.args', gravity);
  if (returns === 'legal') checkNamesMove(args, 'args', gravity);
  if (returns === 'board') checkNamesMove(moveArguments(section), 'args', gravity);

  const choosesMove = returns === 'moves' || returns === 'bestMove';
  if (choosesMove && section.moveAs === 'col' && !gravity) {
    throwInvalid('moveAs', '"move" or "index" in a game without gravity', section.moveAs);
  }
  if (judgesPlay && (choosesMove || !isAboutPosition(task))) {
    fail(
      'invalid-data',
      `${section.function} makes a move, so it cannot be a task that returns "${returns}".`,
    );
  }
  if (choosesMove && namesCell(args) && !judgesPlay) {
    throwInvalid('args', `a list that names no cell for a task that returns "${returns}"`, args);
  }
}

function checkNamesMove(args: readonly ArgumentName[], name: string, gravity: boolean): void {
  const hasWholeCell = args.includes('move') || args.includes('index');
  const hasColumn = args.includes('col') && (gravity || args.includes('row'));
  if (hasWholeCell || hasColumn) return;
  throwInvalid(
    name,
    'a list that names a move: "row" and "col", "move", "index", or under gravity "col"',
    args,
  );
}

/** A numbered cell must never look like a mark. */
function checkNumbering({ assignment, task, game }: Section): void {
  if (!task.numbered) return;
  const { rows, cols } = game.compiled.rules;
  const numbers = range(rows * cols, 1).map((n) => (task.numbered === 'text' ? String(n) : n));
  const clash = numbers.find((number) => assignment.marks.players.includes(number));
  if (clash !== undefined) {
    fail(
      'invalid-data',
      `With "numbered", ${describeValue(clash)} would be both an empty cell and a player's mark. Set marks.players, such as ["X", "O"].`,
    );
  }
}
