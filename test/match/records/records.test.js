import { Match, parseRecords, pente } from 'gridrules/match';
import { describe, expect, test } from 'vitest';

const one = (input) => {
  const games = parseRecords(input);
  expect(games).toHaveLength(1);
  return games[0];
};
/** A game's stones as `B7,8`: the colour, the row and the column. */
const stones = ({ moves }) => moves.map((m) => `${'.BW'[m.mark]}${m.row},${m.col}`).join(' ');
/** Text as bytes, with `\xNN` for one byte. */
const bytes = (text) => Buffer.from(text, 'latin1');

describe('SGF', () => {
  test('a record has the size, the stones, the names and the stated winner', () => {
    expect(parseRecords('(;SZ[7:6]PB[ one ]PW[t\\]w\\\\o\\\n!]RE[W+R];B[gf];W[ab])')).toStrictEqual(
      [
        {
          rows: 6,
          cols: 7,
          isSizeStated: true,
          moves: [
            { row: 5, col: 6, mark: 1 },
            { row: 1, col: 0, mark: 2 },
          ],
          names: ['one', 't]w\\o!'],
          winner: 2,
        },
      ],
    );
  });

  test.each([
    ['no size', '(;B[hi])', 15, 'B8,7'],
    ['Little Golem', '(;B[j10];W[i9l11])', 19, 'B9,9 W10,8 W8,11'],
    ['Pente', '(;GM[101]SZ[19];B[K10];W[H1];B[J19])', 19, 'B9,9 W18,7 B0,8'],
    ['Pente with no size', '(;B[K10];W[T19])', 19, 'B9,9 W0,18'],
    ['Connect6 capitals', '(;GM[511];B[JJ];W[IK];W[SA])', 19, 'B9,9 W10,8 W0,18'],
    ['a large board', '(;SZ[52];B[aZ];W[Az])', 52, 'B51,0 W25,26'],
    ['passes', '(;B[aa];W[];B[bb];W[tt];B[pass])', 15, 'B0,0 B1,1'],
    ['tt as a point', '(;SZ[20];B[tt])', 20, 'B19,19'],
    ['a move off the board', '(;SZ[3];B[dd])', 3, 'B3,3'],
    ['long names', '(;GaMe[4]SiZe[9];Black[aa]Comment[x];White[bb])', 9, 'B0,0 W1,1'],
    ['small names', '(;sz[9];b[aa];w[bb])', 9, 'B0,0 W1,1'],
    ['private names', '(;B[aa]BL[3]B2[cc]HASH[-1])', 15, 'B0,0'],
    ['spaces and empty parts', '( \r\n; GM[]SZ [ 9 ]SZ[9];;B\t[ aa ] ;)', 9, 'B0,0'],
    ['no first semicolon', '(SZ[9];B[aa])', 9, 'B0,0'],
    ['moves in comments', '(;C[(;B[cc\\])\\\\];B[aa]C[\nPiskvorky 9x9\n])', 15, 'B0,0'],
    ['text round it', '\ufeffSubject: a game (won)\n\n(;B[aa])\n-- bye :)\x1a', 15, 'B0,0'],
    ['variations', '(;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))', 15, 'B0,0 W1,1 B2,2'],
    ['two stones in a node', '(;B[aa];W[bb][cc];B[dd]B[ee])', 15, 'B0,0 W1,1 W2,2 B3,3 B4,4'],
  ])('%s', (_, text, side, expected) => {
    const game = one(text);
    expect([game.rows, game.cols, stones(game)]).toEqual([side, side, expected]);
  });

  test('set-up stones come first, and are counted', () => {
    const game = one('(;AB[aa:bb]AW[cc];AE[ab]AW[bb];W[dd])');
    expect([stones(game), game.setUp]).toEqual(['B0,0 B0,1 W1,1 W2,2 W3,3', 4]);
  });

  test.each([
    ['RE[B]', 1],
    ['RE[B+1.0]', 1],
    ['RE[w+Resign]', 2],
    ['RE[White wins]', 2],
    ['RE[黑胜]', 1],
    ['RE[0]', 0],
    ['RE[Draw]', 0],
    ['RE[]', null],
    ['RE[?]', null],
    ['RE[Void]', null],
    ['RE[Black resigned]', null],
    ['RE[0-1]', null],
    [';W[resign]', 1],
  ])('%s states the winner %s', (text, winner) => {
    expect(one(`(;${text})`).winner).toBe(winner);
  });

  test('each game of a file has its own properties', () => {
    const games = parseRecords('(;SZ[9]RE[B];B[aa]) and (;B[a1])');
    expect(games.map((game) => [game.rows, game.winner, stones(game)])).toEqual([
      [9, 1, 'B0,0'],
      [19, null, 'B18,0'],
    ]);
  });

  test('variations may be deeper than the call stack', () => {
    expect(stones(one(`${'(;'.repeat(50_000)}B[aa]${')'.repeat(50_000)}`))).toBe('B0,0');
  });

  test.each([
    ['(;B[aa]\n;W[bb', 'Line 2, column 3', 'no closing ]'],
    ['\r\n(;B[aa](;W[bb])', 'Line 2, column 1', 'no closing )'],
    ['(;B[aa]);W[bb])', 'column 9', 'outside'],
    ['(;B[aa](;W[bb]);B[cc])', 'column 16', 'follow a variation'],
    ['(;B[aa]()(;W[bb]))', 'column 9', 'empty'],
    ['(;C[a [b] c];B[aa])', 'column 11', 'not a property'],
    ['(;GM[2])', 'GM[2]', 'another game'],
    ['(;SZ[0])', 'SZ[0]', 'not a size'],
    ['(;SZ[9]SZ[15])', 'SZ[15]', 'contradicts'],
    ['(;RE[B]RE[W])', 'RE[W]', 'contradicts'],
    ['(;B[swap])', 'B[swap]', 'not a point'],
    ['(;B[I9])', 'B[I9]', 'skips I'],
    ['(;B[K10];W[k9])', 'W[k9]', 'like K10'],
    ['(;B[aa];AW[bb])', 'AW[bb]', 'after play has begun'],
    ['(;SZ[3]AB[aa:dd])', 'AB[aa:dd]', 'off the board'],
    ['(;AB[aa:bb:cc])', 'column 5', 'rectangle'],
    ['(;C[\ufffd\\];B[aa]C[])', 'column 5', 'bytes'],
    ['h8 i9', 'no game', 'h8 i9'],
    [42, 'text or bytes', '42'],
  ])('%j is refused', (text, ...parts) => {
    expect(() => parseRecords(text)).toRefuse('invalid-data', ...parts);
  });
});

