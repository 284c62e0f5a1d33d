// The playground's bingo room, and the sheet that bingo.js prints.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { anyColumn, anyDiagonal, anyOf, anyRow, atLeast, coverAll, hardWay } from 'gridrules';
import { bingo75, bingo90, BingoGame, dealCards } from 'gridrules/bingo';
import { describe, expect, test } from 'vitest';
import {
  follow,
  open,
  PHONE,
  pressed,
  ready,
  reload,
  square,
  texts,
  typeCount,
} from './bingo-pages.js';
import { newPage, says, shoot, until } from './browser.js';

const LAPTOP = { width: 1366, height: 657 };
const CARDS = dealCards(bingo75(), 2, { seed: 'room' });
/** Tickets of one strip have no number in common. */
const TICKETS = dealCards(bingo90(), 2, { seed: 'room' });
const LINES = anyOf(anyRow(), anyColumn(), anyDiagonal());
const TICKET_PRIZES = [anyRow(), atLeast(2, anyRow()), coverAll()];

const rowOf = (card, row) => card.numbers[row].filter((entry) => typeof entry === 'number');
const boxOf = (page, selector) => page.locator(selector).boundingBox();
const stageOf = (page) => page.innerHTML('.stage');

async function openSaved(saved, options) {
  const page = await open('bingo.html', options);
  await page.evaluate((text) => {
    sessionStorage.clear();
    localStorage.setItem('gridrules bingo-rules', text);
  }, JSON.stringify(saved));
  await reload(page);
  return page;
}

/** Opens a room whose first calls will be `balls`. */
function openRoom(cards, balls, { hand = true, values, win = LINES, ...options } = {}) {
  const kind = cards === TICKETS ? '90' : '75';
  const prizes = cards === TICKETS ? TICKET_PRIZES : [win];
  const game = new BingoGame({ cards, prizes, claims: true, staged: true }).toJSON();
  const allBalls = Array.from({ length: cards[0].format.balls }, (_, i) => i + 1);
  game.order = [...new Set([...balls, ...allBalls])];
  return openSaved(
    { values: { kind, hand, count: '2', ...values }, game: { game, daubs: [] } },
    options,
  );
}

async function call(page, times) {
  for (let i = 0; i < times; i++) await page.click('#call');
}

describe('daubing by hand', () => {
  const [yours, theirs] = CARDS.map((card) => rowOf(card, 0));

  test('a false claim says what is missing, and a good one wins', async () => {
    const page = await openRoom(CARDS, yours);
    await call(page, 4);
    expect(await pressed(page)).toEqual([]);
    for (const number of yours) await page.click(square(number));
    await page.click('#claim');
    expect(await page.textContent('#verdict')).toBe(
      `Not a bingo. ${yours[4]} has not been called. You need 1 more number.`,
    );
    await call(page, 1);
    await says(page, '#status', /^Call 5$/);
    await page.click('#claim');
    await says(page, '#verdict', 'Good claim! You win the prize.');
    await reload(page);
    await says(page, '#status', 'Bingo! You won with a row');
    expect(await pressed(page)).toEqual(yours.map(String));
    await page.click('#uncall');
    await says(page, '#prizes', 'Open now');
  });

  test("a claim ties on another card's call, and is late after it", async () => {
    const page = await openRoom(CARDS, [...yours, ...theirs]);
    const winningCall = new Set([...yours, ...theirs]).size;
    await page.click('#finish');
    await says(page, '#status', 'Call 5. Check your card');
    await call(page, winningCall - 5);
    await says(page, '#status', 'Bingo! Card 2 won with a row');
    await call(page, 1);
    await page.click('#claim');
    await says(page, '#verdict', `Too late: card 2 claimed the prize on call ${winningCall}.`);
    await page.click('#uncall');
    await page.click('#claim');
    await says(page, '#verdict', 'Good claim! You share the prize.');
    await says(page, '#prizes', `Won by you and card 2 on call ${winningCall}, with a row`);
  });

  test('"Call to a win" stops at your bingo, says so, and does not pass it', async () => {
    const page = await openRoom(CARDS, [...yours, ...theirs]);
    for (let press = 0; press < 2; press++) {
      await page.click('#finish');
      await says(page, '#status', /^Call 5\. Check your card$/);
      await says(page, '#verdict', 'Check your card, and press Bingo!');
    }
    await page.click('#claim');
    await says(page, '#verdict', 'Good claim! You win the prize.');
  });

  test('once another card has won, nothing suggests that you still can', async () => {
    const page = await openRoom(CARDS, theirs);
    await call(page, 5);
    await says(page, '#verdict', 'claim it now to share the prize.');
    await page.click('#claim');
    await says(
      page,
      '#verdict',
      /^Not a bingo\. You needed \d more numbers?, but the prize has been won/,
    );
    await call(page, 1);
    await says(page, '#verdict', 'The game is over.');
  });

  test.each([{ hard: true }, { pattern: 'hard-way' }])(
    'a line through the free square is explained, with %o',
    async (values) => {
      const page = await openRoom(CARDS, rowOf(CARDS[0], 2), { values, win: hardWay(LINES) });
      await call(page, 4);
      await page.click('#claim');
      await says(page, '#verdict', 'a pattern through the free square does not count. You need');
    },
  );

  test('the keyboard daubs, wipes and claims, and passes over the free square', async () => {
    const page = await openRoom(CARDS, []);
    await page.focus('#deal');
    const keys = 'Tab Enter ArrowUp ArrowRight Space ArrowDown Enter Enter ArrowDown ArrowRight';
    for (const key of `${keys} Enter ArrowRight Enter Tab Enter`.split(' ')) {
      await page.keyboard.press(key);
    }
    expect(await pressed(page)).toEqual([yours[0], yours[1], CARDS[0].numbers[2][3]].map(String));
    await says(page, '#verdict', /^Not a bingo\. \d+, \d+ and \d+ have not been called\./);
  });

  test.each([
    ['card', CARDS],
    ['ticket', TICKETS],
  ])('on a phone, a press on a printed number of a %s daubs it', async (_, cards) => {
    const page = await openRoom(cards, [], { viewport: PHONE });
    const numbers = [rowOf(cards[0], 0)[0], rowOf(cards[0], cards[0].rows - 1)[4]].map(String);
    for (const number of numbers) {
      const printed = page.locator('#your-card svg').getByText(number, { exact: true });
      const { x, y, width, height } = await printed.boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
    }
    expect(await pressed(page)).toEqual(numbers);
  });
});

