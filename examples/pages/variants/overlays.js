// What a variant shows on top of its board, as SVG elements. The unit of length is one cell.
import { EMPTY } from 'gridrules';
import { emptyCells } from 'gridrules/match';

const SMALL_BOARD_SIDE = 3;

// Each shape fits an area: a square with its centre at `x` and `y`.
const areaOf = ({ row, col }, side = 1) => ({ x: (col + 0.5) * side, y: (row + 0.5) * side, side });
const boardArea = (place) => areaOf(place, SMALL_BOARD_SIDE);

const smallBoardOf = ({ row, col }) => ({
  row: Math.floor(row / SMALL_BOARD_SIDE),
  col: Math.floor(col / SMALL_BOARD_SIDE),
});

function square(className, { x, y, side }) {
  // A margin keeps it clear of the lines round the area.
  const half = side / 2 - 0.06;
  return `<rect class="${className}" x="${x - half}" y="${y - half}" width="${2 * half}" height="${2 * half}" />`;
}

function cross(className, { x, y, side }) {
  const arm = side / 4;
  const falling = `M${x - arm} ${y - arm} L${x + arm} ${y + arm}`;
  const rising = `M${x - arm} ${y + arm} L${x + arm} ${y - arm}`;
  return `<path class="${className}" d="${falling} ${rising}" />`;
}

function ring(className, { x, y, side }) {
  return `<circle class="${className}" cx="${x}" cy="${y}" r="${0.3 * side}" />`;
}

export function ultimateBoards(match) {
  const { view, status, wins } = match.snapshot();
  const { outer, open } = view;
  const winning = wins.map(({ cells }) => smallBoardOf(cells[0]));
  const shapes = status === 'playing' ? open.map((place) => square('open', boardArea(place))) : [];
  for (const [row, owners] of outer.entries()) {
    for (const [col, owner] of owners.entries()) {
      const area = boardArea({ row, col });
      const isWinning = winning.some((place) => place.row === row && place.col === col);
      if (owner !== EMPTY) shapes.push(square(isWinning ? 'winning' : 'closed', area));
      if (owner === 1) shapes.push(cross('won-by-1', area));
      if (owner === 2) shapes.push(ring('won-by-2', area));
    }
  }
  return shapes;
}

export function notaktoBoards(match) {
  const { view, status } = match.snapshot();
  if (status !== 'playing') return [];
  return Array.from({ length: match.board.cols / SMALL_BOARD_SIDE }, (_, col) => {
    const isOpen = view.open.some((place) => place.col === col);
    return square(isOpen ? 'open' : 'closed', boardArea({ row: 0, col }));
  });
}

export function vanishingMark(match) {
  const { vanishesNext } = match.snapshot().view;
  return vanishesNext && match.status === 'playing'
    ? [square('vanishing', areaOf(vanishesNext))]
    : [];
}

/** The empty points that may not be played: renju's fouls, and those of the pro opening. */
export function forbiddenCells(match) {
  return emptyCells(match.board).filter((cell) => !match.canPlay(cell));
}

/** The points that the last move emptied. */
export function capturedCells(match) {
  const before = match.clone();
  before.undo();
  return emptyCells(match.board).filter(({ row, col }) => before.board.get(row, col) !== EMPTY);
}

/** Crosses out the forbidden points. If only one point is allowed, it rings that one instead. */
export function forbiddenPoints(match) {
  const allowed = match.legalMoves().filter((move) => 'row' in move);
  if (allowed.length <= 1) return allowed.map((cell) => ring('only-move', areaOf(cell)));
  return forbiddenCells(match).map((cell) => cross('forbidden', areaOf(cell)));
}

export function pentePoints(match) {
  const captured = capturedCells(match).map((cell) => ring('captured', areaOf(cell)));
  return [...forbiddenPoints(match), ...captured];
}

/** A picture that lies exactly over that of the board. */
export function overlaySvg({ rows, cols }, shapes) {
  return `<svg id="overlay" viewBox="0 0 ${cols} ${rows}" aria-hidden="true">${shapes.join('')}</svg>`;
}
