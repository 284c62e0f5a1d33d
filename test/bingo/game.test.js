import fc from 'fast-check';
import {
  anyLine,
  anyRow,
  atLeast,
  corners,
  coverAll,
  defineStrategy,
  findWins,
  hardWay,
  inARow,
  loadStrategy,
  parseBoard,
  patternsOf,
} from 'gridrules';
import {
  bingo30,
  bingo75,
  bingo80,
  bingo90,
  BingoGame,
  dealCards,
  hallPattern,
  hallPatternNames,
  loadBingoGame,
  parseCard,
  simulate,
  wordBingo,
} from 'gridrules/bingo';
import { describe, expect, test, vi } from 'vitest';
import { cardsOf } from './cards.js';
import { layouts, looseSpecs } from '../support/arbitraries.js';
import { picture } from '../support/helpers.js';
import * as oracle from '../support/oracle.js';

const small = () =>
  cardsOf(
    [
      [1, 2],
      [3, 4],
    ],
    [
      [2, 1],
      [6, 5],
    ],
  );
const callAll = (game) =>
  Array.from({ length: game.snapshot().remaining }, () => game.call().number);

test('every call, claim and winner agrees with the oracle, also after undo and loading', () => {
  const halls = layouts(7)
    .filter(({ rows, cols, free, blocked }) => rows * cols > free.length + blocked.length)
    .chain((layout) =>
      fc.record({
        layout: fc.constant(layout),
        prizes: fc.array(looseSpecs({ ...layout, blocked: [] }), { minLength: 1, maxLength: 2 }),
        seed: fc.nat(),
      }),
    );
  fc.assert(
    fc.property(halls, ({ layout: { rows, cols, free, blocked }, prizes, seed }) => {
      // Two deals, with their free cells in different places.
      const cards = [free, blocked].flatMap((list) =>
        dealCards(
          bingo75({
            heading: 'ABCDEFG'.slice(0, cols),
            rows,
            ballsPerColumn: rows + 1,
            free: list,
          }),
          2,
          { seed },
        ),
      );
      const gridOf = (card, calls) =>
        card.numbers.map((line) =>
          line.map((entry) => (entry === 'free' ? -2 : Number(calls.includes(entry)))),
        );
      const checks = cards.map((card) =>
        prizes.map((spec) => oracle.checker(spec, gridOf(card, []))),
      );
      const start = () =>
        new BingoGame({ cards, prizes: prizes.map((spec) => loadStrategy(spec)), seed });
      if (
        cards.some((card, i) =>
          checks[i].some(
            (check) =>
              check(gridOf(card, []), 1).length > 0 ||
              check(gridOf(card, []), 1, true).length === 0,
          ),
        )
      ) {
        expect(start).toRefuse(
          'invalid-rules',
          /^Card \d (has won .* before any call|can never win)/,
        );
        return;
      }
      const game = start();
      const all = [];
      for (let call = 1; call <= cols * (rows + 1); call++) {
        const before = game.snapshot();
        const result = game.call();
        game.undo();
        expect(game.snapshot()).toEqual(before);
        expect(game.call()).toEqual(result);
        const expected = cards.flatMap((each, card) =>
          prizes.flatMap((_, prize) =>
            checks[card][prize](gridOf(each, game.calls), 1).length > 0 &&
            !all.some((b) => b.card === card && b.prize === prize)
              ? [{ card, prize, call }]
              : [],
          ),
        );
        expect(result.bingos).toEqual(expected);
        all.push(...expected);
        const card = call % cards.length;
        const grid = gridOf(cards[card], game.calls);
        expect(game.board(card).toArray()).toEqual(grid);
        if (rows * cols > 9) continue;
        const won = all.find((bingo) => bingo.card === card && bingo.prize === 0);
        const claim = game.check(card);
        expect({ ...claim, wins: claim.wins.length }).toEqual({
          won: Boolean(won),
          call: won?.call ?? null,
          wins: checks[card][0](grid, 1).length,
          toGo: oracle.marksToWin(prizes[0], grid, 1),
        });
      }
      for (const prize of prizes.keys()) {
        const own = all.filter((bingo) => bingo.prize === prize);
        expect(game.winners(prize)).toEqual(own.filter(({ call }) => call === own[0].call));
      }
      expect(loadBingoGame(JSON.stringify(game)).snapshot()).toEqual(game.snapshot());
    }),
  );
});

