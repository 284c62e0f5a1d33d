// Java. Each submission costs one JVM that compiles it, and one that runs it. Both programs are in
// ../../adapters/java, and are compiled once in a run.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ERROR_CLASSES, messageOf, UnrunnableError } from '../errors.js';
import { readSource, writeTree } from '../files.js';
import {
  adapterFiles,
  type Candidate,
  type LanguageOptions,
  type Prepare,
  type SetUpLanguage,
} from './language.js';

interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** Why a submission could not be built. */
interface BuildFailure {
  readonly kind: keyof typeof ERROR_CLASSES;
  readonly text: string;
}

const JVM_OPTIONS = [
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Duser.language=en',
  '-Duser.country=US',
  '-Dfile.encoding=UTF-8',
];

/** A compiler ends too soon to gain from the JVM's slower, optimising compiler. */
const COMPILER_OPTIONS = [...JVM_OPTIONS, '-XX:TieredStopAtLevel=1', '-Xss8m'];

const ADAPTER_OPTIONS = [
  ...JVM_OPTIONS,
  '-Xmx256m',
  '-Djava.awt.headless=true',
  // Without this, a frequent exception loses its message, and feedback varies from run to run.
  '-XX:-OmitStackTraceInFastThrow',
];

export const setUpJava: SetUpLanguage = async (options) => {
  const { callables, glue } = options;
  const glueFile = glue === undefined ? undefined : sourceFileOf(glue, basename(glue));
  const mains = { builder: 'Builder', runner: 'Adapter' };
  return setUpJavaTools(mains, options, { callables, glue: glueFile });
};

/** A whole program is compiled once, and every game starts a JVM of its own. */
export const setUpJavaLauncher: SetUpLanguage = (options) =>
  setUpJavaTools({ builder: 'ProgramBuilder', runner: 'Launcher' }, options);

/**
 * Compiles two of our programs. For each candidate, the `builder` reads a plan, which holds the
 * student's files and the `settings`, and writes either a refusal or a program for the `runner`.
 */
async function setUpJavaTools(
  mains: { readonly builder: string; readonly runner: string },
  options: LanguageOptions,
  settings: object = {},
): Promise<Prepare> {
  const classes = await compileTools([mains.builder, mains.runner], options);
  const builder = ['java', ...COMPILER_OPTIONS, '-cp', classes, `gridrules.${mains.builder}`];
  const runner = ['java', ...ADAPTER_OPTIONS, '-cp', classes, `gridrules.${mains.runner}`];

  return async (candidate, work, run) => {
    const [plan, program, refusal] = ['plan', 'program', 'refusal'].map((name) =>
      join(work, `${name}.json`),
    );
    const files = readCandidate(candidate);
    const folders = resourceFolders(candidate);
    writeFileSync(plan, JSON.stringify({ ...settings, files, folders }));

    const { isOk, output } = await run([...builder, plan, program, refusal], work);
    if (!isOk) throw new Error(`The Java compiler failed: ${output}`);
    if (existsSync(refusal)) {
      const { kind, text } = JSON.parse(readFileSync(refusal, 'utf8')) as BuildFailure;
      throw new ERROR_CLASSES[kind](text);
    }
    return { command: [...runner, program] };
  };
}

function javac(args: readonly string[]): string[] {
  const forItsJvm = COMPILER_OPTIONS.map((option) => `-J${option}`);
  const options = ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-XDstringConcat=inline'];
  return ['javac', ...forItsJvm, ...options, ...args];
}

/** Compiles the main classes and those that they use, and gives the folder that holds them. */
async function compileTools(
  mains: readonly string[],
  { scratch, run }: LanguageOptions,
): Promise<string> {
  const classes = join(scratch, 'classes');
  mkdirSync(classes);
  // The adapter and the launcher are one package, which javac expects in one folder.
  const sources = [...adapterFiles('java')];
  writeTree(
    sources.map(([path, content]) => [basename(path), content]),
    join(scratch, 'gridrules'),
  );
  const fileOf = (name: string): string => join('gridrules', `${name}.java`);
  const paths = ['-sourcepath', '.', '-cp', classes, '-d', classes];
  const { isOk, output } = await run(javac([...paths, ...mains.map(fileOf)]), scratch);
  if (!isOk) {
    throw new Error(`The grader needs a JDK of version 11 or later. javac says: ${output}`);
  }
  return classes;
}

function sourceFileOf(file: string, path: string): SourceFile {
  return { path, text: readSource(file).replace(/\r\n?/g, '\n') };
}

/** The main file comes first. Any other that cannot be read is left out, as it may not matter. */
function readCandidate({ main, others, root }: Candidate): SourceFile[] {
  const files: SourceFile[] = [];
  for (const file of [main, ...others]) {
    try {
      files.push(sourceFileOf(file, relative(root, file).replaceAll(sep, '/')));
    } catch (error) {
      if (file === main) throw new UnrunnableError(messageOf(error));
    }
  }
  return files;
}

/** Where `getResource` looks: from the main file's folder up to the student's, as URLs. */
function resourceFolders({ main, root }: Candidate): string[] {
  const folders: string[] = [];
  let folder = root;
  for (const name of ['', ...relative(root, dirname(main)).split(sep)]) {
    folder = join(folder, name);
    // Maven and Gradle keep data files in a folder of this name, beside the sources.
    folders.unshift(folder, join(folder, 'resources'));
  }
  return folders.map((each) => pathToFileURL(each + sep).href);
}
