// Programs that have to be compiled, or that run until the grader stops them.
import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folder, needing, read, RIGHT_JS, tiny } from '../../support/cli.js';
import {
  java,
  python,
  report,
  said,
  script,
  testBrokenPrograms,
  testFaultyPrograms,
  testRightPrograms,
} from './submissions.js';

describe('right code scores 1', () => {
  testRightPrograms([
    [
      'python3',
      'stubborn.py',
      `${python()}\nwhile True:\n    try:\n        input()\n    except:\n        print("Again")`,
    ],
    ['node', 'spins.js', `${RIGHT_JS}\nfor (;;);`],
    ['javac', 'renamed-1.java', `package course.one;\n${java('System.out.println("checking");')}`],
    ['javac', 'Board.java', java('', 'Board() { new java.util.Scanner(System.in).nextInt(); }\n')],
    [
      'javac',
      'Chars.java',
      "class Chars { static char check_winner(char[][] b) { for (char[] r : b) if (r[1] != ' ' && (r[0] == r[1] || r[2] == r[1])) return r[1]; return ' '; } }",
    ],
  ]);
});

describe('a mishap costs only the cases that it touches', () => {
  testFaultyPrograms([
    [
      'python3',
      'dies.py',
      python('if empty: os._exit(3)', 'import os'),
      /ended the whole program \(exit code 3\)/,
    ],
    ['python3', 'floods.py', python('while empty: print("x" * 999)'), /did not finish/],
    ['node', 'loops.js', script('while (empty);'), /did not finish/],
    ['javac', 'Exits.java', java('if (empty) System.exit(0);'), /called System.exit/],
    [
      'javac',
      'Throws.java',
      java('if (empty) return board[9][0];'),
      /ArrayIndexOutOfBoundsException on line 4/,
    ],
  ]);
});

test('after a few hangs, a game is given up and the next is graded', () => {
  const games = [tiny.games[0], { ...tiny.games[0], rows: 3 }];
  const result = report('hangs.js', script('while (board.length === 2);'), {
    ...tiny,
    games,
    secondsPerCall: 0.5,
  });
  expect([result.games.map(({ score }) => score), said(result)]).toEqual([
    [0, 1],
    expect.stringContaining('was not made'),
  ]);
});

describe('another language, through the line protocol', () => {
  cpSync('examples/grading', folder, { recursive: true });
  const assignment = JSON.parse(read('assignment.json'));
  const source = read('cpp/right.cpp');
  const first = { ...assignment, games: assignment.games.slice(0, 1) };
  const at = (body) =>
    `#include <iostream>\n${source.replace('const int steps', `if (board == decltype(board)(3, {0, 0, 0})) { ${body} }\nconst int steps`)}`;
  needing('g++')('C++ is graded, whatever it prints', () =>
    expect(report('a.cpp', at('std::cout << "thinking";'), assignment).score).toBe(1),
  );
  needing('g++')('a flood costs its own cases', () =>
    expect(said(report('b.cpp', at('for (;;) std::cout << std::string(9999, 120);'), first))).toBe(
      'printed far too much\nprinted far too much',
    ),
  );
  needing('g++')('a missing return is caught', () =>
    expect(
      report('c.cpp', source.replace('return 0;', ''), { ...first, secondsPerCall: 0.3 }).score,
    ).toBeLessThan(0.5),
  );
});

testBrokenPrograms([['javac', 'Broken.java', 'class Broken {', /does not compile/]]);
