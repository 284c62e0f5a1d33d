// Writes the handout and starter files for an assignment that asks only who has won.
import type { Assignment, Value } from '../../grader/types.js';
import { gradeYourself, type Template } from './template.js';

type Language = 'python' | 'java' | 'javascript';

/** What sets one such assignment apart from the others. */
export interface WinChecker {
  readonly title: string;
  readonly summary: string;
  readonly assignment: Assignment & {
    readonly args: readonly ('board' | 'k')[];
    readonly returns: 'winner' | 'boolean';
    readonly marks: { readonly empty: Value; readonly players: readonly Value[] };
  };
  /** For each function that students write, a sentence that says what wins. */
  readonly goals: Readonly<Record<string, string>>;
  /** Further sentences about the board. */
  readonly notes?: readonly string[];
  /** A board that has been won, and a call on it with its answer, in Python. */
  readonly example: { readonly board: readonly (readonly Value[])[]; readonly call: string };
}

export function winCheckerTemplate(checker: WinChecker): Template {
  return {
    summary: checker.summary,
    assignment: checker.assignment,
    files: {
      'handout.md': handout(checker),
      'checker.py': pythonStarter(checker),
      'checker.js': javaScriptStarter(checker),
      'Checker.java': javaStarter(checker),
    },
    starter: 'checker.py',
  };
}

function camelCase(name: string): string {
  return name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function literal(value: Value, language: Language): string {
  if (language === 'python' && typeof value === 'boolean') return value ? 'True' : 'False';
  return JSON.stringify(value);
}

/** What the function is given and what it returns, as sentences. */
function specification({ assignment, notes = [] }: WinChecker, language: Language): string[] {
  const { marks, returns } = assignment;
  const code = (value: Value): string => literal(value, language);
  const players = marks.players.map(code).join(' or ');
  const empty = code(marks.empty);
  const isCard = returns === 'boolean';
  return [
    'board[row][col] is one cell. Row 0 is the top, and column 0 is the left.',
    `A cell is ${empty} if it is ${isCard ? 'unmarked' : 'empty'}, and otherwise ${players}.`,
    ...notes,
    isCard
      ? `Return ${code(true)} if the card has won, and ${code(false)} if not.`
      : `Return the winner's mark, ${players}, or ${empty} if nobody has won. A draw has no winner.`,
  ];
}

function openingComment(checker: WinChecker, language: Language): string {
  const commentMark = language === 'python' ? '#' : '//';
  return specification(checker, language)
    .map((sentence) => `${commentMark} ${sentence}\n`)
    .join('');
}

function noWinnerAnswer({ assignment }: WinChecker, language: Language): string {
  return literal(assignment.returns === 'boolean' ? false : assignment.marks.empty, language);
}

function pythonStarter(checker: WinChecker): string {
  const functions = Object.entries(checker.goals).map(
    ([name, goal]) => `

def ${name}(${checker.assignment.args.join(', ')}):
    """To win: ${goal}"""
    return ${noWinnerAnswer(checker, 'python')}  # Replace this with your own code.
`,
  );
  return openingComment(checker, 'python') + functions.join('');
}

function javaScriptStarter(checker: WinChecker): string {
  const functions = Object.entries(checker.goals).map(
    ([name, goal]) => `
// To win: ${goal}
function ${camelCase(name)}(${checker.assignment.args.join(', ')}) {
  return ${noWinnerAnswer(checker, 'javascript')}; // Replace this with your own code.
}
`,
  );
  return openingComment(checker, 'javascript') + functions.join('');
}

function javaStarter(checker: WinChecker): string {
  const { args, marks, returns } = checker.assignment;
  const markType = typeof marks.empty === 'string' ? 'String' : 'int';
  const returnType = returns === 'boolean' ? 'boolean' : markType;
  const parameters = args.map((arg) => (arg === 'board' ? `${markType}[][] board` : `int ${arg}`));
  const methods = Object.entries(checker.goals).map(
    ([name, goal]) => `
  // To win: ${goal}
  static ${returnType} ${camelCase(name)}(${parameters.join(', ')}) {
    return ${noWinnerAnswer(checker, 'java')}; // Replace this with your own code.
  }
`,
  );
  return `${openingComment(checker, 'java')}public class Checker {${methods.join('')}}\n`;
}

function handout(checker: WinChecker): string {
  const { title, assignment, goals, example } = checker;
  const functions = Object.entries(goals).map(
    ([name, goal]) => `- \`${name}(${assignment.args.join(', ')})\`. To win: ${goal}`,
  );
  const contract = specification(checker, 'python').map(
    (sentence) => `- ${sentence.replace('board[row][col]', '`$&`')}`,
  );
  const exampleRows = example.board.map(
    (row) => `    [${row.map((cell) => literal(cell, 'python')).join(', ')}],`,
  );
  const sizes = new Set(assignment.games.map(({ rows, cols }) => `${rows}×${cols}`));
  return `# ${title}: who has won?

Start from \`checker.py\`, \`checker.js\` or \`Checker.java\`, and hand in that one file. Write:

${functions.join('\n')}

In Java and JavaScript, a name may be in camel case, such as \`${camelCase(Object.keys(goals)[0])}\`.

## The contract

${contract.join('\n')}
- Every board comes from a legal game, so you need not check for cheating.
- Return the answer on every path: printing it does not count. Do not ask for input. Each call has 2 seconds.

## An example

\`\`\`python
board = [
${exampleRows.join('\n')}
]
${example.call}
\`\`\`

## How it is graded

Your code is tried on boards of ${[...sizes].join(', ')} cells, in categories such as rows, near misses and edge wrap.
It must both find the wins and leave the other boards alone: always giving one answer scores 0.
If a case fails, you are shown the smallest board on which it does.

${gradeYourself('checker.py')}
`;
}
