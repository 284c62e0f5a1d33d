// The playground's board games. Each change to the game redraws the view, through `subscribe`.
import { EMPTY, Game, GridRulesError, loadGame } from 'gridrules';
import { boardToSvg, cellAt } from 'gridrules/render';
import { HINT_REASONS } from './hint-reasons.js';
import { isGameLink, linkTo, readLink } from './link.js';
import { LOOKS } from './looks.js';
import { $, fill, restore, save, tryRules, valuesOf } from './page.js';
import { addWaysToWin, rulesOf, showPreset } from './rules-form.js';

const ARROW_STEPS = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};
const MAX_BOARD_PIXELS = 600;
const HINT_LEVEL = 4;

const form = $('#rules');
const board = $('#board');
let game;
/** The form's values when the game began. */
let settings;
/** The cell that the keyboard plays. */
let cursor;
/** Whether a hint has put the cursor where it is. */
let isHintShown = false;
/** Whether the game came from a link, and so must not be saved over the visitor's own. */
let isShared = false;
/** The worker that is searching for a move, or null. */
let thinker = null;

const look = () => LOOKS[settings.preset];
// With the computer as the opponent, the person is player 1. Level 0 means another person.
const isComputerTurn = () => Number(settings.level) > 0 && game.turn > 1;
const describeCell = (cell) => look().describeCell(cell, game.rules);
const nameOf = (player) => look().names[player - 1] ?? `Player ${player}`;

function newGame() {
  begin(new Game(rulesOf(form)));
}

function begin(next) {
  game = next;
  settings = valuesOf(form);
  form.querySelector('.error').textContent = '';
  moveCursor({ row: Math.floor(game.rules.rows / 2), col: Math.floor(game.rules.cols / 2) });
  game.subscribe(update);
  update();
}

function stopThinking() {
  thinker?.terminate();
  thinker = null;
}

/** Asks a worker for `{ move, reason }`, and passes it on. Any change to the game stops the search. */
function think(level, onAnswer) {
  stopThinking();
  const worker = new Worker('thinker.js', { type: 'module' });
  thinker = worker;
  worker.onmessage = ({ data }) => {
    // A worker that was stopped may already have sent its answer.
    if (worker === thinker) onAnswer(data);
  };
  worker.postMessage({ game: game.toJSON(), level });
}

function statusText() {
  const result = game.result();
  if (result) return result.winner ? `${nameOf(result.winner)} wins` : 'A draw';
  return `${nameOf(game.turn)} ${isComputerTurn() ? 'is thinking…' : 'to move'}`;
}

function drawBoard() {
  const isCursorShown = isHintShown || board.matches(':focus-visible');
  board.style = `--rows: ${game.rules.rows}; --cols: ${game.rules.cols}`;
  board.innerHTML = boardToSvg(game.board, {
    ...look().drawing,
    size: Math.min(MAX_BOARD_PIXELS, innerWidth),
    wins: game.wins,
    lastMove: game.lastMove,
    highlight: isCursorShown ? [cursor] : [],
  });
}

/** Keeps the game for a reload: a shared one in the address, and the visitor's own in storage. */
function keepGame() {
  if (isShared) {
    history.replaceState(null, '', linkTo(game, settings));
  } else {
    save(form, settings, game);
  }
}

function update() {
  stopThinking();
  isHintShown = false;
  drawBoard();
  const { status, canUndo, canRedo } = game.snapshot();
  const { win, misere } = game.rules;
  $('#status').textContent = statusText();
  $('#note').textContent = `${win.description}${misere ? ' Whoever does that loses.' : ''}`;
  $('#undo').disabled = !canUndo;
  $('#redo').disabled = !canRedo;
  $('#hint').disabled = status !== 'playing' || isComputerTurn();
  $('#shared').hidden = !isShared;
  $('#link').hidden = true;
  keepGame();
  if (isComputerTurn()) think(Number(settings.level), ({ move }) => game.play(move));
}

