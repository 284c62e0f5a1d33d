import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { callable, runAdapter } from './javascript-adapter.js';
import { ARROW, CHECKER, FUNCTION, LINES, STUDENTS, withBug } from './javascript-students.js';

// prettier-ignore
const BOARDS = [
  [[1, 1, 1], [2, 2, 0], [0, 0, 0]],
  [[1, 1, 2], [1, 2, 0], [2, 0, 0]],
  [[1, 0, 0], [0, 0, 0], [0, 0, 0]],
];
const onBoards = (files, options) =>
  runAdapter(
    files,
    BOARDS.map((board) => [[0, board]]),
    options,
  );
const outcomeOf = async (files, options) => (await onBoards(files, options)).outcomes[0];
const checker = (body) => `function checkWinner(board) { ${body} }`;
const errorOf = (kind, words = /./) => ({ error: { kind, text: expect.stringMatching(words) } });

/** The values, or the whole outcome where there is an error or a stand-in. */
async function answersOf(files, options) {
  const result = await onBoards(files, options);
  if (result.outcomes.length === 0) return result;
  return result.outcomes.map((outcome) =>
    outcome.error || outcome.standIn ? outcome : outcome.value,
  );
}

describe('a right checker is right, and a planted bug shows, beside', () => {
  test.each(Object.entries(STUDENTS))('%s', async (_, files) => {
    const { outcomes } = await onBoards(files);
    expect(outcomes.map(({ value }) => value)).toEqual([1, 2, 0]);
    // Announcing a win may touch a stand-in, but the answer that is wrong must not be excused.
    const [, ...others] = await answersOf(withBug(files));
    expect(others).toEqual([0, 0]);
  });
});

describe('loading', () => {
  test.each([
    ['a byte order mark', Buffer.from(`\ufeff// é\r\n${CHECKER}`)],
    ['a first line for the shell', `#!/usr/bin/env node\nconst é = 1;\n${CHECKER}`],
  ])('reads %s', async (_, bytes) => expect(await answersOf(bytes)).toEqual([1, 2, 0]));

  test('runs only definitions after a hang', async () => {
    const source = `const slow = (n) => n && slow(n - 1) + slow(n - 1); slow(99); const n = slow(99);
      window.onload = () => slow(99);\n${CHECKER}`;
    const env = { GRIDRULES_DEFINITIONS_ONLY: '1' };
    expect(await answersOf(source, { env })).toEqual([1, 2, 0]);
  });

  test('gives a few notes, with lines', async () => {
    const { notes } = await onBoards(`\nprompt();\na();\nb();\nc();\n${CHECKER}`);
    expect(notes).toEqual(
      [/line 2 asked/, /line 3: a is/, /line 4/].map((words) => expect.stringMatching(words)),
    );
  });

  test.each([
    ['\nfunction (', { invalid: /SyntaxError on line 2/ }],
    ['export const a = 1;\nconst b = ;', { invalid: /SyntaxError on line 2/ }],
    ['function won() {}', { unrunnable: /no function called check_winner.*defines won/ }],
  ])('refuses %j', async (source, expected) => {
    const [[word, words]] = Object.entries(expected);
    expect((await onBoards(source))[word]).toMatch(words);
  });
});

describe('a result is marked if it may rest on', () => {
  test.each([
    [
      'the page',
      checker("return document.querySelector('td').textContent === 'X'"),
      'the web page',
    ],
    [
      'a size from the page',
      `const n = Number(document.body.id);\n${checker('return n')}`,
      'the web page',
    ],
    [
      'a missing package',
      `const _ = require('no-such');\n${checker('return _.isEqual(board) ? 1 : 0')}`,
      'no-such',
    ],
    [
      'a missing file',
      `import { X } from './marks.js';\n${checker('return board[0][0] === X')}`,
      './marks.js',
    ],
    [
      'a size that is assigned later',
      `let n; onload = () => { n = parseInt(document.body.id) };\n${checker('return n')}`,
      'n',
    ],
    ['drawing on the page', checker("document.body.append('X')"), 'the web page'],
    [
      'a table that a click would fill',
      `let LINES = []; document.body.onclick = () => LINES.push(1);\n${FUNCTION}`,
      'LINES',
    ],
    [
      "another file's unset variable",
      {
        'main.js': `import { size } from './size.js';\n${checker('return size')}`,
        'size.js': 'export let size = 0; size = Number(prompt());',
      },
      'size',
    ],
    [
      'a table whose loop was stopped',
      `const LINES = [[0, 1, 2]]; for (;;) LINES[1] = [0, 1, 2];\n${FUNCTION}`,
      'a loop that kept running',
    ],
    [
      'an answer to a question',
      `const mark = prompt();\n${checker('return board[0][0] === mark')}`,
      'mark',
    ],
    [
      'a table that was never filled',
      `const LINES = []; function start() { prompt(); LINES.push(1) } start();\n${FUNCTION}`,
      'LINES',
    ],
  ])('%s', async (_, source, standIn) =>
    expect(await outcomeOf(source)).toMatchObject({ standIn }),
  );
});

