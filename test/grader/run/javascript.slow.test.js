// Grades JavaScript submissions through the built command.
import { expect, test } from 'vitest';
import { cli, write } from '../../support/cli.js';
import { CHECKER, STUDENTS, withBug } from '../adapters/javascript-students.js';

const assignment = write('assignment.json', {
  format: 'gridrules/assignment',
  version: 1,
  games: [{ rows: 3, cols: 3, win: { type: 'inARow', k: 3 } }],
});

let submissionCount = 0;

function grade(files) {
  const folder = `class-${submissionCount++}`;
  const named = typeof files === 'string' ? { 'main.js': files } : files;
  for (const [name, source] of Object.entries(named)) write(`${folder}/student/${name}`, source);
  const [result] = JSON.parse(cli(['grade', assignment, folder, '--format', 'json']).stdout);
  return result;
}

const students = {
  ...STUDENTS,
  'a hang that is in no loop': `const retry = () => Promise.reject().catch(retry); retry();\n${CHECKER}`,
};

test.each(Object.entries(students))('%s costs nothing, and hides no bug', (_, files) => {
  expect(grade(files)).toMatchObject({ score: 1 });
  const { error, score } = grade(withBug(files));
  expect(error).toBeUndefined();
  expect(score).toBeLessThan(1);
});
