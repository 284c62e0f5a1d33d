// Checks on the single values of an assignment file, and on its marks.
import { BLOCKED, EMPTY, FREE, symbolOf } from '../../board/marks.js';
import { describeValue, fail, GridRulesError } from '../../errors.js';
import { checkChoice, checkKeys, checkList, throwInvalid } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';
import type { ArgumentName, Value } from '../types.js';
import type { ParsedGame, StudentMarks } from './parsed.js';

/** Limit: the `weight` of a game or a task, and an assignment's `points`. */
export const MAX_WEIGHT = 1_000_000;
/** Limit: characters in the name of a function, class or package. */
const MAX_IDENTIFIER_LENGTH = 100;

const IDENTIFIER = /^[A-Za-z_]\w*$/;
const ARGUMENT_NAMES: readonly ArgumentName[] = [
  'board',
  'k',
  'player',
  'row',
  'col',
  'rows',
  'cols',
  'move',
  'index',
];

/** The way out for any shape of code that the keys cannot describe. It follows "write". */
export const GLUE = '"glue" (see "Anything else" in docs/grading.md)';

/** Runs a check on how the students' code is described. Its refusal then offers a way out. */
export function offeringGlue<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof GridRulesError)) throw error;
    fail(error.code, `${error.message} For code of another shape, write ${GLUE}.`);
  }
}

export function checkFunctionName(value: unknown): string {
  return offeringGlue(() => checkIdentifier(value, 'function'));
}

export function checkIdentifier(value: unknown, name: string): string {
  if (typeof value !== 'string' || !IDENTIFIER.test(value)) {
    throwInvalid(name, 'a name of letters, digits and underscores', value);
  }
  return checkNameLength(value, name);
}

export function checkNameLength(value: string, name: string): string {
  if (value.length <= MAX_IDENTIFIER_LENGTH) return value;
  throwInvalid(name, `a name of ${MAX_IDENTIFIER_LENGTH} characters at most`, value);
}

export function checkAmount(value: unknown, name: string, max: number): number {
  if (typeof value === 'number' && value > 0 && value <= max) return value;
  throwInvalid(name, `a number above 0, and ${max} at most`, value);
}

export function checkValue(value: unknown, name: string, maxLength: number): Value {
  if (typeof value === 'string' && value.length <= maxLength) return value;
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value as Value;
  throwInvalid(
    name,
    `short text (${maxLength} characters at most), a number, true, false or null`,
    value,
  );
}

export function checkArguments(
  value: unknown,
  name: string,
  allowed = ARGUMENT_NAMES,
): ArgumentName[] {
  const args = Array.from(checkList(value, name), (arg) =>
    checkChoice(arg, `Each of ${name}`, allowed),
  );
  if (new Set(args).size < args.length) throwInvalid(name, 'a list with no name twice', args);
  return args;
}

/** Checks a value that may be left out. */
export function optional<T>(value: unknown, check: (value: unknown) => T): T | undefined {
  return value === undefined ? undefined : check(value);
}

/** Names are the same if they differ only in letter case and underscores. This removes both. */
export function normaliseNames(text: string): string {
  return text.replaceAll('_', '').toLowerCase();
}

export function isSameName(a: string, b: string): boolean {
  return normaliseNames(a) === normaliseNames(b);
}

/** Limit: characters in one of an assignment's `marks`. */
const MAX_MARK_LENGTH = 40;

/** By default players are numbers, unless their marks are printed, when they are X, O, 3 and so on. */
export function readMarks(
  marks: unknown,
  games: readonly ParsedGame[],
  arePrinted: boolean,
): StudentMarks {
  const given = checkKeys(marks, 'marks', ['empty', 'players', 'free', 'blocked', 'draw']);
  const count = Math.max(...games.map(({ compiled }) => compiled.rules.players));
  const defaults = range(count, 1).map((player) => (arePrinted ? symbolOf(player) : player));
  const listed = checkList(given.players ?? defaults, 'marks.players');
  if (listed.length < count) throwInvalid('marks.players', `a list of ${count} marks`, listed);
  const players = range(count).map((i) =>
    checkValue(listed[i], 'Each of marks.players', MAX_MARK_LENGTH),
  );

  const read = (key: string, fallback: Value): Value =>
    given[key] === undefined ? fallback : checkValue(given[key], `marks.${key}`, MAX_MARK_LENGTH);
  const isText = typeof players[0] === 'string';
  const empty = read('empty', 0);
  const free = read('free', players[0]);
  const blocked = read('blocked', isText ? '#' : BLOCKED);
  const draw = read('draw', isText ? 'D' : count + 1);

  const values = new Map<number, Value>([[EMPTY, empty]]);
  for (const [i, value] of players.entries()) values.set(i + 1, value);
  if (games.some(({ compiled }) => compiled.layout.blocked.length > 0))
    values.set(BLOCKED, blocked);
  checkDistinct([...values.values()]);
  for (const value of players) checkNotNull(value);
  if (arePrinted) checkPrintDifferently(players);
  // A free space may look like a player's mark, as it does by default.
  if (games.some(({ compiled }) => compiled.layout.free.length > 0)) values.set(FREE, free);
  return { values, players, empty, free, draw };
}

/** Where `marks.draw` is an answer, it must differ from every other. */
export function checkDrawMark({ values, draw }: StudentMarks): void {
  const others = [...values].filter(([mark]) => mark !== FREE).map(([, value]) => value);
  checkDistinct([...others, draw]);
  checkNotNull(draw);
}

function checkDistinct(values: readonly Value[]): void {
  for (const [i, value] of values.entries()) {
    if (values.indexOf(value) < i)
      fail('invalid-data', `marks gives ${describeValue(value)} two meanings.`);
  }
}

function checkPrintDifferently(players: readonly Value[]): void {
  const printed = players.map((value) => String(value).trim().toLowerCase());
  for (const [i, text] of printed.entries()) {
    const first = printed.indexOf(text);
    if (first === i) continue;
    const [a, b] = [players[first], players[i]].map((value) => describeValue(value));
    fail('invalid-data', `The marks ${a} and ${b} print alike, since letter case is ignored.`);
  }
}

function checkNotNull(value: Value): void {
  if (value !== null) return;
  fail(
    'invalid-data',
    'In marks, null can stand only for empty: as an answer, it means no winner.',
  );
}
