// Other ways to replay games. Each takes lists of moves, and returns how many games were won.
import { createRequire } from 'node:module';

const peer = createRequire(new URL('../release/peers/', import.meta.url));

const SENTINEL = -1;

function runThrough(board, at, step, player) {
  let run = 1;
  for (let cell = at + step; board[cell] === player; cell += step) run++;
  for (let cell = at - step; board[cell] === player; cell -= step) run++;
  return run;
}

/**
 * One typed array for all the games, padded with sentinel cells so that no step needs a bounds
 * check, and checked from the last move only. It keeps no history, and trusts its input.
 */
export function tunedLoop({ rows, cols, k, gravity }, games) {
  const width = cols + 1;
  const empty = new Int8Array((rows + 2) * width + 1).fill(SENTINEL);
  for (let row = 1; row <= rows; row++) empty.fill(0, row * width + 1, (row + 1) * width);
  const board = empty.slice();
  // Nobody has k marks before this move. A move takes two numbers of the list.
  const firstCheck = 2 * (2 * k - 2);
  let won = 0;
  for (const moves of games) {
    board.set(empty);
    for (let i = 0, player = 1; i < moves.length; i += 2, player = 3 - player) {
      let at = (gravity ? rows : moves[i] + 1) * width + moves[i + 1] + 1;
      while (board[at] !== 0) at -= width;
      board[at] = player;
      if (
        i >= firstCheck &&
        (runThrough(board, at, 1, player) >= k ||
          runThrough(board, at, width, player) >= k ||
          runThrough(board, at, width + 1, player) >= k ||
          runThrough(board, at, width - 1, player) >= k)
      ) {
        won++;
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

/** Frozen states, as a reducer makes them: each move copies one row, and the lists of rows and moves. */
export function immutableCopies(size, games) {
  const { freeze } = Object;
  for (const played of games) {
    let state = { board: emptyBoard(size.rows, size.cols).map(freeze), moves: [] };
    for (let i = 0, player = 1; i < played.length; i += 2, player = 3 - player) {
      const move = freeze({ row: played[i], col: played[i + 1], player });
      const row = [...state.board[move.row]];
      row[move.col] = player;
      const board = [...state.board];
      board[move.row] = freeze(row);
      state = freeze({ board: freeze(board), moves: freeze([...state.moves, move]) });
    }
  }
  return tunedLoop(size, games);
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

/** The usual check of a connect-four app: each direction from each disc, in rows of strings and nulls. */
export function fourInARow(board) {
  for (let r = 0; r < 6; r++) {
    for (let c = 0; c < 7; c++) {
      const disc = board[r][c];
      if (disc === null) continue;
      const across = c < 4 && board[r][c + 1] === disc && board[r][c + 2] === disc;
      if (across && board[r][c + 3] === disc) return disc;
      if (r > 2) continue;
      const one = board[r + 1];
      const two = board[r + 2];
      const three = board[r + 3];
      if (one[c] === disc && two[c] === disc && three[c] === disc) return disc;
      if (c < 4 && one[c + 1] === disc && two[c + 2] === disc && three[c + 3] === disc) return disc;
      if (c > 2 && one[c - 1] === disc && two[c - 2] === disc && three[c - 3] === disc) return disc;
    }
  }
  return null;
}
