// `pack pytest` and `pack junit`. The tests of each template also compare their verdicts with `grade`'s.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { java, python } from '../grader/run/submissions.js';
import { cli, folder, read, tiny, write } from '../support/cli.js';
import { failingTests, needingRunner } from '../support/test-runners.js';

let count = 0;

/** Packs an assignment, and runs its tests on a student's files. */
function failures(runner, keys, files, ...flags) {
  const home = `run-${count++}`;
  for (const [name, text] of Object.entries(files)) write(join(home, name), text);
  const assignment = write(`${home}/assignment.json`, { ...tiny, ...keys });
  const { stderr } = cli(['pack', runner, assignment, '--out', `${home}/tests`, ...flags]);
  expect(stderr).toBe('');
  return failingTests(runner, `${home}/tests`, `${home}/work`);
}

test.each(['test_rules.py', 'RulesTest.java'])(
  '%s has 150 lines at most, of 100 characters',
  (name) => {
    const lines = readFileSync(`examples/test-files/${name}`, 'utf8').trimEnd().split('\n');
    expect(lines.length).toBeLessThanOrEqual(150);
    expect(lines.filter((line) => line.length > 100)).toEqual([]);
  },
);

describe.each([
  [
    'pytest',
    'work/game.py',
    python(),
    python().replace('(a, c)', '(a,)'),
    python('while empty: pass'),
  ],
  [
    'junit',
    'work/Board.java',
    java(),
    java().replace(' || r[2] == r[1]', ''),
    java('while (empty) {}'),
  ],
])('%s', (runner, file, right, wrong, hangs) => {
  const maybe = needingRunner(runner);

  maybe('a failure shows the smallest board that grade does, and says why', () => {
    const message = failures(runner, {}, { [file]: wrong })['2x3, 2 in a row: rows'];
    const { stdout } = cli([
      'grade',
      `run-${count - 1}/assignment.json`,
      `run-${count - 1}/${file}`,
      '--format',
      'json',
    ]);
    const { board } = JSON.parse(stdout).categories.find(({ name }) =>
      name.endsWith(': rows'),
    ).failure;
    for (const line of board.split('\n')) expect(message).toContain(line);
    expect(message).toContain('because Player "X" has completed "2 in a row"');
  });

  maybe('a hidden case fails, but is not shown', () => {
    const message = failures(runner, { hidden: ['rows'] }, { [file]: wrong })[
      '2x3, 2 in a row: rows'
    ];
    expect(message).toContain('A hidden case failed.');
    expect(message).not.toContain('board');
  });

  maybe('an endless loop fails only the tests that reach it', () => {
    const failed = failures(runner, {}, { [file]: hangs }, '--per-kind', '1');
    expect(Object.keys(failed).sort()).toEqual([
      '2x3, 2 in a row: every position',
      '2x3, 2 in a row: openings',
    ]);
    expect(Object.values(failed).join()).toContain('It took too long');
  });

  maybe('marks and names that look like code stay text', () => {
    const marks = { empty: ' ', players: ['"\\{é}', '%s\n'] };
    const games = [{ ...tiny.games[0], name: '"); exit(' }];
    expect(failures(runner, { marks, games }, { [file]: right })).toEqual({});
  });
});

