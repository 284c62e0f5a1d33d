// One case of a suite, and its public form.
import { withoutDefaults } from '../internal/stored.js';
import { stepsFor, type Argument, type CallableIndexes } from './calls.js';
import { KINDS } from './kinds.js';
import type { Callable, Step } from './requests.js';
import type { TestCase } from './results.js';
import type { Section } from './section.js';
import { TASK_TYPES } from './tasks/index.js';
import type { CodeWriter, Question } from './tasks/task.js';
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

/** `callables` are those of its suite. */
export function toTestCase(each: Case, callables: readonly Callable[]): TestCase {
  const { section } = each;
  const { assignment, task } = section;
  // `slice` makes a list of just the right size, where `[index, ...args]` would leave spare room.
  const calls = stepsOf(each).map((step) => ({
    function: callables[step[0]].name,
    args: step.slice(1) as Argument[],
  }));
  // A card task's one accepted answer is only an example for feedback.
  const accepted = (task.card ? [] : [...each.accepted]) as TestCase['accepted'];
  return withoutDefaults({
    id: each.id,
    category: categoryOf(each),
    why: whyOf(each),
    returns: task.returns,
    function: section.function,
    args: calls[calls.length - 1].args,
    expected: task.card ? undefined : ((accepted.at(0) ?? null) as Value),
    accepted,
    card: task.card?.toJSON(),
    throws: each.accepted.length === 0 ? true : undefined,
    pure: task.pure ? true : undefined,
    object: task.object && {
      class: task.object.className,
      args: calls[0].args,
      calls: calls.slice(1, -1),
    },
    task: assignment.listsTasks ? task.index : undefined,
    hidden: each.hidden ? true : undefined,
  });
}

/**
 * The public form of a whole suite, in little memory: it empties `cases` as it goes, and the texts
 * that many cases have in common are kept once.
 */
export function drainToTestCases(cases: Case[], callables: readonly Callable[]): TestCase[] {
  const texts = new Map<string, string>();
  function shared(text: string): string {
    const earlier = texts.get(text);
    if (earlier !== undefined) return earlier;
    texts.set(text, text);
    return text;
  }
  const listed: TestCase[] = [];
  for (let each = cases.pop(); each; each = cases.pop()) {
    const made = toTestCase(each, callables);
    listed.push(Object.assign(made, { category: shared(made.category), why: shared(made.why) }));
  }
  return listed.reverse();
}

const AS_JSON: CodeWriter = { result: JSON.stringify, value: JSON.stringify };
/** Where an explanation points at a drawing of the board, which a test case lacks. */
const POINTS_AT_DRAWING = /, shown in \[ \]| shown in \( \)/;

function whyOf(each: Case): string {
  const { section, kind } = each;
  const { because } = TASK_TYPES[section.task.returns].explain(section, each, {}, AS_JSON);
  const reason = section.task.card
    ? 'any such card is right'
    : because.replace(POINTS_AT_DRAWING, '');
  return `${KINDS[kind][0].toUpperCase()}${KINDS[kind].slice(1)}: ${reason}.`;
}
