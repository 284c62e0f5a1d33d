import { anyLine, atLeast, hardWay } from 'gridrules';
import { bingo75, hallPattern, odds } from 'gridrules/bingo';
import { expect } from 'vitest';
import { corpusTest, linesOf } from './corpus.js';

const tableOf = (path) => linesOf(path).map((line) => line.split('\t'));

corpusTest("Bill Butler's chance of a line by each call, to six digits", () => {
  const { byCall } = odds(bingo75(), anyLine());
  const rows = tableOf('bingo/durango-one-card-cumulative.tsv').slice(1);
  expect(rows).toHaveLength(75);
  for (const [call, chance] of rows)
    expect(Number(byCall[call].toPrecision(6)), call).toBe(Number(chance));
});

corpusTest("the Wizard of Odds' chance of a first win on each call, to eight places", () => {
  const [[, ...names], ...rows] = tableOf('bingo/wizard-density.tsv');
  expect(names).toHaveLength(8);
  for (const [column, name] of names.entries()) {
    const lines = ['single', 'double', 'triple'].indexOf(name.split('_')[0]) + 1;
    const win = lines ? atLeast(lines, anyLine()) : hallPattern(name.replace('_', '-'));
    const { byCall } = odds(bingo75(), name.endsWith('_hw') ? hardWay(win) : win);
    for (const [call, ...chances] of rows) {
      expect(Number((byCall[call] - byCall[call - 1]).toFixed(8)), `${name} ${call}`).toBe(
        Number(chances[column]),
      );
    }
  }
});
