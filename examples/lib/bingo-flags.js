// Turns the flags of bingo.js into cards and a way to win. A bad flag ends the program.
import * as rules from 'gridrules';
import { bingo75, dealCards, hallPattern, hallPatternNames } from 'gridrules/bingo';
import { countLetters, fitFault, freeFault, headingFault } from '../pages/shared/bingo-checks.js';
import { quit } from './terminal.js';

export const STRATEGIES = new Map([
  ['line', rules.anyLine()],
  ['row', rules.anyRow()],
  ['column', rules.anyColumn()],
  ['diagonal', rules.anyDiagonal()],
  ['corners', rules.corners()],
  ['cover-all', rules.coverAll()],
  ...hallPatternNames.map((name) => [name, hallPattern(name)]),
]);

function quitIf(fault) {
  if (fault) quit(fault);
}

/** Runs `action`. If the library refuses, the error's code chooses one of `messages`. */
function explaining(messages, action) {
  try {
    return action();
  } catch (error) {
    return quit(messages[error.code] ?? error.message);
  }
}

function readNumber(flags, name) {
  const text = flags[name];
  if (!/^[1-9]\d*$/.test(text)) quit(`--${name} must be a number from 1 up, not "${text}".`);
  return Math.min(Number(text), Number.MAX_SAFE_INTEGER);
}

function readCell(pair, side) {
  if (!/^\d+,\d+$/.test(pair)) quit(`--free takes cells such as 2,2, not "${pair}".`);
  const [row, col] = pair.split(',').map(Number);
  if (row >= side || col >= side) {
    quit(`--free ${pair} is off the card, whose rows and columns go from 0 to ${side - 1}.`);
  }
  return { row, col };
}

/** The free squares, or `undefined` for the format's default. */
function readFree(texts, side) {
  if (texts === undefined) return undefined;
  const text = texts.join(' ').trim();
  if (text === 'none') return [];
  const cells = text.split(/\s+/).map((pair) => readCell(pair, side));
  const different = new Set(cells.map(({ row, col }) => row * side + col));
  if (different.size === side * side) quit('--free must leave at least one square for a number.');
  return cells;
}

export function readFormat(flags) {
  const { heading } = flags;
  quitIf(headingFault(heading));
  const side = countLetters(heading);
  const free = readFree(flags.free, side);
  const ballsPerColumn = readNumber(flags, 'range');
  const messages = {
    'invalid-rules': `--range ${flags.range} is too few numbers to fill a column. Use ${side} or more.`,
    'too-large': 'That game is too big. Use a shorter --heading or a smaller --range.',
  };
  return explaining(messages, () => bingo75({ heading, ballsPerColumn, free }));
}

export function readWin(flags, format) {
  const asPlayed = (pattern) => (flags['hard-way'] ? rules.hardWay(pattern) : pattern);
  const patterns = flags.strategy.map((name) => {
    const pattern = STRATEGIES.get(name);
    if (!pattern) quit(`There is no strategy "${name}". See --help.`);
    quitIf(fitFault(format.cols, pattern));
    quitIf(freeFault(format, asPlayed(pattern), name));
    return pattern;
  });
  return asPlayed(patterns.length > 1 ? rules.anyOf(...patterns) : patterns[0]);
}

export function readCards(flags, format) {
  const count = readNumber(flags, 'cards');
  const messages = {
    'too-large': `${flags.cards} different cards are too many to deal. Ask for fewer --cards.`,
  };
  return explaining(messages, () => dealCards(format, count, { seed: flags.seed }));
}
