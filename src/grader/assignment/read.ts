// Reads an assignment file. Whether each task suits each game is checked in `../section.ts`.
import {
  checkChoice,
  checkFlag,
  checkLimit,
  checkList,
  checkText,
  throwInvalid,
} from '../../internal/checks.js';
import { checkSeed } from '../../internal/random.js';
import { readStoredObject, withErrorContext } from '../../internal/stored.js';
import { KIND_NAMES } from '../kinds.js';
import { readGames } from './games.js';
import { readGlue, readLanguages, readPythonPackages } from './languages.js';
import { readMarks } from './marks.js';
import type { ParsedAssignment } from './parsed.js';
import { readProgram } from './program.js';
import { listTasks, readTask, SHARED_TASK_KEYS } from './tasks.js';
import { checkAmount, checkIdentifier, optional } from './values.js';

/** Limit: characters in an assignment file. */
export const MAX_ASSIGNMENT_TEXT = 1_000_000;
/** Limit: an assignment's tasks times its games. */
const MAX_TASKS_TIMES_GAMES = 200;
/** Limit: an assignment's `points`. */
const MAX_POINTS = 1_000_000;
/** Limit: an assignment's `secondsInAll`. */
const MAX_SECONDS_IN_ALL = 3_600;

const KEYS = [
  'games',
  'tasks',
  'function',
  'program',
  ...SHARED_TASK_KEYS,
  'marks',
  'flat',
  'hidden',
  'seed',
  'points',
  'secondsInAll',
  'file',
  'glue',
  'packages',
  'languages',
];
const DEFAULT_POINTS = 100;
const DEFAULT_SECONDS_IN_ALL = 120;

/** A card needs no game, so an assignment of cards alone may list none. This one stands in. */
const NO_GAME = { name: 'cards', rows: 1, cols: 1, players: 1, win: { type: 'coverAll' } };

export function readAssignment(json: unknown): ParsedAssignment {
  if (typeof json === 'string') {
    checkLimit(json.length, MAX_ASSIGNMENT_TEXT, 'characters in an assignment');
  }
  return withErrorContext('Cannot use the assignment', () =>
    readKeys(readStoredObject(json, 'gridrules/assignment', KEYS)),
  );
}

function readKeys(given: Record<string, unknown>): ParsedAssignment {
  const program = optional(given.program, () => readProgram(given));
  const listed = listTasks(given);
  const isCardsOnly = listed.every(({ options }) => options.returns === 'card');
  const needsNoGame = isCardsOnly && checkList(given.games ?? [], 'games').length === 0;
  const games = readGames(needsNoGame ? [NO_GAME] : given.games);
  checkLimit(listed.length * games.length, MAX_TASKS_TIMES_GAMES, 'tasks times games');
  const marks = readMarks(given.marks ?? {}, games, program !== undefined);
  const tasks = listed.map((task) => readTask(task, marks));
  const usesNumpy = tasks.some(({ boardAs }) => boardAs === 'numpy');
  return {
    games,
    tasks,
    listsTasks: given.tasks !== undefined,
    function: checkIdentifier(given.function ?? 'check_winner', 'function'),
    program,
    marks,
    flat: checkFlag(given.flat, 'flat'),
    hiddenKinds: Array.from(checkList(given.hidden ?? [], 'hidden'), (kind) =>
      checkChoice(kind, 'Each of hidden', KIND_NAMES),
    ),
    seed: checkSeed(given.seed) ?? 0,
    points: checkAmount(given.points ?? DEFAULT_POINTS, 'points', MAX_POINTS),
    secondsInAll: checkAmount(
      given.secondsInAll ?? DEFAULT_SECONDS_IN_ALL,
      'secondsInAll',
      MAX_SECONDS_IN_ALL,
    ),
    file: optional(given.file, checkFileName),
    glue: readGlue(given.glue ?? {}),
    pythonPackages: readPythonPackages(given.packages ?? {}, usesNumpy),
    languages: readLanguages(given.languages ?? {}),
  };
}

function checkFileName(file: unknown): string {
  const name = checkText(file, 'file');
  if (/[\\/]/.test(name)) throwInvalid('file', 'a name such as "game.py", with no folder', file);
  return name;
}
