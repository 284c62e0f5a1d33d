import { inflateSync } from 'node:zlib';
import { bingo75, bingo90, dealCards, wordBingo } from 'gridrules/bingo';
import { cardsToHtml } from 'gridrules/render';
import { expect, test } from 'vitest';
import { newPage } from './browser.js';

const WORDS = Array.from({ length: 24 }, (_, i) => `A rather long phrase, number ${i}`);

/** Chromium lists a PDF's pages as plain text, and Firefox in compressed streams of objects. */
function sheetsIn(pdf) {
  const text = pdf.toString('latin1');
  const streams = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)];
  const objects = streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1')));
  return [text, ...objects].join('\n').match(/\/Type \/Page\b/g).length;
}

test.each([
  ['75-ball cards', bingo75(), 1],
  ['75-ball cards', bingo75(), 6],
  ['word cards', wordBingo(WORDS), 2],
  ['tickets', bingo90(), 6],
])('two pages of %s print on two sheets of A4 or Letter (%#)', async (_, format, perPage) => {
  const page = await newPage();
  const cards = dealCards(format, 2 * perPage, { seed: 1 });
  await page.setContent(cardsToHtml(cards, { perPage, title: 'A long title '.repeat(15) }));
  for (const paper of ['A4', 'Letter']) expect(sheetsIn(await page.pdf({ format: paper }))).toBe(2);
});
