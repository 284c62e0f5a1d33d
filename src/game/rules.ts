import { cellOf, pairOf, type Cell } from '../board/cells.js';
import { checkLayout, openingMarks, type BoardOptions, type Layout } from '../board/layout.js';
import { checkFlag, checkKeys, checkInteger, isRecord, throwInvalid } from '../internal/checks.js';
import { fail } from '../errors.js';
import { MAX_PLAYERS } from '../internal/limits.js';
import { deepFreeze } from '../internal/lists.js';
import { hasWon, canStillWin, type PatternMatcher } from '../strategies/matchers/matcher.js';
import {
  checkStrategy,
  withoutDefaults,
  type StoredStrategy,
  type WinStrategy,
} from '../strategies/strategy.js';

/** Everything that defines a game. It is a plain object, so spread a preset to vary it. */
export interface Rules extends BoardOptions {
  /** How to win. */
  readonly win: WinStrategy;
  /** The number of players, from 1 to 9. 2 by default. */
  readonly players?: number;
  /** Who moves first. 1 by default. */
  readonly first?: number;
  /** A mark must rest on the floor, or on a cell that is not empty. */
  readonly gravity?: boolean;
  /** Whoever completes a pattern loses. For two players only. */
  readonly misere?: boolean;
  /** The game is drawn as soon as no pattern is open to anyone, even with moves left. */
  readonly earlyDraw?: boolean;
}

/** Rules as plain data, with the defaults left out. */
export interface StoredRules extends Omit<Rules, 'win' | 'free' | 'blocked'> {
  /** How to win. */
  readonly win: StoredStrategy;
  /** The free cells, as `[row, col]`. */
  readonly free?: readonly (readonly [number, number])[];
  /** The blocked cells, as `[row, col]`. */
  readonly blocked?: readonly (readonly [number, number])[];
}

/** Rules that have been checked, with what follows from them. Games share it, and never change it. */
export interface CompiledRules {
  readonly rules: Required<Rules>;
  readonly layout: Layout;
  readonly matcher: PatternMatcher;
  /** The number of cells that can be played. */
  readonly playableCells: number;
  /** Nobody can win while the board has this many marks or fewer. */
  readonly maxMarksWithoutWin: number;
}

export const RULE_KEYS = [
  'rows',
  'cols',
  'win',
  'players',
  'first',
  'gravity',
  'misere',
  'earlyDraw',
  'free',
  'blocked',
];

/** For each strategy: the rules last given, their number of keys, and their setup. */
const recent = new WeakMap<object, [Record<string, unknown>, number, CompiledRules]>();

export function compileRules(rules: unknown): CompiledRules {
  // A rematch skips the checks, if every value is as it was. A list may have changed in place.
  const last = isRecord(rules) && !rules.free && !rules.blocked && recent.get(rules.win as object);
  if (last) {
    let same = 0;
    for (const key in rules)
      same += rules[key] !== undefined && rules[key] === last[0][key] ? 1 : NaN;
    if (same === last[1]) return last[2];
  }
  const given = { ...checkKeys(rules, 'the rules', RULE_KEYS) };
  const compiled = check(given);
  recent.set(compiled.rules.win, [given, Object.keys(given).length, compiled]);
  return compiled;
}

function check(given: Record<string, unknown>): CompiledRules {
  const layout = checkLayout(given, 'invalid-rules');
  const { rows, cols, free, blocked } = layout;
  const win = checkStrategy(given.win);
  const players = checkInteger(given.players ?? 2, 'players', 1, MAX_PLAYERS);
  const rules = {
    rows,
    cols,
    win,
    players,
    first: checkInteger(given.first ?? 1, 'first', 1, players),
    gravity: checkFlag(given.gravity, 'gravity'),
    misere: checkFlag(given.misere, 'misere'),
    earlyDraw: checkFlag(given.earlyDraw, 'earlyDraw'),
    free: free.map((index) => cellOf(index, cols)),
    blocked: blocked.map((index) => cellOf(index, cols)),
  };
  if (rules.misere && players !== 2) throwInvalid('players', '2 for misere', players);
  const matcher = win.matcherOn(layout);
  const marks = openingMarks(layout);
  if (!canStillWin(matcher, marks, 1))
    fail('invalid-rules', `${win.name} does not fit on a ${rows}×${cols} board.`);
  if (free.length && hasWon(matcher, marks, 1))
    fail('invalid-rules', `The free cells alone win ${win.name}.`);
  const playableCells = rows * cols - free.length - blocked.length;
  const maxMarksWithoutWin = ((matcher.minPatternSize ?? 0) - free.length - 1) * players;
  return Object.freeze({
    rules: deepFreeze(rules),
    layout,
    matcher,
    playableCells,
    maxMarksWithoutWin,
  });
}

export function storeRules({ rules, layout }: CompiledRules): StoredRules {
  const pairs = (cells: readonly Cell[]) => (cells.length ? cells.map(pairOf) : undefined);
  return withoutDefaults({
    ...rules,
    win: rules.win.toStored(layout),
    players: rules.players === 2 ? 0 : rules.players,
    first: rules.first === 1 ? 0 : rules.first,
    free: pairs(rules.free),
    blocked: pairs(rules.blocked),
  });
}

/** Who makes the move that follows `count` marks. */
export function playerAfter({ first, players }: Required<Rules>, count: number): number {
  return ((first - 1 + count + players) % players) + 1;
}

/** Who moves `turns` turns after `player`. */
export function nextPlayer(rules: Required<Rules>, player: number, turns = 1): number {
  return playerAfter(rules, player - rules.first + turns);
}

/** Who wins when `player` completes a pattern. */
export function winnerIfCompleted({ misere }: Required<Rules>, player: number): number {
  return misere ? 3 - player : player;
}

/** The other player of a two-player game. */
export function opponentOf(player: number): number {
  return player === 1 ? 2 : 1;
}
