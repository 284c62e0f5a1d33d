/**
 * Boards and cards as text and SVG. Every function is pure.
 *
 * @module gridrules/render
 */
export { boardToSvg, type BoardSvgOptions } from './board-svg.js';
export { cardToSvg, type CardSvgOptions } from './card-svg.js';
export { cardToText } from './card-text.js';
export { cardsToHtml, type CardsHtmlOptions } from './cards-html.js';
export { cellAt, type DrawnGrid } from './geometry.js';
export type { BoardLayoutOptions } from './geometry.js';
export type { BoardHighlights, CardHighlights } from './highlights.js';
export type { SvgOptions } from './svg.js';
export { boardToText, type BoardTextOptions } from './board-text.js';
