// What each strategy means on a 90-ball ticket, and on the other formats.
import fc from 'fast-check';
import * as core from 'gridrules';
import {
  bingo30,
  bingo75,
  bingo80,
  bingo90,
  BingoCard,
  BingoGame,
  dealCards,
  hallPattern,
  hallPatternNames,
  loadBingoGame,
  MarkedCard,
  odds,
  parseCard,
  simulate,
  validateCard,
} from 'gridrules/bingo';
import { describe, expect, test } from 'vitest';

const { allOf, anyColumn, anyLine, anyOf, anyRow, atLeast, corners, coverAll, hardWay } = core;

const GRID = [
  [0, 12, 27, 0, 0, 51, 0, 73, 81],
  [0, 15, 0, 34, 41, 55, 68, 0, 0],
  [4, 19, 0, 0, 46, 0, 69, 0, 87],
];
const ticket = BingoCard.from(GRID, { format: bingo90() });
const wonAfter = (game, balls) => balls.map((ball) => game.call(ball).bingos.length > 0);

describe.each([
  ['in bingo90()', ticket],
  ['with no format', BingoCard.from(ticket.numbers)],
])('a ticket %s', (_, card) => {
  test('has its corners at the ends of the top and bottom rows', () => {
    const game = new BingoGame({ cards: [card], win: corners() });
    expect(wonAfter(game, [4, 81, 87])).toEqual([false, false, false]);
    expect([game.check(0).toGo, core.marksToWin(game.board(0), corners(), 1)]).toEqual([1, 1]);
    expect(wonAfter(game, [12])).toEqual([true]);
    const { wins } = game.check(0);
    expect(wins[0].cells.map(({ row, col }) => GRID[row][col])).toEqual([12, 81, 4, 87]);
    expect(core.findWins(game.board(0), corners())).toEqual(wins);
  });

  test('is still a ticket in a copy of its board', () => {
    const board = new BingoGame({ cards: [card], win: corners() }).board(0);
    for (const copy of [board.clone(), core.Board.from(board), board.clone().clone()]) {
      expect([anyLine(), corners()].map((win) => core.marksToWin(copy, win, 1))).toEqual([5, 4]);
    }
  });

  test('plays all 90 balls, though its highest number is 87', () => {
    const game = new BingoGame({ cards: [card], win: anyLine(), seed: 1 });
    expect(game.call(90).label).toBe('90');
    expect(game.addCards(dealCards(bingo90(), 6))).toHaveLength(6);
    const loaded = loadBingoGame(JSON.stringify(game));
    expect([loaded.snapshot().remaining, loaded.call()]).toEqual([89, game.call()]);
    const { byCall } = simulate({ cards: [card], win: anyLine(), games: 1 });
    expect(byCall).toHaveLength(91);
  });

  test('plays the balls that are listed', () => {
    const game = new BingoGame({
      cards: [card],
      win: anyLine(),
      balls: GRID.flat().filter(Boolean),
    });
    expect(game.snapshot().remaining).toBe(15);
  });

  test.each([anyLine(), hallPattern('single-line')])('has only rows for lines', (win) => {
    const game = new BingoGame({ cards: [card], win });
    expect(wonAfter(game, [4, 19, 46, 69, 87])).toEqual([false, false, false, false, true]);
  });
});

test('a 3×9 card of another format keeps its columns, beside a ticket with the same gaps', () => {
  const free = GRID.flatMap((line, row) => line.flatMap((n, col) => (n ? [] : [{ row, col }])));
  const [other] = dealCards(bingo75({ heading: 'ABCDEFGHI', rows: 3, free }), 1, { seed: 1 });
  const game = new BingoGame({ cards: [other, ticket], win: anyLine() });
  expect([game.check(0).toGo, game.check(1).toGo]).toEqual([1, 5]);
});

// What a hall means by each prize, on the rows of a ticket's numbers with the blanks left out.
const isAll = (numbers, called) => numbers.every((number) => called.has(number));
const rowsDone = (rows, called) => rows.filter((row) => isAll(row, called)).length;
const hasCorners = ([top, , bottom], called) =>
  isAll([top[0], top[4], bottom[0], bottom[4]], called);
const hasFive = (rows, called) => rows.flat().filter((number) => called.has(number)).length >= 5;
const inOneRow = (count) => (rows, called) =>
  rows.some((row) => row.filter((number) => called.has(number)).length >= count);
