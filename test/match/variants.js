// What the conformance suite plays: every variant and opening, on boards where games end soon.
import { Board, connectFour, EMPTY, inARow, mnk, ticTacToe } from 'gridrules';
import * as m from 'gridrules/match';

/** A user's variant with moves of its own shape: place two stones each, then move one anywhere. */
export const hop = m.defineVariant({
  name: 'hop',
  start: () => ({ board: new Board({ rows: 3, cols: 3 }), turn: 1, result: null, log: [] }),
  legalMoves({ board, turn, log }) {
    const targets = m.emptyCells(board);
    if (log.length < 4) return targets.map((to) => ({ to }));
    const own = board
      .toArray()
      .flatMap((marks, row) => marks.flatMap((mark, col) => (mark === turn ? [{ row, col }] : [])));
    return own.flatMap((from) => targets.map((to) => ({ from, to })));
  },
  play({ board: before, turn, log }, { from, to }) {
    const board = before.clone();
    if (from) board.set(from.row, from.col, EMPTY);
    board.set(to.row, to.col, turn);
    const wins = m.winsThrough(board, to, inARow(2, { directions: ['row'] }));
    return { board, turn: 3 - turn, result: m.resultOf(board, wins, turn), log: [...log, { to }] };
  },
});

/** A user's variant for three players, whose `whyNot` trusts the move to hold a string. */
export const passing = m.defineVariant({
  name: 'passing',
  options: { side: 3 },
  players: 3,
  moveKeys: [['row', 'col'], ['say']],
  start: () => ({ board: new Board({ rows: 3, cols: 3 }), turn: 2, result: null }),
  legalMoves: ({ board }) => [...m.emptyCells(board), { say: 'pass' }],
  whyNot: (_, move) => 'say' in move && move.say.normalize() !== 'pass' && 'Say "pass".',
  play({ board: before, turn }, move) {
    const next = (turn % 3) + 1;
    if ('say' in move) return { board: before, turn: next, result: null };
    const board = m.withMark(before, move, turn);
    const wins = m.winsThrough(board, move, inARow(3));
    return { board, turn: next, result: m.resultOf(board, wins, turn) };
  },
});

/** A user's variant with as little as can be given, which an opening can wrap. */
export const noCorner = m.defineVariant({
  name: 'noCorner',
  oneStoneATurn: true,
  start: () => ({ board: new Board({ rows: 4, cols: 4 }), turn: 1, result: null }),
  whyNot: (_, { row, col }) => (row + col === 0 ? 'The corner is closed.' : null),
  play({ board: before, turn }, cell) {
    const board = m.withMark(before, cell, turn);
    const wins = m.winsThrough(board, cell, inARow(2));
    return { board, turn: 3 - turn, result: m.resultOf(board, wins, turn) };
  },
});

export const OWN = [hop, passing, noCorner];

export const VARIANTS = {
  'tic-tac-toe': ticTacToe(),
  'connect four': connectFour({ rows: 4, cols: 5 }),
  'three players': { ...mnk({ rows: 4, cols: 4, k: 3 }), players: 3, first: 3 },
  ultimate: m.ultimate(),
  'ultimate, most boards': m.ultimate({ mostBoards: true }),
  connect6: m.connect6({ size: 6 }),
  renju: m.renju({ size: 6 }),
  'renju, fouls lose': m.renju({ size: 7, fouls: 'lose' }),
  caro: m.caro({ size: 7 }),
  'caro, overlines': m.caro({ size: 6, overlines: true }),
  pente: m.pente({ size: 6 }),
  popOut: m.popOut(),
  'popOut, 4×4': m.popOut({ rows: 4, cols: 4 }),
  vanishing: m.vanishing(),
  'vanishing, keep 4': m.vanishing({ keep: 4 }),
  wild: m.wild(),
  'wild, misère': m.wild({ ...ticTacToe(), misere: true, first: 2 }),
  'wild, gravity': m.wild(connectFour({ rows: 4, cols: 4 })),
  orderAndChaos: m.orderAndChaos(),
  'orderAndChaos, inexact': m.orderAndChaos({ exact: false }),
  notakto: m.notakto(),
  'notakto, one board': m.notakto({ boards: 1 }),
  swap: m.swap(connectFour({ rows: 4, cols: 4, k: 3 })),
  'swap, won in the opening': m.swap(ticTacToe({ k: 2 })),
  swap2: m.swap2(m.renju({ size: 6 })),
  'swap2, vanishing': m.swap2(m.vanishing()),
  'swap2 round pro': m.swap2(m.pro(m.pente({ size: 5 }), { distance: 2 })),
  pro: m.pro(m.pente({ size: 7 })),
  'pro, cramped': m.pro(mnk({ rows: 1, cols: 4, k: 2 }), { distance: 2 }),
  'own moves': hop,
  'own keys': passing,
  'own, in an opening': m.swap2(noCorner),
};
