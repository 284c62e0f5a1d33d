// The chat bot of docs/apps.md, with the real resvg. With SCREENSHOTS set to a folder, the tests
// leave their pictures there.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { recipe } from './recipes.js';

const reply = await recipe('reply');
const [ROWS, COLS] = [6, 7];
const EMOJI = { R: '🔴', B: '🔵', '.': '⚪' };

/** The bottom rows of a board, with empty rows above them. */
const wholeBoard = (rows) => [...Array(ROWS - rows.length).fill('.......'), ...rows];
const inEmoji = (rows) => rows.join('\n').replace(/[RB.]/g, (letter) => EMOJI[letter]);

/** Reads the discs back from a picture, by the colour on each one's rim. */
async function discsIn(png) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const side = info.width / COLS;
  function discAt(row, col) {
    const [x, y] = [Math.round((col + 0.5) * side), Math.round((row + 0.22) * side)];
    const [red, , blue] = data.subarray((y * info.width + x) * info.channels);
    if (Math.abs(red - blue) < 100) return '.';
    return red > blue ? 'R' : 'B';
  }
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLS }, (_, col) => discAt(row, col)).join(''),
  );
}

const FULL = ['RBRBRBB', 'RBRBRBR', 'BRBRBRB', 'BRBRBRR', 'RBRBRBB', 'RBRBRBR'];

test.each([
  ['blocks', ['BB.....', 'RRR....'], 'I played column 4. Your move!', ['BB.....', 'RRRB...']],
  ['wins', ['RRR....', 'BBB...R'], '🔵 wins!', ['RRR....', 'BBBB..R']],
  ['concedes', ['BBB....', 'RRRR...'], '🔴 wins!', ['BBB....', 'RRRR...']],
  ['draws', FULL.with(0, 'RBRBRB.'), 'It is a draw.', FULL],
])('the bot %s, and its picture shows the board', async (name, before, sentence, after) => {
  const { text, png } = reply(inEmoji(wholeBoard(before)));
  if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `bot-${name}.png`), png);
  expect(text).toBe(sentence);
  expect((await sharp(png).metadata()).format).toBe('png');
  expect(await discsIn(png)).toEqual(wholeBoard(after));
});

test('the bot searches for a reply to an opening move, written with variation selectors', async () => {
  const { png } = reply(inEmoji(wholeBoard(['...R...'])).replaceAll('⚪', '⚪\uFE0F'));
  expect((await discsIn(png)).join('').replaceAll('.', '')).toMatch(/^(RB|BR)$/);
});

test.each([
  ['chatter', 'good game!'],
  ['nothing', ''],
  ['a small board', inEmoji(['...', '.R.'])],
  ['a floating disc', inEmoji(wholeBoard(['...R...', '.......']))],
  ['too many red discs', inEmoji(wholeBoard(['RR.R...']))],
])('the bot answers %s with the reason, and no picture', (_, message) => {
  expect(reply(message)).toEqual({ text: expect.stringMatching(/^I cannot play that board\. \w/) });
});
