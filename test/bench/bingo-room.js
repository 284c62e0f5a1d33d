// Cards that join a running game.
import assert from 'node:assert';
import * as core from 'gridrules';
import * as bingo from 'gridrules/bingo';
import { race, table } from './measure.js';

const CALLS = 40;

/** Adds cards one at a time to a game that has had 20 calls, with 20 more calls spread among them. */
function joinOneByOne(count, cardAt) {
  const game = new bingo.BingoGame({ format, cards: [], win: core.anyLine(), seed: 1 });
  for (let n = 0; n < CALLS / 2; n++) game.call();
  for (let i = 0; i < count; i++) {
    game.addCards(cardAt(i));
    if (i % (count / (CALLS / 2)) === 0) game.call();
  }
  assert.equal(game.cards.length, count);
}

const format = bingo.bingo75();

function measureJoins() {
  const dealt = bingo.dealCards(format, 10_000, { seed: 1 });
  const sources = {
    'Dealt beforehand': (i) => [dealt[i]],
    'Each dealt with `start`': (start) => bingo.dealCards(format, 1, { seed: 1, start }),
  };
  const rows = Object.entries(sources).map(([name, cardAt]) => {
    const { few, many } = race(
      { few: () => joinOneByOne(1000, cardAt), many: () => joinOneByOne(10_000, cardAt) },
      15,
    );
    return [name, few, many, many / few];
  });
  table('Milliseconds to add cards one at a time', [
    ['Cards', '1,000', '10,000', 'Ratio'],
    ...rows,
  ]);
}

measureJoins();
