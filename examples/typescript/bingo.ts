// A bingo night with two prizes: the first line, and then the first letter X.
//
//   npx tsc --project examples/typescript
//   node examples/typescript/dist/bingo.js
import { anyLine } from 'gridrules';
import type { WinStrategy } from 'gridrules';
import { bingo75, BingoGame, dealCards, hallPattern } from 'gridrules/bingo';
import type { Bingo, BingoCard } from 'gridrules/bingo';
import { cardToText } from 'gridrules/render';

const players = ['Ada', 'Grace', 'Alan'];
// The names of hall patterns are a union type, so a misspelt one does not compile.
const prizes: WinStrategy[] = [anyLine(), hallPattern('letter-x')];

// With seeds, every run deals the same cards and calls the same balls.
const cards: BingoCard[] = dealCards(bingo75(), players.length, { seed: 'cards' });
const game = new BingoGame({ cards, prizes, seed: 'balls' });

/** A Bingo names its card and its prize by their positions in the lists above. */
function announce({ card, prize, call }: Bingo): void {
  const { wins } = game.check(card, prize);
  console.log(`${players[card]} wins "${prizes[prize].name}" on call ${call}.`);
  console.log(`${cardToText(cards[card], { calls: game.calls, wins })}\n`);
}

for (const prize of prizes.keys()) {
  while (game.winners(prize).length === 0) {
    game.call();
  }
  for (const bingo of game.winners(prize)) {
    announce(bingo);
  }
}
