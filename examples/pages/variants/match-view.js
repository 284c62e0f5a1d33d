// The playground's variants. It keeps the form and the match in agreement.
import { Match } from 'gridrules/match';
import { $, restore, save, valuesOf } from '../shared/page.js';
import { fromStored, toStored } from '../shared/stored-match.js';
import { showMatch, tryMove, update } from '../shared/table.js';
import { addWayBack } from '../shared/way-back.js';
import {
  describeCell,
  describeEnding,
  describeLastTurn,
  describeMove,
  describeRefusal,
  describeSeat,
  describeTask,
  otherSeat,
} from './match-words.js';
import {
  enableControls,
  listenToControls,
  moveAt,
  pointOut,
  showControls,
} from './move-controls.js';
import { overlaySvg } from './overlays.js';
import { NO_OPENINGS, OPENINGS, VARIANTS } from './variant-list.js';

const SEATS = [1, 2];
const NO_SEAT = '';

const form = $('#variants');
const fields = form.elements;
let match;
/** The form's values for this match. The form itself changes first when a rule is picked. */
let settings;
/** Whether a person has played in this match. If not, it has nothing in it to lose. */
let hasPersonPlayed;

const variant = () => VARIANTS[fields.variant.value];
const opening = () => OPENINGS[fields.opening.value];
// Level 0 means another person.
const level = () => Number(fields.level.value);
const chosenComputerSeat = () => (level() > 0 ? fields.computerSeat.value : NO_SEAT);
const isComputer = (seat) => String(seat) === chosenComputerSeat();
// A hidden field holds the seat that the computer last played in, so that a result keeps its names
// when the opponent for the next game is chosen. It is saved with the rest of the form.
const nameOf = (seat) => (String(seat) === fields.playedSeat.value ? 'Computer' : `Player ${seat}`);

/** What the table needs to know. table.js describes each of these. */
const page = {
  drawing: () => variant().drawing,
  overlay: () => overlaySvg(match.board, variant().overlay?.(match) ?? []),
  moveAt: (cell) => moveAt(cell, variant()),
  levelOf: (seat) => (isComputer(seat) ? level() : 0),
  nameOfSeat: nameOf,
  nameOfMark: (mark) => variant().marks[mark - 1],
  describeCell,
  describeMove: (move) => describeMove(move, variant()),
  describeRefusal: (refusal, move) => describeRefusal(refusal, move, match, variant()),
  describePosition() {
    if (match.result()) return describeEnding(match, variant(), nameOf);
    const task = isComputer(match.turn) ? '' : describeTask(match, variant());
    return `${describeLastTurn(match, variant(), nameOf)} ${task}`.trim();
  },
  onHint: pointOut,
  onUpdate() {
    const { status, turn, moves, canRedo } = match.snapshot();
    const isOver = status !== 'playing';
    if (!isOver) fields.playedSeat.value = chosenComputerSeat();
    hasPersonPlayed ||= isOver || canRedo || moves.some(({ player }) => !isComputer(player));
    showSeats();
    enableControls((move) => !isComputer(turn) && match.canPlay(move));
    $('#resign').disabled = isOver || isComputer(turn);
    fields.computerSeat.disabled = level() === 0;
    $('#no-computer').hidden = level() > 0;
    $('#next-game').hidden = fields.playedSeat.value === chosenComputerSeat();
    settings = valuesOf(form);
    save(form, settings, toStored(match));
  },
};

const setAside = addWayBack(form, {
  current: () => (hasPersonPlayed ? { values: settings, game: toStored(match) } : null),
  load: fromStored,
  begin,
});

function newMatch() {
  if (!variant().takesOpening) fields.opening.value = 'none';
  return new Match(opening().wrap(variant().create()));
}

/** Shows a match, whose rules the form must already hold. */
function begin(next) {
  match = next;
  hasPersonPlayed = false;
  fields.opening.disabled = !variant().takesOpening;
  $('#variant-rules').textContent = variant().rules;
  $('#opening-rules').textContent = variant().takesOpening ? opening().rules : NO_OPENINGS;
  showControls(match, variant(), opening());
  showMatch(match, page);
}

function startMatch() {
  setAside();
  begin(newMatch());
}

function showSeats() {
  for (const seat of SEATS) {
    $(`#seat-${seat}`).ariaCurrent = String(seat === match.turn);
    $(`#seat-${seat} b`).textContent = nameOf(seat);
    $(`#seat-${seat} span`).textContent = describeSeat(match, variant(), seat);
  }
}

listenToControls(tryMove);
$('#restart').onclick = startMatch;
$('#resign').onclick = () => {
  match.end({ winner: otherSeat(match.turn), reason: 'resignation' });
  update();
};

form.onchange = ({ target }) => {
  // A new opponent takes over a match that a person has begun. Any other change starts a new one.
  const isOpponent = target === fields.level || target === fields.computerSeat;
  if (isOpponent && hasPersonPlayed) update();
  else startMatch();
};

function addOptions(select, entries) {
  for (const [name, { title }] of Object.entries(entries)) {
    select.add(new Option(title, name));
  }
}

addOptions(fields.variant, VARIANTS);
addOptions(fields.opening, OPENINGS);
begin(restore(form, fromStored) ?? newMatch());
