import * as g from 'gridrules';
import { describe, expect, test, vi } from 'vitest';
import { cells } from '../support/helpers.js';

const {
  allOf,
  anyLine,
  anyOf,
  anyRow,
  atLeast,
  Board,
  corners,
  defineStrategy,
  findWins,
  hardWay,
  inARow,
  loadStrategy,
  marksToWin,
  parseBoard,
  patternsOf,
  postageStamp,
  shape,
} = g;
const card = new Board({ rows: 5, cols: 5, free: cells('2,2') });
const own = (patterns) => defineStrategy({ name: 'own', patterns });

test.each([
  [inARow(4), 28, '4 in a row', 'Mark 4 in a row.', { type: 'inARow', k: 4 }],
  [
    inARow(5, { exact: true, wrap: true, directions: ['diagonal', 'row'] }),
    15,
    'exactly 5 in a row',
    'Mark exactly 5 in a row, along a row or diagonal, with opposite edges joined.',
    { type: 'inARow', k: 5, directions: ['row', 'diagonal'], exact: true, wrap: true },
  ],
  [anyRow(), 5, 'any row', 'Mark every cell of one row.', { type: 'anyRow' }],
  [g.anyColumn(), 5, 'any column', 'Mark every cell of one column.', { type: 'anyColumn' }],
  [
    g.anyDiagonal(),
    2,
    'any diagonal',
    'Mark every cell of one full-length diagonal.',
    { type: 'anyDiagonal' },
  ],
  [
    anyLine(),
    12,
    'any line',
    'Mark every cell of one row, column or full-length diagonal.',
    { type: 'anyLine' },
  ],
  [corners(), 1, 'four corners', 'Mark the four corner cells.', { type: 'corners' }],
  [g.coverAll(), 1, 'cover-all', 'Mark every cell.', { type: 'coverAll' }],
  [
    postageStamp(),
    16,
    'postage stamp',
    'Mark a 2×2 block of cells anywhere.',
    { type: 'postageStamp' },
  ],
  [
    postageStamp({ size: 3, cornersOnly: true }),
    4,
    '3×3 postage stamp',
    'Mark a 3×3 block of cells in a corner.',
    { type: 'postageStamp', size: 3, cornersOnly: true },
  ],
  [
    shape('dot', 'X..../...../...../...../.....'),
    1,
    'dot',
    'Mark the dot shape.',
    { type: 'shape', name: 'dot', art: 'X..../...../...../...../.....' },
  ],
  [
    shape('L', '\n x .\r\n X .\n X X\n', { rotate: true, mirror: true, anywhere: true }),
    96,
    'L',
    'Mark the L shape, in any rotation, mirrored or not, anywhere.',
    { type: 'shape', name: 'L', art: 'X./X./XX', rotate: true, mirror: true, anywhere: true },
  ],
  [
    hardWay(anyRow()),
    4,
    'any row the hard way',
    'Without using a free space, mark every cell of one row.',
    { type: 'hardWay', of: { type: 'anyRow' } },
  ],
  [
    anyOf(anyRow(), corners()),
    6,
    'any row or four corners',
    'Do one of these: mark every cell of one row; or mark the four corner cells.',
    { type: 'anyOf', of: [{ type: 'anyRow' }, { type: 'corners' }] },
  ],
  [
    allOf(corners(), atLeast(2, anyRow())),
    6,
    'four corners and (2 of any row)',
    'Do all of these: mark the four corner cells; and (in 2 different ways, mark every cell of one row).',
    { type: 'allOf', of: [{ type: 'corners' }, { type: 'atLeast', n: 2, of: { type: 'anyRow' } }] },
  ],
  [
    atLeast(1, anyRow()),
    5,
    '1 of any row',
    'In 1 different way, mark every cell of one row.',
    { type: 'atLeast', n: 1, of: { type: 'anyRow' } },
  ],
])(
  '%# has its patterns on a card, its words and its stored form',
  (strategy, count, name, description, stored) => {
    expect([[...patternsOf(card, strategy)].length, strategy.name, strategy.description]).toEqual([
      count,
      name,
      description,
    ]);
    expect(strategy.toJSON()).toStrictEqual(stored);
    expect(Object.isFrozen(strategy)).toBe(true);
  },
);

test('5×7 has six diagonals', () => {
  expect([...patternsOf(new Board({ rows: 5, cols: 7 }), g.anyDiagonal())]).toHaveLength(6);
});