test('90-ball plays its prizes in turn, and shows who won each', async () => {
  const [you, other] = TICKETS.map((ticket) => [0, 1, 2].map((row) => rowOf(ticket, row)));
  const page = await openRoom(TICKETS, [you[0], other[0], you[1], other[1], other[2]].flat());
  expect(await texts(page, '#prizes li')).toEqual([
    'One line Open now',
    'Two lines Still to come',
    'Full house Still to come',
  ]);
  await call(page, 10);
  await says(page, '#status', 'Bingo! Card 2 won with one line');
  await says(page, '#cards figcaption', 'Card 2: bingo!');
  await call(page, 1);
  await says(page, '#status', 'Call 11, for two lines');
  await page.click('#claim');
  await says(page, '#verdict', 'Too late: card 2 claimed one line on call 10.');
  await page.click('#finish');
  await page.click('#claim');
  await says(page, '#verdict', 'Good claim! You win two lines.');
  await says(page, '#prizes [aria-current=true]', 'Full house Opens on the next call');
  await call(page, 1);
  await page.click('#claim');
  await says(page, '#verdict', 'Not a bingo. You need 5 more numbers for full house.');
  await page.click('#finish');
  expect(await texts(page, '#prizes li')).toEqual([
    'One line Won by card 2 on call 10',
    'Two lines Won by you on call 15',
    'Full house Won by card 2 on call 25',
  ]);
  expect(await page.isDisabled('#finish')).toBe(true);
});

test('a false claim is about the open prize, though the one before was missed', async () => {
  const yours = [0, 1].flatMap((row) => rowOf(TICKETS[0], row));
  const page = await openRoom(TICKETS, [...rowOf(TICKETS[1], 0), ...yours]);
  await call(page, 14);
  await page.click(square(yours[9]));
  await page.click('#claim');
  expect(await page.textContent('#verdict')).toBe(
    `Not a bingo. ${yours[9]} has not been called. You need 1 more number for two lines.`,
  );
});

test('"Call to a win" does not pass a prize that you can still share', async () => {
  const [you, other] = TICKETS.map((ticket) => rowOf(ticket, 0));
  const page = await openRoom(TICKETS, [...you, ...other]);
  await call(page, 10);
  await page.click('#finish');
  await says(page, '#status', 'Bingo! Card 2 won with one line. Check your card');
  await page.click('#claim');
  await says(page, '#verdict', 'Good claim! You share one line.');
});

