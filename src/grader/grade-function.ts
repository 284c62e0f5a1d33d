// Grading JavaScript in this process. It makes the calls that the command's adapters make in
// processes of their own.
import { describeValue } from '../errors.js';
import { isRecord, throwInvalid } from '../internal/checks.js';
import { createRandom } from '../internal/random.js';
import { MAX_GRADED_CELLS, readAssignment } from './assignment/read.js';
import { isSameName } from './assignment/values.js';
import { stepsOf } from './cases.js';
import type { Callable, CallableFacts, CallError, Outcome, Step } from './requests.js';
import type { Report } from './results.js';
import { Scorer } from './scorer.js';
import { createSuite } from './suite.js';
import type { Assignment, Data } from './types.js';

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

type AnyFunction = (...args: unknown[]) => unknown;

/** A board is a list of lists, and a list of moves is too. */
const MAX_DEPTH = 3;
const MAX_RECORD_FIELDS = 8;

export class InProcessAdapter {
  /** The function or class for each callable. A method is looked up on its object instead. */
  private readonly found: (AnyFunction | undefined)[];
  /** How the student spells each callable, once it has been found. */
  private readonly spellings: (string | undefined)[] = [];

  constructor(
    student: object,
    private readonly callables: readonly Callable[],
  ) {
    this.found = callables.map(({ kind, name }, index) => {
      if (kind === 'method') return undefined;
      if (typeof student === 'function') return student as AnyFunction;
      const key = findName(Object.keys(student), name);
      this.spellings[index] = key;
      const member: unknown = key === undefined ? undefined : Reflect.get(student, key);
      return typeof member === 'function' ? (member as AnyFunction) : undefined;
    });
  }

  facts(): CallableFacts[] {
    return this.found.map((callee, index) => ({
      spelling: this.spellings[index],
      requiredParameters: callee?.length,
    }));
  }

  run(steps: readonly Step[]): Outcome {
    let object: object = {};
    let result: unknown;
    for (const [step, [index, ...args]] of steps.entries()) {
      const { kind, name } = this.callables[index];
      try {
        const callee = kind === 'method' ? this.methodOf(object, index) : this.found[index];
        if (!callee) {
          const text = `failed, as there is no ${kind === 'constructor' ? 'class' : kind} ${name}`;
          return { error: { kind: 'missing', text, step } };
        }
        if (kind === 'constructor') object = Reflect.construct(callee, args) as object;
        else result = callee(...args);
        if (step === steps.length - 1) return outcomeOf(result, this.callables[index], args);
      } catch (error) {
        return { error: { ...describeError(error), step } };
      }
    }
    throw new RangeError('A request must have a step.');
  }

  /** A method, bound to its object. A property counts as a method that returns its value. */
  private methodOf(object: object, index: number): AnyFunction | undefined {
    const key = findMember(object, this.callables[index].name);
    if (key === undefined) return undefined;
    this.spellings[index] = key;
    const member: unknown = Reflect.get(object, key);
    return typeof member === 'function' ? (member as AnyFunction).bind(object) : () => member;
  }
}

/** The exact spelling if there is one, and otherwise any that differs only in case and underscores. */
function findName(names: readonly string[], wanted: string): string | undefined {
  return names.includes(wanted) ? wanted : names.find((name) => isSameName(name, wanted));
}

/** The name of an object's own or inherited member. */
function findMember(object: object, name: string): string | undefined {
  let owner: object | null = object;
  while (owner !== null && owner !== Object.prototype) {
    const key = findName(Object.getOwnPropertyNames(owner), name);
    if (key !== undefined) return key;
    owner = Reflect.getPrototypeOf(owner);
  }
  return undefined;
}

/** Students' code may have run in another realm, such as a `vm` context, where `instanceof` fails. */
function isPromise(value: unknown): value is Promise<unknown> {
  return isRecord(value) && typeof value.then === 'function' && typeof value.catch === 'function';
}

function outcomeOf(result: unknown, { inspect }: Callable, args: readonly unknown[]): Outcome {
  if (isPromise(result)) {
    // Nobody will wait for it, so its failure must not end the caller's process.
    result.catch(() => undefined);
    return { described: 'a Promise' };
  }
  const value = toData(result, MAX_DEPTH);
  const outcome = value === undefined ? { described: describeValue(result) } : { value };
  if (!inspect) return outcome;
  const rows = Array.isArray(result)
    ? result.filter((row) => typeof row === 'object' && row !== null)
    : [];
  return {
    ...outcome,
    argsAfter: args.map((arg) => toData(arg, MAX_DEPTH) ?? null),
    sharesRows: new Set(rows).size < rows.length,
  };
}

/** A copy as plain data, or `undefined` if it is not data, or is too large to be an answer. */
function toData(value: unknown, depth: number): Data | undefined {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return value as Data;
  if (typeof value !== 'object' || depth === 0) return undefined;

  if (Symbol.iterator in value) {
    const items: Data[] = [];
    for (const item of value as Iterable<unknown>) {
      const data = toData(item, depth - 1);
      if (data === undefined || items.length === MAX_GRADED_CELLS) return undefined;
      items.push(data);
    }
    return items;
  }
  const fields = Object.entries(value).map(
    ([key, field]) => [key, toData(field, depth - 1)] as const,
  );
  const isSmallRecord =
    fields.length <= MAX_RECORD_FIELDS && fields.every(([, field]) => field !== undefined);
  return isSmallRecord ? (Object.fromEntries(fields) as Data) : undefined;
}

function describeError(error: unknown): CallError {
  const { name, message } = isRecord(error) ? error : { name: undefined, message: undefined };
  if (typeof name !== 'string' || typeof message !== 'string') {
    return { kind: 'thrown', text: `threw ${describeValue(error)}` };
  }
  // An index past the end of an array gives undefined, so JavaScript has no error of its own for it.
  return { kind: name === 'TypeError' ? 'type' : 'thrown', text: `threw ${name}: ${message}` };
}
