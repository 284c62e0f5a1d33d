import { solve } from 'gridrules/solver';
import { expect } from 'vitest';
import { readPosition, scoreOf } from '../../support/connect-four.js';
import { corpusTest, linesOf } from './corpus.js';

for (const name of ['Test_L3_R1', 'Test_L2_R1', 'Test_L2_R2', 'Test_L1_R1']) {
  corpusTest(`the 1,000 scores of Pascal Pons's ${name}`, () => {
    const lines = linesOf(`connect-four/${name}`);
    let nodes = 0;
    for (const line of lines) {
      const { game, score } = readPosition(line);
      const solution = solve(game, { timeLimit: Infinity });
      expect(scoreOf(game, solution), line).toBe(score);
      nodes += solution.nodes;
    }
    expect(lines).toHaveLength(1000);
    // His solver visits 39,808 a position there.
    if (name === 'Test_L2_R2') expect(nodes / 1000).toBeLessThan(1.2 * 39_808);
  });
}
