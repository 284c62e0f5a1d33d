import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

// `npm test` runs the project "unit": every test that is neither slow nor in one of these folders,
// each of which needs something more than a build, and has a script of its own.
const apart = ['corpus', 'package', 'browser', 'peers'];
const apartTests = apart.map((name) => `test/release/${name}/**`);
const slowTests = 'test/**/*.slow.test.js';

// Tests import the library by its public names, and get the source.
const alias = [
  { find: /^gridrules$/, replacement: `${root}src/index.ts` },
  { find: /^gridrules\/grade$/, replacement: `${root}src/grader/index.ts` },
  { find: /^gridrules\/(\w+)$/, replacement: `${root}src/$1/index.ts` },
];

/** Loading src afresh for each file would take a third of the quick tests' time. */
const SHARED_PROCESSES = { isolate: false, restoreMocks: true, unstubGlobals: true };

const project = (name, include, exclude = [], env = {}) => ({
  root,
  resolve: { alias },
  test: {
    name,
    include,
    exclude: ['**/node_modules/**', ...exclude],
    env,
    globalSetup: ['test/support/scratch.js'],
    ...(name === 'unit' && SHARED_PROCESSES),
    setupFiles: ['test/support/setup.js'],
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});

export const unit = project('unit', ['test/**/*.test.js'], [slowTests, ...apartTests]);

export default {
  root,
  test: {
    // Vitest would leave one core idle, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
    projects: [
      unit,
      project('slow', [slowTests], apartTests),
      ...apart.map((name) => project(name, [`test/release/${name}/*.test.js`])),
      // The project "browser" uses Chromium, and this one runs the same tests again.
      project('firefox', ['test/release/browser/*.test.js'], [], { TEST_BROWSER: 'firefox' }),
    ],
  },
};
