import { Board, connectFour, findWins, inARow, parseBoard } from 'gridrules';
import { bingo90, dealCards, wordBingo } from 'gridrules/bingo';
import { boardToSvg, cardToSvg } from 'gridrules/render';
import { describe, expect, test } from 'vitest';
import { dice, dropped } from '../../support/helpers.js';
import {
  clickCell,
  newPage,
  openPlayground,
  press,
  says,
  shoot,
  start,
  type,
  until,
} from './browser.js';
import { isFirefox } from './launch.js';

describe('k-in-a-row', () => {
  /** Clicks "row,col" on a board of 3 by 3, which is at the top left of the page. */
  function clickSquare(page, square, pixels) {
    const [y, x] = square.split(',').map((index) => ((Number(index) + 0.5) * pixels) / 3);
    return page.mouse.click(x, y);
  }

  test.each([
    ['0,0 0,0 1,0 0,1 1,1 0,2', 'Winner: Player 1. Click the window to exit.'],
    ['0,0 0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2', 'Draw. Click the window to exit.'],
  ])('%s ends with "%s", and the next click exits', async (moves, ending) => {
    const run = await start('k-in-a-row', [], '400\n3\n3\n');
    const page = await newPage({ viewport: { width: 440, height: 440 } });
    await page.goto(run.address);
    expect(await page.locator('svg').boundingBox()).toMatchObject({ width: 400, height: 400 });
    for (const move of moves.split(' ')) await clickSquare(page, move, 400);
    await until(() => expect(run.output).toContain(ending));
    expect(run.output).toContain(
      'Player 1: click a square.\nPlayer 2: click a square.\nError: that square is already taken.\nPlayer 2: click a square.\nPlayer 1',
    );
    await page.reload();
    await shoot(page, `k-in-a-row-${ending[0]}`);
    await clickSquare(page, '2,2', 400);
    expect((await run.exit)[0]).toBe(0);
    await page.getByText('You can close this page').waitFor();
  });

  test('a double click on the winning square shows the line, which stays after the exit', async () => {
    const run = await start('k-in-a-row', [], '300\n3\n2\n');
    const page = await newPage();
    await page.goto(run.address);
    await clickSquare(page, '0,0', 300);
    await clickSquare(page, '2,2', 300);
    const replies = [];
    page.on('response', (response) => replies.push(response));
    if (isFirefox) {
      // Its driver sends a double click as two single ones, where a mouse numbers the second.
      await page.mouse.click(150, 50);
      await page.dispatchEvent('main', 'click', { clientX: 150, clientY: 50, detail: 2 });
    } else {
      await page.mouse.dblclick(150, 50);
    }
    await until(() =>
      expect(replies.some((reply) => reply.url().includes('repeat=true'))).toBe(true),
    );
    // A reload needs the program to be running.
    await page.reload();
    const picture = await page.innerHTML('svg');
    expect(picture).toContain('gridrules-win');

    await page.mouse.click(50, 250);
    await says(page, 'main', 'The game is over');
    await run.exit;
    await page.mouse.click(250, 250);
    await says(page, 'main', 'The program has ended');
    expect(await page.innerHTML('svg')).toBe(picture);
  });

  test('plays by keyboard alone, and the window repeats the messages', async () => {
    const run = await start('k-in-a-row', [], '300\n3\n2\n');
    const page = await newPage();
    await page.goto(run.address);
    await says(page, 'main', 'Player 1: click a square.');
    // The first key shows the cursor, and plays nothing.
    await press(page, 'Enter Enter Space');
    await says(page, 'main', /Error: that square is already taken.*Player 2/);
    await press(page, 'ArrowUp Enter ArrowLeft Enter');
    await says(page, 'main', 'Winner: Player 1.');
    await press(page, 'Enter');
    expect((await run.exit)[0]).toBe(0);
  });
});

