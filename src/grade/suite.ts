import { ReadonlyBoard } from '../board/board.js';
import { EMPTY } from '../board/cells.js';
import { openingMarks } from '../board/layout.js';
import { fail, GridRulesError, describeValue } from '../errors.js';
import { judge } from '../game/judge.js';
import { createRandom } from '../internal/random.js';
import { withErrorContext } from '../internal/stored.js';
import { readAssignment, type Contract, type Task } from './assignment.js';
import { answerTo, argumentsOf, quietAnswer, valueOf, type Question } from './calls.js';
import { Builder } from './positions/builder.js';
import { addCrowdedWins, addFullBoards } from './positions/crowds.js';
import { addEdgeWraps, addGaps, addNearMisses, addOtherShapes } from './positions/decoys.js';
import { addEveryPosition, addOpenings, addRandomGames } from './positions/games.js';
import {
  addDoubleWins,
  addFreeSpaces,
  addLongRuns,
  addManyWins,
  addSingleWins,
} from './positions/wins.js';
import { KIND_NAMES, type Kind } from './kinds.js';
import type { Assignment, TestCase, Value } from './types.js';

/** A test case, as the grader holds it. */
export interface Case extends Question {
  readonly id: string;
  readonly game: number;
  readonly kind: Kind;
  readonly category: string;
  readonly expected: Value;
  readonly hidden: boolean;
}

/** An assignment with its cases. Hidden ones come last, so no visible answer can give one away. */
export interface Suite {
  readonly contract: Contract;
  readonly cases: readonly Case[];
}

const STEPS = [
  addOpenings,
  addSingleWins,
  addNearMisses,
  addGaps,
  addEdgeWraps,
  addOtherShapes,
  addLongRuns,
  addDoubleWins,
  addManyWins,
  addFreeSpaces,
  addCrowdedWins,
  addFullBoards,
  addRandomGames,
  addEveryPosition,
];

export function createSuite(assignment: unknown): Suite {
  const contract = readAssignment(assignment);
  return withErrorContext('Cannot use the assignment', () => {
    const byGame = contract.tasks.map((task, game) => casesOf(contract, task, game));
    for (const [game, cases] of byGame.entries()) {
      const quiet = cases.filter(({ expected }) => expected === quietAnswer(contract)).length;
      if (quiet === 0 || quiet === cases.length)
        fail(
          'invalid-data',
          `games[${game}] has nothing to grade: with these args, every call ${quiet ? 'finds no win' : 'ends the game'}.`,
        );
      for (const other of contract.tasks.keys())
        if (other !== game) checkAgreement(contract, cases, other);
    }
    return { contract, cases: byGame.flat().sort((a, b) => Number(a.hidden) - Number(b.hidden)) };
  });
}

function casesOf(contract: Contract, task: Task, game: number): Case[] {
  const { args } = contract;
  const showsLast = args.includes('row') || args.includes('col');
  const builder = new Builder(
    task.compiled,
    createRandom(contract.seed, `cases ${game}`),
    showsLast,
  );
  for (const step of STEPS) step(builder, task.k);
  return KIND_NAMES.flatMap((kind) =>
    [...(builder.samples.get(kind)?.values() ?? [])]
      .sort((a, b) => a.count - b.count)
      .flatMap((sample) =>
        (!args.includes('player')
          ? [0]
          : showsLast
            ? [sample.marks[sample.last]]
            : builder.players
        ).map((player) => ({ sample, player })),
      )
      .map(({ sample, player }, i) => ({
        id: `${game + 1}-${kind.replace(' ', '-')}-${i + 1}`,
        game,
        kind,
        category: `${task.name}: ${kind}`,
        task,
        sample,
        player,
        expected: answerTo(contract, sample, player),
        hidden: task.hidden || contract.hidden.includes(kind),
      })),
  );
}

/** Refuses a case that another game could put to the same function, and would answer otherwise. */
function checkAgreement(contract: Contract, cases: readonly Case[], other: number): void {
  const [{ task, game }] = cases;
  const { compiled, k, function: name } = contract.tasks[other];
  const [a, b] = [task.compiled.rules, compiled.rules];
  const isSameSize = contract.flat
    ? a.rows * a.cols === b.rows * b.cols
    : a.rows === b.rows && a.cols === b.cols;
  if (name !== task.function || !isSameSize || (contract.args.includes('k') && k !== task.k))
    return;
  const opening = openingMarks(compiled.layout);
  const markOf = (value: Value): number =>
    [...contract.values].find(([, each]) => each === value)?.[0] ?? EMPTY;
  for (const { sample, player, expected, id } of cases) {
    if (
      opening.some(
        (fixed, cell) =>
          fixed !== EMPTY && valueOf(contract, fixed) !== valueOf(contract, sample.marks[cell]),
      )
    )
      continue;
    const marks = opening.map(
      (fixed, cell) => fixed || markOf(valueOf(contract, sample.marks[cell])),
    );
    let verdict;
    try {
      verdict = judge(new ReadonlyBoard(b, marks), b);
    } catch (error) {
      // A board that is too hard to judge shows no conflict.
      if (error instanceof GridRulesError) continue;
      throw error;
    }
    const { status, winner } = verdict;
    const answer =
      status === 'impossible' ? expected : answerTo(contract, { status, winner }, player);
    if (answer === expected) continue;
    fail(
      'invalid-data',
      `games[${game}] and games[${other}] expect different answers, ${describeValue(expected)} and ${describeValue(answer)}, to the same call of ${name} (case ${id}). ` +
        'Give each game its own "function", or add "k" to args.',
    );
  }
}

export function toTestCase(contract: Contract, each: Case): TestCase {
  const { id, category, task, expected, hidden } = each;
  return {
    id,
    category,
    function: task.function,
    args: argumentsOf(contract, each),
    expected,
    ...(hidden && { hidden }),
  };
}

/**
 * An assignment's cases. They follow from its rules, legal play reaches every board, and they are
 * the same on every run. The assignment may be the object or its text.
 *
 * @example
 * for (const { args, expected } of testCases(assignment)) console.log(args, expected);
 * @throws `invalid-data`, naming the key; `too-large`
 */
export function testCases(assignment: Assignment | string): TestCase[] {
  const { contract, cases } = createSuite(assignment);
  return cases.map((each) => toTestCase(contract, each));
}
