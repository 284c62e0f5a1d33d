import type { BoardLike } from '../board/board.js';
import { cellOf, indexOfCell } from '../board/cells.js';
import { checkList } from '../internal/checks.js';
import { readStoredObject, withErrorContext } from '../internal/stored.js';
import { Game } from './game.js';
import { readRules } from './stored-rules.js';

/**
 * Opens a saved game, given as the object, its text or its bytes, by replaying every move through the rules.
 *
 * @example
 * const copy = loadGame(JSON.stringify(game));
 * @throws `invalid-data`, `too-large`
 */
export function loadGame(json: unknown): Game {
  return withErrorContext('Cannot load the game', () => {
    const stored = readStoredObject(json, 'gridrules/game', ['rules', 'start', 'moves']);
    const { rules } = readRules(stored.rules);
    const game = new Game(rules, { board: stored.start as BoardLike | undefined });
    for (const [i, move] of checkList(stored.moves, 'moves').entries()) {
      withErrorContext(`moves[${i}]`, () => {
        const index = indexOfCell(rules, move, 'invalid-data');
        game.play(cellOf(index, rules.cols));
      });
    }
    return game;
  });
}
