// npm run test:mutation [-- AREA…]. Each area's mutants face that area's own tests alone.
// Results are kept in .cache, so a second run tries only what has changed.
import { Stryker } from '@stryker-mutator/core';

const areas =
  process.argv.length > 2 ? process.argv.slice(2) : ['board', 'strategies', 'game', 'bingo'];
const scores = [];
for (const area of areas) {
  process.env.MUTATION_AREA = area;
  const results = await new Stryker({
    mutate: [`src/${area}/**/*.ts`],
    testRunner: 'vitest',
    plugins: [import.meta.resolve('@stryker-mutator/vitest-runner')],
    vitest: { configFile: 'test/mutation/vitest.js', related: false },
    concurrency: Number(process.env.MUTATION_JOBS ?? 2),
    timeoutMS: 2000,
    incremental: true,
    incrementalFile: `.cache/mutation-${area}.json`,
    tempDirName: '.cache/stryker',
    ignorePatterns: ['.cache', 'dist', 'docs'],
    disableTypeChecks: false,
    reporters: ['progress-append-only', 'clear-text'],
  }).runMutationTest();
  const count = (...statuses) => results.filter(({ status }) => statuses.includes(status)).length;
  const killed = count('Killed', 'Timeout');
  const mutants = killed + count('Survived', 'NoCoverage');
  scores.push({ area, mutants, killed, percent: Number(((100 * killed) / mutants).toFixed(1)) });
}
console.table(scores);
