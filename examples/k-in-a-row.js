// k in a row on a square board of any size. The board is a web page, and the terminal does the talking.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Game, ticTacToe } from 'gridrules';
import { boardToSvg, cellAt } from 'gridrules/render';
import { serve } from './serve.js';
import { quit } from './terminal.js';

const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

async function ask(question, low, high) {
  process.stdout.write(question);
  const { value = '' } = await lines.next();
  if (!process.stdin.isTTY) console.log();
  const number = /^\d+$/.test(value.trim()) ? Number(value) : NaN;
  return number >= low && number <= high
    ? number
    : quit(`must be a number between ${low} and ${high}.`);
}

const pixels = await ask('Window side length in pixels: ', 100, 1000);
const size = await ask('Number of squares per side: ', 3, Math.floor(pixels / 10));
const k = await ask('Squares in a row to win: ', 1, size);
input.close();

const game = new Game(ticTacToe({ size, k }));
const draw = () =>
  boardToSvg(game.board, { size: pixels, wins: game.wins, lastMove: game.moves.at(-1) });

function announce() {
  if (game.status === 'playing') console.log(`Player ${game.turn}: click a square.`);
  else if (game.status === 'won')
    console.log(`Winner: Player ${game.winner}. Click the window to exit.`);
  else console.log('Draw. Click the window to exit.');
}

/** Handles a click, and gives what the window should show next. */
function click(x, y) {
  if (game.status !== 'playing') {
    setImmediate(() => process.exit());
    return '<p>The game is over. You can close this page.</p>';
  }
  const cell = cellAt(x, y, { rows: size, cols: size, width: pixels, height: pixels });
  if (!cell) return draw();
  if (game.canPlay(cell.row, cell.col)) game.play(cell);
  else console.log('Error: that square is already taken.');
  announce();
  return draw();
}

const page = readFileSync(new URL('pages/k-in-a-row.html', import.meta.url), 'utf8');
const address = await serve(({ pathname, searchParams }, method) => {
  if (pathname === '/') return page.replace('<!-- board -->', draw);
  if (pathname !== '/click' || method !== 'POST') return undefined;
  return click(parseFloat(searchParams.get('x')), parseFloat(searchParams.get('y')));
});
console.log(`Open ${address} in your browser.`);
announce();
