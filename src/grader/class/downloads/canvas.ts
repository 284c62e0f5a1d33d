// Canvas puts every file in one folder, as lastfirst_[LATE_]userid_fileid_name[-2].ext.
import { groupBy } from '../../../internal/lists.js';
import { stemOf } from '../../run/files.js';
import { endingOf, type Entry } from './entries.js';
import { wantedAmong, type Expected, type Recognised, type Student } from './student.js';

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
const REST = /_(?:(?<fileId>\d+)_(?<name>.+)|(?<page>(?:text|link)\.html))$/.source;
/** The first that fits counts. Long ids come first, so that a group may be called team_1. */
const NAMES = [
  new RegExp(`^(?<late>LATE_)?(?<owner>anon_(?<userId>[A-Za-z0-9]{5}))${REST}`),
  new RegExp(`^(?<owner>.*?)(?<late>_LATE|_late)?_(?<userId>\\d{3,})(?!_\\d{1,2}_)${REST}`),
  new RegExp(`^(?<owner>.*?)(?<late>_LATE|_late)?_(?<userId>\\d+)${REST}`),
];
/** Its name ends with the course's, which may have two numbers in it. */
const EXPORTED_GRADEBOOK = /_Grades-.*\.csv$/;

/** To a name that the student has uploaded before, Canvas adds a number, and after the seventh a UUID. */
const COPY_MARK = /(?<=.)-(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d+)(?=(?:\.[a-z]\w*)*$)/i;
/** Names in which the number is more likely the student's own. */
const NUMBERED_TITLE =
  /(?:^|[^a-z])(?:connect|part|hw|homework|lab|task|problem|exercise|question|assignment|project|week)-\d+$/i;

export function readCanvas(entries: readonly Entry[], expected: Expected): Recognised | undefined {
  const files = entries.flatMap((entry) => parseName(entry) ?? []);
  const byOwner = [...groupBy(files, ({ owner, userId }) => `${owner} ${userId}`).values()];
  if (files.length === 0 || isCoincidence(byOwner)) return undefined;
  const known = new Set(files.map(({ entry }) => entry));
  return {
    students: byOwner.map((own) => studentOf(own, expected)),
    others: entries.filter((entry) => !known.has(entry)),
  };
}

function parseName(entry: Entry): CanvasFile | undefined {
  const isLoose = entry.kind === 'file' && !entry.name.includes('/');
  if (!isLoose || EXPORTED_GRADEBOOK.test(entry.name)) return undefined;
  const match = NAMES.map((pattern) => pattern.exec(entry.name)).find(Boolean);
  if (!match) return undefined;
  const parts: Partial<Record<string, string>> = { ...match.groups };
  const { owner = '', userId = '', late, fileId = 0, page = '', name = page } = parts;
  return { entry, owner, userId, isLate: late !== undefined, fileId: Number(fileId), name };
}

/** Other names have two numbers too, as do a_2025_10_game.py and b_2025_10_game.py, or hw_1_2_a.py and hw_1_2_b.py. */
function isCoincidence(byOwner: readonly CanvasFile[][]): boolean {
  const [first] = byOwner;
  const ids = new Set(byOwner.map(([{ userId }]) => userId));
  const isOnePrefix =
    byOwner.length === 1 && first.every(({ fileId }) => fileId === first[0].fileId);
  return 2 * ids.size <= byOwner.length || (isOnePrefix && first.length > 1);
}

function studentOf(own: readonly CanvasFile[], expected: Expected): Student {
  const [{ owner, userId }] = own;
  return {
    name: owner || userId,
    platform: 'Canvas',
    label: owner,
    id: userId,
    isLate: own.some(({ isLate }) => isLate),
    async files() {
      const oldestFirst = own.toSorted((a, b) => a.fileId - b.fileId);
      const files = oldestFirst.map(({ entry, name }) => ({ ...entry, name }));
      const isWanted = await wantedAmong(files, expected);
      const names = new Set(files.map(({ name }) => name));
      return files.map((file) => ({ ...file, name: withoutCopyMark(file.name, names, isWanted) }));
    },
  };
}

/** `names` are those of all the student's files. */
function withoutCopyMark(
  name: string,
  names: ReadonlySet<string>,
  isWanted: (name: string) => boolean,
): string {
  const shorter = name.replace(COPY_MARK, '');
  const isTitle = NUMBERED_TITLE.test(stemOf(name)) && !isWanted(shorter) && !names.has(shorter);
  const isOwnNumber = isWanted(name) || isTitle;
  // A Java file is named after its class, which cannot have a hyphen.
  return isOwnNumber && endingOf(name) !== '.java' ? name : shorter;
}
