// A Stryker test runner for synchronous tests. Vitest starts a worker for each mutant, which takes
// far longer than the tests do. This evaluates one bundle of the tests and the source instead.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import fc from 'fast-check';
import { createApi } from './vitest-api.js';
import { area, LEFT_OUT, PROPERTY_RUNS } from './vitest.js';

const [PASSED, FAILED] = [0, 1];

async function bundle() {
  const files = readdirSync(`test/${area}`)
    .map((name) => `test/${area}/${name}`)
    .filter((file) => file.endsWith('.test.js') && !LEFT_OUT.includes(file));
  const { outputFiles } = await build({
    stdin: {
      contents: ['test/support/setup.js', ...files].map((file) => `import './${file}';`).join(''),
      resolveDir: process.cwd(),
    },
    absWorkingDir: process.cwd(),
    alias: {
      gridrules: resolve('src/index.ts'),
      'gridrules/bingo': resolve('src/bingo/index.ts'),
      'gridrules/render': resolve('src/render/index.ts'),
    },
    external: ['vitest', 'fast-check'],
    bundle: true,
    format: 'cjs',
    ignoreAnnotations: true,
    write: false,
  });
  return `'use strict';${outputFiles[0].text}`;
}

/** Evaluates the code afresh, so that no state passes from one mutant to the next. */
function testsIn(code) {
  const { tests, api } = createApi();
  compileFunction(code, ['require'])((name) => (name === 'vitest' ? api : fc));
  return tests;
}

/** The code without its coverage counters, and without the switches of all other mutants. */
const withOnly = (mutant, code) =>
  code
    .replace(/stryMutAct_\w+\("(\d+)"\)/g, (call, id) => (id === mutant.id ? call : 'false'))
    .replace(/stryCov_\w+\("[^)]*\)/g, '0');

/** What a function throws, as text. */
function failureOf(run) {
  let result;
  try {
    result = run();
  } catch (error) {
    return String(error).slice(0, 200);
  }
  return result instanceof Promise ? 'This runner takes only synchronous tests.' : undefined;
}

class BundleRunner {
  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    process.env.PROPERTY_RUNS = PROPERTY_RUNS;
    this.code = await bundle();
    this.times = [];
  }

  dryRun() {
    const stryker = (globalThis.__stryker__ = {});
    const tests = testsIn(this.code).map(({ name, run }, index) => {
      const id = (stryker.currentTestId = String(index));
      const start = performance.now();
      const failureMessage = failureOf(run);
      const status = failureMessage === undefined ? PASSED : FAILED;
      return { id, name, status, failureMessage, timeSpentMs: performance.now() - start };
    });
    return { status: 'complete', tests, mutantCoverage: stryker.mutantCoverage };
  }

  mutantRun({ activeMutant, testFilter, hitLimit }) {
    const stryker = { activeMutant: activeMutant.id, hitCount: 0, hitLimit };
    globalThis.__stryker__ = stryker;
    const killed = (killedBy, failureMessage) =>
      stryker.hitCount > hitLimit
        ? { status: 'timeout', reason: 'An endless loop' }
        : { status: 'killed', killedBy, failureMessage, nrOfTests: 1 };

    let tests;
    const loadFailure = failureOf(() => (tests = testsIn(withOnly(activeMutant, this.code))));
    if (loadFailure !== undefined) return killed([], loadFailure);
    // The quickest tests go first, as one failure is enough.
    const ids = [...(testFilter ?? Object.keys(tests))].sort(
      (a, b) => (this.times[a] ?? 0) - (this.times[b] ?? 0),
    );
    for (const id of ids) {
      const start = performance.now();
      const failure = failureOf(tests[id].run);
      if (failure !== undefined) return killed([id], failure);
      this.times[id] = performance.now() - start;
    }
    return { status: 'survived', nrOfTests: ids.length };
  }
}

export const strykerPlugins = [
  { kind: 'TestRunner', name: 'bundle', injectableClass: BundleRunner },
];
