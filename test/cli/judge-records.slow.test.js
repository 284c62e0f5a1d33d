import { Game, ticTacToe } from 'gridrules';
import { expect, test } from 'vitest';
import { cli, write } from '../support/cli.js';

/** Points in turn, black first. */
const sgf = (root, points) =>
  `(;${root}${points
    .split(' ')
    .map((point, i) => `;${'BW'[i % 2]}[${point}]`)
    .join('')})`;
const judge = (input, ...args) => cli(['judge', ...args], { input });

const FIVE = 'hh aa ih ca jh ea kh ga lh';
const SIX = 'hh aa ih ca jh ea lh ga mh ia kh';
/** Black flanks a white pair on each of five rows. */
const CAPTURES =
  'aa ba ka ca da pa ac bc kc cc dc pc ae be ke ce de pe ag bg kg cg dg pg ai bi ki ci di';
const ULTIMATE =
  'ee dd cb he fd ib gf ag ab cf ig ga ca ha fa gc ch if hi fi hg db ce hf dh bd da bb df bh ii hh cc gh ae bf eg fc gg';
const CONNECT6 = '(;B[a1];W[a3b3];B[a5c5];W[c3d3];B[e5g5];W[e3a9];B[i5k5];W[f3';

test.each([
  [
    'gomoku',
    sgf('RE[B+]', FIVE),
    0,
    'Black has won at move 9, l8, with 5 in a row: h8 i8 j8 k8 l8. The file agrees.',
  ],
  ['gomoku', sgf('RE[0]', FIVE), 0, 'The file disagrees: it says that it is a draw.'],
  [
    'exact-gomoku',
    sgf('RE[B+R]', SIX),
    0,
    'unfinished after 11 moves, with White to move. The file says that Black won',
  ],
  [
    'renju',
    sgf('RE[W]', SIX),
    1,
    /Move 11, Black's k8, is illegal.*overline.*White has won.*agrees/,
  ],
  ['gomoku', sgf('', `${FIVE} oo`), 1, /Black has won.*Move 10, White's o1.*after the end/],
  ['gomoku', '(;B[hh];W[];B[ii])', 1, "Move 2, Black's i7, is illegal. It is White's turn"],
  ['gomoku', '(;AB[aa:da];W[hh];B[ea])', 0, 'Black has won at move 2, e15'],
  [
    'Freestyle',
    'Piskvorky 20x20, 1:1, 0\n1,1,0\n1,1,0',
    1,
    "White's a20, is illegal. That point already holds a black",
  ],
  ['caro', 'Piskvorky 15x15, 1:1, 0\n0,0,0', 1, 'Column 0, row 0 from the top, is off the board'],
  ['connect6', `${CONNECT6}s19])`, 0, 'White has won at move 14, f3'],
  ['connect6', `${CONNECT6}];B[s19])`, 1, "Move 15, Black's s19"],
  ['pente', sgf('SZ[19]', 'K10 L10 A1 M10 N10 L10 N10'), 1, "Move 7, Black's N10"],
  ['connectFour', sgf('SZ[7:6]', 'df da'), 1, "White's d6, is illegal. It is above an empty cell."],
  ['tic-tac-toe', sgf('SZ[3]', 'aa bb cc ba bc ac ca cb ab'), 0, 'a draw at move 9'],
  ['pente', sgf('SZ[19]', CAPTURES), 0, /Black has won at move 29, D11, by captures\.\n/],
  ['ultimate', sgf('SZ[9]', 'fd aa'), 1, /a9, is illegal.* to the top right small board\.\n/],
  ['ultimate', sgf('SZ[9]', ULTIMATE), 0, 'with three small boards in a line.'],
  [
    'pente',
    '[Game "Pente"]\n\n1. K10 A1 2. G10 A3 3. H10 A5 4. J10 A7 5. L10 1-0',
    0,
    /Black has won at move 9, L10.*agrees/,
  ],
  ['gomoku', '[Game "Gomoku"]\n\n1. T19 ?', 0, /19×19.*\n.*unfinished after 1 move/],
  ['tic-tac-toe', sgf('', 'aa ab ba bb ca'), 0, 'Black has won at move 5, c3, with 3 in a row'],
  ['connect6', sgf('', 'ss'), 0, 'unfinished after 1 move'],
  ['connect-four', sgf('', 'a1 a2 b1 b2 c1 c2 d1'), 0, 'Black has won at move 7, d1'],
  ['notakto', '(;SZ[3];B[aa];B[ba];B[ca])', 0, 'Player 2 has won at move 3'],
])('%s: %s', (name, input, status, words) => {
  const run = judge(input, '--variant', name);
  expect(run.stdout).toMatch(words);
  expect(run.status).toBe(status);
});

test.each(
  Object.entries({
    '3×3': ['tic-tac-toe', 'vanishing', 'wild'],
    '3×9': ['notakto'],
    '4×16': ['cube', 'score-four'],
    '6×6': ['order-and-chaos'],
    '6×7': ['connect-four', 'pop-out'],
    '9×9': ['ultimate'],
    '15×15': ['gomoku', 'exact-gomoku', 'renju', 'caro', 'mnk'],
    '19×19': ['connect6', 'pente'],
  }),
)('a record with no size is %s in %j', (size, names) => {
  for (const name of names) {
    expect(judge('(;PB[a])', '--variant', name).stdout).toContain(`Rules: ${size},`);
  }
});

test('every game of a file is judged, and JSON has a line for each', () => {
  const text = sgf('CA[Shift_JIS]PB[\x95\x5c]', 'aa aa') + sgf('RE[W]', FIVE);
  const file = write('two.sgf', Buffer.from(text, 'latin1'));
  const { status, stdout } = cli(['judge', file, '--rules', 'renju', '--format', 'json']);
  expect(status).toBe(1);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { status: 'illegal', illegal: { move: 2, point: 'a15', code: 'occupied' }, names: ['表', ''] },
    { status: 'won', winner: 1, moves: 9, illegal: null, stated: 2, disagrees: true },
  ]);
});

