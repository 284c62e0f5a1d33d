// Finding the students in a folder, and the file to run in a student's work.
import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { MAX_SOURCE_BYTES } from '../internal/limits.js';
import { UnfitError } from './errors.js';
import { readText } from './files.js';

export interface Submission {
  readonly name: string;
  /** A file or a folder. */
  readonly path: string;
}

const MOST_PROGRAMS = 4;

const isClutter = (name: string): boolean =>
  /^(\.|__MACOSX$|__pycache__$|node_modules$|Thumbs\.db$|desktop\.ini$)/.test(name);
const entriesOf = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isClutter(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));

/** Each file or folder in a class's folder is one student's, but for the files in `others`. */
export function studentsIn(folder: string, others: readonly string[]): Submission[] {
  const entries = entriesOf(folder).filter(
    ({ name }) => !others.some((other) => resolve(other) === resolve(folder, name)),
  );
  const names = entries.map((entry) =>
    entry.isDirectory() ? entry.name : basename(entry.name, extname(entry.name)),
  );
  return entries.map(({ name }, i) => ({
    name: names.indexOf(names[i]) === names.lastIndexOf(names[i]) ? names[i] : name,
    path: join(folder, name),
  }));
}

/** Links inside a student's folder are not followed. */
function filesIn(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isFile()
      ? [path]
      : entry.isDirectory() && depth > 0
        ? filesIn(path, depth - 1)
        : [];
  });
}

/**
 * The programs that a submission may be, likeliest first: one for each file that defines the
 * function, such as the work and a starter left beside it. Each lists its main file first.
 */
export function programsIn(
  path: string,
  endings: readonly string[],
  functions: readonly string[],
): string[][] {
  const endingOf = (file: string): string => extname(file).toLowerCase();
  const all = statSync(path).isDirectory() ? filesIn(path, 8) : [path];
  const sources = all.filter((file) => endings.includes(endingOf(file)));
  if (sources.length === 0)
    throw new UnfitError(`It has no file that ends in ${endings.join(', ')}.`);
  const huge = sources.find((file) => statSync(file).size > MAX_SOURCE_BYTES);
  if (huge) throw new UnfitError(`${basename(huge)} is larger than ${MAX_SOURCE_BYTES} bytes.`);
  if (sources.length === 1) return [sources];

  const name = `(?:${functions.map((each) => each.replaceAll('_', '')).join('|')})`;
  const definition = new RegExp(
    `\\b(?:def|function|const|let|var|int|char|bool|boolean|String)\\s+${name}\\s*[(=]`,
    'i',
  );
  const isTest = (file: string): boolean => /(?:^|[._-])tests?[._-]|Tests?\./.test(basename(file));
  const ranked = sources.map((file) => {
    const text = readText(file, MAX_SOURCE_BYTES).replaceAll('_', '');
    return {
      file,
      rank:
        4 * Number(definition.test(text)) +
        2 * Number(new RegExp(name, 'i').test(text)) +
        Number(!isTest(file)),
      size: text.length,
    };
  });
  ranked.sort((a, b) => b.rank - a.rank || b.size - a.size);
  const mains = ranked.filter(({ rank }) => rank === ranked[0].rank).map(({ file }) => file);
  return mains
    .slice(0, MOST_PROGRAMS)
    .map((main) => [
      main,
      ...sources.filter(
        (file) =>
          file !== main &&
          endingOf(file) === endingOf(main) &&
          !isTest(file) &&
          !(ranked[0].rank > 3 && mains.includes(file)),
      ),
    ]);
}
