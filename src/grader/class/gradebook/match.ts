// Which rows of a gradebook a piece of work belongs to. It goes to a row only if all that is known
// about it agrees with that row and no other, as a grade in the wrong row is worse than none.
import { groupBy } from '../../../internal/lists.js';
import type { Owner, Student } from '../downloads/student.js';
import { groupKey, identifierKey, isAlike, isSpeltAs, ordersOf } from './names.js';
import { keyOf, plainId, textAt, type Member, type Sheet } from './sheet.js';

/** The rows that get a student's grade. If there are none, `doubt` says why, and what to do. */
export interface Match {
  readonly members: readonly Member[];
  readonly doubt?: string;
}

/** One thing that is known about whose work it is. */
interface Clue {
  /** Such as `the name "kim"`. */
  readonly text: string;
  /** The rows that have this very value. */
  readonly holders: readonly Member[];
  /** If there are none: whether a row at least says nothing else. */
  readonly allows: (member: Member) => boolean;
}

const BY_HAND = 'enter the grade by hand';
const MAX_ROWS_NAMED = 3;

export function matchStudents(students: readonly Student[], sheet: Sheet): Map<Student, Match> {
  const roll = new Roll(sheet, students);
  const matches = new Map(students.map((student) => [student, roll.match(student)]));
  const claims = [...matches].flatMap(([student, { members }]) =>
    members.map((member) => ({ student, member })),
  );
  for (const [member, rivals] of groupBy(claims, (claim) => claim.member)) {
    if (rivals.length === 1) continue;
    const names = listOfFew(rivals.map(({ student }) => student.name));
    const doubt = `${labelOf(member)} has several submissions: ${names}. Remove all but one, or ${BY_HAND}.`;
    for (const { student } of rivals) matches.set(student, { members: [], doubt });
  }
  return matches;
}

/** The rows of a sheet, and the ways to look them up. */
class Roll {
  private readonly byId: Lookup;
  private readonly byName: Lookup;
  private readonly byDetail: Lookup;
  private readonly byNumber: Lookup;
  private readonly byGroup: Lookup;
  private readonly numberColumn: number;
  private readonly groupColumn: number;

  constructor(
    private readonly sheet: Sheet,
    owners: readonly Owner[],
  ) {
    const { members, detailColumns } = sheet;
    this.byId = lookUp(members, ({ id }) => [id]);
    this.byName = lookUp(members, ({ name }) => ordersOf(name).map(keyOf));
    this.byDetail = lookUp(members, (member) => this.detailsOf(member).map(cellKey));

    // Headings may be translated, and a school may use the login as the student number.
    const numbers = owners.flatMap(({ platform, id }) => (platform === 'Gradescope' && id) || []);
    const groups = owners.flatMap(({ platform, label }) => (platform === 'Moodle' ? label : []));
    const numberColumns = [sheet.numberColumn, ...detailColumns];
    this.numberColumn = columnWithMost(members, numberColumns, numbers, cellKey);
    this.groupColumn =
      sheet.groupColumn ?? columnWithMost(members, [-1, ...detailColumns], groups, groupKey);
    this.byNumber = lookUp(members, ({ row }) => [cellKey(textAt(row, this.numberColumn))]);
    this.byGroup = lookUp(members, ({ row }) => [groupKey(textAt(row, this.groupColumn))]);
  }

  match(owner: Owner): Match {
    const clues = this.cluesTo(owner);
    if (clues.length === 0) {
      return { members: [], doubt: `it has no name. Look up whose it is, and ${BY_HAND}.` };
    }
    const agrees = (member: Member): boolean =>
      clues.every(({ holders, allows }) =>
        holders.length > 0 ? holders.includes(member) : allows(member),
      );
    const members = [...new Set(clues.flatMap(({ holders }) => holders))].filter(agrees);
    const group = owner.platform === 'Moodle' ? this.byGroup(groupKey(owner.label)) : [];
    if (group.length > 0) return this.matchGroup(group, members);
    if (members.length === 1) return { members };
    if (members.length > 1) return eitherOf(members, owner);
    const findings = clues.map(({ text, holders }) =>
      holders.length > 0 ? `${text} is that of ${rowsNamed(holders)}` : `no row has ${text}`,
    );
    return {
      members: [],
      doubt: `${findings.join('; ')}. ${remedyFor(owner)}`,
    };
  }

