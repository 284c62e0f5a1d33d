// The recipes of docs/apps.md, as they are written there, with the real libraries.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Window } from 'happy-dom';
import { expect, test, vi } from 'vitest';
import { blocksOf } from '../support/blocks.js';

const window = new Window();
for (const name of ['document', 'navigator', 'Element', 'SVGElement'])
  vi.stubGlobal(name, window[name]);
vi.stubGlobal('window', window).stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);

const blocks = blocksOf('docs/apps.md').filter(({ language }) => language === 'js');

function recipe(name) {
  const folder = new URL('.cache/', import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    new URL(`${name}.js`, folder),
    blocks.find(({ code }) => new RegExp(`export \\w+ ${name}\\b`).test(code)).code,
  );
  return import(new URL(`${name}.js`, folder).href).then((module) => module[name]);
}

/** Clicks squares 0, 0 again, 3, 1, 4 and 2, then Undo, and gives the page's text after each. */
async function clickThrough(root, settle) {
  const seen = [];
  for (const i of [0, 0, 3, 1, 4, 2, 9]) {
    await settle(() => root.querySelectorAll('button')[i].click());
    seen.push(root.textContent.replace('Undo', ''));
  }
  return seen;
}
const SEEN = [
  'X········playing',
  'X········playing',
  'X··O·····playing',
  'XX·O·····playing',
  'XX·OO····playing',
  'XXXOO····won',
  'XX·OO····playing',
];

test('each recipe has a test below', () => {
  expect(blocks).toHaveLength(4);
});

test('React re-renders on each move, and on undo', async () => {
  const [{ act, createElement }, { createRoot }] = await Promise.all([
    import('react'),
    import('react-dom/client'),
  ]);
  const root = window.document.createElement('div');
  const Board = await recipe('ReactBoard');
  await act(async () => createRoot(root).render(createElement(Board)));
  expect(await clickThrough(root, (click) => act(async () => click()))).toEqual(SEEN);
});

test('Vue updates through reactive(game)', async () => {
  const { createApp, nextTick } = await import('vue');
  const root = window.document.createElement('div');
  createApp(await recipe('VueBoard')).mount(root);
  expect(await clickThrough(root, (click) => nextTick(click()))).toEqual(SEEN);
});

test('Vue sees every reading of a game and of a bingo game change', async () => {
  const [{ computed, reactive }, core, bingo, { boardToText }] = await Promise.all([
    import('vue'),
    import('gridrules'),
    import('gridrules/bingo'),
    import('gridrules/render'),
  ]);
  const game = reactive(new core.Game(core.ticTacToe({ k: 1 })));
  const hall = reactive(
    new bingo.BingoGame({ cards: [bingo.BingoCard.from([[1]])], win: core.anyRow() }),
  );
  const card = hall.board(0);
  const reads = [
    () => boardToText(game.board),
    () => game.wins,
    () => game.moves,
    () => game.snapshot(),
    () => game.legalMoves(),
    () => hall.calls,
    () => hall.winners(),
    () => hall.check(0),
    () => hall.snapshot(),
    () => card.get(0, 0),
  ];
  const views = reads.map((read) => computed(() => JSON.stringify(read())));
  const before = views.map((view) => view.value);
  game.play(0, 0);
  hall.call();
  expect(views.filter((view, i) => view.value === before[i])).toEqual([]);
  game.undo();
  hall.undo();
  expect(views.map((view) => view.value).with(3, before[3])).toEqual(before);
});

test('the reducer works in a Redux store, and ignores an illegal move', async () => {
  const store = (await import('redux')).legacy_createStore(await recipe('reducer'));
  for (const [row, col] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
    [0, 2],
  ])
    store.dispatch({ type: 'play', row, col });
  const won = store.getState();
  store.dispatch({ type: 'play', row: 2, col: 2 });
  expect([won.view.winner, store.getState() === won]).toEqual([1, true]);
  store.dispatch({ type: 'undo' });
  expect(store.getState().view).toMatchObject({ status: 'playing', turn: 1 });
});

test('two boardgame.io clients play one match', async () => {
  vi.unstubAllGlobals();
  const require = (await import('node:module')).createRequire(import.meta.url);
  const [{ Client }, { Local }] = [
    require('boardgame.io/client'),
    require('boardgame.io/multiplayer'),
  ];
  const [game, multiplayer] = [await recipe('ConnectFour'), Local()];
  const clients = ['0', '1'].map((playerID) =>
    Client({ game, multiplayer, playerID, debug: false }),
  );
  for (const client of clients) client.start();
  const refusals = vi.spyOn(console, 'error').mockImplementation(() => {});
  clients[0].moves.play(0, 0);
  expect(refusals).toHaveBeenCalled();
  for (let n = 0; n < 7; n++) clients[n % 2].moves.play(5 - (n >> 1), n % 2);
  await vi.waitFor(() => expect(clients[1].getState().ctx.gameover).toEqual({ winner: '0' }));
});
