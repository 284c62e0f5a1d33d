// A word card that is ticked by hand, with no caller. Each tick redraws it, through `subscribe`.
import { anyLine } from 'gridrules';
import { dealCards, loadMarkedCard, MarkedCard, wordBingo } from 'gridrules/bingo';
import { cardToSvg } from 'gridrules/render';
import { countLetters, headingFault, refuseIf } from '../shared/bingo-checks.js';
import { addSquares, showCard } from '../shared/bingo-squares.js';
import { readWordList } from './bingo-word-list.js';
import { $, clearError, restore, save, tryRules, valuesOf } from '../shared/page.js';
import { addWayBack } from '../shared/way-back.js';

const REPEATS_SHOWN = 5;

const form = $('#word-rules');
let marked;
/** The form's values when the card was dealt. */
let settings;

const isTicked = (cell) => marked.teamsAt(cell).length > 0;
const hasTicks = () => marked.snapshot().marks.flat(2).length > 0;

const setAside = addWayBack(form, {
  current: () => (hasTicks() ? { values: settings, game: marked } : null),
  load: loadMarkedCard,
  begin,
});

function wordHeadingFault(heading, side) {
  if (countLetters(heading) === side) return headingFault(heading);
  return `The heading needs ${side} letters, one for each column. Or leave it empty.`;
}

function tooFewFault(count, needed, side) {
  if (count >= needed) return null;
  return `A ${side}×${side} card needs ${needed} different words, and the list has ${count}. Add ${needed - count} more.`;
}

function formatOf(values) {
  const side = Number(values.side);
  const heading = values.heading.trim() || undefined;
  // Only a card with an odd side has a centre square.
  const freeLabel = (side % 2 === 1 && values.freeLabel.trim()) || undefined;
  const { words } = readWordList(values.list);
  refuseIf(tooFewFault(words.length, side * side - (freeLabel ? 1 : 0), side));
  if (heading) refuseIf(wordHeadingFault(heading, side));
  return wordBingo(words, { rows: side, heading, freeLabel, free: freeLabel ? undefined : [] });
}

function newCard() {
  const [card] = dealCards(formatOf(valuesOf(form)), 1);
  if (marked) setAside();
  begin(new MarkedCard(card, { win: anyLine() }));
}

function describeList() {
  const { words, repeats } = readWordList(form.elements.list.value);
  const count = words.length === 1 ? '1 word.' : `${words.length} different words.`;
  const shown = repeats.slice(0, REPEATS_SHOWN).map((word) => `“${word}”`);
  const end = repeats.length > REPEATS_SHOWN ? ' and others.' : '.';
  const note = repeats.length > 0 ? ` Repeats count once: ${shown.join(', ')}${end}` : '';
  $('#list-note').textContent = count + note;
}

function begin(next) {
  marked = next;
  settings = valuesOf(form);
  clearError(form);
  describeList();
  addSquares($('#word-card'), marked.card, (cell) =>
    isTicked(cell) ? marked.unmark(cell) : marked.mark(cell),
  );
  marked.subscribe(update);
  update();
}

function update() {
  const toGo = marked.toGo();
  $('#status').textContent = toGo > 0 ? `${toGo} to go` : 'Bingo!';
  showCard($('#word-card'), cardToSvg(marked), isTicked);
  save(form, settings, marked);
}

$('#deal').onclick = () => tryRules(form, newCard);

form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  describeList();
  if (JSON.stringify(valuesOf(form)) === JSON.stringify(settings)) clearError(form);
  else tryRules(form, newCard, target);
};

const saved = restore(form, loadMarkedCard);
if (saved) {
  begin(saved);
} else {
  newCard();
}
