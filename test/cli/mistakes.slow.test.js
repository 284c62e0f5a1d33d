// The slips of a busy instructor. Each gets an answer in plain words, and destroys nothing.
import { expect, test } from 'vitest';
import { cli, read, RIGHT_JS, tiny, write } from '../support/cli.js';

write('hw/assignment.json', tiny);
write('hw/glued.json', { ...tiny, glue: { '.js': 'glue.js' } });
write('hw/glue.js', 'function checkWinner(board) { return student.checkWinner(board); }');
write('class/a.js', RIGHT_JS);
write('class/b.js', RIGHT_JS);

const GRADE = 'grade hw/assignment.json class';
const run = (line) => cli(line.split(' '));

test.each([
  ['pack gradescope hw/assignment.json', 'hw/assignment.json'],
  ['pack gradescope hw/glued.json', 'hw/glue.js'],
  ['grade hw/glued.json class', 'hw/glue.js'],
  [GRADE, 'class/a.js'],
])('%s does not write over %s', (line, out) => {
  const before = read(out);
  expect(run(`${line} --out ${out}`)).toMatchObject({
    status: 2,
    stderr: `gridrules: --out would overwrite ${out}.\n`,
  });
  expect(read(out)).toBe(before);
});

test.each([
  ['grade class hw/assignment.json', 'Give the assignment, hw/assignment.json, first'],
  ['grade class/a.js hw/assignment.json', 'Give the assignment, hw/assignment.json, first'],
  ['grade hw class', 'Cannot read hw: it is a folder, and not a file.'],
  ['grade hw.json class', 'Cannot read hw.json: there is no such file.'],
  [`${GRADE} --gradebook g.csv`, 'Cannot read g.csv: there is no such file.'],
  [`${GRADE}/a.js class/b.js`, 'Usage: gridrules grade ASSIGNMENT PATH'],
  [`${GRADE} --gradbook g.csv`, '"gridrules grade --help" has more.'],
  [`${GRADE} --out hw`, '--out must name a file, not "hw".'],
  [`${GRADE} --out hw/glue.js/a.csv`, 'a part of its path is a file'],
  ['pack hw/assignment.json', 'Usage: gridrules pack pytest|junit|gradescope ASSIGNMENT'],
  ['pack gradescope hw/assignment.json --out hw', 'Cannot write hw: it is a folder'],
  ['init minimax --out hw/glue.js', 'a part of its path is a file'],
])('%s is explained', (line, words) => {
  expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});

test("a project's folder that was graded as a class gets a hint, and a class does not", () => {
  write('project/rules.js', RIGHT_JS);
  write('project/screen.js', 'function draw() {}');
  expect(run('grade hw/assignment.json project').stderr).toContain('add --single');
  expect(run(GRADE).stderr).toBe('');
});

test('work with the wrong ending is named', () => {
  write('checker.js.txt', RIGHT_JS);
  const { stdout } = run('grade hw/assignment.json checker.js.txt');
  expect(stdout).toContain('Its files include checker.js.txt.');
});
