import { withoutDefaults } from '../internal/stored.js';
import { readAssignment } from './assignment/read.js';
import type { Argument } from './calls.js';
import type { Step } from './requests.js';
import type { TestCase } from './results.js';
import { categoryOf, createSuite, stepsOf, type Case } from './suite.js';
import type { Assignment, Value } from './types.js';

/**
 * An assignment's cases. They follow from its rules, legal play reaches every board, and they are
 * the same on every run. The assignment may be the object or its text.
 *
 * @example
 * for (const { args, expected } of testCases(assignment)) console.log(args, expected);
 * @throws `invalid-data`, naming the key; `too-large`
 */
export function testCases(assignment: Assignment | string): TestCase[] {
  return createSuite(readAssignment(assignment)).cases.map(toTestCase);
}

export function toTestCase(each: Case): TestCase {
  const { section, accepted } = each;
  const { assignment, task } = section;
  const argumentLists = stepsOf(each).map((step: Step) => step.slice(1) as Argument[]);
  const { object } = task;
  return withoutDefaults({
    id: each.id,
    category: categoryOf(each),
    function: section.function,
    args: argumentLists[argumentLists.length - 1],
    expected: (accepted.at(0) ?? null) as Value,
    accepted: [...accepted] as TestCase['accepted'],
    throws: accepted.length === 0 ? true : undefined,
    object: object && {
      class: object.className,
      args: argumentLists[0],
      calls: argumentLists.slice(1, -1).map((args) => ({ function: object.playMethod, args })),
    },
    task: assignment.listsTasks ? task.index : undefined,
    hidden: each.hidden ? true : undefined,
  });
}
