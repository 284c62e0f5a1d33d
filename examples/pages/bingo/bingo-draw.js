// Draws the bingo room: the caller, the prizes and the cards.
import { cardToSvg } from 'gridrules/render';
import { currentPrize, hasWon, winningPatterns, YOUR_CARD } from './bingo-room.js';
import { showCard } from '../shared/bingo-squares.js';
import { callsText, capitalise, prizeText, statusText } from './bingo-text.js';
import { $ } from '../shared/page.js';

/** The patterns with which a card has won. They stay the same as the calls go on. */
function winsOf(game, card) {
  const bingos = game.snapshot().winners.flat();
  return bingos.filter((bingo) => bingo.card === card).flatMap((won) => winningPatterns(game, won));
}

function progressText(game, card) {
  const prize = currentPrize(game);
  if (hasWon(game, card, prize)) return 'bingo!';
  const { toGo } = game.check(card, prize);
  return toGo > 0 ? `${toGo} to go` : 'complete, but too late';
}

function drawOtherCards({ game, byHand }) {
  const figures = game.cards.map((card, index) => {
    if (byHand && index === YOUR_CARD) return '';
    const picture = cardToSvg(card, { calls: game.calls, wins: winsOf(game, index) });
    const caption = `Card ${index + 1}: ${progressText(game, index)}`;
    return `<figure>${picture}<figcaption>${caption}</figcaption></figure>`;
  });
  $('#cards').innerHTML = figures.join('');
}

/** The player's card shows what they have daubed, and not what has been called. */
function drawYourCard({ game, daubs }) {
  const card = game.cards[YOUR_CARD];
  // The last of `calls` gets a ring. A daub is not a call, so the list ends with 0, which no card has.
  const picture = cardToSvg(card, { calls: [...daubs, 0], wins: winsOf(game, YOUR_CARD) });
  showCard($('#your-card'), picture, ({ row, col }) => daubs.includes(card.numbers[row][col]));
}

/** Every ball in order, with those that have been called lit up. */
function drawCalledNumbers({ game }) {
  const balls = Array.from({ length: game.cards[0].format.balls }, (_, index) => index + 1);
  const called = balls.filter((ball) => game.calls.includes(ball));
  $('#called').ariaLabel = `Called so far: ${called.join(', ') || 'none'}`;
  $('#called').innerHTML = balls
    .map((ball) => (called.includes(ball) ? `<b>${ball}</b>` : `<span>${ball}</span>`))
    .join('');
}

function drawPrizes(room) {
  const items = room.names.map((name, prize) => {
    const text = `<b>${capitalise(name)}</b> ${prizeText(room, prize)}`;
    const pictures = `<div class="patterns">${room.pictures}</div>`;
    return `<li aria-current="${prize === room.game.stage}"><p>${text}</p>${pictures}</li>`;
  });
  $('#prizes').innerHTML = items.join('');
}

export function drawRoom(room) {
  const { last, remaining, canUndo, stage } = room.game.snapshot();
  $('#ball').textContent = last?.label ?? '?';
  $('#status').textContent = statusText(room);
  $('#calls').textContent = callsText(room);
  $('#call').disabled = remaining === 0;
  $('#finish').disabled = remaining === 0 || stage === null;
  $('#uncall').disabled = !canUndo;
  drawYourCard(room);
  drawPrizes(room);
  drawCalledNumbers(room);
  drawOtherCards(room);
}
