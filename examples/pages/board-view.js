// The playground's board games. Each change to the game redraws the view, through `subscribe`.
import { connectFour, EMPTY, Game, gomoku, inARow, loadGame, ticTacToe } from 'gridrules';
import { boardToSvg, cellAt } from 'gridrules/render';
import {
  $,
  addCheckbox,
  chosenWin,
  fill,
  restore,
  save,
  tryRules,
  valuesOf,
  STRATEGIES,
} from './page.js';

const PRESETS = { ticTacToe, connectFour, gomoku };
const K_IN_A_ROW = { name: 'k in a row', description: 'Mark as many in a row as the rules say.' };
// The symbols of the first four players, as `boardToSvg` draws them.
const DISC_SYMBOLS = ['●', '○', '△', '◇'];
const CROSS_SYMBOLS = ['✕', '○', '△', '◇'];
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
/** The worker that is searching for a move, or null. */
let thinker = null;

const hasDiscs = () => settings.preset !== 'ticTacToe';
// With the computer as the opponent, the person is player 1. Level 0 means another person.
const isComputerTurn = () => Number(settings.level) > 0 && game.turn > 1;
const describeCell = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;

function nameOf(player) {
  const symbols = hasDiscs() ? DISC_SYMBOLS : CROSS_SYMBOLS;
  const symbol = symbols[player - 1];
  return symbol ? `Player ${player} ${symbol}` : `Player ${player}`;
}

function newGame() {
  const values = valuesOf(form);
  const lines = values[K_IN_A_ROW.name] ? [inARow(Number(values.k), { wrap: values.wrap })] : [];
  const rules = {
    rows: Number(values.rows),
    cols: Number(values.cols),
    players: Number(values.players),
    win: chosenWin(form, lines),
    gravity: values.gravity,
    misere: values.misere,
    earlyDraw: values.earlyDraw,
  };
  begin(new Game(rules));
}

function begin(next) {
  game = next;
  settings = valuesOf(form);
  moveCursor({ row: Math.floor(game.rules.rows / 2), col: Math.floor(game.rules.cols / 2) });
  game.subscribe(update);
  update();
}

function stopThinking() {
  thinker?.terminate();
  thinker = null;
}

/** Asks a worker for a move, and passes it to `onMove`. Any change to the game stops the search. */
function think(level, onMove) {
  stopThinking();
  const worker = new Worker('thinker.js', { type: 'module' });
  thinker = worker;
  worker.onmessage = ({ data: cell }) => {
    // A worker that was stopped may already have sent its answer.
    if (worker === thinker) onMove(cell);
  };
  worker.postMessage({ game: game.toJSON(), level });
}

function statusText() {
  if (game.status === 'won') return `${nameOf(game.winner)} wins`;
  if (game.status === 'draw') return 'A draw';
  return `${nameOf(game.turn)} ${isComputerTurn() ? 'is thinking…' : 'to move'}`;
}

function update() {
  stopThinking();
  const { status, wins, moves, canUndo, canRedo } = game.snapshot();
  const { rows, cols, win, misere } = game.rules;
  $('#board-frame').style = `--rows: ${rows}; --cols: ${cols}`;
  board.innerHTML = boardToSvg(game.board, {
    size: Math.min(MAX_BOARD_PIXELS, innerWidth),
    wins,
    lastMove: moves.at(-1),
    discs: hasDiscs(),
  });
  $('#status').textContent = statusText();
  $('#note').textContent = `${win.description}${misere ? ' Whoever does that loses.' : ''}`;
  $('#cursor').className = '';
  $('#undo').disabled = !canUndo;
  $('#redo').disabled = !canRedo;
  $('#hint').disabled = status !== 'playing' || isComputerTurn();
  save(form, settings, game);
  if (isComputerTurn()) think(Number(settings.level), (cell) => game.play(cell));
}

/** Moves the cursor to a cell, or to the nearest one on the board. */
function moveCursor({ row, col }) {
  const clamp = (index, count) => Math.max(0, Math.min(count - 1, index));
  cursor = { row: clamp(row, game.rules.rows), col: clamp(col, game.rules.cols) };
  $('#cursor').style = `--row: ${cursor.row}; --col: ${cursor.col}`;
}

/** Plays a cell, or under gravity its column. A move that is not legal does nothing. */
function choose(cell) {
  if (!cell || isComputerTurn()) return;
  moveCursor(cell);
  const move = game
    .legalMoves()
    .find(({ row, col }) => col === cell.col && (game.rules.gravity || row === cell.row));
  if (move) game.play(move);
}

board.addEventListener('click', ({ clientX, clientY }) => {
  const { left, top, width, height } = board.getBoundingClientRect();
  choose(cellAt(clientX - left, clientY - top, { ...game.rules, width, height }));
});

function stepCursor({ down, right }) {
  moveCursor({ row: cursor.row + down, col: cursor.col + right });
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
  think(HINT_LEVEL, (cell) => {
    moveCursor(cell);
    $('#cursor').className = 'hint';
    $('#note').textContent = `Try ${describeCell(cell)}.`;
  });
};

/** Fills in the form with the rules of a preset. */
function showPreset(preset) {
  // A game's own rules have every default filled in, so they overwrite all the old values.
  const { win, ...rules } = new Game(PRESETS[preset]()).rules;
  const unticked = Object.fromEntries(STRATEGIES.map(({ name }) => [name, false]));
  fill(form, { ...rules, ...unticked, k: win.toJSON().k, wrap: false, [K_IN_A_ROW.name]: true });
}

form.onsubmit = (event) => event.preventDefault();
form.onchange = ({ target }) => {
  // A new opponent takes over the game in progress. Any other change starts a new one.
  if (target.name === 'level') {
    settings.level = target.value;
    update();
    return;
  }
  if (target.name === 'preset') showPreset(target.value);
  tryRules(form, newGame);
};

addCheckbox($('#ways'), K_IN_A_ROW, true);
for (const strategy of STRATEGIES) {
  addCheckbox($('#ways'), strategy, false);
}
const saved = restore(form, loadGame);
if (saved) {
  begin(saved);
} else {
  newGame();
}