describe('the playground', () => {
  test('plays by mouse and keyboard, refuses a taken square, undoes and reloads', async () => {
    const page = await openPlayground();
    await clickCell(page, '#board', 0, 0, 3);
    const before = await page.innerHTML('#board');
    await clickCell(page, '#board', 0, 0, 3);
    expect(await page.innerHTML('#board')).toBe(before);
    await says(page, '#note', 'That cell is taken.');
    await press(page, 'ArrowDown Enter ArrowUp ArrowRight Space ArrowDown Enter');
    await page.reload();
    await says(page, '#status', /Player 1 . to move/);
    await clickCell(page, '#board', 0, 2, 3);
    await says(page, '#status', /Player 1 . wins/);
    await shoot(page, 'playground');
    await page.click('#undo');
    await page.click('#hint');
    await says(page, '#note', 'Try row 1, column 3. It wins the game.');
  });

  test('refused rules are explained, and other strategies win', async () => {
    const page = await openPlayground();
    await type(page, 'k', '9');
    await page.keyboard.press('Tab');
    await says(page, '#rules .error', '9 in a row does not fit');
    await page.check('#ways [name="postage stamp"]');
    await page.uncheck('#ways [name="k in a row"]');
    for (const [row, col] of [
      [0, 0],
      [2, 2],
      [0, 1],
      [2, 1],
      [1, 0],
      [2, 0],
      [1, 1],
    ])
      await clickCell(page, '#board', row, col, 3);
    await says(page, '#status', /Player 1 . wins/);
  });

  test('the computer replies, and can be interrupted while it thinks', async () => {
    const page = await openPlayground({ colorScheme: 'dark' });
    await page.selectOption('[name=preset]', 'connectFour');
    await page.selectOption('[name=level]', '4');
    // Both clicks and both reads happen in one task, so the page cannot have waited for the search.
    const seen = await page.evaluate(() => {
      const [board, status, undo] = ['#board', '#status', '#undo'].map((selector) =>
        document.querySelector(selector),
      );
      const { left, top } = board.getBoundingClientRect();
      board.dispatchEvent(new MouseEvent('click', { clientX: left + 5, clientY: top + 5 }));
      const during = status.textContent;
      undo.click();
      return [during, status.textContent];
    });
    expect(seen).toEqual(['Player 2 ○ is thinking…', 'Player 1 ● to move']);
    for (const col of [3, 2, 4]) {
      await clickCell(page, '#board', 0, col, 6, 7);
      await says(page, '#status', /to move|wins/);
    }
    expect(await page.getAttribute('#board svg', 'aria-label')).toContain(
      'player 1 has 3 marks, player 2 has 3 marks',
    );
    await shoot(page, 'playground-dark');
  });

  test('the board fits a phone', async () => {
    const page = await openPlayground({ viewport: { width: 360, height: 740 } });
    await page.selectOption('[name=preset]', 'gomoku');
    await clickCell(page, '#board', 7, 7, 15);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await shoot(page, 'phone-board');
  });
});

test.each(['light', 'dark'])(
  'pictures are well-formed, and follow the %s theme and its variables',
  async (colorScheme) => {
    const big = new Board({ rows: 100, cols: 100 });
    const roll = dice(1);
    for (let n = 0; n < 1500; n++) big.set(roll(100), roll(100), 1 + (n % 2));
    for (let n = 0; n < 8; n++) big.set(40 + n, 40 + n, 1);
    const four = dropped(connectFour(), '65543443033');
    const [ticket] = dealCards(bingo90(), 1, { seed: 1 });
    const words = [
      '</text><script>',
      'Tom & "Jerry"',
      'photosynthesis',
      'you are on mute again',
      'ox',
      '猫',
      'synergy',
      'deep dive',
    ];
    const pictures = [
      boardToSvg(big, {
        size: 700,
        wins: findWins(big, inARow(8)),
        lastMove: { row: 44, col: 44 },
      }),
      boardToSvg(four.board, {
        size: 380,
        discs: true,
        wins: four.wins,
        lastMove: four.lastMove,
      }),
      boardToSvg(parseBoard('XO3./45*#/.9#X'), { size: 260, title: '"><g>' }),
      cardToSvg(ticket, {
        size: 480,
        calls: ticket.numbers[1].filter(Boolean),
        wins: [{ cells: [...Array(9).keys()].map((col) => ({ row: 1, col })) }],
      }),
      cardToSvg(dealCards(wordBingo(words, { rows: 3 }), 1, { seed: 1 })[0], { calls: [3, 4] }),
    ];
    const page = await newPage({ colorScheme, viewport: { width: 1240, height: 1000 } });
    await page.setContent(
      `<meta charset="utf-8"><body style="background: gray">${pictures.join(' ')}`,
    );
    await shoot(page, `pictures-${colorScheme}`);
    const faults = await page.evaluate(
      (all) =>
        all.map((svg) =>
          new DOMParser()
            .parseFromString(svg, 'image/svg+xml')
            .querySelector('parsererror, script'),
        ),
      pictures,
    );
    expect(faults).toEqual(pictures.map(() => null));
    const background = () =>
      page.evaluate(() => getComputedStyle(document.querySelector('rect')).fill);
    expect(await background()).toBe(
      colorScheme === 'dark' ? 'rgb(28, 32, 41)' : 'rgb(255, 253, 248)',
    );
    await page.evaluate(() => document.body.style.setProperty('--gridrules-background', 'red'));
    expect(await background()).toBe('rgb(255, 0, 0)');
  },
);
