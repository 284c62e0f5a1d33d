import { isRecord, throwInvalid } from '../internal/checks.js';
import type { Game } from './game.js';

/** It does not use `instanceof`, since the game may come from the other build (ESM or CommonJS). */
export function checkGame(game: unknown): Game {
  if (!isRecord(game) || !isRecord(game.compiled)) throwInvalid('game', 'a Game', game);
  return game as unknown as Game;
}
