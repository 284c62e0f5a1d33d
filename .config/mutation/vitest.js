// The tests of one area, with fewer random cases, and without those that take seconds.
import { alias } from '../vitest.js';

export const area = process.env.MUTATION_AREA;
export const PROPERTY_RUNS = '50';
export const LEFT_OUT = ['test/game/counts.test.js', `test/${area}/large.test.js`];

export default {
  resolve: { alias },
  test: {
    include: [`test/${area}/*.test.js`],
    exclude: LEFT_OUT,
    setupFiles: ['test/support/setup.js'],
    env: { PROPERTY_RUNS },
    testTimeout: 60_000,
  },
};
