// Text as people and their programs save it.

/* eslint-disable no-control-regex -- control characters are what these patterns are for */
export const TERMINAL_CODE = /\u001b\[[0-9;?]{0,40}[A-Za-z]/g;
const UNSEEN = /[\u0000\u001a\u200b\u200e\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g;
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\ufffe\uffff]|\p{Surrogate}/gu;
/* eslint-enable no-control-regex */

/** Drops byte-order marks and colour codes, and makes line ends, spaces, quotes and widths plain. */
export function cleanText(text: string): string {
  return text
    .replace(TERMINAL_CODE, '')
    .replace(UNSEEN, '')
    .replace(/\r\r?\n|[\r\u2028\u2029]/g, '\n')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
}

/** Replaces the characters that would steer a terminal, or that XML cannot hold. */
export function printable(text: string): string {
  return text.replace(CONTROL, '\ufffd');
}

/** Text on one printable line. */
export function oneLine(text: string): string {
  return printable(text.replace(/[\t\r\n\u2028\u2029]/g, ' '));
}

/** Text that stays text in XML, SVG and HTML, as content or in a quoted attribute. */
export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** What a reader sees as the letters of a text: an accented letter or an emoji is one. */
export function graphemesOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
}

/** A cell of a table without its padding and quotes. */
export function unquote(cell: string): string {
  const text = cell.trim();
  const isQuoted = text.length > 1 && `"'`.includes(text[0]) && text.endsWith(text[0]);
  return isQuoted ? text.slice(1, -1).trim() : text;
}

const WIDE =
  /\p{Emoji_Presentation}|\ufe0f|[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/u;

/** The columns that text takes in a terminal, where emoji and East Asian letters take two. */
export function displayWidth(text: string): number {
  return graphemesOf(text).reduce((width, letter) => width + (WIDE.test(letter) ? 2 : 1), 0);
}
