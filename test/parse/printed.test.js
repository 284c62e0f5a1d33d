// Printed boards, by the part of the text that has to be understood.
import fc from 'fast-check';
import { findWins, inARow, parseBoard } from 'gridrules';
import { boardToText } from 'gridrules/render';
import { describe, expect, test } from 'vitest';
import { picture } from '../support/helpers.js';
import reported from './reported-boards.json';

const BLANKS = { empty: ' ' };
const SEVERAL = 'more than one board';
const SPACES = /spaces .* ambiguous.*empty: ' '/;
const REMARK = /could be a remark or a row.*marks and empty/;

/** Cases are `[text, board or cause, options]`. */
function examples(subject, read, refused = []) {
  describe(subject, () => {
    test.each(read)('%j is %s', (text, expected, options) => {
      expect(picture(parseBoard(text, options))).toBe(expected);
    });
    test.each(refused)('%j is refused: %s', (text, cause, options) => {
      expect(() => parseBoard(text, options)).toRefuse('invalid-board', cause);
    });
  });
}

test('what boardToText prints is read back, with any labels, lines and highlights', () => {
  const side = fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 12 }));
  const grids = fc
    .tuple(side, side, fc.constantFrom([0, 0, 1, 2], [0], [0, 1, 1, 1, 2]))
    .chain(([rows, cols, marks]) =>
      fc.array(fc.array(fc.constantFrom(...marks), { minLength: cols, maxLength: cols }), {
        minLength: rows,
        maxLength: rows,
      }),
    );
  const labelling = fc.constantFrom('edges', 'cells', 'none');
  fc.assert(
    fc.property(grids, labelling, fc.boolean(), fc.boolean(), (grid, labels, lines, marked) => {
      // Numbered cells above rows that are all full could be column labels.
      fc.pre(labels !== 'cells' || grid[0].some(Boolean) || grid.slice(1).flat().includes(0));
      const highlights = marked && {
        wins: findWins(grid, inARow(2)),
        lastMove: { row: 1, col: 0 },
      };
      const text = boardToText(grid, { labels, lines, ...highlights });
      expect(parseBoard(text).toArray(), text).toEqual(grid);
    }),
  );
});

examples(
  'titles and remarks',
  [
    ...[
      '3x3:',
      '10 × 10 :',
      ' 3 x 3: ',
      '```text',
      'Win',
      'won',
      'Turn: X',
      '--- Board ---',
      'Game 123',
      '盤面',
      '~~~~\nBoard\n~~~~',
      ' **** \nBoard\n #### ',
    ].flatMap((words) => [
      [`${words}\nX.O\n.X.`, 'X.O/.X.'],
      [`X.O\n.X.\n${words}`, 'X.O/.X.'],
    ]),
    ['Board\n***\nX.O', '***/X.O'],
    ['Board\n*#**\nX.O.', '*#**/X.O.'],
    ['Board\nXXXX\n.OOO', 'XXXX/.OOO'],
    ['****\nX.O.\n####', '****/X.O./####'],
    ['Board\n---\n---', '.../...'],
    ['Board\n,,\n,,\nYour move', '.../...'],
    ['Board\n-,-\n-,X\n-,-\nYour move', '../.X/..'],
    ['Title,,\nX,,O\n,X,', 'X.O/.X.'],
    ['Title,,\n,,\nX,.,O\n.,X,.', 'X.O/.X.'],
    ['Title;;\n;;\nA;B;C\n1;0;2', 'X.O'],
    ['Title,,\n,,\nX,,O\n,X,', '.../X.O/.X.', BLANKS],
    ['Well, well\n,,\nX,,O\n,X,', '.../X.O/.X.'],
    ['Player, X, next\nX,.\n.,O', 'X./.O'],
    ['Left | Right\nX | .\n. | O', 'X./.O'],
    ['X wins\nX\nO', 'X/O'],
    ['Board X.O\n\nX..\n.O.', 'X../.O.'],
    ['Enter 1 2\nX .\n. O', 'X./.O'],
    ['X None\nNone O', 'X./.O'],
    ['empty X\nO EMPTY', '.X/O.'],
    ['red\nyellow', 'X/O', { marks: ['red', 'yellow'] }],
    ['RYG\n.GY', 'XO3/.3O', { marks: ['R', 'Y', 'G'] }],
    ['黒白\n白.', 'XO/O.', { marks: ['黒', '白'] }],
    ['ABC\nX.O\n...', 'X.O/...'],
    ['Board: X.O\n.X.\nO..', 'X.O/.X./O..'],
    ['Board: 1 0\n0 2', 'X./.O'],
    ['Board: XO\n.X', 'XO/.X'],
    ['Board: [1, 0],\n[0, 2],\n[0, 1]', 'X./.O/.X'],
    ['Board: [1, 0]\n[0, 2],\n[0, 1]', 'X./.O/.X'],
    ['Your move X|O|X\n-+-+-\n |O| \n-+-+-\nX| | ', 'XOX/.O./X..'],
    ['Your move: X . O\n\n. X .\n\nO . .', 'X.O/.X./O..'],
    ['> ,,\nO,X,O\nX,,', '.../OXO/X..'],
    ['Score: 3 1 0\nX . O\n. X .', 'X.O/.X.'],
    ["X.O\n.X.\nFree: ['12', '21']", 'X.O/.X.'],
  ],
  [
    ['X . O\n. X .\nO . X   X wins ', /"O \. X {3}X wins" is ambiguous/],

    ['X.O\n.X.\nO.X  X wins', REMARK],
    ['Move of X  X.O\n.X.', REMARK],
    ['Title,,\n,,\nX,,O\nO,X,X', /",," is ambiguous.*gap below the title.*empty: ' '/],
    ['Title;\n;\n;X\nO;X', 'gap below the title'],
    ...['Title,,', 'Title', '"Title","",""'].flatMap((title) =>
      ['X,O,X\nO,X,O\nO,X,O', '1,,2\n,1,\n,,', 'X,,O\n,X,\n,,'].map((board) => [
        `${title}\n,,\n${board}`,
        'gap below the title',
      ]),
    ),
    ['Title\t\t\n\t\t\nX\t\tO\n\tX\t\nO\t\t', 'gap below the title'],
    ['X,,O\n,X,\nO,,\n,,\nTotal,,', 'gap above the remark'],
    ['X,.\n X,#REF!\n.,O', /"X,#REF!" is ambiguous.*marks and empty/],
    ['red,,yellow\n,red,', /holds no cells.*marks and empty/],

    ...[',', ';', ' | ', '\t'].map((between) => [
      ['X', 'emtpy', 'O\nX', '.', '.'].join(between),
      REMARK,
    ]),
    ['X | .\nblank | O ', REMARK],
    ['XOR\n...', '"R" at row 0, column 2'],
    ['RyrY\n....', '"R" at row 0, column 0'],
    ['x3x3:\nX.', 'cells, but'],
    ['3x3:X\nX.', 'cells, but'],
    ['X.\nBoard\n====\n.O', SEVERAL],
  ],
);

