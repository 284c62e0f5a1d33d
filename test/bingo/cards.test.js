import fc from 'fast-check';
import {
  bingo30,
  bingo75,
  bingo80,
  bingo90,
  BingoCard,
  dealCards,
  parseCard,
  validateCard,
  wordBingo,
} from 'gridrules/bingo';
import { describe, expect, test, vi } from 'vitest';
import { cells } from '../support/helpers.js';

const WORDS = ['ant', 'bee', 'cat, big', 'Dog', 'free', '12'];
const CARD = [
  [3, 17, 31, 46, 61],
  [5, 22, 45, 50, 75],
  [15, 30, 'free', 60, 70],
  [1, 16, 33, 48, 62],
  [9, 20, 40, 55, 68],
];
const TICKET = [
  [1, 10, 20, 30, 40, null, null, null, null],
  [null, null, null, null, 41, 50, 60, 70, 80],
  [2, null, 21, null, 42, null, 61, null, 90],
];
const edit = (grid, row, col, entry) => grid.with(row, grid[row].with(col, entry));
const numbersOf = (card) => card.numbers.flat().filter((entry) => typeof entry === 'number');

describe('formats', () => {
  test.each([
    [
      bingo75(),
      {
        rows: 5,
        cols: 5,
        balls: 75,
        heading: [...'BINGO'],
        free: cells('2,2'),
        ranges: [
          [1, 15],
          [16, 30],
          [31, 45],
          [46, 60],
          [61, 75],
        ],
      },
    ],
    [
      bingo75({ heading: 'BINGOLO', ballsPerColumn: 7 }),
      { rows: 7, cols: 7, balls: 49, free: cells('3,3') },
    ],
    [
      bingo75({ heading: 'e\u0301👨‍👩‍👧🇫🇷', rows: 4 }),
      { rows: 4, heading: ['e\u0301', '👨‍👩‍👧', '🇫🇷'], free: [] },
    ],
    [bingo75({ heading: 'B' }), { rows: 1, free: [] }],
    [bingo80(), { rows: 4, cols: 4, balls: 80, heading: [], free: [] }],
    [bingo30(), { rows: 3, cols: 3, balls: 30, heading: [], free: [] }],
    [
      bingo90(),
      {
        rows: 3,
        cols: 9,
        balls: 90,
        heading: [],
        free: [],
        ranges: [[1, 9], ...[1, 2, 3, 4, 5, 6, 7].map((n) => [10 * n, 10 * n + 9]), [80, 90]],
      },
    ],
    [wordBingo(WORDS, { cols: 2 }), { rows: 2, cols: 2, balls: 6, words: WORDS, heading: [] }],
    [wordBingo(WORDS, { rows: 2, cols: 3 }), { rows: 2, cols: 3 }],
    [wordBingo([...'abcdefghijklmnopqrstuvwx']), { rows: 5, cols: 5, free: cells('2,2') }],
  ])('%# has its shape, and deals cards that are valid', (format, shape) => {
    expect(format).toMatchObject(shape);
    for (const card of dealCards(format, 12, { seed: 1 })) {
      expect(validateCard(card.numbers, format)).toEqual([]);
      expect([card.rows, card.cols, card.heading, card.format]).toEqual([
        format.rows,
        format.cols,
        format.heading,
        format,
      ]);
    }
  });

  test.each([
    [() => bingo75({ heading: '' }), 'heading must be some text'],
    [() => bingo75({ heading: 'B I' }), 'heading must be letters with no spaces, not "B I"'],
    [() => bingo75({ rows: 0 }), 'rows must be'],
    [
      () => bingo75({ ballsPerColumn: 4 }),
      'ballsPerColumn must be at least 5, to fill a column, not 4',
    ],
    [() => bingo75({ ballsPerColumn: 1.5 }), 'ballsPerColumn must be a whole'],
    [() => bingo75({ heading: 'B', free: cells('0,0') }), 'All 1 cells are free'],
    [() => bingo75({ free: cells('5,0') }), 'not 5'],
    [() => bingo75({ cols: 3 }), '"cols" in the options'],
    [() => wordBingo(['a', ' a', 'b', 'c'], { rows: 1 }), 'The word " a" is listed twice.'],
    [() => wordBingo(['a', 1]), 'Each word must be some text'],
    [() => wordBingo('a b'), 'words must be a list'],
    [() => wordBingo(WORDS, { rows: 3 }), 'A 3×3 card needs 8 words, but there are 6.'],
    [() => wordBingo(WORDS, { size: 2 }), '"size" in the options'],
    [() => wordBingo(WORDS, { rows: 2, cols: 0 }), 'cols must be'],
    ...[
      bingo75,
      { ...bingo75() },
      Object.freeze({ toJSON() {} }),
      Object.freeze({ ranges: [] }),
    ].map((format) => [() => dealCards(format, 1), 'format must be a format such as bingo75()']),
    [() => dealCards(bingo75(), -1), 'count must be'],
    [() => dealCards(bingo75(), 1, { seed: NaN }), 'seed must be a number or text, not NaN'],
    [() => dealCards(bingo75(), 1, { sed: 1 }), '"sed" in the options'],
    [() => BingoCard.from(CARD, { formats: 1 }), '"formats" in the options'],
  ])('%s is refused', (make, words) => {
    expect(make).toRefuse('invalid-rules', words);
  });
});

