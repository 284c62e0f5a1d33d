// Late joiners, claims and staged prizes.
import fc from 'fast-check';
import { anyRow, atLeast, corners, coverAll, defineStrategy, hardWay, partOf } from 'gridrules';
import {
  bingo30,
  bingo75,
  bingo80,
  bingo90,
  BingoCard,
  BingoGame,
  dealCards,
  hallPattern,
  loadBingoGame,
  wordBingo,
} from 'gridrules/bingo';
import { describe, expect, test, vi } from 'vitest';
import { cardsOf } from './cards.js';
import { PlainRoom } from '../support/plain-room.js';

/** A card of two rows, written as '12/34'. */
const card = (text) => BingoCard.from(text.split('/').map((row) => [...row]));
const callAll = (game, ...balls) => balls.map((ball) => game.call(ball).bingos);

describe('against a plain model', () => {
  const isDone = (entries, called) => entries.every((n) => typeof n !== 'number' || called.has(n));
  const rowsDone = (grid, called) => grid.filter((row) => isDone(row, called));
  const ends = (row) => [row.find((n) => n !== null), row.findLast((n) => n !== null)];
  const PRIZES = [
    [anyRow(), (grid, called) => rowsDone(grid, called).length > 0],
    [hardWay(anyRow()), (grid, called) => rowsDone(grid, called).some((r) => !r.includes('free'))],
    [atLeast(2, anyRow()), (grid, called) => rowsDone(grid, called).length > 1],
    [corners(), (grid, called) => isDone([...ends(grid[0]), ...ends(grid.at(-1))], called)],
    [
      partOf(2, anyRow()),
      (grid, called) => grid.some((row) => row.filter((n) => called.has(n)).length > 1),
    ],
    [coverAll(), (grid, called) => isDone(grid.flat(), called)],
  ];
  const tiny = (free) => bingo75({ heading: 'AB', rows: 2, ballsPerColumn: 4, free });
  const ROOMS = {
    'small cards': { formats: [tiny([]), tiny([{ row: 0, col: 1 }])], lead: 0, numRuns: 300 },
    tickets: { formats: [bingo90()], lead: 62, numRuns: 8 },
  };
  const steps = fc.array(
    fc.record({
      kind: fc.constantFrom(...'draw draw draw ball join claim claim claim undo reload'.split(' ')),
      a: fc.nat(1000),
      b: fc.nat(1000),
    }),
    { minLength: 15, maxLength: 40 },
  );
  const setups = fc.record({
    prizes: fc.array(fc.constantFrom(...PRIZES), { minLength: 1, maxLength: 3 }),
    claims: fc.boolean(),
    staged: fc.boolean(),
    firstCards: fc.nat(2),
    seed: fc.option(fc.nat(), { nil: undefined, freq: 3 }),
  });

  function expectSame(game, model) {
    const prizes = [...model.prizes.keys()];
    const { calls, winners, last } = game.snapshot();
    expect({
      cards: game.cards.map(({ numbers }) => numbers),
      calls,
      winners,
      stage: game.stage,
      prizeToClaim: game.prizeToClaim,
      cardCount: game.cardCount,
      shown: last?.bingos ?? [],
      bingoCalls: prizes.map((prize) => game.cards.map((_, i) => game.check(i, prize).call)),
    }).toEqual({
      cards: model.cards.map(({ grid }) => grid),
      calls: model.calls,
      winners: prizes.map((prize) => model.winners(prize)),
      stage: model.stage(),
      prizeToClaim: model.prizeToClaim(),
      cardCount: model.cards.length,
      shown: model.needsClaims ? [] : model.latestBingos(),
      bingoCalls: prizes.map((prize) => model.bingoCalls(prize)),
    });
  }

  test.each(Object.keys(ROOMS))('joins, claims, stages, undo and loading agree on %s', (name) => {
    const { formats, lead, numRuns } = ROOMS[name];
    const verdicts = new Set();
    fc.assert(
      fc.property(setups, steps, ({ prizes, claims, staged, firstCards, seed }, actions) => {
        const [format] = formats;
        const allBalls = Array.from({ length: format.balls }, (_, i) => i + 1);
        const cards = dealCards(format, firstCards, { seed: seed ?? 0 });
        const wins = prizes.map(([win]) => win);
        let game = new BingoGame({ format, cards, prizes: wins, claims, staged, seed });
        const model = new PlainRoom({ prizes: prizes.map(([, isWon]) => isWon), claims, staged });
        for (const { numbers } of cards) model.add(numbers);
        const call = (ball) => {
          const { number, bingos } = game.call(ball);
          model.calls.push(number);
          expect(bingos).toEqual(model.latestBingos());
        };
        // With no seed, the balls are named, so that a failure can be repeated.
        const uncalled = (n) =>
          allBalls
            .filter((each) => !model.calls.includes(each))
            .at(n % (format.balls - model.calls.length));
        const nextBall = (n) => (seed === undefined ? uncalled(n) : undefined);
        while (model.calls.length < lead)
          model.calls.push(game.call(nextBall(61 * model.calls.length)).number);

        for (const { kind, a, b } of actions) {
          const ball = 1 + (a % format.balls);
          if (kind === 'draw' && model.calls.length < format.balls) {
            call(nextBall(a));
          } else if (kind === 'ball' && !model.calls.includes(ball)) {
            call(ball);
          } else if (kind === 'join') {
            const late = dealCards(formats[a % formats.length], 1 + (b % 2), { seed: a });
            expect(game.addCards(late)).toEqual(late.map(({ numbers }) => model.add(numbers)));
          } else if (kind === 'claim' && claims && model.cards.length > 0) {
            const claim = [a % model.cards.length, b < 500 ? undefined : b % prizes.length];
            const verdict = model.claim(...claim);
            verdicts.add(verdict);
            expect(game.claim(...claim)).toBe(verdict);
          } else if (kind === 'undo') {
            expect(game.undo()).toBe(model.undo());
          } else if (kind === 'reload') {
            const saved = JSON.stringify(game);
            expect(saved).not.toContain('order');
            game = loadBingoGame(saved);
            expect(JSON.stringify(game)).toBe(saved);
          }
          expectSame(game, model);
        }
      }),
      { numRuns },
    );
    if (lead === 0) expect(verdicts).toEqual(new Set(['won', 'false', 'late']));
  });
});

