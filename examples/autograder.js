// Grades the sample submissions in examples/grading: one in this process, then the class with the command.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gradeFunction } from 'gridrules/grade';
import { checkWinner } from './grading/class/one-diagonal.js';

const folder = new URL('grading/', import.meta.url);
const assignment = readFileSync(new URL('assignment.json', folder), 'utf8');

const { score, categories } = gradeFunction(assignment, checkWinner);
console.log(`gradeFunction gives one-diagonal.js ${score.toFixed(2)}.`);
const firstFailed = categories.find((category) => category.failure);
console.log(firstFailed.failure.message);

console.log('\n$ gridrules grade assignment.json class\n');
// The gridrules command is the file cli.js, beside the library's main file.
const command = fileURLToPath(new URL('cli.js', import.meta.resolve('gridrules')));
const { status } = spawnSync(process.execPath, [command, 'grade', 'assignment.json', 'class'], {
  cwd: folder,
  stdio: 'inherit',
});
process.exitCode = status;
