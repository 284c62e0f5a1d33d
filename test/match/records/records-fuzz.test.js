// Each reader gives records or a GridRulesError, whatever it is fed. FUZZ_RUNS sets the inputs for each.
import fc from 'fast-check';
import { parseRecords } from 'gridrules/match';
import { expect, test } from 'vitest';

const numRuns = Number(process.env.FUZZ_RUNS ?? 2000);

const SAMPLES = {
  SGF: '(;GM[4]CA[GBK]SZ[9:7]PB[a\\]b]RE[B+R]AB[aa:bb];W[cc](;B[dd];W[])(;B[ee]))\n(;B[j10];W[i9l11])',
  psq: 'Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,8,120\r\n0,0\r\none.zip\r\ntwo.zip\r\n-1\r\n1,Renju\r\n',
  'pente.org':
    '[Game "Pente"]\r\n[Player 1 Name "one"]\r\n[Result "0-1"]\r\n\r\n1. K10 L10 2.\r\nK7 T19 0-1\r\n',
};
const PIECES = [...'()[];:\\,-x09 \n\0\x95\xe9\xff', '', 'AE[', 'SZ[', 'tt', 'K10', '9999999999'];

const edit = fc.tuple(fc.nat(120), fc.nat(4), fc.constantFrom(...PIECES));
const applyEdit = (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut);

function isWellFormed({ rows, cols, moves, names, winner }) {
  return (
    [rows, cols].every((side) => Number.isInteger(side) && side > 0) &&
    moves.every(
      ({ row, col, mark }) => [row, col].every(Number.isInteger) && [1, 2].includes(mark),
    ) &&
    names.map((name) => typeof name).join() === 'string,string' &&
    [null, 0, 1, 2].includes(winner)
  );
}

test.each(Object.entries(SAMPLES))('damaged %s is read or refused', (_, sample) => {
  const outcomes = new Set();
  const edits = fc.array(edit, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(edits, fc.boolean(), (edits, asBytes) => {
      const text = edits.reduce(applyEdit, sample);
      try {
        const games = parseRecords(asBytes ? Buffer.from(text, 'latin1') : text);
        outcomes.add('read');
        return games.length > 0 && games.every(isWellFormed);
      } catch (error) {
        outcomes.add('refused');
        return (
          error.name === 'GridRulesError' && ['invalid-data', 'too-large'].includes(error.code)
        );
      }
    }),
    { numRuns },
  );
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
});

test('random bytes are refused', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(() => parseRecords(bytes)).toRefuse('invalid-data');
    }),
  );
});
