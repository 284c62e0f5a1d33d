// Corners, blocks and the whole board.
import { colOf, rowOf, type Size } from '../board/cells.js';
import type { Layout } from '../board/layout.js';
import { checkFlag, checkInteger, checkKeys } from '../internal/checks.js';
import { listOf, range } from '../internal/lists.js';
import { withoutDefaults } from '../internal/stored.js';
import { listedMatchers } from './listed.js';
import { createStrategy, ignoringBlanks, shared, type WinStrategy } from './strategy.js';

/** The options of {@link postageStamp}. */
export interface PostageStampOptions {
  /** The side of the block. 2 by default. */
  readonly size?: number | undefined;
  /** The block must sit in a corner. By default it may be anywhere. */
  readonly cornersOnly?: boolean | undefined;
}

const STAMP_SIZE = 2;

/** The top left cell of each place that a box can take on the board, in reading order. */
export function* placesFor(box: Size, { rows, cols }: Size): Generator<number> {
  for (let row = 0; row + box.rows <= rows; row++) {
    for (let col = 0; col + box.cols <= cols; col++) yield row * cols + col;
  }
}

/** The top left cell of a square block in each corner. On a narrow board, some coincide. */
function cornerPlaces(side: number, { rows, cols }: Size): number[] {
  const right = cols - side;
  const bottom = (rows - side) * cols;
  return [...new Set([0, right, bottom, bottom + right])];
}

/** The two ends of the top row and of the bottom row, leaving blanks aside. */
export function cornerCells({ rows, cols, blanks = [] }: Layout): number[] {
  const ends = [0, rows - 1].flatMap((row) => {
    const cells = range(cols, row * cols).filter((cell) => !blanks.includes(cell));
    return [cells[0], cells[cells.length - 1]];
  });
  return [...new Set(ends)];
}

/**
 * Wins with the four corners. On a 90-ball ticket, they are the first and last numbers of the top
 * and bottom rows.
 */
export function corners(): WinStrategy {
  const name = 'four corners';
  return shared('corners', () =>
    createStrategy({
      kind: 'corners',
      name,
      description: 'Mark the four corner cells.',
      matcherOn: listedMatchers(name, (layout) => [cornerCells(layout)]),
      toStored: () => ({ type: 'corners' }),
    }),
  );
}

/** Wins with every cell that is not blocked: a blackout, or full house. */
export function coverAll(): WinStrategy {
  const name = 'cover-all';
  return shared('coverAll', () =>
    createStrategy({
      kind: 'coverAll',
      name,
      description: 'Mark every cell.',
      matcherOn: ignoringBlanks(
        listedMatchers(name, ({ rows, cols, blocked }) => {
          const holes = new Set(blocked);
          return [range(rows * cols).filter((cell) => !holes.has(cell))];
        }),
      ),
      toStored: () => ({ type: 'coverAll' }),
    }),
  );
}

/**
 * Wins with a square block of cells: 2×2 and anywhere, unless the options say otherwise.
 *
 * @example
 * postageStamp({ cornersOnly: true }); // four patterns, where the default has 16 on 5×5
 * @throws `invalid-rules`
 */
export function postageStamp(options: PostageStampOptions = {}): WinStrategy {
  const { size = STAMP_SIZE, ...given } = checkKeys(options, 'the options', [
    'size',
    'cornersOnly',
  ]);
  const side = checkInteger(size, 'size');
  const cornersOnly = checkFlag(given.cornersOnly, 'cornersOnly');
  return shared(`postageStamp ${side} ${cornersOnly}`, () => stampStrategy(side, cornersOnly));
}

function stampStrategy(side: number, cornersOnly: boolean): WinStrategy {
  const name = side === STAMP_SIZE ? 'postage stamp' : `${side}×${side} postage stamp`;
  return createStrategy({
    kind: 'postageStamp',
    name,
    description: `Mark a ${side}×${side} block of cells ${cornersOnly ? 'in a corner' : 'anywhere'}.`,
    matcherOn: listedMatchers(name, function* (layout) {
      if (side > layout.rows || side > layout.cols) return;
      // The block in the top left corner. Adding a place's index moves it there.
      const block = listOf(side * side, (i) => rowOf(i, side) * layout.cols + colOf(i, side));
      const places = cornersOnly
        ? cornerPlaces(side, layout)
        : placesFor({ rows: side, cols: side }, layout);
      for (const place of places) yield block.map((offset) => place + offset);
    }),
    toStored: () =>
      withoutDefaults(
        { type: 'postageStamp', size: side, cornersOnly },
        { size: STAMP_SIZE, cornersOnly: false },
      ),
  });
}
