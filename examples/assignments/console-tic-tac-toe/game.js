// Tic-tac-toe for two players. board[0][0] is the square that is typed as "1 1".

function printBoard(board) {
  for (const row of board) console.log(row.join(" "));
}

async function main() {
  const readline = await import("node:readline/promises");
  const keyboard = readline.createInterface({ input: process.stdin, output: process.stdout });
  const board = [0, 1, 2].map(() => [".", ".", "."]);
  let player = "X";
  while (true) {
    const words = (await keyboard.question(player + ", your move: ")).trim().split(/\s+/);
    // Refuse a bad move here.
    const [row, col] = words.map(Number);
    board[row - 1][col - 1] = player;
    printBoard(board);
    // End the game here if it is over, with "break". If it is not, change the player.
  }
  keyboard.close();
}

main();
