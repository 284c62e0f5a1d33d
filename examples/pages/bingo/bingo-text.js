// What the bingo room says. Each function is given the room's `game`, the `names` of its prizes,
// and `byHand`, which is true when the first card is the player's own.
import { winningPatterns, YOUR_CARD } from './bingo-room.js';

const LATEST_CALLS_SHOWN = 8;

const listOf = (items) => new Intl.ListFormat('en-GB').format(items.map(String));
export const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

/** Such as "you", "card 2" or "you and cards 2 and 3". */
function whoWon({ game, byHand }, prize) {
  const cards = game.winners(prize).map(({ card }) => card);
  const others = cards.filter((card) => !byHand || card !== YOUR_CARD).map((card) => card + 1);
  if (others.length === 0) return 'you';
  const text = `${others.length > 1 ? 'cards' : 'card'} ${listOf(others)}`;
  return others.length < cards.length ? `you and ${text}` : text;
}

/** Whether a prize's name offers a choice, as "any row" and "four corners or cover-all" do. */
const isChoice = (name) => name.startsWith('any ') || name.includes(' or ');

/** A prize with a choice is named by the ways that won it, such as "a row". */
function winName({ game, names }, prize) {
  if (!isChoice(names[prize])) return names[prize];
  const wins = game.winners(prize).flatMap((bingo) => winningPatterns(game, bingo));
  return listOf([...new Set(wins.map(({ name }) => name.replace(/^any /, 'a ')))]);
}

export function statusText(room) {
  const { calls, winners, remaining, stage } = room.game.snapshot();
  const latest = winners.findLastIndex((bingos) => bingos.length > 0);
  const isNews = stage === null || winners[latest]?.[0].call === calls.length;
  if (isNews) return `Bingo! ${capitalise(whoWon(room, latest))} won with ${winName(room, latest)}`;
  if (remaining === 0) return 'Every ball has been called';
  const call = calls.length === 0 ? 'Eyes down' : `Call ${calls.length}`;
  return room.names.length > 1 ? `${call}, for ${room.names[stage]}` : call;
}

export function callsText({ game }) {
  const latest = game.calls.slice(-LATEST_CALLS_SHOWN).reverse();
  return latest.length === 0 ? 'No calls yet' : `Latest: ${latest.join(', ')}`;
}

/** A lone pattern is explained, as its picture cannot show that it may be turned or moved. */
function openPrizeText({ game, names }) {
  if (names.length > 1 || isChoice(names[0])) return 'Open now';
  return `Open now. ${game.prizes[0].description}`;
}

export function prizeText(room, prize) {
  const [first] = room.game.winners(prize);
  if (!first) return prize === room.game.stage ? openPrizeText(room) : 'Still to come';
  const name = winName(room, prize);
  const how = name === room.names[prize] ? '' : `, with ${name}`;
  return `Won by ${whoWon(room, prize)} on call ${first.call}${how}`;
}

function stillNeededText({ game, names }, prize) {
  const { toGo } = game.check(YOUR_CARD, prize);
  const goal = names.length > 1 ? ` for ${names[prize]}` : '';
  return `You need ${toGo} more ${toGo === 1 ? 'number' : 'numbers'}${goal}.`;
}

function wrongDaubsText({ game, daubs }) {
  const wrong = daubs.filter((number) => !game.calls.includes(number));
  if (wrong.length === 0) return '';
  return `${listOf(wrong)} ${wrong.length === 1 ? 'has' : 'have'} not been called. `;
}

export function verdictText(room, { verdict, prize }) {
  const winners = room.game.winners(prize);
  const goal = room.names.length > 1 ? room.names[prize] : 'the prize';
  if (verdict === 'won') return `Good claim! You ${winners.length > 1 ? 'share' : 'win'} ${goal}.`;
  if (verdict === 'false') {
    return `Not a bingo. ${wrongDaubsText(room)}${stillNeededText(room, prize)}`;
  }
  return `Too late: ${whoWon(room, prize)} claimed ${goal} on call ${winners[0].call}.`;
}
