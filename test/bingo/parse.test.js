import fc from 'fast-check';
import { anyRow } from 'gridrules';
import {
  bingo30,
  bingo75,
  bingo90,
  BingoCard,
  BingoGame,
  dealCards,
  parseCard,
  validateCard,
  wordBingo,
} from 'gridrules/bingo';
import { cardToText } from 'gridrules/render';
import { describe, expect, test } from 'vitest';

/** A card on one line, after its heading. */
const picture = ({ heading, numbers }) =>
  `${heading.join('')}:${numbers.map((row) => row.join(' ')).join('/')}`;
const words = (...list) => wordBingo(list, { rows: 1, cols: 2 });
const STANDARD = '3 17 31 46 61\n5 22 45 50 75\n15 30 0 60 70\n1 16 33 48 62\n9 20 40 55 68';

test.each([
  ['75-ball', bingo75],
  ['90-ball', bingo90],
  ['word', () => wordBingo(['red ant', 'bee', '(cat)', 'dog', 'eel'], { rows: 2 })],
])('a %s card is read back from cardToText, with and without calls', (_, makeFormat) => {
  const format = makeFormat();
  const [card] = dealCards(format, 1, { seed: 1 });
  const game = new BingoGame({ cards: [card], win: anyRow(), seed: 1 });
  expect(parseCard(cardToText(card), { format })).toEqual(card);
  while (game.winners().length === 0) game.call();
  const text = cardToText(card, { calls: game.calls, wins: game.check(0).wins });
  expect(parseCard(text, { format })).toEqual(card);
});

test.each([
  ['( 1) [ 2]\n< 3>  4', ':1 2/3 4'],
  ['┌───┬───┐\n│ 1 │ 2 │\n├───┼───┤\n│ 3 │ 4 │\n└───┴───┘', ':1 2/3 4'],
  ['1 2\n3 4\n╶───╴\n5 6', ':1 2/3 4/5 6'],
  ['1 2\n\n3 4\n\n5 6', ':1 2/3 4/5 6'],
  ['Ann\n\n1 2\n3 4\n\nBye', ':1 2/3 4'],
  ['1 2 / 3 4\n', ':1 2/3 4'],
  ['1 -\n- 4', ':1 / 4'],
  [',F,1\n2,3,4\n5,6,7\n8,9,10', ': free 1/2 3 4/5 6 7/8 9 10'],
  ['1,,\n2,,4\n5,6,\n8,9,10', ':1  /2  4/5 6 /8 9 10'],
  ['\t1 2\n\t3 4', ':1 2/3 4'],
  ['1,2,,\n3,4,,', ':1 2/3 4'],
  [',,\n,1,2\n,3,4\n,,', ':1 2/3 4'],
  ['1,2,\n,3,4', ':1 2 / 3 4'],
  ['Hello, all\n1  2  3\n4  5  6\n7  8  9', ':1 2 3/4 5 6/7 8 9'],
  ['Hello, all\n10 20 30\n40 50 60\n70 80 90', ':10 20 30/40 50 60/70 80 90'],
  ['Game 1 of night 2\nCard 3 of sheet 4\n1,2,3,4\n5,6,7,8', ':1 2 3 4/5 6 7 8'],
  ['Friday, late\n1;2;3\n4;5;6', ':1 2 3/4 5 6'],
  ['Card 12\n1 2 3\nGood luck all', ':1 2 3'],
  ['No. 7\n1 2 3 4', ':1 2 3 4'],
  ['first1,second2\n1,2', ':1 2'],
  ['CARD\n1 2\n3 4', ':1 2/3 4'],
  ['A1\n1 2\n3 4', ':1 2/3 4'],
  ['A,Bee\n1,2', ':1 2'],
  ['F U N\n1 2 3', 'FUN:1 2 3'],
  ['CAT\n1 2 3', 'CAT:1 2 3'],
  ['| C | A |\n| 1 | 2 |', 'CA:1 2'],
  ['1│ │2\n3│4│5', ':1  2/3 4 5'],
  ['1, "" ,2\n3,4,5', ':1  2/3 4 5'],
  [`L I N G O\n${STANDARD}`, `LINGO:${STANDARD.replaceAll('\n', '/')}`],
  [
    STANDARD.replace('\n', '\n\n'),
    `BINGO:${STANDARD.replaceAll('\n', '/').replace(' 0 ', ' free ')}`,
  ],
  [STANDARD, `BINGO:${STANDARD.replaceAll('\n', '/').replace(' 0 ', ' free ')}`],
])('%j is read', (text, expected) => {
  expect(picture(parseCard(text))).toBe(expected);
});

