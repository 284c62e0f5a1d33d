// Two people play tic-tac-toe in the terminal.
import { createInterface } from 'node:readline';
import { Game, ticTacToe } from 'gridrules';

const game = new Game(ticTacToe());
const prompt = () => process.stdout.write(`\n${game.board}\n${' XO'[game.turn]} to move (1-9): `);

prompt();
for await (const line of createInterface({ input: process.stdin })) {
  const [row, col] = [Math.floor((line - 1) / 3), (line - 1) % 3];
  if (game.canPlay(row, col)) game.play(row, col);
  else console.log('Choose an empty square from 1 to 9.');
  if (game.status !== 'playing') break;
  prompt();
}
console.log(`\n${game.board}`);
if (game.status === 'draw') console.log('A draw.');
for (const { player, cells } of game.wins) {
  console.log(`${' XO'[player]} wins: ${cells.map(({ row, col }) => 3 * row + col + 1).join('-')}`);
}
process.stdin.destroy();
