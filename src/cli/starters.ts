// What students are given: the function's contract in words, and a file to start from.
import { EMPTY, FREE } from '../board/cells.js';
import type { Contract } from '../grade/assignment.js';
import { quietAnswer, valueOf } from '../grade/calls.js';
import { literal, type Dialect } from '../grade/feedback.js';
import type { Suite } from '../grade/suite.js';
import { range } from '../internal/lists.js';

const camelCase = (name: string): string =>
  name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The contract as sentences. It covers the ready-made assignments: a board, perhaps k, and a winner or a boolean. */
function termsOf(contract: Contract, dialect: Dialect): string[] {
  const code = (mark: number): string => literal(valueOf(contract, mark), dialect);
  const { rules } = contract.tasks[0].compiled;
  const marks = range(rules.players, 1).map(code).join(' or ');
  return [
    'board[row][col] is one cell. Row 0 is the top, and column 0 is the left.',
    `A cell is ${code(EMPTY)} if it is ${rules.players > 1 ? 'empty' : 'unmarked'}, and otherwise ${marks}.`,
    ...(contract.values.has(FREE) ? [`The free space in the centre is always ${code(FREE)}.`] : []),
    ...(rules.gravity ? ['Discs fall, so no mark has an empty cell below it.'] : []),
    ...(contract.args.includes('k')
      ? ['The board is square, of any size, and k is the length of a winning line.']
      : []),
    contract.returns === 'boolean'
      ? `Return ${literal(true, dialect)} if the card has won, and ${literal(false, dialect)} if not.`
      : `Return the winner's mark, ${marks}, or ${code(EMPTY)} if nobody has won. A draw has no winner.`,
  ];
}

/** Each function, with what wins for it. */
function functionsOf({ tasks, args }: Contract): [name: string, goal: string][] {
  return [
    ...new Map(
      tasks.map(({ function: name, compiled: { rules }, k }) => {
        const line = `Mark ${args.includes('k') ? 'k' : k} or more in a row: across, down or diagonally.`;
        return [name, k ? line : rules.win.description];
      }),
    ),
  ];
}

export function starterFiles(contract: Contract): Record<string, string> {
  const { args, returns } = contract;
  const functions = functionsOf(contract);
  const comment = (dialect: Dialect, lead: string): string =>
    termsOf(contract, dialect)
      .map((line) => `${lead} ${line}\n`)
      .join('');
  const nothing = (dialect: Dialect): string => literal(quietAnswer(contract), dialect);
  const type = typeof valueOf(contract, 1) === 'string' ? 'String' : 'int';
  const parameters = args
    .map((arg) => (arg === 'board' ? `${type}[][] board` : `int ${arg}`))
    .join(', ');
  return {
    'checker.py':
      comment('python', '#') +
      functions
        .map(
          ([name, goal]) =>
            `\n\ndef ${name}(${args.join(', ')}):\n    """To win: ${goal}"""\n    return ${nothing('python')}  # Replace this with your own code.\n`,
        )
        .join(''),
    'checker.js':
      comment('javascript', '//') +
      functions
        .map(
          ([name, goal]) =>
            `\n// To win: ${goal}\nfunction ${camelCase(name)}(${args.join(', ')}) {\n  return ${nothing('javascript')}; // Replace this with your own code.\n}\n`,
        )
        .join(''),
    'Checker.java': `${comment('java', '//')}public class Checker {${functions
      .map(
        ([name, goal]) =>
          `\n  // To win: ${goal}\n  static ${returns === 'boolean' ? 'boolean' : type} ${camelCase(name)}(${parameters}) {\n    return ${nothing('java')}; // Replace this with your own code.\n  }\n`,
      )
      .join('')}}\n`,
  };
}

export function handout(title: string, { contract, cases }: Suite): string {
  const { args, secondsPerCall, tasks } = contract;
  const example =
    cases.find(({ kind, expected }) => kind === 'rows' && expected !== quietAnswer(contract)) ??
    cases[0];
  const { rows, cols } = example.task.compiled.rules;
  const board = range(rows).map(
    (row) =>
      `    ${literal(
        range(cols).map((col) => valueOf(contract, example.sample.marks[row * cols + col])),
        'python',
      )},`,
  );
  return `# ${title}: who has won?

Start from \`checker.py\`, \`checker.js\` or \`Checker.java\`, and hand in that one file. Write:

${functionsOf(contract)
  .map(([name, goal]) => `- \`${name}(${args.join(', ')})\`. To win: ${goal}`)
  .join('\n')}

In Java and JavaScript, a name may be in camel case, such as \`${camelCase(tasks[0].function)}\`.

## The contract

${termsOf(contract, 'python')
  .map((line) => `- ${line.replace('board[row][col]', '`$&`')}`)
  .join('\n')}
- Every board comes from a legal game, so you need not check for cheating.
- Return the answer on every path: printing it does not count. Do not ask for input. Each call has ${secondsPerCall} seconds.

## An example

\`\`\`python
board = [
${board.join('\n')}
]
${example.task.function}(${args.map((arg) => (arg === 'k' ? example.task.k : arg)).join(', ')})  # ${literal(example.expected, 'python')}
\`\`\`

## How it is graded

Your code is tried on boards of ${[...new Set(tasks.map(({ compiled: { rules } }) => `${rules.rows}×${rules.cols}`))].join(', ')} cells, in categories such as rows, near misses and edge wrap.
It must both find the wins and leave the other boards alone: always giving one answer scores 0.
If a case fails, you are shown the smallest board on which it does.

With \`assignment.json\` and Node 20 or later, you can grade yourself:

\`\`\`sh
npx gridrules grade assignment.json checker.py
\`\`\`
`;
}
