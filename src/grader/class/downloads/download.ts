// Finds the students in what an instructor has downloaded: a folder or a zip, from a platform or not.
// Everything in it becomes a part of some student's work, or is listed as left out.
import { groupBy } from '../../../internal/lists.js';
import { firstFreeName, safeName } from '../../run/files.js';
import { readCanvas } from './canvas.js';
import {
  filesOf,
  followed,
  ifReadable,
  isClutter,
  isZip,
  MAX_FOLDER_DEPTH,
  type Entry,
} from './entries.js';
import { readGradescope } from './gradescope.js';
import { readMoodle } from './moodle.js';
import { isPaperwork, looksLikeClass, mayHoldCode, shortNameOf } from './plain.js';
import { wantedAmong, type Expected, type Recognised, type Student } from './student.js';
import { openZip } from './zip.js';

export interface Download {
  readonly students: readonly Student[];
  /** The paths of what was not taken for a student's work. */
  readonly leftOut: readonly string[];
  readonly warnings: readonly string[];
  /** For a zip from no platform, whether it is a class is only a guess. */
  readonly guess?: 'class' | 'one student';
}

/** The top of a download, or the inside of a folder or zip that may only wrap the class. */
interface Level {
  /** The wrappers on the way to it, outermost first. */
  readonly wrappers: readonly Entry[];
  /** Those of its entries that may be students' work. */
  readonly entries: readonly Entry[];
  /** The paths of its other entries, and of all that is outside it. */
  readonly leftOut: readonly string[];
  readonly warnings: readonly string[];
}

/** Work that came another way may outnumber the files of a small Canvas download by this much. */
const MAX_STRAYS_PER_FILE = 3;

/** @throws `UnreadableError` if `top` is a zip that cannot be opened. */
export async function readDownload(top: Entry, expected: Expected): Promise<Download> {
  const levels = await levelsOf(top, expected);
  const download =
    (await platformDownload(levels, expected)) ?? (await plainDownload(top, levels, expected));
  return { ...download, students: withDistinctNames(download.students) };
}

/** It goes inwards for as long as a single folder or zip has all of the code. */
async function levelsOf(top: Entry, expected: Expected): Promise<Level[]> {
  const levels = [
    await enter(top, { wrappers: [], entries: [], leftOut: [], warnings: [] }, expected),
  ];
  while (levels.length <= MAX_FOLDER_DEPTH) {
    const outer = levels[levels.length - 1];
    const wrapper = wrapperIn(outer, expected);
    if (!wrapper) break;
    const beside = outer.entries.filter((entry) => entry !== wrapper);
    const around = {
      ...outer,
      wrappers: [...outer.wrappers, wrapper],
      leftOut: [...outer.leftOut, ...pathsOf(beside, outer)],
    };
    const inner = await ifReadable(enter(wrapper, around, expected));
    if (!inner) break;
    levels.push(inner);
  }
  return levels;
}

function wrapperIn({ entries, wrappers }: Level, expected: Expected): Entry | undefined {
  const hasCode = (entry: Entry): boolean => mayHoldCode(entry, expected);
  const first = entries.find(hasCode);
  if (!first || entries.findLast(hasCode) !== first) return undefined;
  // Only one zip is opened on the way, as zips in zips could fill the memory.
  const mayOpenZip = wrappers.every(({ kind }) => kind === 'folder');
  return first.kind === 'folder' || (mayOpenZip && isZip(first.name)) ? first : undefined;
}

/** Adds the contents of a folder or a zip to what is known of its surroundings. */
async function enter(container: Entry, around: Level, { excluded }: Expected): Promise<Level> {
  const { root, unsafeNames } =
    container.kind === 'folder' ? { root: container, unsafeNames: [] } : await openZip(container);
  const all = root.children().map(followed);
  const isNoWork = (entry: Entry): boolean =>
    entry.kind === 'other' || isClutter(entry) || excluded.includes(entry.path ?? '');
  const unsafe = unsafeNames.map(
    (name) => `${name} was not unpacked: it leads outside ${root.name}.`,
  );
  return {
    wrappers: around.wrappers,
    entries: all.filter((entry) => !isNoWork(entry)),
    leftOut: [...around.leftOut, ...pathsOf(all.filter(isNoWork), around), ...unsafeNames],
    warnings: [...around.warnings, ...unsafe],
  };
}

function pathsOf(entries: readonly Entry[], { wrappers }: Level): string[] {
  return entries.map((entry) => [...wrappers, entry].map(({ name }) => name).join('/'));
}

function downloadOf(level: Level, { students, others, warnings = [] }: Recognised): Download {
  return {
    students,
    leftOut: [...level.leftOut, ...pathsOf(others, level)],
    warnings: [...level.warnings, ...warnings],
  };
}

