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
export { BingoGame } from './game/game.js';
export { hallPattern, hallPatternNames, type HallPatternName } from './hall-patterns.js';
export { loadBingoGame } from './game/stored.js';
export { loadMarkedCard } from './game/marked-card.js';
export {
  MarkedCard,
  type MarkedCardOptions,
  type MarkedCardSnapshot,
  type StoredMarkedCard,
} from './game/marked-card.js';
export { odds, type Odds } from './odds.js';
export { parseCard } from './card/parse.js';
export { simulate, type SimulateOptions, type Simulation } from './simulate.js';
export type {
  Bingo,
  BingoOptions,
  BingoSnapshot,
  Call,
  Claim,
  StoredBingoGame,
} from './game/types.js';
export { validateCard, type CardGrid } from './card/grid.js';
