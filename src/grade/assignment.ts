import { BLOCKED, FREE } from '../board/cells.js';
import {
  checkChoice,
  checkFlag,
  checkKeys,
  checkList,
  checkText,
  isRecord,
  throwInvalid,
} from '../internal/checks.js';
import { fail, describeValue } from '../errors.js';
import { readRules } from '../game/stored-rules.js';
import { RULE_KEYS, type CompiledRules } from '../game/rules.js';
import {
  checkLimit,
  MAX_ASSIGNMENT_TEXT,
  MAX_GRADED_CELLS,
  MAX_GRADED_GAMES,
} from '../internal/limits.js';
import { range } from '../internal/lists.js';
import { checkSeed, type Seed } from '../internal/random.js';
import { readStoredObject, withErrorContext } from '../internal/stored.js';
import type { StoredStrategy } from '../strategies/strategy.js';
import { oneLine } from '../internal/text.js';
import { KIND_NAMES, type Kind } from './kinds.js';
import type { ArgumentName, Assignment, Value } from './types.js';

/** A game of an assignment, checked. */
export interface Task {
  readonly name: string;
  readonly compiled: CompiledRules;
  readonly function: string;
  /** The k of its `inARow`, or 0 if it has not just one. */
  readonly k: number;
  readonly weight: number;
  readonly hidden: boolean;
}

/** An assignment, checked, with every default filled in. */
export interface Contract extends Required<
  Pick<
    Assignment,
    'args' | 'returns' | 'flat' | 'points' | 'secondsPerCall' | 'secondsInAll' | 'languages'
  >
> {
  readonly tasks: readonly Task[];
  /** The student's value for each of the library's marks that the games use. */
  readonly values: ReadonlyMap<number, Value>;
  readonly draw: Value;
  readonly hidden: readonly Kind[];
  readonly seed: Seed;
}

const KEYS = [
  'games',
  'function',
  'args',
  'returns',
  'marks',
  'flat',
  'hidden',
  'seed',
  'points',
  'secondsPerCall',
  'secondsInAll',
  'languages',
];

export function readAssignment(json: unknown): Contract {
  if (typeof json === 'string')
    checkLimit(json.length, MAX_ASSIGNMENT_TEXT, 'characters in an assignment');
  return withErrorContext('Cannot use the assignment', () => {
    const given = readStoredObject(json, 'gridrules/assignment', KEYS);
    const names = ['board', 'k', 'player', 'row', 'col'] as const;
    const args = Array.from(checkList(given.args ?? ['board'], 'args'), (arg) =>
      checkChoice<ArgumentName>(arg, 'Each of args', names),
    );
    if (!args.includes('board') || new Set(args).size < args.length)
      throwInvalid('args', 'a list with "board" in it, and no name twice', args);
    const games = checkList(given.games, 'games');
    if (games.length === 0) throwInvalid('games', 'a list of one game or more', games);
    checkLimit(games.length, MAX_GRADED_GAMES, 'games in an assignment');
    const name = checkName(given.function ?? 'check_winner');
    const tasks = Array.from(games, (game, i) =>
      withErrorContext(`games[${i}]`, () => readTask(game, name, args)),
    );
    const returns = checkChoice(given.returns ?? 'winner', 'returns', [
      'winner',
      'boolean',
      'over',
      'status',
    ] as const);
    return {
      tasks: tasks.map((task, i) =>
        tasks.some((other) => other !== task && other.name === task.name)
          ? { ...task, name: `${task.name} (game ${i + 1})` }
          : task,
      ),
      args,
      returns,
      ...readMarks(given.marks ?? {}, tasks, returns === 'status'),
      flat: checkFlag(given.flat, 'flat'),
      hidden: Array.from(checkList(given.hidden ?? [], 'hidden'), (kind) =>
        checkChoice(kind, 'Each of hidden', KIND_NAMES),
      ),
      seed: checkSeed(given.seed) ?? 0,
      points: checkAmount(given.points ?? 100, 'points', 1e6),
      secondsPerCall: checkAmount(given.secondsPerCall ?? 2, 'secondsPerCall', 600),
      secondsInAll: checkAmount(given.secondsInAll ?? 120, 'secondsInAll', 3600),
      languages: readLanguages(given.languages ?? {}),
    };
  });
}

function checkName(name: unknown): string {
  const isName = typeof name === 'string' && /^[A-Za-z_]\w{0,99}$/.test(name);
  return isName
    ? name
    : throwInvalid('function', 'a name of letters, digits and underscores', name);
}

