// One case of a suite, and its public form.
import { withoutDefaults } from '../internal/stored.js';
import { stepsFor, type Argument, type CallableIndexes } from './calls.js';
import type { Step } from './requests.js';
import type { TestCase } from './results.js';
import type { Section } from './section.js';
import type { Question } from './tasks/task.js';
import type { Value } from './types.js';

/** A question, with its place in the suite. */
export interface Case extends Question {
  readonly id: string;
  readonly section: SuiteSection;
  readonly hidden: boolean;
}

export interface SuiteSection extends Section {
  /** The start of its categories' names. */
  readonly name: string;
  readonly callables: CallableIndexes;
}

export function stepsOf(each: Case): Step[] {
  return stepsFor(each.section, each.section.callables, each);
}

export function categoryOf({ section, kind }: Pick<Case, 'section' | 'kind'>): string {
  return `${section.name}: ${kind}`;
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