test.each([
  ['"a;b;c","say ""hi"""', words('say "hi"', 'a;b;c'), ':2 1'],
  ['"a,b" "c,d"', words('c,d', 'a,b'), ':2 1'],
  ['"a,b,c"|d', words('d', 'a,b,c'), ':2 1'],
  ['(a) [a]', words('a', '(a)'), ':2 1'],
  [
    'Card number 12\n1 11 21\n2 12 22\n\n3 13 23\nGame number 3',
    bingo30(),
    ':1 11 21/2 12 22/3 13 23',
  ],
  ['A B C\n1 11 21\n2 12 22\n3 13 23', bingo30(), ':1 11 21/2 12 22/3 13 23'],
  ['GO\n1 16', bingo75({ heading: 'AB', rows: 1 }), 'AB:1 16'],
  ['e\u0301 t\n1 16', bingo75({ heading: 'ÉT', rows: 1 }), 'ÉT:1 16'],
  ['1 3', bingo75({ heading: '13', rows: 1, ballsPerColumn: 2 }), '13:1 3'],
  ['1,\n', bingo75({ heading: 'AB', rows: 1, free: [[0, 1]] }), 'AB:1 free'],
])('%j is read with a format', (text, format, expected) => {
  expect(picture(parseCard(text, { format }))).toBe(expected);
});

test.each([
  ['1 2\n3 4\n\n5 6\n7 8', undefined, /more than one card.*format/],
  ['1 2\n\n3 4\n5 6', undefined, 'more than one card'],
  ['|1|2|\n\n|3|4|\n|5|6|', undefined, 'more than one card'],
  ['1,2\n3,4\n,\n5,6', undefined, 'more than one card'],
  ['| 1 | 2 | 3 |\n| l4 | l5 | 6 |', undefined, 'Row 1, column 0 holds "l4"'],
  ['B3 I17 N31\n5 22 45', undefined, 'Row 0, column 0 holds "B3"'],
  ['1 2 3\n4x 5x\n', undefined, 'Row 1 must have 3 cells'],
  ['1 2 3\nfour five 6', undefined, 'Row 1, column 0 holds "four"'],
  [
    'C A T\n1 5 6 7\n2 8 9 10',
    undefined,
    'The heading "CAT" has 3 letters, but row 0 has 4 cells.',
  ],
  ['1 11 21\n2 12 22\nl3 l3 23', bingo30(), 'Row 2, column 0 holds "l3"'],
  ['1 11 21\n2 12 22\n3 13 23\n4 14 24', bingo30(), 'The card has 4 rows, but should have 3.'],
  ['1 11 21\n2 12\n3 13 23', bingo30(), 'Row 1 must have 3 cells'],
  [STANDARD, bingo30(), 'The card has 5 rows'],
  ['Good luck', bingo30(), 'There is no row of a card in "Good luck".'],
])('%j is refused', (text, format, cause) => {
  expect(() => parseCard(text, { format })).toRefuse('invalid-board', cause);
});

test('text that is too long is refused', () => {
  expect(() => parseCard('1'.repeat(100_001))).toRefuse('too-large', 'characters in a card');
  expect(() => parseCard('1 '.repeat(2049))).toRefuse('too-large', 'cells and words', '2048');
  expect(picture(parseCard(`1,2${','.repeat(2100)}`))).toBe(':1 2');
});

const rowsOf = (text) => text.split('\n');
const beside = (left, gap, right) =>
  rowsOf(left)
    .map((row, i) => row + gap + rowsOf(right)[i])
    .join('\n');
