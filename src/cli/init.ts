import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { indent } from '../grader/feedback/failure.js';
import { UsageError } from '../grader/run/errors.js';
import { shellWord } from '../grader/run/files.js';
import { choiceOf, COMMAND_NAME, readArguments, type Command } from './arguments.js';
import { TEMPLATES } from './templates/index.js';
import { writeOutput } from '../grader/run/writing.js';

const ASSIGNMENT_FILE = 'assignment.json';

/** JSON on one line, with a space after each comma and colon, and inside braces. */
function inlineJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineJson).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `"${key}": ${inlineJson(item)}`);
  return `{ ${entries.join(', ')} }`;
}

/** The keys whose values have each of their parts on a line of its own. */
const SPREAD_KEYS = ['games', 'tasks', 'program', 'dialogues'];

/** JSON with one game, task or dialogue on each line, which is easier to edit than one value on each. */
function spreadJson(value: object): string {
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(([key, item]) => {
    const text = SPREAD_KEYS.includes(key) ? spreadJson(item as object) : inlineJson(item);
    return isList ? text : `"${key}": ${text}`;
  });
  const body = indent(parts.join(',\n'));
  return isList ? `[\n${body}\n]` : `{\n${body}\n}`;
}

function filesOf(name: string, folder: string): { path: string; text: string }[] {
  const { assignment, files } = choiceOf(TEMPLATES, name, 'game');
  const texts = { [ASSIGNMENT_FILE]: `${spreadJson(assignment)}\n`, ...files };
  return Object.entries(texts).map(([file, text]) => ({ path: join(folder, file), text }));
}

function commandToTry(name: string, folder: string): string {
  const { starter, files } = TEMPLATES[name];
  const paths = [ASSIGNMENT_FILE, starter].map((file) => shellWord(join(folder, file)));
  const isFolder = !(starter in files);
  return `${COMMAND_NAME} grade ${paths.join(' ')}${isFolder ? ' --single' : ''}`;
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
    for (const { path, text } of files) {
      writeOutput(path, text);
      process.stdout.write(`Wrote ${path}\n`);
    }
    process.stdout.write(`\nTry it: ${commandToTry(names[0], folderOf(names[0]))}\n`);
    return 0;
  },
};