examples(
  'labels',
  [
    ['   0  1\n0  X  .', 'X.'],
    ['   0\n0  X\n1  .', 'X/.'],
    ['   0\n0  X', 'X'],
    ['  a b\n1 X .\n2 . O', 'X./.O'],
    ['A B\n1 0\n0 2', 'X./.O'],
    ['A B C\n1 0 0\n0 1 2', 'X../.XO'],
    ['1 2 3\nX . O\n1 2 3 ', 'X.O'],
    ['1 2 3\n- - -\n- - -', '.../...'],
    ['1 2 3\nX . O\nO X X', 'X.O/OXX'],
    ['1 2 3\nX O X\nO X O\nO X O', 'XOX/OXO/OXO'],
    // A finished game under its labels, rather than four rows of which only the first is free.
    ['1 | 2 | 3\nO | X | O\nO | O | X\nX | X | O', 'OXO/OOX/XXO'],
    ['0  | | \n1  | |O\n2 X| | ', '.../..O/X..'],
    ['1 0 0 0\n2 1 1 0\n3 2 2 1', '.../XX./OOX'],
    ['123\nX.O\n...', 'X.O/...'],
    ['123\nXOX\nOXO', '.../XOX/OXO'],
    ['1 2 3\nX O X\nO X O', 'XOX/OXO', { empty: '.' }],
    ['123\n000\n010\n200', '.../.X./O..'],
    [' 1   2   3\n X | O | X\n---+---+---\n O | X | O', 'XOX/OXO'],
    ['1,2,3\nX,,O\n,X,', 'X.O/.X.'],
    ['1,2,3\nX,O,X\n,X,', 'XOX/.X.'],
    ['1 2 3\n0 0 0\n0 1 0\n2 0 0', '.../.X./O..'],
    ['1 2 3\n0 0 0\n0 1 0', 'XO3/.../.X.'],
    ['1 2 3\n0 3 0\n0 1 0\n2 0 0', 'XO3/.3./.X./O..'],
    ['1 2 3 4\n0 0 0 0', 'XO34/....', { marks: [1, 2, 3, 4] }],
    ['1 2 3 4\nX O X O\nO 10 X O', '..../XOXO/O.XO'],
    ['0 1 2\n0 0 0\n0 1 0', '.XO/.../.X.'],
    ['0 1 2\n3 X 5\n6 7 8\n9 10 11', '.../.X./.../...'],
    ['0 1\n1 0\n0 0\n2 2', '.X/X./../OO'],
    ['0 1\n0 0\n1 2\n0 0', '.X/../XO/..'],
    ['  0 1\n0: 1 0\n1: 0 2', 'X./.O'],
    ['  0 1\n0. 1 0\n1. 0 2', 'X./.O'],
    ['  1 2\n2 1 0\n1 0 2', 'X./.O'],
    [' 012\n0102\n1010', 'X.O/.X.'],
    ['  AB\n 1X.\n 2.O', 'X./.O'],
    ['A B C\n0 0 1\n1 2 0', '..X/XO.'],
    ['A B C\n0 0 1\n1 2 0\n2 0 0', '..X/XO./O..'],
    ['A B\nB A', 'XO/OX', { marks: ['A', 'B'] }],
    ['A . .\nB . A', 'X../O.X', { marks: ['A', 'B'] }],
    ['  A B C\nA . A .\nB B . .', '.X./O..', { marks: ['A', 'B'] }],
    ['A B C\n. A B\n. . .\n. . .', '.XO/.../...', { marks: ['A', 'B'] }],
    ['A . B .\nB . . .\nC A . .', '.O./.../X..', { marks: ['A', 'B'] }],
    ['A B C D E\n. R B . .', '.XO..', { marks: ['R', 'B'] }],
    ['1 2\n. .', 'XO/..', { marks: [1, 2] }],
    ['1 . .\n2 . .', 'X../O..', { marks: [1, 2] }],
    ['1 . .', 'X..'],
    ['1: X .', 'X.'],
    ['1X.\n2.O', 'X./.O'],
    ['1 . 2\n2 . .', 'X.O/O..'],
    ['1\n2\n', 'X/O'],
    ['a 1 0\nb 0 2', 'X./.O'],
    ['1) 1 0\n2) 0 2', 'X./.O'],
    ['row 1 X .\nrow 2 . O', 'X./.O'],
    ['ROW1 X .\nROW2 . O', 'X./.O'],
    ['  Row 1 | X | .\n  Row 2 | . | O', 'X./.O'],
    ['  Row1: X .\n  Row2: . O', 'X./.O'],
    [
      Array.from({ length: 11 }, (_, i) => `  Row ${i}: X .`).join('\n'),
      Array(11).fill('X.').join('/'),
    ],
    ['1 | X . O\n2 | . X .', 'X.O/.X.'],
    ['1 | X . O |\n2 | . X . | ', 'X.O/.X.'],
    ['    A B C\n1 | X   O |\n2 |   X   |', 'X.O/.X.'],
    ['  A B C\n| X . O |\n| . X . |', 'X.O/.X.'],
    ['1 X O X\n2 O X O', 'XOX/OXO'],
    ['1,,X\n2,,O', '.X/.O'],
    ['"1","X",""\n"2","","O"', 'X./.O'],
    ['1 X | O |\n ---+---+---\n2 O | X |', 'XO./OX.'],
    ['| |A|B|\n|-|-|-|\n|1|X|O|\n|2|O|X|', 'XO/OX'],
    ['  A   B\n    |\n1 X |  \n    |\n2   | O', 'X./.O'],
    ['  1 2 3\n1 X   O\n2\n3   X', 'X.O/.../.X.'],
    ['  1 2 3\n1 X O\n2 O X', 'XO./OX.'],
    ['  A B\n1\n2', '../..'],
    ['  1 2 3\n1   X\n2 O', '.X./O..', BLANKS],
    ['A B C\nX   O\n  X', 'X.O/.X.', BLANKS],
    ['ABC\nX\nOX', 'X../OX.', BLANKS],
  ],
  [
    [
      '  A B C\n1 . . . 1\n2 . . . 2\n3 . . . 3',
      'there are 3 column labels, but the rows have 4 cells',
    ],
    ['A B C\nX .\n. O', 'there are 3 column labels, but the rows have 2 cells'],
    ['  1 2 3\n1 X  O \n2 O', 'the marks "X  O" do not stand under the column labels'],
    ['A B C\nX   O\n  X', SPACES],
    [
      ` 1 2 3 4 5 6 7\n${' X O X O X O X\n'.repeat(6)}`,
      /"1 2 3 4 5 6 7" is ambiguous.*empty: '\.'/,
    ],
    ['1 2 3\nX O X', 'numbered cells or column labels'],
    ['1234\nXOXO\nOXOX\nXOXO', 'numbered cells or column labels'],
    ['1 X   O\n2   X', /spaces are ambiguous.*Label the columns/],
    ['1 X\n2   O', 'Label the columns', BLANKS],
    [' 0 1 2 \n0 0 0\n0 1 0\n2 0 0', 'the line "0 1 2" is ambiguous'],
    ['A B C\n', '"A" at row 0'],
    ['A\nX\n.', '"A" at row 0'],
    ['1 X .\n3 . O', '"1" at row 0'],
    ['1 X .\n. O', 'has 2 cells, but row 0 has 3'],
    ['1: 1 0\n2 0 2', 'cells, but'],
  ],
);

