// Compiling rules takes longer than a whole small game, so recent results are kept. Rules are
// compared with a copy, value by value, since a program may change its own object between games.
import { coordinatesOf } from '../board/cells.js';
import { isList } from '../internal/checks.js';
import { stopSharingIfLarge } from '../strategies/shared.js';
import type { CompiledRules } from './rules.js';

interface Entry {
  /** The keys of the rules as they were given, and a copy of each one's value. */
  readonly keys: readonly string[];
  readonly values: readonly unknown[];
  readonly compiled: CompiledRules;
}

const MAX_ENTRIES_PER_STRATEGY = 8;

/** The newest entry comes first. */
const entriesByStrategy = new WeakMap<object, Entry[]>();

export function findCompiled(rules: Record<string, unknown>): CompiledRules | undefined {
  for (const entry of entriesByStrategy.get(rules.win as object) ?? []) {
    // A game's own `rules` are frozen, so they need no comparing.
    if (rules === entry.compiled.rules || matches(rules, entry)) return entry.compiled;
  }
  return undefined;
}

export function rememberCompiled(rules: Record<string, unknown>, compiled: CompiledRules): void {
  stopSharingIfLarge(compiled.layout);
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