test.each([
  [() => inARow(3, { directions: [] }), 'directions must be a list of one or more, not [].'],
  [() => inARow(3, { directions: 'row' }), 'not "row"'],
  [
    () => inARow(3, { directions: ['up'] }),
    'A direction must be one of "row", "column", "diagonal", not "up".',
  ],
  [() => inARow(3, { wrap: 'yes' }), 'wrap must be'],
  [() => inARow(3, { wraps: true }), '"wraps" in the options'],
  [() => postageStamp({ size: 0 }), 'size must be'],
  [() => postageStamp({ cornersOnly: 1 }), 'cornersOnly must be'],
  [() => postageStamp({ corner: true }), '"corner" in the options'],
  [() => shape(' ', 'X'), 'The name of a shape must be some text'],
  [() => shape('s', ['X']), 'The picture of a shape must be some text'],
  [() => shape('s', 'XO'), 'The picture "XO" holds "O"; draw it with X and . only.'],
  [() => shape('s', '../..'), 'has no X'],
  [() => shape('s', 'XX/X'), 'has 1 cells in row 1, but 2 in row 0'],
  ...['rotate', 'mirror', 'anywhere'].map((key) => [
    () => shape('s', 'X', { [key]: 1 }),
    `${key} must be`,
  ]),
  [() => shape('s', 'X', { turn: true }), '"turn" in the options'],
  [
    () => findWins(card, shape('s', 'XXXXX', { rotate: true })),
    'The shape "s" is 1×5, but the board is 5×5. Draw it at that size, or give it { anywhere: true }.',
  ],
  [() => patternsOf([[0], [0]], shape('s', 'XX')), '1×2'],
  [() => anyOf(), 'anyOf needs at least one strategy.'],
  [() => allOf([anyRow()]), 'Each part of allOf must be a strategy'],
  [() => atLeast(0, anyRow()), 'n must be'],
  [() => atLeast(2, hardWay(anyOf(corners(), allOf(anyRow())))), 'it needs several patterns'],
  [() => atLeast(2, atLeast(2, anyRow())), 'atLeast cannot count "2 of any row"'],
  ...[hardWay, allOf, (s) => atLeast(1, s)].map((wrap, i) => [
    () => wrap(anyOf(corners(), inARow(5, { exact: true }))),
    `${['hardWay', 'allOf', 'atLeast'][i]} cannot hold "four corners or exactly 5 in a row"`,
  ]),
  [() => findWins(card, anyRow(), 0), 'player must be a whole number from 1 to 9, not 0.'],
  [() => marksToWin(card, anyRow()), 'player must be'],
  [() => findWins(card, 'anyRow'), 'strategy must be a strategy'],
  [() => defineStrategy({ patterns: () => [] }), 'The name of a strategy'],
  [() => defineStrategy({ name: 'n', description: 5, patterns: () => [] }), 'description must be'],
  [() => defineStrategy({ name: 'n', pattern: () => [] }), '"pattern" in the definition'],
  [() => own([]), 'patterns must be a function, not [].'],
  ...[undefined, null, {}].map((value) => [
    () =>
      findWins(
        card,
        own(() => value),
      ),
    'The patterns of "own" must be a list or a generator',
  ]),
  [
    () =>
      findWins(
        card,
        own(() => cells('0,0')),
      ),
    'Each pattern of "own" must be a list of cells',
  ],
  [
    () =>
      findWins(
        card,
        own(() => [[]]),
      ),
    'one cell or more',
  ],
  [
    () =>
      findWins(
        card,
        own(() => [cells('0,5')]),
      ),
    'not 5',
  ],
  [() => own(() => []).toJSON(), '"own" has patterns only on a board'],
])('%s is refused', (make, words) => {
  expect(make).toRefuse('invalid-rules', words);
});

