// Which of a student's files may be the work to grade. A folder often holds more than that: the
// starter, earlier attempts, tests, a front end.
import { statSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { normaliseNames } from '../grade/assignment/values.js';
import { MAX_SOURCE_BYTES } from '../internal/limits.js';
import { NothingToRunError, UnrunnableError } from './errors.js';
import { readText } from './files.js';
import type { Languages } from './languages/index.js';
import type { Candidate } from './languages/language.js';
import type { Submission } from './submissions.js';

interface Source {
  readonly path: string;
  readonly language: string;
  readonly text: string;
  /** Those of the names that the assignment needs which it seems to define. */
  readonly defines: readonly string[];
  readonly mentionsName: boolean;
  readonly isTest: boolean;
}

/** Such as test_game.py, game.test.js, game.spec.js, GameTest.java and TestGame.java. */
const TEST_FILE = /(?:^|[._-])(?:tests?|spec)[._-]|(?:Tests?|Tester)\.|^Test[A-Z]/;
/** What Canvas and Moodle put before a file's name, and what they and browsers put after it. */
const PLATFORM_PREFIX = /^.*(?:_\d+_\d+_|_assignsubmission_file_)/;
const COPY_NUMBER = /(?:-\d+| ?\(\d+\))+$/;
const MAX_FILES_NAMED = 5;
/** Characters in a method's parameters, and between those and its body. Bounds keep the search linear. */
const MAX_PARAMETERS_LENGTH = 300;
const MAX_THROWS_LENGTH = 100;

/** The ways to read a submission, likeliest first. `fileName` is the assignment's `file`. */
export function findCandidates(
  submission: Submission,
  files: readonly string[],
  fileName: string | undefined,
  languages: Languages,
): Candidate[] {
  const isFolder = statSync(submission.path).isDirectory();
  const root = isFolder ? resolve(submission.path) : dirname(resolve(submission.path));
  const paths = sourcePaths(files, languages);
  // A file that is handed in alone is the work, whatever it is called.
  if (!isFolder) return [{ main: paths[0], others: [], root }];

  const sources = paths.map((path) => readSource(path, languages)).sort(byLikelihood);
  const mains = fileName === undefined ? likelyMains(sources) : namedSources(sources, fileName);
  return mains.map((main) => {
    const others = sources.filter((other) => other !== main && other.language === main.language);
    // With `file`, another file must not stand in for what that one lacks, unless that one uses it.
    const isAllowed = (other: Source): boolean =>
      fileName === undefined ||
      other.defines.length === 0 ||
      languages.hasGlue(main.path) ||
      main.text.includes(stemOf(other.path));
    return { main: main.path, others: others.filter(isAllowed).map(({ path }) => path), root };
  });
}

function sourcePaths(files: readonly string[], languages: Languages): string[] {
  const all = files.filter((file) => languages.nameOf(file) !== undefined);
  if (all.length === 0)
    throw new NothingToRunError(`It has no file that ends in ${languages.endings.join(', ')}.`);
  // A huge file beside the work is a library or a bundle.
  const usable = all.filter((file) => statSync(file).size <= MAX_SOURCE_BYTES);
  if (usable.length === 0)
    throw new UnrunnableError(`${basename(all[0])} is larger than ${MAX_SOURCE_BYTES} bytes.`);
  return usable;
}

function readSource(path: string, languages: Languages): Source {
  const text = readText(path, MAX_SOURCE_BYTES);
  const plainText = normaliseNames(text);
  const names = languages.namesNeededIn(path).map(normaliseNames);
  return {
    path,
    language: languages.nameOf(path) ?? '',
    text,
    defines: names.filter((name) => definitionOf(name).test(plainText)),
    mentionsName: names.some((name) => plainText.includes(name)),
    isTest: TEST_FILE.test(basename(path)),
  };
}

/** It need not be exact: it only decides which files are tried, and in what order. */
function definitionOf(name: string): RegExp {
  const declared = `\\b(?:def|class|function|interface|enum|record)\\s+${name}\\b`;
  const assigned = `\\b${name}\\s*[=:]\\s*(?:async|function|class|lambda|\\(|\\w+\\s*=>)`;
  const withBody = `\\b${name}\\s*\\([^()]{0,${MAX_PARAMETERS_LENGTH}}\\)[\\w\\s.,]{0,${MAX_THROWS_LENGTH}}\\{`;
  return new RegExp([declared, assigned, withBody].join('|'));
}

function byLikelihood(a: Source, b: Source): number {
  const isWork = (source: Source): boolean => source.defines.length > 0 && !source.isTest;
  return (
    Number(isWork(b)) - Number(isWork(a)) ||
    b.defines.length - a.defines.length ||
    Number(a.isTest) - Number(b.isTest) ||
    Number(b.mentionsName) - Number(a.mentionsName) ||
    b.text.length - a.text.length
  );
}

/** The likeliest file, and each other that is a rival version of something, not just a further part. */
function likelyMains(sources: readonly Source[]): Source[] {
  const [first, ...rest] = sources;
  const mains = [first];
  const earlier = [first];
  for (const source of rest) {
    if (source.isTest && !first.isTest) continue;
    const definesSame = (other: Source): boolean =>
      source.defines.some((name) => other.defines.includes(name));
    const isCopy = earlier.some(
      (other) => other.text === source.text && dirname(other.path) === dirname(source.path),
    );
    if (earlier.some(definesSame) && !isCopy) mains.push(source);
    earlier.push(source);
  }
  return mains;
}

/** The files with that name, in any language: a starter may have been left beside the work. */
function namedSources(sources: readonly Source[], fileName: string): Source[] {
  const wanted = normaliseNames(stemOf(fileName));
  const named = sources.filter(({ path }) => {
    const stem = stemOf(path).replace(PLATFORM_PREFIX, '');
    return [stemOf(path), stem, stem.replace(COPY_NUMBER, '')].map(normaliseNames).includes(wanted);
  });
  if (named.length === 0) {
    const found = sources.slice(0, MAX_FILES_NAMED).map(({ path }) => basename(path));
    throw new UnrunnableError(
      `It has no file called ${fileName}. Its files include ${found.join(', ')}.`,
    );
  }
  return named;
}

function stemOf(path: string): string {
  return basename(path, extname(path));
}
