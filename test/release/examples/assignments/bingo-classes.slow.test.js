import { testTemplate } from './template.js';

const bugs = [
  {
    name: 'has the wrong heading',
    file: 'BingoCard.java',
    from: '"BINGO"',
    to: '"BONGO"',
    lowers: ['randomCard'],
    feedback: 'BONGO',
  },
  {
    name: 'never deals the last number of a column',
    file: 'BingoCard.java',
    from: 'i <= 15',
    to: 'i < 15',
    lowers: ['randomCard'],
  },
  {
    name: 'can repeat a number',
    file: 'BingoCard.java',
    from: 'range.get(row)',
    to: 'range.get((int) (Math.random() * 15))',
    lowers: ['randomCard'],
  },
  {
    name: 'deals the same card every time',
    file: 'BingoCard.java',
    from: 'shuffle(range)',
    to: 'shuffle(range, new java.util.Random(1))',
    lowers: ['randomCard'],
  },
  {
    name: 'works out the cell from the number',
    file: 'BingoCard.java',
    from: 'numbers[row][col] == number',
    to: 'row == (number - 1) % 15 && col == (number - 1) / 15',
    lowers: ['diagonal', 'corners', 'coverAll', 'postageStamp', 'hardWay'],
  },
  {
    name: 'misses one diagonal',
    file: 'DiagonalStrategy.java',
    from: 'falling || rising',
    to: 'falling',
    lowers: ['diagonal'],
  },
  {
    name: 'checks three corners',
    file: 'CornersStrategy.java',
    from: ' && card.isMarked(4, 4)',
    to: '',
    lowers: ['corners'],
  },
  {
    name: 'skips the first column',
    file: 'CoverAllStrategy.java',
    from: 'int col = 0',
    to: 'int col = 1',
    lowers: ['coverAll'],
  },
  {
    name: 'accepts a stamp that is not in a corner',
    file: 'PostageStampStrategy.java',
    from: 'return hasBlock(card, 0, 0)',
    to: 'return hasBlock(card, 0, 1) || hasBlock(card, 0, 0)',
    lowers: ['postageStamp'],
  },
  {
    name: 'counts a line through a free space',
    file: 'HardWayStrategy.java',
    from: 'card.isFree(row, col) || ',
    to: '',
    lowers: ['hardWay'],
  },
  {
    name: 'assumes that the free space is the centre',
    file: 'HardWayStrategy.java',
    from: 'card.isFree(row, col)',
    to: '(row == 2 && col == 2)',
    lowers: ['hardWay'],
    inGames: [5],
  },
];

testTemplate('bingo-classes', '.java', { bugs, starterFolder: 'starter' });
