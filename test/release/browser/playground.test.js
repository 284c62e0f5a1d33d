// The playground's links, its hints and its gomoku board.
import { formatMoves, loadGame } from 'gridrules';
import { describe, expect, test } from 'vitest';
import { clickCell, newPage, openPlayground, says, shoot, until } from './browser.js';

const TIC_TAC_TOE = '#game?preset=ticTacToe&rows=3&cols=3&k=3&players=2&k+in+a+row=true';
const GOMOKU = '#game?preset=gomoku&rows=15&cols=15&k=5&players=2&k+in+a+row=true';
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1180, height: 820 };

const savedText = (page) => page.evaluate(() => localStorage.getItem('gridrules rules'));
const savedMoves = async (page) => formatMoves(loadGame(JSON.parse(await savedText(page)).game));
const goTo = (page, hash) => page.goto(new URL(hash, page.url()).href);
const formValues = (page) => page.$eval('#rules', (form) => [...new FormData(form)]);

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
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
    for (const name of ['misere', 'wrap', 'postage stamp'])
      await page.check(`#rules [name="${name}"]`);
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
    await page.selectOption('[name=preset]', 'gomoku');
    expect(await savedText(page)).toBe(saved);

    await page.getByText('Back to my game').click();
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
    ]) {
      await goTo(page, hash);
      await says(page, '#link-error', reason);
      expect(await state()).toEqual(before);
    }
    await page.reload();
    await says(page, '#link-error', /^This link cannot be opened\. /);
    expect(await state()).toEqual(before);
    await shoot(page, 'bad-link');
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
  await page.press('#board', 'Enter');
  expect(page.url()).toMatch(/moves=a3\+b2\+b3\+c3$/);
  await page.click('#undo');
  expect(await page.locator('.gridrules-highlight').count()).toBe(0);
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
