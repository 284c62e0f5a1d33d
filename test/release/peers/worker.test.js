// The opponent of docs/apps.md, in a real Web Worker in Chromium.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { newPage } from '../browser/browser.js';
import { recipes } from './recipes.js';

const sourceOf = (name) => recipes.find((code) => code.startsWith(`// ${name}\n`));

async function bundle(contents) {
  const stdin = { contents, resolveDir: process.cwd() };
  return (await build({ stdin, bundle: true, format: 'esm', write: false })).outputFiles[0].text;
}

const scripts = {
  '/opponent.js': sourceOf('opponent.js'),
  '/opponent-worker.js': await bundle(sourceOf('opponent-worker.js')),
  '/library.js': await bundle("export * from 'gridrules'; export * from 'gridrules/match';"),
};
const PAGE = `<script type="module">
  import * as library from '/library.js';
  import { addOpponent } from '/opponent.js';
  Object.assign(window, library, { addOpponent });
</script>`;

const server = createServer(({ url }, response) => {
  response.setHeader('content-type', url in scripts ? 'text/javascript' : 'text/html');
  response.end(scripts[url] ?? PAGE);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => server.close());

async function openPage() {
  const page = await newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}

test.each(['Game', 'Match'])('it moves for its seat in a %s', async (kind) => {
  const page = await openPage();
  await page.evaluate(`
    game = new ${kind}(ticTacToe(), { board: parseBoard('X../.O./...') });
    addOpponent(game, 2);
    game.play(0, 1);`);
  await page.waitForFunction('game.moves.length === 2');
  expect(await page.evaluate('game.lastMove')).toEqual({ row: 0, col: 2, player: 2 });
});

test.each(['game.undo()', 'stop()'])('%s ends the search, and no move is made', async (cancel) => {
  const page = await openPage();
  const started = page.waitForEvent('worker');
  await page.evaluate(`
    game = new Match(renju(), { moves: 'h8 i9 j8' });
    stop = addOpponent(game, 2);
    undefined`);
  const closed = (await started).waitForEvent('close');
  const moveCount = await page.evaluate(`${cancel}; game.moves.length`);
  await closed;
  expect(await page.evaluate('game.moves.length')).toBe(moveCount);
  expect(page.workers()).toEqual([]);
});
