// The playground's links, its hints and its gomoku board.
import { anyOf, corners, formatMoves, Game, inARow } from 'gridrules';
import { loadMatch } from 'gridrules/match';
import { describe, expect, test } from 'vitest';
import { clickCell, newPage, openPlayground, press, says, shoot, type, until } from './browser.js';

const TIC_TAC_TOE = '#game?preset=ticTacToe&rows=3&cols=3&k=3&players=2&k+in+a+row=true';
const GOMOKU = '#game?preset=gomoku&rows=15&cols=15&k=5&players=2&k+in+a+row=true';
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1180, height: 820 };

const savedText = (page) => page.evaluate(() => localStorage.getItem('gridrules rules'));
const savedMoves = async (page) => formatMoves(loadMatch(JSON.parse(await savedText(page)).game));
const goTo = (page, hash) => page.goto(new URL(hash, page.url()).href);
const formValues = (page) => page.$eval('#rules', (form) => [...new FormData(form)]);

/** Clicks cells of a board of 3 by 3. A cell is written as "row,col". */
async function play(page, cells) {
  for (const cell of cells.split(' ')) {
    await clickCell(page, '#board', ...cell.split(',').map(Number), 3);
  }
}

/** The middle of the first element that a locator finds, in the page's pixels. */
async function centreOf(locator) {
  const { x, y, width, height } = await locator.first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a point such as "h8" is, found as a player finds it: from the labels at the edges. */
async function pointNamed(page, name) {
  const label = (text) => centreOf(page.locator('#board').getByText(text, { exact: true }));
  const [, letters, number] = /(\D+)(\d+)/.exec(name);
  return { x: (await label(letters)).x, y: (await label(number)).y };
}

async function expectHighlightAt(page, point) {
  const { x, y } = await centreOf(page.locator('#board .gridrules-highlight'));
  expect(Math.hypot(x - point.x, y - point.y)).toBeLessThan(3);
}

describe('a link', () => {
  test('carries the rules and the moves to another visitor, but not the opponent', async () => {
    const page = await openPlayground({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.selectOption('[name=preset]', 'connectFour');
    for (const name of ['misere', 'wrap']) await page.check(`#rules [name="${name}"]`);
    for (const col of [3, 3, 4, 2]) await clickCell(page, '#board', 0, col, 6, 7);
    const [values, picture] = [await formValues(page), await page.innerHTML('#board')];
    await page.selectOption('[name=level]', '4');
    await page.click('#share');
    await says(page, '#note', 'has been copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/&moves=4453$/);

    const visitor = await newPage();
    await visitor.goto(link);
    await visitor.locator('#shared').waitFor();
    expect([await formValues(visitor), await visitor.innerHTML('#board')]).toEqual([
      values,
      picture,
    ]);
  });

  test('is shown when it cannot be copied, until the game changes', async () => {
    const page = await openPlayground();
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', {}));
    await page.click('#share');
    await says(page, '#note', 'Copy this link');
    expect(await page.inputValue('#link')).toContain(`${TIC_TAC_TOE}&moves=`);
    await clickCell(page, '#board', 0, 0, 3);
    expect(await page.isVisible('#link')).toBe(false);
  });

  test("can be played on and reloaded, and leaves the visitor's own game alone", async () => {
    const page = await openPlayground();
    await page.selectOption('[name=preset]', 'connectFour');
    await clickCell(page, '#board', 0, 3, 6, 7);
    const [saved, values] = [await savedText(page), await formValues(page)];

    await goTo(page, `${TIC_TAC_TOE}&moves=a3+a2+b3+b2`);
    await page.locator('#shared').waitFor();
    await clickCell(page, '#board', 0, 2, 3);
    await page.reload();
    await says(page, '#status', 'Player 1 ✕ wins');
    expect(await savedText(page)).toBe(saved);

    await page.getByText('Back to my game').click();
    await page.waitForURL((url) => url.hash === '');
    await says(page, '#status', 'Player 2 ○ to move');
    expect([await formValues(page), await page.isVisible('#shared')]).toEqual([values, false]);
    await clickCell(page, '#board', 0, 0, 6, 7);
    expect(await savedMoves(page)).toBe('41');
  });

  test("that is bad says why, and the visitor's own game stays", async () => {
    const page = await openPlayground({ viewport: PHONE });
    await clickCell(page, '#board', 0, 0, 3);
    const state = async () => [
      await savedText(page),
      await formValues(page),
      await page.textContent('#status'),
    ];
    const before = await state();
    const changed = (from, to) => `${GOMOKU.replace(from, to)}&moves=`;
    await goTo(page, `${GOMOKU}&moves=h8`);
    for (const [hash, reason] of [
      [GOMOKU.slice(0, 30), 'Its end is missing.'],
      [`${GOMOKU}&moves=${'h8+'.repeat(300_000)}`, 'It is too long to be a game.'],
      [`${GOMOKU}&moves=h8+h8`, 'Move 2, "h8", is not an empty cell.'],
      [`${GOMOKU}&moves=h8+%E0%A4%A`, 'Move 2 must be a column letter and a row number'],
      [`${GOMOKU}&moves=<b>bold</b>`, '<b>bold</b>'],
      [changed('rows=15', 'rows=2000'), 'Its "rows" must be a whole number from 1 to 100.'],
      [changed('cols=15', 'cols=wide'), 'Its "cols" must be a whole number from 1 to 100.'],
      [changed('&players=2', ''), 'Its "players" must be a whole number from 2 to 9.'],
      [changed('gomoku', 'constructor'), 'Its "preset" must be one of the games listed here.'],
      [changed('=true', '=false'), 'Choose at least one way to win.'],
      [changed('k=5', 'k=16'), '16 in a row does not fit'],
      [changed('k=5', 'k=17&four+corners=true'), '17 in a row does not fit'],
      [changed('k=5', 'k=5&wrap=true&any+diagonal=true'), 'It joins the edges'],
    ]) {
      await goTo(page, hash);
      await says(page, '#link-error', reason);
      expect(await state()).toEqual(before);
    }
    await page.reload();
    await says(page, '#link-error', /^This link cannot be opened\. /);
    expect(await state()).toEqual(before);
    await shoot(page, 'bad-link');

    await clickCell(page, '#board', 1, 1, 3);
    await until(() => expect(new URL(page.url()).hash).toBe(''));
    expect(await page.textContent('#link-error')).toBe('');
  });

  test.each([
    ['a new game', (page) => page.click('#restart'), 'c1', 2],
    ['a rule', (page) => page.check('[name=misere]'), 'c1', 2],
    ['an opponent', (page) => page.selectOption('[name=level]', '1'), /^a3 a2 c1 \w\d$/, 1],
  ])(
    "gives way to the visitor's own game when they choose %s",
    async (_, choose, moves, presses) => {
      const page = await openPlayground();
      await play(page, '1,1');
      await page.click('#restart');
      await play(page, '0,1');
      await goTo(page, `${TIC_TAC_TOE}&moves=a3+a2`);
      await page.locator('#shared').waitFor();
      expect(await page.isVisible('.way-back')).toBe(false);

      await choose(page);
      await play(page, '2,2');
      await until(async () => expect(await savedMoves(page)).toMatch(moves));
      const own = [await savedMoves(page), await formValues(page)];
      await page.reload();
      expect([await savedMoves(page), await formValues(page)]).toEqual(own);
      expect([new URL(page.url()).hash, await page.isVisible('#shared')]).toEqual(['', false]);

      // Neither the visitor's earlier game nor the link's is lost.
      for (let count = 0; count < presses; count++) await page.click('.way-back');
      expect(await savedMoves(page)).toBe('b3');
      await page.evaluate(() => history.back());
      await page.locator('#shared').waitFor();
      expect(await page.evaluate(() => location.hash)).toMatch(/moves=a3\+a2$/);
    },
  );

  test("in a new tab leads back to the visitor's game as it is by then", async () => {
    const first = await openPlayground();
    await play(first, '0,0');
    const second = await first.context().newPage();
    await second.goto(`${first.url()}${GOMOKU}&moves=h8`);
    await first.bringToFront();
    await play(first, '1,1');
    await second.bringToFront();
    await until(async () => expect(await savedMoves(second)).toBe('a3 b2'));
    await second.getByText('Back to my game').click();
    await says(second, '#status', 'Player 1 ✕ to move');
    expect(await savedMoves(second)).toBe('a3 b2');
  });

  test('holds a full game on the largest board', async () => {
    const columns = Array.from({ length: 100 }, (_, col) =>
      String.fromCharCode(96 + Math.floor(col / 26), 97 + (col % 26)).replace('`', ''),
    );
    const moves = columns.flatMap((letters) => columns.map((_, row) => letters + (row + 1)));
    const rules = '#game?preset=gomoku&rows=100&cols=100&k=5&players=2&cover-all=true';
    const page = await openPlayground({}, `${rules}&moves=${moves.join('+')}`);
    await says(page, '#status', 'A draw');
    await page.focus('#board');
    await press(page, 'ArrowRight ArrowRight');
    await says(page, '#note', 'At BA50: ');
  });
});

test('a hint says why, points at its cell, and Enter plays it', async () => {
  const page = await openPlayground({}, `${TIC_TAC_TOE}&moves=a3+b2+b3`);
  await page.click('#hint');
  await says(page, '#note', 'Try row 1, column 3. It stops your opponent from winning there.');
  const { x, y, width } = await page.locator('#board').boundingBox();
  await expectHighlightAt(page, { x: x + (width * 5) / 6, y: y + width / 6 });
  await shoot(page, 'hint');

  // It outlasts a click on a taken cell, and one outside the board.
  await play(page, '1,1');
  await page.click('h1');
  await says(page, '#note', 'That cell is taken. Try row 1, column 3.');
  await expectHighlightAt(page, { x: x + (width * 5) / 6, y: y + width / 6 });
  await page.press('#board', 'Enter');
  expect(page.url()).toMatch(/moves=a3\+b2\+b3\+c3$/);
  await page.click('#undo');
  expect(await page.locator('.gridrules-highlight').count()).toBe(0);
});

test('a hint says that the game is lost, but only if it is', async () => {
  const page = await openPlayground();
  const lost = 'But the game is lost unless your opponent slips.';
  for (const [link, note] of [
    [`${TIC_TAC_TOE}&moves=b2+b3+a3`, `Try row 3, column 3. ${lost}`],
    [`${TIC_TAC_TOE}&moves=a3`, 'Try row 2, column 2. It is the best move'],
    [`${GOMOKU}&moves=h8+a1+i8+a15+j8+o1+k8`, /But the game (is|looks) lost/],
    [`${TIC_TAC_TOE}&gravity=true&moves=1212`, 'Try column 1. It wins the game.'],
    [`${TIC_TAC_TOE.replace('players=2', 'players=3')}&moves=a3+a1+c1+b3`, 'It stops your'],
  ]) {
    await goTo(page, link);
    await says(page, '#note', /^Mark \d in a row/);
    await page.click('#hint');
    await says(page, '#note', note);
  }
});

describe('the rules', () => {
  test('refuse a way to win that does not fit, even beside one that does', async () => {
    const page = await openPlayground();
    await page.check('[name="four corners"]');
    await play(page, '0,0');
    await type(page, 'k', '5');
    const refusal = /^5 in a row does not fit on a 3×3 board\. The board keeps its earlier rules/;
    await says(page, '#rules .error', refusal);
    expect(await page.textContent('#note')).toContain('mark 3 in a row');
    // New game would otherwise start under rules that the form does not show.
    await page.click('#restart');
    await says(page, '#rules .error', refusal);
    expect(await savedMoves(page)).toBe('a3');

    await type(page, 'k', '3');
    await type(page, 'rows', '1');
    await page.check('[name="postage stamp"]');
    await says(page, '#rules .error', 'postage stamp does not fit on a 1×3 board.');
  });

  test('disable a field that they would ignore, and say why', async () => {
    const page = await openPlayground();
    const state = async (name) => [
      await page.isDisabled(`[name=${name}]`),
      await page.isVisible(`#${name}-reason`),
    ];
    for (const way of ['any diagonal', 'postage stamp']) {
      await page.check('[name=wrap]');
      await says(page, '#note', 'edges joined');
      expect(await state('wrap')).toEqual([false, false]);
      await page.check(`[name="${way}"]`);
      await page.reload();
      expect(await state('wrap')).toEqual([true, true]);
      expect(await page.isChecked('[name=wrap]')).toBe(false);
      expect(await page.textContent('#note')).not.toContain('edges joined');
      await page.uncheck(`[name="${way}"]`);
    }
    await page.check('[name="any row"]');
    expect(await state('k')).toEqual([false, false]);
    await page.uncheck('[name="k in a row"]');
    expect(await state('k')).toEqual([true, true]);
  });

  test('explain a full column, a click after the end, and an early draw', async () => {
    const page = await openPlayground({}, `${TIC_TAC_TOE}&gravity=true&moves=111`);
    await play(page, '0,0');
    await says(page, '#note', 'That column is full.');
    await goTo(page, `${TIC_TAC_TOE}&earlyDraw=true&moves=a3+b3+c3+b2+a2+c2+b1+a1`);
    await says(page, '#note', 'Nobody has a way left to win.');
    await play(page, '2,2');
    await says(page, '#note', 'The game is over.');
  });

  test('of a saved Game still open, though the form would now refuse them', async () => {
    const page = await openPlayground();
    const game = new Game({ rows: 3, cols: 3, win: anyOf(inARow(5), corners()) });
    game.play(0, 0);
    const saved = JSON.stringify({ values: { k: '5', 'four corners': true }, game });
    await page.evaluate((text) => sessionStorage.setItem('gridrules rules', text), saved);
    await page.reload();
    await says(page, '#note', 'Nobody can complete 5 in a row');
    expect(await savedMoves(page)).toBe('a3');
  });
});

describe('gomoku', () => {
  test.each([DESKTOP, PHONE])(
    'clicks and keys land on the labelled points at $width px',
    async (viewport) => {
      const page = await openPlayground({ viewport });
      await page.selectOption('[name=preset]', 'gomoku');
      await page.locator('#board').scrollIntoViewIfNeeded();
      const corner = await pointNamed(page, 'a15');
      const step = (await pointNamed(page, 'b15')).x - corner.x;
      // A click on a label plays nothing, and a click that is near a point plays that point.
      await page.mouse.click(corner.x - 0.9 * step, corner.y);
      for (const [index, name] of ['a15', 'o15', 'a1', 'o1', 'c12', 'h8'].entries()) {
        const { x, y } = await pointNamed(page, name);
        const miss = (index % 2 ? 0.35 : -0.35) * step;
        await page.mouse.click(x + miss, y + miss);
      }
      await press(page, 'ArrowUp ArrowRight ArrowRight');
      await says(page, '#note', 'At J9: empty');
      await expectHighlightAt(page, await pointNamed(page, 'j9'));
      await press(page, 'Enter');
      await until(async () => expect(await savedMoves(page)).toBe('a15 o15 a1 o1 c12 h8 j9'));
      await press(page, 'ArrowDown ArrowLeft ArrowLeft');
      await says(page, '#note', 'At H8: White');
      await shoot(page, `gomoku-keys-${viewport.width}`);
    },
  );

  test.each([
    ['light', DESKTOP],
    ['dark', DESKTOP],
    ['light', PHONE],
    ['dark', PHONE],
  ])('a shared game with a hint fits the page: %s, %j', async (colorScheme, viewport) => {
    const link = `${GOMOKU}&moves=h8+g7+i9+h7+j10+i7+k11`;
    const page = await openPlayground({ colorScheme, viewport }, link);
    await page.click('#share');
    const buttonsTop = () => page.$eval('#hint', (button) => button.offsetTop);
    const topBefore = await buttonsTop();
    await page.click('#hint');
    await says(page, '#note', 'Try L12. It stops your opponent');
    expect(await buttonsTop()).toBe(topBefore);
    await expectHighlightAt(page, await pointNamed(page, 'l12'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    await shoot(page, `gomoku-${colorScheme}-${viewport.width}`);
  });
});