describe('the room', () => {
  test('calls to a win, plots the odds and undoes', async () => {
    const page = await open('bingo.html');
    await page.uncheck('[name=hand]');
    await says(page, '#odds', '41.4 calls');
    await page.click('#finish');
    await says(page, '#status', /Bingo! Cards? \d/);
    const before = await page.innerHTML('#cards');
    await reload(page);
    expect(await page.innerHTML('#cards')).toBe(before);
    await page.click('#uncall');
    await says(page, '#status', /^Call \d+$/);
  });

  test('opens a game that was saved with no claims', async () => {
    const game = new BingoGame({ cards: CARDS, win: LINES });
    for (const ball of rowOf(CARDS[1], 0)) game.call(ball);
    const page = await openSaved({ values: { heading: 'BINGO', count: '2' }, game });
    await says(page, '#prizes', 'Won by card 2 on call 5, with a row');
  });

  test('keeps the first win on show as calls go on', async () => {
    const balls = [0, 1].flatMap((row) => CARDS.flatMap((card) => rowOf(card, row)));
    const page = await openRoom(CARDS, balls, { hand: false });
    const win = async () => [
      await page.textContent('#status'),
      await page.textContent('#prizes'),
      await page.$$eval('#cards .gridrules-win', (all) => all.map((each) => each.outerHTML)),
    ];
    await page.click('#finish');
    const first = await win();
    expect(first[0]).toBe('Bingo! Card 1 won with a row');
    await call(page, 15);
    expect(await win()).toEqual(first);
    expect(await texts(page, '#cards figcaption')).toEqual([
      'Card 1: bingo!',
      'Card 2: complete, but too late',
    ]);
  });

  test('shows a hall pattern, and plays it in place of the ticked lines', async () => {
    const page = await open('bingo.html');
    await page.uncheck('[name=hand]');
    const lines = await page.innerHTML('#preview');
    await page.selectOption('[name=pattern]', 'large-frame');
    expect(await page.innerHTML('#preview')).not.toBe(lines);
    expect(await page.textContent('#preview title')).toBe('One way to win large-frame');
    expect(await page.isVisible('#bingo-ways')).toBe(false);
    await says(page, '#prizes', 'Open now. Mark the large-frame shape.');
    await says(page, '#cards', 'Card 1: 16 to go');
    await page.click('#finish');
    await says(page, '#status', /won with large-frame$/);
  });

  test("refuses rules in players' words, beside the field, and the game goes on", async () => {
    const page = await open('bingo.html');
    const errorAfter = (name) => `form > :has([name=${name}]) + .error`;
    await page.selectOption('[name=pattern]', 'letter-x');
    await call(page, 2);
    const before = await stageOf(page);
    await page.fill('[name=heading]', 'MATH');
    await says(page, errorAfter('heading'), 'does not fit a 4×4 card. Use a heading of 5 letters');
    await page.fill('[name=heading]', 'A B');
    await says(page, errorAfter('heading'), 'one letter for each column, with no spaces.');
    await page.fill('[name=heading]', 'BIRTHDAY');
    await says(page, errorAfter('heading'), 'up to 7 letters');
    await page.fill('[name=heading]', 'BINGO');
    expect([await stageOf(page), await page.textContent('.error')]).toEqual([before, '']);
    await page.selectOption('[name=pattern]', 'blackout');
    await page.check('[name=hard]');
    await says(page, errorAfter('hard'), /^Nobody could win "blackout": it needs a free square/);
  });

  test('pictures each way to win, and says which choices have no effect', async () => {
    const page = await open('bingo.html');
    async function expectPictures(...names) {
      const titles = names.map((name) => `One way to win ${name}`);
      expect(await texts(page, '#preview title')).toEqual(titles);
      expect(await texts(page, '#prizes title')).toEqual(titles);
    }
    await page.uncheck('[name="any column"]');
    await page.check('[name="four corners"]');
    await expectPictures('any row', 'any diagonal', 'four corners');
    await page.check('[name=hard]');
    await expectPictures('any row', 'four corners');
    await says(page, '#rules-note', 'The hard way rules out "any diagonal"');
    await says(page, '#prizes b', /^Any row or four corners$/);
    await page.fill('[name=heading]', 'MATH');
    await says(page, '#rules-note', /no centre to make free.*the hard way changes nothing/);
  });

  test('after Back, the form is that of the game', async () => {
    const page = await open('bingo.html');
    await typeCount(page, '5');
    await page.selectOption('[name=kind]', '90');
    await follow(page, 'Word card');
    await follow(page, 'With a caller');
    await page.selectOption('[name=kind]', '75');
    await typeCount(page, '2');
    await call(page, 1);
    await page.goBack();
    await page.goBack();
    await says(page, '#status', /^Call 1$/);
    expect(await page.inputValue('[name=kind]')).toBe('75');
    expect(await page.inputValue('[name=count]')).toBe('2');
  });

  test('keeps daubs that were made before the first call', async () => {
    const page = await open('bingo.html');
    await page.click('.squares button');
    await page.click('#deal');
    await page.click('.way-back');
    expect(await pressed(page)).toHaveLength(1);
  });

  test('has a way back, with the daubs, after a new rule or new cards', async () => {
    const page = await open('bingo.html');
    await call(page, 3);
    await page.click('.squares button');
    const before = [await page.innerHTML('#cards'), await pressed(page)];
    for (const leave of [() => page.selectOption('[name=kind]', '90'), () => page.click('#deal')]) {
      await leave();
      await says(page, '#status', 'Eyes down');
      await page.click('.way-back');
      expect([await page.innerHTML('#cards'), await pressed(page)]).toEqual(before);
      expect(await page.inputValue('[name=kind]')).toBe('75');
    }
  });

  test('keeps a game for each tab', async () => {
    const first = await open('bingo.html');
    await call(first, 2);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await ready(second);
    await second.selectOption('[name=kind]', '90');
    await reload(first);
    await reload(second);
    await says(first, '#status', /^Call 2$/);
    await says(second, '#status', 'Eyes down, for one line');
  });

  test.each(['75', '90'])('nothing to press moves in a %s-ball game on a phone', async (kind) => {
    const page = await open('bingo.html', { viewport: PHONE });
    await page.selectOption('[name=kind]', kind);
    await typeCount(page, '12');
    const places = () =>
      page.$$eval('.stage button', (buttons) =>
        buttons.map((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return [x, y + window.scrollY, width, height].map(Math.round);
        }),
      );
    const before = await places();
    for (const button of ['#call', '#call', '#claim', '#finish', '#claim', '#call', '#uncall']) {
      await page.click(button);
      expect(await places()).toEqual(before);
    }
  });
});

