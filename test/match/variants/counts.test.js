import { expect, test } from 'vitest';
import { COUNTS } from './counts.js';

/** Sequences that reach the same `key` are extended together, which is quick and tests the key too. */
function countSequences(variant, depth) {
  const counts = [];
  let positions = [{ state: variant.start(), ways: 1 }];
  for (let length = 1; length <= depth; length++) {
    const unfinished = positions.filter(({ state }) => !state.result);
    counts.push(
      unfinished.reduce((sum, { state, ways }) => sum + ways * variant.legalMoves(state).length, 0),
    );
    if (length < depth) positions = afterOneMove(variant, unfinished);
  }
  return counts;
}

function afterOneMove(variant, positions) {
  const byKey = new Map();
  for (const { state: before, ways } of positions) {
    for (const move of variant.legalMoves(before)) {
      const state = variant.play(before, move);
      const key = variant.key(state);
      byKey.set(key, { state, ways: ways + (byKey.get(key)?.ways ?? 0) });
    }
  }
  return [...byKey.values()];
}

test.each(COUNTS)(
  '$name has the known numbers of move sequences',
  ({ variant, counts, quickDepth = counts.length }) => {
    expect(countSequences(variant, quickDepth)).toEqual(counts.slice(0, quickDepth));
  },
);
