const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

/** Gives the reason why a move is refused, if it is. */
function refusalOf(board, numbers) {
  if (numbers.length !== 2 || !numbers.every(Number.isInteger)) return 'Type two numbers.';
  if (numbers.some((n) => n < 1 || n > 3)) return 'Rows and columns go from 1 to 3.';
  const [row, col] = numbers;
  return board[3 * row + col - 4] === '.' ? undefined : 'That square is already taken.';
}

async function main() {
  const readline = await import('node:readline/promises');
  const keyboard = readline.createInterface({ input: process.stdin, output: process.stdout });
  const board = Array(9).fill('.');
  let player = 'X';
  for (;;) {
    const line = await keyboard.question(`${player}, your move: `);
    const numbers = line.trim().split(/\s+/).map(Number);
    const refusal = refusalOf(board, numbers);
    if (refusal) {
      console.log(refusal);
      continue;
    }
    board[3 * numbers[0] + numbers[1] - 4] = player;
    for (const start of [0, 3, 6]) console.log(board.slice(start, start + 3).join(' '));
    const hasWon = LINES.some((cells) => [...cells].every((i) => board[i] === player));
    if (hasWon || !board.includes('.')) {
      console.log(hasWon ? `${player} wins!` : 'It is a draw.');
      break;
    }
    player = player === 'X' ? 'O' : 'X';
  }
  keyboard.close();
}

main();
