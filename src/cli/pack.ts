import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix } from 'node:path';
import { ADAPTERS } from '../grader/adapters.js';
import type { ParsedAssignment } from '../grader/assignment/parsed.js';
import { writeZip } from '../grader/class/downloads/zip.js';
import { checkNotInUse, saveFile } from '../grader/class/saving.js';
import { testData, type TestLanguage } from '../grader/reports/test-data.js';
import { runScript, setupScript } from '../grader/reports/gradescope-scripts.js';
import { checkEncoding } from '../grader/run/encoding.js';
import { describeFileError, UsageError } from '../grader/run/errors.js';
import { readTree, stemOf } from '../grader/run/files.js';
import { dialectOfEnding, STUDENT_MEMBER } from '../grader/run/languages/index.js';
import { readAssignmentText, readSuite, suiteOf } from '../grader/run/read-suite.js';
import { CHOICE_FLAGS, chooserFor, sizeOf } from './cases.js';
import { choiceOf, readArguments, wholeFlag, type Command } from './command.js';

/** The oldest JDK that compiles what courses teach, such as records and switch expressions. */
const OLDEST_JDK = 17;

/** Debian's rule for the name of a package. Such a name needs no quoting in a script. */
const APT_PACKAGE = /^[a-z0-9][a-z0-9+.-]+$/;

/** The licences of the libraries that are bundled into the command. The build writes this file. */
const LICENCES = 'THIRD-PARTY-LICENSES.txt';

/** Relative to the built command, `dist/cli.js`. */
const TEST_FILES = new URL('../examples/test-files/', import.meta.url);
const CASES_FILE = 'cases.json';

const FLAGS = {
  ...CHOICE_FLAGS,
  out: { type: 'string' },
  encoding: { type: 'string' },
  jdk: { type: 'string' },
  apt: { type: 'string', multiple: true },
} as const;

type Flags = ReturnType<typeof readArguments<typeof FLAGS>>['values'];

/** What can be packed. `write` gives the lines that say what it did. */
interface Target {
  readonly ownFlags: readonly (keyof Flags)[];
  readonly write: (path: string, flags: Flags) => Promise<string[]>;
}

const TARGETS: Readonly<Record<string, Target>> = {
  pytest: testFile('python', 'test_rules.py', "Run pytest on these, in the student's folder."),
  junit: testFile(
    'java',
    'RulesTest.java',
    `Compile it with the student's classes, and run it with ${CASES_FILE} on the class path.`,
  ),
  gradescope: { ownFlags: ['jdk', 'apt'], write: packAutograder },
};

export const pack: Command = {
  summary: 'Write tests for pytest or JUnit, or a Gradescope autograder',
  help: `gridrules pack pytest|junit|gradescope ASSIGNMENT [options]

For pytest and junit, it writes a short test file that you can edit, and the cases as ${CASES_FILE}.
They need only pytest or JUnit 5. A test file that is there already is left as it is.

  --out FOLDER     Where to write them (here)
  --per-kind N     Keep only the N smallest cases of each kind
  --visible        Leave out the hidden cases

For gradescope, it writes a zip file to upload. That holds the assignment and this grader, and needs
no network while grading. Its "glue" goes in too, as do files that "languages" names as {here}/NAME.
Building the image installs Node, Python, a JDK, g++ and the assignment's "packages", and checks
that they run.

  --out FILE       Where to write it (autograder.zip)
  --jdk N          The version of OpenJDK to install, ${OLDEST_JDK} or later (${OLDEST_JDK})
  --apt PACKAGE    Also install this Ubuntu package, such as a compiler. It may be repeated

  --encoding NAME  The encoding of the assignment, if it is not UTF-8`,

  async run(args) {
    const { positionals, values } = readArguments(args, ['The platform', 'ASSIGNMENT'], FLAGS);
    const [name, path] = positionals;
    const { ownFlags, write } = choiceOf(TARGETS, name, 'platform');
    const allowed = ['out', 'encoding', ...ownFlags];
    const stray = Object.keys(values).find((flag) => !allowed.includes(flag));
    if (stray !== undefined) throw new UsageError(`--${stray} cannot go with ${name}.`);
    process.stdout.write(`${(await write(path, values)).join('\n')}\n`);
    return 0;
  },
};