test('hand-entered balls, a tie, a late claim and a miscall', () => {
  const game = new BingoGame({ cards: small(), prizes: [anyRow(), coverAll()], seed: 1 });
  const board = game.board(0);
  const listener = vi.fn();
  game.subscribe(listener);
  expect([game.undo(), game.snapshot()]).toEqual([
    false,
    { calls: [], last: null, winners: [[], []], remaining: 6, canUndo: false },
  ]);
  game.call(1);
  const tie = [
    { card: 0, prize: 0, call: 2 },
    { card: 1, prize: 0, call: 2 },
  ];
  expect(game.call(2)).toEqual({ number: 2, label: '2', bingos: tie });
  game.call(3);
  expect([picture(board), game.check(0).call, game.check(0, 1).toGo]).toEqual(['XX/X.', 2, 1]);
  expect(game.snapshot()).toEqual({
    calls: [1, 2, 3],
    last: { number: 3, label: '3', bingos: [] },
    winners: [tie, []],
    remaining: 3,
    canUndo: true,
  });
  expect([game.snapshot() === game.snapshot(), Object.isFrozen(game.snapshot().winners)]).toEqual([
    true,
    true,
  ]);
  expect([game.undo(), game.winners(), game.undo(), game.winners(), picture(board)]).toEqual([
    true,
    tie,
    true,
    [],
    'X./..',
  ]);
  expect(callAll(game).sort()).toEqual([2, 3, 4, 5, 6]);
  expect(listener).toHaveBeenCalledTimes(10);
  expect(() => game.call()).toRefuse('game-over', 'All 6 balls have been called.');
});

test('a bad call or index changes nothing', () => {
  const game = new BingoGame({ cards: small(), win: anyRow() });
  game.call(4);
  const before = game.snapshot();
  for (const ball of [0, 7, 1.5, '1', NaN, null])
    expect(() => game.call(ball)).toRefuse(
      'out-of-bounds',
      'is not one of the 6 balls, which are numbers from 1 to 6.',
    );
  expect(() => game.call(4)).toRefuse('already-called', '4 was called already, as call 1.');
  for (const ask of [() => game.check(2), () => game.board(2)])
    expect(ask).toRefuse('out-of-bounds', 'card must be a whole number from 0 to 1, not 2.');
  for (const ask of [() => game.check(0, 1), () => game.winners(1)])
    expect(ask).toRefuse('out-of-bounds', 'prize must be');
  expect(game.snapshot()).toBe(before);
});

test.each([
  [{ cards: [] }, 'cards is empty'],
  [
    {
      cards: [
        ...dealCards(bingo75({ heading: 'AB' }), 1, { seed: 1 }),
        ...cardsOf([
          [1, 2],
          [3, 31],
        ]),
      ],
    },
    'Card 1 holds 31, but the other cards have 30 balls.',
  ],
  [{ cards: 5 }, 'cards must be a list'],
  [{ cards: [...small(), ...cardsOf([[1, 2]])] }, 'Card 2 is 1×2, but card 0 is 2×2.'],
  [{ cards: [...small(), ...cardsOf([[1], [2]])] }, 'Card 2 is 2×1'],
  [{ win: undefined }, 'win must be a strategy'],
  [{ prizes: [anyRow()] }, 'not both'],
  [{ win: undefined, prizes: [] }, 'prizes is empty'],
  [{ win: undefined, prizes: anyRow() }, 'prizes must be a list'],
  [{ win: undefined, prizes: [1] }, 'Each prize must be'],
  [{ win: inARow(2, { exact: true }) }, 'Bingo cannot use "exactly 2 in a row"'],
  [{ win: corners(), balls: [1, 2, 3, 4] }, 'Card 1 can never win "four corners".'],
  [{ balls: [] }, 'Card 0 can never win'],
  [{ balls: [2, 1, 2] }, 'The ball 2 is listed twice.'],
  [{ balls: 75 }, 'balls must be a list'],
  [{ balls: [-1] }, 'Each ball must be'],
  [{ seed: {} }, 'seed must be'],
  [{ card: 1 }, '"card" in the options'],
])('%j is refused', (change, words) => {
  expect(() => new BingoGame({ cards: small(), win: anyRow(), ...change })).toRefuse(
    'invalid-rules',
    words,
  );
});

