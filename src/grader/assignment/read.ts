// Reads an assignment file. Whether each task suits each game is checked in `../section.ts`.
import { readRules } from '../../game/load.js';
import { RULE_KEYS } from '../../game/rules.js';
import {
  checkChoice,
  checkFlag,
  checkKeys,
  checkLimit,
  checkList,
  checkText,
  isRecord,
  throwInvalid,
} from '../../internal/checks.js';
import { checkSeed } from '../../internal/random.js';
import { readStoredObject, withErrorContext } from '../../internal/stored.js';
import { oneLine } from '../../internal/text.js';
import type { WinStrategy } from '../../strategies/strategy.js';
import { KIND_NAMES } from '../kinds.js';
import type { ParsedAssignment, ParsedGame } from './parsed.js';
import { readProgram } from './program.js';
import { listTasks, readTask, SHARED_TASK_KEYS } from './tasks.js';
import {
  checkAmount,
  checkFunctionName,
  checkNameLength,
  MAX_WEIGHT,
  optional,
  readMarks,
} from './values.js';

/** Limit: characters in an assignment file. */
export const MAX_ASSIGNMENT_TEXT = 1_000_000;
/** Limit: an assignment's tasks times its games. */
const MAX_TASKS_TIMES_GAMES = 200;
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
    function: checkFunctionName(given.function ?? 'check_winner'),
    program,
    marks,
    flat: checkFlag(given.flat, 'flat'),
    hiddenKinds: Array.from(checkList(given.hidden ?? [], 'hidden'), (kind) =>
      checkChoice(kind, 'Each of hidden', KIND_NAMES),
    ),
    seed: checkSeed(given.seed) ?? 0,
    points: checkAmount(given.points ?? DEFAULT_POINTS, 'points', MAX_WEIGHT),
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

/** Limit: games in one assignment. */
const MAX_GRADED_GAMES = 50;
/** Limit: cells on the board of a game in an assignment. */
export const MAX_GRADED_CELLS = 40_000;

const GAME_KEYS = [...RULE_KEYS, 'name', 'function', 'weight', 'hidden'];

function readGames(given: unknown): ParsedGame[] {
  const list = checkList(given, 'games');
  if (list.length === 0) throwInvalid('games', 'a list of one game or more', list);
  checkLimit(list.length, MAX_GRADED_GAMES, 'games in an assignment');
  const games = Array.from(list, (game, index) =>
    withErrorContext(`games[${index}]`, () => readGame(game, index)),
  );
  return games.map((game) => {
    const sharesName = games.some((other) => other !== game && other.name === game.name);
    return sharesName ? { ...game, name: `${game.name} (game ${game.index + 1})` } : game;
  });
}

function readGame(game: unknown, index: number): ParsedGame {
  const {
    name,
    function: ownFunction,
    weight,
    hidden,
    ...rules
  } = checkKeys(game, 'the game', GAME_KEYS);
  const compiled = readRules(rules);
  const { rows, cols, win, gravity } = compiled.rules;
  checkLimit(rows * cols, MAX_GRADED_CELLS, 'cells in a graded game');
  const defaultName = `${rows}×${cols}, ${win.name}${gravity ? ', with gravity' : ''}`;
  const lengths = [...new Set(lineLengthsIn(win))];
  return {
    index,
    name: oneLine(checkText(name ?? defaultName, 'name')),
    compiled,
    function: optional(ownFunction ?? undefined, checkFunctionName),
    k: lengths.length === 1 ? lengths[0] : 0,
    weight: checkAmount(weight ?? 1, 'weight', MAX_WEIGHT),
    hidden: checkFlag(hidden, 'hidden'),
  };
}

/** The k of each `inARow` in a strategy. */
function lineLengthsIn({ line, parts = [] }: WinStrategy): number[] {
  return line ? [line.k] : parts.flatMap(lineLengthsIn);
}

// The keys that tell the command how to run students' programs.

const FILE_ENDING = /^\.[a-z0-9+]+$/;
/** A package's name and nothing more, since it is written into an install script. */
const PACKAGE_NAME = /^[A-Za-z0-9][\w.-]*$/;

function readLanguages(languages: unknown): ParsedAssignment['languages'] {
  if (!isRecord(languages)) throwInvalid('languages', 'an object', languages);
  const entries = Object.entries(languages).map(([ending, language]) => {
    if (!FILE_ENDING.test(ending)) {
      throwInvalid('Each key of languages', 'a file ending such as ".cpp"', ending);
    }
    const name = `languages["${ending}"]`;
    const given = checkKeys(language, name, ['build', 'run']);
    const build = optional(given.build, (command) => readCommand(command, `${name}.build`));
    return [ending, { build, run: readCommand(given.run, `${name}.run`) }] as const;
  });
  return Object.fromEntries(entries);
}

function readCommand(command: unknown, name: string): string[] {
  const words = Array.from(checkList(command, name), (word) =>
    checkText(word, `Each word of ${name}`),
  );
  if (words.length === 0) throwInvalid(name, 'a program and its arguments', command);
  return words;
}

function readGlue(glue: unknown): ParsedAssignment['glue'] {
  const given = checkKeys(glue, 'glue', ['.py', '.java', '.js', '.mjs', '.cjs']);
  return Object.fromEntries(
    Object.entries(given).map(([ending, path]) => [ending, checkText(path, `glue["${ending}"]`)]),
  );
}

function readPythonPackages(packages: unknown, usesNumpy: boolean): string[] {
  const { python = [] } = checkKeys(packages, 'packages', ['python']);
  const names = Array.from(checkList(python, 'packages.python'), (name) => {
    if (typeof name !== 'string' || !PACKAGE_NAME.test(name)) {
      throwInvalid('Each of packages.python', 'the name of a package, such as "numpy"', name);
    }
    return checkNameLength(name, 'Each of packages.python');
  });
  return [...new Set(usesNumpy ? [...names, 'numpy'] : names)];
}
