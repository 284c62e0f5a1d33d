// Files as Notepad, Excel and PowerShell save them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, folder, needing, tiny, write } from '../support/cli.js';

const ansi = (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1');
const DECLARED = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
const ASSIGNMENT = { ...tiny, marks: { empty: 'é', players: ['X', '€'] } };
const assignment = write('assignment.json', ASSIGNMENT);

describe.each([
  ['cases', JSON.stringify(ASSIGNMENT), [], '"€"'],
  ['judge', '€ € €\r\nO O .\r\n. . .\r\n', ['--marks', '€,O'], '€ has won'],
  ['judge', '(;PB[Zoé];B[aa])', ['--variant', 'renju'], 'Game 1: Zoé'],
])('%s on %j', (command, text, flags, words) => {
  const run = (bytes, ...more) => cli([command, write('input.txt', bytes), ...flags, ...more]);
  const done = { status: 0, stdout: expect.stringContaining(words) };

  test.each(Object.entries(DECLARED))('reads %s, whatever --encoding says', (_, save) => {
    expect(run(save(text))).toMatchObject(done);
    expect(run(save(text), '--encoding', 'gbk')).toMatchObject(done);
  });

  test('asks for --encoding, and obeys it', () => {
    expect(run(ansi(text))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/input.txt.*--encoding/),
    });
    expect(run(ansi(text), '--encoding', 'windows-1252')).toMatchObject(done);
    expect(run(Buffer.from(text, 'utf16le'), '--encoding', 'utf-16')).toMatchObject(done);
  });
});

test.each([
  [['judge']],
  [['cases', assignment]],
  [['pack', 'gradescope', assignment]],
  [['grade', assignment, '.']],
])('%j names an encoding that does not exist', (args) => {
  expect(cli([...args, '--encoding', 'mine'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--encoding.*"mine"/),
  });
});

const PYTHON = `# Größe
def check_winner(año):
    return next((b for a, b, c in año if b != 'é' and b in (a, c)), None)
`;
const JAVASCRIPT = `// Größe
const checkWinner = (año) => año.find(([a, b, c]) => b !== 'é' && (a === b || c === b))?.[1];
`;
const JAVA = `// Größe
class Game {
  static String checkWinner(String[][] año) {
    for (var r : año) if (!r[1].equals("é") && (r[1].equals(r[0]) || r[1].equals(r[2]))) return r[1];
    return null;
  }
}`;

const grade = (...args) => JSON.parse(cli(['grade', ...args, '--format', 'json']).stdout);

for (const [program, ending, source] of [
  ['python3', 'py', PYTHON],
  ['node', 'js', JAVASCRIPT],
  ['javac', 'java', JAVA],
]) {
  needing(program)(
    `a student's .${ending} file earns full marks however it was saved, and is left as it was`,
    () => {
      const saves = [...Object.values(DECLARED), ansi];
      const paths = saves.map((save, i) => write(`${ending}/${i}.${ending}`, save(source)));
      write(`${ending}/folder/game.${ending}`, ansi(source));
      expect(grade(assignment, ending).map(({ score }) => score)).toEqual([1, 1, 1, 1, 1, 1]);
      expect(paths.map((path) => readFileSync(join(folder, path)))).toEqual(
        saves.map((save) => save(source)),
      );
    },
  );
}

const python = needing('python3');

python('a converted file still finds the file beside it', () => {
  write('lone/rules.py', DECLARED['UTF-16'](PYTHON));
  const main = ansi('# é\nimport rules\ndef check_winner(b): return rules.check_winner(b)');
  expect(grade(assignment, write('lone/game.py', main)).score).toBe(1);
});

python('a source is read in the encoding that it declares, or that --encoding names', () => {
  const russian = write('russian.json', { ...tiny, marks: { empty: 'й', players: ['X', 'O'] } });
  // In Windows-1251, the byte of é is й.
  const source = PYTHON.replaceAll('año', 'board');
  const declared = write('declared.py', ansi(`# coding: cp1251\n${source}`));
  const undeclared = write('undeclared.py', ansi(source));
  expect(grade(russian, declared).score).toBe(1);
  expect(grade(russian, undeclared, '--encoding', 'windows-1251').score).toBe(1);
  expect(grade(russian, undeclared).score).not.toBe(1);
});

python('glue may be UTF-16', () => {
  write('glue.py', DECLARED['UTF-16']('def check_winner(board): return student.who(board)'));
  const glued = write('glued.json', { ...ASSIGNMENT, glue: { '.py': 'glue.py' } });
  expect(grade(glued, write('who.py', PYTHON.replace('check_winner', 'who'))).score).toBe(1);
});

test('the command that repeats a case keeps --encoding', () => {
  const file = write('ansi.json', ansi(JSON.stringify(ASSIGNMENT)));
  const wrong = write('wrong.js', 'const checkWinner = (board) => board[0][0];');
  const { stdout } = cli(['grade', file, wrong, '--encoding', 'latin1']);
  expect(stdout).toContain('gridrules grade --encoding windows-1252 ansi.json wrong.js --case');
});
