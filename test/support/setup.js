import fc from 'fast-check';
import { expect } from 'vitest';

fc.configureGlobal({
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  // Shrinking is wasted on a mutant, which only has to fail.
  endOnFailure: Boolean(process.env.STRYKER_MUTATOR_WORKER),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 200),
});

expect.extend({
  /** The function throws a GridRulesError with this code, and each part is in its message. */
  toRefuse(run, code, ...parts) {
    let error;
    try {
      run();
    } catch (thrown) {
      error = thrown;
    }
    const says = (part) =>
      typeof part === 'string' ? error.message.includes(part) : part.test(error.message);
    return {
      pass: error?.name === 'GridRulesError' && error.code === code && parts.every(says),
      message: () =>
        `expected ${code} with ${parts.join(' and ')}, got ${error?.code ?? ''} ${error?.stack ?? 'no error'}`,
    };
  },
});
