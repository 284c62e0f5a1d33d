// Mutation testing. Run all of the library, or choose a folder or a file:
//
//   npm run test:mutation
//   npm run test:mutation -- --mutate 'src/game/**/*.ts'
//   npm run test:mutation -- --mutate src/game/moves.ts
export default {
  // The command and the runner are tested through the build, which a mutant never reaches.
  mutate: ['src/**/*.ts', '!src/cli/**', '!src/grader/{run,class,reports}/**'],
  testRunner: 'vitest',
  // Stryker is installed in this folder, where it would not look for its plugin by itself.
  plugins: [import.meta.resolve('@stryker-mutator/vitest-runner')],
  vitest: { configFile: '.config/mutation/vitest.js' },
  // The first run, which records what each test covers, is several times as slow as npm test.
  dryRunTimeoutMinutes: 20,
  // A mutant may allocate without end.
  testRunnerNodeArgs: ['--max-old-space-size=1024'],
  // Vitest does not check types, so Stryker need not switch the checks off.
  disableTypeChecks: false,
  ignorePatterns: ['.cache', 'dist'],
  tempDirName: '.cache/stryker',
  reporters: ['progress', 'clear-text', 'html'],
  clearTextReporter: { reportTests: false, logTests: false },
  htmlReporter: { fileName: '.cache/mutation.html' },
};