async function platformDownload(
  levels: readonly Level[],
  expected: Expected,
): Promise<Download | undefined> {
  for (const level of levels) {
    const found = await recognise(level.entries, expected);
    if (!found) continue;
    // Work that came by email may have been added to a download, and the zip left beside its files.
    const added: Entry[] = [];
    const others: Entry[] = [];
    for (const entry of found.others) {
      const isWork = mayHoldCode(entry, expected) && !(await isDownload(entry, expected));
      (isWork ? added : others).push(entry);
    }
    const students = [...found.students, ...plainStudents(added, expected)];
    return downloadOf(level, { ...found, students, others });
  }
  return undefined;
}

async function recognise(
  entries: readonly Entry[],
  expected: Expected,
): Promise<Recognised | undefined> {
  const found = (await readGradescope(entries, expected)) ?? readMoodle(entries);
  if (found) return found;
  // Canvas's names are less distinctive. One student's may be chance, unless they are most of the work.
  const canvas = readCanvas(entries, expected);
  if (!canvas) return undefined;
  const named = entries.length - canvas.others.length;
  const strays = canvas.others.filter((entry) => !isPaperwork(entry, expected)).length;
  const isLikely =
    canvas.students.length > 1 ? MAX_STRAYS_PER_FILE * named >= strays : named > strays;
  return isLikely ? canvas : undefined;
}

async function isDownload(entry: Entry, expected: Expected): Promise<boolean> {
  if (entry.kind !== 'folder' && !isZip(entry.name)) return false;
  for (const { entries } of (await ifReadable(levelsOf(entry, expected))) ?? []) {
    if (await recognise(entries, expected)) return true;
  }
  return false;
}

/** A folder is a class, and a zip may be one. In either, the class may be inside one more folder. */
async function plainDownload(
  top: Entry,
  levels: readonly Level[],
  expected: Expected,
): Promise<Download> {
  if (top.kind === 'folder' && levels.length === 1) return plainClass(levels[0], expected);
  const innermost = levels[levels.length - 1];
  // Deeper down, the packages of one project would look like students.
  const isShallow = innermost.wrappers.filter(({ kind }) => kind === 'folder').length <= 1;
  const isClass = isShallow && (await looksLikeClass(innermost.entries, expected));
  if (top.kind !== 'folder') {
    const level = isClass ? innermost : (levels.at(1) ?? innermost);
    return { ...plainClass(level, expected), guess: isClass ? 'class' : 'one student' };
  }

  const download = plainClass(isClass ? innermost : levels[0], expected);
  const hasSeveral = innermost.entries.filter((entry) => mayHoldCode(entry, expected)).length > 1;
  if (!hasSeveral) return download;
  const { name } = innermost.wrappers[0];
  const path = innermost.wrappers.map((wrapper) => wrapper.name).join('/');
  const question = isClass
    ? `${path} was taken for the class. If it is one student's work, grade it with --single.`
    : `${name} was taken for one student's work. If ${path} is the class, grade that with --class.`;
  return { ...download, warnings: [...download.warnings, question] };
}

function plainClass(level: Level, expected: Expected): Download {
  const byKind = groupBy(level.entries, (entry) => isPaperwork(entry, expected));
  const students = plainStudents(byKind.get(false) ?? [], expected);
  return downloadOf(level, { students, others: byKind.get(true) ?? [] });
}

function plainStudents(entries: readonly Entry[], expected: Expected): Student[] {
  const byShortName = groupBy(entries, shortNameOf);
  return entries.map((entry) => {
    const isUnique = byShortName.get(shortNameOf(entry))?.length === 1;
    return plainStudent(isUnique ? shortNameOf(entry) : entry.name, entry, expected);
  });
}

export function plainStudent(name: string, entry: Entry, expected: Expected): Student {
  const files = (): Promise<Entry[]> => withOwnNames(filesOf(entry), expected);
  return { name, label: shortNameOf(entry), entry, files };
}

/** A student's folder may have been filled from a platform's download, with the names that it gave. */
async function withOwnNames(files: Entry[], expected: Expected): Promise<Entry[]> {
  const found = readMoodle(files) ?? readCanvas(files, expected);
  if (found?.students.length !== 1) return files;
  const renamed = [...(await found.students[0].files()), ...found.others];
  const names = new Set(renamed.map(({ name }) => name));
  const isWanted = await wantedAmong(files, expected);
  const losesFile = files.some(({ name }) => isWanted(name) && !names.has(name));
  return losesFile || names.size < files.length ? files : renamed;
}

/** Students of one name are told apart by their ids, and failing that by a count. */
function withDistinctNames(students: readonly Student[]): Student[] {
  // --student and feedback files use a name as a file could have it.
  const byName = groupBy(students, ({ name }) => safeName(name));
  const taken = new Set<string>();
  return students.map((student) => {
    const isShared = byName.get(safeName(student.name))?.length !== 1;
    const wanted = isShared && student.id ? `${student.name}_${student.id}` : student.name;
    const name = firstFreeName(wanted, (each) => taken.has(safeName(each)));
    taken.add(safeName(name));
    return { ...student, name };
  });
}
