import type { BoardLike } from '../board/board.js';
import { describeValue, fail } from '../errors.js';
import { loadGame, readRules } from '../game/load.js';
import {
  checkFlag,
  checkKeys,
  checkLimit,
  checkList,
  checkText,
  isRecord,
  throwInvalid,
} from '../internal/checks.js';
import {
  MAX_STORED_DEPTH,
  parseJson,
  readStoredObject,
  withErrorContext,
} from '../internal/stored.js';
import { isSameJson } from './json.js';
import { Match, matchFromGame } from './match.js';
import type { MatchMove } from './moves.js';
import type { VariantState } from './state.js';
import type { Ending } from './types.js';
import { isVariant, PLAIN_RULES, type AnyVariant, type Variant } from './variant.js';
import { OPENINGS, VARIANTS } from './variants/index.js';
import { plain } from './variants/plain.js';
import { wild } from './variants/wild.js';

/** The options of {@link loadMatch}. */
export interface LoadMatchOptions {
  /** Your own variants. The saved match's is the one with the same name and options. */
  readonly variants?: readonly Variant<VariantState, object>[] | undefined;
}

/**
 * Opens a saved match or a saved `Game`, given as the object, its text or its bytes, by replaying
 * every move through the rules. The types of its state and moves are yours to state, and are not checked.
 *
 * @example
 * const copy = loadMatch(JSON.stringify(match));
 * @throws `invalid-data`, `invalid-rules`, `too-large`
 */
export function loadMatch<
  State extends VariantState = VariantState,
  Move extends object = MatchMove,
>(json: unknown, options: LoadMatchOptions = {}): Match<State, Move> {
  const { variants = [] } = checkKeys(options, 'the options', ['variants']);
  const own = Array.from(checkList(variants, 'variants'), (each) =>
    isVariant(each) ? each : throwInvalid('Each of variants', 'a variant', each),
  );
  const data = withErrorContext('Cannot load the match', () => parseJson(json));
  const isGame = isRecord(data) && data.format === 'gridrules/game';
  const match = isGame
    ? matchFromGame(loadGame(data))
    : withErrorContext('Cannot load the match', () => readMatch(data, own));
  return match as unknown as Match<State, Move>;
}

function readMatch(data: unknown, own: readonly AnyVariant[]): Match<VariantState, object> {
  const keys = ['variant', 'start', 'moves', 'end', 'meta'];
  const stored = readStoredObject(data, 'gridrules/match', keys);
  const moves = checkList(stored.moves, 'moves');
  const variant = withErrorContext('variant', () => readVariant(stored.variant, own, 1));
  const start =
    stored.start === undefined ? {} : checkKeys(stored.start, 'start', ['board', 'turn']);
  const match = new Match(variant, {
    board: start.board as BoardLike | undefined,
    turn: start.turn as number | undefined,
    moves: moves as readonly object[],
    meta: stored.meta,
  });
  if (stored.end !== undefined) {
    withErrorContext('end', () => {
      match.end(stored.end as Ending);
    });
  }
  return match;
}

function readVariant(stored: unknown, own: readonly AnyVariant[], depth: number): AnyVariant {
  // Data that was parsed already has not been held to this limit.
  checkLimit(depth, MAX_STORED_DEPTH, 'levels of JSON');
  const given = checkKeys(stored, 'a variant', ['name', 'options', 'own']);
  const name = checkText(given.name, 'name');
  const mine = own.find((each) => each.name === name && isSameJson(each.options, given.options));
  const isOwn = checkFlag(given.own, 'own');
  if (mine) return mine;

  const { options = {} } = given;
  if (!isRecord(options)) throwInvalid('options', 'an object', options);
  if (isOwn) {
    fail(
      'invalid-data',
      `${describeValue(name)} is a variant of your own here, and not the built-in one. Pass it in the option "variants".`,
    );
  }
  if (name === PLAIN_RULES) return plain(readRules(options).rules);
  if (name === 'wild') return wild(readRules(options).rules);
  if (Object.hasOwn(VARIANTS, name)) return VARIANTS[name](options);
  if (Object.hasOwn(OPENINGS, name)) {
    const { of, ...others } = options;
    return OPENINGS[name](readVariant(of, own, depth + 1) as Variant, others);
  }
  const which = own.some((each) => each.name === name) ? ` with ${describeValue(options)}` : '';
  fail(
    'invalid-data',
    `${describeValue(name)}${which} is not known. Pass it in the option "variants".`,
  );
}
