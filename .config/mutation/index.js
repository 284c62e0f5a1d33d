// npm run test:mutation [-- AREA…]. Each area's mutants face that area's own tests alone.
// Reports go to .cache. MUTATION_RUNNER=vitest runs the same tests in Vitest itself, far more slowly.
import { Stryker } from '@stryker-mutator/core';

const areas =
  process.argv.length > 2 ? process.argv.slice(2) : ['board', 'strategies', 'game', 'bingo'];
const scores = [];
for (const area of areas) {
  process.env.MUTATION_AREA = area;
  const results = await new Stryker({
    mutate: [`src/${area}/**/*.ts`],
    testRunner: process.env.MUTATION_RUNNER ?? 'bundle',
    testRunnerNodeArgs: ['--max-old-space-size=1024'],
    plugins: [
      import.meta.resolve('@stryker-mutator/vitest-runner'),
      import.meta.resolve('./runner.js'),
    ],
    vitest: { configFile: '.config/mutation/vitest.js', related: false },
    concurrency: Number(process.env.MUTATION_JOBS ?? 2),
    timeoutMS: 2000,
    timeoutFactor: 1,
    jsonReporter: { fileName: `.cache/mutation-${area}.json` },
    tempDirName: '.cache/stryker',
    ignorePatterns: ['.cache', 'dist', 'docs'],
    disableTypeChecks: false,
    reporters: ['progress-append-only', 'clear-text', 'json'],
    clearTextReporter: { reportTests: false, logTests: false },
  }).runMutationTest();
  const count = (...statuses) => results.filter(({ status }) => statuses.includes(status)).length;
  const killed = count('Killed', 'Timeout');
  const mutants = killed + count('Survived', 'NoCoverage');
  scores.push({ area, mutants, killed, percent: Number(((100 * killed) / mutants).toFixed(1)) });
}
console.table(scores);
