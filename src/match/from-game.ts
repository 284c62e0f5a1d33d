import type { Game } from '../game/game.js';
import { Match } from './match.js';

/** A match of a game's rules, from the same start, with the same moves. */
export function matchFromGame(game: Game): Match {
  const match = new Match(game.rules, { board: game.startBoard });
  for (const move of game.moves) match.play(move);
  return match;
}
