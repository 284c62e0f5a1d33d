import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { connectFour, loadGame, loadStrategy, parseMoves, shape } from 'gridrules';
import { bingo30, loadBingoGame, parseCard, wordBingo } from 'gridrules/bingo';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readAssignment } from '../../src/grader/assignment/read.js';

const fixture = (name) => readFileSync(`test/release/fixtures/${name}.json`, 'utf8');
const littleEndian = (text) => Buffer.from(text, 'utf16le');
const bigEndian = (text) => littleEndian(text).swap16();

/** The text in each form of UTF-16, read as UTF-8. */
const misread = (text) =>
  [text, `\ufeff${text}`].flatMap((each) => [littleEndian(each), bigEndian(each)]).map(String);

const ASSIGNMENT = JSON.stringify({
  format: 'gridrules/assignment',
  version: 1,
  seed: 'é',
  games: [{ rows: 2, cols: 2, win: { type: 'anyRow' } }],
});

describe.each([
  ['loadGame', loadGame, fixture('game-1')],
  ['loadStrategy', loadStrategy, '{"type":"shape","name":"é宾","art":"XX"}'],
  ['loadBingoGame', loadBingoGame, fixture('bingo-seeded-1')],
  ['an assignment', (json) => readAssignment(json).seed, ASSIGNMENT],
])('%s', (_, load, text) => {
  test('reads the bytes of a file', () => {
    const bytes = new TextEncoder().encode(text);
    const forms = [
      Buffer.from(`padding${text}`).subarray('padding'.length),
      Buffer.from(`\ufeff${text}`),
      bytes.buffer,
      runInNewContext('Uint8Array.from(bytes).buffer', { bytes }),
      littleEndian(`\ufeff${text}`),
      bigEndian(`\ufeff${text}`),
    ];
    for (const form of forms) expect(JSON.stringify(load(form))).toBe(JSON.stringify(load(text)));
  });

  test('names the encoding of UTF-16 that was read as UTF-8', () => {
    for (const form of misread(text)) {
      expect(() => load(form)).toRefuse('invalid-data', 'UTF-16');
    }
  });

  test('asks for text if it cannot decode the bytes', () => {
    expect(() => load(Buffer.from('"é"', 'latin1'))).toRefuse('invalid-data', 'pass the text');
    onTestFinished(() => vi.unstubAllGlobals());
    vi.stubGlobal('TextDecoder', undefined);
    expect(() => load(Buffer.from(text))).toRefuse('invalid-data', 'pass the text');
  });
});

test('parseMoves and shape name the encoding', () => {
  for (const text of misread('4')) {
    expect(() => parseMoves(text, connectFour())).toRefuse('invalid-data', 'UTF-16');
  }
  for (const art of misread('X./XX')) {
    expect(() => shape('L', art)).toRefuse('invalid-rules', 'UTF-16');
  }
});

test('parseCard reads the numbers in UTF-16, and names the encoding if words are lost', () => {
  for (const text of misread('1 11 21\r\n2 12 22\r\n3 13 23\r\n')) {
    for (const format of [undefined, bingo30()]) {
      expect(parseCard(text, { format }).numbers.join(' ')).toBe('1,11,21 2,12,22 3,13,23');
    }
  }
  const format = wordBingo(['café', 'thé', 'eau', 'lait'], { rows: 2 });
  for (const text of misread('café,thé\neau,lait')) {
    expect(() => parseCard(text, { format })).toRefuse('invalid-board', 'UTF-16');
  }
});

test('a file of zeros is not called UTF-16', () => {
  expect(() => loadGame('\0'.repeat(8))).toRefuse('invalid-data', 'is not JSON');
});
