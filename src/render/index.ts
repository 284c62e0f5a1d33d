/**
 * Boards and cards as text and SVG. Every function is pure.
 *
 * @module gridrules/render
 */

// # Drawing a board
export { boardToText, type BoardTextOptions } from './board-text.js';
export { boardToSvg, type BoardSvgOptions } from './board-svg.js';
export type { BoardHighlights } from './highlights.js';
export type { BoardLayoutOptions } from './geometry.js';

// # Drawing bingo cards
export { cardToText } from './card-text.js';
export { cardToSvg, type CardSvgOptions } from './card-svg.js';
export { cardsToHtml, type CardsHtmlOptions } from './cards-html.js';
export type { CardHighlights } from './highlights.js';

// # Any picture
export type { SvgOptions } from './svg.js';
export { cellAt, type DrawnGrid } from './geometry.js';