test('the stand-ins for the network make no connection', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end('1'));
  await once(server.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const address = `'http://127.0.0.1:${server.address().port}/a.js'`;
  const source = `import ${address}; require('http').get(${address}); new WebSocket(${address});
    async ${checker(`return fetch(${address}).catch(() => 0)`)}`;
  expect(await outcomeOf(source)).toEqual({ value: 0, standIn: 'the network' });
  expect(connections).toBe(0);
});

describe('a call', () => {
  test.each([
    ['\n\nboard[9][0]', errorOf('type', /^threw TypeError on line 3/)],
    ['return winner', errorOf('thrown', /ReferenceError/)],
    ["throw 'no'", errorOf('thrown', /^threw 'no'/)],
    ['return checkWinner(board)', errorOf('thrown', /RangeError/)],
    ['for (;;) try { prompt() } catch {}', errorOf('input')],
    ["require('readline').createInterface().question('?', () => {})", errorOf('input')],
    ['try { process.exit() } finally { return 1 }', errorOf('exit')],
    ["require('fs').readFileSync('gone.txt')", errorOf('environment')],
    ["console.log('@gridrules 0 = 1')", { value: null, printed: true }],
    [
      'return new Set([[1, 0], [0, 2]])',
      {
        value: [
          [0, 2],
          [1, 0],
        ],
      },
    ],
    ['return [Int8Array.of(1), [2].values()]', { value: [[1], [2]] }],
    ['return new (class { row = 1; col = 2 })()', { value: { row: 1, col: 2 } }],
    ['return new Promise((go) => setTimeout(go, 1e9, 7))', { value: 7 }],
    ['return NaN', { described: 'NaN' }],
    ['board.push(board); return board', { described: expect.stringContaining('Circular') }],
    [
      'return (function* () { for (;;) yield 1 })()',
      { described: expect.stringContaining('Generator') },
    ],
  ])('%j', async (body, outcome) => expect(await outcomeOf(checker(body))).toEqual(outcome));

  test('may lack a global that skipped code would have created', async () => {
    expect(await outcomeOf(`size = prompt();\n${checker('return size')}`)).toEqual(
      errorOf('environment', /size is not defined/),
    );
  });

  test('names a top-level variable in an error as the student does', async () => {
    expect(await outcomeOf(`let moves = [];\n${checker('moves.add(1)')}`)).toEqual(
      errorOf('type', /line 2: moves.add is not a function$/),
    );
  });

  test('may not assign to a constant', async () => {
    expect(await outcomeOf(`const won = 0;\n${checker('won = 1')}`)).toEqual(errorOf('type'));
  });

  test('may carry a board of 40,000 cells', async () => {
    const board = Array(200).fill(Array(200).fill('é'));
    expect((await runAdapter(checker('return board'), [[[0, board]]])).outcomes).toEqual([
      { value: board },
    ]);
  });

  test('is inspected on request', async () => {
    const callables = [{ ...callable('function', 'checkWinner', 'board'), inspect: true }];
    const outcome = await outcomeOf(checker('board.length = 0; return Array(2).fill([])'), {
      callables,
    });
    expect(outcome).toEqual({ value: [[], []], argsAfter: [[]], sharesRows: true });
  });

  test('has random numbers of its own, which are the same on a rerun', async () => {
    const source = `const first = Math.random();\n${checker('return [first, Math.random()]')}`;
    const deal = async () => (await runAdapter(source, Array(300).fill([[0, []]]))).outcomes;
    const outcomes = await deal();
    expect(await deal()).toEqual(outcomes);
    expect(new Set(outcomes.map(({ value }) => value[1])).size).toBe(300);
    expect(new Set(outcomes.map(({ value }) => Math.floor(value[1] * 15))).size).toBe(15);
  });
});

describe('declarations', () => {
  test('an exact spelling wins, and one that is missing fails alone', async () => {
    const callables = ['is_full', 'winner'].map((name) => callable('function', name));
    const source = 'const isFull = () => 1, is_full = (a, b, c = 0) => 2';
    expect(await runAdapter(source, [[[0]], [[1]]], { callables })).toMatchObject({
      facts: [{ spelling: 'is_full', requiredParameters: 2 }, {}],
      outcomes: [{ value: 2 }, errorOf('missing', /winner/)],
    });
  });

  test('a parameter for the player beside a global board is a mismatch', async () => {
    const source = 'let board = [[0]]; const checkWinner = (player) => board[0][0] === player';
    expect(await outcomeOf(source)).toEqual(
      errorOf('signature', /takes \(player\) and reads board/),
    );
  });

  test('so is a function with no parameter whose helper reads a global board', async () => {
    const source = 'let board = []; const rows = () => board[0]; const checkWinner = () => rows()';
    expect(await outcomeOf(source)).toEqual(errorOf('signature', /no parameters and reads board/));
  });

  test('reading a global board is a fact, and with no parameter a mismatch', async () => {
    const reading = (parameter) =>
      `${LINES}let grid = [];\n${FUNCTION.replace('board', parameter).replace('board', 'grid')}`;
    expect(await onBoards(reading('unused'))).toMatchObject({ facts: [{ readsGlobal: 'grid' }] });
    expect(await outcomeOf(reading(''))).toEqual(
      errorOf('signature', /no parameters and reads grid/),
    );
    expect((await onBoards(CHECKER)).facts[0].readsGlobal).toBeUndefined();
  });
});