examples(
  'brackets and frames',
  [
    ['[X] O [X]\n O (X) .', 'XOX/OX.'],
    ['[X]| O\n---+---\n . |(X)', 'XO/.X'],
    ['[X] [ ]\n[ ] [O]', 'X./.O'],
    [' 1   2   3   4\n 5   6   7   8\n 9 (10)  X  12', '..../..../..X.'],
    ['  | X   O |\n  |   X   |\n  | O     |', 'X.O/.X./O..'],
    ['(X)( )\n( )(O)', 'X./.O'],
    ['[X][]\n[][O]', 'X./.O'],
    ['[ X ][ . ]\n[ . ][ O ]', 'X./.O'],
    ['[X | . | O]\n[. | X | .]', 'X.O/.X.'],
    ['[X|.]\n[.|O]', 'X./.O'],
    ['[X.O]\n[.X.]', 'X.O/.X.'],
    ['|X.O|\n|.X.|', 'X.O/.X.'],
    ['|X O|\n| X |\n|O  |', 'X.O/.X./O..'],
    ['| X |\n| O |\n|   |', 'X/O/.', BLANKS],
    ['|X  |\n|O  |\n|   |', 'X../O../...'],
    ['|  X|\n|  O|\n|   |', '..X/..O/...'],
    ['|X|\n| |', 'X/.'],
    ['   |   |   \n---+---+---\n   |   |   \n---+---+---\n   |   |   ', '.../.../...'],
    ['  |   |  \n  | X |  \n  |   |  ', '.../.X./...'],
    ['     |  X  |\n     |  O  |\n     |     |', '.X./.O./...'],
    ['    |X.O|\n    |.X.|', 'X.O/.X.'],
    ['    |X O|\n    | X |\n    |O  |', 'X.O/.X./O..'],
    ['  | X     |\n  |       |\n  |       |', 'X../.../...'],
    ['    | X     |\n    |       |\n    |       |', 'X../.../...'],
    ['╔═══════╗\n║ X . O ║\n║ . X . ║\n╚═══════╝', 'X.O/.X.'],
    ['X│ \n─┼─\n │O', 'X./.O'],
    ['X│O│\n──────\nO│X│\n──────\nX│O│', 'XO./OX./XO.'],
    ['X . / . O\n \n', 'X./.O'],
    ['Board\nX./.O', 'X./.O'],
  ],
  [
    ['X . / . O\nX . / . .', SEVERAL],
    ['| X . O |\n  . X .', 'cells, but'],
    ['+---+\n+---+', 'holds no cells'],
  ],
);

