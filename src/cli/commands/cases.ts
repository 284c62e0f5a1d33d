import { once } from 'node:events';
import { createSuite } from '../../grade/suite.js';
import { toTestCase } from '../../grade/test-cases.js';
import { MAX_ASSIGNMENT_TEXT } from '../../internal/limits.js';
import { readArguments, type Command } from '../arguments.js';
import { readText } from '../../runner/files.js';

export const cases: Command = {
  summary: 'Print the test cases as JSON Lines',
  help: `gridrules cases ASSIGNMENT [--visible]

Prints one case a line, for a grader in any language:
  {"id": …, "category": …, "function": …, "args": […], "expected": …}

Where they apply, a case also has "task", "accepted" (all the right answers), "throws", and
"object" (the class to make, and the calls to make on it first).

  --visible  Leave out the hidden cases, which otherwise have "hidden": true`,

  async run(args) {
    const { positionals, values } = readArguments(args, ['ASSIGNMENT'], {
      visible: { type: 'boolean' },
    });
    const suite = createSuite(readText(positionals[0], MAX_ASSIGNMENT_TEXT));
    for (const each of suite.cases.filter(({ hidden }) => !(hidden && values.visible))) {
      if (!process.stdout.write(`${JSON.stringify(toTestCase(each))}\n`))
        await once(process.stdout, 'drain');
    }
    return 0;
  },
};
