import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { connectFour, loadGame, loadStrategy, parseBoard, parseMoves, shape } from 'gridrules';
import { bingo30, loadBingoGame, parseCard } from 'gridrules/bingo';
import { describe, expect, test } from 'vitest';
import { readAssignment } from '../../src/grader/assignment/read.js';

const fixture = (name) => readFileSync(`test/release/fixtures/${name}.json`, 'utf8');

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
  const expectSame = (form) => expect(JSON.stringify(load(form))).toBe(JSON.stringify(load(text)));

  test('reads UTF-8, with or without a byte order mark', () => {
    const bytes = new TextEncoder().encode(text);
    [
      Buffer.from(`padding${text}`).subarray('padding'.length),
      Buffer.from(`\ufeff${text}`),
      `\ufeff${text}`,
      bytes.buffer,
      runInNewContext('Uint8Array.from(bytes).buffer', { bytes }),
    ].forEach(expectSame);
  });

  test('refuses other bytes, with advice that works', () => {
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [utf16, Buffer.from('"é"', 'latin1')]) {
      expect(() => load(bytes)).toRefuse('invalid-data', 'UTF-8', 'new TextDecoder("utf-16")');
    }
    expectSame(new TextDecoder('utf-16').decode(utf16));
  });
});

/** The text in each form of UTF-16, read as UTF-8. */
const misread = (text) =>
  [text, `\ufeff${text}`]
    .map((each) => Buffer.from(each, 'utf16le'))
    .flatMap((bytes) => [String(bytes), String(bytes.swap16())]);

const BOARDS = [
  'X.O/.X./O..',
  'X.O\r\n.X.\r\n',
  'X | . | O\r\n. | X | .\r\n',
  'X,,O\n,X,',
  'X O X\nO X O',
  'X│ │O\n─┼─┼─\n │X│ ',
];

test.each([
  ...BOARDS.map((text) => [text, parseBoard]),
  ['4453', (text) => parseMoves(text, connectFour())],
  ['X./XX', (text) => shape('L', text)],
  ['1 11 21\r\n2 12 22\r\n3 13 23\r\n', (text) => parseCard(text)],
  ['1 11 21\r\n2 12 22\r\n3 13 23\r\n', (text) => parseCard(text, { format: bingo30() })],
  ['{"type":"anyRow"}', loadStrategy],
])('%j, decoded wrongly by the caller, is read rightly or refused', (text, read) => {
  const outcomeOf = (form) => {
    try {
      return JSON.stringify(read(form));
    } catch (error) {
      return error.name;
    }
  };
  for (const form of misread(text)) {
    expect([JSON.stringify(read(text)), 'GridRulesError']).toContain(outcomeOf(form));
  }
});
