// What each cache and fast path saves. The source is built twice, once with that part switched off,
// and both builds do a job that the part is there for. A part whose ratio is below 1.2 should go.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { median, race, table } from './measure.js';
import { PARTS } from './cache-jobs.js';

const PROCESSES = 5;
const FOLDER = resolve('.cache/bench');

/** Builds the core and `Match` as one file. `off` names a file of src, its text, and what replaces that. */
function buildAs(name, off) {
  const switchOff = ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!off || path !== resolve('src', off.file)) return undefined;
      const source = readFileSync(path, 'utf8');
      assert(source.includes(off.from), `${off.file} does not hold: ${off.from}`);
      return { contents: source.replace(off.from, off.to), loader: 'ts' };
    });
  return build({
    stdin: {
      contents: "export * from './src/index.ts'; export * from './src/match/index.ts';",
      resolveDir: '.',
    },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minifySyntax: true,
    outfile: `${FOLDER}/${name}.mjs`,
    plugins: [{ name: 'switch off', setup: switchOff }],
  });
}

/** The time without a part, divided by the time with it. */
async function measure(index) {
  const results = new Set();
  const runs = {};
  for (const name of ['whole', index]) {
    // Each build gets its own copy of the job, so that the engine optimises it for that build.
    const { PARTS: parts } = await import(`./cache-jobs.js?${name}`);
    const job = parts[index].prepare(await import(pathToFileURL(`${FOLDER}/${name}.mjs`)));
    runs[name] = () => results.add(job());
  }
  const times = race(runs, 9);
  assert.equal(results.size, 1);
  return times[index] / times.whole;
}

if (process.argv[2] === '--part') {
  console.log(await measure(process.argv[3]));
} else {
  mkdirSync(FOLDER, { recursive: true });
  await Promise.all([buildAs('whole'), ...PARTS.map(({ off }, index) => buildAs(index, off))]);
  // The engine optimises a little differently in each process, so each ratio is a median of several.
  const rows = PARTS.map(({ name, job }, index) => {
    const args = [fileURLToPath(import.meta.url), '--part', index];
    const ratios = Array.from({ length: PROCESSES }, () =>
      Number(execFileSync(process.execPath, args)),
    );
    return [name, job, median(ratios)];
  });
  table('Caches and fast paths', [['Part', 'Job', 'Time without ÷ with'], ...rows]);
}