describe('dealing', () => {
  test('numbers are unique and in range, and free spaces are where they were asked for', () => {
    const options = fc.record({
      rows: fc.integer({ min: 2, max: 6 }),
      spare: fc.nat(20),
      free: fc.subarray(cells('0,0 1,1 1,2')),
      seed: fc.string(),
    });
    fc.assert(
      fc.property(options, ({ rows, spare, free, seed }) => {
        const each = rows + spare;
        const [card] = dealCards(bingo75({ heading: 'CAT', rows, ballsPerColumn: each, free }), 1, {
          seed,
        });
        expect(new Set(numbersOf(card)).size).toBe(3 * rows - free.length);
        card.numbers.forEach((line, row) =>
          line.forEach((entry, col) => {
            if (free.some((cell) => cell.row === row && cell.col === col))
              expect(entry).toBe('free');
            else
              expect([Math.ceil(entry / each) - 1, card.find(entry)]).toEqual([col, { row, col }]);
          }),
        );
      }),
    );
    expect(numbersOf(dealCards(bingo75({ free: [] }), 1)[0])).toHaveLength(25);
  });

  test.each([bingo75(), bingo90()])('card i is the same whatever the count', (format) => {
    const deal = (count, seed) => dealCards(format, count, { seed }).map((card) => card.numbers);
    expect(deal(7, 7)).toEqual(deal(40, '7').slice(0, 7));
    expect(deal(1, 7)).not.toEqual(deal(1, 8));
    expect(deal(0, 7)).toEqual([]);
  });

  test.each([
    [2, 3, 36],
    [1, 300, 300],
  ])(
    'every card of a small format can be dealt, and one more is refused',
    (cols, ballsPerColumn, count) => {
      const format = bingo75({ heading: 'AB'.slice(0, cols), ballsPerColumn });
      expect(
        new Set(dealCards(format, count, { seed: 1 }).map((card) => JSON.stringify(card))).size,
      ).toBe(count);
      expect(() => dealCards(format, count + 1)).toRefuse(
        'too-large',
        `different cards for this format: ${count + 1}, and the limit is ${count}`,
      );
    },
  );

  test('with no seed, the numbers come from crypto', () => {
    const spy = vi.spyOn(crypto, 'getRandomValues');
    expect(dealCards(bingo75(), 30)).not.toEqual(dealCards(bingo75(), 30));
    expect(spy).toHaveBeenCalled();
    spy.mockRestore();
  });
});

