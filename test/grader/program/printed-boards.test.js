import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardsIn } from '../../../src/grader/program/printed-boards.js';
import { picture } from '../../support/helpers.js';
import { scaledRuns } from '../../support/runs.js';
import { ANY_SIZE, transcripts, USUAL_SIZES } from '../../parse/printers.js';

const TIC_TAC_TOE = { rows: 3, cols: 3, marks: ['X', 'O'] };
const find = (text, options) => boardsIn(text, { ...TIC_TAC_TOE, ...options }).map(picture);

test('every board of a transcript is found, in order', () => {
  fc.assert(
    fc.property(transcripts(fc.oneof(USUAL_SIZES, ANY_SIZE)), ({ grids, style, text }) => {
      const size = { rows: grids[0].length, cols: grids[0][0].length };
      const found = boardsIn(text, { ...TIC_TAC_TOE, ...size }).map((board) => board.toArray());
      // An empty board of numbered cells cannot be told from a key.
      const isDistinct = (grid) => !style.empty.startsWith('from') || grid.flat().some(Boolean);
      expect(found.filter(isDistinct), text).toEqual(grids.filter(isDistinct));
      expect(found.length, text).toBeGreaterThan(0);
    }),
    { numRuns: scaledRuns(3) },
  );
});

test('any text gives only boards of the right size, and no error', () => {
  const pieces = fc.constantFrom(...'XO123 .|-+_,[]():>/\t\0\n\n\n', 'move', ' | ', '\u001b[2J');
  const side = fc.integer({ min: 1, max: 3 });
  fc.assert(
    fc.property(fc.string({ unit: pieces, size: 'medium' }), side, side, (text, rows, cols) => {
      const boards = boardsIn(text, { ...TIC_TAC_TOE, rows, cols });
      expect(boards.filter((board) => board.rows !== rows || board.cols !== cols)).toEqual([]);
    }),
  );
});

describe.each([
  ['bars in the dividers', ' X |   | O\n---|---|---\n   | X |  \n---|---|---\n   |   |  '],
  ['a line below every row', 'X |   | O\n---------\n  | X |  \n---------\n  |   |  \n---------'],
  [
    'a frame of stars',
    '*************\n* X |   | O *\n*---|---|---*\n*   | X |   *\n*---|---|---*\n*   |   |   *\n*************',
  ],
  [
    'slanted corners',
    '/---|---|---\\\n| X | 2 | O |\n|-----------|\n| 4 | X | 6 |\n|-----------|\n| 7 | 8 | 9 |\n\\---|---|---/',
  ],
  [
    'tall cells, indented by tabs',
    [
      '     |     |     ',
      '  X  |     |  O ',
      '_____|_____|_____',
      '     |     |     ',
      '     |  X  |    ',
      '_____|_____|_____',
      '     |     |     ',
      '     |     |    ',
      '     |     |     ',
    ]
      .map((line) => `\t\t${line}`)
      .join('\n'),
  ],
  ['a bar before each cell, and labels below', '|X|_|O\n|_|X|_\n|_|_|_\n|=|=|=\n|0|1|2'],
  [
    'digits under labels',
    '   1   2   3\n | 1 | 0 | 2 |\n--------------\n | 0 | 1 | 0 |\n--------------\n | 0 | 0 | 0 |',
  ],
  [
    'padded labels and brackets',
    '   00   01   02\n\n00 [X]  [ ]  [O] \n\n01 [ ]  [X]  [ ] \n\n02 [ ]  [ ]  [ ] ',
  ],
  ['labelled lists', '   0  1  2\n0 [1, 0, 2]\n1 [0, 1, 0]\n2 [0, 0, 0]'],
  ['empty strings', 'X |  | O\n | X | \n |  | '],
  ['a tab after each cell', 'X\t-\tO\t\n-\tX\t-\t\n-\t-\t-\t'],
  ['NumPy floats', '[[1. 0. 2.]\n [0. 1. 0.]\n [0. 0. 0.]]'],
  ['a flat list', "['X', ' ', 'O', ' ', 'X', ' ', ' ', ' ', ' ']"],
  ['None', "['X', None, 'O']\n[None, 'X', None]\n[None, None, None]"],
  ['row strings', "['X O', ' X ', '   ']"],
  ['unfilled chars', 'X|\0|O\n\0|X|\0\n\0|\0|\0'],
  ['plus signs', 'x + o\n+ x +\n+ + +'],
  ['hashes', 'X#O\n#X#\n###'],
  ['question marks', 'X ? O\n? X ?\n? ? ?'],
  ['lettered cells', 'X|b|O\nd|X|f\ng|h|i'],
  ['a keypad', 'X 8 O\n4 X 6\n1 2 3'],
  ['underscores above a plain last row', 'X|_|O\n_|X|_\n | | '],
  ['labels on both sides', '  A B C\n3 X . O 3\n2 . X . 2\n1 . . . 1\n  A B C'],
  [
    'remarks beside the rows',
    'X |   | O    Player 1: X\n--+---+--\n  | X |      Player 2: O\n--+---+--\n  |   |  ',
  ],
  ['labels above and on the right', 'A B C\nX . O 1\n. X . 2\n. . . 3'],
  ['a box round each cell', '| X ||   || O |\n|   || X ||   |\n|   ||   ||   |'],
  ['boxes set apart', '| X | |   | | O |\n|   | | X | |   |\n|   | |   | |   |'],
  ['doubled bars', 'X || . || O\n===========\n. || X || .\n===========\n. || . || .'],
  ['hashes for lines', 'X # 2 # O\n#########\n4 # X # 6\n#########\n7 # 8 # 9'],
  ['dashes between cells', 'X - 2 - O\n4 - X - 6\n7 - 8 - 9'],
  ['a key beside it', 'X| |O\t1|2|3\n-+-+-\t-+-+-\n |X| \t4|5|6\n-+-+-\t-+-+-\n | | \t7|8|9'],
])('a board with %s', (_, board) => {
  test.each([
    ['alone', board, 1],
    ['between messages', `Player X, your turn\n${board}\nX wins!\n`, 1],
    ['after a prompt', `Square (1-9): ${board}\nO> `, 1],
    ['twice', `${board}\n\n${board}\n`, 2],
    ['after clearing the screen', `Move? \u001b[H\u001b[2J${board}\n`, 1],
  ])('%s', (_, text, count) => {
    expect(find(text)).toEqual(Array(count).fill('X.O/.X./...'));
  });
});

