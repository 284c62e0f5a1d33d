// Moodle names a student's folder Full Name_id_assignsubmission_file[_], and has another for each
// other kind of submission, such as onlinetext. Without folders, that name begins each file's name.
import { groupBy } from '../../../internal/lists.js';
import { filesOf, type Entry } from './entries.js';
import type { Recognised, Student } from './student.js';

interface MoodlePart {
  readonly entry: Entry;
  readonly owner: string;
  /** The default group has none. */
  readonly id?: string;
  readonly fileName?: string;
}

const NAME = /^(?<owner>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z0-9]+(?:_(?<fileName>.+)?)?/;

export function readMoodle(entries: readonly Entry[]): Recognised | undefined {
  const parts = entries.flatMap((entry) => parseName(entry) ?? []);
  if (parts.length === 0) return undefined;
  return {
    students: [...groupBy(parts, ({ owner, id }) => `${owner}_${id}`).values()].map(studentOf),
    others: entries.filter((entry) => !parseName(entry)),
  };
}

function parseName(entry: Entry): MoodlePart | undefined {
  const groups = entry.name.includes('/') ? undefined : NAME.exec(entry.name)?.groups;
  return groups && { entry, owner: groups.owner, id: groups.id, fileName: groups.fileName };
}

function studentOf(parts: readonly MoodlePart[]): Student {
  const [{ owner, id }] = parts;
  const name = owner.normalize();
  return { name, platform: 'Moodle', id, label: name, files: () => parts.flatMap(filesIn) };
}

function filesIn({ entry, fileName = entry.name }: MoodlePart): Entry[] {
  return entry.kind === 'folder' ? filesOf(entry) : [{ ...entry, name: fileName }];
}
