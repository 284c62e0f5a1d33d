// The tests of one area, with fewer random cases and without the exhaustive counts.
import { alias } from '../config/vitest.js';

const area = process.env.MUTATION_AREA;

export default {
  resolve: { alias },
  test: {
    include: [`test/${area}/*.test.js`],
    exclude: ['test/game/counts.test.js'],
    setupFiles: ['test/support/setup.js'],
    env: { PROPERTY_RUNS: '50' },
    testTimeout: 60_000,
  },
};
