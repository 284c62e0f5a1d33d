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
import { $, addCheckbox, chosenWin, restore, save, tryRules, valuesOf, WAYS } from './page.js';
import { plot } from './plot.js';

const form = $('#bingo-rules');
let game;
/** The form's values when the game began. */
let settings;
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

function update() {
  const { calls, last, winners, remaining, canUndo } = game.snapshot();
  const names = winners[0].map(({ card }) => card + 1).join(' and ');
  $('#ball').textContent = last?.label ?? '?';
  $('#bingo-status').textContent = names
    ? `Bingo! Card ${names}, on call ${winners[0][0].call}`
    : calls.length > 0
      ? `Call ${calls.length}`
      : 'Eyes down';
  $('#calls').textContent =
    calls.length > 0
      ? `Latest: ${calls.slice(-8).reverse().join(', ')}`
      : game.prizes[0].description;
  $('#cards').innerHTML = game.cards
    .map((card, i) => {
      const { wins, toGo } = game.check(i);
      return `<figure>${cardToSvg(card, { calls, wins })}<figcaption>Card ${i + 1}: ${toGo ? `${toGo} to go` : 'bingo!'}</figcaption></figure>`;
    })
    .join('');
  $('#call').disabled = remaining === 0;
  $('#finish').disabled = names !== '';
  $('#uncall').disabled = !canUndo;
  $('#plot').innerHTML = plot(chances.byCall, calls.length);
  $('#odds').textContent =
    `${(100 * chances.byCall[calls.length]).toFixed(1)}% by call ${calls.length}. On average it takes ${chances.mean.toFixed(1)} calls.`;
  save(form, settings, game);
}

$('#call').onclick = () => game.call();
$('#uncall').onclick = () => game.undo();
$('#finish').onclick = () => {
  while (game.winners().length === 0) game.call();
};
$('#deal').onclick = form.onchange = () => tryRules(form, newGame);
form.onsubmit = (event) => event.preventDefault();

for (const [i, way] of WAYS.entries()) addCheckbox($('#bingo-ways'), way, i < 3);
for (const name of hallPatternNames) form.elements.pattern.add(new Option(name));
const saved = restore(form, loadBingoGame);
if (saved) begin(saved);
else newGame();