test.each([
  ['X wins!\nX O X\nPlay again?', []],
  ['X . . .\n. O . .\n. . . .', []],
  ['X . .\n. O .\n. . .\n. . .', []],
  [Array(3).fill('012\n---\n\n---\n\n---').join('\n\n\n'), Array(3).fill('.../.../...')],
  ['X|@| \n | | \n | | ', []],
  ['1|2|3\n4|5|6\n7|8|9', ['.../.../...']],
  ['1|2|3\n4|5|6\n7|8|9\nX| | \n | | \n | | ', ['X../.../...']],
  ['Score: 2 | 0 | 1\nX|O| \n | | \n | | ', ['XO./.../...']],
  ['Score: X 2 | O 0 | 1\nX|O| \n | | \n | | ', ['XO./.../...']],
  ['Move: 7|8|9\nX|O|X\nO|X|O', ['.../XOX/OXO']],
  ['1 | 2 | 3\n--|---|--\nO | X | X\n--|---|--\nX | O | O', ['.../OXX/XOO']],
  ['X |   |\n- + - + -\n  |   |\n- + - + -\n  |   |\n[ 1 ] []', ['X../.../...']],
  ['X: X|O| \n | | \n | | ', ['XO./.../...']],
  ['X|O| \n | | \n | |XEnter a move: ', ['XO./.../..X']],
  ['X . .\n. . .\n. . .\nX: 1  O: 0\nFree: [2, 3, 4]', ['X../.../...']],
  ['1 | 2 | 3\nO | X | O\nO | O | X\nX | X | O', ['OXO/OOX/XXO']],
  ['1 | 2 | 3\nO | X | O\nO | O | X\nX | X | O', ['.../OXO/OOX/XXO'], { rows: 4 }],
  ['Row: r . .\ny R .\n. . .', ['X../OX./...'], { marks: ['R', 'Y'] }],
  ['⚪⚪⚪\n⚪🟡⚪\n⚪🔴⚪', ['.../.O./.X.'], { marks: ['🔴', '🟡'] }],
  ['1 2 3\n4 5 6\n7 8 9\n\n1 0 0\n0 2 0\n0 0 0', ['X../.O./...'], { marks: ['1', '2'] }],
  ['X free O\nfree free free\nfree free X', ['X.O/.../..X'], { empty: 'free' }],
  ['X - -\n- - -\n- - O', ['X../.../..O'], { empty: '.' }],
  ['|X|O| |\n', ['XO.'], { rows: 1 }],
])('%j holds %j', (text, boards, options) => {
  expect(find(text, options)).toEqual(boards);
});