describe.each(['light', 'dark'])('in the %s theme', (colorScheme) => {
  test.each([PHONE, LAPTOP])('each game fits a window $width px wide', async (viewport) => {
    const page = await open('bingo.html', { colorScheme, viewport });
    async function expectFit(name, lastControl) {
      await page.evaluate(() => window.scrollTo(0, 0));
      const { y, height } = await boxOf(page, lastControl);
      await shoot(page, `bingo-${name}-${colorScheme}-${viewport.width}`);
      expect(y + height).toBeLessThan(viewport.height);
      const { scrollWidth, clientWidth } = await page.$eval('html', (html) => ({
        scrollWidth: html.scrollWidth,
        clientWidth: html.clientWidth,
      }));
      expect(scrollWidth).toBe(clientWidth);
    }
    for (const kind of ['75', '90']) {
      await page.selectOption('[name=kind]', kind);
      await page.click('#finish');
      await page.click('.squares [aria-disabled=false]');
      await page.click('#claim');
      await expectFit(kind, '#your-card');
    }
    await page.getByText('Word card').click();
    await until(async () => expect(await page.isVisible('#word-card svg')).toBe(true));
    await page.fill('[name=heading]', 'TRIPS');
    await page.click('.squares button');
    await expectFit('words', '#deal');
  });
});

test('the sheet of cards is numbered, and its heading stays text', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'gridrules-'));
  const sheet = join(folder, 'cards.html');
  execFileSync(process.execPath, ['examples/bingo.js', '--heading', '<b>&🎄', '--sheet', sheet]);
  const page = await newPage({ viewport: { width: 1100, height: 460 } });
  await page.setContent(readFileSync(sheet, 'utf8'));
  rmSync(folder, { recursive: true });
  expect(await texts(page, 'figcaption')).toEqual(['Card 1', 'Card 2', 'Card 3']);
  expect((await texts(page, 'text')).slice(0, 5)).toEqual([...'<b>&🎄']);
  await shoot(page, 'sheet');
});