test('a plain grid is not a card', () => {
  for (const card of [[[1]], { cells: [1] }])
    expect(() => new BingoGame({ cards: [card], win: anyRow() })).toRefuse(
      'invalid-board',
      'A card must be made by dealCards',
    );
});

test.each([
  [[[0, 3]], undefined, [0, 1, 2, 3]],
  [
    [
      [2 ** 40, 7],
      [0, 'F'],
    ],
    undefined,
    [0, 7, 2 ** 40],
  ],
  [
    [
      [2 ** 40, 7],
      [9, 8],
    ],
    [7, 2 ** 40, 8],
    [7, 8, 2 ** 40],
  ],
  [
    [
      [10, 7],
      [1, 50],
    ],
    [7, 10, 2],
    [2, 7, 10],
  ],
])('the balls for %j and %j', (grid, balls, expected) => {
  const game = new BingoGame({ cards: cardsOf(grid), win: anyRow(), balls });
  expect(callAll(game).sort((a, b) => a - b)).toEqual(expected);
  expect(game.check(0).won).toBe(true);
  expect(loadBingoGame(game.toJSON()).snapshot()).toEqual(game.snapshot());
});

test('a number that is not in play is empty on the board, and no help to go', () => {
  const game = new BingoGame({
    cards: cardsOf([
      [1, 2, 3],
      [4, 5, 6],
    ]),
    win: anyRow(),
    balls: [1, 2, 4, 5, 6],
  });
  game.call(1);
  expect([picture(game.board(0)), game.check(0).toGo]).toEqual(['X../...', 3]);
});

test('a ball is labelled by its letter, its word or its number', () => {
  const label = (format, ball, balls) =>
    new BingoGame({ cards: dealCards(format, 1), win: anyRow(), balls }).call(ball).label;
  const wide = Array.from({ length: 77 }, (_, i) => i);
  expect([
    label(bingo75(), 15),
    label(bingo75(), 16),
    label(bingo75(), 76, wide),
    label(bingo90(), 7),
    label(wordBingo(['ant', 'bee'], { rows: 1 }), 2),
  ]).toEqual(['B-15', 'I-16', '76', '7', 'bee']);
});

test('any ball in play has a label, which is not a call', () => {
  const game = new BingoGame({ format: bingo75() });
  expect([game.label(7), game.label(75), game.calls]).toEqual(['B-7', 'O-75', []]);
  expect(() => game.label(76)).toRefuse('out-of-bounds', '76 is not one of the 75 balls');
});

test('a word is called however it is typed, and a numeral is a word', () => {
  const format = wordBingo(['it’s', 'Bee', '1', 'dog'], { rows: 2 });
  const game = new BingoGame({ format, balls: [1, 2, 3] });
  expect(["IT'S", ' bee\r', '1'].map((word) => game.call(word).number)).toEqual([1, 2, 3]);
  game.undo();
  for (const word of ['cat', 'dog', ''])
    expect(() => game.call(word)).toRefuse('out-of-bounds', `"${word}" is not one of the words`);
});

