// A submission sees its own files and the variables that its language needs, and nothing else.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, folder, needing, read, RIGHT_JS, tiny, write } from '../../support/cli.js';
import { java, python, script } from '../run/submissions.js';
import { notebookOf } from './archives.js';

write('assignment.json', tiny);
const grade = (args, env) =>
  cli(['grade', 'assignment.json', ...args], { env: { ...process.env, ...env } });
const resultOf = (path, env, ...flags) =>
  JSON.parse(grade([path, '--format', 'json', ...flags], env).stdout);
const scores = (path) => Object.fromEntries(resultOf(path).map(({ name, score }) => [name, score]));
const withPython = needing('python3');

describe('files', () => {
  withPython('what a submission writes beside itself changes only its own copy', () => {
    const names = JSON.stringify(['grades.csv', 'zed.py', 'notes.txt', '../grades.csv']);
    const inPython = `import os\nfor n in ${names}: open(os.path.join(os.path.dirname(__file__), n), 'w').write('x')`;
    const inJavaScript = `for (const n of ${names}) require('fs').writeFileSync(__dirname + '/' + n, 'x');`;
    const handedIn = {
      'a.py': python('', inPython),
      'b.js': `${inJavaScript}\n${RIGHT_JS}`,
      'c/game.py': python('', inPython),
      'c/notes.txt': 'mine',
      'grades.csv': 'Student,ID',
      'zed.py': python(),
    };
    for (const [name, text] of Object.entries(handedIn)) write(`writes/${name}`, text);
    expect(scores('writes')).toEqual({ a: 1, b: 1, c: 1, zed: 1 });
    expect([resultOf('writes/a.py').score, resultOf('writes/c', {}, '--single').score]).toEqual([
      1, 1,
    ]);
    const left = readdirSync(join(folder, 'writes'), { recursive: true }).filter(
      (name) => name !== 'c',
    );
    expect(Object.fromEntries(left.map((name) => [name, read(`writes/${name}`)]))).toEqual(
      handedIn,
    );
  });

  withPython("a classmate's file cannot be imported, or reached by a link", () => {
    write('copies/game.py', python());
    write('copies/rules.js', `exports.checkWinner = ${RIGHT_JS}`);
    write('copies/a.py', 'from game import *');
    write('copies/b.js', "module.exports = require('./rules.js');");
    write('copies/c/main.py', 'import sys\nsys.path.append("..")\nfrom game import *');
    symlinkSync('../game.py', join(folder, 'copies/c/game.py'));
    expect(scores('copies')).toEqual({ a: null, b: null, c: null, game: 1, rules: 1 });
    expect(grade(['copies']).stdout).toMatch(/Left out:\n +c: game.py was left out: it is a link/);
  });

  test("the command that repeats a case does not let classmates' files in", () => {
    write('repeats/a.js', 'function checkWinner(board) { return board[0][0]; }');
    expect(grade(['repeats']).stdout).toContain('grade assignment.json repeats --student a --case');
  });

  withPython(
    'a file that is graded by itself has the files that it names, and those that they name',
    () => {
      write('alone/game.py', 'import os, rules\ncheck_winner = rules.check_winner');
      write('alone/rules.py', 'from lib.lines import check_winner');
      write(
        'alone/lib/lines.py',
        python(
          "assert not any(name.endswith('.csv') for name in os.listdir())",
          "import os\nopen('my marks.txt')",
        ),
      );
      write('alone/lib/__init__.py', '');
      write('alone/my marks.txt', '');
      write('alone/src/game.js', "exports.checkWinner = require('../shared/lines').won;");
      write('alone/shared/lines.js', `exports.won = ${RIGHT_JS}`);
      write('alone/other.csv', '');
      expect(['alone/game.py', 'alone/src/game.js'].map((path) => resultOf(path).score)).toEqual([
        1, 1,
      ]);
    },
  );

  test('feedback does not name the temporary folder', () => {
    const { stdout } = grade([write('path.js', script('throw new Error(__filename)'))]);
    expect(stdout).toMatch(/: path\.js/);
  });

  withPython("Canvas's ninth upload of two files is put together again", () => {
    const uuid = '0b1e2c3d-4a5b-4c6d-8e9f-0a1b2c3d4e5f';
    write(`ninth/kim_101_3_main-${uuid}.py`, 'from rules import check_winner');
    write(
      `ninth/kim_101_4_rules-${uuid}.py`,
      python().replace('check_winner', 'won') + 'check_winner = won',
    );
    expect([scores('ninth'), resultOf('ninth', {}, '--single').score]).toEqual([{ kim: 1 }, 1]);
  });

  withPython(
    "a notebook's cell is skipped only if it has a saved syntax error and still does not compile",
    () => {
      const failed = (source) => ({
        cell_type: 'code',
        source,
        outputs: [{ ename: 'SyntaxError' }],
      });
      const usesEmpty = python().replaceAll("' '", 'EMPTY');
      write('books/broken.ipynb', notebookOf(failed('print((1'), failed(python()), failed('if x')));
      write('books/evaluates.ipynb', notebookOf(failed(`${python()}\nmove = eval(input())`)));
      write('books/timed.ipynb', notebookOf("%time EMPTY = ' '", usesEmpty));
      write('books/unrun.ipynb', notebookOf(python(), 'if x'));
      expect(scores('books')).toEqual({ broken: 1, evaluates: 1, timed: 1, unrun: null });
    },
  );
});

