/**
 * Bingo cards, games and odds, on the core's strategies.
 *
 * @module gridrules/bingo
 */
export type { Seed } from '../internal/random.js';
export { BingoCard, type CardEntry, type CardOptions } from './card/card.js';
export { dealCards, type DealOptions } from './card/deal.js';
export {
  bingo30,
  bingo75,
  bingo80,
  bingo90,
  wordBingo,
  type Bingo75Options,
  type Bingo90Options,
  type BingoFormat,
  type StoredFormat,
  type WordBingoOptions,
} from './card/formats.js';
export { BingoGame, loadBingoGame } from './game/game.js';
export { hallPattern, hallPatternNames, type HallPatternName } from './hall-patterns.js';
export {
  loadMarkedCard,
  MarkedCard,
  type MarkedCardOptions,
  type MarkedCardSnapshot,
  type StoredMarkedCard,
} from './game/marked-card.js';
export { odds, simulate, type Odds, type SimulateOptions, type Simulation } from './odds.js';
export { parseCard } from './card/parse.js';
export type { BingoOptions } from './game/options.js';
export type { StoredBingoGame } from './game/stored.js';
export type { Bingo, BingoSnapshot, Call, Claim } from './game/types.js';
export { validateCard, type CardGrid } from './card/grid.js';
