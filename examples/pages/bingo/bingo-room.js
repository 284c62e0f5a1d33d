// Calling and claiming in the playground's bingo room. Nothing here touches the page.
import { BingoGame, loadBingoGame } from 'gridrules/bingo';

/** When the player daubs by hand, this card is theirs. The computer plays the others. */
export const YOUR_CARD = 0;

/** A room is its game, and the numbers that the player has daubed, rightly or wrongly. */
export function openRoom(cards, prizes) {
  return { game: new BingoGame({ cards, prizes, claims: true, staged: true }), daubs: [] };
}

/** Opens a saved room. A bare game, saved with no claims, is played again in a new room. */
export function loadRoom(saved) {
  if (saved.game) return { game: loadBingoGame(saved.game), daubs: saved.daubs };
  const { cards, prizes, calls } = loadBingoGame(saved);
  const room = openRoom(cards, prizes);
  for (const ball of calls) callBall(room.game, false, ball);
  return room;
}

/** The prize that is open, or the last one once all are won. */
export const currentPrize = (game) => game.stage ?? game.prizes.length - 1;

/** Calls a ball, and claims for the computer's cards. Says whether it completed a card. */
export function callBall(game, byHand, ball) {
  const prize = game.stage;
  const { bingos } = game.call(ball);
  if (prize === null) return false;
  for (const card of game.cards.keys()) {
    const isYours = byHand && card === YOUR_CARD;
    if (!isYours && game.check(card, prize).won) game.claim(card, prize);
  }
  return game.stage !== prize || bingos.some((bingo) => bingo.prize === prize);
}

/** Calls until a card is complete. If that card is the player's, they must still claim. */
export function callToWin(game, byHand) {
  let isComplete = false;
  while (!isComplete && game.snapshot().remaining > 0) {
    isComplete = callBall(game, byHand);
  }
}

export const hasWon = (game, card, prize) => game.winners(prize).some((won) => won.card === card);

/** Claims for the player's card. The verdict is 'won', 'false' or 'late'. */
export function claimForYou(game) {
  const prize = game.prizeToClaim ?? currentPrize(game);
  const before = prize - 1;
  // A player who has only the prize before this one, and did not win it, means to claim that.
  const meansBefore =
    before >= 0 &&
    !game.check(YOUR_CARD, prize).won &&
    game.check(YOUR_CARD, before).won &&
    !hasWon(game, YOUR_CARD, before);
  const claimed = meansBefore ? before : prize;
  return { prize: claimed, verdict: game.claim(YOUR_CARD, claimed) };
}

/** The patterns that won a prize, without those that later calls have completed. */
export function winningPatterns(game, { card, prize, call }) {
  const { numbers } = game.cards[card];
  const laterCalls = game.calls.slice(call);
  const cameLater = ({ row, col }) => laterCalls.includes(numbers[row][col]);
  return game.check(card, prize).wins.filter(({ cells }) => !cells.some(cameLater));
}