describe('joining', () => {
  const room = (options) => new BingoGame({ cards: [card('12/39')], win: anyRow(), ...options });

  test('an empty room calls the balls of its format, in the order that its seed always gave', () => {
    const empty = new BingoGame({ format: bingo75(), cards: [], win: anyRow(), seed: 7 });
    const full = new BingoGame({ cards: dealCards(bingo75(), 1), win: anyRow(), seed: 7 });
    expect([empty.call(), empty.snapshot()]).toEqual([full.call(), full.snapshot()]);
    expect(() => empty.check(0)).toRefuse('out-of-bounds', 'There is no card 0: none has joined.');
  });

  test('a card that is complete when it joins has its bingo on the next call', () => {
    const game = room();
    callAll(game, 5, 6, 1, 2);
    const winners = game.winners();
    expect(game.addCards([card('56/78')])).toEqual([1]);
    expect(game.check(1)).toMatchObject({ won: false, call: null, toGo: 0 });
    expect(callAll(game, 4)).toEqual([[{ card: 1, prize: 0, call: 5 }]]);
    expect(game.winners()).toBe(winners);
    expect(winners).toEqual([{ card: 0, prize: 0, call: 4 }]);
  });

  test('listeners hear of a join, and the list of cards changes only then', () => {
    const game = room();
    const listener = vi.fn();
    game.subscribe(listener);
    const [cards, snapshot] = [game.cards, game.snapshot()];
    expect([game.addCards([]), game.snapshot() === snapshot]).toEqual([[], true]);
    game.call();
    expect(game.cards).toBe(cards);
    const called = game.snapshot();
    game.addCards([card('45/67')]);
    expect([cards.length, game.cards.length, Object.isFrozen(game.cards)]).toEqual([1, 2, true]);
    expect(game.snapshot()).not.toBe(called);
    expect(listener).toHaveBeenCalledTimes(2);
  });

  test.each([
    [[card('45/67'), card('456/789')], 'invalid-rules', 'Card 2 is 2×3, but card 0 is 2×2.'],
    [[card('45/67'), card('FF/67')], 'invalid-rules', 'Card 2 has won "any row" before any call.'],
    [[card('40/67')], 'invalid-rules', 'Card 1 holds 0, which is not one of the 9 balls'],
    [dealCards(wordBingo([...'abcd'], { rows: 2 }), 1), 'invalid-rules', 'the game calls numbers'],
    [[[[1, 2]]], 'invalid-board', 'A card must be made by'],
    [card('45/67'), 'invalid-rules', 'cards must be a list'],
    [Array(1_000_000), 'too-large', 'Too many cards: 1000001'],
  ])('bad cards %# are refused together, and change nothing', (cards, code, words) => {
    const game = room();
    const before = game.toJSON();
    expect(() => game.addCards(cards)).toRefuse(code, words);
    expect(game.toJSON()).toEqual(before);
    expect(game.addCards([card('45/67')])).toEqual([1]);
    expect(callAll(game, 4, 5)).toEqual([[], [{ card: 1, prize: 0, call: 2 }]]);
  });

  test('with listed balls, a late card may hold other numbers if it can still win', () => {
    const game = room({ balls: [1, 2, 3] });
    expect(() => game.addCards([card('15/26')])).toRefuse('invalid-rules', 'Card 1 can never win');
    game.addCards([card('56/32')]);
    expect(callAll(game, 3, 2)).toEqual([[], [{ card: 1, prize: 0, call: 2 }]]);
  });

  test('a word card must come from the same list', () => {
    const format = (words) => wordBingo([...words], { rows: 2 });
    const game = new BingoGame({ format: format('abcd'), cards: [], win: anyRow() });
    expect(game.addCards(dealCards(format('abcd'), 1))).toEqual([0]);
    expect(() => game.addCards(dealCards(format('abdc'), 1))).toRefuse(
      'invalid-rules',
      'Card 1 is from another list of words: "d" is not word 3',
    );
    expect(() => game.addCards([card('12/34')])).toRefuse('invalid-rules', 'the game calls words');
  });

  test('cards of more than 32 cells can join one by one', () => {
    const format = bingo75({ heading: 'BINGOLO' });
    const cards = dealCards(format, 9, { seed: 1 });
    const [early, late] = [cards, []].map(
      (first) => new BingoGame({ format, cards: first, win: anyRow(), seed: 1 }),
    );
    for (let n = 0; n < format.balls; n++) {
      if (n < cards.length) late.addCards([cards[n]]);
      expect(late.call()).toEqual(early.call());
    }
  });

  test.each([
    [{ format: undefined }, 'cards is empty: a game needs at least one, or else a format.'],
    [{ format: 'bingo75' }, 'format must be a format'],
    [{ win: hallPattern('letter-x') }, 'The shape "letter-x" is 5×5, but the board is 3×3.'],
    [{ win: atLeast(4, anyRow()) }, 'A card of this format can never win'],
    [{ cards: dealCards(bingo80(), 1) }, "Card 0 is 4×4, but the game's format is 3×3."],
    [{ cards: dealCards(bingo75({ heading: 'ABC' }), 1, { seed: 1 }) }, 'not one of the 30 balls'],
    [{ claims: 'yes' }, 'claims must be'],
    [{ staged: 1 }, 'staged must be'],
  ])('a room with %j is refused', (change, words) => {
    expect(
      () => new BingoGame({ format: bingo30(), cards: [], win: anyRow(), ...change }),
    ).toRefuse('invalid-rules', words);
  });

  test("a saved strategy of the user's own gives no later ticket another's patterns", () => {
    const firstNumber = defineStrategy({
      name: 'first number',
      patterns: ({ free }) => {
        const col = [0, 1, 2, 3, 4].find((c) => !free.some((f) => f.row === 0 && f.col === c));
        return [[{ row: 0, col }]];
      },
    });
    const [first, ...others] = dealCards(bingo90(), 6, { seed: 5 });
    const game = loadBingoGame(new BingoGame({ cards: [first], win: firstNumber }).toJSON());
    expect(() => game.addCards(others)).toRefuse('invalid-rules', 'no patterns for this card');
    expect(loadBingoGame(game.toJSON()).toJSON()).toEqual(game.toJSON());
  });
});

