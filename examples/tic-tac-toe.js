// Tic-tac-toe in the terminal, for two people or against the computer.
//
//   node examples/tic-tac-toe.js [--computer X|O] [--level 1-4]
import { Game, ticTacToe } from 'gridrules';
import { boardToText } from 'gridrules/render';
import { bestMove, hint, solve } from 'gridrules/solver';
import { HINT_REASONS } from './pages/shared/hint-reasons.js';
import { openInput, quit, readFlags } from './lib/terminal.js';

const SIZE = 3;

const flags = readFlags({
  computer: { type: 'string', default: '' },
  level: { type: 'string', default: '4' },
});
const computerName = flags.computer.toUpperCase();
if (!['X', 'O', ''].includes(computerName)) {
  quit(`--computer must be X or O, not "${flags.computer}".`);
}
if (!['1', '2', '3', '4'].includes(flags.level)) {
  quit(`--level must be from 1 to 4, not "${flags.level}".`);
}

const game = new Game(ticTacToe());
const input = openInput();

const nameOf = (player) => (player === 1 ? 'X' : 'O');
// People number the squares from 1 to 9, in reading order. The library counts rows and columns from 0.
const squareOf = ({ row, col }) => SIZE * row + col + 1;
const cellOf = (square) => ({ row: Math.floor((square - 1) / SIZE), col: (square - 1) % SIZE });

/** Asks until the answer is an empty square. Gives null if the input ends first. */
async function askForMove() {
  const prompt = `${nameOf(game.turn)}, choose a square (1-9, or h for a hint): `;
  while (true) {
    const answer = await input.readLine(prompt);
    if (answer === null) return null;

    if (['h', 'hint'].includes(answer.toLowerCase())) {
      showHint();
    } else if (/^[1-9]$/.test(answer)) {
      const cell = cellOf(Number(answer));
      if (game.canPlay(cell)) return cell;
      console.log(`Square ${answer} is taken.`);
    } else {
      console.log('Type a number from 1 to 9.');
    }
  }
}

function showHint() {
  const { move, reason } = hint(game);
  const isLost = solve(game).outcome === 'loss';
  console.log(`Try square ${squareOf(move)}. ${HINT_REASONS[isLost ? 'lost' : reason]}`);
}

function computerMove() {
  const cell = bestMove(game, { level: Number(flags.level) });
  console.log(`The computer takes square ${squareOf(cell)}.`);
  return cell;
}

function showBoard() {
  const options = { labels: 'cells', wins: game.wins, lastMove: game.lastMove };
  console.log(`\n${boardToText(game.board, options)}\n`);
}

function showResult() {
  const result = game.result();
  if (!result) {
    console.log('\nGoodbye.');
  } else if (result.winner) {
    const winningLines = result.wins.map((win) => win.cells.map(squareOf).join('-'));
    console.log(`${nameOf(result.winner)} wins with ${winningLines.join(' and ')}.`);
  } else {
    console.log('The game is a draw.');
  }
}

showBoard();
while (game.status === 'playing') {
  const cell = nameOf(game.turn) === computerName ? computerMove() : await askForMove();
  if (cell === null) break;
  game.play(cell);
  showBoard();
}
input.close();
showResult();
