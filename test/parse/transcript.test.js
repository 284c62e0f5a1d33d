import { expect, test } from 'vitest';
import { boardsIn } from '../../src/parse/transcript.js';
import { picture } from '../support/helpers.js';

test.each([
  ['> X|O| \n-+-+-\n | | \n-+-+-\n | | \nPlayer X, your turn: ', ['XO./.../...']],
  ['Your move: X | 2 | 3\n4 | O | 6\n7 | 8 | 9\nX wins!', ['X../.O./...']],
  ['X * *\n* * *\n* * *\nX * *\n* O *\n* * *\n', ['X../.../...', 'X../.O./...']],
  ['X wins!', []],
])('%j holds %j', (text, boards) => {
  expect(boardsIn(text, { rows: 3, cols: 3, marks: ['X', 'O'] }).map(picture)).toEqual(boards);
});
