// The pictures of docs/match.md. Every position is reached by legal play.
import { findWins, gomoku, inARow } from 'gridrules';
import * as m from 'gridrules/match';
import { boardToSvg } from 'gridrules/render';

/** Plays moves such as `h8`, with `a1` at the bottom left. `b2=2` also chooses the mark. */
function played(variant, moves) {
  const match = new m.Match(variant);
  for (const [, letter, number, mark] of moves.matchAll(/([a-z])(\d+)(?:=(\d))?/g)) {
    const cell = { row: match.board.rows - number, col: letter.charCodeAt(0) - 'a'.charCodeAt(0) };
    match.play(mark ? { ...cell, mark: Number(mark) } : cell);
  }
  return match;
}

const draw = ({ board, wins, lastMove }, options) =>
  boardToSvg(board, { wins, lastMove, ...options });
const SMALL = { size: 11 };
const STONES = { size: 300, stones: true, coordinates: true };
const refusedCells = (match) => m.emptyCells(match.board).filter((cell) => !match.canPlay(cell));

/** The lines inside the small boards, which `match.wins` has only once the whole game is over. */
function smallWins({ board }) {
  const boxOf = ({ row, col }) => `${Math.floor(row / 3)} ${Math.floor(col / 3)}`;
  return findWins(board, inARow(3)).flatMap(({ cells }) => {
    const boxes = [...new Set(cells.map(boxOf))];
    const parts = boxes.map((box) => cells.filter((cell) => boxOf(cell) === box));
    return parts.filter((part) => part.length === 3).map((part) => ({ cells: part }));
  });
}

function smallBoards(match, size) {
  return draw(match, { size, boxes: 3, wins: smallWins(match), highlight: match.legalMoves() });
}

function renju() {
  const match = played(
    m.renju(SMALL),
    'c9 g10 d9 c7 e8 g8 e7 d5 b2 a2 c2 h2 d2 c4 f2 e4 g2 j3 i7 i10 i8 j7 i9 h9 h5 k9 g5 j10 f5 e5',
  );
  return draw(match, { ...STONES, highlight: refusedCells(match) });
}

function pente() {
  const match = played(m.pente({ size: 9 }), 'c5 d5 e6 e5 f3 d7');
  const before = draw(match, { ...STONES, size: 240 });
  match.play(4, 5);
  return { 'pente-before': before, pente: draw(match, { ...STONES, size: 240 }) };
}

function popOut() {
  const match = played(m.popOut(), 'a1 b1 d1 c1 a2 d2 b2 f1 c2 f2 d3 g1');
  const look = { size: 240, discs: true };
  const before = draw(match, { ...look, highlight: [{ row: 5, col: 3 }] });
  match.play({ pop: 3 });
  return { 'pop-out-before': before, 'pop-out': draw(match, look) };
}

function vanishing() {
  const match = played(m.vanishing(), 'a3 b2 c1 b3 b1 a1');
  return draw(match, { size: 180, highlight: [match.state.vanishesNext] });
}

function pro() {
  const match = played(m.pro(gomoku(SMALL)), 'f6 g7');
  return draw(match, { ...STONES, highlight: refusedCells(match) });
}

/** Each picture's SVG, by its name. */
export const matchPictures = {
  ultimate: smallBoards(
    played(m.ultimate(), 'e5 d6 b8 e6 e8 f6 h8 a9 a8 b4 e1 d1 a3 b9 d9 b7 f2 g6 c8 h4'),
    340,
  ),
  connect6: draw(played(m.connect6(SMALL), 'f6 f7 g6 e5 g7 e7 h5 d4 f5 d7 c3 h8 i9'), STONES),
  renju: renju(),
  caro: draw(played(m.caro({ size: 9 }), 'c5 b5 d5 d6 e5 e4 f5 h5 g5'), { size: 270 }),
  ...pente(),
  ...popOut(),
  vanishing: vanishing(),
  wild: draw(played(m.wild(), 'b2=2 a3=1 c1=1 b3=2 b1=2'), { size: 180 }),
  'order-and-chaos': draw(
    played(m.orderAndChaos(), 'b2=2 c4=1 c3=2 a1=1 d4=2 d3=1 e5=2 b5=1 f6=2'),
    { size: 240 },
  ),
  notakto: smallBoards(played(m.notakto(), 'b2 e2 a3 g3 c1 h1'), 420),
  swap2: draw(played(m.swap2(gomoku(SMALL)), 'f6 g7 h5'), STONES),
  pro: pro(),
};
