// Right solutions as a student would write them. They share no code with the library.
const upTo = (n) => [...Array(n).keys()];
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export const cellsOf = (board) => board.flatMap((line, r) => line.map((_, c) => [r, c]));
export const copyOf = (board) => board.map((line) => [...line]);

export function hasLine(board, mark, k) {
  return cellsOf(board).some(([r, c]) =>
    STEPS.some(([dr, dc]) => upTo(k).every((i) => board[r + dr * i]?.[c + dc * i] === mark)),
  );
}

/** Tic-tac-toe with null, "X" and "O". */
export const ttt = {
  new_board: () => upTo(3).map(() => [null, null, null]),
  whose_turn: (board) => (board.flat().filter(Boolean).length % 2 === 0 ? 'X' : 'O'),
  legal_moves: (board) => new Set(cellsOf(board).filter(([r, c]) => board[r][c] === null)),
  apply(board, [r, c]) {
    if (board[r]?.[c] !== null) throw new Error('That square cannot be played.');
    const next = copyOf(board);
    next[r][c] = ttt.whose_turn(board);
    return next;
  },
  value: (board) => Number(hasLine(board, 'X', 3)) - Number(hasLine(board, 'O', 3)),
  choose: (board) => bestMoves(board)[0] ?? null,
};

const isOver = (board) => ttt.value(board) !== 0 || board.flat().every(Boolean);
const known = new Map();

/** 1 if X wins with best play, -1 if O does, and 0 for a draw. */
function minimax(board) {
  if (isOver(board)) return ttt.value(board);
  const key = String(board);
  if (!known.has(key)) {
    const values = [...ttt.legal_moves(board)].map((move) => minimax(ttt.apply(board, move)));
    known.set(key, ttt.whose_turn(board) === 'X' ? Math.max(...values) : Math.min(...values));
  }
  return known.get(key);
}

export function bestMoves(board) {
  if (isOver(board)) return [];
  return [...ttt.legal_moves(board)].filter(
    (move) => minimax(ttt.apply(board, move)) === minimax(board),
  );
}

/** Each legal move of a game with marks 0, 1 and 2, as 1, -1 or 0 for a win, a loss or neither. */
export function scoresWithin(board, player, depth, { k, gravity, misere }) {
  const isLegal = ([r, c]) => board[r][c] === 0 && (!gravity || board[r + 1]?.[c] !== 0);
  return cellsOf(board)
    .filter(isLegal)
    .map(([r, c]) => {
      board[r][c] = player;
      let score = 0;
      if (completes(board, r, c, k)) {
        score = misere ? -1 : 1;
      } else if (depth > 1) {
        const replies = scoresWithin(board, 3 - player, depth - 1, { k, gravity, misere });
        if (replies.length > 0) score = 0 - Math.max(...replies.map((reply) => reply.score));
      }
      board[r][c] = 0;
      return { move: [r, c], score };
    });
}

function completes(board, r, c, k) {
  const count = (dr, dc, n = 1) =>
    board[r + dr * n]?.[c + dc * n] === board[r][c] ? count(dr, dc, n + 1) : n - 1;
  return STEPS.some(([dr, dc]) => count(dr, dc) + 1 + count(-dr, -dc) >= k);
}

/** Connect four, driven by moves. */
export class Board {
  constructor(width, height) {
    this.slots = upTo(height).map(() => Array(width).fill(' '));
  }
  allowsMove(col) {
    return this.slots[0][col] === ' ';
  }
  addMove(col, mark) {
    this.slots.findLast((line) => line[col] === ' ')[col] = mark;
  }
  isFull() {
    return !this.slots[0].includes(' ');
  }
  winsFor(mark) {
    return hasLine(this.slots, mark, 4);
  }
}

/** A 75-ball card with 0 in the middle. `pick(col)` gives a number for a column. */
export function makeCard(pick = (col) => 15 * col + 1 + Math.floor(15 * Math.random())) {
  const columns = upTo(5).map((col) => {
    const numbers = new Set();
    while (numbers.size < 5) numbers.add(pick(col));
    return [...numbers];
  });
  return upTo(5).map((r) => upTo(5).map((c) => (r === 2 && c === 2 ? 0 : columns[c][r])));
}