  /** The id in a Moodle group's folder is the group's own, and may equal some student's. */
  private matchGroup(group: readonly Member[], namesakes: readonly Member[]): Match {
    const spellings = new Set(group.map(({ row }) => textAt(row, this.groupColumn)));
    const members = [...new Set([...group, ...namesakes])];
    const isCertain = spellings.size === 1 && members.length === group.length;
    return isCertain ? { members } : eitherOf(members, { platform: 'Moodle', label: '' });
  }

  private cluesTo({ platform, label, id, email }: Owner): Clue[] {
    if (platform === undefined) return [this.labelClue(label)];
    const clues = keyOf(label) === '' ? [] : [this.nameClue(label)];
    if (email !== undefined) clues.push(this.emailClue(email));
    if (id === undefined) return clues;
    if (platform === 'Gradescope') return [...clues, this.numberClue(id)];
    // Another platform's id means nothing here.
    if (platform !== this.sheet.platform) return clues;
    return [
      ...clues,
      { text: `the id ${id}`, holders: this.byId(plainId(id)), allows: () => false },
    ];
  }

  /** A file or a folder may be named after anything that identifies a student. */
  private labelClue(label: string): Clue {
    const key = identifierKey(label);
    const holders = new Set([...this.byId(key), ...this.byDetail(key), ...this.named(label)]);
    return { text: `the id, login or name "${label}"`, holders: [...holders], allows: () => false };
  }

  private nameClue(label: string): Clue {
    const allows = (member: Member): boolean =>
      keyOf(member.name) === '' ||
      [member.name, ...this.sheet.otherNamesOf(member)].some((name) => isAlike(label, name));
    return { text: `the name "${label}"`, holders: this.named(label), allows };
  }

  private numberClue(number: string): Clue {
    return {
      text: `the student number ${number}`,
      holders: this.byNumber(cellKey(number)),
      allows: ({ row }) => textAt(row, this.numberColumn) === '',
    };
  }

  /** Where a row has no address, its login may be the first part of one. */
  private emailClue(email: string): Clue {
    const allows = (member: Member): boolean =>
      !this.detailsOf(member).some((detail) => detail.includes('@'));
    const exact = this.byDetail(identifierKey(email));
    const byLogin = this.byDetail(identifierKey(email.split('@')[0])).filter(allows);
    return { text: `the address ${email}`, holders: exact.length > 0 ? exact : byLogin, allows };
  }

  private named(label: string): Member[] {
    const members = ordersOf(label).flatMap((order) =>
      this.byName(keyOf(order)).filter(({ name }) =>
        ordersOf(name).some((own) => isSpeltAs(order, own)),
      ),
    );
    return [...new Set(members)];
  }

  private detailsOf({ row }: Member): string[] {
    return this.sheet.detailColumns.map((column) => textAt(row, column));
  }
}

/** A spreadsheet may have reformatted a number. */
function cellKey(text: string): string {
  return identifierKey(plainId(text));
}

type Lookup = (key: string) => readonly Member[];

function lookUp(members: readonly Member[], keysOf: (member: Member) => readonly string[]): Lookup {
  const index = new Map<string, Member[]>();
  for (const member of members) {
    for (const key of new Set(keysOf(member))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(member);
    }
  }
  index.delete('');
  return (key) => index.get(key) ?? [];
}

/** The first of the columns that have the most of these values. */
function columnWithMost(
  members: readonly Member[],
  columns: readonly number[],
  values: readonly string[],
  key: (text: string) => string,
): number {
  if (values.length === 0) return columns[0];
  const counts = columns.map((column) => {
    const found = lookUp(members, ({ row }) => [key(textAt(row, column))]);
    return values.filter((value) => found(key(value)).length > 0).length;
  });
  return columns[counts.indexOf(Math.max(...counts))];
}

function eitherOf(members: readonly Member[], owner: Owner): Match {
  return { members: [], doubt: `it fits several rows: ${rowsNamed(members)}. ${remedyFor(owner)}` };
}

function remedyFor({ platform }: Owner): string {
  return platform === undefined
    ? `Rename it to a login or an address that only its student has, or ${BY_HAND}.`
    : `Check that the gradebook is up to date, or ${BY_HAND}.`;
}

function rowsNamed(members: readonly Member[]): string {
  return listOfFew(members.map(labelOf));
}

function listOfFew(items: readonly string[]): string {
  const shown = items.slice(0, MAX_ROWS_NAMED).join(' and ');
  return items.length > MAX_ROWS_NAMED ? `${shown} and others` : shown;
}

export function labelOf({ name, id }: Student | Member): string {
  return id === undefined ? name : `${name} (${id})`;
}
