// Rules as plain data, for saved games and assignment files.
import { pairOf, type Cell } from '../board/cells.js';
import { checkKeys } from '../internal/checks.js';
import { withoutDefaults } from '../internal/defaults.js';
import { readStrategy } from '../strategies/load.js';
import { compileRules } from './compile.js';
import {
  DEFAULT_FIRST,
  DEFAULT_PLAYERS,
  RULE_KEYS,
  type CompiledRules,
  type StoredRules,
} from './rules.js';

export function storeRules({ rules, layout }: CompiledRules): StoredRules {
  const pairsOf = (cells: readonly Cell[]) => (cells.length > 0 ? cells.map(pairOf) : undefined);
  return withoutDefaults(
    {
      ...rules,
      win: rules.win.toStored(layout),
      free: pairsOf(rules.free),
      blocked: pairsOf(rules.blocked),
    },
    {
      players: DEFAULT_PLAYERS,
      first: DEFAULT_FIRST,
      gravity: false,
      misere: false,
      earlyDraw: false,
    },
  );
}

/** Reads and checks rules in their stored form. */
export function readRules(stored: unknown): CompiledRules {
  const rules = checkKeys(stored, 'the rules', RULE_KEYS);
  return compileRules({ ...rules, win: readStrategy(rules.win) });
}
