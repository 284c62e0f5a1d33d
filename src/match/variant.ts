// A variant is the rules of a game, as a few pure functions over a state that never changes.
import type { ReadonlyBoard } from '../board/board.js';
import type { Cell } from '../board/cells.js';
import { MAX_PLAYERS } from '../board/marks.js';
import { describeValue, fail } from '../errors.js';
import type { Refusal } from '../game/moves.js';
import type { Rules } from '../game/rules.js';
import {
  checkFlag,
  checkInteger,
  checkKeys,
  checkList,
  checkText,
  isRecord,
  throwInvalid,
} from '../internal/checks.js';
import { emptyCells } from './boards.js';
import { copyJson, isSameJson } from './json.js';
import { whyNotListed, whyNotPlaced } from './moves.js';
import { checkState, stateAsText, type VariantState } from './state.js';

/** What {@link defineVariant} takes. None of its functions may change a state, or depend on anything else. */
export interface VariantDefinition<State extends VariantState, Move extends object> {
  /** Names the variant in a saved match. It cannot be `'rules'`, which stands for plain rules. */
  readonly name: string;
  /** Its settings, as JSON. They are saved too, so that variants of one name can be told apart. */
  readonly options?: Readonly<Record<string, unknown>> | undefined;
  /** The number of players. 2 by default. */
  readonly players?: number | undefined;
  /** The state before the first move. */
  readonly start: () => State;
  /** The state after a legal move. Give it a `result` if the next player would have no move. */
  readonly play: (state: State, move: Move) => State;
  /** The moves of an unfinished game, as JSON objects. By default, each empty cell that `whyNot` allows. */
  readonly legalMoves?: ((state: State) => Move[]) | undefined;
  /** The rule that a move breaks, as a sentence, or `null`. Return a `Refusal` to choose the code too. */
  readonly whyNot?: ((state: State, move: Move) => string | Refusal | null) | undefined;
  /**
   * The keys of each kind of move, such as `[['row', 'col'], ['pop']]`. With this, a move is checked
   * without listing them all. It must have one of these sets of keys, with numbers, strings or booleans
   * as values, and its `row` and `col` must name an empty cell. `whyNot` must refuse every other
   * illegal move. Without `legalMoves`, it is `[['row', 'col']]`.
   */
  readonly moveKeys?: readonly (readonly string[])[] | undefined;
  /** The state for a given board and player to move. Give it only if those are the whole state. */
  readonly setUp?: ((board: ReadonlyBoard, turn: number) => State) | undefined;
  /** A player's mark, or `null` if they have none of their own. By default, it is their number. */
  readonly markOf?: ((state: State, player: number) => number | null) | undefined;
  /** What a client needs to draw the game besides the board, as JSON. Everyone is shown it. */
  readonly view?: ((state: State) => unknown) | undefined;
  /**
   * For the solver, in a game that is won on points: how good an unfinished state is for a player, such
   * as their points so far. Any finite number will do, and a higher one is better. `bestMove` then
   * searches with alpha-beta, in place of random playouts, for the greatest lead over the best of the
   * other players. `solve` does not use it. Inside a swap opening, `player` is still the colour.
   */
  readonly evaluate?: ((state: State, player: number) => number) | undefined;
  /**
   * For the solver: text that is equal for states that play alike. By default, the state's JSON.
   * `solve` searches each key once for each depth, so a key that ignores symmetry or dead parts of the
   * board can save most of the work. A key may leave out the count for a draw by repetition. If it
   * leaves out anything else that affects the result, such as the count for a limit on moves, `solve`
   * can be wrong.
   */
  readonly key?: ((state: State) => string) | undefined;
  /**
   * For the solver: a plain game on the same board, whose good moves are mostly good here too. If it
   * has gravity, a board that is set up may have no mark above an empty cell. `bestMove` uses it if
   * there are two players, `markOf` gives one of them mark 1 and the other mark 2 (perhaps after an
   * opening), and the rules are not `misere`.
   */
  readonly resembles?: Rules | undefined;
  /**
   * Two players take turns to place one stone of their own, so an opening can wrap it. Without this,
   * `bestMove` judges by a round of trial moves whether a turn places one stone.
   */
  readonly oneStoneATurn?: boolean | undefined;
}

