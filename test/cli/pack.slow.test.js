// Runs the scripts that `pack gradescope` writes. The commands that would change this machine, or
// use the network, are replaced by ones that only record their arguments.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { cli, folder, needing, read, RIGHT_JS, tiny, write } from '../support/cli.js';

/** Packs an assignment, and lays it out in the folder `name` as Gradescope does. */
function unpack(name, terms = {}, options = []) {
  const input = JSON.stringify({ ...tiny, points: 10, ...terms });
  const packed = cli(['pack', 'gradescope', '-', '--out', `${name}.zip`, ...options], { input });
  expect(packed).toMatchObject({ status: 0, stderr: '' });
  write(`${name}/submission/work.js`, RIGHT_JS);
  execFileSync('unzip', ['-q', `${name}.zip`, '-d', `${name}/source`], { cwd: folder });
  copyFileSync(join(folder, name, 'source/run_autograder'), join(folder, name, 'run_autograder'));
}

/** Runs a script. `commands` holds shell scripts that take the place of the commands so named. */
function run(name, script, commands = {}) {
  for (const [command, body] of Object.entries(commands))
    chmodSync(join(folder, write(`${name}/bin/${command}`, `#!/bin/sh\n${body}\n`)), 0o755);
  const path = [join(folder, name, 'bin'), dirname(process.execPath), process.env.PATH];
  const env = { ...process.env, PATH: path.join(delimiter), PYTHONPATH: join(folder, name, 'lib') };
  return spawnSync(join(folder, name, script), { encoding: 'utf8', env });
}

function setUp(name, commands = {}) {
  const record = `echo "\${0##*/} $*" >>'${join(folder, name, 'log')}'`;
  write(`${name}/lib/pip.py`, 'import sys\nprint("pip", *sys.argv[1:])');
  return run(name, 'source/setup.sh', {
    'apt-get': record,
    'update-alternatives': record,
    dpkg: 'echo amd64',
    curl: 'exit 1',
    ...commands,
  });
}

function resultsOf(name, commands) {
  run(name, 'run_autograder', commands);
  return JSON.parse(read(`${name}/results/results.json`));
}

const withUnzip = needing('unzip');
const withLanguages = ['python3', 'javac', 'g++', 'unzip'].reduce(
  (chosen, program) => (spawnSync(program, ['--version']).error ? needing(program) : chosen),
  withUnzip,
);

describe.runIf(process.platform === 'linux')('setup.sh', () => {
  withLanguages('installs JDK 17 and the packages, and checks every language', () => {
    const languages = { '.cpp': { build: ['g++', '{file}', '-o', 'game'], run: ['./game'] } };
    unpack('good', { packages: { python: ['made-up'] }, languages }, ['--apt', 'rustc']);
    write('good/lib/made_up.py', 'print("imported")');
    const { status, stdout, stderr } = setUp('good');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^pip install made-up\nimported\n.*Java 17 and C\+\+ all run\.\n$/s);
    expect(read('good/log').split('\n')).toEqual([
      'apt-get update',
      'apt-get install -y python3 openjdk-17-jdk-headless g++ curl ca-certificates rustc',
      'update-alternatives --set java /usr/lib/jvm/java-17-openjdk-amd64/bin/java',
      'update-alternatives --set javac /usr/lib/jvm/java-17-openjdk-amd64/bin/javac',
      'apt-get install -y python3-pip',
      '',
    ]);
  });

  withLanguages('fails if javac is older than --jdk', () => {
    unpack('old', {}, ['--jdk', '99']);
    const { status, stderr } = setUp('old');
    expect(read('old/log')).toContain('openjdk-99-jdk-headless');
    expect([status, stderr]).toEqual([2, expect.stringContaining('99 not supported')]);
  });

  withLanguages('fails if a package is missing, or cannot be imported', () => {
    unpack('package', { packages: { python: ['made-up'] } });
    const missing = setUp('package', { javac: '' });
    expect([missing.status, missing.stderr]).toEqual([
      3,
      expect.stringContaining('not installed: made-up'),
    ]);
    write('package/lib/made_up.py', 'raise ImportError("half installed")');
    const broken = setUp('package');
    expect([broken.status, broken.stderr]).toEqual([1, expect.stringContaining('half installed')]);
  });

  withUnzip('fails if a program that "languages" names is missing', () => {
    unpack('program', { languages: { '.x': { build: ["it's $(odd)"], run: ['{out}'] } } });
    const { status, stderr } = setUp('program');
    expect([status, stderr]).toEqual([1, expect.stringContaining("needs it's $(odd), which")]);
  });

  withLanguages('fails if Java does not run', () => {
    unpack('java');
    const { status, stderr } = setUp('java', { java: 'echo damaged >&2; exit 1' });
    expect([status, stderr]).toEqual([3, expect.stringMatching(/damaged.*cannot grade/s)]);
  });
});

describe.runIf(process.platform !== 'win32')('run_autograder', () => {
  withUnzip('grades the submission', () => {
    unpack('right');
    expect(resultsOf('right').score).toBe(10);
  });

  const failure = (words) => ({
    output: expect.stringContaining(words),
    tests: [{ name: 'Not graded: the grader failed', score: 0, status: 'failed' }],
    extra_data: { status: 'grader failed' },
  });

  withUnzip('says that the grader failed, in a file that has a score for Gradescope', () => {
    unpack('fault', { languages: { '.js': { run: ['no-such-program'] } } });
    expect(resultsOf('fault')).toMatchObject(failure('Cannot start no-such-program'));
  });

  withUnzip('does the same if Node does not run', () => {
    unpack('node');
    expect(resultsOf('node', { node: 'exit 1' })).toMatchObject(failure('It did not start.'));
  });
});
