import { once } from 'node:events';
import { toTestCase } from '../grader/cases.js';
import { summariseScript } from '../grader/program/suite.js';
import { checkEncoding } from '../grader/run/encoding.js';
import { readSuite } from '../grader/run/read-suite.js';
import { readArguments, type Command } from './command.js';

export const cases: Command = {
  summary: 'Print the test cases as JSON Lines',
  help: `gridrules cases ASSIGNMENT [options]

Prints one case a line, for a grader in any language:
  {"id": …, "category": …, "function": …, "args": […], "expected": …, "accepted": […]}

"accepted" lists all the right answers. Where they apply, a case also has "task", "throws", and
"object" (the class to make, and the calls to make on it first).
For a whole program, a case is one run, with its "id", "category" and "input".

  --visible        Leave out the hidden cases, which otherwise have "hidden": true
  --encoding NAME  The encoding of the assignment, if it is not UTF-8`,

  async run(args) {
    const { positionals, values } = readArguments(args, ['ASSIGNMENT'], {
      visible: { type: 'boolean' },
      encoding: { type: 'string' },
    });
    const suite = await readSuite(positionals[0], checkEncoding(values.encoding));
    const all =
      'scripts' in suite ? suite.scripts.map(summariseScript) : suite.cases.map(toTestCase);
    for (const each of all.filter(({ hidden }) => !(hidden && values.visible))) {
      if (!process.stdout.write(`${JSON.stringify(each)}\n`)) await once(process.stdout, 'drain');
    }
    return 0;
  },
};
