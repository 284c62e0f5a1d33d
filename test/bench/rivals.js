// Other ways to replay games. Each takes lists of moves, and returns how many games were won.
import { createRequire } from 'node:module';

const peer = createRequire(new URL('../peers/', import.meta.url));

/** A typed array with a border, checked from the last move only. No history, and no checks. */
export function tunedLoop({ rows, cols, k, gravity }, games) {
  const width = cols + 1;
  const steps = Int32Array.of(1, width - 1, width, width + 1);
  let won = 0;
  for (const moves of games) {
    const board = new Int8Array((rows + 2) * width + 1);
    for (let i = 0, player = 1; i < moves.length; i += 2, player = 3 - player) {
      let at = (gravity ? rows : moves[i] + 1) * width + moves[i + 1] + 1;
      while (board[at] !== 0) at -= width;
      board[at] = player;
      for (let d = 0; d < 4; d++) {
        const step = steps[d];
        let run = 1;
        for (let p = at + step; board[p] === player; p += step) run++;
        for (let p = at - step; board[p] === player; p -= step) run++;
        if (run >= k) {
          won++;
          break;
        }
      }
    }
  }
  return won;
}

const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function scan(board, k, player) {
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[0].length; col++) {
      for (const [down, right] of STEPS) {
        let run = 0;
        while (run < k && board[row + down * run]?.[col + right * run] === player) run++;
        if (run === k) return true;
      }
    }
  }
  return false;
}

const emptyBoard = (rows, cols) => Array.from({ length: rows }, () => Array(cols).fill(0));

/** Nested arrays, scanned whole after each move. */
export function fullScan({ rows, cols, k }, games) {
  let won = 0;
  for (const moves of games) {
    const board = emptyBoard(rows, cols);
    for (let i = 0, player = 1; i < moves.length; i += 2, player = 3 - player) {
      board[moves[i]][moves[i + 1]] = player;
      if (scan(board, k, player)) won++;
    }
  }
  return won;
}

/** A local boardgame.io client in production mode, with the scan as its end condition. */
export function boardgameIo({ rows, cols, k }, games) {
  process.env.NODE_ENV = 'production';
  const { Client } = peer('boardgame.io/client');
  const game = {
    setup: () => ({ board: emptyBoard(rows, cols) }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      mark: ({ G, ctx }, row, col) => void (G.board[row][col] = Number(ctx.currentPlayer) + 1),
    },
    endIf: ({ G, ctx }) => scan(G.board, k, Number(ctx.currentPlayer) + 1) || undefined,
  };
  let won = 0;
  for (const moves of games) {
    const client = Client({ game, debug: false });
    for (let i = 0; i < moves.length; i += 2) client.moves.mark(moves[i], moves[i + 1]);
    if (client.getState().ctx.gameover) won++;
  }
  return won;
}

export function devshare(_, games) {
  const { ConnectFour } = peer('@devshareacademy/connect-four');
  let won = 0;
  for (const moves of games) {
    const game = new ConnectFour();
    for (let i = 1; i < moves.length; i += 2) game.makeMove(moves[i]);
    if (game.gameWinner) won++;
  }
  return won;
}
