import { describeValue, fail } from '../errors.js';
import { checkLimit } from '../internal/checks.js';
import { groupBy } from '../internal/lists.js';
import { withErrorContext } from '../internal/stored.js';
import { checkAgreement } from './agreement.js';
import type { ParsedAssignment, ParsedGame, ParsedTask } from './assignment/parsed.js';
import { readAssignment } from './assignment/read.js';
import { addCallables } from './calls.js';
import { drainToTestCases, type Case, type SuiteSection } from './cases.js';
import { KIND_NAMES } from './kinds.js';
import { byMoveCount, PositionSource } from './positions/source.js';
import type { Callable } from './requests.js';
import type { TestCase } from './results.js';
import { createSection, isAboutPosition, type Section } from './section.js';
import { TASK_TYPES } from './tasks/index.js';
import type { Meaning, Question } from './tasks/task.js';
import type { Assignment, Data } from './types.js';

/** Limit: cases in all of an assignment's tasks together. */
const MAX_TASK_CASES = 100_000;
/** Limit: cells on the games' boards, times the tasks, for `testCases`, which holds every board at once. */
const MAX_LISTED_CELLS = 400_000;

/** An assignment with its cases. Hidden ones come last, so that no visible answer can give one away. */
export interface Suite {
  readonly assignment: ParsedAssignment;
  readonly callables: readonly Callable[];
  readonly cases: readonly Case[];
  /** The place of its first case in the whole suite. */
  readonly firstId: number;
  /** It is a single case, picked out of the whole. */
  readonly isPartial?: boolean;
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
  const parsed = readAssignment(assignment);
  const cells = parsed.games.reduce((sum, { compiled }) => sum + compiled.playableCells, 0);
  checkLimit(
    cells * parsed.tasks.length,
    MAX_LISTED_CELLS,
    'cells times tasks for testCases ("gridrules cases" takes more)',
  );
  const { cases, callables } = createSuite(parsed);
  // Nothing else has this suite, so its list may be used up.
  return drainToTestCases(cases as Case[], callables);
}

export function createSuite(assignment: ParsedAssignment): Suite {
  return withErrorContext('Cannot use the assignment', () => {
    if (assignment.program) {
      fail('invalid-data', 'It has "program", so only the gridrules command can use it.');
    }
    const callables: Callable[] = [];
    // Every section is checked before any cases are made, since that takes time.
    const sections = assignment.tasks.flatMap((task) =>
      gamesFor(assignment, task).map((game) =>
        withErrorContext(locationInFile(assignment, task, game), (): SuiteSection => {
          const section = createSection(assignment, task, game);
          return {
            ...section,
            name: nameSection(section),
            callables: addCallables(section, callables),
          };
        }),
      ),
    );
    const bySection = casesBySection(assignment, sections);
    checkAgreement(bySection);
    const cases = bySection.flat().sort((a, b) => Number(a.hidden) - Number(b.hidden));
    return { assignment, callables, cases, firstId: 0 };
  });
}

/** The suite of just one case, if there is one with that id. */
export function pickCase(suite: Suite, id: string): Suite | undefined {
  const index = suite.cases.findIndex((each) => each.id === id);
  if (index < 0) return undefined;
  return { ...suite, cases: [suite.cases[index]], firstId: index, isPartial: true };
}

/** A card does not depend on the game, so it is asked for just once. */
function gamesFor({ games }: ParsedAssignment, task: ParsedTask): readonly ParsedGame[] {
  return task.returns === 'card' ? games.slice(0, 1) : games;
}

function locationInFile(
  { listsTasks }: ParsedAssignment,
  task: ParsedTask,
  game: ParsedGame,
): string {
  return `${listsTasks ? `tasks[${task.index}] on ` : ''}games[${game.index}]`;
}

