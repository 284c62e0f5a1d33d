// A live 90-ball room: players join, claim, and play for three prizes in turn.
//
//   npx tsc --project examples/typescript
//   node examples/typescript/dist/bingo.js
import { anyRow, atLeast, coverAll } from 'gridrules';
import type { WinStrategy } from 'gridrules';
import { bingo90, BingoGame, dealCards } from 'gridrules/bingo';
import type { Bingo } from 'gridrules/bingo';
import { cardToText } from 'gridrules/render';

const prizes: { name: string; win: WinStrategy }[] = [
  { name: 'one line', win: anyRow() },
  { name: 'two lines', win: atLeast(2, anyRow()) },
  { name: 'full house', win: coverAll() },
];

// The room starts empty. With seeds, every run deals the same tickets and calls the same balls.
const format = bingo90();
const game = new BingoGame({
  format,
  prizes: prizes.map(({ win }) => win),
  claims: true,
  staged: true,
  seed: 'balls',
});

/** The players' names, in the order of the game's cards. */
const players: string[] = [];

function join(name: string): void {
  game.addCards(dealCards(format, 1, { seed: 'tickets', start: game.cardCount }));
  players.push(name);
  console.log(`${name} joins after ${game.calls.length} calls.`);
}

// The keys are the results of `claim`, so this does not compile if one is left out.
const VERDICTS: Record<ReturnType<BingoGame['claim']>, string> = {
  won: 'it is good',
  false: 'the ticket is not complete',
  late: 'it is too late',
};

/** A Bingo names its card and its prize by their positions in the lists above. */
function claim({ card, prize }: Pick<Bingo, 'card' | 'prize'>): void {
  const verdict = game.claim(card, prize);
  const shout = `${players[card]} claims ${prizes[prize].name} on call ${game.calls.length}`;
  console.log(`${shout}: ${VERDICTS[verdict]}.`);
  if (verdict !== 'won') return;
  const { wins } = game.check(card, prize);
  console.log(`${cardToText(game.cards[card], { calls: game.calls, wins })}\n`);
}

join('Ada');
join('Grace');
game.call();
claim({ card: 0, prize: 0 });
// The call that Alan missed is marked on his ticket.
join('Alan');

// `stage` is the prize that is open, or null once all are won.
while (game.stage !== null) {
  for (const bingo of game.call().bingos) claim(bingo);
}
