// The chat bot of docs/apps.md, with the real resvg. With SCREENSHOTS set to a folder, the tests
// leave their pictures there.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectFour, parseMoves } from 'gridrules';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { recipe } from './recipes.js';

const reply = await recipe('reply');
const [ROWS, COLS] = [6, 7];
const EMOJI = { R: '🔴', Y: '🟡', '.': '⚪' };

/** The bottom rows of a board, with empty rows above them. */
const wholeBoard = (rows) => [...Array(ROWS - rows.length).fill('.......'), ...rows];
const inEmoji = (rows) => rows.join('\n').replace(/[RY.]/g, (letter) => EMOJI[letter]);

/** Reads the discs back from a picture, by the colour on each one's rim. */
async function discsIn(png) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const side = info.width / COLS;
  function discAt(row, col) {
    const [x, y] = [Math.round((col + 0.5) * side), Math.round((row + 0.22) * side)];
    const [red, green, blue] = data.subarray((y * info.width + x) * info.channels);
    if (red - blue < 100) return '.';
    return green - blue < 100 ? 'R' : 'Y';
  }
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLS }, (_, col) => discAt(row, col)).join(''),
  );
}

const FULL = ['RYRYRYY', 'RYRYRYR', 'YRYRYRY', 'YRYRYRR', 'RYRYRYY', 'RYRYRYR'];

test.each([
  ['blocks', ['YY.....', 'RRR....'], 'I played column 4. Your move!', ['YY.....', 'RRRY...']],
  ['wins', ['RRR....', 'YYY...R'], '🟡 wins!', ['RRR....', 'YYYY..R']],
  ['concedes', ['YYY....', 'RRRR...'], '🔴 wins!', ['YYY....', 'RRRR...']],
  ['draws', FULL.with(0, 'RYRYRY.'), 'It is a draw.', FULL],
])('the bot %s, and its picture shows the board', async (name, before, sentence, after) => {
  const { text, png } = reply(inEmoji(wholeBoard(before)));
  if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `bot-${name}.png`), png);
  expect(text).toBe(sentence);
  expect((await sharp(png).metadata()).format).toBe('png');
  expect(await discsIn(png)).toEqual(wholeBoard(after));
});

test('the bot searches for a reply to an opening move, written with variation selectors', async () => {
  const { png } = reply(inEmoji(wholeBoard(['...R...'])).replaceAll('⚪', '⚪\uFE0F'));
  expect((await discsIn(png)).join('').replaceAll('.', '')).toMatch(/^(RY|YR)$/);
});

test('the bot reads the emoji grid of docs/render.md', () => {
  const { board } = parseMoves('11223', connectFour());
  const message = board
    .toArray()
    .map((row) => row.map((mark) => ['⚪', '🔴', '🟡'][mark]).join(''))
    .join('\n');
  expect(reply(message).text).toBe('I played column 4. Your move!');
});

test.each([
  ['chatter', 'good game!'],
  ['nothing', ''],
  ['a small board', inEmoji(['...', '.R.'])],
  ['a floating disc', inEmoji(wholeBoard(['...R...', '.......']))],
  ['too many red discs', inEmoji(wholeBoard(['RR.R...']))],
])('the bot answers %s with help for a player, and no picture', (_, message) => {
  const help = /^I cannot play that board\. Send 6 rows of 7.* with 🔴 first\.$/;
  expect(reply(message)).toEqual({ text: expect.stringMatching(help) });
});