const textOf = (grid, between = ' ') => grid.map((row) => row.join(between)).join('\n');
const cut = (list, cols) =>
  Array.from({ length: list.length / cols }, (_, row) => list.slice(row * cols, (row + 1) * cols));

const FIRST = STANDARD.replace(' 0 ', ' FREE ');
const SECOND = '4 18 32 47 63\n6 23 44 51 74\n14 29 FREE 59 71\n2 19 34 49 64\n10 21 41 56 69';
const UNRANGED = '82 13 57 11 0\n8 62 23 4 94\n71 9 14 36 7\n6 90 3 48 5\n41 12 20 15 79';
const SMALL = ['9 2 7\n4 8 1\n6 3 5', '19 12 17\n14 18 11\n16 13 15'];
const STRIP = dealCards(bingo90(), 6, { seed: 1 }).map((ticket) => ticket.toJSON());

describe('typing errors on a 75-ball card', () => {
  const headings = ['', 'B I N G O\n', 'BINGO\n', 'L I N G O\n'];

  test.each(['FREE', 'F', '*', '0', '00', '--', '35'])(
    'are found with %s in the centre',
    (free) => {
      for (const heading of headings) {
        const text = heading + FIRST.replace('FREE', free);
        expect(() => parseCard(text.replace('22', '72'))).toRefuse(
          'invalid-board',
          /^Row 1, column 1 \(I\) holds 72, .*16–30\. If .* give the format, .*BingoCard\.from\.$/,
        );
        expect(() => parseCard(text.replace('75', '76'))).toRefuse('invalid-board', 'holds 76');
      }
    },
  );

  test.each([1, 2, 3, 4, 5])('are found with %i rows out of order', (count) => {
    const rotate = (row) => row.replace(/^(\d+) (.*)/, '$2 $1');
    const rows = rowsOf(FIRST).map((row, i) => (i < count ? rotate(row) : row));
    for (const heading of headings) {
      expect(() => parseCard(heading + rows.join('\n'))).toRefuse(
        'invalid-board',
        'Row 0, column 0 (B) holds 17',
      );
    }
  });

  test('BingoCard.from takes the card as it is meant', () => {
    const grid = rowsOf(FIRST.replace('22', '72')).map((row) => row.split(' '));
    expect(BingoCard.from(grid).find(72)).toEqual({ row: 1, col: 1 });
  });
});

describe('several cards', () => {
  const withoutFree = (text, number) => text.replace('FREE', number);
  const plain = [withoutFree(FIRST, 35), withoutFree(SECOND, 36)];
  const headed = plain.map((text) => `B I N G O\n${text}`);

  test.each([
    ...['', '-----', '———', '* * *', 'B I N G O', 'Card 2', '1043'].flatMap((divider) => [
      plain.join(`\n${divider}\n`),
      SMALL.join(`\n${divider}\n`),
    ]),
    SMALL.map((text) => text.replaceAll('\n', '\n\n')).join('\n\n\n'),
    `${FIRST}\n${SECOND}`,
    `${UNRANGED}\n${UNRANGED}`,
    beside(FIRST, ' ', SECOND),
    beside(plain[0], ' ', plain[1]),
    beside(headed[0], '    ', headed[1]),
    beside(`CAT\n${SMALL[0]}`, ' ', `CAT\n${SMALL[1]}`),
    beside(SMALL[0], '   ', SMALL[1]),
    beside(SMALL[0], ' | ', SMALL[1]),
    beside(SMALL[0], '  ', SMALL[1]).replaceAll(' ', ','),
    textOf([...STRIP[0], ...STRIP[1]], ','),
    beside(textOf(STRIP[0], ','), ',', textOf(STRIP[1], ',')),
  ])('%j looks like two', (text) => {
    expect(() => parseCard(text)).toRefuse(
      'invalid-board',
      /^This looks like two cards\..* If it is one card, give the format/,
    );
  });

  test.each([
    [textOf(STRIP.flat(), ','), undefined, '6 cards'],
    [textOf(STRIP.flat(), ' '), undefined, '6 cards'],
    [textOf(STRIP.flat(), ','), bingo90(), '6 cards'],
    [`${FIRST}\n\n${SECOND}`, bingo75(), 'two cards'],
    [beside(FIRST, '  ', SECOND), bingo75(), 'two cards'],
    ['a b\nc d', words('a', 'b', 'c', 'd'), 'two cards'],
  ])('%j is counted', (text, format, count) => {
    expect(() => parseCard(text, { format })).toRefuse('invalid-board', `looks like ${count}`);
  });

  test('the format says that it is one card', () => {
    const format = bingo75({ rows: 10 });
    expect(parseCard(plain.join('\n-----\n'), { format }).rows).toBe(10);
  });
});

