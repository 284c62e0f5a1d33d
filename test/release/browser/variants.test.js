// The playground's variants, played by clicking. A cell is written as "row,col".
import { describe, expect, test } from 'vitest';
import { fromStored } from '../../../examples/pages/shared/stored-match.js';
import { newPage, press, says, shoot, start, until } from './browser.js';

const PHONE = { width: 360, height: 740 };
/** After these drops, player 1 can win only by popping the first column. */
const POP_WINS = '0,0 0,2 0,1 0,3 0,3 0,3 0,1 0,0 0,2 0,2 0,0 0,0';

async function openVariants(options) {
  const page = await newPage(options);
  await page.goto(`${(await start('playground', ['--port', '0'])).address}variants.html`);
  await page.locator('#overlay').waitFor();
  return page;
}

async function pick(page, values) {
  for (const [name, value] of Object.entries(values))
    await page.selectOption(`[name=${name}]`, value);
}

/** Clicks cells, and the controls "pop3", "mark2", "black", "white" and "two-more". */
async function play(page, moves) {
  const cellSize = () =>
    page.$eval('#board', (board) => {
      board.scrollIntoView({ block: 'nearest' });
      const { x, y, width } = board.getBoundingClientRect();
      return { x, y, side: width / board.querySelector('#overlay').viewBox.baseVal.width };
    });
  let grid;
  for (const move of moves.split(' ')) {
    if (move.includes(',')) {
      grid ??= await cellSize();
      const [row, col] = move.split(',').map(Number);
      await page.mouse.click(grid.x + (col + 0.5) * grid.side, grid.y + (row + 0.5) * grid.side);
    } else {
      const [, group, number] = /^(pop|mark)(\d)$/.exec(move) ?? [];
      const control = group ? `#${group}s [value="${number}"]` : `#choices [value=${move}]`;
      // A pop that is not allowed looks disabled, but can be clicked.
      await page.click(control, { force: group === 'pop' });
      // The click may have scrolled the page.
      grid = undefined;
    }
  }
}

/** The page's words, and the cell at the centre of each shape in the overlay, by its class. */
const view = (page) =>
  page.evaluate(() => {
    const text = (selector) => document.querySelector(selector).textContent;
    const shapes = {};
    for (const shape of document.querySelector('#overlay').children) {
      const { x, y, width, height } = shape.getBBox();
      shapes[shape.classList] ??= [];
      shapes[shape.classList].push(`${Math.floor(y + height / 2)},${Math.floor(x + width / 2)}`);
    }
    const seats = [text('#seat-1 span'), text('#seat-2 span')];
    return { status: text('#status'), note: text('#note'), seats, shapes };
  });

const layout = (page) =>
  page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    tops: ['#table', '#undo'].map((selector) => document.querySelector(selector).offsetTop),
  }));

const savedMatch = async (page) =>
  fromStored(
    JSON.parse(await page.evaluate(() => localStorage.getItem('gridrules variants'))).game,
  );

/**
 * After `moves` the page `shows` this, and refuses a click for a `reason`.
 * The `rest` lead to the `ending`.
 */