examples(
  'separators and rules',
  [
    ['X:.\n.:O', 'X./.O'],
    ['X\t\t\n\tO\t', 'X../.O.'],
    ['\t\tX\n\t\t\n\t\t', '..X/.../...'],
    ['\tX . O\n\t. X .', 'X.O/.X.'],
    ['\tX\t.\n\t.\tO', 'X./.O'],
    ['X . O\t\n. X .', 'X.O/.X.'],
    ['X\t\t\n\tO\t\n', 'X../.O.'],
    ['X,,O\n,X\nO', 'X.O/.X./O..', BLANKS],
    ['X,.\n,\n.,O', 'X./.O'],
    ['1,0,\n,,\n0,2,', 'X./.O'],
    ['X,0,\n0,X,', 'XO./OX.', { marks: ['X', 0] }],
    ['X,-,\n-,X,', 'XO./OX.', { marks: ['X', '-'] }],
    ['X,?,\n?,O,', 'X./.O', { empty: '?' }],
    ['X,O,\nO,X,', 'XO./OX.'],
    ['X,O,\nO,X,', 'XO./OX.', BLANKS],
    [',X,\n,O,', '.X./.O.'],
    ['X, O, X,\nX, O, X,\nO, X, O,', 'XOX/XOX/OXO'],
    ['X, O,  \nO, X,  ', 'XO./OX.'],
    ['X,__\n__,O', 'X./.O'],
    [' | X | .\n | . | O', 'X./.O'],
    ['X | . |  \n. | O |  ', 'X./.O'],
    [' X | O |\n---+---+---\n O | X |', 'XO./OX.'],
    [' X | O |\n---+---+---\n O | X |\n-----------', 'XO./OX.'],
    ['X | O |\n--+---+\nO | X |\n--+---+\nO | X |', 'XO/OX/OX'],
    ['X | O |  \nO | X |  ', 'XO./OX.'],
    ['X|O| \nO|X| ', 'XO./OX.'],
    ['X | O | \nO | X | ', 'XO/OX'],
    ['|X|O| \n|O|X| ', 'XO/OX'],
    ['  | X | O\n  | O | X', '.XO/.OX'],
    [' | \n | ', '../..'],
    ['X|\nO|', 'X./O.'],
    ['| X | O |\n|:-:|:-:|\n| O |   |', 'XO/O.'],
    ['| X | O |\n| :-: | :-: |\n| O | X |\n| O | X |', 'XO/OX/OX'],
    ['X|O\n==|==\nO|X', 'XO/OX'],
    ['_X_|_O_\n O |   ', 'XO/O.'],
    ['   |   \n_X_|___\n   |   \n O |   \n   |   ', 'X./O.'],
    ['X|_\n_|O', 'X./.O'],
    ['X|O|X\n-|-|-\nO|X|O\n-|-|-\nO|X|O\n', 'XOX/OXO/OXO'],
    ['X|O|X\n-|-|-\nO|X|O\n-|-|-\nO|X|O', 'XOX/.../OXO/.../OXO', { empty: '-' }],
    ['X|O|X\n-|-|-\nO|X|O', 'XOX/.../OXO'],
    ['X|O|X\n-|-|-\nO|X|O', 'XOX/OXO', BLANKS],
    ['-|-\nX|O\nO|X', '../XO/OX'],
    ['X|O\n-|-\nO|X\n-|-', 'XO/../OX/..'],
    ['-|-\n-|-', '../..'],
    ['| X | O | X |\n| - | - | - |\n| O | X | O |', 'XOX/.../OXO'],
    ['X | O | X \n- | - | - \nO | X | O ', 'XOX/.../OXO'],
    ['X|.|O\n-|-|-\nO|X|O', 'X.O/OXO'],
    ['X|2|O\n-|-|-\nO|X|O', 'X.O/OXO'],
    ['X| |O\n-|-|-\nO|X|O', 'X.O/OXO'],
    ['X |   | O\n- | - | -\nO | X | O', 'X.O/OXO'],
    [' |X|O\n-|-|-\nO|X|O', '.XO/OXO'],
    ['   | X | O \n - | - | - \n O | X | O ', '.XO/OXO'],
    ['X|O| \n-|-|-\nO|X|O', 'XO./OXO'],
    ['X|O|\n-|-|-\nO|X|O', 'XO./OXO'],
    ['  | X | O | X | \n  | - | - | - | \n  | O | X | O | ', 'XOX/.../OXO'],
    ['X|O|X\n-|-|-\nO|-|O', 'XOX/.../O.O'],
    ['1|-|2\n-|-|-\n-|1|-', 'X.O/.../.X.'],
  ],
  [
    ['X|O|X\nO|X', 'has 2 cells, but row 0 has 3', BLANKS],
    ['X,,O\n,X', /row 0 has 3\. If blank cells were trimmed, say so with empty: ' '\.$/],
    ['X,.,\n.,O', 'has 2 cells, but row 0 has 3'],
    ['X|.\n\nX|.\n.|O\n\nX|O', SEVERAL],
    ['X|.\n.|O\n\nX|O', SEVERAL],
    ['--|--', 'holds no cells'],
    ['X, O, X,\nO, X, O,', 'commas are ambiguous'],
  ],
);

