import { connectFour, Game, gomoku, inARow, loadGame, ticTacToe } from 'gridrules';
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
  WAYS,
} from './page.js';

const PRESETS = { ticTacToe, connectFour, gomoku };
const form = $('#rules');
const board = $('#board');
let game;
/** The form's values when the game began. */
let settings;
let cursor;
let thinker;

const hasDiscs = () => settings.preset !== 'ticTacToe';
const nameOf = (player) =>
  `Player ${player}${[hasDiscs() ? ['', ' ●', ' ○'] : ['', ' ✕', ' ○'], ' △', ' ◇'].flat()[player] ?? ''}`;
const isComputerTurn = () => settings.level > 0 && game.turn > 1;
const where = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;

function newGame() {
  const { rows, cols, k, players, gravity, misere, earlyDraw, wrap, ...ticked } = valuesOf(form);
  const win = chosenWin(form, ticked['k in a row'] ? [inARow(Number(k), { wrap })] : []);
  begin(
    new Game({
      rows: Number(rows),
      cols: Number(cols),
      players: Number(players),
      win,
      gravity,
      misere,
      earlyDraw,
    }),
  );
}

function begin(next) {
  game = next;
  settings = valuesOf(form);
  moveCursor({ row: game.rules.rows >> 1, col: game.rules.cols >> 1 });
  game.subscribe(update);
  update();
}

/** Asks a worker for a move. Any change to the game stops it. */
function think(level, then) {
  thinker?.terminate();
  const worker = (thinker = new Worker('thinker.js', { type: 'module' }));
  worker.onmessage = ({ data }) => worker === thinker && then(data);
  worker.postMessage({ game: game.toJSON(), level });
}

function update() {
  thinker = thinker?.terminate();
  const { status, turn, winner, wins, moves, canUndo, canRedo } = game.snapshot();
  const { rows, cols, win, misere } = game.rules;
  $('#board-frame').style = `--rows: ${rows}; --cols: ${cols}`;
  board.innerHTML = boardToSvg(game.board, {
    size: Math.min(600, innerWidth),
    wins,
    lastMove: moves.at(-1),
    discs: hasDiscs(),
  });
  $('#status').textContent = {
    playing: `${nameOf(turn)} ${isComputerTurn() ? 'is thinking…' : 'to move'}`,
    won: `${nameOf(winner)} wins`,
    draw: 'A draw',
  }[status];
  $('#note').textContent = `${win.description}${misere ? ' Whoever does that loses.' : ''}`;
  $('#cursor').className = '';
  $('#undo').disabled = !canUndo;
  $('#redo').disabled = !canRedo;
  $('#hint').disabled = status !== 'playing' || isComputerTurn();
  save(form, settings, game);
  if (isComputerTurn()) think(Number(settings.level), (cell) => game.play(cell));
}

function moveCursor({ row, col }) {
  const within = (at, count) => Math.max(0, Math.min(count - 1, at));
  cursor = { row: within(row, game.rules.rows), col: within(col, game.rules.cols) };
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

board.addEventListener('keydown', (event) => {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
    event.key
  ];
  if (step) {
    moveCursor({ row: cursor.row + step[0], col: cursor.col + step[1] });
    const mark = game.board.get(cursor.row, cursor.col);
    $('#note').textContent = `At ${where(cursor)}: ${mark ? nameOf(mark) : 'empty'}`;
  } else if (event.key === 'Enter' || event.key === ' ') choose(cursor);
  else return;
  event.preventDefault();
});

// Against the computer, undo and redo go on to the person's own turn.
for (const action of ['undo', 'redo']) {
  $(`#${action}`).onclick = () => {
    while (game[action]() && isComputerTurn());
  };
}
$('#restart').onclick = () => game.reset();
$('#hint').onclick = () => {
  $('#note').textContent = 'Thinking…';
  think(4, (cell) => {
    moveCursor(cell);
    $('#cursor').className = 'hint';
    $('#note').textContent = `Try ${where(cell)}.`;
  });
};

form.onsubmit = (event) => event.preventDefault();
form.onchange = ({ target }) => {
  if (target.name === 'level') {
    settings.level = target.value;
    return update();
  }
  if (target.name === 'preset') {
    const { win, ...rules } = new Game(PRESETS[target.value]()).rules;
    const unticked = Object.fromEntries(WAYS.map(({ name }) => [name, false]));
    fill(form, { ...rules, ...unticked, k: win.toJSON().k, wrap: false, 'k in a row': true });
  }
  return tryRules(form, newGame);
};

addCheckbox(
  $('#ways'),
  { name: 'k in a row', description: 'Mark as many in a row as the rules say.' },
  true,
);
for (const way of WAYS) addCheckbox($('#ways'), way, false);
const saved = restore(form, loadGame);
if (saved) begin(saved);
else newGame();