describe('claims', () => {
  const cards = [card('12/34'), card('21/56'), card('17/28')];
  const room = () => new BingoGame({ cards, win: anyRow(), claims: true });

  test('a player who sleeps through a bingo wins until someone else has claimed', () => {
    const game = room();
    const listener = vi.fn();
    callAll(game, 1, 2, 7);
    game.subscribe(listener);
    expect([game.winners(), game.check(0).call]).toEqual([[], 2]);
    expect([2, 0, 0].map((each) => game.claim(each))).toEqual(['won', 'won', 'won']);
    expect(listener).toHaveBeenCalledTimes(2);
    expect(game.winners()).toEqual([0, 2].map((each) => ({ card: each, prize: 0, call: 3 })));
    game.call(8);
    expect([game.claim(1), game.claim(0)]).toEqual(['late', 'won']);
    game.undo();
    game.undo();
    expect([game.winners(), game.claim(2), game.claim(1)]).toEqual([[], 'false', 'won']);
  });

  test('a claim needs a game that takes them, a card and a prize', () => {
    const automatic = new BingoGame({ cards, win: anyRow() });
    expect(() => automatic.claim(0)).toRefuse('invalid-rules', 'claims: true');
    expect(() => room().claim(3)).toRefuse('out-of-bounds', 'card must be');
    expect(() => room().claim(0, 1)).toRefuse('out-of-bounds', 'prize must be');
  });
});

test('a stage opens on the call after the one before it is won', () => {
  const game = new BingoGame({
    cards: cardsOf([[1, 2, 9]]),
    prizes: [corners(), anyRow(), coverAll()],
    staged: true,
  });
  const seen = [1, 2, 9, 5, 6].map((ball) => [
    game.call(ball).bingos.map(({ prize }) => prize),
    game.snapshot().stage,
  ]);
  expect(seen).toEqual([
    [[], 0],
    [[], 0],
    [[0], 1],
    [[1], 2],
    [[2], null],
  ]);
});

