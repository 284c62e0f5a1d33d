// Whole lines: runs that are as long as the board allows.
import { checkChoice } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import { anyPart } from './combinators.js';
import { runMatcher } from './in-a-row.js';
import { stepsOf, type Direction } from './lines.js';
import { listedMatchers } from './listed.js';
import { createStrategy, ignoringBlanks, shared, type WinStrategy } from './strategy.js';

function wholeLines(
  type: string,
  name: string,
  description: string,
  directions: Direction[],
): WinStrategy {
  const inDirections = lineMatchers(name, directions);
  const inRows = ignoringBlanks(lineMatchers(name, ['row']));
  return createStrategy({
    kind: type,
    name,
    description,
    toStored: () => ({ type }),
    matcherOn(layout, excludeFree) {
      // Blanks can leave a column or a diagonal with a single cell, so those count only if asked for alone.
      const isRowsOnly = layout.blanks !== undefined && directions.includes('row');
      return (isRowsOnly ? inRows : inDirections)(layout, excludeFree);
    },
  });
}

function lineMatchers(name: string, directions: Direction[]): WinStrategy['matcherOn'] {
  return (layout, excludeFree = false) => {
    const { rows, cols } = layout;
    const lengths = { row: cols, column: rows, diagonal: Math.min(rows, cols) };
    const matchers = directions.map((direction) => {
      const k = lengths[direction];
      const steps = stepsOf([direction]);
      return runMatcher(layout, { name, k, steps, exact: false, wrap: false, excludeFree });
    });
    return anyPart(matchers);
  };
}

/** Wins with one whole row. */
export function anyRow(): WinStrategy {
  return shared('anyRow', () =>
    wholeLines('anyRow', 'any row', 'Mark every cell of one row.', ['row']),
  );
}

/** Wins with one whole column. */
export function anyColumn(): WinStrategy {
  return shared('anyColumn', () =>
    wholeLines('anyColumn', 'any column', 'Mark every cell of one column.', ['column']),
  );
}

/** Wins with a diagonal as long as the shorter side: there are two on a square board, six on 5×7. */
export function anyDiagonal(): WinStrategy {
  const description = 'Mark every cell of one full-length diagonal.';
  return shared('anyDiagonal', () =>
    wholeLines('anyDiagonal', 'any diagonal', description, ['diagonal']),
  );
}

/** Wins with a whole row, column or diagonal: ordinary bingo. On a 90-ball ticket, a line is a row. */
export function anyLine(): WinStrategy {
  const description = 'Mark every cell of one row, column or full-length diagonal.';
  return shared('anyLine', () =>
    wholeLines('anyLine', 'any line', description, ['row', 'column', 'diagonal']),
  );
}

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
      kind: 'namedRow',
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
