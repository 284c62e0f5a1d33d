// Timing and printing for the benchmark. Only ratios within one run mean anything.

export function time(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of each function. They take turns, so that a noisy spell hits them all. */
export function race(runs, rounds = 7) {
  const times = Object.entries(runs).map(([name, run]) => ({ name, run, taken: [] }));
  for (let round = 0; round <= rounds; round++)
    for (const each of times) each.taken.push(time(each.run));
  return Object.fromEntries(times.map(({ name, taken }) => [name, median(taken.slice(1))]));
}

/** The bytes that the result of `make` holds on to, typed arrays included. */
export function held(make) {
  const used = () => {
    for (let n = 0; n < 3; n++) globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const kept = [make()];
  const bytes = used() - before;
  kept.pop();
  return bytes;
}

const format = (value) =>
  typeof value === 'number'
    ? Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 })
    : (value ?? '');

/** Prints a Markdown table. */
export function table(title, [head, ...rows]) {
  const lines = [head, head.map(() => '---'), ...rows].map(
    (row) => `| ${row.map(format).join(' | ')} |`,
  );
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}