/** The rules of a game that a {@link Match} can play. {@link defineVariant} makes one. */
export interface Variant<State extends VariantState = VariantState, Move extends object = Cell> {
  /** Its name in a saved match. */
  readonly name: string;
  /** Its settings. */
  readonly options: Readonly<Record<string, unknown>> | undefined;
  /** The number of players. */
  readonly players: number;
  /** The state before the first move. */
  start(): State;
  /** The moves of an unfinished game. */
  legalMoves(state: State): Move[];
  /** Why a move is not legal in an unfinished game, or `null`. The move must be well formed. */
  whyNot(state: State, move: Move): Refusal | null;
  /** The state after a legal move. */
  play(state: State, move: Move): State;
  /** A player's mark, or `null`. */
  markOf(state: State, player: number): number | null;
  /** Text that is equal for states that play alike. */
  key(state: State): string;
  /** As in its definition. */
  view?(state: State): unknown;
  /** As in its definition. */
  evaluate?(state: State, player: number): number;
  /** As in its definition. */
  readonly setUp: ((board: ReadonlyBoard, turn: number) => State) | undefined;
  /** As in its definition. */
  readonly moveKeys: readonly (readonly string[])[] | undefined;
  /** As in its definition. */
  readonly resembles: Rules | undefined;
  /** As in its definition. */
  readonly oneStoneATurn: boolean;
  /** @internal */
  readonly conventions?: Conventions;
  /** A user made it, and gave it the name of a built-in variant. @internal */
  readonly isNamesake?: boolean;
}

/** A variant, as it is named in a saved match. */
export interface StoredVariant {
  /** The variant's name. */
  name: string;
  /** Its options, if it has any. */
  options?: Readonly<Record<string, unknown>>;
  /** `true` for a variant of your own that has the name of a built-in one, so that it is not loaded as that. */
  own?: boolean;
}

/** How the records of one game, and its players' words, depart from the usual ones. */
export interface Conventions {
  /** A forbidden move that has been played loses the game, as in renju. */
  readonly foulsLose?: boolean;
  /** A winning turn may go on to its last stone, since Connect6 servers take a whole turn at once. */
  readonly finishesTurns?: boolean;
  /** The letters that name the columns, if they are not `a` to `z`. */
  readonly columnLetters?: string;
  /** What a win by a pattern is called, where its cells would not explain it. */
  readonly patternName?: string;
}

export type AnyVariant = Variant<VariantState, object>;

/** The name of the variant that a `Match` makes from plain rules. */
export const PLAIN_RULES = 'rules';

/** The other names that `loadMatch` knows. */
const BUILT_IN_NAMES = [
  'ultimate',
  'connect6',
  'renju',
  'caro',
  'pente',
  'popOut',
  'vanishing',
  'wild',
  'orderAndChaos',
  'notakto',
  'swap',
  'swap2',
  'pro',
];

const REQUIRED_FUNCTIONS = ['start', 'play'];
const OPTIONAL_FUNCTIONS = ['legalMoves', 'whyNot', 'setUp', 'markOf', 'view', 'evaluate', 'key'];
/** A definition may leave most of these out, but a variant has them all. */
const VARIANT_METHODS = ['start', 'play', 'legalMoves', 'whyNot', 'markOf', 'key'];
const OTHER_KEYS = ['name', 'options', 'players', 'moveKeys', 'resembles', 'oneStoneATurn'];
const DEFAULT_PLAYERS = 2;
const CELL_MOVES = [['row', 'col']];

/**
 * Makes a variant of your own. A `Match` of it has undo, saving, subscriptions and an opponent.
 *
 * @throws `invalid-rules`
 */
export function defineVariant<State extends VariantState, Move extends object = Cell>(
  definition: VariantDefinition<State, Move>,
): Variant<State, Move> {
  const variant = createVariant(definition);
  // A saved match of this name is loaded as plain rules, and the solver treats it as those.
  if (variant.name === PLAIN_RULES) throwInvalid('name', 'a name of your own', variant.name);
  return BUILT_IN_NAMES.includes(variant.name) ? withHidden(variant, 'isNamesake', true) : variant;
}

