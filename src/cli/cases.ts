import { toTestCase, type Case } from '../grader/cases.js';
import { summariseScript } from '../grader/program/suite.js';
import { checkEncoding } from '../grader/run/encoding.js';
import { readSuite } from '../grader/run/read-suite.js';
import { groupBy } from '../internal/lists.js';
import { print, readArguments, wholeFlag, type Command } from './command.js';

/** The flags that choose some of the cases. `pack` takes them too. */
export const CHOICE_FLAGS = {
  visible: { type: 'boolean' },
  'per-kind': { type: 'string' },
} as const;

interface Choice {
  readonly visible?: boolean;
  readonly 'per-kind'?: string;
}

export const cases: Command = {
  summary: 'Print the test cases as JSON Lines',
  help: `gridrules cases ASSIGNMENT [options]

Prints one case a line, for a grader in any language:
  {"id": …, "category": …, "why": …, "returns": …, "function": …, "args": […], "accepted": […]}

"accepted" lists all the right answers, and "expected" is the first of them. Where they apply, a case
also has "task", "throws", "pure", "object" (the class to make, and the calls to make on it first),
and "card" (the format of which any valid card is right).
For a whole program, a case is one run, with its "input" and its "outcome", or what it "says".

  --per-kind N     Keep only the N smallest cases of each kind
  --visible        Leave out the hidden cases, which otherwise have "hidden": true
  --encoding NAME  The encoding of the assignment, if it is not UTF-8`,

  async run(args) {
    const { positionals, values } = readArguments(args, ['ASSIGNMENT'], {
      ...CHOICE_FLAGS,
      encoding: { type: 'string' },
    });
    const choose = chooserFor(values);
    const suite = await readSuite(positionals[0], checkEncoding(values.encoding));
    const printLine = (each: object): Promise<void> => print(`${JSON.stringify(each)}\n`);
    if ('scripts' in suite) {
      const runs = suite.scripts.map(summariseScript);
      for (const run of choose(runs, ({ input }) => input.length)) await printLine(run);
    } else {
      for (const each of choose(suite.cases, sizeOf))
        await printLine(toTestCase(each, suite.callables));
    }
    return 0;
  },
};

export function sizeOf({ position }: Case): number {
  return position.moves.length;
}

/** Checks the flags, and gives a function that keeps the cases that they choose, in order. */
export function chooserFor(flags: Choice) {
  const count = wholeFlag(flags['per-kind'], 'per-kind') ?? Infinity;
  return <T extends { readonly id: string; readonly hidden?: boolean }>(
    all: readonly T[],
    size: (each: T) => number,
  ): T[] => {
    const shown = all.filter(({ hidden }) => !(hidden && flags.visible));
    // An id names the task, the game and the kind, and then has a number.
    const kinds = [...groupBy(shown, ({ id }) => id.replace(/-\d+$/, '')).values()];
    const kept = new Set(
      kinds.flatMap((own) => own.sort((a, b) => size(a) - size(b)).slice(0, count)),
    );
    return shown.filter((each) => kept.has(each));
  };
}