describe("other people's cards", () => {
  test('with no format, any distinct whole numbers will do', () => {
    const card = BingoCard.from([
      [0, 2 ** 40, ' 07 '],
      ['F', null, '3.0'],
    ]);
    expect(card.numbers).toEqual([
      [0, 2 ** 40, 7],
      ['free', null, 3],
    ]);
    expect([card.format, card.heading, card.find(0), card.find(-2), card.find(9)]).toEqual([
      undefined,
      [],
      { row: 0, col: 0 },
      null,
      null,
    ]);
    expect(Object.isFrozen(card.numbers[0]) && card.numbers === card.numbers).toBe(true);
    expect(BingoCard.from(edit(CARD, 2, 2, 0)).numbers[2][2]).toBe(0);
    expect(BingoCard.from(CARD).format.balls).toBe(75);
  });

  test.each([
    [
      edit(CARD, 1, 2, 47),
      bingo75(),
      ["Row 1, column 2 (N) holds 47, which is outside that column's 31–45."],
    ],
    [
      edit(CARD, 1, 1, 15),
      bingo75(),
      [/outside/, 'Row 2, column 0 (B) holds 15, and so does row 1, column 1.'],
    ],
    [
      edit(CARD, 2, 2, 35),
      bingo75(),
      ['Row 2, column 2 (N) holds 35, but should be the free space.'],
    ],
    [edit(CARD, 0, 0, 'F'), bingo75(), ['Row 0, column 0 (B) holds "F", but is not a free space.']],
    ...[1.5, -1, '1x', 'x1', 'fre', undefined].map((entry) => [
      edit(CARD, 0, 0, entry),
      bingo75(),
      [/, which is not a whole number\.$/],
    ]),
    [edit(CARD, 2, 2, null), bingo75(), []],
    [CARD.slice(1), bingo75(), ['The card has 4 rows, but should have 5.']],
    [
      CARD.with(1, [5]).with(2, 7),
      bingo75(),
      ['Row 1 must have 5 cells, not [5].', 'Row 2 must have 5 cells, not 7.'],
    ],
    ...['card', [], [[]]].map((grid) => [grid, bingo75(), [/^A card must be a list of rows/]]),
    [TICKET.map((line) => line.map((entry) => entry ?? 0)), bingo90(), []],
    [edit(TICKET, 0, 5, 'F'), bingo90(), []],
    [
      edit(TICKET, 0, 1, null),
      bingo90(),
      ['Row 0 has 4 numbers, but should have 5.', 'Column 1 has no number.'],
    ],
    [edit(TICKET, 0, 0, 9), bingo90(), ['Column 0 holds 9, 2, which do not ascend.']],
    [
      [
        ['dog', 'Free'],
        ['12', 'elk'],
      ],
      wordBingo(WORDS, { rows: 2 }),
      ['Row 1, column 1 holds "elk", which is not one of the words.'],
    ],
    [[['a', 'A']], wordBingo(['A', 'a'], { rows: 1, cols: 2 }), []],
  ])('%# has its faults named', (grid, format, faults) => {
    expect(validateCard(grid, format)).toEqual(
      faults.map((fault) => (fault instanceof RegExp ? expect.stringMatching(fault) : fault)),
    );
  });

  test('a wrong card is refused with its first faults', () => {
    expect(() => BingoCard.from([[1, 1]])).toRefuse(
      'invalid-board',
      /^Row 0, column 1 holds 1, and so does row 0, column 0\.$/,
    );
    expect(() => BingoCard.from([[1, 1, 1, 1, 1]])).toRefuse(
      'invalid-board',
      /column 3 [^R]*\. There are 4 faults in all\.$/,
    );
  });

  test('a card is read however it is typed', () => {
    const ways = fc.record({
      free: fc.constantFrom('FREE', 'free', 'F', '*', '0', 'Free Space', '★'),
      between: fc.constantFrom(' ', '   ', ',', ', ', ';', '\t', '|', ' | ', ' │ '),
      heading: fc.constantFrom('', 'packed', 'spread', 'ruled'),
      title: fc.constantFrom('', 'Card 12\n', '\ufeffFriday night, game 3\n\n'),
      remark: fc.constantFrom('', '\n', '\n\nGood luck!'),
      quoted: fc.boolean(),
      framed: fc.boolean(),
      end: fc.constantFrom('\n', '\r\n'),
      format: fc.constantFrom(undefined, bingo75()),
    });
    fc.assert(
      fc.property(
        ways,
        ({ free, between, heading, title, remark, quoted, framed, end, format }) => {
          const line = (row) =>
            [
              ...(framed ? [''] : []),
              ...row.map((entry) => (quoted ? `"${entry}"` : entry)),
              ...(framed ? [''] : []),
            ].join(between);
          const top = {
            '': [],
            packed: ['BINGO'],
            spread: [line([...'BINGO'])],
            ruled: [line([...'bingo']), '|---|:-:|'],
          }[heading];
          const text = (
            title +
            [...top, ...edit(CARD, 2, 2, free).map(line)].join('\n') +
            remark
          ).replaceAll('\n', end);
          const card = parseCard(text, { format });
          expect([card.numbers, card.heading.join(''), card.format.balls], text).toEqual([
            CARD,
            'BINGO',
            75,
          ]);
        },
      ),
    );
  });

  test.each([
    [
      'C A T\n0 5 9\n1 2 3',
      undefined,
      [
        [0, 5, 9],
        [1, 2, 3],
      ],
      'CAT',
    ],
    [
      '🎄🎁\n1 2\n3 4',
      undefined,
      [
        [1, 2],
        [3, 4],
      ],
      '🎄🎁',
    ],
    [
      'Hi\n1 2\n3 4',
      undefined,
      [
        [1, 2],
        [3, 4],
      ],
      '',
    ],
    [
      '1 2 / 3 4',
      undefined,
      [
        [1, 2],
        [3, 4],
      ],
      '',
    ],
    [
      '2 6\n1 16\n2 17',
      bingo75({ heading: '26', rows: 2 }),
      [
        [1, 16],
        [2, 17],
      ],
      '26',
    ],
    ['F U N\n1 16 31', bingo75({ heading: 'FUN', rows: 1, free: [] }), [[1, 16, 31]], 'FUN'],
    [
      'Animals\nant,"cat, big"\nDOG,12',
      wordBingo(WORDS, { rows: 2 }),
      [
        [1, 3],
        [4, 6],
      ],
      '',
    ],
    ...[
      [',', ''],
      ['\t', ''],
      [' ', '-'],
      [' ', '0'],
    ].map(([between, blank]) => [
      TICKET.map((line) =>
        line
          .map((entry) => entry ?? blank)
          .join(between)
          .trimEnd(),
      ).join('\n'),
      bingo90(),
      TICKET,
      '',
    ]),
  ])('%j is read', (text, format, numbers, heading) => {
    const card = parseCard(text, { format });
    expect([card.numbers, card.heading.join('')]).toEqual([numbers, heading]);
  });

  test.each([
    ['', undefined, 'There is no row of a card in "".'],
    [5, undefined, 'The text of a card must be a string'],
    [
      `BINGO\n${edit(CARD, 1, 4, 755).join('\n')}`,
      undefined,
      /Row 1, column 4 \(O\) holds 755.*give the format/,
    ],
    [
      `BINGO\n${edit(edit(CARD, 1, 1, 2), 0, 2, null).join('\n')}`,
      undefined,
      'Row 0, column 2 (N) holds null',
    ],
    ['1 2 3\n4 5', undefined, 'Row 1 must have 3 cells'],
    ['1 2 3\n4 5 6\nl7 l8 9', undefined, 'Row 2, column 0 holds "l7"'],
    ['l7 l8 9\n1 2 3', undefined, 'Row 0, column 0 holds "l7"'],
    ['1,11,21,5\n2,12,22\n3,13,23', bingo30(), 'Row 0 must have 3 cells'],
    [`L I N G O\n${CARD.join('\n')}`, bingo75(), 'The heading is "LINGO", but should be "BINGO".'],
  ])('%j is refused', (text, format, words) => {
    expect(() => parseCard(text, { format })).toRefuse('invalid-board', words);
  });
});
