// Why a game of bingo cannot be played, in players' words. Each `Fault` gives a sentence, or null.
import { Board, GridRulesError, marksToWin } from 'gridrules';

/** Every hall pattern fits a card of this size. */
const USUAL_SIDE = 5;
const PLAYER = 1;

/** Stops with a message that `tryRules` shows in the form. */
export function refuseIf(fault) {
  if (fault) throw new GridRulesError('invalid-rules', fault);
}

/** An accented letter or an emoji is one letter, though it may be several characters. */
export const countLetters = (text) => [...new Intl.Segmenter().segment(text)].length;

export function headingFault(heading) {
  const isOneWord = /^[^\s\p{Cc}]+$/u.test(heading);
  return isOneWord ? null : 'The heading needs one letter for each column, with no spaces.';
}

/** How many squares a new card needs for a win: 0 if it has won, and Infinity if it never can. */
function squaresToWin({ rows, cols, free }, win) {
  try {
    return marksToWin(new Board({ rows, cols, free }), win, PLAYER);
  } catch (error) {
    // The library refuses a picture that is not the size of the card.
    if (error instanceof GridRulesError && error.code === 'invalid-rules') return Infinity;
    throw error;
  }
}

export const canWin = (format, win) => squaresToWin(format, win) < Infinity;

/** Checks that a pattern fits a square card, which has a row and a column for each letter. */
export function fitFault(letters, pattern) {
  if (canWin({ rows: letters, cols: letters }, pattern)) return null;
  const advice = `Use a heading of ${USUAL_SIDE} letters, or another pattern.`;
  return `The pattern "${pattern.name}" does not fit a ${letters}×${letters} card. ${advice}`;
}

/** Checks that the free squares leave a game to play, for patterns that fit the card. */
export function freeFault(format, win, name) {
  const needed = squaresToWin(format, win);
  if (needed === 0) return 'The free squares alone would win, before any ball is called.';
  if (needed < Infinity) return null;
  return `Nobody could win "${name}": it needs a free square, and the hard way does not count those.`;
}