const GAMES = [
  {
    variant: 'ultimate',
    moves:
      '6,7 0,4 1,4 5,4 7,5 5,7 6,3 2,2 7,8 4,7 4,5 3,7 2,5 7,7 3,3 0,2 0,7 2,4 8,3 6,1 2,3 8,1 7,3',
    shows: { shapes: { open: ['4,1'], 'won-by-1': ['7,4'], 'won-by-2': ['4,7'] } },
    refused: '8,8',
    reason: 'That board is not open. Play in a shaded one.',
    rest: '3,1 0,5 1,8 4,4 3,4 3,5 1,6 4,0 5,1 5,5',
    ending: ['Player 1 wins', 'Three small boards in a line.'],
  },
  {
    variant: 'connect6',
    moves: '9,9 8,8 8,9 9,10 9,11 8,10 7,7',
    shows: { status: 'Player 1 to move', note: '2 stones left in this turn.' },
    refused: '9,9',
    reason: 'There is already a stone there.',
    rest: '9,12 9,13 0,0 0,1 9,14',
    ending: ['Player 1 wins', 'Six in a row.'],
  },
  {
    variant: 'renju',
    moves: '7,5 5,5 7,6 6,9 5,7 9,9 6,7 8,4',
    shows: {
      seats: ['Black', 'White'],
      shapes: { forbidden: ['7,7'] },
      note: 'Black may not play on a red cross. Try one to see why.',
    },
    refused: '7,7',
    reason:
      'Black may not make two open threes at once. An open three is one stone short of a four with both ends free.',
    rest: '7,4 0,0 7,3 0,1 7,2',
    ending: ['Player 1 wins', 'Five in a row.'],
  },
  {
    variant: 'caro',
    moves: '7,5 7,4 7,6 7,10 7,7 6,6 7,8 6,7 7,9',
    shows: { status: 'Player 2 to move', note: expect.stringContaining('That line does not win') },
    refused: '7,7',
    reason: 'There is already a stone there.',
    rest: '6,8 0,0 6,9 0,1 6,5',
    ending: ['Player 2 wins', 'Five in a row.'],
  },
  {
    variant: 'pente',
    moves: '9,9 9,10 8,8 9,11 9,12',
    shows: {
      seats: ['Black · 1 of 5 pairs', 'White · 0 of 5 pairs'],
      shapes: { captured: ['9,10', '9,11'] },
      note: 'Player 1 captured the 2 stones that were on the dotted rings.',
    },
    refused: '9,9',
    reason: 'There is already a stone there.',
    rest: '7,7 0,0 0,1 0,9 0,2 0,3 2,1 2,0 2,2 2,3 4,1 4,0 4,2 4,3 6,1 6,0 6,2 6,3',
    ending: ['Player 1 wins', 'Five pairs captured.'],
  },
  {
    variant: 'popOut',
    moves: '0,3 0,3 0,2 0,4 pop3',
    shows: { note: 'Player 1 popped column 4. Drop a disc, or pop one of your own.' },
    refused: 'pop2',
    reason: 'You can pop only a disc of your own, from the bottom row.',
    rest: '0,5 0,2 0,6',
    ending: ['Player 2 wins', 'Four in a row.'],
  },
  {
    variant: 'vanishing',
    moves: '0,0 1,1 0,1 0,2 2,0 1,0',
    shows: { shapes: { vanishing: ['0,0'] } },
    refused: '0,0',
    reason: 'That cell is taken.',
    rest: '2,2 0,0 2,1',
    ending: ['Player 1 wins', 'Three in a row.'],
  },
  {
    variant: 'wild',
    moves: 'mark1 0,1 mark2 1,1 0,0',
    shows: { seats: ['✕ or ○', '✕ or ○'] },
    refused: '1,1',
    reason: 'That cell is taken.',
    rest: '2,2',
    ending: ['Player 2 wins', 'Three alike in a row.'],
  },
  {
    variant: 'orderAndChaos',
    moves: 'mark2 3,3 mark1 2,0 2,1 2,2 2,3',
    shows: { status: 'Player 2 to move', seats: ['Order', 'Chaos'] },
    refused: '3,3',
    reason: 'That cell is taken.',
    rest: '2,4',
    ending: ['Player 1 wins', 'Order has five alike in a row.'],
  },
  {
    variant: 'notakto',
    moves: '0,0 1,1 2,2 1,4 0,6',
    shows: { shapes: { closed: ['1,1'], open: ['1,4', '1,7'] } },
    refused: '0,1',
    reason: 'That board is not open. Play in a shaded one.',
    rest: '1,3 1,5 0,7 0,8',
    ending: ['Player 2 wins', 'Whoever closes the last board loses.'],
  },
  {
    variant: 'gomoku',
    opening: 'swap',
    moves: '7,7 6,6 7,8 black',
    shows: {
      status: 'Player 1 to move',
      seats: ['White', 'Black'],
      note: 'Player 2 chose black, so Player 1 is white.',
    },
    refused: '7,7',
    reason: 'There is already a stone there.',
    rest: '0,0 7,9 0,1 7,10 0,2 7,11',
    ending: ['Player 2 wins', 'Five in a row.'],
  },
  {
    variant: 'renju',
    opening: 'swap2',
    moves: '7,7 6,6 7,8 two-more 8,8 5,9',
    shows: {
      seats: ['No colour yet', 'No colour yet'],
      note: 'Player 2 chose to place two more stones. Choose a colour. White moves next.',
    },
    refused: '0,0',
    reason: 'Choose a colour. White moves next.',
    rest: 'black 0,0 7,9 0,1 7,10 0,2 7,11',
    ending: ['Player 1 wins', 'Five in a row.'],
  },
  {
    variant: 'pente',
    opening: 'pro',
    moves: '9,9 8,10',
    shows: { shapes: { forbidden: expect.arrayContaining(['7,7', '11,11']) } },
    refused: '7,7',
    reason: 'The third stone must be at least 3 rows or columns from the centre.',
    rest: '9,12 0,0 9,10 0,1 9,11 0,2 9,13',
    ending: ['Player 1 wins', 'Five in a row.'],
  },
];

async function shootEachWay(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await shoot(page, `${name}-phone`);
  await page.setViewportSize({ width: 1180, height: 820 });
  await shoot(page, `${name}-desktop`);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE);
  await shoot(page, `${name}-dark`);
  await page.emulateMedia({ colorScheme: 'light' });
}

