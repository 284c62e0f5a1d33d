// The playground's word card.
import { describe, expect, test } from 'vitest';
import { follow, open, PHONE, pressed, reload, square, texts, typeCount } from './bingo-pages.js';
import { says, until } from './browser.js';

const ANIMALS = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen'];
const COLOURS = ['red', 'tan', 'blue', 'pink', 'grey', 'gold', 'teal', 'lime'];

const labels = (page) => page.$$eval('.squares button', (all) => all.map((e) => e.ariaLabel));
const cardOf = async (page) => ({ words: await labels(page), ticks: await pressed(page) });
const listOf = (page) => page.inputValue('[name=list]');

/** A 3×3 card of the animals, with one tick. */
async function openTicked() {
  const page = await open('bingo-words.html');
  await page.selectOption('[name=side]', '3');
  await page.fill('[name=list]', ANIMALS.join('\n'));
  await page.click(square('cat'));
  return page;
}

describe('the word card', () => {
  test('is made from a pasted list, ticked to a win, and kept', async () => {
    const page = await open('bingo-words.html');
    await page.selectOption('[name=side]', '3');
    await page.fill('[name=list]', ANIMALS.join('\n'));
    await page.fill('[name=heading]', 'ZOO');
    await page.fill('[name=freeLabel]', 'Keeper');
    const words = await labels(page);
    expect([words[4], words.toSpliced(4, 1).sort()]).toEqual(['Keeper', ANIMALS]);
    for (const word of [words[0], words[1], words[1]]) await page.click(square(word));
    await says(page, '#status', '1 to go');
    await page.click(square(words[8]));
    await reload(page);
    await says(page, '#status', 'Bingo!');
    await page.click('#deal');
    await says(page, '#status', '2 to go');
    await page.click('.way-back');
    expect([await labels(page), await pressed(page)]).toEqual([words, [words[0], words[8]]]);
  });

  test('explains too few words, repeats and a heading of the wrong length', async () => {
    const page = await open('bingo-words.html');
    const before = await labels(page);
    await page.fill('[name=list]', `${ANIMALS}, Cat, ant`);
    await says(page, '#list-note', '8 different words. Repeats count once: “cat”, “ant”.');
    await says(page, '.error', 'needs 24 different words, and the list has 8. Add 16 more.');
    expect(await labels(page)).toEqual(before);
    await page.selectOption('[name=side]', '3');
    await page.fill('[name=heading]', 'FARM');
    await says(page, '.error', 'The heading needs 3 letters');
    await page.fill('[name=freeLabel]', '');
    await says(page, '.error', 'A 3×3 card needs 9 different words');
  });

  test('keeps wide and long words inside their squares', async () => {
    const page = await open('bingo-words.html', { viewport: PHONE });
    const words = [
      'HOMEWORK',
      'WWW',
      'MMMMMMMM',
      'ЖЁЛТЫЙ ШМЕЛЬ',
      'ELECTROENCEPHALOGRAM',
      '@#%&@#%&',
    ];
    await page.selectOption('[name=side]', '3');
    await page.fill('[name=list]', [...words, 'mummy', 'we will wow them, '.repeat(4)].join('\n'));
    expect(await labels(page)).toContain('HOMEWORK');
    const widths = await page.$$eval('.picture text', (all) =>
      all.map((text) => text.getBBox().width),
    );
    // A square is 100 wide, and the outline of a win leaves 84.
    expect(Math.max(...widths)).toBeLessThan(84);
  });

  test("shows users' text as text", async () => {
    const page = await open('bingo-words.html');
    const words = ['<img/src=x>', '</svg><b>', '&amp;', `a"b'c`, ...ANIMALS.slice(4)];
    await page.selectOption('[name=side]', '3');
    await page.fill('[name=list]', [...words, words[0]].join('\n'));
    await page.fill('[name=heading]', '<i>');
    await page.fill('[name=freeLabel]', '<u>');
    expect((await labels(page)).sort()).toEqual([...words, '<u>'].sort());
    expect(await page.locator('main :is(img, b, i, u)').count()).toBe(0);
    expect((await texts(page, '.picture text')).join('')).toContain('&amp;');
  });
});

describe('a line', () => {
  test('is a phrase, whatever its commas and its number', async () => {
    const page = await open('bingo-words.html');
    await page.fill('[name=list]', `${await listOf(page)}\n1,000 miles`);
    await says(page, '#list-note', /^29 different words\.$/);
    const phrases = ['3. Oktober', ...ANIMALS.slice(1).map((word) => `Yes, yes, ${word}`)];
    await page.selectOption('[name=side]', '3');
    await page.fill('[name=list]', phrases.join('\n'));
    expect((await labels(page)).sort()).toEqual([...phrases, 'FREE'].sort());
  });

  test('that leaves too few words, or only looks like another, is explained', async () => {
    const page = await open('bingo-words.html');
    await page.selectOption('[name=side]', '3');
    await page.fill('[name=list]', `${ANIMALS.join(', ')}\nyak`);
    await says(page, '.error', 'the list has 2. A line is one phrase');
    await page.fill('[name=list]', [...ANIMALS, "you're", 'you’re'].join('\n'));
    await says(page, '.error', `"you’re" is listed twice. It is the same word as "you're".`);
  });
});

