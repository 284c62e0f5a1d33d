// The command, on a class of right submissions, on a slow one, on whole programs, and as an oracle. CPU times come from /proc.
import assert from 'node:assert';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectFour, Game } from 'gridrules';
import { table, time } from './measure.js';

const CLI = 'dist/cli.js';
const MINIMAX = 'test/bench/minimax.py';

/** Loaded into the command, to report its own use of the machine and that of its children. */
const SPY = `import { readFileSync } from 'node:fs';
process.on('exit', () => {
  const [user, system, childUser, childSystem] = readFileSync('/proc/self/stat', 'utf8').split(' ').slice(13, 17).map(Number);
  console.error(JSON.stringify({ own: (user + system) / 100, children: (childUser + childSystem) / 100, memory: process.resourceUsage().maxRSS / 1000 }));
});`;

const SPY_URL = `data:text/javascript,${encodeURIComponent(SPY)}`;

/** Makes the cases' calls with no grader, and prints the CPU seconds that they take. */
const CALL_DIRECTLY = `import json, runpy, sys, time
student = runpy.run_path(sys.argv[1])
cases = [json.loads(line) for line in sys.stdin]
start = time.process_time()
for case in cases:
    args = case["args"]
    if case["function"] == "apply_move":
        args[1] = tuple(args[1])
    try:
        student[case["function"]](*args)
    except ValueError:
        pass
print(time.process_time() - start)`;

const command = (...args) =>
  execFileSync(process.execPath, [CLI, ...args], { maxBuffer: Infinity });

function grade(assignment, path, students) {
  const args = ['--import', SPY_URL, CLI, 'grade', assignment, path, '--format', 'csv'];
  let run;
  const ms = time(() => (run = spawnSync(process.execPath, args, { encoding: 'utf8' })));
  assert.equal(run.stdout.match(/,1,100,graded/g).length, students);
  return { seconds: ms / 1000, ...JSON.parse(run.stderr.trim().split('\n').at(-1)) };
}

function classRow(students, scratch) {
  const folder = join(scratch, `class-of-${students}`);
  mkdirSync(folder, { recursive: true });
  for (let n = 0; n < students; n++) {
    copyFileSync('examples/grading/class/right.py', join(folder, `student-${n}.py`));
  }
  const { seconds, children, memory } = grade('examples/grading/assignment.json', folder, students);
  return [students, seconds, children, seconds / (children / availableParallelism()), memory];
}

function measureClasses(scratch) {
  const rows = [30, 300].map((students) => classRow(students, scratch));
  const head = [
    'Students',
    'Seconds',
    "Submissions' CPU seconds",
    'Seconds ÷ (CPU ÷ cores)',
    "Grader's peak MB",
  ];
  const [[, fewest]] = rows;
  table('Grading a class', [
    [...head, 'Seconds ÷ those for 30'],
    ...rows.map((row) => [...row, row[1] / fewest]),
  ]);
}

function measureMinimax(scratch) {
  command('init', 'minimax', '--out', scratch);
  const assignment = join(scratch, 'minimax/assignment.json');
  const input = command('cases', assignment);
  const alone = Number(execFileSync('python3', ['-B', '-c', CALL_DIRECTLY, MINIMAX], { input }));
  const { seconds, own, children } = grade(assignment, MINIMAX, 1);
  table('Grading an unpruned minimax in Python', [
    [
      'Seconds to grade',
      'CPU seconds in all',
      'CPU seconds of the same calls alone',
      'Ratio of the CPU times',
    ],
    [seconds, own + children, alone, (own + children) / alone],
  ]);
}

function measurePrograms(scratch) {
  const programs = [
    ['console-tic-tac-toe', 'game.py'],
    ['console-tic-tac-toe', 'game.js'],
    ['console-tic-tac-toe', 'Game.java'],
    ['k-in-a-row-graphics', 'game.py'],
  ];
  const rows = programs.map(([template, file]) => {
    const folder = join(scratch, file);
    command('init', template, '--out', folder);
    const assignment = join(folder, template, 'assignment.json');
    const runs = String(command('cases', assignment)).trim().split('\n').length;
    const solution = join('test/release/examples/assignments/solutions', template, file);
    const { seconds, own, children } = grade(assignment, solution, 1);
    return [template, file, runs, seconds, own, children];
  });
  const head = ['Template', 'Solution', 'Runs', 'Seconds', "Grader's CPU", "Programs' CPU"];
  table('Grading a right whole program', [head, ...rows]);
}

function judgeRow(count) {
  const boards = Array.from({ length: count }, (_, n) => {
    const game = new Game(connectFour());
    for (let digits = n; digits > 0 && game.status === 'playing'; digits = Math.floor(digits / 7)) {
      game.drop(digits % 7);
    }
    return JSON.stringify(game.board);
  });
  const args = ['--import', SPY_URL, CLI, 'judge', '--lines'];
  const options = { input: boards.join('\n'), encoding: 'utf8', maxBuffer: Infinity };
  let run;
  const ms = time(() => (run = spawnSync(process.execPath, args, options)));
  assert.equal(run.stdout.match(/^\{"status":"(?:playing|won)"/gm).length, count);
  return [count, ms / 1000, JSON.parse(run.stderr).memory];
}

function measureOracle() {
  const rows = [10_000, 100_000].map(judgeRow);
  const [[, fewest]] = rows;
  table('judge --lines, on connect-four boards in JSON', [
    ['Boards', 'Seconds', 'Peak MB', 'Seconds ÷ those for 10,000'],
    ...rows.map((row) => [...row, row[1] / fewest]),
  ]);
}

if (existsSync('/proc/self/stat')) {
  const scratch = mkdtempSync(join(tmpdir(), 'gridrules-'));
  try {
    measureClasses(scratch);
    measureMinimax(scratch);
    measurePrograms(scratch);
    measureOracle();
  } finally {
    rmSync(scratch, { recursive: true });
  }
} else {
  console.log('\nSkipped the grader: it needs Linux.');
}
