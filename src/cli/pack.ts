import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, posix } from 'node:path';
import { ADAPTERS } from '../grader/adapters.js';
import type { ParsedAssignment } from '../grader/assignment/parsed.js';
import { writeZip } from '../grader/class/downloads/zip.js';
import { checkNotInUse, saveFile } from '../grader/class/saving.js';
import { runScript, setupScript } from '../grader/reports/gradescope-scripts.js';
import { checkEncoding } from '../grader/run/encoding.js';
import { describeFileError, UsageError } from '../grader/run/errors.js';
import { readTree } from '../grader/run/files.js';
import { readAssignmentText, suiteOf } from '../grader/run/read-suite.js';
import { choiceOf, readArguments, wholeFlag, type Command } from './command.js';

/** The oldest JDK that compiles what courses teach, such as records and switch expressions. */
const OLDEST_JDK = 17;

/** Debian's rule for the name of a package. Such a name needs no quoting in a script. */
const APT_PACKAGE = /^[a-z0-9][a-z0-9+.-]+$/;

/** The licences of the libraries that are bundled into the command. The build writes this file. */
const LICENCES = 'THIRD-PARTY-LICENSES.txt';

export const pack: Command = {
  summary: 'Write a Gradescope autograder',
  help: `gridrules pack gradescope ASSIGNMENT [options]

Writes a zip file to upload to Gradescope. It holds the assignment and this grader, and needs no
network while grading. Its "glue" goes in too, as do files that "languages" names as {here}/NAME.
Building the image installs Node, Python, a JDK, g++ and the assignment's "packages", and checks
that they run.

  --out FILE       Where to write it (autograder.zip)
  --jdk N          The version of OpenJDK to install, ${OLDEST_JDK} or later (${OLDEST_JDK})
  --apt PACKAGE    Also install this Ubuntu package, such as a compiler. It may be repeated
  --encoding NAME  The encoding of the assignment, if it is not UTF-8`,

  async run(args) {
    const { positionals, values } = readArguments(args, ['The platform', 'ASSIGNMENT'], {
      out: { type: 'string' },
      jdk: { type: 'string' },
      encoding: { type: 'string' },
      apt: { type: 'string', multiple: true },
    });
    const [platform, path] = positionals;
    const { out = 'autograder.zip' } = values;
    choiceOf({ gradescope: true }, platform, 'platform');
    const image = { jdk: readJdk(values.jdk), aptPackages: readAptPackages(values.apt) };
    const text = await readAssignmentText(path, checkEncoding(values.encoding));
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
    for (const line of saveFile(out, await writeZip(files))) process.stdout.write(`${line}\n`);
    process.stdout.write(`Wrote ${out}. Upload it under "Configure Autograder" on Gradescope.\n`);
    return 0;
  },
};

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
