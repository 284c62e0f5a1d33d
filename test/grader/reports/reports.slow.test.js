import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gradeFunction, testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { cli, folder, needing, read, RIGHT_JS, tiny, write } from '../../support/cli.js';

write('assignment.json', { ...tiny, points: 10 });
const WRONG = RIGHT_JS.replace(' || r[2] === r[1]', '');
const EVIL = '=a&b<#1>,"x"';
write('class/007.js', RIGHT_JS);
write(`class/${EVIL}.js`, WRONG);
write('class/broken.js', '(');
write('class/zoë/src/game.js', RIGHT_JS);
write(
  'class/zoë/src/game.test.js',
  'checkWinner([]); // and a good deal more than the work itself has to say'.repeat(9),
);
write('class/.DS_Store', '');
const graded = (path, format) => cli(['grade', 'assignment.json', path, '--format', format]).stdout;

describe('formats', () => {
  const wrong = `class/${EVIL}.js`;
  const report = gradeFunction(tiny, new Function(`${WRONG}; return checkWinner`)());
  const failures = report.categories.filter(({ failure }) => failure).length;

  test('json is the report of gradeFunction', () => {
    expect(JSON.parse(graded('class/007.js', 'json'))).toEqual(
      gradeFunction(tiny, new Function(`${RIGHT_JS}; return checkWinner`)()),
    );
    expect(JSON.parse(graded('class', 'json')).map(({ name, score }) => [name, score])).toEqual([
      ['007', 1],
      [EVIL, report.score],
      ['broken', null],
      ['zoë', 1],
    ]);
  });

  test('csv keeps names as text, and lists apart what could not be run', () => {
    expect(graded('class', 'csv').split('\r\n')).toEqual([
      '\ufeffname,score,points,status,notes',
      "'007,1,10,graded,",
      expect.stringMatching(/^"'=a&b<#1>,""x""",0\.\d+,[\d.]+,graded,Fails/),
      'zoë,1,10,graded,The file graded is src/game.js.',
      expect.stringMatching(/^broken,,,could not run,/),
      '',
    ]);
  });

  test('tap has one plan, and escapes #', () => {
    const lines = graded('class', 'tap').trimEnd().split('\n');
    expect([lines[0], lines.at(-1)]).toEqual([
      'TAP version 13',
      `1..${lines.filter((line) => /^(not )?ok /.test(line)).length}`,
    ]);
    expect(
      lines.filter((line) => line.startsWith('not ok') && line.includes('<\\#1>')),
    ).toHaveLength(failures);
  });

  needing('python3')('junit is well-formed, with the names intact', () => {
    const code =
      'import sys, json, xml.etree.ElementTree as t; print(json.dumps([[s.get("name"), len(s.findall("*/failure")), len(s.findall("*/error"))] for s in t.parse(sys.stdin.buffer).getroot()]))';
    expect(
      JSON.parse(execFileSync('python3', ['-c', code], { input: graded('class', 'junit') })),
    ).toEqual([
      ['007', 0, 0],
      [EVIL, failures, 0],
      ['broken', 0, 1],
      ['zoë', 0, 0],
    ]);
  });

  test('gradescope and prairielearn have their scores and tests', () => {
    const { score, output_format: format, tests } = JSON.parse(graded(wrong, 'gradescope'));
    expect([score, format, tests[0].score, tests[0].max_score]).toEqual([
      Math.floor(1000 * report.score) / 100,
      'text',
      score,
      10,
    ]);
    expect(tests.filter(({ status }) => status === 'failed')).toHaveLength(1 + failures);
    expect(JSON.parse(graded(wrong, 'prairielearn'))).toMatchObject({
      gradable: true,
      score: report.score,
    });
    expect(JSON.parse(graded('class/broken.js', 'prairielearn'))).toEqual({
      gradable: false,
      format_errors: [expect.stringContaining('SyntaxError')],
    });
  });

  needing('sh')("the text's command repeats the failure, whatever the file is called", () => {
    const text = graded(wrong, 'text');
    const command = /To repeat it: gridrules (.*)/.exec(text)[1];
    const again = execFileSync(
      'sh',
      ['-c', `"$0" "$1" ${command}`, process.execPath, join(process.cwd(), 'dist/cli.js')],
      { cwd: folder, encoding: 'utf8' },
    );
    expect(again).toContain('0 of 1 cases');
    expect(again.slice(again.indexOf('On this board'), again.indexOf('It should'))).toBe(
      text.slice(text.indexOf('On this board'), text.indexOf('It should')),
    );
  });
});

