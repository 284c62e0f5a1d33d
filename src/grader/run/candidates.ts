// Which of a student's files may be the work to grade. A folder often holds more than that: the
// starter, earlier attempts, tests, modules, a front end, or a copy of graphics.py.
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { ParsedAssignment } from '../assignment/parsed.js';
import { normaliseNames } from '../assignment/values.js';
import type { Suite } from '../suite.js';
import { UnrunnableError } from './errors.js';
import { MAX_SOURCE_BYTES, readSource, stemOf } from './files.js';
import { endingsOf, languageOf, type Languages } from './languages/index.js';
import type { Candidate } from './languages/language.js';
import type { AnySuite } from './read-suite.js';

/** One student's work, in a clean folder that holds nothing else. All paths are absolute. */
export interface Submission {
  readonly name: string;
  readonly root: string;
  /** The files at every depth, in order. */
  readonly files: readonly string[];
  /** A file that was handed in alone. It is the work, whatever it is called. */
  readonly main?: string;
}

interface Source {
  readonly path: string;
  readonly language: string;
  readonly text: string;
  readonly isTest: boolean;
}

/** Such as test_game.py, game.test.js, game.spec.js, GameTest.java and TestGame.java. */
const TEST_FILE = /(?:^|[._-])(?:tests?|spec)[._-]|(?:Tests?|Tester)\.|^Test[A-Z]/;
/** What a browser or an editor puts after the name of a second copy, as in "game (1)". */
const COPY_NUMBER = /(?:-\d+| ?\(\d+\))+$/;
const OTHER_SOURCE_FILE = /\.(?:c|cc|cpp|cs|go|kt|rb|rs|ts)$/i;
const MAX_FILES_NAMED = 5;

/** The ways to read a submission, likeliest first. */
export function findCandidates(
  { root, files, main }: Submission,
  suite: AnySuite,
  languages: Languages,
): Candidate[] {
  const sources = readSources(main === undefined ? files : [main], suite.assignment);
  if (main !== undefined) return [{ main, others: [], root }];
  const found =
    'scripts' in suite
      ? findPrograms(sources, suite.assignment.file)
      : findDefinitions(sources, suite, languages);
  return found.map(([first, ...others]) => ({
    main: first.path,
    others: others.map(({ path }) => path),
    root,
  }));
}

/** Those of the files that are in a language of the assignment's. There is at least one. */
function readSources(files: readonly string[], assignment: ParsedAssignment): Source[] {
  const all = files.filter((file) => languageOf(file, assignment) !== undefined);
  if (all.length === 0) {
    const other = files.find((file) => OTHER_SOURCE_FILE.test(file));
    const hint = other ? ` For ${basename(other)}, the assignment needs "languages".` : '';
    throw new UnrunnableError(
      `It has no file that ends in ${endingsOf(assignment).join(', ')}.${nameSome(files)}${hint}`,
    );
  }
  // A huge file beside the work is a library or a bundle.
  const usable = all.filter((file) => statSync(file).size <= MAX_SOURCE_BYTES);
  if (usable.length === 0)
    throw new UnrunnableError(`${basename(all[0])} is larger than ${MAX_SOURCE_BYTES} bytes.`);
  return usable.map((path) => ({
    path,
    language: languageOf(path, assignment) ?? '',
    text: readSource(path),
    isTest: TEST_FILE.test(basename(path)),
  }));
}

/** The files with that name, in any language: a starter may have been left beside the work. */
function namedSources<T extends Source>(sources: readonly T[], fileName: string): T[] {
  const wanted = normaliseNames(stemOf(fileName));
  const named = sources.filter(({ path }) =>
    [stemOf(path), stemOf(path).replace(COPY_NUMBER, '')].map(normaliseNames).includes(wanted),
  );
  if (named.length === 0) {
    const paths = sources.map(({ path }) => path);
    throw new UnrunnableError(
      `It has no file called ${fileName}.${nameSome(paths)}\nFor the instructor: To accept another name, change or remove "file".`,
    );
  }
  return named;
}

/** A sentence to add to an error, with a space before it. It is empty if there are no files. */
function nameSome(files: readonly string[]): string {
  const names = files.slice(0, MAX_FILES_NAMED).map((file) => basename(file));
  return names.length > 0 ? ` Its files include ${names.join(', ')}.` : '';
}

// Functions and classes: the files that define them.

interface SearchedSource extends Source {
  /** Those of the names that the assignment needs which it seems to define. */
  readonly defines: readonly string[];
  readonly mentionsName: boolean;
}

/** Characters in a method's parameters, and between those and its body. Bounds keep the search linear. */
const MAX_PARAMETERS_LENGTH = 300;
const MAX_THROWS_LENGTH = 100;

/** Each list is a main file, and then the others that may be used with it. */
function findDefinitions(all: readonly Source[], suite: Suite, languages: Languages): Source[][] {
  const { file } = suite.assignment;
  const needed = suite.callables.filter(({ kind }) => kind !== 'method').map(({ name }) => name);
  const sources = all
    .map((source) => search(source, [...needed, ...(languages.namesInGlue(source.language) ?? [])]))
    .sort(byDefinitions);
  const mains = file === undefined ? rivalVersions(sources) : namedSources(sources, file);
  return mains.map((main) => {
    const others = sources.filter((other) => other !== main && other.language === main.language);
    // With `file`, another file must not stand in for what that one lacks, unless that one uses it.
    const isAllowed = (other: SearchedSource): boolean =>
      file === undefined ||
      other.defines.length === 0 ||
      languages.namesInGlue(main.language) !== undefined ||
      main.text.includes(stemOf(other.path));
    return [main, ...others.filter(isAllowed)];
  });
}