test('each variant and opening plays to its end on a phone, and the controls stay put', async () => {
  const page = await openVariants({ viewport: PHONE });
  for (const { variant, opening, moves, shows, refused, reason, rest, ending } of GAMES) {
    const name = opening ? `${variant}-${opening}` : variant;
    await pick(page, { variant });
    if (opening) await pick(page, { opening });
    const before = { ...(await layout(page)), width: PHONE.width };

    await play(page, moves);
    expect(await view(page), name).toMatchObject(shows);
    expect(await layout(page), name).toEqual(before);
    await shootEachWay(page, name);

    await play(page, refused);
    expect((await view(page)).note, name).toBe(reason);
    expect(await layout(page), name).toEqual(before);

    await play(page, rest);
    const { status, note } = await view(page);
    expect([status, note], name).toEqual(ending);
    expect(await layout(page), name).toEqual(before);
    await shoot(page, `${name}-end`);
  }
});

test('a match and a resignation survive a reload, and undo takes each back', async () => {
  const page = await openVariants();
  await pick(page, { variant: 'pente', opening: 'swap2' });
  await play(page, '9,9');
  await says(page, '#note', 'Place a white stone');
  await play(page, '9,10 8,8 black 9,11 9,12');
  await page.click('#resign');
  const resigned = await view(page);
  expect(resigned).toMatchObject({
    status: 'Player 2 wins',
    note: 'Player 1 resigned.',
    seats: ['White · 0 of 5 pairs', 'Black · 1 of 5 pairs'],
  });
  await page.getByText('Bingo').click();
  await page.waitForURL('**/bingo.html');
  await page.getByText('Variants').click();
  await page.waitForURL('**/variants.html');
  await page.reload();
  expect(await view(page)).toEqual(resigned);
  await page.click('#undo');
  await says(page, '#status', 'Player 1 to move');
  await page.click('#undo');
  await says(page, '#seat-2', 'Black · 0 of 5 pairs');
  await page.click('#restart');
  await says(page, '#seat-2', 'No colour yet');
  await pick(page, { opening: 'pro' });
  expect((await view(page)).shapes).toEqual({ 'only-move': ['9,9'] });
  await play(page, '0,0');
  await says(page, '#note', 'The first stone goes in the centre, on the ring.');
});

test('the keyboard places, pops, and chooses a mark and a colour', async () => {
  const page = await openVariants();
  async function movesAfter(values, keys) {
    await pick(page, values);
    await page.focus('#board');
    await press(page, keys);
    return (await savedMatch(page)).moves;
  }
  expect(
    await movesAfter({ variant: 'wild' }, 'Enter Tab ArrowRight Shift+Tab ArrowUp ArrowUp Space'),
  ).toMatchObject([
    { row: 1, col: 1, mark: 1 },
    { row: 0, col: 1, mark: 2 },
  ]);
  expect(
    await movesAfter({ variant: 'popOut' }, 'ArrowLeft ArrowLeft Enter Enter Tab Tab Enter'),
  ).toMatchObject([{ row: 5, col: 1 }, { row: 4, col: 1 }, { pop: 1 }]);
  const keys = 'Enter ArrowUp Enter ArrowUp Enter Tab Tab Enter ArrowLeft Enter ArrowRight';
  const moves = await movesAfter({ variant: 'caro', opening: 'swap' }, keys);
  expect(moves.slice(3)).toMatchObject([{ choose: 'white' }, { row: 5, col: 6 }]);
  await says(page, '#note', 'At row 6, column 8: Black');
  expect(await page.locator('.gridrules-highlight').count()).toBe(1);
});

test.each([
  ['wins', POP_WINS, '.'],
  ['loses', '0,0 0,3 0,3 0,1 0,3 0,2 0,1 0,0', ' for Player 2.'],
  [
    'makes two fours',
    '0,0 0,0 0,0 0,1 0,1 0,2 0,2 0,3 0,3 0,2',
    ' for both players. Whoever popped then wins.',
  ],
])('a pop that %s is explained', async (_, moves, note) => {
  const page = await openVariants();
  await pick(page, { variant: 'popOut' });
  await play(page, `${moves} pop0`);
  expect((await view(page)).note).toBe(`Player 1 popped a disc, which made four in a row${note}`);
});

test('six in a row in Order and Chaos is explained', async () => {
  const page = await openVariants();
  await pick(page, { variant: 'orderAndChaos' });
  await play(page, '0,0 0,1 0,2 0,4 0,5 0,3');
  await says(page, '#note', 'Six in a row does not win');
});

