// The playground's variants. Each change to the match redraws the view, through `subscribe`.
import { loadMatch, Match } from 'gridrules/match';
import { boardToSvg } from 'gridrules/render';
import {
  clickedCell,
  hasKeyboardFocus,
  listenForKeys,
  middleOf,
  stepFrom,
} from '../shared/board-input.js';
import { stopThinking, think } from '../shared/computer.js';
import {
  describeCursor,
  describeEnding,
  describeLastMove,
  describeRefusal,
  describeSeat,
  describeStatus,
  describeTask,
  otherSeat,
} from './match-words.js';
import { enableControls, listenToControls, moveAt, showControls } from './move-controls.js';
import { overlaySvg } from './overlays.js';
import { $, restore, save, valuesOf } from '../shared/page.js';
import { OPENINGS, VARIANTS } from './variant-list.js';
import { addWayBack } from '../shared/way-back.js';

const SEATS = [1, 2];
const MAX_BOARD_PIXELS = 500;

const form = $('#variants');
const fields = form.elements;
const board = $('#board');
let match;
/** The form's values for this match. The form itself changes first when a rule is picked. */
let settings;
/** The cell that the keyboard plays. */
let cursor;

const variant = () => VARIANTS[fields.variant.value];
const opening = () => OPENINGS[fields.opening.value];
// Level 0 means another person.
const level = () => Number(fields.level.value);
const isComputer = (seat) => level() > 0 && seat === Number(fields.computerSeat.value);
const nameOf = (seat) => (isComputer(seat) ? 'Computer' : `Player ${seat}`);
const hasPersonActed = () =>
  match.status !== 'playing' || match.moves.some(({ player }) => !isComputer(player));

const setAside = addWayBack(form, {
  current: () => (hasPersonActed() ? { values: settings, game: match } : null),
  load: loadMatch,
  begin,
});

function newMatch() {
  if (!variant().takesOpening) fields.opening.value = 'none';
  return new Match(opening().wrap(variant().create()));
}

function begin(next) {
  match = next;
  cursor = middleOf(match.board);
  fields.opening.disabled = !variant().takesOpening;
  $('#variant-rules').textContent = variant().rules;
  $('#opening-rules').textContent = opening().rules;
  $('#table').style = `--rows: ${match.board.rows}; --cols: ${match.board.cols}`;
  showControls(match, variant(), opening());
  match.subscribe(update);
  update();
}

function drawBoard() {
  const picture = boardToSvg(match.board, {
    ...variant().drawing,
    size: Math.min(MAX_BOARD_PIXELS, innerWidth),
    wins: match.wins,
    lastMove: match.lastMove,
    highlight: hasKeyboardFocus(board) ? [cursor] : [],
  });
  board.innerHTML = picture + overlaySvg(match.board, variant().overlay?.(match) ?? []);
}

function showNote(text, { isRefusal = false } = {}) {
  $('#note').textContent = text;
  $('#note').classList.toggle('refusal', isRefusal);
}

function showWords(isThinking) {
  $('#status').textContent = describeStatus(match, nameOf, isThinking);
  for (const seat of SEATS) {
    $(`#seat-${seat}`).ariaCurrent = String(seat === match.turn);
    $(`#seat-${seat} b`).textContent = nameOf(seat);
    $(`#seat-${seat} span`).textContent = describeSeat(match, variant(), seat);
  }
  if (match.result()) {
    showNote(describeEnding(match.result(), variant(), nameOf));
  } else {
    const task = isComputer(match.turn) ? '' : describeTask(match, variant());
    showNote(`${describeLastMove(match, nameOf)} ${task}`.trim());
  }
}

function update() {
  stopThinking();
  drawBoard();
  const isOver = match.status !== 'playing';
  const isComputerTurn = isComputer(match.turn);
  showWords(isComputerTurn);
  enableControls((move) => !isComputerTurn && match.canPlay(move));
  $('#undo').disabled = !hasPersonActed();
  $('#resign').disabled = isOver || isComputerTurn;
  fields.computerSeat.disabled = level() === 0;
  settings = valuesOf(form);
  save(form, settings, match);
  if (isComputerTurn) playComputerMove();
}

function playComputerMove() {
  const question = { match: match.toJSON(), level: level() };
  think(question, {
    onAnswer: ({ move }) => match.play(move),
    onFailure: () => showWords(false),
    retry: update,
  });
}

/** Plays a person's move, or says why it is not allowed. */
function tryMove(move) {
  if (isComputer(match.turn)) return;
  const refusal = match.whyNot(move);
  if (refusal) {
    showNote(describeRefusal(refusal, move, match, variant()), { isRefusal: true });
  } else {
    match.play(move);
  }
}

function playCursor() {
  tryMove(moveAt(cursor, match, variant()));
}

function stepCursor(step) {
  cursor = stepFrom(cursor, step, match.board);
  drawBoard();
  showNote(describeCursor(match, variant(), cursor));
}

board.addEventListener('click', (event) => {
  const { rows, cols } = match.board;
  const cell = clickedCell(event, { rows, cols, boxes: variant().drawing.boxes });
  if (!cell) return;
  cursor = cell;
  playCursor();
});
board.addEventListener('focus', drawBoard);
board.addEventListener('blur', drawBoard);
listenForKeys(board, stepCursor, playCursor);
listenToControls(tryMove);

$('#undo').onclick = () => {
  // Against the computer, it goes back until it is the person's turn.
  let changed = match.undo();
  while (changed && isComputer(match.turn)) {
    changed = match.undo();
  }
};
$('#resign').onclick = () => match.end({ winner: otherSeat(match.turn), reason: 'resignation' });
$('#restart').onclick = () => {
  setAside();
  match.reset();
};

form.onchange = ({ target }) => {
  // A new opponent takes over the match in progress. Other rules start a new one.
  if (target === fields.level || target === fields.computerSeat) {
    update();
  } else {
    setAside();
    begin(newMatch());
  }
};

function addOptions(select, entries) {
  for (const [name, { title }] of Object.entries(entries)) {
    select.add(new Option(title, name));
  }
}

addOptions(fields.variant, VARIANTS);
addOptions(fields.opening, OPENINGS);
begin(restore(form, loadMatch) ?? newMatch());
