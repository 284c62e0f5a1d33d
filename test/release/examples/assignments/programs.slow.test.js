// The templates for whole programs: a right solution, the starter, and planted bugs.
import { extname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { cli, folder, needing } from '../../../support/cli.js';
import { filesIn, gradeClass, withBug } from './template.js';

const PROGRAMS = { '.py': 'python3', '.js': 'node', '.java': 'javac' };

/**
 * A bug replaces the text `from` by `to` in the right solution. It must fail every kind of case in
 * `fails`, and none in `passes`. `feedback` is in the message of the first kind that it fails.
 */
function testProgram(template, file, bugs) {
  const ending = extname(file);
  const maybe = needing(PROGRAMS[ending]);
  let results;
  function resultOf(student) {
    if (!results) {
      cli(['init', template]);
      const starter = filesIn(join(folder, template), ending);
      const right = filesIn(join('test/release/examples/assignments/solutions', template), ending);
      const faulty = bugs.map(({ from, to }, i) => [
        `bug-${i}`,
        withBug(right, { file, from, to }),
      ]);
      results = gradeClass(template, ending, { right, starter, ...Object.fromEntries(faulty) });
    }
    expect(results[student].error).toBeUndefined();
    return results[student];
  }
  const failuresOf = (student) => resultOf(student).categories.filter(({ failure }) => failure);
  const kindOf = ({ name }) => name.split(': ')[1];

  describe(`${template}, in ${file}`, () => {
    maybe('a right solution gets exactly 100', () => {
      expect(failuresOf('right')).toEqual([]);
      expect(resultOf('right').score).toBe(1);
    });
    maybe('the starter is graded, and gets 0', () => {
      expect(resultOf('starter').score).toBe(0);
    });
    for (const [i, { name, fails, passes = ['rows'], feedback }] of bugs.entries()) {
      maybe(`a solution that ${name} fails ${fails.join(' and ')}`, () => {
        const failures = failuresOf(`bug-${i}`);
        const kinds = failures.map(kindOf);
        expect(kinds).toEqual(expect.arrayContaining(fails));
        expect(kinds.filter((kind) => passes.includes(kind))).toEqual([]);
        expect(resultOf(`bug-${i}`).score).toBeLessThan(1);
        const first = failures.find((category) => kindOf(category) === fails[0]);
        expect(first.failure.message).toMatch(feedback);
      });
    }
  });
}

testProgram('console-tic-tac-toe', 'game.py', [
  {
    name: 'has a typo in one line',
    from: '(1, 4, 7)',
    to: '(1, 4, 8)',
    fails: ['columns'],
    passes: ['moves shown', 'dialogue 1'],
    feedback: /did not say "X wins"/,
  },
  {
    name: 'calls a draw one move early',
    from: 'moves >= 9',
    to: 'moves >= 8',
    fails: ['draws', 'full-board wins'],
    feedback: /said "draw"[^]*the game is not over/,
  },
  {
    name: 'takes row 0 for the last row',
    from: '1 <= row <= 3',
    to: '0 <= row <= 3',
    fails: ['off the board'],
    feedback: /typed: +0 \d/,
  },
  {
    name: 'crashes on row 4',
    from: '1 <= row <= 3',
    to: '1 <= row <= 4',
    fails: ['off the board'],
    feedback: /raised IndexError: list index out of range \(game\.py, line \d+\)/,
  },
  {
    name: 'warns of a taken square, and then takes it',
    from: 'taken.")\n        return None',
    to: 'taken.")',
    fails: ['taken cells'],
    feedback: /printed a board with "[XO]" at row \d, column \d/,
  },
  {
    name: 'crashes on words',
    from: 'except ValueError',
    to: 'except KeyError',
    fails: ['dialogue 1', 'dialogue 2'],
    feedback: /typed: +top left[^]*raised ValueError/,
  },
]);

testProgram('console-tic-tac-toe', 'game.js', [
  {
    name: 'forgets a diagonal',
    from: ", '246'",
    to: '',
    fails: ['anti-diagonals'],
    passes: ['diagonals', 'draws'],
    feedback: /did not say "X wins"/,
  },
  {
    name: 'always names X',
    from: '`${player} wins!`',
    to: "'X wins!'",
    fails: ['rows', 'columns'],
    passes: ['draws'],
    feedback: /said "X wins"\.\nIt should have said "O wins"/,
  },
]);

testProgram('console-tic-tac-toe', 'Game.java', [
  {
    name: 'loses a turn to a bad move',
    from: 'while (!tryMove(mark)) {}',
    to: 'if (!tryMove(mark)) continue;',
    fails: ['taken cells', 'off the board'],
    feedback: /printed: +That square is already taken/,
  },
  {
    name: 'goes on to say that a win is a draw',
    from: 'System.exit(0);',
    to: 'break;',
    fails: ['rows'],
    passes: ['draws'],
    feedback: /said "draw"\.\nIt should have said only "X wins"/,
  },
]);

testProgram('k-in-a-row-graphics', 'game.py', [
  {
    name: 'counts round the left and top edges',
    from: '0 <= row < size and 0 <= col < size',
    to: '-size <= row < size and -size <= col < size',
    fails: ['edge wrap'],
    passes: ['moves shown'],
    feedback: /clicked: +row \d, column \d[^]*said "Winner: Player \d"/,
  },
  {
    name: 'wants exactly k',
    from: 'ahead >= k',
    to: 'ahead == k',
    fails: ['long runs'],
    passes: ['draws'],
    feedback: /did not say "Winner: Player \d"/,
  },
  {
    name: 'needs two in a row when k is 1',
    from: 'ahead >= k',
    to: 'ahead >= max(k, 2)',
    fails: ['patterns'],
    feedback: /typed: +1\n/,
  },
  {
    name: 'gives both players one colour',
    from: 'COLOURS[player]',
    to: 'COLOURS[1]',
    fails: ['moves shown'],
    feedback: /drew the same mark/,
  },
  {
    name: 'goes on after a taken square',
    from: 'taken.")\n            continue',
    to: 'taken.")',
    fails: ['taken cells'],
    feedback: /changed the square/,
  },
  {
    name: 'accepts one square too many',
    from: 'pixels // 10',
    to: 'round(pixels / 10)',
    fails: ['dialogue 5'],
    feedback: /did not say "between 3 and 45"/,
  },
]);
