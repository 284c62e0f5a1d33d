// What the student's function is given for a position, and what it should give back.
import { EMPTY } from '../board/cells.js';
import { listOf } from '../internal/lists.js';
import type { Contract, Task } from './assignment.js';
import type { Sample } from './positions/play-out.js';
import type { TestCase, Value } from './types.js';

/** A position, and the player who is asked about. That is 0 if `player` is not an argument. */
export interface Question {
  readonly task: Task;
  readonly sample: Sample;
  readonly player: number;
}

export function valueOf({ values }: Contract, mark: number): Value {
  return values.get(mark) ?? null;
}

/** The answer that says that nothing has happened. */
export function quietAnswer(contract: Contract): Value {
  return contract.returns === 'winner' || contract.returns === 'status'
    ? valueOf(contract, EMPTY)
    : false;
}

export function answerTo(
  contract: Contract,
  { status, winner }: Pick<Sample, 'status' | 'winner'>,
  player: number,
): Value {
  if (contract.returns === 'over') return status !== 'playing';
  if (contract.returns === 'boolean') return player ? winner === player : winner !== null;
  return contract.returns === 'status' && status === 'draw'
    ? contract.draw
    : valueOf(contract, winner ?? EMPTY);
}

export function isRight(contract: Contract, expected: Value, actual: unknown): boolean {
  const isNull = actual === null || actual === undefined;
  const takesNull = contract.returns === 'winner' || contract.returns === 'status';
  // `board[0][0] and board[0][4]` gives 0 or 1 where the marks are those, and C has no other booleans.
  const isBit = !takesNull && actual === Number(expected);
  return (
    actual === expected || isBit || (isNull && takesNull && expected === quietAnswer(contract))
  );
}

/** New arrays each time, so that a function may change its board. */
export function argumentsOf(
  contract: Contract,
  { task, sample, player }: Question,
): TestCase['args'] {
  const { rows, cols } = task.compiled.rules;
  const at = (cell: number): Value => valueOf(contract, sample.marks[cell]);
  const all = {
    board: contract.flat
      ? listOf(rows * cols, at)
      : listOf(rows, (row) => listOf(cols, (col) => at(row * cols + col))),
    k: task.k,
    player: valueOf(contract, player),
    row: Math.floor(sample.last / cols),
    col: sample.last % cols,
  };
  return contract.args.map((name) => all[name]);
}
