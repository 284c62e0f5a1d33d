// Students' programs in each language, and the tests that the quick and slow suites put them to.
import { testCases } from 'gridrules/grade';
import { expect } from 'vitest';
import { cli, needing, RIGHT_JS, tiny, write } from '../../support/cli.js';

export const report = (name, source, assignment = tiny) => {
  const { stdout, status } = cli([
    'grade',
    write('assignment.json', assignment),
    write(name, source),
    '--format',
    'json',
  ]);
  expect(status).toBe(0);
  return JSON.parse(stdout);
};
const failed = ({ categories }) =>
  categories.reduce((sum, { passed, total }) => sum + total - passed, 0);
export const said = ({ categories }) =>
  categories.flatMap(({ failure }) => failure?.actual ?? []).join('\n');
const countOf = (touches) =>
  testCases(tiny).filter(({ args }) => touches(args[0].flat().join(''))).length;
const EMPTY_BOARDS = countOf((cells) => cells.trim() === '');

export const python = (body = '', top = '') => `${top}
def check_winner(board):
    empty = all(cell == ' ' for row in board for cell in row)
    ${body}
    for a, b, c in board:
        if b != ' ' and b in (a, c):
            return b
`;
export const script = (body) =>
  RIGHT_JS.replace('{', `{ const empty = board.flat().every((cell) => cell === ' '); ${body};`);
export const java = (body = '', rest = 'private static') => `public class Board {
  ${rest} String checkWinner(String[][] board) throws Exception {
    boolean empty = !java.util.Arrays.deepToString(board).contains("X");
    ${body}
    for (String[] r : board) if (r[1] != " " && (r[0] == r[1] || r[2] == r[1])) return r[1];
    return null;
  }
}`;

/** Declares a test for each right program. */
export function testRightPrograms(programs) {
  for (const [program, name, source] of programs) {
    needing(program)(name, () => expect(report(name, source)).toMatchObject({ score: 1 }));
  }
}

/** Declares a test for each program that goes wrong on an empty board, and only there. */
export function testFaultyPrograms(programs) {
  for (const [program, name, source, words] of programs) {
    needing(program)(name, () => {
      const result = report(name, source);
      expect([failed(result), said(result)]).toEqual([EMPTY_BOARDS, expect.stringMatching(words)]);
    });
  }
}

/** Declares a test for each program that cannot be run at all. */
export function testBrokenPrograms(programs) {
  for (const [program, name, source, words] of programs) {
    needing(program)(`${name} cannot be run, and is told why`, () =>
      expect(report(name, source)).toMatchObject({
        score: null,
        error: expect.stringMatching(words),
      }),
    );
  }
}
