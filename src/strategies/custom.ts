import { cellOf, indexOfCell, pairOf, type Cell } from '../board/cells.js';
import type { BoardOptions, Layout } from '../board/layout.js';
import {
  checkKeys,
  checkList,
  checkText,
  checkInteger,
  isRecord,
  throwInvalid,
} from '../internal/checks.js';
import { fail, describeValue } from '../errors.js';
import { checkPatternCount, collectPatterns } from './matcher.js';
import { listedMatchers } from './listed.js';
import { createStrategy, type WinStrategy } from './strategy.js';

/** What {@link defineStrategy} needs to know. */
export interface StrategyDefinition {
  /** A few words. Wins carry this name. */
  readonly name: string;
  /** A sentence for help screens. */
  readonly description?: string | undefined;
  /**
   * Yields the patterns on a board. It must give the same patterns for the same board. Repeated
   * patterns are dropped, and so are those through a blocked cell.
   */
  readonly patterns: (board: Required<BoardOptions>) => Iterable<Iterable<Cell>>;
}

/**
 * Makes a strategy from a function that lists its patterns. A saved game holds those patterns, so
 * it opens without the function. Alone, the strategy has no board, and its `toJSON` throws.
 *
 * @example
 * defineStrategy({
 *   name: 'top corners',
 *   patterns: ({ cols }) => [[{ row: 0, col: 0 }, { row: 0, col: cols - 1 }]],
 * });
 * @throws `invalid-rules`
 */
export function defineStrategy(definition: StrategyDefinition): WinStrategy {
  return customStrategy(
    checkKeys(definition, 'the definition', ['name', 'description', 'patterns']),
  );
}

/** Reads the stored form, whose `patterns` are a list. */
export function loadCustom(stored: Record<string, unknown>): WinStrategy {
  let cellCount = 0;
  const patterns = Array.from(checkList(stored.patterns, 'patterns'), (pattern, i) => {
    const list = checkList(pattern, 'A pattern');
    cellCount += list.length;
    checkPatternCount(i + 1, cellCount);
    return Array.from(list, toPair);
  });
  return customStrategy({ ...stored, patterns: () => patterns }, patterns);
}

function toPair(cell: unknown): number[] {
  const pair = isRecord(cell) ? [cell.row, cell.col] : checkList(cell, 'A cell');
  if (pair.length !== 2) throwInvalid('A cell', '[row, col]', cell);
  return [checkInteger(pair[0], 'The row', 0), checkInteger(pair[1], 'The column', 0)];
}

/** `storedPatterns` is set for a strategy that was loaded, whose patterns suit just one board. */
function customStrategy(
  given: Record<string, unknown>,
  storedPatterns?: number[][][],
): WinStrategy {
  const name = checkText(given.name, 'The name of a strategy');
  const { description: text = `Mark the ${name} pattern.`, patterns } = given;
  const description = checkText(text, 'description');
  if (typeof patterns !== 'function') throwInvalid('patterns', 'a function', patterns);
  const matcherOn = listedMatchers(name, (layout) =>
    readPatterns(name, patterns as StrategyDefinition['patterns'], layout),
  );
  const patternsOn = (layout?: Layout): number[][][] => {
    if (storedPatterns) return storedPatterns.map((pattern) => pattern.map((pair) => [...pair]));
    if (!layout) {
      fail(
        'invalid-rules',
        `The strategy ${describeValue(name)} has patterns only on a board. Save a game that uses it.`,
      );
    }
    const matcher = matcherOn(layout);
    return collectPatterns(matcher.patterns()).map(({ cells }) =>
      cells.map((cell) => pairOf(cellOf(cell, layout.cols))),
    );
  };
  return createStrategy({
    kind: storedPatterns ? 'storedPatterns' : 'defineStrategy',
    name,
    description,
    matcherOn,
    toStored: (layout) => ({
      type: 'defineStrategy',
      name,
      description,
      patterns: patternsOn(layout),
    }),
  });
}

function checkIterable(value: unknown, name: string, wanted: string): Iterable<unknown> {
  if (typeof value === 'object' && value !== null && Symbol.iterator in value) {
    return value as Iterable<unknown>;
  }
  throwInvalid(name, wanted, value);
}

/** Calls the user's function, and checks each pattern that it yields. */
function* readPatterns(
  name: string,
  patterns: StrategyDefinition['patterns'],
  layout: Layout,
): Generator<number[]> {
  const { rows, cols } = layout;
  const free = layout.free.map((index) => cellOf(index, cols));
  const blocked = layout.blocked.map((index) => cellOf(index, cols));
  const all = checkIterable(
    patterns({ rows, cols, free, blocked }),
    `The patterns of ${describeValue(name)}`,
    'a list or a generator',
  );
  const patternLabel = `Each pattern of ${describeValue(name)}`;
  // The last pattern that each cell was in, to drop a cell that is listed twice.
  const lastSeenIn = new Int32Array(rows * cols);
  let id = 0;
  let cellsRead = 0;
  for (const pattern of all) {
    const cells: number[] = [];
    id++;
    for (const cell of checkIterable(pattern, patternLabel, 'a list of cells')) {
      cellsRead++;
      checkPatternCount(id, cellsRead);
      const index = indexOfCell(layout, cell, 'invalid-rules');
      if (lastSeenIn[index] !== id) cells.push(index);
      lastSeenIn[index] = id;
    }
    if (cells.length === 0) throwInvalid(patternLabel, 'one cell or more', pattern);
    yield cells;
  }
}