describe('nothing is lost', () => {
  test('the ticked card stays while its words are in the list', async () => {
    const page = await openTicked();
    const card = await cardOf(page);
    for (const words of [
      [...ANIMALS, '', ''],
      ['yak', ...ANIMALS.toReversed()],
      ['ant'],
      ANIMALS,
    ]) {
      await page.fill('[name=list]', words.join('\n'));
      expect(await cardOf(page)).toEqual(card);
    }
    await page.fill('[name=heading]', 'ZOO');
    await page.fill('[name=freeLabel]', 'Keeper');
    expect(await cardOf(page)).toEqual({ ...card, words: card.words.with(4, 'Keeper') });
    expect((await texts(page, '.picture text')).slice(0, 3)).toEqual([...'ZOO']);
    expect(await page.isVisible('.way-back')).toBe(false);

    await page.fill('[name=freeLabel]', '');
    await page.fill('[name=list]', [...ANIMALS, 'yak'].join('\n'));
    expect((await labels(page)).sort()).toEqual([...ANIMALS, 'yak']);
    await page.click('.way-back');
    expect(await pressed(page)).toEqual(['cat']);
  });

  test('a list that is still too short is there after a reload, with the card', async () => {
    const page = await openTicked();
    const card = await cardOf(page);
    await page.fill('[name=list]', 'red\ntan');
    await reload(page);
    expect([await listOf(page), await cardOf(page)]).toEqual(['red\ntan', card]);
    await says(page, '.error', 'Add 6 more.');

    await page.fill('[name=list]', COLOURS.join('\n'));
    await page.click('.way-back');
    expect([await listOf(page), await cardOf(page)]).toEqual([ANIMALS.join('\n'), card]);
  });

  test.each([
    ['whole', COLOURS],
    ['unfinished', ['red', 'tan']],
  ])('"Previous game" comes round to a new list that is %s', async (_, words) => {
    const page = await openTicked();
    const card = await cardOf(page);
    await page.click('#deal');
    await page.fill('[name=list]', words.join('\n'));
    await page.click('.way-back');
    expect([await listOf(page), await cardOf(page)]).toEqual([ANIMALS.join('\n'), card]);
    await says(page, '#list-note', 'Your other list is kept');
    await page.click('.way-back');
    expect(await listOf(page)).toBe(words.join('\n'));
  });
});

test('after Back, the form is that of the card', async () => {
  const page = await openTicked();
  await follow(page, 'With a caller');
  await follow(page, 'Word card');
  await page.fill('[name=list]', COLOURS.join('\n'));
  await page.goBack();
  await page.goBack();
  await until(async () => expect(await labels(page)).toContain('teal'));
  expect(await listOf(page)).toBe(COLOURS.join('\n'));
});

describe('Print', () => {
  /** Presses Print, and gives the page that it opens. No tab opens, as its dialog would block. */
  async function print(page) {
    await page.evaluate(() => {
      window.open = (url) => (window.tab = { url, print: () => (window.tab.isPrinted = true) });
    });
    await page.click('#print');
    return page.evaluate(async () => {
      if (!window.tab) return null;
      window.tab.onload();
      const html = await (await fetch(window.tab.url)).text();
      const sheet = new DOMParser().parseFromString(html, 'text/html');
      const textsIn = (parent, selector) =>
        [...parent.querySelectorAll(selector)].map((each) => each.textContent);
      return {
        isPrinted: window.tab.isPrinted,
        captions: textsIn(sheet, 'figcaption'),
        cards: [...sheet.querySelectorAll('svg')].map((svg) => textsIn(svg, 'text')),
      };
    });
  }

  test('gives a class different cards, with each word as often as the others', async () => {
    const page = await openTicked();
    const words = [...ANIMALS, ...COLOURS.slice(1), '<b>'];
    await page.fill('[name=list]', words.join('\n'));
    await page.fill('[name=title]', '<i>4B</i>');
    await typeCount(page, '20');
    await reload(page);
    const { isPrinted, captions, cards } = await print(page);
    expect([isPrinted, captions.at(-1)]).toEqual([true, '<i>4B</i> Card 20']);
    expect(new Set(cards.map(String)).size).toBe(20);
    const cardsWith = (word) => cards.filter((card) => card.includes(word)).length;
    expect(words.map(cardsWith)).toEqual(words.map(() => 10));
    expect(await pressed(page)).toEqual(['cat']);
  });

  test('says why it cannot', async () => {
    const page = await open('bingo-words.html');
    await page.evaluate(() => (window.open = () => null));
    await page.click('#print');
    await says(page, '#word-print .error', 'Allow pop-ups');
    await typeCount(page, '0');
    expect(await print(page)).toBe(null);
    await says(page, '#word-print .error', /^Cards: .*1/);
    await typeCount(page, '2');
    await page.fill('[name=list]', 'ant');
    expect(await print(page)).toBe(null);
    await says(page, '#word-print .error', 'Add 23 more.');
  });
});
