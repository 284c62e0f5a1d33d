// Fits text into a cell. SVG cannot wrap text, and the font is unknown, so widths are estimates.
import { displayWidth, graphemesOf } from '../internal/text.js';

/** The width in font sizes of a typical letter, and of an emoji or an East Asian character. */
const CHARACTER_WIDTH = { narrow: 0.66, wide: 1.15 };
/** Text of n columns makes a roughly square block if each line has this many times √n. */
const SQUARE_BLOCK_FACTOR = 1.7;
const MIN_WRAP_WIDTH = 8;
/** A word with more columns than this is broken anywhere, as on one line it would be too small. */
const MAX_WORD_WIDTH = 16;
/** Chinese and Japanese do not start a line with the first kind, or end one with the second. */
const CLOSING_MARK = /^[、。，．：；！？）」』】》〉ー々…”’,.:;!?)]/;
const OPENING_MARK = /[（「『【《〈“‘(]$/;

/** The largest font size, up to a limit, at which every line fits in a width. */
export function fontSizeToFit(lines: readonly string[], width: number, limit: number): number {
  return lines.reduce((size, line) => Math.min(size, width / widthInFontSizes(line)), limit);
}

function widthInFontSizes(text: string): number {
  const { narrow, wide } = CHARACTER_WIDTH;
  return graphemesOf(text).reduce((sum, char) => sum + (isWide(char) ? wide : narrow), 0);
}

const isWide = (grapheme: string): boolean => displayWidth(grapheme) > 1;

/** Greedy word wrap: each line takes as much as fits in a roughly square block. */
export function wrapText(text: string): string[] {
  const maxWidth = Math.max(MIN_WRAP_WIDTH, SQUARE_BLOCK_FACTOR * Math.sqrt(displayWidth(text)));
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const pieces = displayWidth(word) <= maxWidth ? [word] : piecesOf(word);
    for (const [i, piece] of pieces.entries()) {
      const extended = [lines.at(-1), piece].join(i === 0 ? ' ' : '');
      if (lines.length > 0 && displayWidth(extended) <= maxWidth)
        lines[lines.length - 1] = extended;
      else lines.push(piece);
    }
  }
  return lines;
}

/** Cuts text that has no spaces at each place where a line may end. */
function piecesOf(word: string): string[] {
  const graphemes = graphemesOf(word);
  const pieces: string[] = [];
  for (const [i, grapheme] of graphemes.entries()) {
    if (i === 0 || mayBreakBetween(graphemes[i - 1], grapheme)) pieces.push(grapheme);
    else pieces[pieces.length - 1] += grapheme;
  }
  return pieces.flatMap((piece) =>
    displayWidth(piece) > MAX_WORD_WIDTH ? graphemesOf(piece) : [piece],
  );
}

function mayBreakBetween(before: string, after: string): boolean {
  if (OPENING_MARK.test(before) || CLOSING_MARK.test(after)) return false;
  return isWide(before) || isWide(after) || before === '-' || before === '/';
}
