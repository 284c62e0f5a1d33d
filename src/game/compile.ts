// Checks a user's rules, and works out once what every game under them needs.
import { cellOf, coordinatesOf } from '../board/cells.js';
import { checkLayout, openingMarks, type Layout } from '../board/layout.js';
import { MAX_PLAYERS, type Marks } from '../board/marks.js';
import { fail } from '../errors.js';
import {
  checkFlag,
  checkInteger,
  checkKeys,
  isList,
  isRecord,
  throwInvalid,
} from '../internal/checks.js';
import { deepFreeze } from '../internal/lists.js';
import { canStillWin, hasWon, type PatternMatcher } from '../strategies/matcher.js';
import { checkStrategy } from '../strategies/strategy.js';
import {
  DEFAULT_FIRST,
  DEFAULT_PLAYERS,
  RULE_KEYS,
  type CompiledRules,
  type Rules,
} from './rules.js';

export function compileRules(rules: unknown): CompiledRules {
  const cached = isRecord(rules) ? findCompiled(rules) : undefined;
  if (cached) return cached;
  if (isRecord(rules) && typeof rules.start === 'function') {
    fail('invalid-rules', 'The rules are a variant. Play it with new Match(variant, { moves }).');
  }
  const given = { ...checkKeys(rules, 'the rules', RULE_KEYS) };
  const compiled = compile(given);
  rememberCompiled(given, compiled);
  return compiled;
}

function compile(given: Record<string, unknown>): CompiledRules {
  const layout = checkLayout(given, 'invalid-rules');
  const rules = fillInDefaults(given, layout);
  const matcher = rules.win.matcherOn(layout);
  checkWinnable(rules.win.name, matcher, layout);

  const { rows, cols, free, blocked } = layout;
  const playableCells = rows * cols - free.length - blocked.length;
  // A win takes at least this many marks of one's own, so none is possible while every player has fewer.
  const fewestOwnMarks = (matcher.minPatternSize ?? 0) - free.length;
  const maxMarksWithoutWin = (fewestOwnMarks - 1) * rules.players;
  return Object.freeze({ rules, layout, matcher, playableCells, maxMarksWithoutWin });
}

function fillInDefaults(given: Record<string, unknown>, layout: Layout): Required<Rules> {
  const { rows, cols, free, blocked } = layout;
  const win = checkStrategy(given.win);
  const players = checkInteger(given.players ?? DEFAULT_PLAYERS, 'players', 1, MAX_PLAYERS);
  const rules = {
    rows,
    cols,
    win,
    players,
    first: checkInteger(given.first ?? DEFAULT_FIRST, 'first', 1, players),
    gravity: checkFlag(given.gravity, 'gravity'),
    misere: checkFlag(given.misere, 'misere'),
    earlyDraw: checkFlag(given.earlyDraw, 'earlyDraw'),
    free: free.map((index) => cellOf(index, cols)),
    blocked: blocked.map((index) => cellOf(index, cols)),
  };
  if (rules.misere && players !== 2) throwInvalid('players', '2 for misere', players);
  return deepFreeze(rules);
}

/** Refuses a game that cannot be won, or that is won before the first move. */
function checkWinnable(name: string, matcher: PatternMatcher, layout: Layout): void {
  const marks = openingMarks(layout);
  checkParts(matcher, marks);
  // The opening board is the same for all players, so it is enough to ask about player 1.
  if (!canStillWin(matcher, marks, 1)) {
    fail('invalid-rules', `${name} does not fit on a ${layout.rows}×${layout.cols} board.`);
  }
  if (layout.free.length > 0 && hasWon(matcher, marks, 1)) {
    fail('invalid-rules', `The free cells alone win ${name}.`);
  }
}

/**
 * Searches every part once, and ignores the answer. A part checks its patterns when it is first
 * searched, and a faulty one must throw now, not in the middle of a move.
 */
function checkParts({ parts = [] }: PatternMatcher, marks: Marks): void {
  for (const part of parts) {
    if (part.parts) checkParts(part, marks);
    else canStillWin(part, marks, 1);
  }
}

// Compiling takes longer than a whole small game, so recent results are kept. Rules are compared
// with a copy, value by value, since a program may change its own object between games.

interface Entry {
  /** The keys of the rules as they were given, and a copy of each one's value. */
  readonly keys: readonly string[];
  readonly values: readonly unknown[];
  readonly compiled: CompiledRules;
}

const MAX_ENTRIES_PER_STRATEGY = 8;

/** The newest entry comes first. */
const entriesByStrategy = new WeakMap<object, Entry[]>();

function findCompiled(rules: Record<string, unknown>): CompiledRules | undefined {
  for (const entry of entriesByStrategy.get(rules.win as object) ?? []) {
    // A game's own `rules` are frozen, so they need no comparing.
    if (rules === entry.compiled.rules || matches(rules, entry)) return entry.compiled;
  }
  return undefined;
}

function rememberCompiled(rules: Record<string, unknown>, compiled: CompiledRules): void {
  const { win } = compiled.rules;
  const entry = { keys: Object.keys(rules), values: Object.values(rules).map(copyOf), compiled };
  const older = entriesByStrategy.get(win) ?? [];
  entriesByStrategy.set(win, [entry, ...older].slice(0, MAX_ENTRIES_PER_STRATEGY));
}

/** The only values that can change in place are the lists of free and blocked cells. */
function copyOf(value: unknown): unknown {
  return isList(value) ? value.map((cell) => [...coordinatesOf(cell)]) : value;
}

function matches(rules: Record<string, unknown>, { keys, values }: Entry): boolean {
  let i = 0;
  for (const key in rules) {
    if (key !== keys[i]) return false;
    if (rules[key] !== values[i] && !hasSameCells(rules[key], values[i])) return false;
    i++;
  }
  return i === keys.length;
}

function hasSameCells(list: unknown, copy: unknown): boolean {
  if (!isList(list) || !isList(copy) || list.length !== copy.length) return false;
  return (copy as number[][]).every((pair, i) => {
    const [row, col] = coordinatesOf(list[i]);
    return row === pair[0] && col === pair[1];
  });
}
