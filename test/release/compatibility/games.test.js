// Games of a cube, and games as the text in a link. The fixtures are never regenerated.
import { formatMoves, loadGame, loadStrategy, parseMoves } from 'gridrules';
import { expect, test } from 'vitest';
import cubeGames from '../fixtures/cube-games-1.json';
import moveTexts from '../fixtures/move-texts-1.json';

test.each(cubeGames)('a saved cube of $saved.rules.rows loads without loss', ({ saved, line }) => {
  const game = loadGame(JSON.stringify(saved));
  expect(game.winner).toBe(1);
  expect(game.wins.map(({ cells }) => cells.map(({ row, col }) => [row, col]))).toEqual([line]);
  expect(game.toJSON()).toEqual(saved);
  expect(loadStrategy(saved.rules.win).toJSON()).toEqual(saved.rules.win);
});

test.each(moveTexts)('the text $text stands for the same game', ({ text, ...stored }) => {
  const saved = { format: 'gridrules/game', version: 1, ...stored };
  const game = loadGame(saved);
  expect(formatMoves(game)).toBe(text);
  expect(parseMoves(text, game.rules).toJSON()).toEqual(saved);
});
