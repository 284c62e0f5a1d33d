// A word card that is ticked by hand, with no caller. Each tick redraws it, through `subscribe`.
import { loadMarkedCard } from 'gridrules/bingo';
import { cardToSvg } from 'gridrules/render';
import { refuseIf } from '../shared/bingo-checks.js';
import { addSquares, showCard } from '../shared/bingo-squares.js';
import {
  $,
  clearError,
  reloadOnReturn,
  restore,
  save,
  tryRules,
  valuesOf,
} from '../shared/page.js';
import { addWayBack } from '../shared/way-back.js';
import { carryOver, dealCard, formatOf, sheetOf, ticksOf } from './bingo-word-cards.js';
import { readWordList } from './bingo-word-list.js';

const REPEATS_SHOWN = 5;

const form = $('#word-rules');
const printForm = $('#word-print');
let marked;
/** The form's values that the card goes with. */
let settings;
/** Newer values that make no card yet, such as a list that is still too short, or null. */
let draft = null;

/** What is saved: the form as it was typed, and the card with its own settings. */
const current = () => ({ values: draft ?? settings, game: { ...marked.toJSON(), settings } });
const load = ({ settings, ...card }) => ({ marked: loadMarkedCard(card), settings });

const setAside = addWayBack(form, { current, load, begin: goBack });

function describeList() {
  const { words, repeats } = readWordList(form.elements.list.value);
  const count = words.length === 1 ? '1 word.' : `${words.length} different words.`;
  const shown = repeats.slice(0, REPEATS_SHOWN).map((word) => `“${word}”`);
  const end = repeats.length > REPEATS_SHOWN ? ' and others.' : '.';
  const note = repeats.length > 0 ? ` Repeats count once: ${shown.join(', ')}${end}` : '';
  $('#list-note').textContent = count + note;
}

function update() {
  const toGo = marked.toGo();
  $('#status').textContent = toGo > 0 ? `${toGo} to go` : 'Bingo!';
  showCard($('#word-card'), cardToSvg(marked), (cell) => marked.teamsAt(cell).length > 0);
  const { values, game } = current();
  save(form, values, game);
}

function show(next) {
  marked = next;
  addSquares($('#word-card'), marked.card, (cell) => marked.unmark(cell) || marked.mark(cell));
  marked.subscribe(update);
}

/** Shows the card that the form asks for. Unless `isNew`, that is the same card if it still fits. */
function followForm({ changedField, isNew = false }) {
  const values = valuesOf(form);
  draft = values;
  tryRules(
    form,
    () => {
      const format = formatOf(values);
      draft = null;
      const same = isNew ? null : carryOver(marked, format);
      if (!same && marked && ticksOf(marked).length > 0) setAside();
      settings = values;
      show(same ?? dealCard(format));
    },
    changedField,
  );
  clearError(printForm);
  describeList();
  update();
}

/** Shows a saved card, once the form holds what was saved with it. */
function resume(saved) {
  settings = saved.settings ?? valuesOf(form);
  show(saved.marked);
  followForm({});
}

function goBack(saved) {
  const { list } = current().values;
  resume(saved);
  if (form.elements.list.value !== list) {
    $('#list-note').append(' Your other list is kept: "Previous game" comes round to it.');
  }
}

/** Opens the cards in a tab of their own, where they can be printed again or saved. */
function printCards() {
  const sheet = sheetOf(formatOf(valuesOf(form)), valuesOf(printForm));
  const tab = window.open(URL.createObjectURL(new Blob([sheet], { type: 'text/html' })));
  refuseIf(!tab && 'The browser blocked the page of cards. Allow pop-ups here, and try again.');
  tab.onload = () => tab.print();
}

$('#deal').onclick = () => followForm({ isNew: true });
form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => followForm({ changedField: target });

printForm.onsubmit = (event) => {
  event.preventDefault();
  tryRules(printForm, printCards);
};
printForm.oninput = () => {
  clearError(printForm);
  save(printForm, valuesOf(printForm), null);
};
restore(printForm, () => null);

reloadOnReturn();

const saved = restore(form, load);
if (saved) {
  resume(saved);
} else {
  followForm({ isNew: true });
}
