// The patterns that bingo halls know by name. Halls disagree on some, so docs/gallery.md draws ours.
// Users rely on these names, so a name's picture must never change.
import { checkChoice } from '../internal/checks.js';
import { corners, coverAll, postageStamp } from '../strategies/areas.js';
import { atLeast, hardWay } from '../strategies/combinators.js';
import { earlyFive } from '../strategies/part-of.js';
import { shape } from '../strategies/shape.js';
import { createStrategy, type WinStrategy } from '../strategies/strategy.js';
import { anyLine, namedRow } from '../strategies/whole-lines.js';

/** Pictures that win as drawn. `X` is a cell of the pattern, and `/` ends a row. */
const FIXED = {
  'letter-a': 'XXXXX/X...X/XXXXX/X...X/X...X',
  'letter-c': 'XXXXX/X..../X..../X..../XXXXX',
  'letter-e': 'XXXXX/X..../XXXXX/X..../XXXXX',
  'letter-f': 'XXXXX/X..../XXXXX/X..../X....',
  'letter-h': 'X...X/X...X/XXXXX/X...X/X...X',
  'letter-i': 'XXXXX/..X../..X../..X../XXXXX',
  'letter-l': 'X..../X..../X..../X..../XXXXX',
  'letter-m': 'X...X/XX.XX/X.X.X/X...X/X...X',
  'letter-n': 'X...X/XX..X/X.X.X/X..XX/X...X',
  'letter-p': 'XXXXX/X...X/XXXXX/X..../X....',
  'letter-s': 'XXXXX/X..../XXXXX/....X/XXXXX',
  'letter-t': 'XXXXX/..X../..X../..X../..X..',
  'letter-u': 'X...X/X...X/X...X/X...X/XXXXX',
  'letter-w': 'X...X/X...X/X.X.X/XX.XX/X...X',
  'letter-x': 'X...X/.X.X./..X../.X.X./X...X',
  'letter-y': 'X...X/.X.X./..X../..X../..X..',
  'letter-z': 'XXXXX/...X./..X../.X.../XXXXX',
  'lucky-seven': 'XXXXX/...X./..X../.X.../X....',
  'large-frame': 'XXXXX/X...X/X...X/X...X/XXXXX',
  'small-frame': '...../.XXX./.X.X./.XXX./.....',
  'broken-frame': 'X.X.X/...../X...X/...../X.X.X',
  'inside-corners': '...../.X.X./...../.X.X./.....',
  'large-diamond': '..X../.X.X./X...X/.X.X./..X..',
  'small-diamond': '...../..X../.X.X./..X../.....',
  'full-diamond': '..X../.XXX./XXXXX/.XXX./..X..',
  'plus-sign': '..X../..X../XXXXX/..X../..X..',
  kite: '...XX/...XX/..X../.X.../X....',
  arrow: 'XXX../XX.../X.X../...X./....X',
  pyramid: '...../...../..X../.XXX./XXXXX',
  hourglass: 'XXXXX/.XXX./..X../.XXX./XXXXX',
  'bow-tie': 'X...X/XX.XX/XXXXX/XX.XX/X...X',
  checkerboard: 'X.X.X/.X.X./X.X.X/.X.X./X.X.X',
  'railroad-tracks': '.X.X./.X.X./.X.X./.X.X./.X.X.',
  'top-and-bottom': 'XXXXX/...../...../...../XXXXX',
  'layer-cake': 'XXXXX/...../XXXXX/...../XXXXX',
  airplane: '...X./X..X./XXXXX/X..X./...X.',
  heart: '.X.X./XXXXX/XXXXX/.XXX./..X..',
};

/** Pictures that win in any rotation. */
const CRAZY = {
  'crazy-t': 'letter-t',
  'crazy-l': 'letter-l',
  'crazy-u': 'letter-u',
  'crazy-h': 'letter-h',
  'crazy-z': 'letter-z',
  'crazy-kite': 'kite',
  'crazy-arrow': 'arrow',
  'crazy-pyramid': 'pyramid',
} as const;

/** Pictures that win in any place, and any rotation. */
const ANYWHERE = {
  'six-pack': 'XXX/XXX',
  'eight-pack': 'XXXX/XXXX',
  'nine-pack': 'XXX/XXX/XXX',
  'small-diamond-anywhere': '.X./X.X/.X.',
  'small-frame-anywhere': 'XXX/X.X/XXX',
  'small-plus-anywhere': '.X./XXX/.X.',
  'small-x-anywhere': 'X.X/.X./X.X',
};

/** Halls' names for strategies of the core. */
const CORE_STRATEGIES = {
  'single-line': anyLine,
  'double-line': () => atLeast(2, anyLine()),
  'triple-line': () => atLeast(3, anyLine()),
  'hard-way': () => hardWay(anyLine()),
  'four-corners': corners,
  'postage-stamp': stampAnywhere,
  'corner-stamp': () => postageStamp({ cornersOnly: true }),
  'double-corner-stamp': () => atLeast(2, postageStamp({ cornersOnly: true })),
  blackout: coverAll,
};