examples(
  'spaces',
  [
    ['X', 'X'],
    ['\n\nX.\n.O\n\n', 'X./.O'],
    ['x\no', 'X/O'],
    ['None\nX', './X'],
    ['__\nX_', '../X.'],
    ['--\nX-', '../X.'],
    ['- -\n- -', '../..'],
    ['\n---\n---', '.../...'],
    ['-----\nX-O\n-----', 'X.O'],
    ['===\nXOX\nOXO\n===', 'XOX/OXO'],
    ['---\nXOX\nOXO', '.../XOX/OXO'],
    ['---\nXOX\nOXO', 'XOX/OXO', { empty: '.' }],
    ['X?O\n---\n?X?', 'X.O/.X.', { empty: '?' }],
    ['X O\n---\n X ', 'X.O/.X.', BLANKS],
    [' X\n---\n O', 'X/O'],
    [' X\n---\n O', '.X/.O', BLANKS],
    ['X O X\nO X O', 'XOX/OXO'],
    ['X.O\n- - - - -\n.X.', 'X.O/.X.'],
    ['  X O\n  O X\n  X O', 'XO/OX/XO', { empty: '.' }],
    ['X O X \nO X O', 'XOX/OXO'],
    ['X O X\n\nO X O\n\nO X O', 'XOX/OXO/OXO'],
    ['X O\nO X', 'XO/OX'],
    ['X O X\n  O X O\n  O X O', 'XOX/OXO/OXO'],
    [' O  X\n O  X\n X  X\n O  X\n X  O', 'OX/OX/XX/OX/XO'],
    ['  O   X\n  O   X\n  X   X\n  O   X\n  X   O\n  X   O\n  X   O', 'OX/OX/XX/OX/XO/XO/XO'],
    ['X O\nO X\nX O', 'X.O/O.X/X.O', BLANKS],
    ['X   O\n  X\nO', 'X.O/.X./O..', BLANKS],
    ['XO\n\nOX', 'XO/../OX', BLANKS],
    ['X O\n   \nO X', 'X.O/.../O.X'],
    ['XOX\nO X\nXOX', 'XOX/O.X/XOX'],
    ['   \n   \n   ', '.../.../...'],
    ['X . .    X . .', 'X..X..'],
    ['X . .   O\n. . . .', 'X..O/....'],
    ['X   .   O\n.   X   .', 'X.O/.X.'],
    ['   X . O   \n   . X .   ', 'X.O/.X.'],
    ['1 0   2\n0 1   0', 'X.O/.X.'],
  ],
  [
    [' X \n X \n X ', SPACES],
    ['X  \n O \n  X', SPACES],
    ['X\n O\n O', SPACES],
    ['X O\n X\nO', SPACES],
    ['X O X\n\nO X O', SPACES],
    ['X O \n X  ', SPACES],
    ['X O\n   \nO X\nO X', SPACES],
    ['X O X\nO X O\nO  X O', SPACES],
    ['X  O X\nO X O\nO X O', SPACES],
    ['X O X\n O X O\n  O X O', SPACES],
    ['X O\n X', 'the spaces in "X O\\n X" are'],
    ['X O\n X', 'cells, but', { empty: '.' }],
    ['XO\nX', 'has 1 cells, but row 0 has 2'],
    ['X . O\nX O', 'has 2 cells, but row 0 has 3'],
    ['X . .   X . .\n. . .   . O .\n', SEVERAL],
    ['X.\n\n..\n.O', SEVERAL],
    ['X.\n..\n=====\n.O', SEVERAL],
    ['\n\n', 'holds no cells'],
  ],
);

