import { checkChoice } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import { listedMatchers } from './listed.js';
import { shared } from './shared.js';
import { createStrategy, ignoringBlanks, type WinStrategy } from './strategy.js';

const PLACES = ['top', 'middle', 'bottom'] as const;

/**
 * Wins with one given row. A board with an even number of rows has no middle one. Users get it
 * from `hallPattern`.
 */
export function namedRow(place: (typeof PLACES)[number]): WinStrategy {
  checkChoice(place, 'place', PLACES);
  const name = `${place} line`;
  return shared(`namedRow ${place}`, () =>
    createStrategy({
      name,
      description: `Mark every cell of the ${place} row.`,
      matcherOn: ignoringBlanks(
        listedMatchers(name, ({ rows, cols }) => {
          const row = { top: 0, middle: (rows - 1) / 2, bottom: rows - 1 }[place];
          return Number.isInteger(row) ? [range(cols, row * cols)] : [];
        }),
      ),
      toStored: () => ({ type: 'namedRow', place }),
    }),
  );
}
