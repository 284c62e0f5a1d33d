// Runs the tests that `pack` writes, with Debian's pytest and JUnit 5, and with no Node on the PATH.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'vitest';
import { folder } from './cli.js';

export const PYTEST = '/usr/bin/pytest-3';
export const JUNIT = '/usr/share/java/junit-platform-console-standalone.jar';

/** A test that needs a runner. Without it, the test says so and is skipped, except in CI. */
export function needingRunner(runner, maybe = test) {
  const isThere = process.env.CI || existsSync(runner === 'pytest' ? PYTEST : JUNIT);
  return (name, run) =>
    isThere ? maybe(name, run) : test.skip(`${name} (skipped: ${runner} is not installed)`, run);
}

const RUNNERS = {
  pytest(tests, work, reports) {
    const flags = ['-p', 'no:cacheprovider', `--junitxml=${join(reports, 'report.xml')}`];
    spawnSync(PYTEST, [tests, ...flags], { cwd: work, env: {}, stdio: 'ignore', timeout: 240_000 });
  },
  junit(tests, work, reports) {
    const sources = [tests, work].flatMap((each) =>
      readdirSync(each)
        .filter((name) => name.endsWith('.java'))
        // The student's folder may have a copy of the glue.
        .filter((name) => each === tests || !existsSync(join(tests, name)))
        .map((name) => join(each, name)),
    );
    const classes = join(reports, 'classes');
    execFileSync('javac', ['--release', '11', '-cp', JUNIT, '-d', classes, ...sources]);
    const flags = [
      '-cp',
      [classes, tests].join(delimiter),
      '-c',
      'RulesTest',
      '--reports-dir',
      reports,
    ];
    spawnSync('java', ['-XX:TieredStopAtLevel=1', '-jar', JUNIT, ...flags], {
      cwd: work,
      stdio: 'ignore',
    });
  },
};

const ENTITIES = { '&quot;': '"', '&lt;': '<', '&gt;': '>', '&#10;': '\n', '&amp;': '&' };
const unescaped = (text) => text.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);

/** Each failing test's part of the runner's report, by the test's name. The paths are in the scratch folder. */
export function failingTests(runner, tests, work) {
  const reports = mkdtempSync(join(folder, 'reports-'));
  RUNNERS[runner](join(folder, tests), join(folder, work), reports);
  const name = runner === 'pytest' ? 'report.xml' : 'TEST-junit-jupiter.xml';
  const [, ...cases] = unescaped(readFileSync(join(reports, name), 'utf8')).split('<testcase ');
  if (cases.length === 0) throw new Error(`${runner} ran no test.`);
  const nameOf = (text) =>
    (/test_rules\[(.*?)\]" /.exec(text) ??
      /display-name: (.*)/.exec(text) ??
      / name="(.*?)"/.exec(text))[1];
  const failed = cases.filter((text) => /<failure|<error/.test(text));
  return Object.fromEntries(failed.map((text) => [nameOf(text), text]));
}