/** Moves the cursor to a cell, or to the nearest one on the board. */
function moveCursor({ row, col }) {
  const clamp = (index, count) => Math.max(0, Math.min(count - 1, index));
  cursor = { row: clamp(row, game.rules.rows), col: clamp(col, game.rules.cols) };
}

/** Plays a cell, or under gravity its column. A move that is not legal does nothing. */
function choose(cell) {
  if (!cell || isComputerTurn()) return;
  moveCursor(cell);
  const move = game.rules.gravity ? game.landing(cell.col) : cell;
  if (move && game.canPlay(move)) game.play(move);
}

board.addEventListener('click', ({ clientX, clientY }) => {
  const { left, top, width, height } = board.getBoundingClientRect();
  // Coordinates take up a margin of the picture, so `cellAt` must know whether they are drawn.
  const { coordinates } = look().drawing;
  choose(cellAt(clientX - left, clientY - top, { ...game.rules, coordinates, width, height }));
});

function stepCursor({ down, right }) {
  moveCursor({ row: cursor.row + down, col: cursor.col + right });
  isHintShown = false;
  drawBoard();
  const mark = game.board.get(cursor.row, cursor.col);
  $('#note').textContent = `At ${describeCell(cursor)}: ${mark === EMPTY ? 'empty' : nameOf(mark)}`;
}

board.addEventListener('keydown', (event) => {
  const step = ARROW_STEPS[event.key];
  if (step) {
    stepCursor(step);
    event.preventDefault();
  } else if (event.key === 'Enter' || event.key === ' ') {
    choose(cursor);
    event.preventDefault();
  }
});

board.addEventListener('focus', drawBoard);
board.addEventListener('blur', drawBoard);

/** Undoes or redoes a move, and against the computer, goes on until it is the person's turn. */
function repeatUntilPersonsTurn(undoOrRedo) {
  let changed = undoOrRedo();
  while (changed && isComputerTurn()) {
    changed = undoOrRedo();
  }
}

$('#undo').onclick = () => repeatUntilPersonsTurn(() => game.undo());
$('#redo').onclick = () => repeatUntilPersonsTurn(() => game.redo());
$('#restart').onclick = () => game.reset();
$('#hint').onclick = () => {
  $('#note').textContent = 'Thinking…';
  think(HINT_LEVEL, ({ move, reason }) => {
    moveCursor(move);
    isHintShown = true;
    drawBoard();
    $('#note').textContent = `Try ${describeCell(move)}. ${HINT_REASONS[reason]}`;
  });
};

$('#share').onclick = async () => {
  const field = $('#link');
  field.value = linkTo(game, settings);
  field.hidden = false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    $('#note').textContent = 'A link to this game has been copied.';
  } catch {
    $('#note').textContent = 'Copy this link to share the game.';
  }
};

form.onsubmit = (event) => event.preventDefault();
form.onchange = ({ target }) => {
  // A new opponent takes over the game in progress. Any other change starts a new one.
  if (target.name === 'level') {
    settings.level = target.value;
    update();
    return;
  }
  if (target.name === 'preset') showPreset(form, target.value);
  tryRules(form, newGame);
};

function openOwnGame() {
  isShared = false;
  // If nothing was saved, the form may still hold the rules of a link, or rules that were refused.
  form.reset();
  begin(restore(form, loadGame) ?? new Game(rulesOf(form)));
}

function openSharedGame() {
  try {
    const shared = readLink(location.hash, form);
    fill(form, shared.values);
    isShared = true;
    begin(shared.game);
  } catch (error) {
    if (!(error instanceof GridRulesError)) throw error;
    $('#link-error').textContent = `This link cannot be opened. ${error.message}`;
  }
}

/** Shows the game in the address, or the visitor's own if the address has none that opens. */
function followAddress() {
  $('#link-error').textContent = '';
  if (isShared) openOwnGame();
  if (isGameLink(location.hash)) openSharedGame();
}

addWaysToWin($('#ways'));
openOwnGame();
followAddress();
addEventListener('hashchange', followAddress);
