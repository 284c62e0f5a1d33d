import { readRules } from '../../game/load.js';
import { RULE_KEYS } from '../../game/rules.js';
import {
  checkFlag,
  checkKeys,
  checkLimit,
  checkList,
  checkText,
  throwInvalid,
} from '../../internal/checks.js';
import { withErrorContext } from '../../internal/stored.js';
import { oneLine } from '../../internal/text.js';
import type { WinStrategy } from '../../strategies/strategy.js';
import type { ParsedGame } from './parsed.js';
import { checkAmount, checkIdentifier, MAX_WEIGHT } from './values.js';

/** Limit: games in one assignment. */
const MAX_GRADED_GAMES = 50;
/** Limit: cells on the board of a game in an assignment. */
export const MAX_GRADED_CELLS = 40_000;

const GAME_KEYS = [...RULE_KEYS, 'name', 'function', 'weight', 'hidden'];

export function readGames(given: unknown): ParsedGame[] {
  const list = checkList(given, 'games');
  if (list.length === 0) throwInvalid('games', 'a list of one game or more', list);
  checkLimit(list.length, MAX_GRADED_GAMES, 'games in an assignment');
  const games = Array.from(list, (game, index) =>
    withErrorContext(`games[${index}]`, () => readGame(game, index)),
  );
  return games.map((game) => {
    const sharesName = games.some((other) => other !== game && other.name === game.name);
    return sharesName ? { ...game, name: `${game.name} (game ${game.index + 1})` } : game;
  });
}

function readGame(game: unknown, index: number): ParsedGame {
  const {
    name,
    function: ownFunction,
    weight,
    hidden,
    ...rules
  } = checkKeys(game, 'the game', GAME_KEYS);
  const compiled = readRules(rules);
  const { rows, cols, win, gravity } = compiled.rules;
  checkLimit(rows * cols, MAX_GRADED_CELLS, 'cells in a graded game');
  const defaultName = `${rows}×${cols}, ${win.name}${gravity ? ', with gravity' : ''}`;
  const lengths = [...new Set(lineLengthsIn(win))];
  return {
    index,
    name: oneLine(checkText(name ?? defaultName, 'name')),
    compiled,
    function:
      ownFunction === undefined || ownFunction === null
        ? undefined
        : checkIdentifier(ownFunction, 'function'),
    k: lengths.length === 1 ? lengths[0] : 0,
    weight: checkAmount(weight ?? 1, 'weight', MAX_WEIGHT),
    hidden: checkFlag(hidden, 'hidden'),
  };
}

/** The k of each `inARow` in a strategy. */
function lineLengthsIn({ line, parts = [] }: WinStrategy): number[] {
  return line ? [line.k] : parts.flatMap(lineLengthsIn);
}
