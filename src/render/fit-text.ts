// Fitting text into a box. SVG cannot wrap text, and the reader's font is unknown, so widths are
// estimated. They follow DejaVu Sans Bold, the widest of the usual system fonts.
import { displayWidth, graphemesOf, SOFT_HYPHEN } from '../internal/text.js';

/** The distance between lines, in font sizes. */
export const LINE_HEIGHT = 1.15;

const SPACE_WIDTH = 0.37;
const HYPHEN_WIDTH = 0.48;
/** The width of a character in font sizes is that of the first kind that it belongs to. */
const WIDTHS: readonly (readonly [kind: RegExp, width: number])[] = [
  [/[ijlI .,:;'’|]/, SPACE_WIDTH],
  [/[frtJ!()[\]/-]/, HYPHEN_WIDTH],
  [/[csz]/, 0.6],
  [/[ЖШЩЮЉЊŒ]/, 1.3],
  [/[mwMW@%—…ÆæœжмфшщыюМФЫДЦΜΦΨ]/, 1.07],
  [/[\d\p{Ll}]/u, 0.7],
  [/[ABCEFKLPRSTVXYZ]/, 0.75],
];
const OTHER_WIDTH = 0.85;
/** An emoji, or an East Asian character. */
const DOUBLE_WIDTH = 1.15;
/** In the scripts of South Asia, one character may be several letters and vowel signs side by side. */
const SPACING_PART = /[\p{L}\p{Mc}]/gu;

function widthOf(text: string): number {
  return graphemesOf(text).reduce((sum, char) => sum + widthOfCharacter(char), 0);
}

function widthOfCharacter(char: string): number {
  if (isWide(char)) return DOUBLE_WIDTH;
  const letter = withoutAccents(char);
  const width = WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? OTHER_WIDTH;
  return width * (char.match(SPACING_PART)?.length ?? 1);
}

const isWide = (char: string): boolean => displayWidth(char) > 1;
const withoutAccents = (char: string): string => char.normalize('NFD').charAt(0);

/** The largest font size, up to a limit, at which every line fits in a width. */
export function fontSizeToFit(lines: readonly string[], width: number, limit: number): number {
  return lines.reduce((size, line) => Math.min(size, width / widthOf(line)), limit);
}

export interface TextBox {
  readonly width: number;
  readonly height: number;
  readonly maxFontSize: number;
}

/** Text that is kept on one line. */
interface Piece {
  readonly text: string;
  readonly width: number;
  /** What comes between it and the next piece on one line. */
  readonly gap: ' ' | '';
  /** What follows it at the end of a line. */
  readonly end: '-' | '';
}

/** A word that is wider than this, in font sizes, would be too small on one line. */
const MAX_WORD_WIDTH = 9;
/** Such a word is hyphenated, but not into scraps just to make it larger than this. */
const MAX_HYPHENATED_FONT_SIZE = 16;
/** Font sizes this close look the same. */
const FONT_SIZE_PRECISION = 0.01;

/** Breaks text into the lines that let it be largest in a box. */
export function fitText(text: string, box: TextBox): { lines: string[]; fontSize: number } {
  const pieces = text.trim().split(/\s+/).flatMap(piecesOf);
  const isHyphenated = pieces.some(({ end }) => end !== '');
  const limit = Math.min(box.maxFontSize, isHyphenated ? MAX_HYPHENATED_FONT_SIZE : Infinity);
  const fontSize = largestSize(limit, (size) => {
    const lines = wrap(pieces, box.width / size);
    const isNarrowEnough = lines.every(({ width }) => width * size <= box.width);
    return isNarrowEnough && lines.length * LINE_HEIGHT * size <= box.height;
  });
  return { lines: wrap(pieces, box.width / fontSize).map((line) => line.text), fontSize };
}

/** Smaller text never needs more lines, so binary search finds the largest size that fits. */
function largestSize(limit: number, fits: (size: number) => boolean): number {
  if (fits(limit)) return limit;
  let fitting = 0;
  let tooLarge = limit;
  while (tooLarge - fitting > FONT_SIZE_PRECISION) {
    const size = (fitting + tooLarge) / 2;
    if (fits(size)) fitting = size;
    else tooLarge = size;
  }
  return fitting;
}

const GAP_WIDTH = { ' ': SPACE_WIDTH, '-': HYPHEN_WIDTH, '': 0 };

/** Greedy word wrap: each line takes as many pieces as fit, and always one. */
function wrap(pieces: readonly Piece[], maxWidth: number): { text: string; width: number }[] {
  const lines = [];
  let text = '';
  let width = 0;
  for (const [i, piece] of pieces.entries()) {
    text += piece.text;
    width += piece.width;
    const next = pieces.at(i + 1);
    if (next && width + GAP_WIDTH[piece.gap] + next.width + GAP_WIDTH[next.end] <= maxWidth) {
      text += piece.gap;
      width += GAP_WIDTH[piece.gap];
    } else {
      lines.push({ text: text + piece.end, width: width + GAP_WIDTH[piece.end] });
      text = '';
      width = 0;
    }
  }
  return lines;
}

/** Cuts text that has no spaces at each place where a line may end. */
function piecesOf(word: string): Piece[] {
  const pieces = cutWhere(word, isNaturalBreak).flatMap((part) => {
    const syllables = syllablesOf(part);
    return syllables.map((text, i): Piece => {
      const isInsideWord = CASED_LETTER_AT_END.test(text) && i < syllables.length - 1;
      return { text, width: widthOf(text), gap: '', end: isInsideWord ? '-' : '' };
    });
  });
  return pieces.map((piece, i) => (i === pieces.length - 1 ? { ...piece, gap: ' ' } : piece));
}

/** Cuts text before each character, other than the first, that passes a test. */
function cutWhere(text: string, test: (chars: readonly string[], i: number) => boolean): string[] {
  const chars = graphemesOf(text);
  const parts: string[] = [];
  for (const [i, char] of chars.entries()) {
    if (i === 0 || test(chars, i)) parts.push(char);
    else parts[parts.length - 1] += char;
  }
  return parts;
}

/** Chinese and Japanese do not start a line with the first kind, or end one with the second. */
const CLOSING_MARK = /^[、。，．：；！？）」』】》〉ー々…”’,.:;!?)]/;
const OPENING_MARK = /[（「『【《〈“‘(]$/;
/** Numbers, and scripts that have no capitals, are broken with no hyphen. */
const CASED_LETTER_AT_END = /\p{LC}\p{M}*$/u;

/** A line may end beside an East Asian character, or after a hyphen or slash that is not in a number. */
function isNaturalBreak(chars: readonly string[], i: number): boolean {
  const [before, after] = [chars[i - 1], chars[i]];
  if (OPENING_MARK.test(before) || CLOSING_MARK.test(after)) return false;
  if (isWide(before) || isWide(after)) return true;
  return i > 1 && (before === '-' || before === '/') && !/\d/.test(after);
}

/** A word whole or, if it is too wide, cut at its soft hyphens or else between its syllables. */
function syllablesOf(word: string): string[] {
  const isTooWide = (text: string): boolean => widthOf(text) > MAX_WORD_WIDTH;
  const whole = word.replaceAll(SOFT_HYPHEN, '');
  if (!isTooWide(whole)) return [whole];
  return word
    .split(SOFT_HYPHEN)
    .flatMap((part) => (isTooWide(part) ? cutWhere(part, beginsSyllable) : [part]))
    .flatMap((part) => (isTooWide(part) ? graphemesOf(part) : [part]));
}

const VOWEL = /[aeiouyæøœαεηιουωаеиоуыэюяі]/i;
/** Consonants that begin a syllable together in most languages that have them. */
const ONSET = /^(?:sch[lmnrw]?|[cpst]h|[bcfgkp][lr]|[dt]r)$/i;
const LONGEST_ONSET = 4;
/** The fewest letters that a hyphen may leave at either end of a word. */
const MIN_LETTERS = 3;

/**
 * A guess, with no dictionary: a syllable begins with the consonant or onset before a vowel. A long
 * number or address is cut after its punctuation.
 */
function beginsSyllable(chars: readonly string[], i: number): boolean {
  if (i < MIN_LETTERS || i > chars.length - MIN_LETTERS) return false;
  if (/[,._]/.test(chars[i - 1])) return true;
  const isVowel = (at: number): boolean => VOWEL.test(withoutAccents(chars[at]));
  if (isVowel(i)) return false;
  let vowel = i + 1;
  while (vowel < Math.min(chars.length, i + LONGEST_ONSET) && !isVowel(vowel)) vowel++;
  if (vowel === chars.length || !isVowel(vowel)) return false;
  const isOnset = (from: number): boolean => ONSET.test(chars.slice(from, vowel).join(''));
  return (vowel === i + 1 || isOnset(i)) && !isOnset(i - 1) && !isOnset(i - 2);
}