describe('honest cards', () => {
  test('any distinct numbers in any shape are read as typed', () => {
    const numbers = Array.from({ length: 100 }, (_, number) => number);
    const shuffled = fc.shuffledSubarray(numbers, { minLength: 100 });
    const side = fc.integer({ min: 1, max: 10 });
    fc.assert(
      fc.property(
        shuffled,
        side,
        side,
        fc.constantFrom(' ', ',', '\t'),
        (list, rows, cols, gap) => {
          const grid = cut(list.slice(0, rows * cols), cols);
          expect(parseCard(textOf(grid, gap)).numbers).toEqual(grid);
        },
      ),
      { seed: 1 },
    );
  });

  test.each([
    ['no ranges', UNRANGED],
    ['columns of 16', '3 17 33 49 65\n5 22 45 50 75\n16 30 40 60 70\n1 18 34 51 66\n9 20 41 55 68'],
    ['sorted rows', '2 31 32 56 72\n4 5 36 57 66\n10 38 40 62 63\n15 16 44 71 74\n3 24 34 37 43'],
    [
      'ranges in rows',
      '3 5 15 1 9\n17 22 30 16 20\n31 45 35 33 40\n46 50 60 48 55\n61 75 70 62 68',
    ],
  ])('a card with %s is read', (_, text) => {
    expect(textOf(parseCard(text).numbers)).toBe(text);
  });

  test('a card with no ranges may be headed BINGO', () => {
    expect(picture(parseCard(`B I N G O\n${UNRANGED}`))).toBe(
      `BINGO:${rowsOf(UNRANGED).join('/')}`,
    );
  });

  test('a square may be ruled into boxes', () => {
    const rows = rowsOf(textOf(cut([...Array(36).keys()], 6)));
    expect(parseCard(rows.toSpliced(3, 0, '------').join('\n')).rows).toBe(6);
  });
});

describe('titles and serial numbers', () => {
  const cards = [
    [FIRST, undefined],
    [`B I N G O\n${FIRST}`, bingo75()],
    [UNRANGED, undefined],
    [SMALL[0], undefined],
    [textOf(STRIP[0], ','), undefined],
    [textOf(STRIP[0], ','), bingo90()],
  ];

  test.each([
    '1042',
    '7',
    '004217',
    '1042,,,,',
    '# 12',
    'Card 3 of sheet 4',
    '* * *',
    '1042  1042',
  ])('%j is ignored above and below', (title) => {
    for (const [text, format] of cards) {
      const card = parseCard(text, { format });
      expect(parseCard(`${title}\n${text}`, { format })).toEqual(card);
      expect(parseCard(`${text}\n\n${title}`, { format })).toEqual(card);
    }
  });

  test('a long number is ignored beside a card of any shape', () => {
    expect(picture(parseCard('1042\n1 2 3\n4 5 6\n1042'))).toBe(':1 2 3/4 5 6');
  });

  test.each([
    [FIRST.replace(' 20 40 55 68', ''), 'Row 4 must have 5 cells'],
    [`${FIRST}\n4 18`, 'Row 5 must have 5 cells'],
    ['1001 1002 1003\n1004 1005 1006\n1007 1008 1009\n1010 1o11 1012', 'holds "1o11"'],
  ])('the faulty last row of %j is not taken for one', (text, cause) => {
    expect(() => parseCard(text)).toRefuse('invalid-board', cause);
  });
});

