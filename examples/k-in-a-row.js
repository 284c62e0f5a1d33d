// k in a row on a square board of any size. The board is a web page, and the questions and
// messages are in the terminal.
import { readFileSync } from 'node:fs';
import { Game, ticTacToe } from 'gridrules';
import { boardToSvg, cellAt } from 'gridrules/render';
import { serve } from './lib/serve.js';
import { openInput, quit } from './lib/terminal.js';

const MIN_PIXELS_PER_SQUARE = 10;

const input = openInput();

/** Asks for a whole number from `low` to `high`. Any other answer ends the program. */
async function askForNumber(question, low, high) {
  const answer = (await input.readLine(question)) ?? '';
  // Input from a pipe is not echoed, so nothing has ended the question's line.
  if (!process.stdin.isTTY) console.log();
  const number = Number(answer);
  if (!/^\d+$/.test(answer) || number < low || number > high) {
    quit(`must be a number between ${low} and ${high}.`);
  }
  return number;
}

const pixels = await askForNumber('Window side length in pixels: ', 100, 1000);
const size = await askForNumber(
  'Number of squares per side: ',
  3,
  Math.floor(pixels / MIN_PIXELS_PER_SQUARE),
);
const k = await askForNumber('Squares in a row to win: ', 1, size);
input.close();

const game = new Game(ticTacToe({ size, k }));
const draw = () =>
  boardToSvg(game.board, { size: pixels, wins: game.wins, lastMove: game.lastMove });

function announce() {
  if (game.status === 'playing') {
    console.log(`Player ${game.turn}: click a square.`);
  } else if (game.status === 'won') {
    console.log(`Winner: Player ${game.winner}. Click the window to exit.`);
  } else {
    console.log('Draw. Click the window to exit.');
  }
}

/** Handles a click, and gives what the window should show next. */
function click(x, y, isDouble) {
  if (game.status !== 'playing') {
    // The second half of a double click on the last square is not a wish to exit.
    if (isDouble) return draw();
    // The program ends once this reply has been sent.
    setImmediate(() => process.exit());
    return `${draw()}<p>The game is over. You can close this page.</p>`;
  }
  const cell = cellAt(x, y, { rows: size, cols: size, width: pixels, height: pixels });
  if (!cell) return draw();
  if (game.canPlay(cell)) {
    game.play(cell);
  } else {
    console.log('Error: that square is already taken.');
  }
  announce();
  return draw();
}

const page = readFileSync(new URL('pages/k-in-a-row/k-in-a-row.html', import.meta.url), 'utf8');

function answer({ pathname, searchParams }, method) {
  if (pathname === '/') return page.replace('<!-- board -->', draw);
  if (pathname === '/click' && method === 'POST') {
    const x = parseFloat(searchParams.get('x'));
    const y = parseFloat(searchParams.get('y'));
    return click(x, y, searchParams.get('double') === 'true');
  }
  return undefined;
}

const address = await serve(answer);
console.log(`Open ${address} in your browser.`);
announce();
