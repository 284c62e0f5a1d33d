// Which of a student's files is graded, how much time it gets, and what the instructor is told.
import { execFileSync, spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cli, folder, needing, RIGHT_JS, tiny, write } from '../../support/cli.js';
import { python, script } from './submissions.js';

const STARTER = "function checkWinner(board) { return ' '; }";
let folders = 0;

/** Grades a folder of these files as one student's. */
function grade(files, terms = {}, flags = ['--format', 'json']) {
  folders++;
  for (const [name, text] of Object.entries(files)) write(`work-${folders}/${name}`, text);
  const assignment = write(`assignment-${folders}.json`, { ...tiny, ...terms });
  const run = cli(['grade', assignment, `work-${folders}`, '--single', ...flags]);
  return flags.includes('json') ? JSON.parse(run.stdout) : run;
}

describe('finding the work', () => {
  test('the best of many versions counts, however unlikely it looks', () => {
    const drafts = [1, 2, 3, 4, 5, 6].map((n) => [
      `v${n}.js`,
      `${STARTER}\n// ${'draft '.repeat(50 + n)}`,
    ]);
    const result = grade({ ...Object.fromEntries(drafts), 'z.js': RIGHT_JS });
    expect([result.score, result.notes]).toEqual([1, ['The file graded is z.js.']]);
  });

  needing('python3')('a virtual environment and a huge library are not the work', () => {
    const huge = `${python()}\n#${'x'.repeat(1_100_000)}`;
    const beside = {
      'env/pyvenv.cfg': '',
      'env/lib/right.py': python(),
      'env/lib/huge.py': huge,
      'bundle.py': huge,
    };
    expect(grade({ ...beside, 'game.py': python() }).score).toBe(1);
    expect(grade({ ...beside, 'game.py': 'def check_winner(board):\n    return " "' }).score).toBe(
      0,
    );
  });

  test("a test file's own copy of the function does not count", () => {
    expect(grade({ 'game.js': STARTER, 'game.test.js': RIGHT_JS }).score).toBe(0);
  });

  test.each([
    ['Game.JS'],
    ['game-2.js'],
    ['game (1).js'],
    ['doejane_LATE_123_4567_game-1.js', 'game.js'],
    ['Jane Doe_9_assignsubmission_file_game.js', 'game.js'],
    ['src/game.mjs'],
  ])('"file" finds %s, and ignores a lecture example', (name, ownName = name) => {
    const result = grade({ [name]: STARTER, 'lecture_game.js': RIGHT_JS }, { file: 'game.js' });
    expect([result.score, result.notes]).toEqual([0, [`The file graded is ${ownName}.`]]);
  });

  test('without the file that is asked for, there is no score', () => {
    expect(grade({ 'lecture.js': RIGHT_JS }, { file: 'game.js' })).toMatchObject({
      status: 'could not run',
      score: null,
      error: expect.stringMatching(/no file called game\.js.*lecture\.js/),
    });
  });

  needing('python3')('data files are found from the folder of the file, and from the top', () => {
    const top = "open('near.txt').read(); open('data/far.txt').read(); ";
    const files = { 'src/game.py': python(`${top}pass`), 'src/near.txt': '', 'data/far.txt': '' };
    expect(grade(files).score).toBe(1);
  });
});

describe('time', () => {
  const burns = (ms) =>
    `const from = process.cpuUsage(); while (process.cpuUsage(from).user < ${ms * 1000});`;
  const slowOnce = (ms) =>
    script(
      `if (!globalThis.hasRun) { globalThis.hasRun = true; } else if (!globalThis.hasBurnt) { globalThis.hasBurnt = true; ${burns(ms)} }`,
    );

  test.runIf(process.platform === 'linux')(
    'waiting for a core does not count against a student',
    () => {
      // Each of these stops by itself, in case the test is killed.
      const spin = ['-e', 'for (const end = Date.now() + 60000; Date.now() < end; );'];
      const rivals = Array.from({ length: 4 * availableParallelism() }, () =>
        spawn(process.execPath, spin),
      );
      onTestFinished(() => rivals.forEach((rival) => rival.kill()));
      const terms = { secondsPerCall: 1 };
      write('busy/student.js', slowOnce(500));
      const run = cli([
        'grade',
        write('busy.json', { ...tiny, ...terms }),
        'busy/student.js',
        '--format',
        'json',
      ]);
      expect(JSON.parse(run.stdout).score).toBe(1);
    },
  );

  test('secondsInAll is shared by all the versions in a folder', () => {
    const versions = [1, 2, 3, 4].map((n) => [`v${n}.js`, script(`for (;;) ${n};`)]);
    expect(
      grade(Object.fromEntries(versions), { secondsPerCall: 0.2, secondsInAll: 1 }),
    ).toMatchObject({
      score: null,
      error: expect.stringMatching(/all of its 1 seconds before v2\.js was tried/),
    });
  });

  test('running out of time with nothing wrong is not a score', () => {
    expect(grade({ 'a.js': script(burns(300)) }, { secondsInAll: 1 })).toMatchObject({
      score: null,
      error: expect.stringContaining('with none wrong so far'),
    });
  });
});

