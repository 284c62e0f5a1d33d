// An assignment's tasks, and the answers that they accept.
import { readFormat } from '../../bingo/card/formats.js';
import { fail } from '../../errors.js';
import {
  checkChoice,
  checkFlag,
  checkInteger,
  checkKeys,
  checkLimit,
  checkList,
  isList,
  isRecord,
  throwInvalid,
} from '../../internal/checks.js';
import { withErrorContext, withoutDefaults } from '../../internal/stored.js';
import type { Value } from '../types.js';
import { readObject } from './object.js';
import type { Answers, ParsedTask, Returns, StudentMarks } from './parsed.js';
import {
  checkAmount,
  checkArguments,
  checkDrawMark,
  checkFunctionName,
  checkValue,
  MAX_WEIGHT,
  offeringGlue,
  optional,
} from './values.js';

/** Limit: tasks in one assignment. */
const MAX_TASKS = 50;
/** Limit: an assignment's `secondsPerCall`. */
const MAX_SECONDS_PER_CALL = 600;
/** Limit: moves of look-ahead that a task's `depth` may ask for. */
const MAX_GRADED_DEPTH = 12;

/** The keys that a task may set, and that the top level may set for all tasks. */
export const SHARED_TASK_KEYS = [
  'returns',
  'args',
  'moveAs',
  'answers',
  'only',
  'illegal',
  'pure',
  'depth',
  'card',
  'countFrom',
  'firstRow',
  'boardAs',
  'numbered',
  'object',
  'secondsPerCall',
];
const TASK_KEYS = ['function', ...SHARED_TASK_KEYS, 'weight', 'hidden'];

const VERDICTS: readonly Returns[] = ['winner', 'boolean', 'over', 'status'];
const RETURNS: readonly Returns[] = [
  ...VERDICTS,
  'start',
  'turn',
  'full',
  'legal',
  'moves',
  'board',
  'bestMove',
  'card',
];
const DEFAULT_SECONDS_PER_CALL = 2;

/** A task as the file gives it. */
export interface ListedTask {
  readonly index: number;
  /** Where it is in the file, for error messages. It is not set for the top level. */
  readonly place?: string;
  /** Its own keys, over those of the top level that suit it. */
  readonly options: Record<string, unknown>;
}

export function listTasks(top: Record<string, unknown>): ListedTask[] {
  const defaults = withoutDefaults(
    Object.fromEntries(SHARED_TASK_KEYS.map((key) => [key, top[key]])),
  );
  if (top.tasks === undefined) return [{ index: 0, options: defaults }];
  const list = checkList(top.tasks, 'tasks');
  if (list.length === 0) throwInvalid('tasks', 'a list of one task or more', list);
  checkLimit(list.length, MAX_TASKS, 'tasks in an assignment');
  return Array.from(list, (task, index) => {
    const place = `tasks[${index}]`;
    const own = withoutDefaults(checkKeys(task, place, TASK_KEYS));
    const returns = (own.returns ?? defaults.returns ?? 'winner') as Returns;
    const inherited = Object.entries(defaults).filter(([key, value]) =>
      isInherited(key, value, returns),
    );
    return { index, place, options: { ...Object.fromEntries(inherited), ...own } };
  });
}

/** A default such as `"pure": true` is meant for the tasks that can use it, and the rest ignore it. */
function isInherited(key: string, value: unknown, returns: Returns): boolean {
  if (key === 'args' && (returns === 'start' || returns === 'card')) {
    return !(Array.isArray(value) && value.includes('board'));
  }
  return tasksThatTake(key, value).includes(returns);
}

/** The kinds of task for which an option means something. */
function tasksThatTake(key: string, value: unknown): readonly Returns[] {
  if (key === 'moveAs') return ['moves', 'bestMove'];
  if (key === 'pure' && value !== false) return ['board'];
  if (key === 'depth') return ['bestMove'];
  if (key === 'card') return ['card'];
  if (key === 'illegal' && value === 'throws') return ['board'];
  if (key === 'illegal' && value === 'false') return ['legal'];
  if (key === 'only' && value === 'finished') return [...VERDICTS, 'full'];
  return RETURNS;
}

export function readTask({ index, place, options }: ListedTask, marks: StudentMarks): ParsedTask {
  const read = () => readOptions(options, index, marks);
  return place === undefined ? read() : withErrorContext(place, read);
}

