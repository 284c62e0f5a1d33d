// The tests that mutants face: the quick ones that import the source, with fewer random cases.
import { unit } from '../vitest.js';

// These run the build in another process, so they cannot notice a mutant.
const testsOfTheBuild = [
  'test/cli/**',
  'test/grader/{run,class,reports}/**',
  'test/release/docs/**',
  'test/release/examples/**',
  'test/release/limits/limits.test.js',
];

export default {
  ...unit,
  test: {
    ...unit.test,
    exclude: [...unit.test.exclude, ...testsOfTheBuild],
    env: {
      PROPERTY_RUNS: process.env.PROPERTY_RUNS ?? '50',
      FUZZ_RUNS: process.env.FUZZ_RUNS ?? '500',
    },
  },
};
