import { isRecord, throwInvalid } from '../internal/checks.js';
import { createRandom } from '../internal/random.js';
import { readAssignment } from './assignment/read.js';
import { InProcessAdapter } from './in-process.js';
import type { Report } from './results.js';
import { Scorer } from './scorer.js';
import { createSuite, stepsOf } from './suite.js';
import type { Assignment } from './types.js';

/** A student's function. */
export type Checker = (...args: never[]) => unknown;

const RANDOM_STEPS = 2 ** 32;

/**
 * Grades JavaScript in this process, so a call that never returns hangs it: the `gridrules` command
 * survives that. Give one function or class, or several by name. While it runs, `Math.random` is
 * seeded, so that the grade is the same each time. Check `couldNotRun` before you use the score.
 *
 * @example
 * gradeFunction(assignment, () => 0).score; // 0, as for any constant answer
 * @throws `invalid-data`, `invalid-rules`, `too-large`
 */
export function gradeFunction(
  assignment: Assignment | string,
  checker:
    | Checker
    | (new (...args: never[]) => unknown)
    | Readonly<Record<string, Checker | (new (...args: never[]) => unknown)>>,
): Report {
  if (typeof checker !== 'function' && !isRecord(checker)) {
    throwInvalid('The checker', 'a function, or functions by name', checker);
  }
  const suite = createSuite(readAssignment(assignment));
  const { callables, cases } = suite;
  const adapter = new InProcessAdapter(checker, callables);
  const scorer = new Scorer(suite);

  const random = createRandom(suite.assignment.seed, 'student');
  const unseeded = Math.random;
  Math.random = () => random(RANDOM_STEPS) / RANDOM_STEPS;
  try {
    for (const each of cases) scorer.record(each, adapter.run(stepsOf(each)));
  } finally {
    Math.random = unseeded;
  }
  return scorer.report({ dialect: 'javascript', callables, facts: adapter.facts() });
}
