// Lines in a cube. Each layer is one row of the board, so the cell at (z, y, x) has the index
// (z * size + y) * size + x.
import { MAX_CELLS } from '../board/layout.js';
import { fail } from '../errors.js';
import { checkInteger, checkLimit } from '../internal/checks.js';
import { listOf, range } from '../internal/lists.js';
import { listedMatchers } from './listed.js';
import { createStrategy, shared, type WinStrategy } from './strategy.js';

/** Wins with a straight line from one side of a cube to the other. */
export function cubeLine(size: number): WinStrategy {
  checkInteger(size, 'size');
  return shared(`cube ${size}`, () => cubeStrategy(size));
}

function cubeStrategy(size: number): WinStrategy {
  checkLimit(size ** 3, MAX_CELLS, `cells in a cube of size ${size}`);
  const name = `${size} in a row in a cube`;
  const matcherOn = listedMatchers(name, () => linesInCube(size));
  return createStrategy({
    kind: 'cube',
    name,
    description: `Mark ${size} in a row, within one layer of the cube or through all its layers.`,
    matcherOn(layout, excludeFree) {
      if (layout.rows !== size || layout.cols !== size * size) {
        fail(
          'invalid-rules',
          `A cube of size ${size} needs a ${size}×${size * size} board, not ${layout.rows}×${layout.cols}.`,
        );
      }
      return matcherOn(layout, excludeFree);
    },
    toStored: () => ({ type: 'cube', size }),
  });
}

/** Along a line, each of the three coordinates stays the same, counts up or counts down. */
function* linesInCube(size: number): Generator<number[]> {
  const courses = [
    ...range(size).map((start) => ({ start, step: 0 })),
    { start: 0, step: 1 },
    { start: size - 1, step: -1 },
  ];
  const indexOf = (z: number, y: number, x: number): number => (z * size + y) * size + x;
  for (const z of courses) {
    for (const y of courses) {
      for (const x of courses) {
        const first = indexOf(z.start, y.start, x.start);
        const stride = indexOf(z.step, y.step, x.step);
        // A stride of 0 is no line, and a negative one is another line, read from its far end.
        if (stride > 0) yield listOf(size, (i) => first + i * stride);
      }
    }
  }
}