function readOptions(
  given: Record<string, unknown>,
  index: number,
  marks: StudentMarks,
): ParsedTask {
  const choice = <const T>(key: string, choices: readonly T[]): T | undefined =>
    optional(given[key], (value) => checkChoice(value, key, choices));

  const returns = offeringGlue(() => checkChoice(given.returns ?? 'winner', 'returns', RETURNS));
  for (const [key, value] of Object.entries(given)) {
    const takers = tasksThatTake(key, value);
    if (takers.includes(returns)) continue;
    const names = takers.map((name) => `"${name}"`).join(' or ');
    fail(
      'invalid-data',
      `"${key}" has no meaning for a task that returns "${returns}": with this value it is for ${names}.`,
    );
  }
  if (returns === 'card' && given.card === undefined) {
    throwInvalid('card', 'a bingo format such as { "type": "bingo75" }', given.card);
  }
  const hasOwnDraw = isRecord(given.answers) && given.answers.draw !== undefined;
  if (returns === 'status' && !hasOwnDraw) checkDrawMark(marks);

  return {
    index,
    function: optional(given.function, checkFunctionName),
    returns,
    args: optional(given.args ?? undefined, (args) =>
      offeringGlue(() => checkArguments(args, 'args')),
    ),
    moveAs: choice('moveAs', ['move', 'col', 'index']),
    answers: readAnswers(given.answers ?? {}, returns, marks),
    only: choice('only', ['finished', 'unfinished']),
    illegal: choice('illegal', ['throws', 'false']),
    pure: checkFlag(given.pure, 'pure'),
    depth: optional(given.depth, readDepth),
    card: optional(given.card, (format) => withErrorContext('card', () => readFormat(format))),
    countFrom: choice('countFrom', [0, 1]) ?? 0,
    firstRow: choice('firstRow', ['top', 'bottom']) ?? 'top',
    boardAs: choice('boardAs', ['lists', 'numpy']) ?? 'lists',
    numbered: choice('numbered', ['numbers', 'text']),
    // null lets a plain function opt out of the top level's object.
    object: optional(given.object ?? undefined, (object) => offeringGlue(() => readObject(object))),
    weight: checkAmount(given.weight ?? 1, 'weight', MAX_WEIGHT),
    hidden: checkFlag(given.hidden, 'hidden'),
    secondsPerCall: checkAmount(
      given.secondsPerCall ?? DEFAULT_SECONDS_PER_CALL,
      'secondsPerCall',
      MAX_SECONDS_PER_CALL,
    ),
  };
}

function readDepth(given: unknown): number {
  const depth = checkInteger(given, 'depth');
  checkLimit(depth, MAX_GRADED_DEPTH, 'moves of look-ahead in "depth"');
  return depth;
}

/** Limit: characters in one of an assignment's `answers`. */
const MAX_ANSWER_LENGTH = 200;

/** Reads a task's `answers`. Whatever it leaves out follows from the marks. */
function readAnswers(answers: unknown, returns: Returns, marks: StudentMarks): Answers {
  const given = checkKeys(answers, 'answers', [
    'players',
    'draw',
    'playing',
    'true',
    'false',
    'finished',
  ]);
  const read = (key: string, fallback: readonly Value[]): readonly Value[] =>
    given[key] === undefined ? fallback : readAccepted(given[key], `answers.${key}`);

  const players = checkList(given.players ?? marks.players, 'answers.players');
  if (players.length < marks.players.length) {
    throwInvalid(
      'answers.players',
      `a list of ${marks.players.length} answers, one for each player`,
      players,
    );
  }
  const playing = read('playing', [...new Set([marks.empty, null])]);
  return {
    players: marks.players.map((_, i) => readAccepted(players[i], 'Each of answers.players')),
    playing,
    // To a function that names the winner, a draw is just another game with no winner.
    draw: read('draw', returns === 'status' ? [marks.draw] : playing),
    // `board[0][0] and board[0][4]` gives 0 or 1 where the marks are those, and C has no other booleans.
    true: read('true', [true, 1]),
    false: read('false', [false, 0]),
    finished: read('finished', []),
  };
}

function readAccepted(given: unknown, name: string): Value[] {
  const values = isList(given) ? given : [given];
  if (values.length === 0) throwInvalid(name, 'a value, or a list of one value or more', given);
  return Array.from(values, (value) => checkValue(value, name, MAX_ANSWER_LENGTH));
}
