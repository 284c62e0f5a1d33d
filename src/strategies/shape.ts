import type { Cell, Size } from '../board/cells.js';
import { describeValue, fail } from '../errors.js';
import { checkFlag, checkKeys, checkLimit, checkText } from '../internal/checks.js';
import { withoutDefaults } from '../internal/stored.js';
import { placesFor } from './areas.js';
import { listedMatchers } from './listed.js';
import { createStrategy, shared, type WinStrategy } from './strategy.js';

/** Limit: characters in the text of a shape. */
const MAX_SHAPE_TEXT = 100_000;

/** The options of {@link shape}. */
export interface ShapeOptions {
  /** The shape also wins when turned by a quarter, a half or three quarters. */
  readonly rotate?: boolean | undefined;
  /** The shape also wins when flipped from left to right. */
  readonly mirror?: boolean | undefined;
  /** The picture may sit wherever it fits. Without this, it must be the size of the board. */
  readonly anywhere?: boolean | undefined;
}

interface Picture extends Size {
  readonly cells: readonly Cell[];
}

/**
 * Wins with the cells of a picture: `X` for a cell that counts, `.` for one that does not, and `/`
 * or a new line between rows.
 *
 * @example
 * shape('plus', '.X./XXX/.X.', { anywhere: true });
 * @throws `invalid-rules`, `too-large`
 */
export function shape(name: string, art: string, options: ShapeOptions = {}): WinStrategy {
  checkText(name, 'The name of a shape');
  checkText(art, 'The picture of a shape');
  checkLimit(art.length, MAX_SHAPE_TEXT, 'characters in a shape');
  const given = checkKeys(options, 'the options', ['rotate', 'mirror', 'anywhere']);
  const rotate = checkFlag(given.rotate, 'rotate');
  const mirror = checkFlag(given.mirror, 'mirror');
  const anywhere = checkFlag(given.anywhere, 'anywhere');
  // The length says where the name ends and the picture begins.
  const key = `shape ${rotate} ${mirror} ${anywhere} ${name.length} ${name}${art}`;
  return shared(key, () => shapeStrategy(name, readArt(art), { rotate, mirror, anywhere }));
}

function shapeStrategy(
  name: string,
  lines: readonly string[],
  { rotate, mirror, anywhere }: Record<keyof ShapeOptions, boolean>,
): WinStrategy {
  const drawn = toPicture(lines);
  const freedoms = [
    rotate ? ', in any rotation' : '',
    mirror ? ', mirrored or not' : '',
    anywhere ? ', anywhere' : '',
  ];
  const matcherOn = listedMatchers(name, function* (layout) {
    for (const picture of variantsOf(drawn, rotate, mirror)) {
      if (!anywhere && !sameSize(picture, layout)) continue;
      const offsets = picture.cells
        .map(({ row, col }) => row * layout.cols + col)
        .sort((a, b) => a - b);
      for (const place of placesFor(picture, layout)) yield offsets.map((offset) => place + offset);
    }
  });
  return createStrategy({
    kind: 'shape',
    name,
    description: `Mark the ${name} shape${freedoms.join('')}.`,
    matcherOn(layout, excludeFree) {
      const fillsBoard = sameSize(drawn, layout) || (rotate && sameSize(turned(drawn), layout));
      if (!anywhere && !fillsBoard) {
        fail(
          'invalid-rules',
          `The shape ${describeValue(name)} is ${drawn.rows}×${drawn.cols}, but the board is ` +
            `${layout.rows}×${layout.cols}. Draw it at that size, or give it { anywhere: true }.`,
        );
      }
      return matcherOn(layout, excludeFree);
    },
    toStored: () =>
      withoutDefaults(
        { type: 'shape', name, art: lines.join('/'), rotate, mirror, anywhere },
        { rotate: false, mirror: false, anywhere: false },
      ),
  });
}

/** The picture's rows, in capitals and without spaces. */
function readArt(art: string): string[] {
  const reject = (why: string): never =>
    fail('invalid-rules', `The picture ${describeValue(art)} ${why}.`);
  const stray = /[^Xx./\s]/u.exec(art);
  if (stray) reject(`holds ${describeValue(stray[0])}; draw it with X and . only`);
  const lines = art
    .split(/[/\r\n]/)
    .map((line) => line.replace(/\s/g, '').toUpperCase())
    .filter((line) => line !== '');
  if (!lines.some((line) => line.includes('X'))) reject('has no X');
  const uneven = lines.findIndex((line) => line.length !== lines[0].length);
  if (uneven >= 0) {
    reject(`has ${lines[uneven].length} cells in row ${uneven}, but ${lines[0].length} in row 0`);
  }
  return lines;
}

function toPicture(lines: readonly string[]): Picture {
  const cells = lines.flatMap((line, row) =>
    [...line.matchAll(/X/g)].map((x) => ({ row, col: x.index })),
  );
  return { rows: lines.length, cols: lines[0].length, cells };
}

function sameSize(a: Size, b: Size): boolean {
  return a.rows === b.rows && a.cols === b.cols;
}

/** A quarter turn clockwise. */
function turned({ rows, cols, cells }: Picture): Picture {
  return {
    rows: cols,
    cols: rows,
    cells: cells.map(({ row, col }) => ({ row: col, col: rows - 1 - row })),
  };
}

function mirrored({ rows, cols, cells }: Picture): Picture {
  return { rows, cols, cells: cells.map(({ row, col }) => ({ row, col: cols - 1 - col })) };
}

/** The picture in each orientation that wins. A symmetrical one repeats, which the matcher allows. */
function* variantsOf(drawn: Picture, rotate: boolean, mirror: boolean): Generator<Picture> {
  const faces = mirror ? [drawn, mirrored(drawn)] : [drawn];
  const quarterTurns = rotate ? 3 : 0;
  for (const face of faces) {
    let picture = face;
    yield picture;
    for (let turn = 0; turn < quarterTurns; turn++) {
      picture = turned(picture);
      yield picture;
    }
  }
}