test('a format alone makes a caller, which can be saved, and takes no cards', () => {
  const caller = new BingoGame({ format: bingo30(), seed: 7 });
  const game = new BingoGame({ cards: dealCards(bingo30(), 1), win: coverAll(), seed: 7 });
  expect(caller.call()).toEqual(game.call());
  expect([caller.cardCount, caller.prizes, caller.prizeToClaim, caller.winners()]).toEqual([
    0,
    [],
    null,
    [],
  ]);
  expect(caller.snapshot()).toMatchObject({ winners: [], remaining: 29 });
  expect(callAll(loadBingoGame(JSON.stringify(caller)))).toEqual(callAll(game));
  expect(() => caller.addCards(game.cards)).toRefuse('invalid-rules', 'win or prizes');
  expect(() => caller.winners(1)).toRefuse('out-of-bounds', 'There is no prize 1');
  for (const more of [{ cards: game.cards }, { claims: true }, { staged: true }])
    expect(() => new BingoGame({ format: bingo30(), ...more })).toRefuse(
      'invalid-rules',
      'win must',
    );
  expect(() => new BingoGame({})).toRefuse('invalid-rules', 'or else a format');
});

test('with no format, cards must still come from one list of words', () => {
  const deal = (words) => dealCards(wordBingo([...words], { rows: 2 }), 1);
  const start = (...cards) => new BingoGame({ cards: cards.flat(), win: anyRow() });
  expect(start(deal('abcd'), deal('abcd')).cardCount).toBe(2);
  for (const [cards, words] of [
    [[...deal('abcd'), ...deal('abdc')], 'Card 1 is from another list of words'],
    [[...deal('abcdef'), ...small()], 'Card 1 has numbers'],
    [[...small(), ...deal('abcdef')], 'Card 2 has words'],
  ]) {
    expect(() => start(cards)).toRefuse('invalid-rules', words);
    expect(() => simulate({ cards, win: anyRow(), games: 1 })).toRefuse('invalid-rules', words);
  }
});

test('90-ball pays one row, two rows and the house at 5, 10 and 15 numbers', () => {
  const cards = dealCards(bingo90(), 6, { seed: 1 });
  const game = new BingoGame({ cards, prizes: [anyRow(), atLeast(2, anyRow()), coverAll()] });
  for (const entry of cards[4].numbers.flat()) if (entry) game.call(entry);
  expect([0, 1, 2].flatMap((prize) => game.winners(prize))).toEqual(
    [0, 1, 2].map((prize) => ({ card: 4, prize, call: 5 * prize + 5 })),
  );
});

