/**
 * Bingo cards, games and odds, on the core's strategies.
 *
 * @module gridrules/bingo
 */

// # Calling a game
export { BingoGame } from './game/game.js';
export type { BingoOptions } from './game/options.js';
export type { Call, Bingo, Claim, BingoSnapshot } from './game/types.js';
export { hallPattern, hallPatternNames, type HallPatternName } from './hall-patterns.js';

// # Cards
export { dealCards, type DealOptions } from './card/deal.js';
export type { Seed } from '../internal/random.js';
export { BingoCard, type CardEntry, type CardOptions } from './card/card.js';
export { parseCard } from './card/parse.js';
export { validateCard, type CardGrid } from './card/grid.js';

// # Formats
export { bingo75, type Bingo75Options } from './card/formats.js';
export { bingo90, type Bingo90Options } from './card/formats.js';
export { bingo80, bingo30 } from './card/formats.js';
export { wordBingo, type WordBingoOptions } from './card/formats.js';
export type { BingoFormat } from './card/formats.js';

// # Cards that are marked by hand
export { MarkedCard, type MarkedCardOptions, type MarkedCardSnapshot } from './game/marked-card.js';

// # Chances of winning
export { odds, type Odds, simulate, type SimulateOptions, type Simulation } from './odds.js';

// # Saving and loading
export { loadBingoGame } from './game/game.js';
export type { StoredBingoGame } from './game/stored.js';
export { loadMarkedCard, type StoredMarkedCard } from './game/marked-card.js';
export type { StoredFormat } from './card/formats.js';
