/**
 * Matches between seated players, and variants such as ultimate tic-tac-toe, renju and Pente.
 *
 * @module gridrules/match
 */
export { emptyCells, resultOf, winsThrough, withMark } from './boards.js';
export { loadMatch, type LoadMatchOptions } from './load.js';
export { Match } from './match.js';
export { parseRecords, type ParseRecordsOptions } from './records/parse-records.js';
export type { GameRecord } from './records/record.js';
export { toSgf, type SgfOptions } from './records/to-sgf.js';
export type { ChoiceMove, DropMove, MarkMove, MatchMove, PopMove } from './moves.js';
export type {
  Ending,
  MatchOptions,
  MatchSnapshot,
  PlayResult,
  SentMove,
  StoredMatch,
} from './types.js';
export type { Refusal } from '../game/moves.js';
export type { StoredVariant } from './variant.js';
export { defineVariant, type Variant, type VariantDefinition } from './variant.js';
export { type VariantState } from './state.js';
export { caro, type CaroOptions } from './variants/caro.js';
export { connect6, type Connect6Options, type Connect6State } from './variants/connect6.js';
export { foulAt, type Foul } from './variants/fouls.js';
export { notakto, type NotaktoOptions, type NotaktoState } from './variants/notakto.js';
export { orderAndChaos, type OrderAndChaosOptions } from './variants/order-and-chaos.js';
export { pente, type PenteOptions, type PenteState } from './variants/pente.js';
export { popOut, type PopOutOptions } from './variants/pop-out.js';
export { pro, type ProOptions } from './variants/openings.js';
export { renju, type RenjuOptions } from './variants/renju.js';
export { swap, swap2 } from './variants/openings.js';
export { ultimate, type UltimateOptions, type UltimateState } from './variants/ultimate.js';
export { vanishing, type VanishingOptions, type VanishingState } from './variants/vanishing.js';
export { wild } from './variants/wild.js';
