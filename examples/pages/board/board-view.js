// The playground's board games. Each change to the game redraws the view, through `subscribe`.
import { EMPTY, Game, GridRulesError, loadGame } from 'gridrules';
import { boardToSvg } from 'gridrules/render';
import {
  clickedCell,
  hasKeyboardFocus,
  listenForKeys,
  middleOf,
  stepFrom,
} from '../shared/board-input.js';
import { stopThinking, think } from '../shared/computer.js';
import { HINT_REASONS } from '../shared/hint-reasons.js';
import { isGameLink, linkTo, readLink } from './link.js';
import { LOOKS } from './looks.js';
import {
  $,
  clearError,
  fill,
  restore,
  save,
  showError,
  tryRules,
  valuesOf,
} from '../shared/page.js';
import { addWaysToWin, rulesOf, showPreset } from './rules-form.js';
import { addWayBack } from '../shared/way-back.js';
import { canOnlyBeDrawn } from './winnable.js';

const MAX_BOARD_PIXELS = 600;
const HINT_LEVEL = 4;
const NO_WIN = 'Nobody can win under these rules, so the game can only be drawn.';

const form = $('#rules');
const board = $('#board');
let game;
/** The form's values when the game began. */
let settings;
/** Whether the rules leave nobody a way to win. */
let isUnwinnable;
/** The cell that the keyboard plays. */
let cursor;
/** Whether a hint has put the cursor where it is. */
let isHintShown = false;
/** Whether the game came from a link, and so must not be saved over the visitor's own. */
let isShared = false;

const look = () => LOOKS[settings.preset];
// With the computer as the opponent, the person is player 1. Level 0 means another person.
const isComputerTurn = () => Number(settings.level) > 0 && game.turn > 1;
const hasMoves = () => game.snapshot().canUndo || game.snapshot().canRedo;
const describeCell = (cell) => look().describeCell(cell, game.rules);
const nameOf = (player) => look().names[player - 1] ?? `Player ${player}`;

const setAside = addWayBack(form, {
  current: () => (hasMoves() ? { values: settings, game } : null),
  load: loadGame,
  begin,
});

/** Starts a game under the form's rules, unless they are those of the game in progress. */
function followForm(changedField) {
  if (JSON.stringify(valuesOf(form)) === JSON.stringify(settings)) return;
  const next = new Game(rulesOf(form));
  setAside();
  begin(next);
  if (isUnwinnable) showError(form, NO_WIN, changedField);
}

function begin(next) {
  game = next;
  settings = valuesOf(form);
  clearError(form);
  isUnwinnable = canOnlyBeDrawn(game.rules);
  cursor = middleOf(game.rules);
  game.subscribe(update);
  update();
}

function statusText(isThinking) {
  const result = game.result();
  if (result) return result.winner ? `${nameOf(result.winner)} wins` : 'A draw';
  return `${nameOf(game.turn)} ${isThinking ? 'is thinking…' : 'to move'}`;
}

function rulesText() {
  const { win, misere } = game.rules;
  if (isUnwinnable) return `${win.description} ${NO_WIN}`;
  return misere ? `${win.description} Whoever does that loses.` : win.description;
}

function drawBoard() {
  const isCursorShown = isHintShown || hasKeyboardFocus(board);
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
  $('#status').textContent = statusText(isComputerTurn());
  $('#note').textContent = rulesText();
  $('#undo').disabled = !canUndo;
  $('#redo').disabled = !canRedo;
  $('#hint').disabled = status !== 'playing' || isComputerTurn();
  $('#shared').hidden = !isShared;
  $('#link').hidden = true;
  keepGame();
  if (isComputerTurn()) playComputerMove();
}

function playComputerMove() {
  const question = { game: game.toJSON(), level: Number(settings.level) };
  think(question, {
    onAnswer: ({ move }) => game.play(move),
    onFailure: () => ($('#status').textContent = statusText(false)),
    retry: update,
  });
}

function askForHint() {
  $('#note').textContent = 'Thinking…';
  const question = { game: game.toJSON(), level: HINT_LEVEL };
  think(question, {
    onAnswer: showHint,
    onFailure: () => ($('#note').textContent = rulesText()),
    retry: askForHint,
  });
}

function showHint({ move, reason }) {
  cursor = move;
  isHintShown = true;
  drawBoard();
  $('#note').textContent = `Try ${describeCell(move)}. ${HINT_REASONS[reason]}`;
}

/** Plays a cell, or under gravity its column. A move that is not legal does nothing. */
function choose(cell) {
  if (!cell || isComputerTurn()) return;
  cursor = cell;
  const move = game.rules.gravity ? game.landing(cell.col) : cell;
  if (move && game.canPlay(move)) game.play(move);
}

board.addEventListener('click', (event) => {
  // Coordinates take up a margin of the picture, so `cellAt` must know whether they are drawn.
  const { coordinates } = look().drawing;
  choose(clickedCell(event, { ...game.rules, coordinates }));
});

function stepCursor(step) {
  cursor = stepFrom(cursor, step, game.rules);
  isHintShown = false;
  drawBoard();
  const mark = game.board.get(cursor.row, cursor.col);
  $('#note').textContent = `At ${describeCell(cursor)}: ${mark === EMPTY ? 'empty' : nameOf(mark)}`;
}

listenForKeys(board, stepCursor, () => choose(cursor));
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
$('#hint').onclick = askForHint;
$('#restart').onclick = () => {
  setAside();
  game.reset();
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
// A field's `change` event would wait for the next click, and move the board from under it.
form.oninput = ({ target }) => {
  // A new opponent takes over the game in progress. Any other change starts a new one.
  if (target.name === 'level') {
    settings.level = target.value;
    update();
    return;
  }
  if (target.name === 'preset') showPreset(form, target.value);
  tryRules(form, () => followForm(target), target);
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
