import { describeValue, fail } from '../../errors.js';
import { checkLimit, throwInvalid } from '../../internal/checks.js';
import { asBytes, checkEncoding } from '../../internal/encoding.js';
import { withErrorContext } from '../../internal/stored.js';
import { decodeRecords } from './decode.js';
import { PSQ_START, readPsq } from './psq.js';
import { failAt, type GameRecord } from './record.js';
import { SGF_START } from './sgf-syntax.js';
import { readSgf } from './sgf.js';

/** Limit: characters or bytes in a file of game records. */
export const MAX_RECORD_TEXT = 20_000_000;
/** Limit: games in that file. */
const MAX_RECORD_GAMES = 100_000;

/** GBK or Shift-JIS that was read as UTF-8. Half of a character seems to escape the bracket. */
const MISREAD_ESCAPE = '\ufffd\\]';

/**
 * Reads the games of an SGF or Piskvork `.psq` file. Files do not say their rules, so it checks none.
 * Pass the bytes if you have them, since many files are not UTF-8.
 *
 * @example
 * const [game] = parseRecords('(;SZ[15];B[hh];W[ih])');
 * game.moves[1]; // { row: 7, col: 8, mark: 2 }
 * @throws `invalid-data`, with the line and column at fault; `too-large`
 */
export function parseRecords(textOrBytes: string | Uint8Array | ArrayBuffer): GameRecord[] {
  return withErrorContext('Cannot read the record', () => {
    const text = textOf(textOrBytes);
    const games = [];
    for (const game of isPsq(text) ? readPsq(text) : readSgf(text)) {
      games.push(game);
      checkLimit(games.length, MAX_RECORD_GAMES, 'games in a record file');
    }
    if (games.length > 0) return games;
    const starts = 'An SGF game begins with "(;", and a .psq file with "Piskvorky".';
    fail('invalid-data', `There is no game in ${describeValue(text)}. ${starts}`);
  });
}

function textOf(input: unknown): string {
  if (typeof input !== 'string') {
    const bytes = asBytes(input) ?? throwInvalid('It', 'text or bytes', input);
    checkLimit(bytes.length, MAX_RECORD_TEXT, 'bytes in a record file');
    return decodeRecords(bytes);
  }
  checkLimit(input.length, MAX_RECORD_TEXT, 'characters in a record file');
  checkEncoding(input, 'invalid-data');
  const misread = input.indexOf(MISREAD_ESCAPE);
  if (misread >= 0) failAt(input, misread, "The text was decoded wrongly. Pass the file's bytes.");
  return input;
}

/** Whichever format begins first, since a comment or a name may hold anything. */
function isPsq(text: string): boolean {
  const start = text.search(PSQ_START);
  return start >= 0 && !SGF_START.test(text.slice(0, start));
}
