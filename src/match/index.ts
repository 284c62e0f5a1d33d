/**
 * Matches between seated players, and variants such as ultimate tic-tac-toe, renju and Pente.
 *
 * @module gridrules/match
 */

// # Playing a match
export { Match } from './match.js';
export type { MatchOptions, MatchSnapshot, PlayResult, Ending } from './types.js';
export type { Refusal } from '../game/moves.js';
export type { MatchMove, MarkMove, PopMove, ChoiceMove } from './moves.js';

// # Variants
export { ultimate, type UltimateOptions, type UltimateState } from './variants/ultimate.js';
export { connect6, type Connect6Options, type Connect6State } from './variants/connect6.js';
export { renju, type RenjuOptions } from './variants/renju.js';
export { foulAt, type Foul } from './variants/fouls.js';
export { caro, type CaroOptions } from './variants/caro.js';
export { pente, type PenteOptions, type PenteState } from './variants/pente.js';
export { popOut, type PopOutOptions } from './variants/pop-out.js';
export { vanishing, type VanishingOptions, type VanishingState } from './variants/vanishing.js';
export { wild } from './variants/wild.js';
export { orderAndChaos, type OrderAndChaosOptions } from './variants/order-and-chaos.js';
export { notakto, type NotaktoOptions, type NotaktoState } from './variants/notakto.js';

// # Openings
export { swap, swap2, pro, type ProOptions } from './variants/openings.js';

// # A variant of your own
export { defineVariant, type VariantDefinition, type Variant } from './variant.js';
export type { VariantState } from './state.js';
export { emptyCells, withMark, winsThrough, resultOf } from './boards.js';

// # Saving and loading
export { loadMatch, type LoadMatchOptions } from './load.js';
export type { StoredMatch } from './types.js';
export type { StoredVariant } from './variant.js';

// # Game records
export { parseRecords, type ParseRecordsOptions } from './records/parse-records.js';
export type { GameRecord } from './records/record.js';
export { toSgf, type SgfOptions } from './records/to-sgf.js';
