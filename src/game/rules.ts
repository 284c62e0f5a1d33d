// What a game's rules are, and how they order the turns.
import { pairOf, type Cell } from '../board/cells.js';
import type { BoardOptions, Layout } from '../board/layout.js';
import { withoutDefaults } from '../internal/stored.js';
import type { PatternMatcher } from '../strategies/matcher.js';
import type { StoredStrategy, WinStrategy } from '../strategies/strategy.js';

/** Everything that defines a game. It is a plain object, so spread a preset to vary it. */
export interface Rules extends BoardOptions {
  /** How to win. */
  readonly win: WinStrategy;
  /** The number of players, from 1 to 9. 2 by default. */
  readonly players?: number;
  /** Who moves first. 1 by default. */
  readonly first?: number;
  /** A mark must rest on the floor, or on a cell that is not empty. `false` by default. */
  readonly gravity?: boolean;
  /** Whoever completes a pattern loses. For two players only. `false` by default. */
  readonly misere?: boolean;
  /**
   * The game is drawn as soon as no pattern is open to anyone, even with moves left. `false` by
   * default.
   */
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

/** Rules that have been checked, with what follows from them. It is immutable, so games share it. */
export interface CompiledRules {
  readonly rules: Required<Rules>;
  readonly layout: Layout;
  readonly matcher: PatternMatcher;
  /** The number of cells that are neither free nor blocked. */
  readonly playableCells: number;
  /** Nobody can have won while the board has this many marks or fewer. */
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

export const DEFAULT_PLAYERS = 2;
export const DEFAULT_FIRST = 1;

/** Who makes the move that follows `markCount` marks. It may be -1, for the move before the first. */
export function playerAfter({ first, players }: Required<Rules>, markCount: number): number {
  // Adding one whole round keeps the remainder from being negative.
  return ((first - 1 + markCount + players) % players) + 1;
}

/** Who moves `turns` turns after `player`. */
export function nextPlayer(rules: Required<Rules>, player: number, turns = 1): number {
  return playerAfter(rules, player - rules.first + turns);
}

/** The other player of a two-player game. */
export function opponentOf(player: number): number {
  return player === 1 ? 2 : 1;
}

/** Who wins when `player` completes a pattern. */
export function winnerIfCompleted({ misere }: Required<Rules>, player: number): number {
  return misere ? opponentOf(player) : player;
}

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