const lines = (count) => (rows, called) => rowsDone(rows, called) >= count;
const MEANINGS = [
  [hallPattern('single-line'), lines(1)],
  [hallPattern('hard-way'), lines(1)],
  [hardWay(anyRow()), lines(1)],
  [hallPattern('double-line'), lines(2)],
  [hallPattern('triple-line'), lines(3)],
  [hallPattern('blackout'), lines(3)],
  [hardWay(coverAll()), lines(3)],
  [hallPattern('four-corners'), hasCorners],
  [hardWay(corners()), hasCorners],
  [hallPattern('early-five'), hasFive],
  [core.partOf(5, coverAll()), hasFive],
  [core.partOf(2, anyRow()), inOneRow(2)],
  [core.partOf(4, anyLine()), inOneRow(4)],
  [hallPattern('top-line'), (rows, called) => isAll(rows[0], called)],
  [hallPattern('middle-line'), (rows, called) => isAll(rows[1], called)],
  [hardWay(hallPattern('bottom-line')), (rows, called) => isAll(rows[2], called)],
  [anyOf(anyLine(), corners()), (...state) => lines(1)(...state) || hasCorners(...state)],
  [
    allOf(hallPattern('early-five'), corners()),
    (...state) => hasFive(...state) && hasCorners(...state),
  ],
];

test('in play, each prize of 90-ball bingo is won when a hall would say, also after loading', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const cards = dealCards(bingo90(), 8, { seed });
      const game = new BingoGame({ cards, prizes: MEANINGS.map(([win]) => win), seed });
      const balls = Array.from({ length: 90 }, () => game.call().number);
      const calledBy = balls.map((_, i) => new Set(balls.slice(0, i + 1)));
      const copy = loadBingoGame(JSON.stringify(game));
      for (const [card, { numbers }] of cards.entries()) {
        const rows = numbers.map((row) => row.filter(Boolean));
        const expected = MEANINGS.map(([, isWon]) => 1 + calledBy.findIndex((c) => isWon(rows, c)));
        for (const each of [game, copy])
          expect(MEANINGS.map((_, prize) => each.check(card, prize).call)).toEqual(expected);
      }
    }),
    { numRuns: 10 },
  );
});

test('those prizes have the same odds on every ticket, and the simulation agrees', () => {
  const tickets = dealCards(bingo90(), 3, { seed: 2 });
  for (const [win] of MEANINGS) {
    const { mean } = odds(bingo90(), win);
    for (const card of tickets) expect(odds(card, win).mean).toBeCloseTo(mean, 9);
    const played = simulate({ cards: [ticket], win, games: 300, seed: 1 });
    expect(Math.abs(played.mean - mean)).toBeLessThan(4 * played.standardError);
  }
  // The kth of n numbers comes, on average, on call 91k ÷ (n + 1).
  expect(odds(bingo90(), corners()).mean).toBeCloseTo(72.8, 9);
  expect(odds(bingo90(), hallPattern('top-line')).mean).toBeCloseTo((91 * 5) / 6, 9);
  expect(odds(bingo90(), hallPattern('early-five')).mean).toBeCloseTo((91 * 5) / 16, 9);
});

test('a column is its one to three numbers', () => {
  const toGo = (win) => new BingoGame({ cards: [ticket], win }).check(0).toGo;
  expect([anyColumn(), hardWay(anyColumn())].map(toGo)).toEqual([1, 3]);
});

test.each([
  core.anyDiagonal(),
  core.inARow(5),
  core.postageStamp(),
  hallPattern('six-pack'),
  hallPattern('letter-x'),
  anyOf(anyRow(), hardWay(atLeast(2, core.postageStamp()))),
  core.partOf(2, core.anyDiagonal()),
])('$name, which would count blanks as marked, is refused wherever a ticket meets it', (win) => {
  for (const start of [
    () => new BingoGame({ cards: [ticket], win }),
    () => new BingoGame({ cards: [BingoCard.from(GRID)], prizes: [anyRow(), win] }),
    () => new BingoGame({ format: bingo90(), win }),
    () => new MarkedCard(ticket, { win }),
    () => odds(ticket, win),
    () => simulate({ cards: [ticket], win, games: 1 }),
  ])
    expect(start).toRefuse('invalid-rules', 'blanks would count as marked', 'partOf', 'coverAll()');
});

