import { checkCard, isTicket, type BingoCard } from '../bingo/card/card.js';
import { TICKETS_PER_STRIP } from '../bingo/card/tickets.js';
import { cellOf } from '../board/cells.js';
import {
  checkInteger,
  checkKeys,
  checkLimit,
  checkList,
  checkText,
  throwInvalid,
} from '../internal/checks.js';
import { listOf, range } from '../internal/lists.js';
import { escapeXml, oneLine } from '../internal/text.js';
import { cardToSvg } from './card-svg.js';
import { fontSizeToFit } from './fit-text.js';
import { readTheme, styleSheet } from './theme.js';

/** Limit: cards in one call of `cardsToHtml`. */
const MAX_PRINTED_CARDS = 5_000;
/** Limit: characters in all the numbers and words on those cards. */
const MAX_PRINTED_TEXT = 1_000_000;
/** Limit: characters in their title. */
const MAX_PRINTED_TITLE = 200;

/** The options of {@link cardsToHtml}. */
export interface CardsHtmlOptions {
  /**
   * The page's title, which is also printed above each card. If it is too long for the card, it is made
   * smaller, and then cut short. By default there is none.
   */
  readonly title?: string | undefined;
  /** Cards on each sheet of paper, from 1 to 24. By default 4, or 2 word cards, or 6 tickets. */
  readonly perPage?: number | undefined;
  /** The number printed on the first card. 1 by default. */
  readonly firstNumber?: number | undefined;
}

const DEFAULT_PER_PAGE = { numbers: 4, words: 2, tickets: TICKETS_PER_STRIP };
/** With more, the cells of a 5×5 card would be too small to mark. */
const MOST_PER_PAGE = 24;
const HIGHEST_FIRST_NUMBER = 1_000_000_000;

/**
 * A whole HTML page of numbered cards, to print on A4 or Letter paper. It needs no other file.
 *
 * @example
 * writeFileSync('cards.html', cardsToHtml(dealCards(bingo75(), 40), { title: 'Spring fair' }));
 * @throws `invalid-board`, `invalid-rules`, `too-large`
 */
export function cardsToHtml(cards: readonly BingoCard[], options: CardsHtmlOptions = {}): string {
  checkCardsToPrint(cards);
  const given = checkKeys(options, 'the options', ['title', 'perPage', 'firstNumber']);
  const title = given.title === undefined ? '' : checkTitle(given.title);
  const perPage = checkInteger(given.perPage ?? defaultPerPage(cards), 'perPage', 1, MOST_PER_PAGE);
  const first = checkInteger(given.firstNumber ?? 1, 'firstNumber', 0, HIGHEST_FIRST_NUMBER);

  const layout = layOutPage(cards, perPage);
  const longestCaption = `${title} Card ${first + cards.length - 1}`;
  // Every picture has the same style sheet. A browser is much quicker with one copy than thousands.
  const pictureStyle = `<style>${styleSheet(readTheme('light'))}</style>`;
  const figures = cards.map((card, i) => {
    const picture = cardToSvg(card, { theme: 'light' }).replace(pictureStyle, '');
    return `<figure>${caption(title, first + i)}${picture}</figure>`;
  });
  const pages = listOf(Math.ceil(cards.length / perPage), (page) => {
    const onPage = figures.slice(page * perPage, (page + 1) * perPage);
    return `<section>\n${onPage.join('\n')}\n</section>`;
  });
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    `<title>${escapeXml(title || 'Bingo cards')}</title>`,
    pictureStyle,
    `<style>\n${pageStyleSheet(layout, longestCaption)}\n</style>`,
    '</head>',
    '<body>',
    ...pages,
    '</body>',
    '</html>\n',
  ].join('\n');
}

function checkCardsToPrint(cards: unknown): void {
  const list = checkList(cards, 'cards');
  if (list.length === 0) throwInvalid('cards', 'a list of one card or more', list);
  checkLimit(list.length, MAX_PRINTED_CARDS, 'cards to print');
  let characters = 0;
  for (const item of list) {
    const card = checkCard(item);
    for (const index of card.cells.keys())
      characters += card.label(cellOf(index, card.cols)).length;
    checkLimit(characters, MAX_PRINTED_TEXT, 'characters on the cards to print');
  }
}

function checkTitle(title: unknown): string {
  const text = checkText(title, 'title');
  checkLimit(text.length, MAX_PRINTED_TITLE, 'characters in the title');
  return oneLine(text);
}