describe('encodings', () => {
  const record = (root, name) => bytes(`(;${root}PB[${name}];B[aa]C[x];W[bb])`);

  test.each([
    ['GBK that ends in a backslash', 'CA[gb2312]', '\xd5\x5c', '誠'],
    ['Shift-JIS that ends in a backslash', 'CA[Shift_JIS]', '\x95\x5c', '表'],
    ['Latin-1', 'CA[ISO-8859-1]', 'caf\xe9', 'café'],
    ['UTF-8, undeclared', '', '\xe9\xbb\x91', '黑'],
    ['UTF-8, declared as GBK', 'CA[GBK]', '\xe9\xbb\x91', '黑'],
    ['ASCII, declared as something unknown', 'CA[mine]', 'cafe', 'cafe'],
  ])('%s is read', (_, root, written, name) => {
    const game = one(record(root, written));
    expect([game.names[0], stones(game)]).toEqual([name, 'B0,0 W1,1']);
  });

  test.each([
    ['GBK, declared as UTF-8', 'CA[UTF-8]', '\xba\xda\xb7\xbd', 'gbk', '黑方'],
    ['GBK that ends in a backslash', '', '\xba\xda\xd5\x5c', 'gbk', '黑誠'],
    ['GBK with a bracket', '', '\xd5\x5d\xba\xda', 'gbk', '誡黑'],
    ['Shift-JIS with a bracket', '', '\x83\x5d\x83\x5c', 'shift_jis', 'ゾソ'],
    ['Latin-1 before a bracket', '', 'caf\xe9', 'windows-1252', 'café'],
    ['Latin-1 that is also GBK', '', 'gr\xfcn', 'windows-1252', 'grün'],
    ['Latin-1, declared as something unknown', 'CA[mine]', 'caf\xe9', 'latin1', 'café'],
  ])('%s needs the option', (_, root, written, encoding, name) => {
    const file = record(root, written);
    expect(() => parseRecords(file)).toRefuse('invalid-data', 'the encoding option');
    const [game] = parseRecords(file, { encoding });
    expect([game.names[0], stones(game)]).toEqual([name, 'B0,0 W1,1']);
  });

  test('UTF-16 needs it too, and may be an ArrayBuffer', () => {
    const { buffer } = Uint8Array.from(Buffer.from('\ufeff(;PB[黑])', 'utf16le'));
    expect(() => parseRecords(buffer)).toRefuse('invalid-data', 'the encoding option');
    expect(parseRecords(buffer, { encoding: 'utf-16' })[0].names[0]).toBe('黑');
  });

  test('a wrong option is named', () => {
    const file = record('', 'a');
    expect(() => parseRecords(file, { encoding: 'mine' })).toRefuse('invalid-data', '"mine"');
    expect(() => parseRecords(file, { encoding: 8 })).toRefuse('invalid-rules', 'encoding', '8');
    expect(() => parseRecords(file, { charset: 'gbk' })).toRefuse('invalid-rules', 'charset');
  });
});

