import fc from 'fast-check';
import { Board, parseBoard } from 'gridrules';
import { describe, expect, test } from 'vitest';
import { picture } from '../support/helpers.js';
import { scaledRuns } from '../support/runs.js';
import printed from './printed-boards.json';

const read = (text, options) => picture(parseBoard(text, options));
const grids = (marks, min, max) =>
  fc.integer({ min, max }).chain((cols) =>
    fc.array(fc.array(fc.constantFrom(...marks), { minLength: cols, maxLength: cols }), {
      minLength: min,
      maxLength: max,
    }),
  );

test('toString is read back, with new lines or slashes', () => {
  fc.assert(
    fc.property(grids([0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -2, -3], 1, 6), (grid) => {
      const board = Board.from(grid);
      // Without an empty cell, digits may number the cells, and the option settles that.
      const options = grid.flat().includes(0) ? undefined : { empty: '.' };
      for (const text of [board.toString(), picture(board)])
        expect(parseBoard(text, options).toArray()).toEqual(grid);
    }),
  );
});

const SAVED = {
  'as it is': (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'a title': (text) => `Current board, move 4:\n\n${text}`,
  'an underlined title': (text) => `Tic-Tac-Toe\n===========\n${text}`,
  'a prompt below': (text) => `${text}\nPlayer O, enter your move: `,
  'a code fence': (text) => `\`\`\`\n${text}\n\`\`\`\n`,
  'blank lines around': (text) => `\n\n${text}\n\n`,
  colours: (text) =>
    text.replace(/X/g, '\u001b[1;31mX\u001b[0m').replace(/O/g, '\u001b[34mO\u001b[0m'),
  'lower case': (text) => text.toLowerCase(),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'trimmed lines': (text) => text.replace(/ +$/gm, ''),
  indented: (text) => text.replace(/^(?=.)/gm, '    '),
};

describe.each(printed)('$name', ({ text, expected }) => {
  test.each(Object.keys(SAVED))('with %s', (how) => {
    const run = () => read(SAVED[how](text));
    if (expected === 'ambiguous') expect(run).toRefuse('invalid-board', 'ambiguous');
    else expect(run()).toBe(expected.join('/'));
  });
});

const rowsOf = (grid, signs, between, left = '', right = '') =>
  grid.map((row) => left + row.map((mark) => signs[mark]).join(between) + right);
const rule = (grid, piece, joint, end = '') =>
  `\n${end}${grid[0].map(() => piece).join(joint)}${end}\n`;
const across = (grid, first, between) =>
  grid[0].map((_, col) => (first === 'A' ? 'ABCDEFG'[col] : col + first)).join(between);
const STYLES = {
  spaced: (grid) => rowsOf(grid, '.XO', ' ').join('\n'),
  'spaced dashes': (grid) => rowsOf(grid, '-XO', ' ', '', ' ').join('\n'),
  underscores: (grid) => rowsOf(grid, '_XO', ' ').join('\n'),
  'double spaced': (grid) => rowsOf(grid, '·XO', '  ').join('\n\n'),
  slashes: (grid) => rowsOf(grid, '.xo', '').join(' / '),
  commas: (grid) => rowsOf(grid, ['', 'X', 'O'], ',').join('\n'),
  'quoted semicolons': (grid) => rowsOf(grid, ['""', '"X"', '"O"'], ';').join('\n'),
  'trailing commas': (grid) => rowsOf(grid, '.XO', ', ', '', ',').join('\n'),
  tabs: (grid) => rowsOf(grid, '-XO', '\t').join('\n'),
  'blank tabs': (grid) => rowsOf(grid, ['', 'X', 'O'], '\t').join('\n'),
  numbers: (grid) => rowsOf(grid, '012', '').join('\n'),
  bars: (grid) => rowsOf(grid, ' XO', ' | ', ' ', ' ').join(rule(grid, '---', '+')),
  'bars in the rules': (grid) => rowsOf(grid, ' XO', ' | ', ' ', ' ').join(rule(grid, '---', '|')),
  'tight bars': (grid) => rowsOf(grid, ' XO', '|').join(rule(grid, '-', '+')),
  'plain rules': (grid) => rowsOf(grid, ' XO', ' | ').join('\n---------\n'),
  'framed bars': (grid) => rowsOf(grid, ' XO', '|', '|', '|').join('\n'),
  'a full frame': (grid) =>
    ['', ...rowsOf(grid, ' XO', ' | ', '| ', ' |'), ''].join(rule(grid, '---', '+', '+')),
  'an outer frame': (grid) =>
    ['---------', ...rowsOf(grid, '_XO', ' ', '| ', ' |'), '---------'].join('\n'),
  'bars with dashes': (grid) => rowsOf(grid, '-XO', ' | ').join('\n'),
  'bracketed cells': (grid) => rowsOf(grid, ' XO', '][', '[', ']').join('\n'),
  underlined: (grid) => rowsOf(grid, '_XO', '_|_', '_', '_').join('\n'),
  'numbered cells': (grid) =>
    grid
      .map((row, r) =>
        row.map((mark, c) => ['', 'X', 'O'][mark] || r * row.length + c + 1).join(' | '),
      )
      .join('\n'),
  'numbers below': (grid) =>
    `${rowsOf(grid, ' XO', '|', '|', '|').join('\n')}\n=======\n ${across(grid, 1, ' ')}`,
  'numbers above': (grid) => `${across(grid, 0, ' ')}\n${rowsOf(grid, '.XO', ' ').join('\n')}`,
  'go labels': (grid) =>
    [
      `  ${across(grid, 'A', ' ')}`,
      ...rowsOf(grid, '.XO', ' ').map((row, r) => `${grid.length - r} ${row}`),
      `  ${across(grid, 'A', ' ')}`,
    ].join('\n'),
  'lettered rows': (grid) =>
    [
      `    ${across(grid, 1, '   ')}`,
      ...rowsOf(grid, ' XO', ' | ', '| ', ' |').map((row, r) => `${'abcdefg'[r]} ${row}`),
    ].join('\n'),
  'named rows': (grid) =>
    rowsOf(grid, '012', ' ')
      .map((row, r) => `Row ${r}: ${row}`)
      .join('\n'),
  spreadsheet: (grid) =>
    [
      `,${across(grid, 'A', ',')}`,
      ...rowsOf(grid, ['', 'X', 'O'], ',').map((row, r) => `${r + 1},${row}`),
    ].join('\n'),
  Markdown: (grid) =>
    `|   | ${across(grid, 'A', ' | ')} |${rule([[0, ...grid[0]]], '---', '|', '|')}${rowsOf(
      grid,
      ' XO',
      ' | ',
      '| ',
      ' |',
    )
      .map((row, r) => `| ${r + 1} ${row}`)
      .join('\n')}`,
  JSON: (grid) => JSON.stringify(grid),
  'pretty JSON': (grid) =>
    JSON.stringify(
      { board: grid.map((row) => row.map((mark) => [null, 'X', 'O'][mark])) },
      null,
      2,
    ),
  Java: (grid) => `[${rowsOf(grid, ' XO', ', ', '[', ']').join(', ')}]`,
  C: (grid) =>
    `char b[][9] = {${rowsOf(grid, ["' '", "'X'", "'O'"], ', ', '{', ',}').join(',\n')}};`,
  tuples: (grid) => `(${rowsOf(grid, ['None', "'X'", "'O'"], ', ', '(', ')').join(', ')})`,
  'NumPy text': (grid) =>
    `array([${rowsOf(grid, ["' '", "'X'", "'O'"], ' ', '[', ']').join('\n ')}], dtype='<U1')`,
  'a list a line': (grid) => rowsOf(grid, ["''", "'X'", "'O'"], ', ', '[', ']').join('\n'),
};

/** With blank cells, it is printed just as a square board with a separator after every cell is. */
const isSquareWithEmptyColumn = (grid) =>
  grid.length !== 6 && grid.every((row) => row.length === grid.length + 1 && row.at(-1) === 0);

test.each(Object.keys(STYLES))('any board is read when printed with %s', (style) => {
  fc.assert(
    fc.property(
      grids([0, 0, 1, 2], 3, 7),
      fc.constantFrom(
        'as it is',
        'CRLF',
        'a title',
        'a prompt below',
        'colours',
        'blank lines around',
      ),
      (grid, how) => {
        fc.pre(
          [0, 1].every((mark) => grid.flat().includes(mark)) &&
            !(style === 'numbers' && [grid[0], grid.at(-1)].some((row) => row.join('') === '012')),
        );
        const text = SAVED[how](STYLES[style](grid));
        fc.pre(
          !(
            ['commas', 'quoted semicolons', 'blank tabs'].includes(style) &&
            isSquareWithEmptyColumn(grid)
          ),
        );
        expect(parseBoard(text).toArray(), text).toEqual(grid);
      },
    ),
    { numRuns: scaledRuns(0.5) },
  );
});

test.each([
  ['1 2 3\n4 5 6\n7 8 9', undefined, '.../.../...'],
  ['1 2 3\nX O X\nO X O', undefined, '.../XOX/OXO'],
  ['1|2|3\n4|X|6\n7|8|9', undefined, '.../.X./...'],
  ['X 1 2\n3 O 5\n6 7 8', undefined, 'X../.O./...'],
  ['7 8 9\n4 X 6\n1 2 3', undefined, '.../.X./...'],
  ['X2O/4X6/O89', undefined, 'X.O/.X./O..'],
  ['XO3/456/789', { marks: ['X', 'O'] }, 'XO./.../...'],
  ['XO3/456/789', { empty: '.' }, 'XO3/456/789'],
  ['XX3/OXO/4XO', undefined, 'XX3/OXO/4XO'],
  ['[[1, 2]]', undefined, 'XO'],
  ['[[1, -2], [-3, 0]]', undefined, 'X*/#.'],
  ['[[1, 0], [0, -1]]', { marks: [1, -1] }, 'X./.O'],
  ['-1 0\n1 -1', { empty: -1, marks: [0, 1] }, '.X/O.'],
  ['X 0 O\n0 0 0', undefined, 'X.O/...'],
  ['X 0 X\n0 0 0', { empty: 0 }, 'X.X/...'],
  ['X 0\n. .', { marks: ['X', 0] }, 'XO/..'],
  ['X O\n X\n', { empty: ' ' }, 'X.O/.X.'],
  ['XO\nX', { empty: ' ' }, 'XO/X.'],
  ['X  / XO/OX ', undefined, 'X../.XO/OX.'],
  ['   /X  /   ', undefined, '.../X../...'],
  ['X   O\n  X  \nO    ', undefined, 'X.O/.X./O..'],
  ['---------\n| X   O |\n|   X   |\n| O     |\n---------', undefined, 'X.O/.X./O..'],
  ['X O X\nO X O\nO X O', undefined, 'XOX/OXO/OXO'],
  ['X O X O\n  O X O X', undefined, 'XOXO/OXOX'],
  ['X |   |\n  | O |\n  |   |', undefined, 'X../.O./...'],
  ['X | O | X |\nO | X | O |\nO | X | O |', undefined, 'XOX/OXO/OXO'],
  ['X| |O\n-|-|-\n |X| \n-|-|-\nO| | ', undefined, 'X.O/.X./O..'],
  ['X|-|O\n-|-|-\nO|X|-', undefined, 'X.O/.../OX.'],
  ['___|___|___\n___|___|___\n   | X |   ', undefined, '.../.../.X.'],
  ['|   |   |\n|---|---|\n| X |   |\n|   | O |', undefined, 'X./.O'],
  ['| X |   |\n|---|---|\n| O |   |\n|   | X |', undefined, 'X./O./.X'],
  ['---\nX.O\n...\n---', undefined, 'X.O/...'],
  ['X - O\n-----\n- - -', undefined, 'X.O/...'],
  [' 123\n1X.O\n2...\n3.X.', undefined, 'X.O/.../.X.'],
  ['1 2 3 4\n0 0 0 0\n0 1 2 0', undefined, '..../.XO.'],
  ['1 X . O\n2 . X .', undefined, 'X.O/.X.'],
  ['0 1 0 2\n1 0 1 0\n2 2 0 0', undefined, '.X.O/X.X./OO..'],
  ['..R\n.YR', { marks: ['R', 'Y'] }, '..X/.OX'],
  ['⚪🔴\n🟡🔴', { marks: ['🔴', '🟡'], empty: '⚪' }, '.X/OX'],
  ['red,,yellow\n,red,', { marks: ['red', 'yellow'] }, 'X.O/.X.'],
  ['O./.X', { marks: ['O', 'X'] }, 'X./.O'],
  ['X * O\n* * *', { empty: '*' }, 'X.O/...'],
  ['X*O/***', { empty: '*' }, 'X.O/...'],
  ['X * O\n. # .', undefined, 'X*O/.#.'],
  ['X * O\nO # X', { empty: '.' }, 'X*O/O#X'],
  ['X 3 O\n. . .', undefined, 'X3O/...'],
  ['盤面\nＸ．Ｏ\n．×．', undefined, 'X.O/.X.'],
  ['[[‘X’, “O”]]', undefined, 'XO'],
])('%j with %j', (text, options, expected) => {
  expect(read(text, options)).toBe(expected);
});

test.each([
  ['', 'holds no cells'],
  ['Hello there', 'holds no cells'],
  ['[[]]', 'holds no cells'],
  ['X.O/.X', /Row 1, .* has 2 cells, but row 0 has 3/],
  ['X,O\nX', 'has 1 cells'],
  ['..R\n.YR', /"R" at row 0, column 2 is not a known mark.*marks/],
  ['....\nRYR.', '"R" at row 1, column 0'],
  ['X 1 O\nO O X\n. . .', '"1" at row 0, column 1'],
  ['[[1, 10]]', '"10"'],
  ['[[1, -4]]', '"-4"'],
  ['XO3/456/789', /"3" is ambiguous.*marks.*empty/],
  ['X 7 O\nO X X', /"7" is ambiguous/],
  ['X 0 X\n0 X 0', /"0" is ambiguous.*empty/],
  ['X 0 O\n. . .', /"0" is ambiguous/],
  ['[[1, 0], [0, -1]]', /"-1" is ambiguous.*marks/],
  ['X * O\n* * *', /"\*" is ambiguous: it could be empty or free.*empty: '\*'/],
  ['X # O\n# # #', 'empty or blocked'],
  ['X.O\n-X.', /"\." and "-" are ambiguous/],
  ['X O\nO X\nX O', "empty: ' '"],
  ['X O\n X\n', "empty: ' '"],
  ['0 1 2\n0 0 0\n0 1 0\n2 0 0', 'could be a row or column labels'],
  ['X | O |\nO | X |\nX | O |\nO | X |', 'outer bars or commas are ambiguous'],
  ["['X', None, 'O', None]", 'flat list'],
  ['[[1, 0], [0, 0]', 'never closed'],
  ['[[1, 0], 2, [0, 0]]', '"2" stands between'],
  ['\u001b[31mO\u001b[0m .\n\u001b[33mO\u001b[0m .', 'colours'],
  ...[
    '[[[1]], [[2]]]',
    '[[1]]\n[[2]]',
    '[1, 0]\n[0, 0]\n\n[1, 0]\n[0, 2]',
    'X.\n..\nNext move\nX.\n.O',
    'X|.\n.|.\n\nX|.\n.|O',
    'X . .    X . .\n. . .    . O .',
  ].map((text) => [text, 'more than one board']),
  [7, 'The text of a board must be a string, not 7.'],
])('%j is refused by cause', (text, words) => {
  expect(() => parseBoard(text)).toRefuse('invalid-board', words);
});

test.each([
  [{ blank: '.' }, '"blank" in the options'],
  [{ empty: null }, 'empty must be text or a number'],
  [{ marks: 'XO' }, 'marks must be a list'],
  [{ marks: [{}] }, 'Each of marks'],
  ...[[], ['X', 'x'], [' '], [...'abcdefghij']].map((marks) => [
    { marks },
    '1 to 9 different symbols',
  ]),
  [{ marks: ['X'], empty: 'X' }, 'none of them the empty one'],
])('the options %j are refused', (options, words) => {
  expect(() => parseBoard('X.', options)).toRefuse('invalid-rules', words);
});