describe('pytest', () => {
  const maybe = needingRunner('pytest');

  maybe('imports the file that the assignment names, and skips the game that it starts', () => {
    const files = {
      'work/Game.py': `import rules\nname = input()\ncheckWinner = rules.check_winner\nexit()`,
      'work/rules.py': python(),
    };
    expect(failures('pytest', { file: 'game.py' }, files)).toEqual({});
    expect(Object.values(failures('pytest', { file: 'main.py' }, files))[0]).toContain(
      'one file called main.py, but found []',
    );
  });

  maybe(
    'finds the one file that defines the function, and ends a loop that retries its input',
    () => {
      const retries =
        'while True:\n    try:\n        int(input())\n        break\n    except:\n        pass';
      const files = {
        'work/game.py': `${python()}\n${retries}`,
        'work/main.py': 'from game import check_winner',
        'work/conftest.py': 'def check_winner(): pass',
      };
      expect(failures('pytest', {}, files)).toEqual({});
    },
  );

  maybe('ends such a loop in an imported file too', () => {
    const files = {
      'work/game.py': `import menu\n${python()}`,
      'work/menu.py': 'while True:\n    try:\n        input()\n    except Exception:\n        pass',
    };
    expect(failures('pytest', {}, files)).toEqual({});
  });

  maybe("leaves the student's module as the instructor's own tests need it", () => {
    const usesGame = `def test_own(monkeypatch):
    import game
    monkeypatch.setattr('builtins.input', lambda prompt: '3')
    assert game.ask() == '3' and IMPORTED in (None, game.Full)`;
    const game = `class Full(Exception): pass\ndef ask(): return input('col?')\n${python()}`;
    for (const start of ['from game import Full as IMPORTED', 'IMPORTED = None']) {
      const files = {
        'work/game.py': game,
        'tests/conftest.py': "import sys\nsys.path.append('.')",
        'tests/test_zz_own.py': `${start}\n${usesGame}`,
      };
      expect(failures('pytest', {}, files)).toEqual({});
    }
  });

  maybe('imports a module of a package, once MODULE names it', () => {
    const files = {
      'work/game/__init__.py': 'from .logic import check_winner',
      'work/game/marks.py': "EMPTY = ' '",
      'work/game/logic.py': `from .marks import EMPTY\n${python().replaceAll("' '", 'EMPTY')}`,
    };
    expect(Object.values(failures('pytest', {}, files))[0]).toContain('Try setting MODULE');
    files['tests/test_rules.py'] = readFileSync(
      'examples/test-files/test_rules.py',
      'utf8',
    ).replace(/^MODULE = .*/m, 'MODULE = "game.logic"');
    expect(failures('pytest', {}, files)).toEqual({});
  });

  maybe('uses the glue', () => {
    const files = {
      'glue.py': 'def check_winner(board):\n    student.board = board\n    return student.who()',
      'work/game.py': python().replace('check_winner(board)', 'who()'),
    };
    expect(failures('pytest', { glue: { '.py': 'glue.py' } }, files)).toEqual({});
  });

  maybe('does not take True for 1, or a missing function for a refusal', () => {
    const tasks = [
      { function: 'check_winner' },
      { function: 'put', returns: 'board', illegal: 'throws' },
    ];
    const source = python().replaceAll("' '", '0').replace('return b', 'return b == 1 or b');
    const failed = failures('pytest', { marks: {}, tasks }, { 'work/a.py': source });
    expect(failed['check_winner: rows']).toContain('It gave True');
    expect(failed['put: taken cells']).toContain('nothing called put');
  });
});

needingRunner('junit')(
  "JUnit does not guess between a student's class and a solution beside it",
  () => {
    const files = {
      'work/Answer.java': java().replace('class Board', 'class Answer'),
      'work/Board.java': java().replace(' || r[2] == r[1]', ''),
    };
    expect(failures('junit', {}, files)['2x3, 2 in a row: openings']).toMatch(
      /Set "file" for .*Answer/,
    );
    expect(failures('junit', { file: 'Board.java' }, files)['2x3, 2 in a row: rows']).toContain(
      'It gave null',
    );
  },
);

needingRunner('junit')('JUnit passes chars, enums and lists, to a class in a package', () => {
  const source = `package course; import java.util.*;
    public class Game { enum Mark { NONE, X, O }
      Mark checkWinner(List<List<Mark>> b) {
        for (var r : b) if (r.get(1) != Mark.NONE && (r.get(0) == r.get(1) || r.get(2) == r.get(1))) return r.get(1);
        return Mark.NONE; } }`;
  const marks = { empty: 'NONE', players: ['X', 'O'] };
  expect(failures('junit', { marks }, { 'work/Game.java': source })).toEqual({});
  const chars = 'class Game { static char[][] start() { return new char[2][3]; } }';
  const keys = { marks: { empty: '', players: ['X', 'O'] }, function: 'start', returns: 'start' };
  expect(failures('junit', keys, { 'work/Game.java': chars })).toEqual({});
});

test.each([
  [
    'pytest',
    { tasks: [{}, { function: 'deal', returns: 'card', card: { type: 'bingo75' } }] },
    [],
    'The task deal cannot',
  ],
  ['junit', { returns: 'status', answers: { draw: 0.5 } }, [], 'The task check_winner cannot'],
  ['junit', { program: { move: '{row} {col}', says: { win: 'won' } } }, [], '"program"'],
  ['pytest', {}, ['--jdk', '21'], '--jdk cannot go with pytest'],
  ['pytest', {}, ['--per-kind', '0'], '--per-kind must be a whole number'],
])('%s refuses %j %j, and writes nothing', (runner, keys, flags, words) => {
  const run = cli([
    'pack',
    runner,
    write('refused.json', { ...tiny, ...keys }),
    '--out',
    'refused',
    ...flags,
  ]);
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(existsSync(join(folder, 'refused'))).toBe(false);
});

test('packing again writes new cases, and leaves an edited test file as it is', () => {
  const pack = (...flags) =>
    cli([
      'pack',
      'pytest',
      write('again.json', { ...tiny, hidden: ['rows'] }),
      '--out',
      'again',
      ...flags,
    ]);
  pack();
  write('again/test_rules.py', '# mine');
  expect(pack('--visible', '--per-kind', '2').stdout).toContain(
    'Left again/test_rules.py as it is',
  );
  const { tests } = JSON.parse(read('again/cases.json'));
  expect(read('again/test_rules.py')).toBe('# mine');
  expect(Math.max(...tests.map(({ cases }) => cases.length))).toBe(2);
  expect(tests.filter(({ name }) => name.endsWith(': rows'))).toEqual([]);
});