/** A task is named after its function. If that is shared with another task, it is numbered too. */
export function nameTask(
  { tasks, games, function: fallback }: ParsedAssignment,
  task: ParsedTask,
): string {
  const namesOf = (each: ParsedTask): string[] => [
    ...new Set(games.map((game) => each.function ?? game.function ?? fallback)),
  ];
  const names = namesOf(task);
  if (names.length > 1) return names.join(', ');
  const isShared = tasks.some((other) => other !== task && namesOf(other).includes(names[0]));
  return isShared ? `${names[0]} (task ${task.index + 1})` : names[0];
}

function nameSection({ assignment, task, game, function: name }: Section): string {
  if (!assignment.listsTasks) return game.name;
  const hasFunctionsByGame =
    task.function === undefined && assignment.games.some((each) => each.function !== undefined);
  const taskName = hasFunctionsByGame ? name : nameTask(assignment, task);
  return gamesFor(assignment, task).length > 1 ? `${taskName}, ${game.name}` : taskName;
}

function casesBySection(assignment: ParsedAssignment, sections: readonly SuiteSection[]): Case[][] {
  const sources = assignment.games.map(
    ({ compiled, k, index }) => new PositionSource(compiled, k, assignment.seed, index),
  );
  const bySection: Case[][] = [];
  let count = 0;
  for (const section of sections) {
    const cases = withErrorContext(locationInFile(assignment, section.task, section.game), () =>
      casesOf(section, sources[section.game.index]),
    );
    bySection.push(cases);
    count += cases.length;
    // A file with no `tasks` is held only to the limits on its games.
    if (assignment.listsTasks) checkLimit(count, MAX_TASK_CASES, 'cases in the tasks');
  }
  return bySection;
}

function casesOf(section: SuiteSection, positions: PositionSource): Case[] {
  const { assignment, task, game } = section;
  const questions = TASK_TYPES[task.returns].questions(section, positions);
  checkGradable(section, questions);
  const byKind = groupBy(questions, ({ kind }) => kind);
  const prefix = `${assignment.listsTasks ? `task${task.index + 1}-` : ''}${game.index + 1}`;
  const isHidden = task.hidden || (game.hidden && task.returns !== 'card');
  return KIND_NAMES.flatMap((kind) => {
    const stem = `${prefix}-${kind.replaceAll(' ', '-')}-`;
    const hidden = isHidden || assignment.hiddenKinds.includes(kind);
    const sorted = (byKind.get(kind) ?? []).sort((a, b) => byMoveCount(a.position, b.position));
    // If the spread came first, V8 would give each case a hidden class, which doubles its size.
    return sorted.map((question, i) => ({ id: `${stem}${i + 1}`, section, hidden, ...question }));
  });
}

/** Refuses a task that one constant answer would pass, and answers that cannot be told apart. */
function checkGradable({ task }: Section, questions: readonly Question[]): void {
  if (!isAboutPosition(task)) return;
  const isAlwaysRight = (answer: Data): boolean => {
    const text = JSON.stringify(answer);
    return questions.every(({ accepted }) =>
      accepted.some((other) => JSON.stringify(other) === text),
    );
  };
  if (questions.length === 0)
    fail('invalid-data', 'There is nothing to grade: no position suits the task.');
  const constant = questions[0].accepted.find(isAlwaysRight);
  if (constant !== undefined) {
    fail(
      'invalid-data',
      `There is nothing to grade: with these keys, every call could return ${describeValue(constant)}.`,
    );
  }

  const meanings = new Map<Data, Meaning>();
  for (const { meaning, accepted } of questions) {
    if (meaning === undefined) continue;
    // One answer may stand for both of these, as it does by default for "winner".
    const distinct = meaning === 'draw' ? 'playing' : meaning;
    for (const value of accepted) {
      if ((meanings.get(value) ?? distinct) !== distinct) {
        fail(
          'invalid-data',
          `The answer ${describeValue(value)} has two meanings. Tell them apart in "answers".`,
        );
      }
      meanings.set(value, distinct);
    }
  }
}