test('a ticket cannot join other cards of its size that play for a stamp', () => {
  const cards = dealCards(bingo75({ heading: 'ABCDEFGHI', rows: 3 }), 1);
  const game = new BingoGame({ cards, win: core.postageStamp() });
  expect(() => game.addCards([ticket])).toRefuse('invalid-rules', 'blanks would count as marked');
});

describe("someone else's ticket", () => {
  const withCell = (row, col, entry) => GRID.with(row, GRID[row].with(col, entry));
  const withBlanks = (grid, blank) => grid.map((row) => row.map((entry) => entry || blank));
  const typed = (blank, between) => (grid, options) =>
    parseCard(
      withBlanks(grid, blank)
        .map((row) => row.join(between).trimEnd())
        .join('\n'),
      options,
    );
  const READERS = [
    (grid, options) => BingoCard.from(grid, options),
    (grid, options) => BingoCard.from(withBlanks(grid, null), options),
    typed('0', ' '),
    typed('00', ';'),
    typed('-', ' '),
    typed('', ','),
  ];

  test('may have lost its last tabs, and have an empty line between its rows', () => {
    const [top, ...others] = withBlanks(GRID, '').map((row) => row.join('\t').trimEnd());
    expect(parseCard([top, '', ...others].join('\n')).numbers).toEqual(ticket.numbers);
  });

  test.each(READERS)('is a ticket with no format, whatever stands for a blank %#', (read) => {
    const card = read(GRID);
    expect(card.numbers).toEqual(ticket.numbers);
    expect(new BingoGame({ cards: [card], win: anyLine() }).check(0).toGo).toBe(5);
  });

  test.each(READERS)('is refused with a number too many or too few %#', (read) => {
    expect(() => read(withCell(1, 0, 7))).toRefuse('invalid-board', 'Row 1 has 6 numbers');
    expect(() => read(withCell(2, 1, 0))).toRefuse('invalid-board', 'Row 2 has 4 numbers');
  });

  test.each(READERS)('is played and saved though a column does not ascend %#', (read) => {
    const unsorted = withCell(1, 4, 48);
    const game = new BingoGame({ cards: [read(unsorted, { format: bingo90() })], win: anyRow() });
    for (const ball of [15, 34, 48, 55, 68]) game.call(ball);
    expect(loadBingoGame(game.toJSON()).winners()).toEqual([{ card: 0, prize: 0, call: 5 }]);
    expect(validateCard(unsorted, bingo90())).toEqual([
      'Column 4 holds 48, 46, which do not ascend.',
    ]);
  });

  const NO_LAST = [
    [2, 0, 21, 0, 43, 0, 61, 70, 0],
    [0, 12, 0, 33, 44, 55, 0, 71, 0],
    [7, 15, 0, 38, 0, 56, 66, 0, 0],
  ];
  const NO_FIRST = withCell(2, 0, 0).map((row, i) => (i === 2 ? row.with(2, 28) : row));
  const NEITHER = NO_LAST.with(0, NO_LAST[0].with(0, 0).with(1, 10)).with(
    2,
    NO_LAST[2].with(0, 0).with(2, 28),
  );
  const framed = (grid, options) =>
    parseCard(
      withBlanks(grid, ' ')
        .map((row) => `| ${row.join(' | ')} |`)
        .join('\n'),
      options,
    );

  test.each([...READERS, typed('', '\t'), framed])('keeps an empty outer column %#', (read) => {
    for (const grid of [NO_LAST, NO_FIRST, NEITHER]) {
      expect(read(grid).numbers).toEqual(withBlanks(grid, null));
    }
    const withoutItsFirst = withCell(2, 0, 0);
    expect(() => read(withoutItsFirst)).toRefuse('invalid-board', 'Row 2 has 4 numbers');
    const format = bingo90();
    expect(() => read(NO_LAST, { format })).toRefuse('invalid-board', 'Column 8 has no number.');
    expect(() => read(NO_FIRST, { format })).toRefuse('invalid-board', 'Column 0 has no number.');
  });

  test('is refused if its blanks are only spaces, unless it is given as a card of 3×5', () => {
    for (const { numbers } of dealCards(bingo90(), 60, { seed: 1 })) {
      expect(() => typed('  ', ' ')(numbers)).toRefuse('invalid-board', 'without its blanks');
      const text = numbers.map((row) => row.filter(Boolean).join(' ')).join('\n');
      expect(() => parseCard(text, { format: bingo90() })).toRefuse('invalid-board', 'its blanks');
      expect(BingoCard.from(numbers.map((row) => row.filter(Boolean))).cols).toBe(5);
    }
    for (const { numbers } of dealCards(bingo75({ rows: 3, free: [] }), 60, { seed: 1 })) {
      expect(typed('', ' ')(numbers).numbers).toEqual(numbers);
    }
  });

  test('is not mistaken for a card of 3×8 with free spaces', () => {
    const card = typed('FREE', ' ')(NO_LAST.map((row) => row.slice(0, 8)));
    expect([card.cols, card.numbers[0][1]]).toEqual([8, 'free']);
  });

  test('plays up to its highest number, if that is past 90', () => {
    const game = new BingoGame({ cards: [BingoCard.from(withCell(2, 8, 99))], win: anyLine() });
    expect(game.snapshot().remaining).toBe(99);
  });

  test('is not mistaken for a card of 3×9 with free spaces', () => {
    expect(BingoCard.from(withBlanks(withCell(1, 0, 7), 'FREE')).find(7)).toEqual({
      row: 1,
      col: 0,
    });
  });
});