examples(
  'lists',
  [
    ['{ {1, 0}, {0, 2} }', 'X./.O'],
    ['( (1, 0), (0, 2) )', 'X./.O'],
    ['[(1, 0); (0, 2)] (2 by 2)', 'X./.O'],
    ['[[ 1  0]\n [ 0 -1 ]]', 'X./.O', { marks: [1, -1] }],
    ['[["X" " "]\n [" " "O"]]', 'X./.O'],
    ["[['X', 'O', ], ['O', 'X', ]]", 'XO/OX'],
    ['[[1, 0,\n ], [0, 2,\n ]]', 'X./.O'],
    ['[[X, O, ], [O, X, ]]', 'XO./OX.'],
    ['{"board": [[1, 0]], "moves": 1}', 'X.'],
    ['{"moves": 1, "board": [[1, 0]]}', 'X.'],
    ['[1 0]\n[0 2]', 'X./.O'],
    ['  (1,0),\n  (0,2), ', 'X./.O'],
    ['{1,0}\n{0,2}', 'X./.O'],
    ['[1, 0]\n[0, 2]\n(X to move)', 'X./.O'],
    ['[1, 0]\n[0, 2]\nEnter a move [0-3]:', 'X./.O'],
    ['[1 0]\n[0 2]\nEnter a move [0-3]:', 'X./.O'],
    ['[1, 0, 0]\n[0, 2, 0]\nEnter [row, col]:', 'X../.O.'],
    ['Well, well\n[1, 0]\n[0, 2]', 'X./.O'],
    ['X.O\n.X.\n(X to move)', 'X.O/.X.'],
    ['[ X ]\n[ O ]', 'X/O'],
  ],
  [
    ['[[1, 0], [0]]', /Row 1, \["0"\], has 1 cells, but row 0 has 2\.$/],
    ['[[1, 0], oops, [0, 0]]', '"oops" stands between'],
    ['board = [[1, 0], [0', 'the list "[[1, 0], [0" is never closed'],
    ['[[1]] and [ [2] ]', SEVERAL],
    ['{"rules": {"rows": 3}, "moves": [[1, 1], [0, 2]]}', /holds moves.*loadGame/],
    [' [1, 0, 2] ', 'the flat list "[1, 0, 2]" is'],
    ['[1, 0]\n[0, 2]\n[0, 1', 'the line "[0, 1" is not a list'],
    ['[1 0]\n[0 2]\n[0 1', 'the line "[0 1" is not a list'],

    ['[1, 0]\n[0, 2]\n[0, 1] last', REMARK],
    ['[X, blank]\n[X, O]\n[O, X]', REMARK],
    ['[1, 0]\n0, 2\n[0, 1]', 'the line "0, 2" is not a list'],
  ],
);

const paint = (code, text) => `\u001b[${code}m${text}\u001b[0m`;

examples(
  'symbols',
  [
    ['[[1, 2], [3, 4]]', '../..'],
    ['[[1, 2, 3]]', 'XO3'],
    ['X 2', 'X.'],
    ['[[9, 0]]', '9.'],
    ['[[1.00, 0.0, 2.]]', 'X.O'],
    ['1.000e+00 0.000e+00\n0.000e+00 2.000e+00', 'X./.O'],
    ['[[1, 0, -1]]', 'X.O', { marks: ['1.0', ' -1 '] }],
    ['abcdefghi.', 'XO3456789.', { marks: [...'abcdefghi'] }],
    ['✗ ◯\n. .', 'OX/..', { marks: ['O', 'X'] }],
    ['X 0\n0 0', 'X./..', { marks: ['X', 'O'] }],
    ['E X\ne O', '.X/.O', { empty: 'E' }],
    ['⬛⬜\n.⬛', 'XO/.X', { marks: ['⬛', '⬜'] }],
    ['X*O/#XO', 'X*O/#XO'],
    ['X.O/.X.', 'X.O/.X.', { empty: '-' }],
    ['X3O/.X.', 'X3O/.X.'],
    ['1 * 0\n# 2 0', 'X*./#O.'],
    ['X # 3\n4 O 6', 'X#./.O.'],
    [`${paint(31, 'O')} .\n${paint(31, 'O')} .`, 'O./O.'],
    [`${paint(1, 'O')} .\n${paint(7, 'O')} .`, 'O./O.'],
    [`${paint(31, 'O')}X\n${paint(32, 'O')}.`, 'OX/O.'],
    [`${paint(31, '.')} O\n${paint(32, '.')} .`, '.O/..'],
  ],
  [
    [`Player X\n${paint(31, ' o ')} .\n${paint(33, ' o ')} .`, 'only their colours'],
    [
      'XO3/456/789',
      `"3" is ambiguous: it could be the cell's number or a player. Say which with marks: ['X', 'O'] or empty: '.'`,
    ],
    ['X 0\n0 0', `it could be empty or a player. Say which with empty: '0' or the marks option`],
    ['[[1, -1]]', 'it could be empty or either player. Say which with the empty and marks options'],
    ['X 7\nO X', 'it could be a label or a player. Say which with the empty or marks option'],
    ['1 *\n2 *', /"\*" is ambiguous/, { marks: [1, 2] }],
    ['X ?\n. O', /"\?" and "\." are ambiguous: only one can mean empty/, { empty: '?' }],
    ['X3/O.', '"3" at row 0, column 1', { marks: ['X', 'O'] }],
    ['X 2\n. O', '"2" at row 0, column 1'],
    [`${paint(31, 'O')}.\n${paint(33, 'O')}.`, 'only their colours'],
    ['X.\n.O', '"O" at row 1, column 1', { marks: ['X', 'R'] }],
    ['X.\n.O', /"\." and "o" are ambiguous/, { empty: 'O' }],
    ...['a1', '1a', '1.5', 'xx', 'oo', '...'].map((symbol) => [
      `[[0, ${symbol}]]`,
      `"${symbol}" at row 0, column 1`,
    ]),
  ],
);

