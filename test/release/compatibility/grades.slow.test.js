// An assignment file keeps the cases and the scores that it had in 1.0.0. The fixture was written
// by that release, and is never regenerated.
import { readFileSync } from 'node:fs';
import { gradeFunction, testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { ASSIGNMENTS, checkersFor, digest, gradeOf } from './graded-assignments.js';

const recorded = JSON.parse(readFileSync('test/release/fixtures/grades-1.0.0.json', 'utf8'));

describe.each(Object.entries(recorded))('%s', (name, { count, sha256, grades }) => {
  const cases = testCases(ASSIGNMENTS[name]);
  const checkers = checkersFor(cases);

  test('has the same cases', () => {
    const unrecorded = { accepted: undefined, why: undefined, returns: undefined };
    const recordedKeys = cases.map((each) => ({ ...each, ...unrecorded }));
    expect([cases.length, digest(recordedKeys)]).toEqual([count, sha256]);
  });

  test.each(Object.keys(grades))('gives the same grade to: %s', (checker) => {
    expect(gradeOf(gradeFunction(ASSIGNMENTS[name], checkers[checker]))).toEqual(grades[checker]);
  });
});