function testFile(dialect: TestLanguage, name: string, nextStep: string): Target {
  async function write(path: string, flags: Flags): Promise<string[]> {
    const choose = chooserFor(flags);
    const suite = await readSuite(path, checkEncoding(flags.encoding));
    if ('scripts' in suite) {
      throw new UsageError(
        'An assignment with "program" cannot be packed as tests. Use "gridrules grade" or "gridrules cases".',
      );
    }
    const { file, glue } = suite.assignment;
    const glueName = Object.entries(glue).find(
      ([ending]) => dialectOfEnding(ending) === dialect,
    )?.[1];
    const glueCode = glueName === undefined ? undefined : readBeside(path, glueName);
    const first = dialect === 'java' ? (glueName ?? file) : file;
    const own = suite.callables.filter(({ kind }) => kind !== 'method').map((each) => each.name);
    const pieces = testData(suite, choose(suite.cases, sizeOf), dialect, {
      file: first === undefined ? null : stemOf(first),
      glue: glueName === undefined ? null : basename(glueName),
      names: [...new Set([...own, ...(glueCode?.toString().match(STUDENT_MEMBER) ?? [])])],
    });
    const data = Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));

    const inOut = (each: string): string => join(flags.out ?? '.', each);
    checkNotInUse('out', inOut(CASES_FILE), [path]);
    const lines = [...saveFile(inOut(CASES_FILE), data), `Wrote ${inOut(CASES_FILE)}.`];
    // A second copy under another name would be run too, so code that may have been edited stays.
    const code = new Map<string, Buffer>([[inOut(name), readFileSync(new URL(name, TEST_FILES))]]);
    if (glueName !== undefined && glueCode) code.set(inOut(basename(glueName)), glueCode);
    for (const [target, content] of code) {
      const isEdited = existsSync(target) && !readFileSync(target).equals(content);
      if (!isEdited) saveFile(target, content);
      lines.push(
        isEdited ? `Left ${target} as it is. Remove it to get a new one.` : `Wrote ${target}.`,
      );
    }
    return [...lines, nextStep];
  }
  return { ownFlags: ['per-kind', 'visible'], write };
}

async function packAutograder(path: string, flags: Flags): Promise<string[]> {
  const { out = 'autograder.zip' } = flags;
  const image = { jdk: readJdk(flags.jdk), aptPackages: readAptPackages(flags.apt) };
  const text = await readAssignmentText(path, checkEncoding(flags.encoding));
  const { assignment } = suiteOf(text);
  const files = new Map<string, Buffer>([
    ['setup.sh', Buffer.from(setupScript(assignment, image))],
    ['run_autograder', Buffer.from(runScript())],
    ['assignment.json', Buffer.from(text)],
    // The command is built as one file, which needs only the adapters beside it.
    ['gridrules.mjs', readFileSync(new URL(import.meta.url))],
  ]);
  files.set(LICENCES, readFileSync(new URL(LICENCES, import.meta.url)));
  for (const [name, content] of readTree(ADAPTERS)) files.set(`adapters/${name}`, content);
  const names = filesNamedIn(assignment);
  for (const name of names) files.set(name, readBeside(path, name));
  checkNotInUse('out', out, [path, ...names.map((name) => join(dirname(path), name))]);
  const kept = saveFile(out, await writeZip(files));
  return [...kept, `Wrote ${out}. Upload it under "Configure Autograder" on Gradescope.`];
}

function readJdk(text: string | undefined): number {
  const jdk = wholeFlag(text, 'jdk') ?? OLDEST_JDK;
  if (jdk < OLDEST_JDK) throw new UsageError(`--jdk must be ${OLDEST_JDK} or later, not ${jdk}.`);
  return jdk;
}

function readAptPackages(names: readonly string[] = []): readonly string[] {
  const wrong = names.find((name) => !APT_PACKAGE.test(name));
  if (wrong === undefined) return names;
  throw new UsageError(`--apt must be the name of one package, such as rustc, not "${wrong}".`);
}

/** The instructor's own files: the glue, and whatever a language's commands name as {here}/NAME. */
function filesNamedIn({ glue, languages }: Pick<ParsedAssignment, 'glue' | 'languages'>): string[] {
  const words = Object.values(languages).flatMap(({ build = [], run }) => [...build, ...run]);
  const drivers = words.flatMap((word) => /\{here\}\/(.+)/.exec(word)?.[1] ?? []);
  return [...Object.values(glue), ...drivers].map((name) => posix.normalize(name));
}

function readBeside(assignmentPath: string, name: string): Buffer {
  if (isAbsolute(name) || name.split(/[\\/]/).includes('..')) {
    throw new UsageError(`Cannot pack ${name}: it is outside the assignment's folder.`);
  }
  try {
    return readFileSync(join(dirname(assignmentPath), name));
  } catch (error) {
    throw new UsageError(`Cannot pack ${name}: ${describeFileError(error)}`);
  }
}