examples(
  'numbers down the left side',
  [
    ['0 |1|0|0|\n1 |0|2|0|\n2 |0|0|0|', 'X../.O./...'],
    ['0 100\n1 020\n2 000', 'X../.O./...'],
    ['0 000\n1 002\n2 001', '.../..O/..X'],
    ['0  1 0 0\n1  0 2 0\n2  0 0 0', 'X../.O./...'],
    ['0 [1, 0, 2]\n1 [0, 1, 0]', 'X.O/.X.'],
    ["│ (index) │ 0   │ 1   │\n│ 0       │ 'X' │ ' ' │\n│ 1       │ ' ' │ 'O' │", 'X./.O'],
    ['| 1   | O   |     |\n| 2   |     | X   |', 'O./.X'],
    ['0.0 1.0 0.0\n1.0 0.0 0.0\n2.0 0.0 0.0', '.X./X../O..'],
    ['0|1|0|0\n1|0|2|0\n2|0|0|0', '.X../X.O./O...'],
    ['  0 1 2\n1 X O  \n2 O   X', 'XO./O.X'],
  ],
  [['0 | 1 | 2 | 3 |\n1 | X | O | X |\n2 | O | X | O |', 'a labelled row or column labels']],
);

const DISCS = { marks: [':red_circle:', ':yellow_circle:'], empty: ':white_circle:' };
const inShortcodes = (text) =>
  text.replace(/[XO.]/g, (mark) => [...DISCS.marks, DISCS.empty]['XO.'.indexOf(mark)]);

examples(
  'shortcodes',
  [
    ...['X . O\n. X .', 'X.O\n.X.', 'X | . | O\n. | X | .', 'Your move: X . O\n. X .'].map(
      (text) => [inShortcodes(text), 'X.O/.X.', DISCS],
    ),
    [':X: . :o:\n. :x: .', 'X.O/.X.', { marks: [':x:', ':o:'] }],
  ],
  [[inShortcodes('. .\nX O'), '":white_circle:" is not a known mark', { marks: DISCS.marks }]],
);

test('marks that repeat are refused by name', () => {
  expect(() => parseBoard('X.', { marks: [1, '1.0'] })).toRefuse('invalid-rules', /^marks must be/);
});

describe('size', () => {
  test.each([
    ['characters in a board: 20000001', () => '.'.repeat(20_000_001)],
    ['lines in a printed board: 20001', () => 'X .\n'.repeat(20_000)],
    ['lines in a printed board: 20001', () => 'X ./'.repeat(20_000)],
    ['cells: 4002000', () => `X${' '.repeat(2000)}\n${'X\n'.repeat(1999)}`],
    [
      'cells: 4004001',
      () =>
        `${Array.from({ length: 2001 }, (_, i) => i + 1).join(' ')}\n${Array.from({ length: 2001 }, (_, i) => `${i + 1}:`).join('\n')}`,
    ],
  ])('too many %s', (what, write) => {
    expect(() => parseBoard(write())).toRefuse('too-large', `Too many ${what},`);
  });

  test.each([
    ['X', undefined],
    ['X3', { empty: '.' }],
    ['.3', undefined],
  ])('toString may have more lines than a printed board: %s', (row, options) => {
    expect(parseBoard(`${row}\n`.repeat(20_001), options).rows).toBe(20_001);
  });
});

test.each(reported)('$name', ({ text, options, expected }) => {
  expect(picture(parseBoard(text, options))).toBe(expected);
});

examples('NUL characters', [
  ['X \0 O\n\0 X \0', 'X.O/.X.'],
  ['\0|\0|\0\n\0|X|\0\n\0|\0|\0\n', '.../.X./...'],
  ['\0X\0\n\0O\0\n\0X\0\n', '.X./.O./.X.'],
  ['X.O\0\n.X.\0', 'X.O/.X.'],
]);

examples(
  'boards with slashes',
  [
    ['\nXXX/OO./...\n', 'XXX/OO./...'],
    ['/.\n./', 'X./.X', { marks: ['/'] }],
    ['X/O\n/X/', 'X.O/.X.', { empty: '/' }],
  ],
  [
    'XXX/OO./...\nXO./XO./X..',
    'XXX/OO./...\r\n\r\nXO./XO./X..\r\n',
    'Boards:\nxxx/oo./...\nxo./xo./x..',
    'XXX/OO./...\nXO.\nXO.\nX..',
    '1,1,1/2,2,0/0,0,0\n1,2,0/1,2,0/1,0,0',
  ].map((text) => [text, SEVERAL]),
);

