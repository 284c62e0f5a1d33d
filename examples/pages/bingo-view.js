// The playground's bingo hall. Each change to the game redraws the view, through `subscribe`.
import { hardWay } from 'gridrules';
import {
  bingo75,
  BingoGame,
  dealCards,
  hallPattern,
  hallPatternNames,
  loadBingoGame,
  odds,
} from 'gridrules/bingo';
import { cardToSvg } from 'gridrules/render';
import {
  $,
  addCheckbox,
  chosenWin,
  restore,
  save,
  tryRules,
  valuesOf,
  STRATEGIES,
} from './page.js';
import { plot } from './plot.js';

const LATEST_CALLS_SHOWN = 8;
/** Rows, columns and diagonals, which are the first of the strategies. */
const TICKED_AT_FIRST = 3;

const form = $('#bingo-rules');
let game;
/** The form's values when the game began. */
let settings;
/** The odds of the first card. */
let chances;

function newGame() {
  const { heading, count, pattern, free, hard } = valuesOf(form);
  const cards = dealCards(bingo75({ heading, free: free ? undefined : [] }), Number(count));
  const win = chosenWin(form, pattern ? [hallPattern(pattern)] : []);
  begin(new BingoGame({ cards, win: hard ? hardWay(win) : win }));
}

function begin(next) {
  chances = odds(next.cards[0], next.prizes[0]);
  game = next;
  settings = valuesOf(form);
  game.subscribe(update);
  update();
}

function statusText() {
  const winners = game.winners();
  if (winners.length > 0) {
    const cardNumbers = winners.map(({ card }) => card + 1).join(' and ');
    return `Bingo! Card ${cardNumbers}, on call ${winners[0].call}`;
  }
  return game.calls.length > 0 ? `Call ${game.calls.length}` : 'Eyes down';
}

/** The latest calls, or before the first one, how to win. */
function callsText() {
  if (game.calls.length === 0) return game.prizes[0].description;
  const latest = game.calls.slice(-LATEST_CALLS_SHOWN).reverse();
  return `Latest: ${latest.join(', ')}`;
}

function oddsText() {
  const callCount = game.calls.length;
  const percent = (100 * chances.byCall[callCount]).toFixed(1);
  return `${percent}% by call ${callCount}. On average it takes ${chances.mean.toFixed(1)} calls.`;
}

function cardFigure(card, index) {
  const { wins, toGo } = game.check(index);
  const picture = cardToSvg(card, { calls: game.calls, wins });
  const progress = toGo > 0 ? `${toGo} to go` : 'bingo!';
  return `<figure>${picture}<figcaption>Card ${index + 1}: ${progress}</figcaption></figure>`;
}

function update() {
  const { calls, last, remaining, canUndo } = game.snapshot();
  $('#ball').textContent = last?.label ?? '?';
  $('#bingo-status').textContent = statusText();
  $('#calls').textContent = callsText();
  $('#cards').innerHTML = game.cards.map(cardFigure).join('');
  $('#call').disabled = remaining === 0;
  $('#finish').disabled = game.winners().length > 0;
  $('#uncall').disabled = !canUndo;
  $('#plot').innerHTML = plot(chances.byCall, calls.length);
  $('#odds').textContent = oddsText();
  save(form, settings, game);
}

$('#call').onclick = () => game.call();
$('#uncall').onclick = () => game.undo();
$('#finish').onclick = () => {
  while (game.winners().length === 0) {
    game.call();
  }
};
$('#deal').onclick = () => tryRules(form, newGame);
form.onchange = () => tryRules(form, newGame);
form.onsubmit = (event) => event.preventDefault();

for (const [index, strategy] of STRATEGIES.entries()) {
  addCheckbox($('#bingo-ways'), strategy, index < TICKED_AT_FIRST);
}
for (const name of hallPatternNames) {
  form.elements.pattern.add(new Option(name));
}
const saved = restore(form, loadBingoGame);
if (saved) {
  begin(saved);
} else {
  newGame();
}
