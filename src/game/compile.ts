// Checks a user's rules, and works out once what every game under them needs.
import { cellOf } from '../board/cells.js';
import { checkLayout, openingMarks, type Layout } from '../board/layout.js';
import { fail } from '../errors.js';
import { checkFlag, checkInteger, checkKeys, isRecord, throwInvalid } from '../internal/checks.js';
import { MAX_PLAYERS } from '../internal/limits.js';
import { deepFreeze } from '../internal/lists.js';
import { canStillWin, hasWon, type PatternMatcher } from '../strategies/matcher.js';
import { checkStrategy } from '../strategies/strategy.js';
import { findCompiled, rememberCompiled } from './rules-cache.js';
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
  // A winner needs this many marks of their own, and one fewer each makes a whole number of rounds.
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
  // The opening board is the same for all players, so it is enough to ask about player 1.
  if (!canStillWin(matcher, marks, 1)) {
    fail('invalid-rules', `${name} does not fit on a ${layout.rows}×${layout.cols} board.`);
  }
  if (layout.free.length > 0 && hasWon(matcher, marks, 1)) {
    fail('invalid-rules', `The free cells alone win ${name}.`);
  }
}
