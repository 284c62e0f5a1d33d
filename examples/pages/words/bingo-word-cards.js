// From the form's values to word cards. Nothing here touches the page.
import { anyLine } from 'gridrules';
import { BingoCard, dealCards, MarkedCard, validateCard, wordBingo } from 'gridrules/bingo';
import { cardsToHtml } from 'gridrules/render';
import { countLetters, headingFault, refuseIf } from '../shared/bingo-checks.js';
import { readWordList } from './bingo-word-list.js';

/** In the grid of a card, this stands for the free square. */
const FREE = 0;

function wordHeadingFault(heading, side) {
  if (countLetters(heading) === side) return headingFault(heading);
  return `The heading needs ${side} letters, one for each column. Or leave it empty.`;
}

function tooFewFault(words, needed, side) {
  const count = words.length;
  if (count >= needed) return null;
  const hasCommas = words.some((word) => word.includes(', '));
  const advice = hasCommas
    ? 'A line is one phrase, even with commas in it, so give each word its own line.'
    : `Add ${needed - count} more.`;
  return `A ${side}×${side} card needs ${needed} different words, and the list has ${count}. ${advice}`;
}

export function formatOf(values) {
  const side = Number(values.side);
  const heading = values.heading.trim() || undefined;
  // Only a card with an odd side has a centre square.
  const freeLabel = (side % 2 === 1 && values.freeLabel.trim()) || undefined;
  const { words } = readWordList(values.list);
  refuseIf(tooFewFault(words, side * side - (freeLabel ? 1 : 0), side));
  if (heading) refuseIf(wordHeadingFault(heading, side));
  return wordBingo(words, { rows: side, heading, freeLabel, free: freeLabel ? undefined : [] });
}

export function dealCard(format) {
  const [card] = dealCards(format, 1);
  return new MarkedCard(card, { win: anyLine() });
}

/** The cells that have a tick. */
export function ticksOf(marked) {
  const { marks } = marked.snapshot();
  return marks.flatMap((cells, row) =>
    cells.flatMap((teams, col) => (teams.length > 0 ? [{ row, col }] : [])),
  );
}

/** The same words and ticks in another format, or null if that has another shape or lacks a word. */
export function carryOver(marked, format) {
  const { numbers, format: old } = marked.card;
  // A card holds each word as its place in the list, counted from 1.
  const renumber = (entry) =>
    entry === 'free' ? FREE : format.words.indexOf(old.words[entry - 1]) + 1;
  const grid = numbers.map((row) => row.map(renumber));
  if (validateCard(grid, format).length > 0) return null;

  const copy = new MarkedCard(BingoCard.from(grid, { format }), { win: marked.win });
  for (const cell of ticksOf(marked)) copy.mark(cell);
  return copy;
}

/** A page of cards that all differ. `even` puts each word on about as many cards as any other. */
export function sheetOf(format, { count, title }) {
  return cardsToHtml(dealCards(format, Number(count), { even: true }), {
    title: title.trim() || undefined,
  });
}
