// Tic-tac-toe in the terminal, for two people or against the computer.
//
//   node examples/tic-tac-toe.js [--computer X|O] [--level 1-4]
import { createInterface } from 'node:readline';
import { Game, ticTacToe } from 'gridrules';
import { boardToText } from 'gridrules/render';
import { bestMove } from 'gridrules/solver';
import { quit, readFlags } from './terminal.js';

const flags = readFlags({ computer: { type: 'string' }, level: { type: 'string', default: '4' } });
if (!/^[XO]?$/i.test(flags.computer ?? ''))
  quit(`--computer must be X or O, not "${flags.computer}".`);
if (!/^[1-4]$/.test(flags.level)) quit(`--level must be from 1 to 4, not "${flags.level}".`);

const game = new Game(ticTacToe());
const nameOf = (player) => (player === 1 ? 'X' : 'O');
// People number the squares from 1 to 9, in reading order.
const squareOf = ({ row, col }) => 3 * row + col + 1;
const cellOf = (square) => ({ row: Math.floor((square - 1) / 3), col: (square - 1) % 3 });

const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

/** Asks until the answer is an empty square. Gives null if the input ends first. */
async function askForMove() {
  for (;;) {
    process.stdout.write(`${nameOf(game.turn)}, choose a square (1-9, or h for a hint): `);
    const { value, done } = await lines.next();
    if (done) return null;
    const answer = value.trim();
    const cell = cellOf(Number(answer));
    if (/^h(int)?$/i.test(answer)) console.log(`Try square ${squareOf(bestMove(game))}.`);
    else if (!/^[1-9]$/.test(answer)) console.log('Type a number from 1 to 9.');
    else if (!game.canPlay(cell.row, cell.col)) console.log(`Square ${answer} is taken.`);
    else return cell;
  }
}

function showBoard() {
  const options = { labels: 'cells', wins: game.wins, lastMove: game.moves.at(-1) };
  console.log(`\n${boardToText(game.board, options)}\n`);
}

showBoard();
while (game.status === 'playing') {
  const isComputer = nameOf(game.turn) === flags.computer?.toUpperCase();
  const cell = isComputer ? bestMove(game, { level: Number(flags.level) }) : await askForMove();
  if (!cell) break;
  if (isComputer) console.log(`The computer takes square ${squareOf(cell)}.`);
  game.play(cell);
  showBoard();
}
input.close();

if (game.status === 'won') {
  const squares = game.wins.map((win) => win.cells.map(squareOf).join('-'));
  console.log(`${nameOf(game.winner)} wins with ${squares.join(' and ')}.`);
} else console.log(game.status === 'draw' ? 'The game is a draw.' : '\nGoodbye.');