test('flags and stored rules judge a record, and a name judges a board', () => {
  const rules = write('rules.json', new Game(ticTacToe()).toJSON().rules);
  expect(judge(sgf('SZ[3]', 'aa ab ba bb ca'), '--rules', rules).stdout).toContain('Black has won');
  expect(judge(sgf('', 'aa ab ba bb ca'), '--rules', rules).stdout).toContain('Black has won');
  expect(judge('(;W[aa];B[cc];W[ab])', '--k', '2', '--first', 'w').stdout).toContain(
    'White has won',
  );
  expect(judge('XXX./OO../..../....', '--variant', 'tic-tac-toe').stdout).toContain("O's turn");
});

test("a player's name cannot control the terminal", () => {
  expect(judge('(;PB[a\x1b[2Jb])', '--variant', 'gomoku').stdout).toContain('Game 1: a\ufffd[2Jb');
});

test.each([
  ['(;B[aa])', [], 'Name them with --variant'],
  ['(;B[aa])', ['--variant', 'chess'], 'no variant "chess". Choose from: gomoku'],
  ['(;B[aa])', ['--variant', 'renju', '--k', '4'], '--k cannot go with renju'],
  [
    '(;SZ[15:9])',
    ['--variant', 'renju'],
    "Game 1: The rules need a board of 9×9, and the record's is 9×15",
  ],
  ['(;B[aa', ['--variant', 'renju'], 'Line 1, column 4'],
  ['XXX/OO./...', ['--variant', 'pente'], 'give an SGF or .psq record'],
  ['', ['nothing.sgf', '--variant', 'renju'], 'Cannot read nothing.sgf'],
])('%j with %j is a usage error', (input, args, words) => {
  expect(judge(input, ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});
