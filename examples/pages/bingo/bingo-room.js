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

/** The prize that a claim is now for, or the last one once the game is over. */
export const currentPrize = (game) => game.prizeToClaim ?? game.prizes.length - 1;

export const hasWon = (game, card, prize) => game.winners(prize).some((won) => won.card === card);

/** Calls a ball, and claims for each of the computer's cards that has a bingo. */
export function callBall(game, byHand, ball) {
  for (const { card } of game.call(ball).bingos) {
    if (!byHand || card !== YOUR_CARD) game.claim(card);
  }
}

/** Whether the player has a bingo that would win if they claimed it now. */
export function canClaim({ game, byHand }) {
  const prize = game.prizeToClaim;
  if (!byHand || prize === null) return false;
  return game.check(YOUR_CARD, prize).won && !hasWon(game, YOUR_CARD, prize);
}

/** Calls until the prize is won, but never past a bingo that the player has yet to claim. */
export function callToWin(room) {
  const { game, byHand } = room;
  const prize = game.stage;
  while (game.stage === prize && !canClaim(room) && game.snapshot().remaining > 0) {
    callBall(game, byHand);
  }
}

/** Claims for the player's card. The verdict is 'won', 'false' or 'late'. */
export function claimForYou(game) {
  const prize = currentPrize(game);
  return { prize, verdict: game.claim(YOUR_CARD) };
}

/** The patterns that won a prize, without those that later calls have completed. */
export function winningPatterns(game, { card, prize, call }) {
  const { numbers } = game.cards[card];
  const laterCalls = game.calls.slice(call);
  const cameLater = ({ row, col }) => laterCalls.includes(numbers[row][col]);
  return game.check(card, prize).wins.filter(({ cells }) => !cells.some(cameLater));
}
