import { anyRow } from 'gridrules';
import {
  bingo30,
  bingo75,
  bingo90,
  BingoGame,
  dealCards,
  parseCard,
  wordBingo,
} from 'gridrules/bingo';
import { cardToText } from 'gridrules/render';
import { expect, test } from 'vitest';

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