describe('init', () => {
  const run = cli(['init', '--out', 'course']);

  test('writes every template, and overwrites nothing', () => {
    expect([run.status, readdirSync(join(folder, 'course'))]).toEqual([
      0,
      [
        'bingo',
        'bingo-classes',
        'connect-four',
        'connect-four-class',
        'connect-four-numpy',
        'console-tic-tac-toe',
        'gomoku',
        'k-in-a-row',
        'k-in-a-row-graphics',
        'minimax',
        'tic-tac-toe',
      ],
    ]);
    expect(read('course/k-in-a-row/handout.md')).toContain('check_winner(board, k)');
    expect(cli(['init', 'bingo', '--out', 'course'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('there already'),
    });
  });

  test("suggests grading a project's starter files as one submission", () => {
    expect(cli(['init', 'bingo-classes', '--out', 'project']).stdout).toMatch(
      /starter\S* --single\n$/,
    );
  });
});

test('of the files in a folder that define the function, the best is graded, and named', () => {
  write('both/checker.js', `// ${'A long comment. '.repeat(30)}\nfunction checkWinner(board) {}`);
  write('both/work.js', WRONG);
  cli(['grade', 'assignment.json', 'both', '--single', '--out', 'both.json']);
  const { score, notes } = JSON.parse(read('both.json'));
  expect([score > 0, notes]).toEqual([true, ['The file graded is work.js.']]);
});

test('cases prints them as JSON Lines', () => {
  expect(
    cli(['cases', 'assignment.json'])
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(testCases(tiny));
});

test.each([
  ['XXX/OO./...', [], 0, 'X has won.'],
  [' X | O | \n---+---+---\n   |   | \n---+---+---\n   |   | ', [], 0, "it is X's turn"],
  ['XXX/OO./O..', [], 1, 'impossible. Play went on after X'],
  ['O../.../...', ['--first', 'o', '--format', 'json'], 0, '"turn":1'],
  ['..../YY../RRR.', ['--marks', 'R,Y', '--k', '3', '--gravity'], 0, 'R has won.'],
  [Buffer.from('\ufeffXOX\r\nXXO\r\nOXO', 'utf16le'), [], 0, 'a draw'],
])('judge reads %j', (input, args, status, words) => {
  expect(cli(['judge', ...args], { input })).toMatchObject({
    status,
    stdout: expect.stringContaining(words),
  });
});

test.each([
  [['frobnicate'], 'no command "frobnicate"'],
  [['grade', 'assignment.json'], 'PATH is missing'],
  [['grade', 'assignment.json', 'nobody.py'], 'no file or folder nobody.py'],
  [['grade', 'assignment.json', 'class', '--format', 'pdf'], 'no format "pdf"'],
  [['grade', 'assignment.json', 'class', '--jobs', '0'], '--jobs'],
  [['grade', 'assignment.json', 'class', '--out', 'assignment.json'], 'overwrite'],
  [['cases', 'nothing.json'], 'Cannot read nothing.json'],
  [['pack', 'moodle', 'assignment.json'], 'no platform'],
  [['pack', 'gradescope', 'assignment.json', '--jdk', '11'], '17 or later, not 11'],
  [['pack', 'gradescope', 'assignment.json', '--apt', 'go; ls'], 'not "go; ls"'],
  [['judge', '--colour'], '--colour'],
])('%j is a usage error', (args, words) => {
  expect(cli(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});

test('every command has help, which says that grading is not a sandbox', () => {
  for (const name of ['init', 'grade', 'cases', 'pack', 'judge'])
    expect(cli([name, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: gridrules ${name}`),
    });
  for (const args of [['--help'], ['help', 'grade']])
    expect(cli(args).stdout).toContain('not a sandbox');
});