test('in a staged game, a plain claim is for the prize in play, which a tie can still share', () => {
  const cards = [card('12/39'), card('21/45')];
  const game = new BingoGame({ cards, prizes: [anyRow(), coverAll()], staged: true, claims: true });
  callAll(game, 1, 2);
  expect([game.claim(0), game.stage, game.prizeToClaim]).toEqual(['won', 1, 0]);
  callAll(game, 4, 5);
  expect(game.snapshot().last).toEqual({ number: 5, label: '5', bingos: [] });
  expect([game.prizeToClaim, game.claim(0), game.claim(1)]).toEqual([1, 'false', 'won']);
  callAll(game, 3, 9);
  expect([game.prizeToClaim, game.claim(0), game.claim(1)]).toEqual([null, 'late', 'won']);
});

test('a snapshot of a large tie keeps the winners of its own moment, though it lists them later', () => {
  const cards = Array(150).fill(BingoCard.from([[1]]));
  const game = new BingoGame({ cards, win: anyRow(), claims: true });
  game.call(1);
  const claimants = cards.map((_, i) => (i * 7) % cards.length);
  const snapshots = claimants.map((each) => game.claim(each) && game.snapshot());
  game.undo();
  for (const count of [150, 120, 121, 3]) {
    const [winners] = structuredClone(snapshots[count - 1]).winners;
    const expected = claimants.slice(0, count).sort((a, b) => a - b);
    expect(winners.map((bingo) => bingo.card)).toEqual(expected);
  }
  expect(snapshots[149].winners).toBe(snapshots[149].winners);
});

describe('a saved room', () => {
  const game = new BingoGame({ cards: [card('12/39')], win: anyRow(), claims: true, seed: 1 });
  callAll(game, 1, 2);
  game.addCards([card('21/56')]);
  game.call(5);
  game.claim(1);
  const saved = game.toJSON();

  test('lists its joins and its good claims', () => {
    expect([saved.joins, saved.claims]).toEqual([
      [{ afterCall: 2, firstCard: 1 }],
      [{ card: 1, prize: 0, call: 3 }],
    ]);
  });

  const claim = (change) => ({ claims: [{ ...saved.claims[0], ...change }] });
  const join = (change) => ({ joins: [{ ...saved.joins[0], ...change }] });
  test.each([
    [claim({ call: 2 }), "Card 1's claim to prize 0, on call 2: It is a false claim."],
    [{ claims: [{ card: 0, prize: 0, call: 2 }, ...saved.claims] }, 'It is a late claim.'],
    [claim({ call: 4 }), 'claims[0].call must be a whole number from 1 to 3'],
    [claim({ card: 2 }), 'card must be'],
    [claim({ by: 'me' }), '"by" in claims[0]'],
    [{ claims: null }, 'claims must be a list'],
    [join({ afterCall: 4 }), 'joins[0].afterCall must be'],
    [join({ firstCard: 2 }), 'joins[0].firstCard must be'],
    [join({ firstCard: 0 }), 'cards is empty'],
    [{ joins: [...saved.joins, ...saved.joins] }, 'joins[1] is one too many'],
    [{ joins: 1 }, 'joins must be a list'],
    [{ staged: 'yes' }, 'staged must be'],
    [{ cardFormat: { type: 'bingo30' } }, "the game's format is 3×3"],
  ])('with %j is refused', (change, words) => {
    expect(() => loadBingoGame({ ...saved, ...change })).toRefuse('invalid-data', words);
  });
});

test('claims that tie are listed in card order, and leave earlier lists as they were', () => {
  const game = new BingoGame({ cards: cardsOf([[1]], [[1]], [[1]]), win: anyRow(), claims: true });
  game.call(1);
  const lists = [2, 0, 1].map((each) => {
    game.claim(each);
    return game.winners();
  });
  expect(lists.map((list) => list.map((bingo) => bingo.card))).toEqual([[2], [0, 2], [0, 1, 2]]);
  // Making every entry again for each claim would be slow in a large room.
  expect(lists[2][2]).toBe(lists[0][0]);
});

test('mistakes in calling words are explained in words', () => {
  const game = new BingoGame({
    format: wordBingo(['ant', 'bee'], { rows: 1 }),
    cards: [],
    win: anyRow(),
  });
  game.call(2);
  expect(() => game.call(2)).toRefuse(
    'already-called',
    '"bee", ball 2, was called already, as call 1.',
  );
  expect(() => game.call('bee')).toRefuse('already-called', '"bee", ball 2');
});
