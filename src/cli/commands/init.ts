import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createSuite } from '../../grade/suite.js';
import type { Assignment } from '../../grade/types.js';
import { choiceOf, readArguments, type Command } from '../arguments.js';
import { UsageError } from '../../runner/errors.js';
import { shellWord } from '../../runner/files.js';
import { handout, starterFiles } from '../starters.js';

const line = (rows: number, cols: number, k: number) => ({
  rows,
  cols,
  win: { type: 'inARow', k },
});
const card = (name: string, type: string) => ({
  function: name,
  rows: 5,
  cols: 5,
  players: 1,
  free: [[2, 2]] as const,
  win: { type },
});
const NUMBERS = { empty: 0, players: [1, 2] };

const GAMES: Record<string, [title: string, Omit<Assignment, 'format' | 'version'>]> = {
  'tic-tac-toe': [
    'Tic-tac-toe',
    {
      games: [line(3, 3, 3)],
      function: 'check_winner',
      args: ['board'],
      returns: 'winner',
      marks: { empty: ' ', players: ['X', 'O'] },
    },
  ],
  'k-in-a-row': [
    'k in a row',
    {
      games: [line(3, 3, 3), line(5, 5, 3), line(10, 10, 5)],
      function: 'check_winner',
      args: ['board', 'k'],
      returns: 'winner',
      marks: NUMBERS,
    },
  ],
  'connect-four': [
    'Connect four',
    {
      games: [{ ...line(6, 7, 4), gravity: true }],
      function: 'check_winner',
      args: ['board'],
      returns: 'winner',
      marks: NUMBERS,
    },
  ],
  bingo: [
    'Bingo',
    {
      games: [
        card('has_line', 'anyLine'),
        card('has_corners', 'corners'),
        card('has_stamp', 'postageStamp'),
      ],
      args: ['board'],
      returns: 'boolean',
      marks: { empty: 0, players: [1] },
    },
  ],
};

/** JSON with one game on each line, which is easier to edit than one value on each. */
function toText({ games, ...rest }: Assignment): string {
  const inline = (value: unknown): string =>
    JSON.stringify(value, null, 1)
      .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
      .replace(/\n */g, ' ');
  const lines = [
    ...Object.entries(rest).map(([key, value]) => `"${key}": ${inline(value)}`),
    `"games": [\n    ${games.map(inline).join(',\n    ')}\n  ]`,
  ];
  return `{\n  ${lines.join(',\n  ')}\n}\n`;
}

export const init: Command = {
  summary: 'Write an assignment file, a handout and starter files',
  help: `gridrules init [GAME] [--out FOLDER]

GAME is ${Object.keys(GAMES).join(', ')}. With none, it writes all four.
Each gets a folder with assignment.json, handout.md, and starter files in Python, Java and
JavaScript. It overwrites nothing.

  --out FOLDER  Where to put those folders (here)`,

  run(args) {
    const { positionals, values } = readArguments(args, ['[GAME]'], { out: { type: 'string' } });
    const names = positionals.length > 0 ? positionals : Object.keys(GAMES);
    const folderOf = (name: string): string => join(values.out ?? '.', name);
    const files = names.flatMap((name) => {
      const [title, terms] = choiceOf(GAMES, name, 'game');
      const assignment = { format: 'gridrules/assignment', version: 1, ...terms } as const;
      const suite = createSuite(assignment);
      const texts = {
        'assignment.json': toText(assignment),
        'handout.md': handout(title, suite),
        ...starterFiles(suite.contract),
      };
      return Object.entries(texts).map(([file, text]) => ({
        path: join(folderOf(name), file),
        text,
      }));
    });
    const taken = files.find(({ path }) => existsSync(path));
    if (taken)
      throw new UsageError(
        `${taken.path} is there already, so nothing was written. Choose another folder with --out.`,
      );
    for (const { path, text } of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    const inFirst = (file: string): string => shellWord(join(folderOf(names[0]), file));
    process.stdout.write(
      `${files.map(({ path }) => `Wrote ${path}\n`).join('')}\nTry it: gridrules grade ${inFirst('assignment.json')} ${inFirst('checker.py')}\n`,
    );
    return 0;
  },
};