function checkAmount(value: unknown, name: string, most: number): number {
  return typeof value === 'number' && value > 0 && value <= most
    ? value
    : throwInvalid(name, `a number above 0, and ${most} at most`, value);
}

function lineLengths({ k, of = [] }: StoredStrategy): unknown[] {
  return k === undefined ? ([of].flat() as StoredStrategy[]).flatMap(lineLengths) : [k];
}

function readTask(game: unknown, defaultName: string, args: readonly ArgumentName[]): Task {
  const {
    name,
    function: own,
    weight,
    hidden,
    ...rules
  } = checkKeys(game, 'the game', [...RULE_KEYS, 'name', 'function', 'weight', 'hidden']);
  const compiled = readRules(rules);
  const { rows, cols, win, gravity } = compiled.rules;
  checkLimit(rows * cols, MAX_GRADED_CELLS, 'cells in a graded game');
  const lengths = new Set(lineLengths(win.toStored(compiled.layout)));
  if (args.includes('k') && lengths.size !== 1)
    fail('invalid-data', `args has "k", but "${win.name}" has no single k.`);
  return {
    name: oneLine(
      checkText(name ?? `${rows}×${cols}, ${win.name}${gravity ? ', with gravity' : ''}`, 'name'),
    ),
    compiled,
    function: checkName(own ?? defaultName),
    k: lengths.size === 1 ? Number([...lengths][0]) : 0,
    weight: checkAmount(weight ?? 1, 'weight', 1e6),
    hidden: checkFlag(hidden, 'hidden'),
  };
}

function checkValue(value: unknown, name: string): Value {
  const isValue =
    value === null ||
    typeof value === 'boolean' ||
    Number.isFinite(value) ||
    (typeof value === 'string' && value.length <= 40);
  return isValue
    ? (value as Value)
    : throwInvalid(name, 'short text, a number, true, false or null', value);
}

function readMarks(
  marks: unknown,
  tasks: readonly Task[],
  needsDraw: boolean,
): Pick<Contract, 'values' | 'draw'> {
  const given = checkKeys(marks, 'marks', ['empty', 'players', 'free', 'blocked', 'draw']);
  const count = Math.max(...tasks.map(({ compiled }) => compiled.rules.players));
  const listed = checkList(given.players ?? range(count, 1), 'marks.players');
  if (listed.length < count) throwInvalid('marks.players', `a list of ${count} marks`, listed);
  const players = range(count).map((i) => checkValue(listed[i], 'Each of marks.players'));
  const isText = typeof players[0] === 'string';
  const read = (key: string, fallback: Value): Value =>
    given[key] === undefined ? fallback : checkValue(given[key], `marks.${key}`);
  const empty = read('empty', 0);
  const free = read('free', players[0]);
  const blocked = read('blocked', isText ? '#' : BLOCKED);
  const draw = read('draw', isText ? 'D' : count + 1);

  const values = new Map([empty, ...players].map((value, mark) => [mark, value]));
  if (tasks.some(({ compiled }) => compiled.layout.blocked.length > 0))
    values.set(BLOCKED, blocked);
  const distinct = [...values.values(), ...(needsDraw ? [draw] : [])];
  const twice = distinct.findIndex((value, i) => distinct.indexOf(value) < i);
  if (twice >= 0)
    fail('invalid-data', `marks gives ${describeValue(distinct[twice])} two meanings.`);
  if (players.includes(null) || (needsDraw && draw === null))
    fail(
      'invalid-data',
      'In marks, null can stand only for empty: as an answer, it means no winner.',
    );
  if (tasks.some(({ compiled }) => compiled.layout.free.length > 0)) values.set(FREE, free);
  return { values, draw };
}

function readLanguages(languages: unknown): Contract['languages'] {
  if (!isRecord(languages)) throwInvalid('languages', 'an object', languages);
  const entries = Object.entries(languages).map(([ending, language]) => {
    if (!/^\.[a-z0-9+]+$/.test(ending))
      throwInvalid('Each key of languages', 'a file ending such as ".cpp"', ending);
    const { build, run } = checkKeys(language, `languages["${ending}"]`, ['build', 'run']);
    const words = (command: unknown, key: string): string[] => {
      const name = `languages["${ending}"].${key}`;
      const list = Array.from(checkList(command, name), (word) =>
        checkText(word, `Each word of ${name}`),
      );
      return list.length > 0 ? list : throwInvalid(name, 'a program and its arguments', command);
    };
    return [
      ending,
      { build: build === undefined ? undefined : words(build, 'build'), run: words(run, 'run') },
    ] as const;
  });
  return Object.fromEntries(entries);
}
