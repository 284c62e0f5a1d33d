// The pictures, pixel by pixel, in resvg, sharp and Chromium.
import { Resvg } from '@resvg/resvg-js';
import { parseBoard } from 'gridrules';
import { parseCard } from 'gridrules/bingo';
import { boardToSvg, cardToSvg } from 'gridrules/render';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { newPage } from '../browser/browser.js';

const cell = (row, col) => ({ row, col });
const marked = { wins: [{ cells: [cell(0, 0)] }], lastMove: cell(0, 1), highlight: [cell(1, 1)] };
const drawBoard = (text, options) => (theme) =>
  boardToSvg(parseBoard(text), { ...marked, ...options, theme });

const PAPER = ['#fffdf8', '#1c2029'];
const RED = ['#c93a2c', '#ff8a7a'];
const BLUE = ['#1d66b8', '#74b6ff'];
const GOLD = ['#ffe69c', '#54461a'];

// Each picture has 100 pixels to a cell. A probe is x, y, and the light and dark colours there.
const PICTURES = [
  {
    name: 'a board',
    draw: drawBoard('XO3/..#', { size: 300 }),
    probes: [
      [50, 150, PAPER],
      [50, 50, RED],
      [126, 50, BLUE],
      [50, 15, GOLD],
    ],
  },
  {
    name: 'stones with coordinates',
    draw: drawBoard('XO./...', { size: 360, stones: true, coordinates: true }),
    probes: [
      [5, 5, ['#e9c887', '#a8875a']],
      [80, 80, ['#17181c', '#101114']],
      [205, 80, ['#ffffff', '#f1efe9']],
      [180, 80, ['#e0301e', '#d92b1a']],
      [280, 130, ['#7a5c2a', '#45331a']],
    ],
  },
  {
    name: 'a cube',
    draw: drawBoard('XO../...X', { size: 508, layers: true, discs: true }),
    probes: [
      [254, 150, PAPER],
      [86, 126, RED],
      [159, 126, BLUE],
      [422, 226, RED],
    ],
  },
  {
    name: 'a card',
    draw: (theme) =>
      cardToSvg(parseCard('A B\n1 12\n4 25'), { size: 300, calls: [1], wins: marked.wins, theme }),
    probes: [
      [110, 210, PAPER],
      [100, 5, BLUE],
      [50, 121, RED],
      [15, 115, GOLD],
    ],
  },
];

async function screenshot(svg, colorScheme = 'light') {
  const page = await newPage({ colorScheme });
  await page.setContent(`<body style="margin: 0">${svg}`);
  return page.locator('svg').screenshot();
}

const RASTERIZERS = {
  resvg: (svg) => new Resvg(svg).render().asPng(),
  sharp: (svg) => sharp(Buffer.from(svg)).png().toBuffer(),
};

const pixelsOf = (png) => sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });

function colourAt({ data, info }, x, y) {
  const start = 3 * (y * info.width + x);
  return `#${data.toString('hex', start, start + 3)}`;
}

function expectColours(image, probes, scheme) {
  expect(probes.map(([x, y]) => colourAt(image, x, y))).toEqual(
    probes.map(([, , [light, dark]]) => (scheme === 'dark' ? dark : light)),
  );
}

/** The share of colour values that differ clearly. Fonts and smoothing make a few differ. */
function difference(a, b) {
  return a.data.filter((value, i) => Math.abs(value - b.data[i]) > 24).length / a.data.length;
}

describe.each(PICTURES)('$name', ({ draw, probes }) => {
  test.each(['auto', 'light', 'dark'])('is the same everywhere in the %s theme', async (theme) => {
    const svg = draw(theme);
    // A chosen theme must win over the reader's setting.
    const inBrowser = await pixelsOf(await screenshot(svg, theme === 'light' ? 'dark' : 'light'));
    expectColours(inBrowser, probes, theme);
    for (const [name, rasterize] of Object.entries(RASTERIZERS)) {
      const image = await pixelsOf(await rasterize(svg));
      expectColours(image, probes, theme);
      expect(difference(image, inBrowser), name).toBeLessThan(0.05);
    }
  });

  test("follows the reader's dark setting in the auto theme", async () => {
    expectColours(await pixelsOf(await screenshot(draw('auto'), 'dark')), probes, 'dark');
  });
});

describe('inline in a page', () => {
  const [board, stones] = PICTURES.map(({ draw }) => draw);
  const stylesOf = (page, selector, property) =>
    page.$$eval(
      selector,
      (elements, name) =>
        elements.map((element) => globalThis.getComputedStyle(element).getPropertyValue(name)),
      property,
    );

  test('pictures keep their own themes, and follow the variables round them', async () => {
    const page = await newPage();
    const custom = `<div style="--gridrules-background: rgb(1, 2, 3)">${board('dark')}</div>`;
    await page.setContent(board('dark') + board('light') + custom + stones('light'));
    expect(await stylesOf(page, 'svg > rect', 'fill')).toEqual([
      'rgb(28, 32, 41)',
      'rgb(255, 253, 248)',
      'rgb(1, 2, 3)',
      'rgb(233, 200, 135)',
    ]);
  });

  test("the page's styles reach a picture through its variables and classes only", async () => {
    const page = await newPage();
    const css = `body { --gridrules-highlight: rgb(1, 2, 3) } svg path { stroke: red }
      .gridrules-win, .gridrules-last, .gridrules-grid { opacity: 0.5 }`;
    await page.setContent(`<style>${css}</style>${board('auto')}`);
    expect(await stylesOf(page, '.gridrules-highlight', 'stroke')).toEqual(['rgb(1, 2, 3)']);
    expect(await stylesOf(page, '.gridrules-win', 'stroke')).toEqual(['rgb(154, 103, 0)']);
    expect(await stylesOf(page, 'path[class]', 'opacity')).toEqual(['0.5', '0.5', '1', '0.5']);
  });

  test("a picture's styles do not leak", async () => {
    const page = await newPage();
    const other = '<svg><rect id="other" fill="blue" data-fill="win" /></svg>';
    await page.setContent(`<div class="gridrules gridrules-dark">${board('dark')}${other}</div>`);
    expect(await stylesOf(page, '#other', 'fill')).toEqual(['rgb(0, 0, 255)']);
    expect(await stylesOf(page, 'html, div', '--gr-win')).toEqual(['', '']);
  });
});
