// What the playground does when things go wrong: a slip of the hand, a second tab, a lost server.
import { describe, expect, test } from 'vitest';
import {
  clickCell,
  expectInWindow,
  newPage,
  openPlayground,
  says,
  shoot,
  start,
  type,
  until,
} from './browser.js';

const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 360, height: 740 };

/** Each page, with a game on a board of 3 by 3, and two changes to its rules. */
const PAGES = [
  {
    name: 'board games',
    path: '',
    viewport: LAPTOP,
    choose: async () => {},
    changes: [(page) => page.check('[name=misere]'), (page) => type(page, 'rows', '4')],
  },
  {
    name: 'variants',
    path: 'variants.html',
    viewport: PHONE,
    choose: (page) => page.selectOption('[name=variant]', 'vanishing'),
    changes: [
      (page) => page.selectOption('[name=variant]', 'wild'),
      (page) => page.selectOption('[name=variant]', 'renju'),
    ],
  },
];

const marks = (page) => page.getAttribute('#board svg', 'aria-label');

const view = async (page) => ({
  marks: await marks(page),
  status: await page.textContent('#status'),
  values: await page.$eval('form', (form) => [...new FormData(form)]),
});

async function play(page, ...cells) {
  await page.locator('#board').scrollIntoViewIfNeeded();
  for (const [row, col] of cells) await clickCell(page, '#board', row, col, 3);
}

describe.each(PAGES)('$name', ({ name, path, viewport, choose, changes }) => {
  async function open(options) {
    const server = await start('playground', ['--port', '0']);
    const page = await newPage(options);
    await page.goto(server.address + path);
    await choose(page);
    return { page, server };
  }

  test('a change of rules has a way back, even after a second change and a reload', async () => {
    const { page } = await open({ viewport: LAPTOP });
    expect(await page.isVisible('.way-back')).toBe(false);
    await play(page, [0, 0], [1, 1], [0, 1]);
    const before = await view(page);
    for (const change of changes) await change(page);
    await page.reload();
    expect(await view(page)).not.toEqual(before);
    await shoot(page, `way-back-${name}`);
    await page.click('.way-back');
    expect(await view(page)).toEqual(before);
    expect(await page.isVisible('.way-back')).toBe(false);

    await play(page, [2, 2], [0, 2]);
    await says(page, '#status', /Player 1 .*wins/);
    await page.click('#restart');
    await page.click('.way-back');
    await says(page, '#status', /Player 1 .*wins/);
  });

  test('going back loses none of the games that were begun since', async () => {
    const { page } = await open();
    const games = [];
    for (const change of [async () => {}, ...changes]) {
      await change(page);
      await play(page, [1, 1]);
      games.push(await view(page));
    }
    for (const index of [1, 0, 2]) {
      await page.click('.way-back');
      expect(await view(page)).toEqual(games[index]);
    }
  });

  test('Back shows the latest game, in a form that agrees with it', async () => {
    const { page } = await open();
    const address = page.url();
    await changes[0](page);
    await page.goto(new URL('bingo.html', address).href);
    await page.goto(address);
    await changes[1](page);
    await play(page, [1, 1]);
    const latest = await view(page);
    await page.evaluate(() => {
      window.isLeft = true;
      history.go(-2);
    });
    const hasLoadedAgain = () => !window.isLeft && document.readyState === 'complete';
    await until(async () => expect(await page.evaluate(hasLoadedAgain)).toBe(true));
    expect(await view(page)).toEqual(latest);

    // The test browsers keep no pages in memory, so this sends the event of one that comes back.
    await page.evaluate(() => {
      window.isLeft = true;
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    });
    await until(async () => expect(await page.evaluate(hasLoadedAgain)).toBe(true));
  });

  test('moves that were undone can be redone after a reload, or after another game', async () => {
    const { page } = await open();
    await play(page, [0, 0], [1, 1]);
    const before = await view(page);
    for (const button of ['#undo', '#undo']) await page.click(button);
    await page.reload();
    for (const button of ['#restart', '.way-back', '#redo', '#redo']) await page.click(button);
    expect(await view(page)).toEqual(before);
  });

  test("a click in the computer's turn is told why it does nothing", async () => {
    const { page } = await open();
    await page.selectOption('[name=level]', '1');
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await play(page, [0, 0], [1, 1]);
    await says(page, '#note', "It is the computer's turn.");
    expect(await marks(page)).not.toContain('player 2');
  });

  test("the board leaves the browser's shortcuts alone", async () => {
    const { page } = await open();
    const isLeftAlone = (keys) =>
      page.$eval(
        '#board',
        (board, init) => board.dispatchEvent(new KeyboardEvent('keydown', init)),
        { key: 'ArrowLeft', cancelable: true, ...keys },
      );
    expect([await isLeftAlone({ altKey: true }), await isLeftAlone({})]).toEqual([true, false]);
  });

  test('two tabs each keep their own game, and a new tab starts from the latest', async () => {
    const { page: first } = await open();
    await play(first, [0, 0]);
    const second = await first.context().newPage();
    await second.goto(first.url());
    expect(await view(second)).toEqual(await view(first));
    await changes[0](second);
    await play(second, [1, 1], [2, 2]);
    await first.bringToFront();
    await play(first, [0, 1], [0, 2]);
    const games = [await view(first), await view(second)];
    for (const tab of [second, first]) await tab.reload();
    expect([await view(first), await view(second)]).toEqual(games);
  });

  test('with the server stopped, the computer says so, and moves once it is back', async () => {
    const { page, server } = await open({ viewport });
    await page.selectOption('[name=level]', '1');
    await server.stop();
    await play(page, [0, 0]);
    await says(page, '#failure', 'Check that playground.js is still running');
    await says(page, '#status', 'to move');
    await expectInWindow(page, '#failure');
    await shoot(page, `no-server-${name}`);

    await start('playground', ['--port', new URL(server.address).port]);
    await page.getByText('Try again').click();
    await until(async () => expect(await marks(page)).toContain('player 2 has 1 mark'));
    expect(await page.isVisible('#failure')).toBe(false);
  });
});

