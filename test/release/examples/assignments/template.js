// Tests one template of `gridrules init`, by grading a class of right, untouched and faulty work.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { failingTests, needingRunner } from '../../../support/test-runners.js';
import { cli, folder, needing, read, write } from '../../../support/cli.js';

const PROGRAMS = { '.py': 'python3', '.js': 'node', '.java': 'javac' };
/** The most points, out of 100, that an untouched starter may earn. */
const NEXT_TO_NOTHING = 2;

/** A test that needs numpy. Without it, the test says so and is skipped, except in CI. */
export function needingNumpy(name, run) {
  const isThere = process.env.CI || spawnSync('python3', ['-c', 'import numpy']).status === 0;
  return isThere ? test(name, run) : test.skip(`${name} (skipped: numpy is not installed)`, run);
}

/** The text of each file in a folder that has this ending, by its name. */
export function filesIn(directory, ending) {
  const names = readdirSync(directory).filter((name) => extname(name) === ending);
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(join(directory, name), 'utf8')]),
  );
}

export function withBug(files, { file, from, to }) {
  expect(files[file].split(from), `${file} has "${from}" once`).toHaveLength(2);
  return { ...files, [file]: files[file].replace(from, to) };
}

/** Grades students, who are given as their files by their names. Returns results by name. */
export function gradeClass(template, ending, students) {
  const classFolder = `class-${template}-${ending.slice(1)}`;
  for (const [student, files] of Object.entries(students)) {
    for (const [name, text] of Object.entries(files)) write(join(classFolder, student, name), text);
  }
  const run = cli(['grade', `${template}/assignment.json`, classFolder, '--format', 'json']);
  expect(run.status, run.stderr).toBe(0);
  return Object.fromEntries(JSON.parse(run.stdout).map((result) => [result.name, result]));
}

function failedCategories({ categories }) {
  return categories.filter(({ passed, total }) => passed < total);
}

/** The names of the functions that failed a case, in the order of the report. */
function failedFunctions(assignment, result) {
  const names = failedCategories(result).map(
    ({ task, game }) =>
      assignment.tasks?.[task].function ?? assignment.games[game].function ?? assignment.function,
  );
  return [...new Set(names)];
}

/**
 * Declares the tests of a template in one language.
 *
 * A bug replaces the text `from` by `to` in one `file` of the right solution. It must fail cases of
 * the functions in `lowers` and of no others, and, if `inGames` is given, in just those games.
 */
export function testTemplate(template, ending, options = {}) {
  const { solution = template, starterFolder = '', bugs = [] } = options;
  const { maybe = needing(PROGRAMS[ending]) } = options;
  const ownBugs = bugs.filter(({ file }) => extname(file) === ending);

  function gradeEveryone() {
    // The first language's call writes the template, and later calls leave it as it is.
    cli(['init', template]);
    const starter = filesIn(join(folder, template, starterFolder), ending);
    const right = {
      ...starter,
      ...filesIn(join('test/release/examples/assignments/solutions', solution), ending),
    };
    expect(Object.keys(right)).toEqual(Object.keys(starter));
    const faulty = ownBugs.map((bug, i) => [`bug-${i}`, withBug(right, bug)]);
    return gradeClass(template, ending, { right, starter, ...Object.fromEntries(faulty) });
  }

  let results;
  function resultOf(student) {
    results ??= gradeEveryone();
    // Work that could not be run has an error in place of a grade.
    expect(results[student].error).toBeUndefined();
    return results[student];
  }

  describe(`${template}, in ${ending} files`, () => {
    maybe('a right solution gets exactly 100', () => {
      expect(failedCategories(resultOf('right'))).toEqual([]);
      expect(resultOf('right').score).toBe(1);
    });

    maybe('the starter is graded, and gets next to nothing', () => {
      expect(resultOf('starter').score * 100).toBeLessThanOrEqual(NEXT_TO_NOTHING);
    });

    if (ending !== '.js') {
      const runner = ending === '.py' ? 'pytest' : 'junit';
      needingRunner(runner, maybe)(
        `the tests for ${runner} fail in just the categories that grade does`,
        () => {
          cli(['init', template]);
          const assignment = JSON.parse(read(`${template}/assignment.json`));
          const isCard = (task) => assignment.tasks?.[task].returns === 'card';
          const packable = { ...assignment, tasks: assignment.tasks?.filter((_, i) => !isCard(i)) };
          const out = `${runner}-${template}`;
          cli(['pack', runner, write(`${template}/packable.json`, packable), '--out', out]);
          for (const student of ['right', 'starter', ...ownBugs.map((_, i) => `bug-${i}`)]) {
            const failed = failedCategories(resultOf(student)).filter(({ task }) => !isCard(task));
            const work = join(`class-${template}-${ending.slice(1)}`, student);
            expect([student, Object.keys(failingTests(runner, out, work)).sort()]).toEqual([
              student,
              failed.map(({ name }) => name.replaceAll('×', 'x')).sort(),
            ]);
          }
        },
      );
    }

    for (const [i, { name, lowers, inGames, feedback }] of ownBugs.entries()) {
      maybe(`a solution that ${name} loses marks for ${lowers.join(' and ')} only`, () => {
        const result = resultOf(`bug-${i}`);
        const failed = failedCategories(result);
        const assignment = JSON.parse(read(`${template}/assignment.json`));
        expect(failedFunctions(assignment, result)).toEqual(lowers);
        expect(result.score).toBeLessThan(1);
        if (inGames) expect([...new Set(failed.map(({ game }) => game))]).toEqual(inGames);
        if (feedback) expect(failed[0].failure.message).toContain(feedback);
      });
    }
  });
}