describe('word cards', () => {
  test.each([
    ['it’s late', "it's late"],
    ['say “hi”', 'say "hi"'],
    ['“synergy”', '"synergy"'],
    ['follow–up', 'Follow-up'],
    ['wait — what', 'wait--what'],
    ['12″ pizza', '12" pizza'],
    ['so…', 'so...'],
    ['❤️', '❤'],
  ])('%s and %s are the same word', (one, other) => {
    for (const [listed, typed] of [
      [one, other],
      [other, one],
      [one, one],
    ]) {
      const format = words(listed, 'b');
      expect(picture(parseCard(`${typed},b`, { format }))).toBe(':1 2');
      expect(picture(BingoCard.from([[typed, 'b']], { format }))).toBe(':1 2');
      expect(validateCard([[typed, 'b']], format)).toEqual([]);
    }
  });

  test.each([
    ["you're", 'you’re'],
    ['say "hi"', 'say “hi”'],
    ['a-b', 'a–b'],
    ['so...', 'so…'],
    ['a b', 'a\u00a0 b'],
    ['ant', 'a\u200bn\u00adt'],
  ])('a list that holds both %s and %s holds one word twice', (one, other) => {
    expect(() => words(one, other)).toRefuse('invalid-rules', 'listed twice', 'the same word as');
  });

  test.each([
    ['.-', '.--'],
    ['5-3', '5 - 3'],
    ['a', 'A'],
  ])('a list may hold both %s and %s', (one, other) => {
    const format = words(one, other);
    expect(picture(parseCard(`${other},${one}`, { format }))).toBe(':2 1');
    expect(picture(BingoCard.from([[other, one]], { format }))).toBe(':2 1');
  });

  test('pasted words are trimmed, but emoji stay whole', () => {
    const emoji = ['❤️', '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}'];
    const pasted = ['\ufeffant ', 'red bee\r', '\u00a0cat\u200b', ...emoji];
    const format = wordBingo(pasted, { rows: 2, freeLabel: ' Gift\r' });
    expect([...format.words, format.freeLabel]).toEqual([
      'ant',
      'red bee',
      'cat',
      ...emoji,
      'Gift',
    ]);
  });

  test.each(['\u200b', ' \u2060\u00ad', '\u3164', '\ufe0f'])(
    'an invisible word %# is refused',
    (word) => {
      expect(() => words('a', word)).toRefuse(
        'invalid-rules',
        /invisible characters such as U\+\w{4}\./,
      );
    },
  );

  test('curly quotes may enclose a cell, and Markdown may make it bold', () => {
    expect(picture(parseCard('“a, b”,**c**', { format: words('c', 'a, b') }))).toBe(':2 1');
  });

  const list = ['F', 'U', 'N', 'free', 'ant', 'bee', 'cat', 'dog'];

  test.each(['On the house', '★', 'ant', '12'])('the free label %s is read back', (freeLabel) => {
    const format = wordBingo(list, { heading: 'FUN', freeLabel });
    for (const card of dealCards(format, 5, { seed: 1 })) {
      expect(parseCard(cardToText(card), { format })).toEqual(card);
    }
    const grid = [
      ['F', 'U', 'N'],
      ['free', freeLabel, 'ant'],
      ['bee', 'cat', 'dog'],
    ];
    const expected = 'FUN:1 2 3/4 free 5/6 7 8';
    expect(picture(BingoCard.from(grid, { format }))).toBe(expected);
    expect(validateCard(grid, format)).toEqual([]);
    for (const heading of ['', 'FUN\n', 'f u n\n']) {
      expect(picture(parseCard(heading + textOf(grid), { format }))).toBe(expected);
    }
  });

  test('the free label is refused outside the free space', () => {
    const format = wordBingo(list, { rows: 1, cols: 3, freeLabel: 'Gratis' });
    expect(validateCard([['gratis', 'Gratis', 'ant']], format)).toEqual([
      'Row 0, column 0 holds "gratis", but is not a free space.',
    ]);
  });
});
