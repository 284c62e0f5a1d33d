// Work that came from no platform: what is a student's, and whether a folder is a class or a project.
import { groupBy } from '../../../internal/lists.js';
import { normaliseNames } from '../../assignment/values.js';
import { stemOf } from '../../run/files.js';
import { filesOf, isClutter, isNotebook, needsOpening, peek, type Entry } from './entries.js';
import { isSource, type Expected } from './student.js';

const PAPERWORK_NAME =
  /^(?:read[ _-]?me(?![a-z])|(?:licen[cs]e|handout|index|manifest|(?:submission_)?metadata)(?:\.|$)|~\$)| \(earlier\)/i;
const PAPERWORK_ENDING = /\.(?:csv|tsv|xlsx?|ods|json|jsonl|ya?ml|xml|tap)$/i;
/** What a part of a project is called, and a student is not. */
const PROJECT_PART =
  /^(?:src|source|lib|bin|out|build|dist|target|app|main|index|game|board|utils?|helpers?|starter|old|backup|final|v\d+|tests?(?:[._-].*)?|.*[._-](?:tests?|spec))$/i;
/** A class may have a starter or a test among it, but not as one in this many of its entries. */
const ENTRIES_PER_PROJECT_PART = 5;
/** The name of a function, after its keyword or its type. */
const DEFINITION = /\b(?:def|function|int|char|bool|boolean|String|void) +(\w+) *\(/g;
const IN_ANY_PROGRAM = new Set(['main', 'init', 'str', 'repr', 'tostring', 'hashcode', 'equals']);

export function shortNameOf({ name, kind }: Entry): string {
  return kind === 'folder' ? name : stemOf(name);
}

/** A README, a metadata file, a gradebook, or what an earlier run wrote. It is never code. */
export function isPaperwork(entry: Entry, expected: Expected): boolean {
  const { name, kind } = entry;
  if (kind === 'folder') return /^feedback/i.test(name) && holdsOnlyText(entry);
  const isNamedSo = PAPERWORK_NAME.test(name) || PAPERWORK_ENDING.test(name);
  return isNamedSo && !mayHoldCode(entry, expected);
}

export function holdsOnlyText(folder: Entry): boolean {
  return folder.children().every((child) => isClutter(child) || child.name.endsWith('.txt'));
}

export function mayHoldCode(entry: Entry, expected: Expected): boolean {
  return filesOf(entry).some((file) => isSource(file, expected) || needsOpening(file.name));
}

/**
 * Guesses whether these entries are a class, or one student's project. Students' source files
 * define the same function, and the parts of a project do not.
 */
export async function looksLikeClass(
  entries: readonly Entry[],
  expected: Expected,
): Promise<boolean> {
  const works = entries.filter((entry) => mayHoldCode(entry, expected));
  const isProjectPart = (name: string): boolean =>
    PROJECT_PART.test(name) || normaliseNames(name) === normaliseNames(stemOf(expected.file ?? ''));
  const parts = works.map(shortNameOf).filter(isProjectPart);
  if (works.length < 2 || ENTRIES_PER_PROJECT_PART * parts.length >= works.length) return false;

  const sources = works.filter(
    ({ name, kind }) => kind === 'file' && (isNotebook(name) || !needsOpening(name)),
  );
  if (2 * sources.length < works.length) return true;
  const definitions: string[] = [];
  for (const work of works) definitions.push(...(await functionsIn(work, expected)));
  return [...groupBy(definitions, (name) => name).values()].some(
    ({ length }) => length >= 2 && 2 * length >= sources.length,
  );
}

async function functionsIn(work: Entry, expected: Expected): Promise<Set<string>> {
  const names = new Set<string>();
  for (const file of filesOf(work)) {
    if (!isSource(file, expected) && !isNotebook(file.name)) continue;
    for (const [, name] of (await peek(file)).matchAll(DEFINITION)) names.add(normaliseNames(name));
  }
  for (const name of IN_ANY_PROGRAM) names.delete(name);
  return names;
}
