// The recipes of docs/apps.md, as they are written there, with the real libraries.
// The chat bot, the worker, the server, the database and boardgame.io have files of their own.
import { build } from 'esbuild';
import { Window } from 'happy-dom';
import { describe, expect, test, vi } from 'vitest';
import { recipe, recipes, saveModule } from './recipes.js';

const window = new Window();
for (const name of [
  'document',
  'navigator',
  'Node',
  'Text',
  'Comment',
  'Element',
  'SVGElement',
  'HTMLMediaElement',
])
  vi.stubGlobal(name, window[name]);
vi.stubGlobal('window', window).stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);

// The real React, with a record of the elements that components create.
vi.mock('react', async (importOriginal) => {
  const react = await importOriginal();
  return { ...react, createElement: vi.fn(react.createElement) };
});

/** Clicks squares 0, 0 again, 3, 1, 4 and 2, then Undo, and gives the page's text after each. */
async function clickThrough(root, settle) {
  const seen = [];
  for (const i of [0, 0, 3, 1, 4, 2, 9]) {
    await settle(() => root.querySelectorAll('button')[i].click());
    seen.push(root.textContent.replace(/Undo|\s/g, ''));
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

test('each recipe has a test', () => {
  expect(recipes).toHaveLength(11);
});

describe('React', async () => {
  const { act, createElement } = await import('react');
  const { createRoot, hydrateRoot } = await import('react-dom/client');
  const { renderToString } = await import('react-dom/server');
  const Board = await recipe('ReactBoard');
  const settle = (change) => act(async () => change());

  async function mounted() {
    const root = window.document.createElement('div');
    await settle(() => createRoot(root).render(createElement(Board)));
    return root;
  }

  test('renders again on each move, and on undo', async () => {
    expect(await clickThrough(await mounted(), settle)).toEqual(SEEN);
  });

  test('renders on a server, and the page plays once it is hydrated', async () => {
    const root = window.document.createElement('div');
    root.innerHTML = renderToString(createElement(Board));
    expect(root.textContent).toBe('·········playingUndo');
    const firstSquare = root.querySelector('button');

    const onRecoverableError = vi.fn();
    const warn = vi.spyOn(console, 'error');
    await settle(() => hydrateRoot(root, createElement(Board), { onRecoverableError }));
    expect(await clickThrough(root, settle)).toEqual(SEEN);
    expect(root.querySelector('button')).toBe(firstSquare);
    expect([...onRecoverableError.mock.calls, ...warn.mock.calls]).toEqual([]);
  });

  test('redraws only the row that a move or an undo changed', async () => {
    const buttons = (await mounted()).querySelectorAll('button');
    async function drawnAfterClicking(index) {
      createElement.mockClear();
      await settle(() => buttons[index].click());
      const drawn = createElement.mock.calls.filter(([type]) => type === 'button');
      return drawn.map(([, , label]) => label).join('');
    }
    expect(await drawnAfterClicking(4)).toBe('Undo·X·');
    expect(await drawnAfterClicking(0)).toBe('UndoO··');
    expect(await drawnAfterClicking(9)).toBe('Undo···');
  });
});

test('Svelte compiles the component without a warning, and it reacts to moves', async () => {
  const { compile } = await import('svelte/compiler');
  const source = recipes.find((code) => code.startsWith('<!-- Board.svelte -->'));
  const { js, warnings } = compile(source, { filename: 'Board.svelte' });
  expect(warnings).toEqual([]);

  // Svelte's browser half is reached through a bundler, as in an app.
  const contents = `${js.code}\nexport { flushSync, mount } from 'svelte';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: 'test/release/peers' },
    bundle: true,
    format: 'esm',
    external: ['gridrules'],
    write: false,
  });
  const bundle = await import(saveModule('Board.js', outputFiles[0].text));
  const { default: Board, flushSync, mount } = bundle;
  const root = window.document.createElement('div');
  flushSync(() => mount(Board, { target: root }));
  expect(await clickThrough(root, flushSync)).toEqual(SEEN);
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

test('Vue sees joins, claims and stages, and keeps the cards that it was given', async () => {
  const [{ computed, reactive, readonly }, { anyRow }, { BingoCard, BingoGame }] =
    await Promise.all([import('vue'), import('gridrules'), import('gridrules/bingo')]);
  const card = BingoCard.from([[1]]);
  const room = reactive(
    new BingoGame({ cards: [card], win: anyRow(), balls: [1, 2], claims: true, staged: true }),
  );
  const view = readonly(room);
  const seen = computed(() => [view.cards.length, view.winners().length, view.stage]);
  const hasBingo = computed(() => view.check(1).won);
  room.call(1);
  expect(seen.value).toEqual([1, 0, 0]);
  room.addCards([card]);
  expect([seen.value, hasBingo.value]).toEqual([[2, 0, 0], false]);
  room.call(2);
  room.claim(0);
  expect([seen.value, hasBingo.value]).toEqual([[2, 1, null], true]);
  room.claim(1);
  expect([seen.value, view.cards[1] === card]).toEqual([[2, 2, null], true]);
  expect(view.snapshot()).toBe(view.snapshot());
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

test("every reading of a game is right behind Vue's readonly, which ignores writes to caches", async () => {
  const [{ reactive, readonly }, core, bingo, { bestMove }] = await Promise.all([
    import('vue'),
    import('gridrules'),
    import('gridrules/bingo'),
    import('gridrules/solver'),
  ]);
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const readGame = (game) => [
    [game.moves, game.lastMove, game.wins, game.result(), game.snapshot(), game, game.clone()],
    [core.formatMoves(game), core.positionKey(game), game.turn && bestMove(game, { seed: 1 })],
  ];
  const readHall = (hall) => [hall.calls, hall.winners(), hall.check(0), hall.snapshot(), hall];
  const newGame = () => new core.Game(core.ticTacToe({ k: 2 }));
  const newHall = () =>
    new bingo.BingoGame({
      cards: [bingo.BingoCard.from([[1, 2, 3]])],
      win: core.anyRow(),
      seed: 1,
    });
  for (const [make, move, read] of [
    [newGame, (game) => game.play(game.legalMoves()[0]), readGame],
    [newHall, (hall) => hall.call(), readHall],
  ]) {
    const [plain, watched] = [make(), reactive(make())];
    for (let n = 0; n < 3; n++) {
      for (const game of [plain, watched]) move(game);
      // From the second move on, the caches exist already.
      if (n === 1) read(watched);
      expect(JSON.stringify(read(readonly(watched)))).toBe(JSON.stringify(read(plain)));
    }
  }
  warn.mockRestore();
});