describe('Piskvork', () => {
  const HEADER = 'Piskvorky 20x15, 11:11, 0\n';

  test.each(['\n', '\r\n', '\r'])('moves, names and no winner, with %j', (end) => {
    const text = `${HEADER}20,1,35\n\n2, 3\n0,0,7\none.zip\n2048\n-1\n1,Renju\n`;
    const game = one(text.replaceAll('\n', end));
    expect(game).toMatchObject({ rows: 15, cols: 20, names: ['one.zip', '2048'], winner: null });
    expect(stones(game)).toBe('B0,19 W2,1 B-1,-1');
  });

  test.each([
    ['11:11, 0', ['one', 'two']],
    ['11:11, 1', ['two', 'one']],
    ['0:1,1,,', ['two', 'one']],
    ['1:1', ['one', 'two']],
  ])('with %j in the header, black and white are %j', (rest, names) => {
    const game = one(`Piskvorky 9x9, ${rest}\n1,1,0\n2,2,0\none\ntwo\n-1`);
    expect([game.names, stones(game)]).toEqual([names, 'B0,0 W1,1']);
  });

  test('a status is not a name, and files may be joined', () => {
    expect(parseRecords(`${HEADER}1,1\n1,Renju\n${HEADER}2,2\n-1`)).toMatchObject([
      { moves: [{ row: 0, mark: 1 }], names: ['', ''] },
      { moves: [{ row: 1, mark: 1 }], names: ['', ''] },
    ]);
  });

  test.each([
    ['Piskvorky big\n1,1', 'Line 1', 'header'],
    [`${HEADER}1,1\n7,`, 'Line 3', '"7,"'],
    [`${HEADER}1,1\n7,x,0`, 'Line 3', 'not a move'],
    [`${HEADER}1;1;0`, 'Line 2', 'not a move'],
    [`${HEADER}1,1\nsmudge\n2,2`, 'Line 4', 'smudge'],
    [`${HEADER}1,1,0\n2\n3,3,0`, 'Line 4', 'after the end'],
  ])('%j is refused', (text, ...parts) => {
    expect(() => parseRecords(text)).toRefuse('invalid-data', ...parts);
  });
});

test.each([
  ['characters', () => ' '.repeat(20_000_001)],
  ['bytes', () => new Uint8Array(20_000_001)],
  ['games', () => '(;)'.repeat(100_001)],
  ['cells', () => '(;SZ[101])'],
  ['cells', () => 'Piskvorky 999999x999999, 0:0, 0'],
  ['stones in one game', () => `(;SZ[52]AE${'[aa:ZZ]'.repeat(8)})`],
  ['stones in one game', () => `Piskvorky 9x9\n${'1,1\n'.repeat(20_001)}`],
  ['stones in a record file', () => '(;SZ[52]AE[aa:ZZ])'.repeat(740)],
  ['characters in PB', () => `(;PB[${'a'.repeat(10_001)}])`],
  ['values', () => `(;C${'[]'.repeat(100_001)})`],
])('too many %s are refused', (what, make) => {
  expect(() => parseRecords(make())).toRefuse('too-large', what);
});