const AB = { marks: ['a', 'b'] };

examples(
  'marks that count up as labels do',
  [['  a b c\n1 . a .\n2 b . .', '.X./O..', AB]],
  [
    ['abc\n.a.\nb..', '"c" at row 0, column 2', AB],
    ['a|b|c\n.|a|.\nb|.|.', '"c" at row 0, column 2', AB],
    ['A B C\n. A B', '"C" at row 0, column 2', AB],
    ['.a.\nb..\nabc', '"c" at row 2, column 2', AB],
    ['a . b\nb . .\nc a .', '"c" at row 2, column 0', AB],
    ['abcd\n.a..\nb...\n....', '"c" at row 0, column 2', AB],
  ],
);

describe('a separator after every cell, with blank cells', () => {
  const withTrailing = (rows, separator) =>
    rows
      .split('/')
      .map((row) => [...row, '.'].join(separator).replaceAll('.', ''))
      .join('\n');
  const CONNECT_FOUR = '......./......./......./......./...O.../..XX...';

  test.each([',', ';', '\t'])('%j is left out if that gives a usual size', (separator) => {
    for (const rows of ['XO./.XO/O.X', 'X.../..../.O../....', CONNECT_FOUR]) {
      expect(picture(parseBoard(withTrailing(rows, separator)))).toBe(rows);
    }
  });

  test('quoting the cells makes no difference', () => {
    expect(picture(parseBoard('"X","O","",""\n"","X","O",""\n"O","","X",""'))).toBe('XO./.XO/O.X');
  });

  test('an empty last column stays in connect four, or if blanks are named as cells', () => {
    const sixColumns = CONNECT_FOUR.replace(/\.(?=\/|$)/g, '');
    expect(picture(parseBoard(withTrailing(sixColumns, ',')))).toBe(CONNECT_FOUR);
    expect(picture(parseBoard('X,O,,\n,X,O,\nO,,X,', BLANKS))).toBe('XO../.XO./O.X.');
  });
});

describe('nine small boards', () => {
  const nine = (item) => fc.array(item, { minLength: 9, maxLength: 9 });
  const grids = fc
    .constantFrom([0, 1, 2], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2], [0])
    .chain((marks) => nine(nine(fc.constantFrom(...marks))));
  const inThrees = (items, within, between) =>
    [0, 3, 6].map((i) => items.slice(i, i + 3).join(within)).join(between);

  test.each([
    ['.xo', '', ' ', '\n\n'],
    ['.XO', '', ' ', '\n'],
    ['-XO', '', '  ', '\n\n'],
    ['012', '', ' ', '\n\n'],
    ['.XO', '', '|', '\n---+---+---\n'],
    ['.XO', '', '|', '\n---|---|---\n'],
    ['_XO', ' ', '   ', '\n\n'],
    ['.XO', ' ', ' | ', '\n------+-------+------\n'],
    ['.XO', '|', '||', '\n===================\n'],
  ])('%j, with %j between cells, %j between boards and %j below', (signs, gap, wide, below) => {
    fc.assert(
      fc.property(grids, (grid) => {
        const rows = grid.map((row) =>
          inThrees(
            row.map((mark) => signs[mark]),
            gap,
            wide,
          ),
        );
        const text = inThrees(rows, '\n', below);
        expect(parseBoard(text).toArray(), text).toEqual(grid);
      }),
      { numRuns: 30 },
    );
  });

  test.each(['edges', 'none'])('what boardToText prints with the labels %j', (labels) => {
    fc.assert(
      fc.property(grids, (grid) => {
        const text = boardToText(grid, { boxes: 3, labels, lastMove: { row: 4, col: 2 } });
        expect(parseBoard(text).toArray(), text).toEqual(grid);
      }),
      { numRuns: 30 },
    );
  });

  test('words of three letters are cells, and one row of small boards is refused', () => {
    expect(parseBoard('red nil red\n'.repeat(9), { marks: ['red'] }).cols).toBe(3);
    expect(() => parseBoard('... ..x ...\n'.repeat(3))).toRefuse('invalid-board');
  });
});

test('a blank Markdown heading that is in doubt is read once the advice is followed', () => {
  const lines = [
    '|   |   |   |   |   |   |',
    '|---|---|---|---|---|---|',
    ...Array(4).fill('|   | X |   | O |   |   |'),
  ];
  const sizeOf = (kept) =>
    parseBoard(kept.join('\n'))
      .toArray()
      .map((row) => row.length);
  expect(() => sizeOf(lines)).toRefuse(
    'invalid-board',
    'Remove the line of dashes',
    'remove it too',
  );
  expect(sizeOf(lines.slice(2))).toEqual([6, 6, 6, 6]);
  expect(sizeOf(lines.toSpliced(1, 1))).toEqual([6, 6, 6, 6, 6]);
});
