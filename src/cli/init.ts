import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { saveFile } from '../grader/class/saving.js';
import { UsageError } from '../grader/run/errors.js';
import { isFolder, readTree, shellWord } from '../grader/run/files.js';
import { choiceOf, COMMAND_NAME, readArguments, type Command } from './command.js';

/** A ready-made assignment. Its files are in `examples/assignments/NAME`. */
interface Template {
  /** What students write, in a few words. */
  readonly summary: string;
  /** The starter file, or the folder of a project's starter files, to try the grader on. */
  readonly starter: string;
}

const TEMPLATES: Readonly<Record<string, Template>> = {
  'tic-tac-toe': { summary: 'One function that says who has won', starter: 'checker.py' },
  'k-in-a-row': {
    summary: 'One function that says who has won, on a board of any size',
    starter: 'checker.py',
  },
  'connect-four': { summary: 'One function that says who has won', starter: 'checker.py' },
  bingo: { summary: 'Three functions that say whether a card has won', starter: 'checker.py' },
  minimax: {
    summary: 'Tic-tac-toe in seven functions, ending with a perfect player',
    starter: 'game.py',
  },
  'connect-four-class': {
    summary: 'A Board class that is played one disc at a time',
    starter: 'board.py',
  },
  'connect-four-numpy': {
    summary: 'The rules on a numpy array, and a player that looks three moves ahead (Python)',
    starter: 'connect_four.py',
  },
  gomoku: { summary: 'One function that describes the game in a sentence', starter: 'gomoku.py' },
  'bingo-classes': {
    summary: 'A card class, and a class for each of five ways to win (Java)',
    starter: 'starter',
  },
  'console-tic-tac-toe': {
    summary: 'A whole game that is played at the keyboard',
    starter: 'game.py',
  },
  'k-in-a-row-graphics': {
    summary: "A whole game in a window, with Zelle's graphics.py",
    starter: 'game.py',
  },
};

/** Relative to the built command, `dist/cli.js`. */
const TEMPLATE_FOLDERS = new URL('../examples/assignments/', import.meta.url);

function filesOf(name: string, folder: string): { path: string; content: Buffer }[] {
  choiceOf(TEMPLATES, name, 'game');
  const files = readTree(new URL(`${name}/`, TEMPLATE_FOLDERS));
  return Array.from(files, ([file, content]) => ({ path: join(folder, file), content }));
}

function commandToTry(name: string, folder: string): string {
  const starter = join(folder, TEMPLATES[name].starter);
  const paths = [join(folder, 'assignment.json'), starter].map((path) => shellWord(path));
  return `${COMMAND_NAME} grade ${paths.join(' ')}${isFolder(starter) ? ' --single' : ''}`;
}

function templateList(): string {
  const width = Math.max(...Object.keys(TEMPLATES).map((name) => name.length));
  return Object.entries(TEMPLATES)
    .map(([name, { summary }]) => `  ${name.padEnd(width)}  ${summary}`)
    .join('\n');
}

export const init: Command = {
  summary: 'Write an assignment file, a handout and starter files',
  help: `gridrules init [GAME] [--out FOLDER]

Writes a folder with assignment.json, handout.md and starter files. It overwrites nothing.
GAME is one of these. With none, it writes them all.

${templateList()}

  --out FOLDER  Where to put those folders (here)`,

  run(args) {
    const { positionals, values } = readArguments(args, ['[GAME]'], { out: { type: 'string' } });
    const names = positionals.length > 0 ? positionals : Object.keys(TEMPLATES);
    const folderOf = (name: string): string => join(values.out ?? '.', name);
    const files = names.flatMap((name) => filesOf(name, folderOf(name)));
    const taken = files.find(({ path }) => existsSync(path));
    if (taken) {
      throw new UsageError(
        `${taken.path} is there already, so nothing was written. Choose another folder with --out.`,
      );
    }
    for (const { path, content } of files) {
      saveFile(path, content);
      process.stdout.write(`Wrote ${path}\n`);
    }
    process.stdout.write(`\nTry it: ${commandToTry(names[0], folderOf(names[0]))}\n`);
    return 0;
  },
};