test('on a phone, a link to the board games leaves the result in view', async () => {
  const page = await openPlayground({ viewport: { width: 390, height: 740 } });
  const home = page.url();
  for (const path of ['', 'variants.html', 'bingo.html']) {
    await page.goto(home + path);
    await Promise.all([page.waitForEvent('load'), page.getByText('Board games').click()]);
    await expectInWindow(page, '#status');
  }
});

describe('a hint', () => {
  test('with the server stopped is an error, and comes once it is back', async () => {
    const server = await start('playground', ['--port', '0']);
    const page = await newPage();
    await page.goto(server.address);
    await server.stop();
    await page.click('#hint');
    await says(page, '#failure', 'The computer did not answer');
    expect(await page.textContent('#note')).not.toContain('Thinking');
    await start('playground', ['--port', new URL(server.address).port]);
    await page.getByText('Try again').click();
    await says(page, '#note', /^Try row/);
    expect(await page.isVisible('#failure')).toBe(false);
  });

  test('that never comes is given up', async () => {
    const page = await openPlayground();
    await page.clock.install();
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await page.click('#hint');
    await page.clock.fastForward('01:00');
    await says(page, '#failure', 'The computer did not answer');
  });
});

describe('the rules of the board games', () => {
  test.each([LAPTOP, PHONE])('are refused beside the field at $width px', async (viewport) => {
    const page = await openPlayground({ viewport });
    await play(page, [0, 0]);
    const before = await view(page);
    for (const [name, wrong, right, reason] of [
      ['k', '5', '3', '5 in a row does not fit'],
      ['players', '1', '2', /^Players: .*2/],
    ]) {
      await type(page, name, wrong);
      await page.keyboard.press('Enter');
      await says(page, '#rules .error', reason);
      await expectInWindow(page, '#rules .error');
      const field = await page.locator('[aria-invalid=true]').boundingBox();
      const error = await page.locator('#rules .error').boundingBox();
      expect(field).toEqual(await page.locator(`[name=${name}]`).boundingBox());
      expect(Math.abs(error.y - field.y - field.height)).toBeLessThan(20);
      await shoot(page, `refusal-${name}-${viewport.width}`);

      // Putting the field right does not cost the game.
      await type(page, name, right);
      expect(await view(page)).toEqual(before);
      expect(await page.locator('#rules .error:visible, [aria-invalid]').count()).toBe(0);
    }
  });

  test('say so when nobody can win', async () => {
    const page = await openPlayground({ viewport: LAPTOP });
    await page.check('#rules [name=cover-all]');
    expect(await page.textContent('#note')).not.toContain('drawn');
    await says(page, '#rules .error', 'Nobody can complete cover-all under these rules.');
    await page.uncheck('[name="k in a row"]');
    await says(page, '#rules .error', 'can only be drawn');
    await shoot(page, 'only-drawn');
    await page.reload();
    await says(page, '#note', 'can only be drawn');

    for (const [rules, isDrawn] of [
      ['rows=1&cols=1&k=1&players=2&cover-all=true', false],
      ['rows=3&cols=3&k=3&players=4&k+in+a+row=true', false],
      ['rows=3&cols=3&k=3&players=5&k+in+a+row=true', true],
      ['rows=1&cols=5&k=3&players=2&k+in+a+row=true', false],
      ['rows=1&cols=4&k=3&players=2&k+in+a+row=true&misere=true', true],
      ['rows=9&cols=1&k=2&players=2&k+in+a+row=true', false],
      ['rows=9&cols=1&k=2&players=2&k+in+a+row=true&gravity=true', true],
      ['rows=6&cols=7&k=4&players=2&k+in+a+row=true&gravity=true', false],
      ['rows=2&cols=3&k=2&players=2&four+corners=true', true],
    ]) {
      await page.goto(new URL(`#game?preset=ticTacToe&${rules}&moves=`, page.url()).href);
      await until(async () => {
        expect(await page.textContent('#link-error')).toBe('');
        expect((await page.textContent('#note')).includes('only be drawn'), rules).toBe(isDrawn);
      });
    }
  });

  test('take a typed size at once, so the next click on the board counts', async () => {
    const page = await openPlayground();
    await type(page, 'cols', '12');
    await clickCell(page, '#board', 2, 11, 3, 12);
    await says(page, '#status', 'Player 2 ○ to move');
    await page.keyboard.press('ArrowDown');
    await says(page, '#note', 'At row 3, column 12: Player 1');
  });
});
