// k in a row on a square board of any size. The board is a web page, and the questions and
// messages are in the terminal. Click a square, or move with the arrow keys and press Enter.
import { readFileSync } from 'node:fs';
import { Game, ticTacToe } from 'gridrules';
import { boardToSvg, cellAt } from 'gridrules/render';
import { serve } from './lib/serve.js';
import { openInput, quit } from './lib/terminal.js';
import { ARROW_STEPS, middleOf, stepFrom } from './pages/shared/board-input.js';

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
/** The square that Enter plays. It is null while the mouse is in use. */
let cursor = null;
/** The latest messages, which the window repeats under the board. */
let messages;

function draw() {
  const { board, wins, lastMove } = game;
  const isPlaying = game.status === 'playing';
  const highlight = isPlaying && cursor ? [cursor] : [];
  const picture = boardToSvg(board, { size: pixels, wins, lastMove, highlight });
  const lines = isPlaying ? [...messages, 'The arrow keys and Enter work too.'] : messages;
  return `${picture}<p>${lines.join('<br>')}</p>`;
}

function say(...lines) {
  messages = lines;
  console.log(lines.join('\n'));
}

function prompt() {
  if (game.status === 'playing') return `Player ${game.turn}: click a square.`;
  if (game.status === 'won') return `Winner: Player ${game.winner}. Click the window to exit.`;
  return 'Draw. Click the window to exit.';
}

/** Handles a click or Enter. `cell` is null if no square was chosen. */
function choose(cell, isRepeat) {
  if (game.status !== 'playing') {
    // The second half of a double click on the last square is not a wish to exit, nor is a held key.
    if (isRepeat) return;
    messages = ['The game is over. You can close this page.'];
    // The program ends once the reply has been sent.
    setImmediate(() => process.exit());
  } else if (cell && game.canPlay(cell)) {
    game.play(cell);
    say(prompt());
  } else if (cell) {
    say('Error: that square is already taken.', prompt());
  }
}

function click(x, y, isRepeat) {
  cursor = null;
  choose(cellAt(x, y, { rows: size, cols: size, width: pixels, height: pixels }), isRepeat);
}

function press(key, isRepeat) {
  const step = ARROW_STEPS[key];
  if (!step) choose(cursor, isRepeat);
  // The first key only shows the cursor, so that no square is played unseen.
  if (!cursor) cursor = middleOf(game.board);
  else if (step) cursor = stepFrom(cursor, step, game.board);
}

const page = readFileSync(new URL('pages/k-in-a-row/k-in-a-row.html', import.meta.url), 'utf8');

/** Gives the page, or after a click or a key, what the window should show next. */
function answer({ pathname, searchParams }, method) {
  if (pathname === '/') return page.replace('<!-- board -->', draw);
  if (pathname !== '/input' || method !== 'POST') return undefined;
  const { x, y, key, repeat } = Object.fromEntries(searchParams);
  if (key) press(key, repeat === 'true');
  else click(parseFloat(x), parseFloat(y), repeat === 'true');
  return draw();
}

const address = await serve(answer);
console.log(`Open ${address} in your browser.`);
say(prompt());
