// What a player still needs, and the two ways to find the fewest marks that meet it.
import {
  allOf,
  anyColumn,
  anyOf,
  anyRow,
  atLeast,
  Board,
  corners,
  inARow,
  marksToWin,
  parseBoard,
  postageStamp,
} from 'gridrules';
import { expect, test } from 'vitest';
import { layoutOf } from '../../src/board/layout.js';
import { DecisionDiagram } from '../../src/strategies/diagram.js';
import { NO, YES } from '../../src/strategies/diagram-storage.js';
import { requirementOf } from '../../src/strategies/requirement.js';

const needsOn = (board, strategy) =>
  requirementOf(strategy.matcherOn(layoutOf(board, board.marks)), board.marks, 1);
const diagramOf = (rows, cols, strategy) =>
  new DecisionDiagram(needsOn(new Board({ rows, cols }), strategy), { rows, cols });
const sets = (count, ...list) => ({ kind: 'sets', count, sets: list });

/** The nodes that can be reached from the root, `NO` and `YES` aside. */
function nodesOf(diagram) {
  const seen = new Set([diagram.root]);
  for (const node of seen)
    if (node > YES) seen.add(diagram.ifUnmarked(node)).add(diagram.ifMarked(node));
  return [...seen].filter((node) => node > YES);
}

/** The share of all the ways to mark the cells that win. */
function winningShare(diagram) {
  const shares = [0, 1];
  for (let node = 2; node < diagram.size; node++)
    shares.push((shares[diagram.ifUnmarked(node)] + shares[diagram.ifMarked(node)]) / 2);
  return shares[diagram.root];
}

test('needs list the gaps of the open patterns, fewest first, and count those that are complete', () => {
  const board = parseBoard('.../XXX/O../X.X');
  expect(needsOn(board, atLeast(2, anyRow()))).toMatchObject(sets(1, [10], [0, 1, 2]));
  expect(needsOn(board, anyOf(allOf(corners()), anyColumn()))).toMatchObject({
    kind: 'any',
    parts: [{ kind: 'all', parts: [sets(1, [0, 2])] }, sets(1, [2, 8], [1, 7, 10])],
  });
});

test.each([
  [2, 8, anyColumn],
  [8, 2, anyRow],
])('on %i×%i, lines across the short side need one node a cell', (rows, cols, strategy) => {
  const diagram = diagramOf(rows, cols, strategy());
  expect([diagram.levels, nodesOf(diagram).length]).toEqual([16, 16]);
  expect([diagram.level(NO), diagram.level(YES)]).toEqual([16, 16]);
  expect(winningShare(diagram)).toBe(1 - 0.75 ** 8);
});

test('a diagram of thousands of nodes is ordered and reduced, and right', () => {
  const diagram = diagramOf(7, 7, atLeast(25, inARow(1)));
  const all = Array.from({ length: diagram.size - 2 }, (_, i) => i + 2);
  const partsOf = (node) => [diagram.level(node), diagram.ifUnmarked(node), diagram.ifMarked(node)];
  const isSound = ([level, unmarked, marked]) =>
    unmarked !== marked && level < diagram.level(unmarked) && level < diagram.level(marked);
  expect(all.map(partsOf).every(isSound)).toBe(true);
  expect(new Set(all.map((node) => partsOf(node).join())).size).toBe(all.length);
  // "k of n" takes k(n − k + 1) nodes, and holds for half of all markings when k is a majority.
  expect([nodesOf(diagram).length, winningShare(diagram)]).toEqual([625, 0.5]);
});

test('overlapping patterns agree with counting, row by row, the 5×5 grids that have no 2×2 block', () => {
  expect((1 - winningShare(diagramOf(5, 5, postageStamp()))) * 2 ** 25).toBe(countWithoutBlocks(5));
});

function countWithoutBlocks(side) {
  let ways = Array(2 ** side).fill(1);
  for (let row = 1; row < side; row++)
    ways = ways.map((_, below) =>
      ways.reduce(
        (sum, count, above) => sum + (above & below & ((above & below) >> 1) ? 0 : count),
        0,
      ),
    );
  return ways.reduce((a, b) => a + b);
}

test('more patterns than there are can never be met', () => {
  expect(new DecisionDiagram(sets(3, [0], [1]), { rows: 1, cols: 2 }).root).toBe(NO);
});

test('a combination too deep to search is answered by the diagram', () => {
  const many = allOf(...Array(800).fill(anyColumn()), anyRow());
  expect(marksToWin(parseBoard('..../....'), many, 1)).toBe(5);
  expect(marksToWin(parseBoard('X.../...O'), many, 1)).toBe(4);
});

test('anyOf takes the cheapest of its parts, also inside allOf', () => {
  const either = anyOf(allOf(corners()), anyRow());
  const board = parseBoard('X../.../...');
  expect([either, allOf(either, anyColumn())].map((win) => marksToWin(board, win, 1))).toEqual([
    2, 4,
  ]);
});

test('a diagram of anyOf wins with either part, and one of allOf with both', () => {
  const parts = [sets(1, [0]), sets(1, [1, 2])];
  const shareOf = (kind) =>
    winningShare(new DecisionDiagram({ kind, parts }, { rows: 1, cols: 3 }));
  expect(['any', 'all'].map(shareOf)).toEqual([5 / 8, 1 / 8]);
});

test('a cell that cannot change the answer is not asked about', () => {
  const diagram = new DecisionDiagram(sets(1, [1], [0, 1]), { rows: 1, cols: 2 });
  expect(nodesOf(diagram).map((node) => diagram.level(node))).toEqual([1]);
});

test('a long board has as small a diagram lying down as standing up', () => {
  const [lying, standing] = [diagramOf(2, 10, inARow(2)), diagramOf(10, 2, inARow(2))].map(
    (diagram) => nodesOf(diagram).length,
  );
  expect(lying).toBe(standing);
  expect(lying).toBeLessThan(4 * 20);
});