/** The prizes of 90-ball bingo, which suit other cards too, and the 4×4 pictures of 80-ball bingo. */
const OF_OTHER_FORMATS = {
  'early-five': earlyFive,
  'top-line': () => namedRow('top'),
  'middle-line': () => namedRow('middle'),
  'bottom-line': () => namedRow('bottom'),
  '80-ball-x': () => eightyBall('80-ball-x', 'X..X/.XX./.XX./X..X', 'both diagonals'),
  '80-ball-centre': () =>
    eightyBall('80-ball-centre', '..../.XX./.XX./....', 'the middle four cells'),
};

/** The name of a pattern that {@link hallPattern} knows. A later release may add more. */
export type HallPatternName =
  | 'single-line'
  | 'double-line'
  | 'triple-line'
  | 'hard-way'
  | 'four-corners'
  | 'postage-stamp'
  | 'corner-stamp'
  | 'double-corner-stamp'
  | 'blackout'
  | 'letter-a'
  | 'letter-c'
  | 'letter-e'
  | 'letter-f'
  | 'letter-h'
  | 'letter-i'
  | 'letter-l'
  | 'letter-m'
  | 'letter-n'
  | 'letter-p'
  | 'letter-s'
  | 'letter-t'
  | 'letter-u'
  | 'letter-w'
  | 'letter-x'
  | 'letter-y'
  | 'letter-z'
  | 'lucky-seven'
  | 'large-frame'
  | 'small-frame'
  | 'broken-frame'
  | 'inside-corners'
  | 'large-diamond'
  | 'small-diamond'
  | 'full-diamond'
  | 'plus-sign'
  | 'kite'
  | 'arrow'
  | 'pyramid'
  | 'hourglass'
  | 'bow-tie'
  | 'checkerboard'
  | 'railroad-tracks'
  | 'top-and-bottom'
  | 'layer-cake'
  | 'airplane'
  | 'heart'
  | 'crazy-t'
  | 'crazy-l'
  | 'crazy-u'
  | 'crazy-h'
  | 'crazy-z'
  | 'crazy-kite'
  | 'crazy-arrow'
  | 'crazy-pyramid'
  | 'six-pack'
  | 'eight-pack'
  | 'nine-pack'
  | 'small-diamond-anywhere'
  | 'small-frame-anywhere'
  | 'small-plus-anywhere'
  | 'small-x-anywhere'
  | 'early-five'
  | 'top-line'
  | 'middle-line'
  | 'bottom-line'
  | '80-ball-x'
  | '80-ball-centre';

/** Every name that {@link hallPattern} knows. */
export const hallPatternNames: readonly HallPatternName[] = /* @__PURE__ */ listNames();

function listNames(): readonly HallPatternName[] {
  const names = Object.keys({
    ...CORE_STRATEGIES,
    ...FIXED,
    ...CRAZY,
    ...ANYWHERE,
    ...OF_OTHER_FORMATS,
  });
  return Object.freeze(names as HallPatternName[]);
}

/** Most halls mean a block in a corner by this name, so its description points to that pattern. */
function stampAnywhere(): WinStrategy {
  const description =
    'Mark a 2×2 block of cells anywhere (if it must be in a corner, as in most halls, use corner-stamp).';
  return createStrategy({ ...postageStamp(), description });
}

/**
 * A 4×4 picture. On a larger card it may sit anywhere, so that a program can offer every name in
 * `hallPatternNames` to players of 75-ball bingo.
 */
function eightyBall(name: string, art: string, cells: string): WinStrategy {
  const description = `Mark ${cells} of a 4×4 card, or of any 4×4 part of a larger one.`;
  return createStrategy({ ...shape(name, art, { anywhere: true }), description });
}

function isIn<Table extends object>(table: Table, name: PropertyKey): name is keyof Table {
  return name in table;
}

/**
 * A pattern that halls know by name. Pictures are for a 5×5 card, or 4×4 if the name says 80-ball.
 * A "crazy" one wins in any rotation, and a "pack" or "anywhere" one in any place.
 *
 * @example
 * hallPattern('crazy-t');
 * @throws `invalid-rules`
 */
export function hallPattern(name: HallPatternName): WinStrategy {
  checkChoice(name, 'The name of a hall pattern', hallPatternNames);
  if (isIn(CORE_STRATEGIES, name)) return CORE_STRATEGIES[name]();
  if (isIn(OF_OTHER_FORMATS, name)) return OF_OTHER_FORMATS[name]();
  if (isIn(CRAZY, name)) return shape(name, FIXED[CRAZY[name]], { rotate: true });
  if (isIn(FIXED, name)) return shape(name, FIXED[name]);
  // The other pictures of this kind look the same in every rotation.
  const rotate = name === 'six-pack' || name === 'eight-pack';
  return shape(name, ANYWHERE[name], { rotate, anywhere: true });
}
