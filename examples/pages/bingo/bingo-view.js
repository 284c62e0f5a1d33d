// The playground's bingo room. Each action changes the room, and then the whole view is redrawn.
import { odds } from 'gridrules/bingo';
import { drawRoom } from './bingo-draw.js';
import { addChoices, dealFrom, describeRules } from './bingo-form.js';
import { patternPicture } from './bingo-pattern.js';
import {
  callBall,
  callToWin,
  canClaim,
  claimForYou,
  currentPrize,
  loadRoom,
  openRoom,
  YOUR_CARD,
} from './bingo-room.js';
import { addSquares } from '../shared/bingo-squares.js';
import { adviceText, verdictText } from './bingo-text.js';
import {
  $,
  clearError,
  reloadOnReturn,
  restore,
  save,
  tryRules,
  valuesOf,
} from '../shared/page.js';
import { plot } from './plot.js';
import { addWayBack } from '../shared/way-back.js';

const CHECK_YOUR_CARD = 'Check your card, and press Bingo! Or press Call a ball to go on.';

const form = $('#bingo-rules');
/** The game and the player's daubs, with what the view needs to show them: see `begin`. */
let room;
/** The form's values when the game began. */
let settings;
/** The odds of one card, for each prize. */
let chances;

const savedRoom = () => ({ game: room.game, daubs: room.daubs });

const hasBegun = () => room.game.calls.length > 0 || room.daubs.length > 0;

const setAside = addWayBack(form, {
  current: () => (hasBegun() ? { values: settings, game: savedRoom() } : null),
  load: loadRoom,
  begin,
});

function newGame() {
  const { cards, prizes } = dealFrom(valuesOf(form));
  const next = openRoom(cards, prizes);
  if (room) setAside();
  begin(next);
}

function begin({ game, daubs }) {
  settings = valuesOf(form);
  const card = game.cards[YOUR_CARD];
  const rules = describeRules(settings, card.format);
  const pictures = rules.ways.map((way) => patternPicture(card.format, way)).join('');
  room = { game, daubs, ...rules, pictures, byHand: settings.hand };
  chances = game.prizes.map((prize) => odds(card, prize));

  clearError(form);
  $('#preview').innerHTML = pictures;
  $('#rules-note').textContent = rules.note;
  $('.stage').classList.toggle('tickets', settings.kind === '90');
  for (const element of document.querySelectorAll('.by-hand')) element.hidden = !room.byHand;
  addSquares($('#your-card'), card, ({ row, col }) => daub(card.numbers[row][col]));
  update();
}

function drawOdds({ game, names }) {
  const prize = currentPrize(game);
  const { byCall, mean } = chances[prize];
  const callCount = game.calls.length;
  const percent = (100 * byCall[callCount]).toFixed(1);
  const goal = names.length > 1 ? names[prize] : 'won';
  $('#odds-title').textContent = `Chance that one card has ${goal}`;
  $('#plot').innerHTML = plot(byCall, callCount);
  $('#odds').textContent =
    `${percent}% by call ${callCount}. On average it takes ${mean.toFixed(1)} calls.`;
}

function update(verdict = adviceText(room)) {
  $('#verdict').textContent = verdict;
  drawRoom(room);
  drawOdds(room);
  save(form, settings, savedRoom());
}

/** Daubs a number, or wipes its daub off. */
function daub(number) {
  const { daubs } = room;
  room.daubs = daubs.includes(number) ? daubs.filter((n) => n !== number) : [...daubs, number];
  // The verdict stays, as it may list other daubs to wipe off.
  update($('#verdict').textContent);
}

$('#call').onclick = () => {
  callBall(room.game, room.byHand);
  update();
};
$('#finish').onclick = () => {
  callToWin(room);
  if (canClaim(room)) {
    update(CHECK_YOUR_CARD);
    $('#status').append('. Check your card');
  } else {
    update();
  }
};
$('#uncall').onclick = () => {
  room.game.undo();
  update();
};
$('#claim').onclick = () => update(verdictText(room, claimForYou(room.game)));
$('#deal').onclick = () => tryRules(form, newGame);

form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  // Putting back a rule that was refused does not end the game in progress.
  if (JSON.stringify(valuesOf(form)) === JSON.stringify(settings)) clearError(form);
  else tryRules(form, newGame, target);
};

addChoices(form);
reloadOnReturn();

const saved = restore(form, loadRoom);
if (saved) {
  begin(saved);
} else {
  newGame();
}
