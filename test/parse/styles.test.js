import fc from 'fast-check';
import { parseBoard } from 'gridrules';
import { expect, test } from 'vitest';
import { scaledRuns } from '../support/runs.js';
import { ANY_SIZE, printedBoards, USUAL_SIZES } from './printers.js';

const NAMES_A_CAUSE = /ambiguous|not a known mark|cells, but|column labels|holds no cells/;

/** Whether the very same text is also how another board is printed, so that no reader can tell. */
function hasTwin({ grid, style: { kind, empty, gap, edges, labels } }) {
  const isFullBelowTopRow = !grid[0].some(Boolean) && grid.slice(1).flat().every(Boolean);
  return (
    // `toString` writes * for a free cell.
    (kind === 'spaced' && gap === '' && empty === '*') ||
    // Without its first column, a 6×7 board is a 6×6 one in an indented frame.
    (edges === 'after' &&
      empty === ' ' &&
      grid[0].length === 7 &&
      grid.every((row) => row[0] === 0)) ||
    // The row labels 0, 1, 2 are a column of marks too.
    (empty === 'digits' && typeof labels?.left === 'number' && labels.top === null) ||
    // A top row of numbered cells is a row of labels too.
    (empty.startsWith('from') && isFullBelowTopRow)
  );
}

function expectSameOrRefusal({ grid, text }) {
  let board;
  try {
    board = parseBoard(text);
  } catch {
    expect(() => parseBoard(text), text).toRefuse('invalid-board', NAMES_A_CAUSE);
    return;
  }
  expect(board.toArray(), text).toEqual(grid);
}

const RUNS = { numRuns: scaledRuns(3) };

test('a board of a usual size comes back the same, or is refused by cause', () => {
  const boards = printedBoards(USUAL_SIZES).filter((printed) => !hasTwin(printed));
  fc.assert(fc.property(boards, expectSameOrRefusal), RUNS);
});

const showsEmptyCell = ({ grid, style }) =>
  ['.', '-', '_'].includes(style.empty) && grid.flat().includes(0);

test('a board of any size is read if it shows an empty cell', () => {
  fc.assert(
    fc.property(printedBoards(ANY_SIZE).filter(showsEmptyCell), ({ grid, text }) => {
      expect(parseBoard(text).toArray(), text).toEqual(grid);
    }),
    RUNS,
  );
});

test('a game of tic-tac-toe is read from bars, brackets and lists, with blank or numbered cells', () => {
  const isOrdinary = ({ grid, style }) =>
    !['spaced', 'separated'].includes(style.kind) &&
    [' ', 'from 1'].includes(style.empty) &&
    grid.slice(1).flat().includes(0);
  fc.assert(
    fc.property(printedBoards(fc.constant([3, 3])).filter(isOrdinary), ({ grid, text }) => {
      expect(parseBoard(text).toArray(), text).toEqual(grid);
    }),
    RUNS,
  );
});
