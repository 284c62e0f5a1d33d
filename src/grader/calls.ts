// Turns a question into the calls that put it to the student's code.
import { cellOf, type Cell } from '../board/cells.js';
import { openingMarks } from '../board/layout.js';
import type { Marks } from '../board/marks.js';
import { playerAfter } from '../game/rules.js';
import { namesCell } from './assignment/parsed.js';
import { writeBoard, writeCol, writeMark, writeMove, writeRow } from './notation.js';
import type { Callable, Parameter, Step } from './requests.js';
import { triesMove, type Section } from './section.js';
import type { Question } from './tasks/task.js';
import type { ArgumentName, Value } from './types.js';

export type Argument = Value | Value[] | Value[][];

/** Where a section's callables are in the suite's list. `object` is set for a method. */
export interface CallableIndexes {
  readonly judged: number;
  readonly object?: {
    readonly create: number;
    readonly setup: readonly number[];
    readonly play: number;
  };
}

/** Adds a section's callables to a list, unless they are in it already. */
export function addCallables(section: Section, callables: Callable[]): CallableIndexes {
  const { task, args } = section;
  function add(callable: Callable): number {
    const text = JSON.stringify(callable);
    const index = callables.findIndex((other) => JSON.stringify(other) === text);
    if (index >= 0) return index;
    callables.push(callable);
    return callables.length - 1;
  }
  function parameterOf(name: ArgumentName): Parameter {
    if (name === 'move') return { name, as: 'tuple' };
    return name === 'board' && task.boardAs === 'numpy' ? { name, as: 'numpy' } : { name };
  }

  const judged = {
    name: section.function,
    parameters: args.map(parameterOf),
    inspect: task.returns === 'board' || task.returns === 'start',
  };
  if (!task.object) return { judged: add({ kind: 'function', ...judged }) };
  const { className, constructorArgs, playMethod, playArgs } = task.object;
  const create = add({
    kind: 'constructor',
    name: className,
    parameters: constructorArgs.map(parameterOf),
  });
  const addMethod = (name: string, names: readonly ArgumentName[]): number =>
    add({ kind: 'method', className, name, parameters: names.map(parameterOf), inspect: false });
  const setup = task.object.setup.map((call) => addMethod(call.method, call.args));
  const play = addMethod(playMethod, playArgs);
  return { judged: add({ kind: 'method', className, ...judged }), object: { create, setup, play } };
}

/** The calls for a question, with new arguments each time. The last is the one that is judged. */
export function stepsFor(
  section: Section,
  { judged, object }: CallableIndexes,
  question: Question,
): Step[] {
  const { position, player, cell } = question;
  const last: Step = [judged, ...argumentsFor(section, section.args, position.marks, player, cell)];
  if (!object || !section.task.object) return [last];

  const { constructorArgs, setup, playArgs } = section.task.object;
  const { rules, layout } = section.game.compiled;
  const opening = openingMarks(layout);
  const create: Step = [
    object.create,
    ...argumentsFor(section, constructorArgs, opening, rules.first),
  ];
  const setupCalls = setup.map(({ args }, n): Step => [
    object.setup[n],
    ...argumentsFor(section, args, opening, rules.first),
  ]);
  const plays = movesBefore(section, question).map((move, n): Step => [
    object.play,
    ...argumentsFor(section, playArgs, opening, playerAfter(rules, n), move),
  ]);
  return [create, ...setupCalls, ...plays, last];
}

/** The moves to play on an object before the call that is judged. */
function movesBefore(section: Section, { position, cell }: Question): Cell[] {
  const { task, game, args, judgesPlay } = section;
  const moves = Array.from(position.moves, (move) => cellOf(move, game.compiled.rules.cols));
  // A method that is not told the move to try, such as getBoard(), is called after that move.
  if (triesMove(task)) return cell && !namesCell(args) ? [...moves, cell] : moves;
  return judgesPlay ? moves.slice(0, -1) : moves;
}

function argumentsFor(
  section: Section,
  names: readonly ArgumentName[],
  marks: Marks,
  player: number,
  // A question has a cell whenever the arguments name one.
  cell: Cell = { row: 0, col: 0 },
): Argument[] {
  const { k, compiled } = section.game;
  const writers: Record<ArgumentName, () => Argument> = {
    board: () => writeBoard(section, marks),
    k: () => k,
    rows: () => compiled.rules.rows,
    cols: () => compiled.rules.cols,
    player: () => writeMark(section, player),
    row: () => writeRow(section, cell.row),
    col: () => writeCol(section, cell.col),
    move: () => writeMove(section, cell, 'move'),
    index: () => writeMove(section, cell, 'index'),
  };
  return names.map((name) => writers[name]());
}
