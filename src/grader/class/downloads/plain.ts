// A class that came from no platform: each file or folder is one student's.
import { normaliseNames } from '../../assignment/values.js';
import { groupBy } from '../../../internal/lists.js';
import { stemOf } from '../../run/files.js';
import { endingOf, isNotebook, peek, type Entry } from './entries.js';
import { plainStudent, type Expected, type Student } from './student.js';
import { needsOpening } from './unpack.js';

const PAPERWORK_NAME =
  /^(?:read[ _-]?me(?![a-z])|(?:licen[cs]e|handout|index|manifest|(?:submission_)?metadata)(?:\.|$)|~\$)/i;
const PAPERWORK_ENDING = /\.(?:csv|tsv|xlsx?|ods|json|jsonl|ya?ml|xml|tap)$/i;
/** What a part of a project is called, and a student is not. */
const PROJECT_PART =
  /^(?:src|source|lib|bin|out|build|dist|target|app|main|index|game|board|utils?|helpers?|starter|old|backup|final|v\d+|tests?(?:[._-].*)?|.*[._-](?:tests?|spec))$/i;
/** The name of a function, after its keyword or its type. */
const DEFINITION = /\b(?:def|function|int|char|bool|boolean|String|void) +(\w+) *\(/g;
const IN_ANY_PROGRAM = new Set(['main', 'init', 'str', 'repr', 'tostring', 'hashcode', 'equals']);

export function plainStudents(entries: readonly Entry[]): Student[] {
  const byShortName = groupBy(entries, shortNameOf);
  return entries.map((entry) => {
    const isUnique = byShortName.get(shortNameOf(entry))?.length === 1;
    return plainStudent(isUnique ? shortNameOf(entry) : entry.name, entry);
  });
}

function shortNameOf({ name, isFolder }: Entry): string {
  return isFolder ? name : stemOf(name);
}

/** A README, a metadata file, a gradebook, or the feedback from an earlier run. */
export function isPaperwork(entry: Entry, { endings }: Expected): boolean {
  const { name, isFolder } = entry;
  if (isFolder) return /^feedback/i.test(name) && holdsOnlyText(entry);
  const isCode = endings.includes(endingOf(name));
  return !isCode && (PAPERWORK_NAME.test(name) || PAPERWORK_ENDING.test(name));
}

/** Of entries that were left out, the names of those that might be somebody's work after all. */
export function namesInDoubt(entries: readonly Entry[]): string[] {
  return entries.map(({ name }) => name).filter((name) => !PAPERWORK_NAME.test(name));
}

export function holdsOnlyText(folder: Entry): boolean {
  return folder.children().every(({ name }) => name.endsWith('.txt'));
}

export function mayHoldCode(entry: Entry, { endings }: Expected): boolean {
  return entry.uploads().some(({ name }) => endings.includes(endingOf(name)) || needsOpening(name));
}

/**
 * Guesses whether the entries at the top of an archive are a class, or one student's project.
 * Students' source files define the same function, and the parts of a project do not.
 */
export function looksLikeClass(entries: readonly Entry[], expected: Expected): boolean {
  const works = entries.filter((entry) => mayHoldCode(entry, expected));
  const isProjectPart = (name: string): boolean =>
    PROJECT_PART.test(name) || normaliseNames(name) === normaliseNames(stemOf(expected.file ?? ''));
  if (works.length < 2 || works.map(shortNameOf).some(isProjectPart)) return false;

  const sources = works.filter(
    ({ name, isFolder }) => !isFolder && (isNotebook(name) || !needsOpening(name)),
  );
  if (2 * sources.length < works.length) return true;
  const definitions = works.flatMap((work) => [...functionsIn(work, expected)]);
  return [...groupBy(definitions, (name) => name).values()].some(
    ({ length }) => length >= 2 && 2 * length >= sources.length,
  );
}

function functionsIn(work: Entry, { endings }: Expected): Set<string> {
  const names = work
    .uploads()
    .filter(({ name }) => endings.includes(endingOf(name)) || isNotebook(name))
    .flatMap((source) => Array.from(peek(source).matchAll(DEFINITION), ([, name]) => name));
  return new Set(names.map(normaliseNames).filter((name) => !IN_ANY_PROGRAM.has(name)));
}
