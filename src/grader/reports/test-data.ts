// The data that the test files for pytest and JUnit read. Those files are in examples/test-files, and
// are kept short by having each call, and each message, written out here.
import { fail } from '../../errors.js';
import { isList } from '../../internal/checks.js';
import { groupBy } from '../../internal/lists.js';
import { oneLine } from '../../internal/text.js';
import { namesCell } from '../assignment/parsed.js';
import { categoryOf, stepsOf, type Case } from '../cases.js';
import { drawBoard, legendFor } from '../feedback/board.js';
import { writeCalls, type StudentCode } from '../feedback/code.js';
import { codeWriterFor, indent } from '../feedback/failure.js';
import { isAboutPosition } from '../section.js';
import { nameTask, type Suite } from '../suite.js';
import { TASK_TYPES } from '../tasks/index.js';
import type { Data } from '../types.js';

export type TestLanguage = 'python' | 'java';

/** Where to find the student's code, and the instructor's glue. */
export interface Whereabouts {
  /** The name, without its ending, of the file to look in first. */
  readonly file: string | null;
  readonly glue: string | null;
  /** What that file may define, by which it is known if it has no name. */
  readonly names: readonly string[];
}

/**
 * JSON, with one case to a line. It comes in pieces, as it may be too long for one string. `cases`
 * are some or all of the suite's.
 */
export function* testData(
  suite: Suite,
  cases: readonly Case[],
  dialect: TestLanguage,
  whereabouts: Whereabouts,
): Generator<string> {
  checkExpressible(suite, cases, dialect);
  const code: StudentCode = { dialect, callables: suite.callables, facts: [] };
  const kinds = [...groupBy(cases, ({ section }) => section).values()].flatMap((own) => [
    ...groupBy(own, ({ kind }) => kind).values(),
  ]);
  yield opening(whereabouts, 'tests');
  for (const [index, own] of kinds.entries()) {
    const lines = own.map((each) => JSON.stringify(caseOf(each, code)));
    const comma = index < kinds.length - 1 ? ',' : '';
    yield `${opening(testOf(own[0]), 'cases')}${lines.join(',\n')}\n]}${comma}\n`;
  }
  yield ']}\n';
}

/** An object as JSON, left open at the start of one more key, which is a list. */
function opening(fields: object, key: string): string {
  return `${JSON.stringify(fields).slice(0, -1)},"${key}":[\n`;
}

function checkExpressible(
  { assignment }: Suite,
  cases: readonly Case[],
  dialect: TestLanguage,
): void {
  const hasFraction = (each: Case): boolean =>
    [each.accepted, stepsOf(each)]
      .flat(MAX_DEPTH)
      .some((value) => typeof value === 'number' && !isInt(value));
  for (const [{ task }, own] of groupBy(cases, ({ section }) => section)) {
    const name = nameTask(assignment, task);
    if (task.returns === 'card') {
      fail(
        'invalid-data',
        `The task ${name} cannot be packed, as a random card has no list of right answers. Remove it from a copy of the assignment, and grade it with "gridrules grade".`,
      );
    }
    if (dialect === 'java' && own.some(hasFraction)) {
      fail(
        'invalid-data',
        `The task ${name} cannot be packed for JUnit, as a mark or an answer of it is a number that is not an int.`,
      );
    }
  }
}

/** A list of steps holds a board, which is a list of rows. */
const MAX_DEPTH = 4;

function isInt(value: number): boolean {
  return (value | 0) === value;
}

/** JSON leaves out the keys whose values are undefined, and the test files ask which are there. */
function testOf(first: Case): object {
  const { assignment, task, args } = first.section;
  const flag = (isSet: boolean): true | undefined => isSet || undefined;
  return {
    // pytest would write the sign as an escape.
    name: oneLine(categoryOf(first)).replaceAll('×', 'x'),
    milliseconds: Math.ceil(1000 * task.secondsPerCall),
    anyOrder: flag(task.returns === 'moves'),
    ownRows: flag(task.returns === 'start' && !assignment.flat),
    boardArgument: task.returns === 'board' ? placeOf(args, 'board') : undefined,
    pure: flag(task.pure),
  };
}

function placeOf<T>(list: readonly T[], item: T): number | undefined {
  return list.includes(item) ? list.indexOf(item) : undefined;
}

function caseOf(each: Case, code: StudentCode): object {
  const { section, accepted } = each;
  const steps = stepsOf(each);
  // If the method that is judged is not given the move, the call before it makes that move.
  const firstToThrow = steps.length - (namesCell(section.args) ? 1 : 2);
  const calls = steps.map(([index, ...args], step) => {
    const { kind, name, parameters } = code.callables[index];
    const forms = parameters.map((parameter) => parameter.as);
    return {
      name,
      args,
      new: kind === 'constructor' || undefined,
      tuple: placeOf(forms, 'tuple'),
      numpy: placeOf(forms, 'numpy'),
      throws: (accepted.length === 0 && step >= firstToThrow) || undefined,
    };
  });
  const answers = code.dialect === 'java' ? accepted.flatMap(withJavaForms) : accepted;
  const message = each.hidden ? 'A hidden case failed.' : messageOf(each, code);
  return { id: each.id, calls, accepted: answers, message };
}

/** A char cannot be empty, so in a board of chars the null character stands in for "". */
function withJavaForms(answer: Data): Data[] {
  const text = JSON.stringify(answer, (_, value: unknown) => (value === '' ? null : value));
  return isList(answer) && text !== JSON.stringify(answer)
    ? [answer, JSON.parse(text) as Data]
    : [answer];
}

/** The test file puts what went wrong in place of {fault}. */
function messageOf(each: Case, code: StudentCode): string {
  const { section, accepted } = each;
  const writer = codeWriterFor(section, code);
  const explanation = TASK_TYPES[section.task.returns].explain(section, each, {}, writer);
  const should = explanation.should ?? `returned ${writer.result(accepted[0])}`;
  const board = isAboutPosition(section.task)
    ? [`On this board${legendFor(each)}:`, indent(drawBoard(each))]
    : [];
  const calls = indent(writeCalls(stepsOf(each), code).map(oneLine).join('\n'));
  const verdict = `{fault}.\nIt should have ${should}, because ${oneLine(explanation.because)}.`;
  return [...board, calls, verdict].join('\n\n');
}
