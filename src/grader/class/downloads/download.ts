// Finds the students in what an instructor has downloaded: a folder or a zip, from a platform or not.
import { resolve } from 'node:path';
import { groupBy } from '../../../internal/lists.js';
import { UnreadableError, UsageError } from '../../run/errors.js';
import { firstFreeName } from '../../run/files.js';
import { MAX_FOLDER_DEPTH } from '../../run/submissions.js';
import { readCanvas } from './canvas.js';
import { diskEntry, ifReadable, isZip, openZip, type Archive, type Entry } from './entries.js';
import { readGradescope } from './gradescope.js';
import { readMoodle } from './moodle.js';
import { isPaperwork, looksLikeClass, mayHoldCode, namesInDoubt, plainStudents } from './plain.js';
import type { Expected, Recognised, Student } from './student.js';

export interface Download {
  readonly students: readonly Student[];
  /** What was not taken for a student's work. */
  readonly leftOut: readonly string[];
  readonly warnings: readonly string[];
  /** For a zip from no platform, whether it is a class is only a guess. */
  readonly guess?: 'class' | 'one student';
}

/** `excluded` are the paths of the instructor's own files. */
export function readDownload(
  path: string,
  expected: Expected,
  excluded: readonly string[],
): Download {
  const top = diskEntry(path);
  const { root, unsafeNames } = top.isFolder ? { root: top, unsafeNames: [] } : openDownload(top);
  const isExcluded = (entry: Entry): boolean =>
    entry.path !== undefined && excluded.includes(resolve(entry.path));
  const entries = root.children().filter((entry) => !isExcluded(entry));
  const download =
    platformDownload(entries, expected) ??
    (top.isFolder ? plainDownload(entries, expected) : plainArchive(entries, expected));
  const unsafe = unsafeNames.map(
    (name) => `${name} was not unpacked: it leads outside ${top.name}.`,
  );
  return {
    ...download,
    students: withDistinctNames(download.students),
    warnings: [...download.warnings, ...unsafe],
  };
}

function openDownload(zip: Entry): Archive {
  try {
    return openZip(zip.uploads()[0]);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new UsageError(`Cannot open ${zip.path}: ${error.message}.`);
  }
}

/** It looks inside a folder or a zip that stands alone, since that may only wrap the download. */
function platformDownload(
  entries: readonly Entry[],
  expected: Expected,
  mayOpenZip = true,
  depthLeft = MAX_FOLDER_DEPTH,
): Download | undefined {
  const works = entries.filter((entry) => !isPaperwork(entry, expected));
  const recognised = recognise(entries, expected);
  if (recognised) return withOthers(recognised, expected);
  if (works.length !== 1 || depthLeft === 0) return undefined;
  const [wrapper] = works;
  if (wrapper.isFolder) {
    return platformDownload(wrapper.children(), expected, mayOpenZip, depthLeft - 1);
  }
  return mayOpenZip ? platformDownload(entriesInZip(wrapper), expected, false) : undefined;
}

function recognise(entries: readonly Entry[], expected: Expected): Recognised | undefined {
  return readGradescope(entries) ?? readMoodle(entries) ?? readCanvas(entries, expected);
}

function entriesInZip(entry: Entry): Entry[] {
  if (entry.isFolder || !isZip(entry.name)) return [];
  return ifReadable(() => openZip(entry.uploads()[0]).root.children()) ?? [];
}

/** Work that came by email may have been added to a download, and the zip left beside its files. */
function withOthers({ students, others, warnings = [] }: Recognised, expected: Expected): Download {
  const added = others.filter(
    (entry) => mayHoldCode(entry, expected) && !platformDownload([entry], expected),
  );
  return {
    students: [...students, ...plainStudents(added)],
    leftOut: namesInDoubt(others.filter((entry) => !added.includes(entry))),
    warnings,
  };
}

function plainDownload(entries: readonly Entry[], expected: Expected): Download {
  return {
    students: plainStudents(entries.filter((entry) => !isPaperwork(entry, expected))),
    leftOut: namesInDoubt(entries.filter((entry) => isPaperwork(entry, expected))),
    warnings: [],
  };
}

/** Zipping a folder usually puts that folder in the archive too. */
function plainArchive(entries: readonly Entry[], expected: Expected): Download {
  const works = entries.filter((entry) => !isPaperwork(entry, expected));
  const inner = works.length === 1 && works[0].isFolder ? works[0].children() : entries;
  const guess = looksLikeClass(inner, expected) ? 'class' : 'one student';
  return { ...plainDownload(inner, expected), guess };
}

/** Students of one name are told apart by their ids, and failing that by a count. */
function withDistinctNames(students: readonly Student[]): Student[] {
  const byName = groupBy(students, ({ name }) => name);
  const taken = new Set<string>();
  return students.map((student) => {
    const isShared = byName.get(student.name)?.length !== 1;
    const wanted = isShared && student.id ? `${student.name}_${student.id}` : student.name;
    const name = firstFreeName(wanted, (each) => taken.has(each));
    taken.add(name);
    return { ...student, name };
  });
}