function search(source: Source, needed: readonly string[]): SearchedSource {
  const plainText = normaliseNames(source.text);
  const names = [...new Set(needed.map(normaliseNames))];
  return {
    ...source,
    defines: names.filter((name) => definitionOf(name).test(plainText)),
    mentionsName: names.some((name) => plainText.includes(name)),
  };
}

/** It need not be exact: it only decides which files are tried, and in what order. */
function definitionOf(name: string): RegExp {
  const declared = `\\b(?:def|class|function|interface|enum|record)\\s+${name}\\b`;
  const assigned = `\\b${name}\\s*[=:]\\s*(?:async|function|class|lambda|\\(|\\w+\\s*=>)`;
  const withBody = `\\b${name}\\s*\\([^()]{0,${MAX_PARAMETERS_LENGTH}}\\)[\\w\\s.,]{0,${MAX_THROWS_LENGTH}}\\{`;
  return new RegExp([declared, assigned, withBody].join('|'));
}

function byDefinitions(a: SearchedSource, b: SearchedSource): number {
  const isWork = (source: SearchedSource): boolean => source.defines.length > 0 && !source.isTest;
  return (
    Number(isWork(b)) - Number(isWork(a)) ||
    b.defines.length - a.defines.length ||
    Number(a.isTest) - Number(b.isTest) ||
    Number(b.mentionsName) - Number(a.mentionsName) ||
    b.text.length - a.text.length
  );
}

/** The likeliest file, and each other that is a rival version of something, not just a further part. */
function rivalVersions(sources: readonly SearchedSource[]): SearchedSource[] {
  const [first, ...rest] = sources;
  const mains = [first];
  const earlier = [first];
  for (const source of rest) {
    if (source.isTest && !first.isTest) continue;
    const definesSame = (other: SearchedSource): boolean =>
      source.defines.some((name) => other.defines.includes(name));
    const isCopy = earlier.some(
      (other) => other.text === source.text && dirname(other.path) === dirname(source.path),
    );
    if (earlier.some(definesSame) && !isCopy) mains.push(source);
    earlier.push(source);
  }
  return mains;
}

// Whole programs: the files that start a game.

/** These need not be exact: they only decide which files are tried, and in what order. */
const MAIN_FUNCTION = /\b(?:void|int|fn|func|fun|auto)\s+main\s*\(/i;
const READS_INPUT = /input\s*\(|stdin|readline|prompt|getMouse|checkMouse/;
const IMPORT_LINE = /^.*\b(?:import|require)\b.*$/gm;
const GRAPHICS_LIBRARY = /^class GraphWin\b/m;

/** Each list is a main file, and then the others that may be used with it. */
function findPrograms(sources: readonly Source[], file: string | undefined): Source[][] {
  const all = sources.toSorted(byNameAndSize);
  const mains = file === undefined ? entryPoints(all) : namedSources(all, file);
  return mains.map((main) => {
    // A second main function would not link. Java has no such trouble, and sorts its files out itself.
    const isPart = (other: Source): boolean =>
      other !== main &&
      other.language === main.language &&
      (other.language === 'java' || !MAIN_FUNCTION.test(other.text));
    return [main, ...all.filter(isPart)];
  });
}

function byNameAndSize(a: Source, b: Source): number {
  const isCalledMain = ({ path }: Source): boolean => /^(?:main|index)\./i.test(basename(path));
  return (
    Number(isLibraryOrTest(a)) - Number(isLibraryOrTest(b)) ||
    Number(isCalledMain(b)) - Number(isCalledMain(a)) ||
    b.text.length - a.text.length
  );
}

function isLibraryOrTest({ isTest, text }: Source): boolean {
  return isTest || GRAPHICS_LIBRARY.test(text);
}

function entryPoints(all: readonly Source[]): Source[] {
  const sources = all.filter((source) => !isLibraryOrTest(source));
  const imported = new Map(sources.map((source) => [source, namesImportedBy(source)]));
  const imports = (a: Source, b: Source): boolean =>
    a !== b && (imported.get(a)?.has(stemOf(b.path)) ?? false);

  function startsProgram(source: Source): boolean {
    const isScript = source.language === 'python' || source.language === 'javascript';
    if (!isScript) return MAIN_FUNCTION.test(source.text);
    const isModule = sources.some((other) => imports(other, source));
    const plays = READS_INPUT.test(source.text) || sources.some((other) => imports(source, other));
    return plays && (!isModule || source.text.includes('__main__'));
  }
  const mains = sources.filter(startsProgram);
  // In Java, a class called Tester or TestGame often holds the only main method.
  return mains.length > 0 ? mains : [all.find(({ text }) => MAIN_FUNCTION.test(text)) ?? all[0]];
}

function namesImportedBy({ text }: Source): Set<string> {
  return new Set((text.match(IMPORT_LINE) ?? []).flatMap((line) => line.split(/[^\w-]+/)));
}