test('a hint points out a mark, a pop or a colour, as well as a cell', async () => {
  const page = await openVariants();
  await pick(page, { variant: 'wild' });
  await play(page, 'mark2 0,0 0,1 mark1');
  await page.click('#hint');
  await says(page, '#note', 'Try ○ at row 1, column 3. It wins the game.');
  await page.press('#board', 'Enter');
  await says(page, '#status', 'Player 1 wins');

  await pick(page, { variant: 'popOut' });
  await play(page, POP_WINS);
  await page.click('#hint');
  await says(page, '#note', 'Try popping column 1. It wins the game.');
  expect(await page.getAttribute('.suggested', 'aria-label')).toBe('Pop column 1');

  await pick(page, { variant: 'gomoku', opening: 'swap2' });
  await play(page, '7,7 0,0 7,8');
  await says(page, '#note', 'or place two more stones and let your opponent choose.');
  await page.click('#hint');
  await says(page, '#note', /^Try (choosing|placing)/);
  await page.click('#choices .suggested');
  expect(await page.locator('.suggested').count()).toBe(0);
});

test('a hint warns of a loss in a game that is too large to solve', async () => {
  const page = await openVariants();
  await pick(page, { variant: 'pente' });
  await play(page, '9,7 0,0 9,8 0,18 9,9 18,0 9,10');
  await page.click('#hint');
  await says(page, '#note', /But the game (is|looks) lost/);
});

test('a control that is disabled says why', async () => {
  const page = await openVariants();
  expect(await page.isDisabled('[name=opening]')).toBe(true);
  await says(page, '#opening-rules', 'Only gomoku, renju, caro and Pente have openings.');
  expect(await page.isDisabled('[name=computerSeat]')).toBe(true);
  expect(await page.isVisible('#no-computer')).toBe(true);
  await pick(page, { level: '1' });
  expect(await page.isVisible('#no-computer')).toBe(false);
});

test('after a click, the keyboard shows its cursor', async () => {
  const page = await openVariants();
  await play(page, '4,4');
  expect(await page.locator('.gridrules-highlight').count()).toBe(0);
  await press(page, 'ArrowUp');
  expect(await page.locator('.gridrules-highlight').count()).toBe(1);
});

describe('the computer', () => {
  test('can open every variant', async () => {
    const page = await openVariants();
    await pick(page, { level: '2', computerSeat: '1' });
    for (const variant of new Set(GAMES.map((game) => game.variant))) {
      await pick(page, { variant });
      await says(page, '#status', 'Player 2 to move');
      expect((await savedMatch(page)).moves, variant).toHaveLength(1);
    }
    expect(await page.isDisabled('#undo')).toBe(true);
  });

  test('takes no credit for a game that was over when it changed seats', async () => {
    const page = await openVariants();
    await pick(page, { variant: 'vanishing' });
    await play(page, '0,0 1,0 0,1 1,1 0,2');
    await pick(page, { level: '1', computerSeat: '1' });
    await page.reload();
    await says(page, '#status', 'Player 1 wins');
    expect(await page.isVisible('#next-game')).toBe(true);

    await page.click('#restart');
    await says(page, '#status', 'Player 2 to move');
    expect(await page.isVisible('#next-game')).toBe(false);
    await page.click('#resign');
    await pick(page, { computerSeat: '2', level: '0' });
    expect(await view(page)).toMatchObject({ status: 'Computer wins', note: 'Player 2 resigned.' });
    await page.click('.way-back');
    await says(page, '#status', 'Player 1 wins');
  });

  test('gives back the first move, and keeps a game that it has taken over', async () => {
    const page = await openVariants();
    await pick(page, { level: '1', computerSeat: '1' });
    await says(page, '#status', 'Player 2 to move');
    await pick(page, { computerSeat: '2' });
    expect((await savedMatch(page)).moves).toEqual([]);
    expect(await page.isVisible('.way-back')).toBe(false);

    await pick(page, { variant: 'gomoku', opening: 'swap' });
    await play(page, '7,7 6,6');
    await pick(page, { computerSeat: '1', variant: 'wild' });
    await page.click('.way-back');
    expect((await savedMatch(page)).moves.slice(0, 2)).toMatchObject([{ row: 7 }, { row: 6 }]);
  });

  test('places both stones of a turn, and undo goes back past them', async () => {
    const page = await openVariants();
    await pick(page, { variant: 'connect6', level: '2' });
    await play(page, '9,9');
    await says(page, '#note', '2 stones left');
    expect((await savedMatch(page)).moves.map(({ player }) => player)).toEqual([1, 2, 2]);
    await page.click('#undo');
    expect((await savedMatch(page)).moves).toEqual([]);
    await page.click('#redo');
    expect((await savedMatch(page)).moves).toHaveLength(3);
  });

  test('chooses a colour', async () => {
    const page = await openVariants();
    await pick(page, { variant: 'renju', opening: 'swap', level: '2' });
    await play(page, '7,7 6,6 7,8');
    await until(async () => expect((await view(page)).seats.sort()).toEqual(['Black', 'White']));
    await says(page, '#status', 'Player 1 to move');
    await says(page, '#note', /^Computer chose (black|white), so Player 1 is/);
  });
});
