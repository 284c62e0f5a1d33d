import type { Size } from '../../board/cells.js';
import { describeValue, fail } from '../../errors.js';
import { checkKeys, checkLimit, checkText, throwInvalid } from '../../internal/checks.js';
import { withErrorContext } from '../../internal/stored.js';
import { asBytes, decode } from '../../internal/text.js';
import { PENTE_ORG_START, readPenteOrg } from './pente-org.js';
import { PSQ_START, readPsq } from './psq.js';
import { failAt, type GameRecord } from './record.js';
import { SGF_START } from './sgf-syntax.js';
import { readSgf } from './sgf.js';

/** Limit: characters or bytes in a file of game records. */
export const MAX_RECORD_TEXT = 20_000_000;
/** Limit: games in that file. */
const MAX_RECORD_GAMES = 100_000;

/** The options of {@link parseRecords}. */
export interface ParseRecordsOptions {
  /** The encoding of the bytes, such as `'gbk'`. By default, UTF-8 or what an SGF file declares in `CA`. */
  readonly encoding?: string | undefined;
}

interface Format {
  /** Matches where a game begins. */
  readonly start: RegExp;
  read(text: string, usualSize?: Size): Iterable<GameRecord>;
}

const SGF: Format = { start: SGF_START, read: readSgf };
const FORMATS: readonly Format[] = [
  SGF,
  { start: PSQ_START, read: readPsq },
  { start: PENTE_ORG_START, read: readPenteOrg },
];

const CHARSET_PROPERTY = /\bCA\s*\[\s*([\w-]{1,40})\s*\]/i;
const NAME_THE_ENCODING = 'Name theirs with the encoding option, such as "windows-1252" or "gbk".';

/** GBK or Shift-JIS that was read as UTF-8. Half of a character seems to escape the bracket. */
const MISREAD_ESCAPE = '\ufffd\\]';

/**
 * Reads the games of an SGF file, a Piskvork `.psq` file or pente.org's text export. It checks no rules.
 * Pass the bytes if you have them, since many files are not UTF-8.
 *
 * @example
 * const [game] = parseRecords('(;SZ[15];B[hh];W[ih])');
 * game.moves[1]; // { row: 7, col: 8, mark: 2 }
 * @throws `invalid-data`, with the line and column at fault; `invalid-rules`, `too-large`
 */
export function parseRecords(
  textOrBytes: string | Uint8Array | ArrayBuffer,
  options: ParseRecordsOptions = {},
): GameRecord[] {
  const given = checkKeys(options, 'the options', ['encoding']);
  const encoding = given.encoding === undefined ? undefined : checkText(given.encoding, 'encoding');
  return readRecords(textOrBytes, { encoding });
}

/** `usualSize` is that of the game that was played, for a record that does not state its own. */
export function readRecords(
  textOrBytes: unknown,
  { encoding, usualSize }: { encoding?: string | undefined; usualSize?: Size | undefined },
): GameRecord[] {
  return withErrorContext('Cannot read the record', () => {
    const text = textOf(textOrBytes, encoding);
    const games = [];
    for (const game of (firstRecordIn(text)?.format ?? SGF).read(text, usualSize)) {
      games.push(game);
      checkLimit(games.length, MAX_RECORD_GAMES, 'games in a record file');
    }
    if (games.length > 0) return games;
    const starts =
      'An SGF game begins with "(;", a .psq file with "Piskvorky", and an export of pente.org with "[Game".';
    fail('invalid-data', `There is no game in ${describeValue(text)}. ${starts}`);
  });
}

function textOf(input: unknown, encoding: string | undefined): string {
  if (typeof input !== 'string') {
    const bytes = asBytes(input) ?? throwInvalid('It', 'text or bytes', input);
    checkLimit(bytes.length, MAX_RECORD_TEXT, 'bytes in a record file');
    return decode(bytes, encoding ?? declaredEncoding(bytes) ?? 'UTF-8', NAME_THE_ENCODING);
  }
  checkLimit(input.length, MAX_RECORD_TEXT, 'characters in a record file');
  const misread = input.indexOf(MISREAD_ESCAPE);
  if (misread >= 0) failAt(input, misread, "The text was decoded wrongly. Pass the file's bytes.");
  return input;
}

/** What an SGF file names in `CA`, unless it is UTF-8: an editor that converts a file leaves `CA` as it was. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const asUtf8 = new TextDecoder().decode(bytes);
  return asUtf8.includes('\ufffd') ? CHARSET_PROPERTY.exec(asUtf8)?.[1] : undefined;
}

/** Whichever format begins first, since a comment or a name may hold anything. */
export function firstRecordIn(text: string): { format: Format; offset: number } | undefined {
  return FORMATS.map((format) => ({ format, offset: text.search(format.start) }))
    .filter(({ offset }) => offset >= 0)
    .sort((a, b) => a.offset - b.offset)
    .at(0);
}