describe('objects', () => {
  const callables = [
    callable('constructor', 'Board', 'cols'),
    callable('method', 'add_move', 'col'),
    callable('method', 'moves'),
    callable('method', 'undo'),
  ];
  const requests = [
    [[0, 7], [1, 3], [2]],
    [[0, 7], [2]],
    [[0, 7], [3], [2]],
  ];

  test.each([
    'class Board { constructor() { this.name = prompt(); this.moves = []; while (true) prompt() } addMove(c) { this.moves.push(c) } }',
    'export default class extends Phaser.Scene { #all = []; addMove = (c) => this.#all.push(c); get moves() { return this.#all } }',
    'function Board() { prompt(); this.moves = [] }\nBoard.prototype.addMove = function (c) { this.moves.push(c) }',
    'const Board = () => { const all = []; return { addMove: (c) => all.push(c), moves: () => all } }',
  ])('are new for each request: %s', async (source) => {
    const { outcomes } = await runAdapter(source, requests, { callables });
    expect(outcomes).toMatchObject([
      { value: [3] },
      { value: [] },
      { error: { kind: 'missing', step: 1 } },
    ]);
  });

  test("a constructor's own error is reported", async () => {
    const { outcomes } = await runAdapter('class Board { constructor() { null.x } }', requests, {
      callables,
    });
    expect(outcomes[0].error).toMatchObject({ kind: 'type', step: 0 });
  });
});

describe('glue', () => {
  const GLOBAL_BOARD = `${LINES}const board = [];\n${ARROW.replace('(board)', '()')}`;
  const SETS_BOARD = 'function checkWinner(b) { student.board = b; return student.check_winner() }';

  test.each([
    ['a script', SETS_BOARD, GLOBAL_BOARD],
    [
      'CommonJS',
      `module.exports = { check_winner: ${SETS_BOARD} }`,
      `(() => { ${GLOBAL_BOARD} })()`,
    ],
    [
      'a module',
      `import 'node:fs'; export ${SETS_BOARD}`,
      {
        'main.js': `import { board } from './state.js';\n${GLOBAL_BOARD.replace('const board = [];', '')}`,
        'state.js': 'export const board = []',
      },
    ],
    [
      'one that tries names',
      checker('return (student.won ?? student.checkWinner)(board)'),
      CHECKER,
    ],
    ['one that leaves the function to the student', 'function other() {}', CHECKER],
  ])('may be %s', async (_, glue, files) => {
    expect(await answersOf(files, { glue })).toEqual([1, 2, 0]);
    expect(await answersOf(withBug(files), { glue })).toEqual([1, 0, 0]);
  });

  test.each([
    ['function (', /does not parse/],
    ["require('no-such')", /no-such/],
    [checker('return studnet.won()'), /ReferenceError on line 1 of glue.js/],
    [checker('return board.no.such'), /TypeError/],
  ])('is at fault in %j', async (glue, words) => {
    expect((await onBoards(CHECKER, { glue })).fault).toMatch(words);
  });

  test.each([
    ['return student.won()', errorOf('missing', /won/)],
    ['student.grid = board', errorOf('missing', /grid/)],
    ['return student.LINES()', errorOf('signature', /LINES/)],
    ['return student.checkWinner(board).a.b', errorOf('type', /could not use/)],
    ['return student.checkWinner(null)', errorOf('type', /on line 3/)],
    ["throw new RangeError('illegal move')", errorOf('thrown', /illegal move/)],
  ])('is not at fault in %j', async (body, outcome) => {
    expect(await outcomeOf(CHECKER, { glue: checker(body) })).toEqual(outcome);
  });

  test("may name its function like an empty variable of the student's", async () => {
    const source = `let won = null;\nmisspelt();\n${CHECKER}`;
    const glue = 'function won(board) { return student.checkWinner(board) }';
    const callables = [callable('function', 'won', 'board')];
    expect(await answersOf(source, { glue, callables })).toEqual([1, 2, 0]);
  });

  test('that asks for a missing name as it loads cannot run the student', async () => {
    expect((await onBoards(CHECKER, { glue: 'const { won } = student;' })).unrunnable).toMatch(
      /won/,
    );
  });
});