describe('variables', () => {
  const env = { COURSE_TOKEN: 'secret-1234', COURSE_LEVEL: 'level-5678' };
  const program = { move: '{row} {col}', says: { win: '{mark} wins' } };
  const shell = { '.sh': { run: ['sh', '{file}'] } };
  const both = (get) => `${get('COURSE_TOKEN')} + ${get('COURSE_LEVEL')}`;
  const inPython = both((name) => `os.getenv('${name}', '')`);
  const inJavaScript = both((name) => `String(process.env.${name})`);
  const inJava = both((name) => `System.getenv("${name}")`);

  for (const [needs, name, source, keys] of [
    ['python3', 'function.py', python(`raise Exception(${inPython})`, 'import os')],
    ['node', 'function.js', script(`throw new Error(${inJavaScript})`)],
    ['javac', 'Board.java', java(`if (board != null) throw new Exception(${inJava});`)],
    ['python3', 'program.py', `import os\nprint(${inPython})\ninput()`, { program }],
    [
      'node',
      'program.sh',
      'echo $COURSE_TOKEN$COURSE_LEVEL; read move',
      { program, languages: shell },
    ],
    [
      'node',
      'build.sh',
      'echo $COURSE_TOKEN$COURSE_LEVEL; exit 1',
      { languages: { '.sh': { build: ['sh', '{file}'], run: ['true'] } } },
    ],
  ]) {
    needing(needs)(`${name} gets only what --pass-env names`, () => {
      const args = ['grade', write('keys.json', { ...tiny, ...keys }), write(name, source)];
      const { stdout } = cli([...args, '--pass-env', 'COURSE_LEVEL'], {
        env: { ...process.env, ...env },
      });
      expect(stdout).toContain(env.COURSE_LEVEL);
      expect(stdout).not.toContain(env.COURSE_TOKEN);
    });
  }

  test('--pass-env is in the command that repeats a case, and must name a variable that is set', () => {
    write('wrong.js', 'const checkWinner = (board) => board[0][0];');
    expect(grade(['wrong.js', '--pass-env', 'COURSE_LEVEL'], env).stdout).toContain(
      'grade --pass-env COURSE_LEVEL',
    );
    expect(grade(['wrong.js', '--pass-env', 'KEY=secret'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"KEY=…" is not'),
    });
  });

  const usesLibrary = () =>
    write('uses.py', python().replaceAll("' '", 'course.EMPTY').replace('\n', 'import course\n'));

  withPython('a virtual environment and PYTHONPATH still provide packages', () => {
    execFileSync('python3', ['-m', 'venv', '--without-pip', 'venv'], { cwd: folder });
    const [version] = readdirSync(join(folder, 'venv/lib'));
    write(`venv/lib/${version}/site-packages/course.py`, "EMPTY = ' '");
    write('library/course.py', "EMPTY = ' '");
    const settings = [
      {},
      { PATH: [join(folder, 'venv/bin'), process.env.PATH].join(delimiter) },
      { PYTHONPATH: join(folder, 'library') },
    ];
    expect(settings.map((each) => resultOf(usesLibrary(), each).score)).toEqual([null, 1, 1]);
  });

  for (const [tools, variable, name, source] of [
    [['python3'], 'PYENV_VERSION', 'right.py', python()],
    [['python3'], 'CONDA_PREFIX', 'right.py', python()],
    [['java', 'javac'], 'JAVA_HOME', 'Right.java', java()],
  ]) {
    needing(tools.at(-1))(`a wrapper finds ${tools[0]} through ${variable}`, () => {
      for (const tool of tools) {
        const wrapper = write(
          `${variable}/${tool}`,
          `#!/bin/sh\nPATH="$${variable}" exec ${tool} "$@"`,
        );
        chmodSync(join(folder, wrapper), 0o755);
      }
      const wrapped = { PATH: join(folder, variable), [variable]: process.env.PATH };
      expect(resultOf(write(name, source), wrapped).score).toBe(1);
    });
  }
});
