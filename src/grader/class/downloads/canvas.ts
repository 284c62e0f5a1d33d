// Canvas puts every file in one folder, as lastfirst_[LATE_]userid_fileid_name[-2].ext.
import { extname } from 'node:path';
import { normaliseNames } from '../../assignment/values.js';
import { groupBy } from '../../../internal/lists.js';
import { stemOf } from '../../run/files.js';
import { endingOf, peek, type Entry, type Upload } from './entries.js';
import { isPaperwork } from './plain.js';
import type { Expected, Recognised, Student } from './student.js';

interface CanvasFile {
  readonly entry: Entry;
  readonly owner: string;
  readonly userId: string;
  readonly isLate: boolean;
  /** A later upload has a higher one. */
  readonly fileId: number;
  readonly name: string;
}

/** An entry that was typed in, or is a link, has no file id. */
const REST = /_(?:(?<fileId>\d+)_(?<name>.+)|(?:text|link)\.html)$/.source;
/** The first that fits counts. Long ids come first, so that a group may be called team_1. */
const NAMES = [
  new RegExp(`^(?<late>LATE_)?(?<owner>anon_(?<userId>[A-Za-z0-9]{5}))${REST}`),
  new RegExp(`^(?<owner>.*?)(?<late>_LATE|_late)?_(?<userId>\\d{3,})(?!_\\d{1,2}_)${REST}`),
  new RegExp(`^(?<owner>.*?)(?<late>_LATE|_late)?_(?<userId>\\d+)${REST}`),
];
/** Its name ends with the course's, which may have two numbers in it. */
const EXPORTED_GRADEBOOK = /_Grades-.*\.csv$/;

/** Canvas adds this to the name of a file that the student has uploaded before. */
const COPY_NUMBER = /(?<=.)-\d+$/;
/** Names in which the number is more likely the student's own. */
const NUMBERED_TITLE =
  /(?:^|[^a-z])(?:connect|part|hw|homework|lab|task|problem|exercise|question|assignment|project|week)-\d+$/i;
/** A word that is imported, or that begins a string or a part of a path. */
const REFERENCE = /(?:\b(?:import|from) \.?|['"/])([\w-]+)/g;

export function readCanvas(entries: readonly Entry[], expected: Expected): Recognised | undefined {
  const files = entries.flatMap((entry) => parseName(entry) ?? []);
  const byUser = [...groupBy(files, ({ userId }) => userId).values()];
  const known = new Set(files.map(({ entry }) => entry));
  const others = entries.filter((entry) => !known.has(entry));
  const strays = others.filter((entry) => !isPaperwork(entry, expected));
  if (files.length <= strays.length || isCoincidence(byUser)) return undefined;
  return { students: byUser.map((own) => studentOf(own, expected)), others };
}

function parseName(entry: Entry): CanvasFile | undefined {
  if (entry.isFolder || EXPORTED_GRADEBOOK.test(entry.name)) return undefined;
  const match = NAMES.map((pattern) => pattern.exec(entry.name)).find(Boolean);
  if (!match) return undefined;
  const parts: Partial<Record<string, string>> = { ...match.groups };
  const { owner = '', userId = '', late, fileId = 0, name = 'entry.html' } = parts;
  return { entry, owner, userId, isLate: late !== undefined, fileId: Number(fileId), name };
}

/** Other names have two numbers too, as do a_2025_10_game.py and b_2025_10_game.py, or hw_1_2_a.py and hw_1_2_b.py. */
function isCoincidence(byUser: readonly CanvasFile[][]): boolean {
  const [first] = byUser;
  const isIdShared = byUser.some((own) => own.some(({ owner }) => owner !== own[0].owner));
  const isOnePrefix =
    byUser.length === 1 && first.every(({ fileId }) => fileId === first[0].fileId);
  return isIdShared || (isOnePrefix && first.length > 1);
}

function studentOf(files: readonly CanvasFile[], expected: Expected): Student {
  const [{ owner, userId }] = files;
  const oldestFirst = files.toSorted((a, b) => a.fileId - b.fileId);
  const uploads = (): Upload[] =>
    oldestFirst.map(({ entry, name }) => ({ ...entry.uploads()[0], name }));
  return {
    name: owner || userId,
    platform: 'Canvas',
    id: userId,
    aliases: [owner],
    isLate: files.some(({ isLate }) => isLate),
    uploads: () => withoutCopyNumbers(uploads(), expected),
  };
}

/** Of the uploads that end up with one name, the last is kept. */
function withoutCopyNumbers(uploads: readonly Upload[], expected: Expected): Upload[] {
  const wanted = wantedStems(uploads, expected);
  const renamed = uploads.map((upload) => ({ ...upload, name: originalName(upload.name, wanted) }));
  return [...new Map(renamed.map((upload) => [upload.name, upload])).values()];
}

/** The names by which the assignment and the student's own code may ask for a file. */
function wantedStems(uploads: readonly Upload[], { file, endings }: Expected): Set<string> {
  const references = uploads
    .filter(({ name }) => endings.includes(endingOf(name)))
    .flatMap((source) => Array.from(peek(source).matchAll(REFERENCE), ([, word]) => word));
  return new Set([...references, stemOf(file ?? '')].map(normaliseNames));
}

function originalName(name: string, wanted: ReadonlySet<string>): string {
  const stem = stemOf(name);
  const shorter = stem.replace(COPY_NUMBER, '');
  const isWanted = (each: string): boolean => wanted.has(normaliseNames(each));
  const isOwnNumber = isWanted(stem) || (NUMBERED_TITLE.test(stem) && !isWanted(shorter));
  // A Java file is named after its class, which cannot have a hyphen.
  return isOwnNumber && endingOf(name) !== '.java' ? name : shorter + extname(name);
}
