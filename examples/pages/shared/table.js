// Where a match is played: its board, the words above and below it, and Undo, Redo and Hint.
// The board games and the variants both use it.
import { EMPTY } from 'gridrules';
import { boardToSvg } from 'gridrules/render';
import { clickedCell, hasKeyboardFocus, listenForKeys, middleOf, stepFrom } from './board-input.js';
import { stopThinking, think } from './computer.js';
import { HINT_REASONS } from './hint-reasons.js';
import { $, reloadOnReturn } from './page.js';

/**
 * What a page tells the table about its game. A seat is a player's number.
 *
 * @typedef {object} Page
 * @property {() => object} drawing Options for `boardToSvg`.
 * @property {() => string} [overlay] A second picture, to lie over the board.
 * @property {(cell: object) => object} moveAt The move that a click on a cell stands for.
 * @property {(seat: number) => number} levelOf How well the computer plays a seat, or 0 for a person.
 * @property {(seat: number) => string} nameOfSeat
 * @property {(mark: number) => string} nameOfMark
 * @property {(cell: object) => string} describeCell
 * @property {(move: object) => string} describeMove The words that follow "Try" in a hint.
 * @property {(refusal: object, move: object) => string} describeRefusal
 * @property {() => string} describePosition The usual note under the board.
 * @property {(move: object) => void} [onHint] Points out a move on the page's own controls.
 * @property {() => void} onUpdate Called after each change to the match.
 */

const MAX_BOARD_PIXELS = 600;

const board = $('#board');
let match;
/** @type {Page} */
let page;
/** The cell that the keyboard plays. A hint puts it on the suggested cell. */
let cursor;
/** The move that a hint is suggesting, or null. */
let suggestion = null;

const isCell = (move) => move?.row !== undefined;
const isComputerTurn = () => match.status === 'playing' && page.levelOf(match.turn) > 0;

/** Puts a match on the table. */
export function showMatch(nextMatch, nextPage) {
  match = nextMatch;
  page = nextPage;
  cursor = middleOf(match.board);
  $('.stage').style = `--rows: ${match.board.rows}; --cols: ${match.board.cols}`;
  update();
}

/** Shows the match as it now is. Call it after any change. */
export function update() {
  stopThinking();
  suggestion = null;
  page.onUpdate();
  drawBoard();
  showStatus(isComputerTurn());
  showNote(page.describePosition());
  const { status, moves, canRedo } = match.snapshot();
  $('#undo').disabled = status === 'playing' && moves.every(({ player }) => page.levelOf(player));
  $('#redo').disabled = !canRedo;
  $('#hint').disabled = status !== 'playing' || isComputerTurn();
  if (isComputerTurn()) playComputerMove();
}

function drawBoard() {
  const picture = boardToSvg(match.board, {
    ...page.drawing(),
    size: Math.min(MAX_BOARD_PIXELS, innerWidth),
    wins: match.wins,
    lastMove: match.lastMove,
    highlight: isCell(suggestion) || hasKeyboardFocus(board) ? [cursor] : [],
  });
  board.innerHTML = picture + (page.overlay?.() ?? '');
}

function showStatus(isThinking) {
  const { status, turn, winner } = match;
  let text = 'A draw';
  if (status === 'won') text = `${page.nameOfSeat(winner)} wins`;
  if (status === 'playing') {
    text = `${page.nameOfSeat(turn)} ${isThinking ? 'is thinking…' : 'to move'}`;
  }
  $('#status').textContent = text;
}

export function showNote(text, { isRefusal = false } = {}) {
  $('#note').textContent = text;
  $('#note').classList.toggle('refusal', isRefusal);
}

/** Plays a person's move, or says why it is not allowed. */
export function tryMove(move) {
  // In the computer's turn, the person is only a spectator, who has no seat.
  const result = match.tryPlay(isComputerTurn() ? undefined : match.turn, move);
  if (result.ok) {
    if (isCell(result.move)) cursor = result.move;
    update();
  } else {
    const reminder = suggestion ? ` Try ${page.describeMove(suggestion)}.` : '';
    showNote(describeRefusal(result, move) + reminder, { isRefusal: true });
  }
}

/** The library's messages are for programmers: they count from 0, and call every mark X or O. */
function describeRefusal(refusal, move) {
  if (refusal.code === 'game-over') return 'The game is over.';
  if (refusal.code === 'wrong-turn') return "It is the computer's turn.";
  if (refusal.code === 'column-full') return 'That column is full.';
  return page.describeRefusal(refusal, move);
}

function playComputerMove() {
  const question = { saved: match.toJSON(), level: page.levelOf(match.turn) };
  think(question, {
    onAnswer({ move }) {
      match.play(move);
      update();
    },
    onFailure: () => showStatus(false),
    retry: update,
  });
}

function askForHint() {
  showNote('Thinking…');
  const question = { saved: match.toJSON(), isHint: true };
  think(question, {
    onAnswer: showHint,
    onFailure: () => showNote(page.describePosition()),
    retry: askForHint,
  });
}

function showHint({ move, reason }) {
  suggestion = move;
  if (isCell(move)) cursor = move;
  page.onHint?.(move);
  drawBoard();
  showNote(`Try ${page.describeMove(move)}. ${HINT_REASONS[reason]}`);
}

function stepCursor(step) {
  cursor = stepFrom(cursor, step, match.board);
  suggestion = null;
  drawBoard();
  const mark = match.board.get(cursor.row, cursor.col);
  showNote(`At ${page.describeCell(cursor)}: ${mark === EMPTY ? 'empty' : page.nameOfMark(mark)}`);
}

/** Undoes or redoes a move, and against the computer, goes on until it is the person's turn. */
function repeatUntilPersonsTurn(undoOrRedo) {
  let changed = undoOrRedo();
  while (changed && isComputerTurn()) {
    changed = undoOrRedo();
  }
  update();
}

board.addEventListener('click', (event) => {
  // Coordinates and boxes take up room in the picture, so `cellAt` must know if they are drawn.
  const { coordinates, boxes } = page.drawing();
  const { rows, cols } = match.board;
  const cell = clickedCell(event, { rows, cols, coordinates, boxes });
  if (cell) tryMove(page.moveAt(cell));
});
listenForKeys(board, stepCursor, () => tryMove(page.moveAt(cursor)));
board.addEventListener('focus', drawBoard);
board.addEventListener('blur', drawBoard);

$('#undo').onclick = () => repeatUntilPersonsTurn(() => match.undo());
$('#redo').onclick = () => repeatUntilPersonsTurn(() => match.redo());
$('#hint').onclick = askForHint;

reloadOnReturn();