test.each([
  [
    { type: 'constructor' },
    /Cannot load the strategy: The type of a strategy must be one of .* not "constructor"/,
  ],
  ['{"type":"__proto__"}', '"__proto__"'],
  [7, 'A strategy must be an object with a type, not 7.'],
  ...['anyRow', 'anyColumn', 'anyDiagonal', 'anyLine', 'corners', 'coverAll'].map((type) => [
    { type, k: 3 },
    `Unknown key "k" in ${type}. The keys are: type.`,
  ]),
  [{ type: 'anyOf', of: { type: 'anyRow' } }, 'of must be a list'],
  [{ type: 'defineStrategy', name: 'n' }, 'patterns must be a list'],
  [{ type: 'defineStrategy', name: 'n', patterns: [1] }, 'A pattern must be a list'],
  [{ type: 'defineStrategy', name: 'n', patterns: [[1]] }, 'A cell must be a list'],
  [{ type: 'defineStrategy', name: 'n', patterns: [[[1]]] }, 'A cell must be [row, col]'],
  [{ type: 'defineStrategy', name: 'n', patterns: [[[-1, 0]]] }, 'The row must be'],
  [{ type: 'defineStrategy', name: 'n', patterns: [[{ row: 0 }]] }, 'The column must be'],
])('loadStrategy refuses %j', (json, words) => {
  expect(() => loadStrategy(json)).toRefuse('invalid-data', words);
});

describe('findWins', () => {
  test('names each win after its innermost strategy, and lists equal patterns once', () => {
    const wins = findWins(
      parseBoard('XXX/OOO/X.X'),
      anyOf(hardWay(anyRow()), corners(), inARow(3)),
    );
    expect(wins.map(({ player, name }) => `${player} ${name}`)).toEqual([
      '1 any row',
      '1 four corners',
      '2 any row',
    ]);
  });

  test('credits free cells alone to the players on the board, or else to player 1', () => {
    const players = (text) => findWins(parseBoard(text), anyRow()).map((win) => win.player);
    expect([players('**/..'), players('**/O.')]).toEqual([[1], [2]]);
  });

  test('gives a line that wraps from one end to the other, and a shape in reading order', () => {
    expect(findWins(parseBoard('XX.X'), inARow(3, { wrap: true }))[0].cells).toEqual(
      cells('0,3 0,0 0,1'),
    );
    expect(findWins(parseBoard('XX/X.'), shape('s', 'XX/.X', { mirror: true }))[0].cells).toEqual(
      cells('0,0 0,1 1,0'),
    );
  });
});

describe('defineStrategy', () => {
  test('is told the layout, once for all the games on it', () => {
    const patterns = vi.fn(() => [cells('0,0 0,0 0,1')]);
    const rules = {
      rows: 2,
      cols: 3,
      free: cells('1,0'),
      blocked: cells('1,2'),
      win: own(patterns),
    };
    for (let n = 0; n < 3; n++) new g.Game(rules).play(0, 0);
    expect(patterns.mock.calls).toEqual([
      [{ rows: 2, cols: 3, free: cells('1,0'), blocked: cells('1,2') }],
    ]);
    expect([rules.win.description, ...patternsOf(card, rules.win)]).toEqual([
      'Mark the own pattern.',
      cells('0,0 0,1'),
    ]);
  });

  test('one strategy serves many layouts', () => {
    const win = corners();
    for (const text of [
      'X.X',
      'X.#',
      '#.X',
      'X/./X',
      'X.X',
      ...Array.from({ length: 20 }, (_, n) => `X${'.'.repeat(n)}X`),
    ]) {
      expect(findWins(parseBoard(text), win).length).toBe(text.includes('#') ? 0 : 1);
    }
  });

  test('patternsOf is lazy', () => {
    const endless = own(function* () {
      for (;;) yield cells('1,1');
    });
    expect(patternsOf(card, endless).next().value).toEqual(cells('1,1'));
  });
});

test('a few patterns on a big board are found from each of their cells', () => {
  for (const last of cells('0,0 0,299 299,0 299,299')) {
    const game = new g.Game({ rows: 300, cols: 300, players: 1, win: corners() });
    for (const cell of cells('0,0 0,299 299,0 299,299 5,5'))
      if (cell.row !== last.row || cell.col !== last.col) game.play(cell);
    game.play(last);
    expect(game.status).toBe('won');
  }
});

test.each([
  // n stamps need at least n + ⌈2√n⌉ + 1 cells, which a nearly square block reaches.
  [5, atLeast(6, postageStamp()), 12],
  [5, allOf(atLeast(9, postageStamp()), corners()), 19],
  [9, atLeast(2, inARow(5)), 6],
  [40, anyOf(inARow(30), allOf(corners())), 4],
  [40, inARow(30), 30],
])('marksToWin on an empty board of side %i is exact for %#', (side, strategy, marks) => {
  expect(marksToWin(new Board({ rows: side, cols: side }), strategy, 1)).toBe(marks);
});