describe('the stored form', () => {
  const firstNumber = defineStrategy({
    name: 'first number',
    patterns: ({ free }) => [
      [
        {
          row: 0,
          col: [0, 1, 2, 3, 4].find(
            (col) => !free.some((cell) => cell.row === 0 && cell.col === col),
          ),
        },
      ],
    ],
  });

  test.each([
    { cards: dealCards(bingo75({ heading: 'ÉTÉ', free: [] }), 3), win: hardWay(anyLine()) },
    { cards: dealCards(bingo80(), 2), win: corners(), seed: 'friday' },
    {
      cards: [
        ...dealCards(bingo30(), 2),
        parseCard('C A T\n1 2 3\n4 5 6\n7 8 9'),
        ...cardsOf([
          [1, 2, 3],
          [4, 'F', 6],
          [7, null, 0],
        ]),
      ],
      win: coverAll(),
    },
    {
      cards: dealCards(wordBingo(['free', 'f', '7', 'a', 'b', 'c', 'd', 'e'], { rows: 3 }), 3),
      win: anyRow(),
    },
    { cards: dealCards(bingo90(), 12), prizes: [firstNumber, atLeast(1, firstNumber), anyRow()] },
  ])('%# opens whole, and draws on as it would have', (options) => {
    const game = new BingoGame({ seed: 1, ...options });
    game.call();
    game.call(game.calls[0] === 3 ? 4 : 3);
    const copy = loadBingoGame(JSON.stringify(game));
    const look = (each) => [
      each.toJSON(),
      each.cards.map((card) => [card.numbers, card.heading, card.format?.balls]),
      each.prizes.map((prize) => prize.name),
      callAll(each),
      each.snapshot(),
    ];
    expect(look(copy)).toEqual(look(game));
  });

  const saved = new BingoGame({ cards: small(), win: anyRow(), seed: 1 }).toJSON();

  test('with no seed tells nothing of the balls to come, but an undone ball is drawn again', () => {
    const options = { cards: dealCards(bingo75(), 1), win: anyRow() };
    const [one, other] = [new BingoGame(options), new BingoGame(options)];
    const ball = other.call(one.call().number).number;
    expect(JSON.stringify(one)).toBe(JSON.stringify(other));
    const copy = loadBingoGame(one.toJSON());
    copy.undo();
    expect(copy.call().number).toBe(ball);
    const [rest, otherRest] = [callAll(copy), callAll(loadBingoGame(one.toJSON()))];
    expect(rest).not.toEqual(otherRest);
    expect(new Set([ball, ...rest]).size).toBe(75);
  });

  test('holds no more than it needs', () => {
    expect(saved).toStrictEqual({
      format: 'gridrules/bingo',
      version: 1,
      cards: [
        {
          numbers: [
            [
              [1, 2],
              [3, 4],
            ],
            [
              [2, 1],
              [6, 5],
            ],
          ],
        },
      ],
      prizes: [{ type: 'anyRow' }],
      seed: 1,
      calls: [],
    });
  });

  test.each([
    [{ calls: [1, 1] }, 'Cannot load the bingo game: calls[1]: 1 was called already'],
    [{ calls: [undefined] }, 'A ball must be'],
    [{ calls: null }, 'calls must be a list'],
    [{ prizes: {} }, 'prizes must be a list'],
    [{ order: [1, 2, 3, 4, 5, 6] }, 'in a game with no seed'],
    ...[
      [1, 2, 3, 4, 5, 5],
      [1, 2, 3, 4, 5, 6, 7],
    ].map((order) => [{ seed: undefined, order }, 'order must be each ball once']),
    [{ cards: [{ numbers: [[[1]], [[2, 2]]] }] }, 'Card 1: Row 0, column 1 holds 2'],
    [{ cards: [{ grids: [] }] }, '"grids" in cards'],
    [{ cards: [{ format: 75 }] }, 'A format must be an object'],
    [{ cards: [{ format: { type: 'toString' } }] }, 'The type of a format'],
    [{ cards: [{ format: { type: 'bingo30', rows: 4 } }] }, '"rows" in bingo30'],
    [{ prizes: [{ type: 'byLayout', of: [] }] }, 'no patterns for this card'],
  ])('with %j is refused', (change, words) => {
    expect(() => loadBingoGame({ ...saved, ...change })).toRefuse('invalid-data', words);
  });
});

describe('hall patterns', () => {
  const card = parseBoard('...../...../..*../...../.....');

  test('there are 40 or more, all different, all playable and all stored as core strategies', () => {
    const drawn = hallPatternNames.map((name) => {
      const win = loadStrategy(hallPattern(name).toJSON());
      const game = new BingoGame({ cards: dealCards(bingo75(), 1), win });
      return [game.check(0).toGo, ...[...patternsOf(card, win)].map(oracle.keyOf).sort()].join();
    });
    expect(new Set(drawn).size).toBe(hallPatternNames.length);
    expect(drawn.length).toBeGreaterThanOrEqual(40);
    expect(() => hallPattern('constructor')).toRefuse(
      'invalid-rules',
      'The name of a hall pattern',
      '"letter-x"',
    );
  });

  test.each([
    ['letter-t', 1],
    ['crazy-t', 4],
    ['crazy-h', 2],
    ['six-pack', 24],
    ['eight-pack', 16],
    ['nine-pack', 9],
    ['small-x-anywhere', 9],
    ['corner-stamp', 4],
    ['double-corner-stamp', 4],
    ['postage-stamp', 16],
  ])('%s has %i patterns', (name, count) => {
    expect([...patternsOf(card, hallPattern(name))]).toHaveLength(count);
  });

  test('a crazy one wins on its side, and the plain one does not', () => {
    const board = parseBoard('X..../X..../XX*XX/X..../X....');
    expect(
      ['crazy-t', 'letter-t'].map((name) =>
        findWins(board, hallPattern(name)).map((win) => win.name),
      ),
    ).toEqual([['crazy-t'], []]);
  });
});
