// The key `program`, which grades a whole game in place of a function.
import { describeValue, fail } from '../../errors.js';
import {
  checkFlag,
  checkKeys,
  checkLimit,
  checkList,
  checkText,
  isList,
  throwInvalid,
} from '../../internal/checks.js';
import { cleanText, graphemesOf } from '../../internal/text.js';
import type { Dialogue, ParsedProgram } from './parsed.js';
import { SHARED_TASK_KEYS } from './tasks.js';

/** Limit: dialogues in a whole-program assignment. */
const MAX_DIALOGUES = 100;
/** Limit: characters in one entry of its `program`, such as the set-up lines. */
const MAX_PROGRAM_TEXT = 2_000;

const TASK_KEYS_FOR_PROGRAMS = ['countFrom', 'firstRow', 'numbered', 'secondsPerCall'];
/** These describe a function, so beside `program` they would be ignored. */
const FUNCTION_KEYS = [
  'function',
  'tasks',
  ...SHARED_TASK_KEYS.filter((key) => !TASK_KEYS_FOR_PROGRAMS.includes(key)),
  'flat',
  'glue',
];

const PLACEHOLDER = /\{(\w+)\}/g;
const CLICK = 'click';
const LETTER_PLACEHOLDERS = ['rowLetter', 'colLetter'];
const MOVE_PLACEHOLDERS = ['row', 'col', 'index', ...LETTER_PLACEHOLDERS];
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The names of the placeholders in a template, such as `row` for `{row}`. */
export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name);
}

export function fillIn(template: string, values: Readonly<Record<string, unknown>>): string {
  return template.replace(PLACEHOLDER, (_, name: string) => String(values[name]));
}

/** `top` is the whole assignment. */
export function readProgram(top: Record<string, unknown>): ParsedProgram {
  const stray = FUNCTION_KEYS.find((key) => top[key] !== undefined);
  if (stray !== undefined) {
    fail('invalid-data', `"${stray}" describes a function, so it cannot stand beside "program".`);
  }
  const keys = ['setup', 'move', 'letters', 'printsBoard', 'says', 'dialogues'];
  const given = checkKeys(top.program, 'program', keys);
  const says = checkKeys(given.says ?? {}, 'program.says', ['win', 'draw', 'occupied', 'outside']);
  const wordsFor = (key: string): string[] =>
    says[key] === undefined || says[key] === ''
      ? []
      : readWords(says[key], `program.says.${key}`, placeholdersFor(key));

  const move = readTemplate(given.move, 'program.move', MOVE_PLACEHOLDERS);
  const dialogues = checkList(given.dialogues ?? [], 'program.dialogues');
  checkLimit(dialogues.length, MAX_DIALOGUES, 'dialogues');
  const program = {
    setup: readLines(given.setup ?? [], 'program.setup', ['rows', 'cols', 'k']),
    move: move === CLICK ? CLICK : move.split('\n'),
    letters: readLetters(given.letters, move),
    printsBoard: checkFlag(given.printsBoard, 'program.printsBoard'),
    says: {
      win: wordsFor('win'),
      draw: wordsFor('draw'),
      occupied: wordsFor('occupied'),
      outside: wordsFor('outside'),
    },
    tries: { occupied: says.occupied !== undefined, outside: says.outside !== undefined },
    dialogues: Array.from(dialogues, (each, i) => readDialogue(each, `program.dialogues[${i}]`)),
  } as const;
  if (program.says.win.length === 0 && !showsMoves(program)) {
    fail(
      'invalid-data',
      'There is nothing to grade: "program" needs "says.win", "printsBoard", or both.',
    );
  }
  return program;
}

/** Whether the program must show each move, by printing the board or by drawing in a window. */
export function showsMoves({ printsBoard, move }: ParsedProgram): boolean {
  return printsBoard || move === CLICK;
}

function placeholdersFor(key: string): string[] {
  return key === 'win' ? ['mark', 'player'] : [];
}

function readLetters(given: unknown, move: string): string[] {
  if (given === undefined) return graphemesOf(CAPITALS);
  const name = 'program.letters';
  if (!placeholdersIn(move).some((each) => LETTER_PLACEHOLDERS.includes(each))) {
    fail(
      'invalid-data',
      `${name} has no effect, as program.move has no {rowLetter} or {colLetter}.`,
    );
  }
  const text = checkText(given, name);
  checkLimit(text.length, MAX_PROGRAM_TEXT, `characters in ${name}`);
  const letters = graphemesOf(text);
  if (!/^[\p{L}\p{M}]+$/u.test(text) || new Set(letters).size < letters.length) {
    throwInvalid(name, 'different letters with nothing between them, such as "abc"', text);
  }
  return letters;
}

function readDialogue(dialogue: unknown, name: string): Dialogue {
  const given = checkKeys(dialogue, name, ['input', 'says', 'exits']);
  return {
    input: readLines(given.input, `${name}.input`, []),
    says: readWords(given.says, `${name}.says`, []),
    exits: checkFlag(given.exits, `${name}.exits`),
  };
}

/** Lines to type. An empty one presses Enter. */
function readLines(lines: unknown, name: string, placeholders: readonly string[]): string[] {
  const texts = Array.from(checkList(lines, name), (line) =>
    typeof line === 'string' ? line : throwInvalid(`Each of ${name}`, 'text in quotes', line),
  );
  checkTemplate(texts.join('\n'), name, placeholders);
  return texts.flatMap((text) => text.split('\n'));
}

/** One wording, or a list of which any will do. */
function readWords(words: unknown, name: string, placeholders: readonly string[]): string[] {
  if (isList(words) && words.length === 0) throwInvalid(name, 'text, or a list of texts', words);
  const texts = Array.from(isList(words) ? words : [words], (text) =>
    // Invisible characters are not looked for, so they alone are no wording.
    checkText(typeof text === 'string' ? cleanText(text) : text, name),
  );
  checkTemplate(texts.join('\n'), name, placeholders);
  return texts;
}

function readTemplate(template: unknown, name: string, placeholders: readonly string[]): string {
  const text = checkText(template, name);
  checkTemplate(text, name, placeholders);
  return text;
}

function checkTemplate(text: string, name: string, placeholders: readonly string[]): void {
  checkLimit(text.length, MAX_PROGRAM_TEXT, `characters in ${name}`);
  const unknown = placeholdersIn(text).find((each) => !placeholders.includes(each));
  if (unknown === undefined) return;
  const known = placeholders.map((each) => `{${each}}`).join(', ') || 'none';
  fail(
    'invalid-data',
    `${name} has the placeholder ${describeValue(`{${unknown}}`)}. Those that it can have are: ${known}.`,
  );
}