function defaultPerPage(cards: readonly BingoCard[]): number {
  if (cards.every(isTicket)) return DEFAULT_PER_PAGE.tickets;
  const hasWords = cards.some((card) => card.format?.words);
  return hasWords ? DEFAULT_PER_PAGE.words : DEFAULT_PER_PAGE.numbers;
}

/** Each card has the title, as the cards may be cut apart. */
function caption(title: string, number: number): string {
  const heading = title && `<b dir="auto">${escapeXml(title)}</b> `;
  return `<figcaption>${heading}<span>Card ${number}</span></figcaption>`;
}

// The layout of a sheet of paper. All lengths are in millimetres.

/** With its margins, this fits both A4 (210 × 297) and Letter (216 × 279). */
const PRINTED_AREA = { width: 184, height: 252 };
const MARGIN = 12;
/** Room for scissors. */
const GAP = { across: 8, down: 4 };
/** The caption above a card grows with the height that the card is given. */
const CAPTION = { share: 0.07, min: 4.5, max: 14 };
/** A caption's text takes up to this share of its height. Below `min`, a long title is cut short. */
const CAPTION_FONT = { share: 0.62, min: 2 };

/** A page is a grid of equal places, each for a card and its caption. */
export interface PageLayout {
  readonly across: number;
  readonly down: number;
  /** The size of a card's picture. */
  readonly width: number;
  readonly height: number;
  readonly captionHeight: number;
  /** Tickets run down the page, so that a strip stays in one piece. */
  readonly fillsColumns: boolean;
}

/** Tries each number of columns, and takes the one that makes the cards largest. */
function layOutPage(cards: readonly BingoCard[], perPage: number): PageLayout {
  // Cards of several shapes all get the place that the tallest needs.
  const tallness = Math.max(...cards.map(heightOverWidth));
  const fillsColumns = cards.every(isTicket);
  const layouts = range(perPage, 1).map((across) => {
    const down = Math.ceil(perPage / across);
    const placeWidth = shareOut(PRINTED_AREA.width, across, GAP.across);
    const placeHeight = shareOut(PRINTED_AREA.height, down, GAP.down);
    const captionHeight = Math.min(CAPTION.max, Math.max(CAPTION.min, CAPTION.share * placeHeight));
    const width = Math.min(placeWidth, (placeHeight - captionHeight) / tallness);
    return { across, down, width, height: width * tallness, captionHeight, fillsColumns };
  });
  return layouts.reduce((best, layout) => (layout.width > best.width ? layout : best));
}

function heightOverWidth({ rows, cols, heading }: BingoCard): number {
  return (heading.length > 0 ? rows + 1 : rows) / cols;
}

/** The length of each of `count` equal parts that have gaps between them. */
function shareOut(length: number, count: number, gap: number): number {
  return (length - (count - 1) * gap) / count;
}

/** Rounds down, so that the parts never add up to more than the page. */
const mm = (length: number): string => `${Math.floor(length * 100) / 100}mm`;

/** The CSS of the page. `longestCaption` is the text that must fit above a card. */
function pageStyleSheet(layout: PageLayout, longestCaption: string): string {
  const { across, down, width, height, captionHeight, fillsColumns } = layout;
  const fittingSize = fontSizeToFit([longestCaption], width, CAPTION_FONT.share * captionHeight);
  const fontSize = Math.max(CAPTION_FONT.min, fittingSize);
  return `@page { size: portrait; margin: ${mm(MARGIN)}; }
body { margin: 0; background: white; color: black; --gridrules-background: white; }
section {
  display: grid;
  grid-template: repeat(${down}, 1fr) / repeat(${across}, 1fr);
  grid-auto-flow: ${fillsColumns ? 'column' : 'row'};
  gap: ${mm(GAP.down)} ${mm(GAP.across)};
  place-items: center;
  width: ${mm(PRINTED_AREA.width)};
  height: ${mm(PRINTED_AREA.height)};
  margin: 0 auto;
  break-inside: avoid;
}
section + section { break-before: page; }
figure { margin: 0; width: ${mm(width)}; }
figcaption {
  display: flex;
  gap: 1em;
  height: ${mm(captionHeight)};
  font: ${mm(fontSize)} / ${mm(captionHeight)} system-ui, sans-serif;
  white-space: nowrap;
}
figcaption b { overflow: hidden; text-overflow: ellipsis; }
figcaption span { margin-left: auto; }
svg { display: block; width: 100%; height: ${mm(height)}; }
@media screen { section { padding: ${mm(MARGIN)}; border-bottom: 1px dashed gray; } }`;
}
