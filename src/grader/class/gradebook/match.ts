// Which rows of a gradebook belong to which student.
import { groupBy } from '../../../internal/lists.js';
import type { Student } from '../downloads/student.js';
import { keyOf, plainId, type Member, type Sheet } from './sheet.js';

/** A row that two students could claim goes to neither, as a wrong grade is worse than none. */
export function matchStudents(students: readonly Student[], sheet: Sheet): Map<Student, Member[]> {
  const byId = indexBy(sheet.members, ({ id }) => [id]);
  const byGroup = indexBy(sheet.members, ({ groups }) => groups.map(keyOf));
  const byAlias = indexBy(sheet.members, ({ name, aliases }) => [name, ...aliases].map(aliasKey));

  function membersOf({ platform, id = '', aliases }: Student): Member[] {
    if (platform === sheet.platform) {
      const withId = byId.get(plainId(id)) ?? [];
      const isNamed = withId.some(({ name }) => keyOf(name) === keyOf(aliases[0]));
      // For a Moodle group's work, the id is the group's, and may equal some student's.
      return isNamed ? withId : (byGroup.get(keyOf(aliases[0])) ?? withId);
    }
    const found = aliases.map((alias) => byAlias.get(aliasKey(alias)) ?? []);
    // In a plain folder, work may be named by the id. Another platform's id means nothing here.
    if (platform === undefined) found.push(byId.get(plainId(aliases[0])) ?? []);
    return found.find((members) => members.length === 1) ?? [];
  }

  const claims = students.flatMap((student) =>
    membersOf(student).map((member) => ({ student, member })),
  );
  const undisputed = [...groupBy(claims, ({ member }) => member).values()]
    .filter((rivals) => rivals.length === 1)
    .flat();
  const byStudent = [...groupBy(undisputed, ({ student }) => student)];
  return new Map(byStudent.map(([student, own]) => [student, own.map(({ member }) => member)]));
}

function indexBy(
  members: readonly Member[],
  keysOf: (member: Member) => readonly string[],
): Map<string, Member[]> {
  const index = new Map<string, Member[]>();
  for (const member of members) {
    for (const key of new Set(keysOf(member))) {
      if (key === '') continue;
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(member);
    }
  }
  return index;
}

/** "Last, First" is the same name as "First Last", and a spreadsheet drops a number's leading zeros. */
function aliasKey(alias: string): string {
  return plainId(keyOf(alias.split(',').reverse().join(' ')));
}