test('a prize that no ticket can win is refused, but one that 1.0.0 saved still loads', () => {
  const win = atLeast(4, anyLine());
  expect(() => new BingoGame({ cards: [ticket], win })).toRefuse('invalid-rules', 'can never win');
  const saved = new BingoGame({ cards: [ticket], win: anyRow(), seed: 1 }).toJSON();
  const old = { ...saved, prizes: [win.toJSON()], calls: [4] };
  const game = loadBingoGame(old);
  expect([game.toJSON(), game.check(0).toGo]).toEqual([old, Infinity]);
});

test.each([
  ['early-five', [5, 5, 5, 5]],
  ['top-line', [5, 4, 3, 5]],
  ['middle-line', [4, 'refused', 3, 5]],
  ['bottom-line', [5, 4, 3, 5]],
  ['80-ball-x', [7, 8, 'refused', 'refused']],
  ['80-ball-centre', [3, 4, 'refused', 'refused']],
  ['single-line', [4, 4, 3, 5]],
  ['double-line', [8, 7, 5, 10]],
  ['hard-way', [5, 4, 3, 5]],
  ['four-corners', [4, 4, 4, 4]],
  ['blackout', [24, 16, 9, 15]],
  ['letter-x', [8, 'refused', 'refused', 'refused']],
])('%s needs %j numbers in 75-, 80-, 30- and 90-ball bingo', (name, expected) => {
  const needed = [bingo75(), bingo80(), bingo30(), bingo90()].map((format) => {
    try {
      return new BingoGame({ cards: dealCards(format, 1), win: hallPattern(name) }).check(0).toGo;
    } catch ({ code }) {
      return code === 'invalid-rules' ? 'refused' : code;
    }
  });
  expect(needed).toEqual(expected);
});

test('the 80-ball pictures are both diagonals and the middle four', () => {
  const board = new core.Board({ rows: 4, cols: 4 });
  const cellsOf = (name) =>
    [...core.patternsOf(board, hallPattern(name))].map((cells) =>
      cells.map(({ row, col }) => `${row}${col}`).join(' '),
    );
  expect(cellsOf('80-ball-x')).toEqual(['00 03 11 12 21 22 30 33']);
  expect(cellsOf('80-ball-centre')).toEqual(['11 12 21 22']);
});

test('postage-stamp wins anywhere, and points to corner-stamp', () => {
  const stamp = hallPattern('postage-stamp');
  expect(stamp.toJSON()).toEqual({ type: 'postageStamp' });
  expect(stamp.description).toContain('corner-stamp');
});

test('new hall patterns come last, so that an index into the names keeps its meaning', () => {
  expect(hallPatternNames.indexOf('early-five')).toBe(61);
});

test('early five and the named rows work in a board game too', () => {
  const game = new core.Game({ rows: 3, cols: 4, win: hallPattern('early-five') });
  while (game.status === 'playing') game.play(game.legalMoves()[0]);
  expect([game.winner, game.moves.length, core.loadGame(game.toJSON()).winner]).toEqual([1, 9, 1]);
  expect(() => core.loadStrategy({ type: 'namedRow', place: 'left' })).toRefuse(
    'invalid-data',
    '"left"',
  );
});
