import { BLOCKED, EMPTY, FREE, symbolOf } from '../../board/marks.js';
import { describeValue, fail } from '../../errors.js';
import { checkKeys, checkList, throwInvalid } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';
import type { Value } from '../types.js';
import type { ParsedGame, StudentMarks } from './parsed.js';
import { checkValue } from './values.js';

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
