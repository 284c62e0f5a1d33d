// Random layouts, strategies and rules, in their stored forms.
import fc from 'fast-check';
import { loadGame } from 'gridrules';
import { allCells, emptyGrid, referee } from './oracle.js';

const int = (min, max) => fc.integer({ min, max });
const sometimes = fc.constantFrom(false, false, true);
const typed = (type, options = {}) => fc.record({ type: fc.constant(type), ...options });

export const layouts = (maxSide, maxCells = Infinity) =>
  fc
    .tuple(int(1, maxSide), int(1, maxSide), fc.boolean())
    .map(([rows, cols, roomy]) => (roomy ? [Math.max(rows, 3), Math.max(cols, 3)] : [rows, cols]))
    .filter(([rows, cols]) => rows * cols <= maxCells)
    .chain(([rows, cols]) => {
      const cells = allCells(emptyGrid({ rows, cols }));
      return fc
        .tuple(
          fc.shuffledSubarray(cells, { maxLength: Math.min(3, cells.length) }),
          int(0, 3),
          fc.boolean(),
        )
        .map(([odd, cut, plain]) => ({
          rows,
          cols,
          free: plain ? [] : odd.slice(0, cut),
          blocked: plain ? [] : odd.slice(cut),
        }));
    });

const art = (rows, cols) =>
  fc
    .array(fc.array(fc.constantFrom('X', '.'), { minLength: cols, maxLength: cols }), {
      minLength: rows,
      maxLength: rows,
    })
    .map((lines) => lines.map((line) => line.join('')).join('/'))
    .filter((text) => text.includes('X'));

export const lineSpecs = ({ rows, cols }, exact = fc.constant(false)) =>
  typed('inARow', {
    k: fc.oneof(int(2, 3), int(1, Math.max(rows, cols) + 1)),
    directions: fc.oneof(
      fc.constant(undefined),
      fc.subarray(['row', 'column', 'diagonal'], { minLength: 1 }),
    ),
    wrap: sometimes,
    exact,
  });

function leaves(layout) {
  const { rows, cols } = layout;
  const turns = { name: fc.constant('drawn'), rotate: fc.boolean(), mirror: fc.boolean() };
  const cells = fc.shuffledSubarray(allCells(emptyGrid(layout)), {
    minLength: 1,
    maxLength: Math.min(4, rows * cols),
  });
  return fc.oneof(
    { arbitrary: lineSpecs(layout), weight: 4 },
    {
      arbitrary: fc
        .constantFrom('anyRow', 'anyColumn', 'anyDiagonal', 'anyLine', 'corners', 'coverAll')
        .map((type) => ({ type })),
      weight: 4,
    },
    typed('postageStamp', { size: int(1, 3), cornersOnly: fc.boolean() }),
    typed('shape', { ...turns, art: art(rows, cols) }),
    typed('shape', {
      ...turns,
      art: fc.tuple(int(1, 3), int(1, 3)).chain(([r, c]) => art(r, c)),
      anywhere: fc.constant(true),
    }),
    typed('defineStrategy', {
      name: fc.constant('own'),
      patterns: fc.array(cells, { minLength: 1, maxLength: 4 }),
    }),
  );
}

const some = (part) => fc.array(part, { minLength: 1, maxLength: 3 });

function simpleSpecs(layout, depth) {
  if (depth === 0) return leaves(layout);
  const part = simpleSpecs(layout, depth - 1);
  return fc.oneof(
    { arbitrary: leaves(layout), weight: 3 },
    typed('hardWay', { of: part }),
    typed('anyOf', { of: some(part) }),
  );
}

/** Any strategy but `exact` ones. */
export function looseSpecs(layout, depth = 2) {
  if (depth === 0) return leaves(layout);
  const part = looseSpecs(layout, depth - 1);
  return fc.oneof(
    { arbitrary: leaves(layout), weight: 3 },
    typed('atLeast', { n: int(1, 3), of: simpleSpecs(layout, 1) }),
    typed('partOf', { n: int(1, 4), of: simpleSpecs(layout, 1) }),
    typed('hardWay', { of: part }),
    typed('anyOf', { of: some(part) }),
    typed('allOf', { of: some(part) }),
  );
}

export function specs(layout) {
  const exact = lineSpecs(layout, fc.constant(true));
  return fc.oneof(
    { arbitrary: looseSpecs(layout), weight: 6 },
    { arbitrary: exact, weight: 2 },
    typed('anyOf', { of: fc.tuple(exact, fc.oneof(exact, looseSpecs(layout, 1))) }),
  );
}

/** A strategy, and a grid of marks that need not be reachable. */
export const positions = (maxSide, maxCells, choose = specs) =>
  layouts(maxSide, maxCells).chain((layout) => {
    const size = layout.rows * layout.cols;
    const marks = fc
      .constantFrom([0, 1, 2], [1, 1, 1, 1, 0, 2], [0, 0, 1])
      .chain((mix) => fc.array(fc.constantFrom(...mix), { minLength: size, maxLength: size }));
    return fc.record({
      spec: choose(layout),
      grid: marks.map((list) =>
        emptyGrid(layout).map((line, r) =>
          line.map((fixed, c) => fixed || list[r * layout.cols + c]),
        ),
      ),
    });
  });

export const anyRules = (maxSide, maxCells, players = fc.constantFrom(2, 2, 2, 1, 3, 9)) =>
  fc.tuple(layouts(maxSide, maxCells), players).chain(([layout, count]) =>
    fc
      .record({
        win: specs(layout),
        first: int(1, count),
        gravity: sometimes,
        earlyDraw: sometimes,
        misere: count === 2 ? sometimes : fc.constant(false),
      })
      .map((rest) => ({ ...layout, players: count, ...rest })),
  );

export const playableRules = (...args) =>
  anyRules(...args).filter((rules) => referee(rules).isPlayable);

/** Numbers with which to choose among legal moves. */
export const choices = fc.array(fc.nat(1000), { minLength: 0, maxLength: 40, size: 'max' });

export const gameOf = (rules, moves = []) =>
  loadGame({ format: 'gridrules/game', version: 1, rules, moves });

/** Rules for a line under gravity, on one of some `[rows, cols, k]`, with either player first. */
export const gravityRulesOn = (...boards) =>
  fc.tuple(fc.constantFrom(...boards), fc.constantFrom(1, 2)).map(([[rows, cols, k], first]) => ({
    rows,
    cols,
    first,
    gravity: true,
    win: { type: 'inARow', k },
  }));
