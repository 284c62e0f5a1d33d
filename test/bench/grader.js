// A class of right Python submissions on 3×3 plus 10×10. CPU times and memory come from /proc.
import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { table, time } from './measure.js';

const spy = `import { readFileSync } from 'node:fs';
process.on('exit', () => {
  const [, , user, system] = readFileSync('/proc/self/stat', 'utf8').split(' ').slice(13, 17).map(Number);
  console.error(JSON.stringify({ children: (user + system) / 100, memory: process.resourceUsage().maxRSS / 1000 }));
});`;

function gradeClass(students) {
  const folder = mkdtempSync(join(tmpdir(), 'gridrules-'));
  for (let n = 0; n < students; n++)
    copyFileSync('examples/grading/class/right.py', join(folder, `student-${n}.py`));
  const args = [
    '--import',
    `data:text/javascript,${encodeURIComponent(spy)}`,
    'dist/cli.js',
    'grade',
    'examples/grading/assignment.json',
    folder,
    '--format',
    'csv',
  ];
  let run;
  const seconds =
    time(() => (run = spawnSync(process.execPath, args, { encoding: 'utf8' }))) / 1000;
  rmSync(folder, { recursive: true });
  assert.equal(run.stdout.match(/,1,100,graded/g).length, students);
  const { children, memory } = JSON.parse(run.stderr);
  return [students, seconds, children, seconds / (children / availableParallelism()), memory];
}

if (existsSync('/proc/self/stat')) {
  table('Grading a class', [
    [
      'Students',
      'Seconds',
      "Submissions' CPU seconds",
      'Seconds ÷ (CPU ÷ cores)',
      "Grader's peak MB",
    ],
    gradeClass(30),
    gradeClass(300),
  ]);
} else console.log('\nSkipped the grader: it needs Linux.');
