// What the bingo room says. Each function is given the room: its `game` and `daubs`, the `names` of
// its prizes, the `ways` to win, `isHardWay`, and `byHand`, which is true if the player has a card.
import { hasWon, winningPatterns, YOUR_CARD } from './bingo-room.js';

const LATEST_CALLS_SHOWN = 8;
const HARD_WAY = 'The hard way: a pattern through the free square does not count.';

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

/** What to do next, until the player claims. */
export function adviceText({ game }) {
  const prize = game.prizeToClaim;
  if (prize === null) return 'The game is over. Press New cards for another.';
  if (hasWon(game, YOUR_CARD, prize)) return 'You won on this call.';
  if (prize !== game.stage) return 'If you have a bingo too, claim it now to share the prize.';
  return 'Daub your numbers as they are called, and press Bingo! as soon as you win.';
}

function openPrizeText({ game, ways, isHardWay }, prize) {
  // The prize before this one was won on this call, and can still be shared.
  if (prize !== game.prizeToClaim) {
    return game.snapshot().remaining > 0 ? 'Opens on the next call' : 'No ball is left for it';
  }
  // A lone pattern is explained, as its picture cannot show that it may be turned or moved.
  const rules = ways.length === 1 ? [ways[0].pattern.description] : [];
  if (isHardWay) rules.push(HARD_WAY);
  return rules.length > 0 ? `Open now. ${rules.join(' ')}` : 'Open now';
}

export function prizeText(room, prize) {
  const [first] = room.game.winners(prize);
  if (!first) return prize === room.game.stage ? openPrizeText(room, prize) : 'Still to come';
  const name = winName(room, prize);
  const how = name === room.names[prize] ? '' : `, with ${name}`;
  return `Won by ${whoWon(room, prize)} on call ${first.call}${how}`;
}

function stillNeededText({ game, names }, prize) {
  const { toGo } = game.check(YOUR_CARD, prize);
  const numbers = `${toGo} more ${toGo === 1 ? 'number' : 'numbers'}`;
  const goal = names.length > 1 ? ` for ${names[prize]}` : '';
  if (game.winners(prize).length === 0) return `You need ${numbers}${goal}.`;
  return `You needed ${numbers}${goal}, but the prize has been won.`;
}

const goalOf = ({ names }, prize) => (names.length > 1 ? names[prize] : 'the prize');

function tooLateText(room, prize) {
  const [{ call }] = room.game.winners(prize);
  return `Too late: ${whoWon(room, prize)} claimed ${goalOf(room, prize)} on call ${call}.`;
}

/** The likeliest reason that the player thought they had won. */
function mistakeText(room, prize) {
  const { game, daubs, isHardWay } = room;
  const wrong = daubs.filter((number) => !game.calls.includes(number));
  if (wrong.length > 0) {
    return `Not a bingo. ${listOf(wrong)} ${wrong.length === 1 ? 'has' : 'have'} not been called.`;
  }
  const before = prize - 1;
  if (before >= 0 && game.check(YOUR_CARD, before).won && !hasWon(game, YOUR_CARD, before)) {
    return tooLateText(room, before);
  }
  return isHardWay ? `Not a bingo. ${HARD_WAY}` : 'Not a bingo.';
}

export function verdictText(room, { verdict, prize }) {
  if (verdict === 'late') return tooLateText(room, prize);
  if (verdict === 'false') return `${mistakeText(room, prize)} ${stillNeededText(room, prize)}`;
  const isShared = room.game.winners(prize).length > 1;
  return `Good claim! You ${isShared ? 'share' : 'win'} ${goalOf(room, prize)}.`;
}
