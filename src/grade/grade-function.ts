import { isRecord, throwInvalid } from '../internal/checks.js';
import { describeValue } from '../errors.js';
import { argumentsOf } from './calls.js';
import type { Outcome } from './feedback.js';
import { Scorer } from './scorer.js';
import { createSuite } from './suite.js';
import type { Assignment, Report } from './types.js';

/** A student's function. */
export type Checker = (...args: never[]) => unknown;

/**
 * Grades a JavaScript function in this process, so a call that never returns hangs it: the
 * `gridrules` command survives that. If the games name several functions, give them by name.
 *
 * @example
 * gradeFunction(assignment, () => 0).score; // 0, as for any constant answer
 * @throws `invalid-data`, `invalid-rules`, `too-large`
 */
export function gradeFunction(
  assignment: Assignment | string,
  checker: Checker | Readonly<Record<string, Checker>>,
): Report {
  if (typeof checker !== 'function' && !isRecord(checker))
    throwInvalid('The checker', 'a function, or functions by name', checker);
  const suite = createSuite(assignment);
  const scorer = new Scorer(suite, 'javascript');
  for (const each of suite.cases) {
    const name = each.task.function;
    const chosen =
      typeof checker === 'function' ? checker : Object.hasOwn(checker, name) && checker[name];
    scorer.record(
      each,
      chosen
        ? attempt(() => chosen(...(argumentsOf(suite.contract, each) as never[])))
        : { mishap: `failed, as there is no function ${name}` },
    );
  }
  return scorer.report();
}

function attempt(call: () => unknown): Outcome {
  try {
    const value = call();
    if (value instanceof Promise) {
      value.catch(() => undefined);
      return { described: 'a Promise' };
    }
    return Object(value) === value || typeof value === 'bigint'
      ? { described: describeValue(value) }
      : { value };
  } catch (error) {
    return {
      mishap: `threw ${error instanceof Error ? `${error.name}: ${error.message}` : describeValue(error)}`,
    };
  }
}