describe('a mismatch of interface', () => {
  needing('python3')('a wrong signature could not be run, and the right one is named', () => {
    const result = grade({ 'a.py': python().replace('(board)', '(board, player)') });
    expect([result.status, result.score, result.error]).toEqual([
      'could not run',
      null,
      expect.stringContaining('calls check_winner(board)'),
    ]);
  });

  needing('python3')(
    'the student is told of None first, and the instructor of the key, once',
    () => {
      const fallsOff = python().replace('return b', 'return True');
      for (const name of ['ann', 'bo']) write(`nones/${name}.py`, fallsOff);
      const { stdout, stderr } = cli([
        'grade',
        write('nones.json', { ...tiny, returns: 'boolean' }),
        'nones',
      ]);
      expect(stdout).toMatch(
        /^ann: It could not be run\. check_winner returns None where False is expected/,
      );
      expect(stderr).toMatch(
        /^[^\n]*"answers"[^\n]*\{"false":\[false,0,null\]\} \(for 2 of 2 students[^\n]*\n$/,
      );
    },
  );

  needing('python3')('printing and ignoring the argument are named only when they happen', () => {
    const feedback = (source) => grade({ 'a.py': source }, {}, []).stdout;
    expect(feedback('def check_winner(board):\n    print("X")')).toContain(
      'printing the answer is not returning it',
    );
    expect(feedback('def check_winner(board):\n    pass')).not.toContain('printing');
    const readsGlobal = `board = [[" "] * 3] * 2\n${python().replace('(board)', '(given)')}`;
    expect(feedback(readsGlobal)).toContain('looks at the global variable board');
  });

  test('a name that the glue spells differently is not a zero', () => {
    write('typo.js', 'function checkWinner(board) { return student.chekWinner(board); }');
    expect(grade({ 'a.js': RIGHT_JS }, { glue: { '.js': 'typo.js' } })).toMatchObject({
      score: null,
      error: expect.stringContaining('chekWinner'),
    });
  });

  test('remembering earlier calls is named only if a failed case passes alone', () => {
    const feedback = (source) => grade({ 'a.js': source }, {}, []).stdout;
    const remembers = `let winner; ${RIGHT_JS.replace('return', 'return winner ??=')}`;
    expect(feedback(remembers)).toContain('passed when it was run alone');
    expect(feedback(STARTER)).not.toContain('run alone');
  });

  test('only the function that remembers earlier calls is told so', () => {
    const source = `let winner; ${RIGHT_JS.replace('return', 'return winner ??=')}
      function isFull(board) { return false; }`;
    const tasks = [{ function: 'check_winner' }, { function: 'is_full', returns: 'full' }];
    for (const order of [tasks, tasks.toReversed()]) {
      const { categories } = grade({ 'a.js': source }, { tasks: order });
      const told = categories.filter(({ failure }) => failure?.message.includes('run alone'));
      expect([...new Set(told.map((category) => category.function))]).toEqual(['check_winner']);
    }
  });

  test('a single case mentions earlier calls only if it passes', () => {
    const alone = (source) => grade({ 'a.js': source }, {}, ['--case', '1-rows-1']).stdout;
    expect(alone(RIGHT_JS)).toContain('remembers earlier calls');
    expect(alone(STARTER)).toContain('and not a grade.\n');
  });

  needing('javac')('a Java call is shown with the types that the student declared', () => {
    const { categories } = grade({
      'A.java': "class A { static char checkWinner(char[][] b) { return ' '; } }",
    });
    const { call, expected } = categories.find(({ failure }) => failure).failure;
    expect([call, expected]).toEqual([
      expect.stringMatching(/^A\.checkWinner\(new char\[\]\[\] \{\{'.', /),
      "'X'",
    ]);
  });

  test('a task that a driver cannot serve is refused by name, for that language alone', () => {
    const terms = {
      function: 'legal_moves',
      returns: 'moves',
      languages: { '.sh': { run: ['sh', '{file}'] } },
    };
    expect(grade({ 'a.sh': '' }, terms)).toMatchObject({
      status: 'grader failed',
      error: expect.stringMatching(/legal_moves cannot be graded in "\.sh"/),
    });
    expect(grade({ 'a.js': 'const legalMoves = (board) => [];' }, terms).score).toBe(0);
  });
});

needing('unzip')('pack takes the glue along, and installs the packages', () => {
  write('packed/glue/glue.py', 'def check_winner(board):\n    return student.won(board)\n');
  const terms = {
    glue: { '.py': './glue/glue.py' },
    boardAs: 'numpy',
    packages: { python: ['scipy'] },
  };
  cli(['pack', 'gradescope', write('packed/a.json', { ...tiny, ...terms }), '--out', 'packed.zip']);
  const unzip = (name) =>
    execFileSync('unzip', ['-p', join(folder, 'packed.zip'), name], { encoding: 'utf8' });
  expect([unzip('glue/glue.py'), unzip('setup.sh')]).toEqual([
    expect.stringContaining('student.won'),
    expect.stringContaining('pip install scipy numpy'),
  ]);
});
