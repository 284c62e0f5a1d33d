import type { BoardLike } from '../board/board.js';
import { cellOf, indexOfCell } from '../board/cells.js';
import { checkKeys, checkList } from '../internal/checks.js';
import { readStoredObject, withErrorContext } from '../internal/stored.js';
import { readStrategy } from '../strategies/load.js';
import { compileRules } from './compile.js';
import { Game } from './game.js';
import { RULE_KEYS, type CompiledRules } from './rules.js';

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

/** Reads and checks rules in their stored form. */
export function readRules(stored: unknown): CompiledRules {
  const rules = checkKeys(stored, 'the rules', RULE_KEYS);
  return compileRules({ ...rules, win: readStrategy(rules.win) });
}