test.each([
  ['(;SZ[15];B[hh])', true],
  ['(;B[hh])', false],
  ['(;SZ[];B[j10])', false],
  ['Piskvorky 20x20, 11:11, 0', true],
  ['[Game "Pente"]', true],
])('%j states its size: %s', (text, isSizeStated) => {
  expect(one(text)).toMatchObject({ isSizeStated });
});

describe("pente.org's export", () => {
  const HEADERS =
    '[Game "Pente"]\n[Site "Pente.org"]\n[Player 1 Name "one"]\n[Player 2 Name "?"]\n';
  const MOVES = '1. K10 A1 2. G10 A3 3. H10 A5 4. J10 A7 5. L10 1-0';
  const EXPORT = `${HEADERS}[Result "1-0"]\n\n${MOVES}\n`;

  test('has the stones, the names and the winner, and replays', () => {
    const record = one(EXPORT);
    expect(record).toMatchObject({ rows: 19, cols: 19, names: ['one', ''], winner: 1 });
    expect(stones(record)).toBe('B9,9 W18,0 B9,6 W16,0 B9,7 W14,0 B9,8 W12,0 B9,10');
    expect(new Match(pente(), { moves: record.moves }).winner).toBe(1);
  });

  test.each([
    ['Windows line ends and a byte order mark', `\ufeff${EXPORT.replaceAll('\n', '\r\n')}`],
    ['a line that breaks after a number', EXPORT.replace('3. ', '3.\n')],
    ['no space after a number', EXPORT.replaceAll('. ', '.')],
    ['small letters', EXPORT.toLowerCase()],
    ['no blank line, and an indent', EXPORT.replace(/\n+/g, '\n  ')],
    ['curly quotes', EXPORT.replace(/"(.*)"/g, '“$1”')],
    ['text round it', `A good game\n\n${EXPORT}\nSent from my phone`],
    ['the result only in the header', EXPORT.replace(' 1-0', '')],
    ['the result only after the moves', `${HEADERS}\n${MOVES}`],
    ['a resignation', EXPORT.replace(' 1-0', ' Resign 1-0')],
    ['a header that looks like SGF', EXPORT.replace('Pente.org', '(;B[aa])')],
  ])('is the same with %s', (_, text) => {
    expect(one(text)).toEqual(one(EXPORT));
  });

  test.each([
    ['0-1', 2],
    ['1/2-1/2', 0],
    ['0-0', 0],
    ['?', null],
  ])('%s is the winner %s', (result, winner) => {
    expect(one(`${HEADERS}[Result "${result}"]\n\n1. K10 ${result}`).winner).toBe(winner);
  });

  test('may hold several games, with or without moves', () => {
    expect(parseRecords(EXPORT + HEADERS + EXPORT).map(({ moves }) => moves.length)).toEqual([
      9, 0, 9,
    ]);
  });

  test('in Connect6, each colour places two stones after the first', () => {
    const { moves } = one('[Game "Speed Connect6"]\n\n1. K10 A1 2. A2 L10 3. M10 A3 ?');
    expect(moves.map(({ mark }) => mark)).toEqual([1, 2, 2, 1, 1, 2]);
  });

  test.each([
    [EXPORT.replace('H10', 'I10'), 'Line 7, column 24: "I10" is not a point'],
    [EXPORT.replace('A3 ', ''), '"3." is out of step'],
    [EXPORT.replace(' 1-0', ' 0-1'), 'contradicts the Result header'],
    [`${EXPORT}A9`, '"A9" is a move after the result'],
    [EXPORT.replace('org"]', 'org'), 'Line 2, column 1: A header must be like'],
    [EXPORT.replace('"Pente"', '"Go (9x9)"'), '"Go (9x9)" is another game'],
    [`${EXPORT}[Event "Chess"]\n\n1. e4 e5`, 'no header such as [Game'],
  ])('fault %# is refused: %j', (text, words) => {
    expect(() => parseRecords(text)).toRefuse('invalid-data', words);
  });
});