/** `defineVariant`, for the built-in variants. */
export function createVariant<State extends VariantState, Move extends object = Cell>(
  definition: VariantDefinition<State, Move>,
): Variant<State, Move> {
  checkFunctions(definition);
  const { start, play, setUp, view, evaluate, options, resembles } = definition;
  const players = checkInteger(definition.players ?? DEFAULT_PLAYERS, 'players', 1, MAX_PLAYERS);
  const moveKeys = checkMoveKeys(definition.moveKeys, definition.legalMoves !== undefined);
  const legalMoves =
    definition.legalMoves ??
    ((state: State) => (emptyCells(state.board) as Move[]).filter((cell) => !explain(state, cell)));

  function explain(state: State, move: Move): Refusal | null {
    const why = definition.whyNot?.(state, move);
    if (!why) return null;
    return typeof why === 'string' ? { code: 'forbidden', message: why } : why;
  }

  return Object.freeze({
    name: checkText(definition.name, 'name'),
    options: checkOptions(options),
    players,
    start: () => checkState(start(), players, 'start'),
    legalMoves,
    whyNot: (state: State, move: Move) =>
      moveKeys
        ? (whyNotPlaced(state.board, move) ?? explain(state, move))
        : whyNotListed(state.board, legalMoves(state), move, () => explain(state, move)),
    play: (state: State, move: Move) => checkState(play(state, move), players, 'play'),
    markOf: definition.markOf ?? ((_: State, player: number) => player),
    ...(view && { view }),
    ...(evaluate && { evaluate }),
    key: definition.key ?? stateAsText,
    setUp:
      setUp &&
      ((board: ReadonlyBoard, turn: number) => checkState(setUp(board, turn), players, 'setUp')),
    moveKeys,
    resembles,
    oneStoneATurn: checkFlag(definition.oneStoneATurn, 'oneStoneATurn'),
  });
}

export function withConventions<State extends VariantState>(
  variant: Variant<State>,
  conventions: Conventions,
): Variant<State> {
  return withHidden(variant, 'conventions', conventions);
}

/** The key is not enumerable, so the variant can still be spread into a definition. */
function withHidden<V extends object>(variant: V, key: keyof Variant, value: unknown): V {
  return Object.freeze(Object.defineProperty({ ...variant }, key, { value }));
}

function checkFunctions(definition: unknown): void {
  const functions = [...REQUIRED_FUNCTIONS, ...OPTIONAL_FUNCTIONS];
  const given = checkKeys(definition, 'the variant', [...OTHER_KEYS, ...functions]);
  for (const name of functions) {
    const isLeftOut = given[name] === undefined && OPTIONAL_FUNCTIONS.includes(name);
    if (!isLeftOut && typeof given[name] !== 'function') {
      throwInvalid(name, 'a function', given[name]);
    }
  }
}

/** Without `legalMoves`, the moves are the empty cells, so they can have no other keys. */
function checkMoveKeys(given: unknown, hasLegalMoves: boolean): Variant['moveKeys'] {
  if (given === undefined && hasLegalMoves) return undefined;
  const moveKeys = Array.from(checkList(given ?? CELL_MOVES, 'moveKeys'), (keys) =>
    Array.from(checkList(keys, 'Each of moveKeys'), (key) => checkText(key, 'A key of a move')),
  );
  if (!hasLegalMoves && !isSameJson(CELL_MOVES, moveKeys)) {
    fail('invalid-rules', `A variant with the moveKeys ${describeValue(given)} needs legalMoves.`);
  }
  return moveKeys;
}

function checkOptions(options: unknown): Variant['options'] {
  if (options === undefined) return undefined;
  const copy = copyJson(options, 'options');
  return isRecord(copy) ? copy : throwInvalid('options', 'an object', options);
}

/** It does not use `instanceof`, since the variant may come from the other build (ESM or CommonJS). */
export function isVariant(value: unknown): value is AnyVariant {
  if (!isRecord(value) || typeof value.players !== 'number') return false;
  return VARIANT_METHODS.every((name) => typeof value[name] === 'function');
}

export function storeVariant({
  name,
  options,
  isNamesake,
}: Pick<Variant, 'name' | 'options' | 'isNamesake'>): StoredVariant {
  return { name, ...(options && { options }), ...(isNamesake && { own: true }) };
}
