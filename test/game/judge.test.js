import {
  allOf,
  anyColumn,
  anyRow,
  connectFour,
  Game,
  gomoku,
  inARow,
  judge,
  mnk,
  parseBoard,
  ticTacToe,
} from 'gridrules';
import { expect, test } from 'vitest';
import { dice } from '../support/helpers.js';

const solo = (rows, cols, win, more) => ({ rows, cols, win, players: 1, ...more });
const exactly = (k, more) => inARow(k, { exact: true, ...more });

test.each([
  [
    'O./X./..',
    mnk({ rows: 3, cols: 2, k: 3 }),
    { status: 'playing', winner: null, wins: [], turn: 1, reason: null },
  ],
  [
    'XOX/XXO/OXO',
    ticTacToe(),
    { status: 'draw', winner: null, wins: [], turn: null, reason: null },
  ],
  [
    'XXX/OO./...',
    { ...ticTacToe(), misere: true },
    { status: 'won', winner: 2, wins: [{ player: 1 }], turn: null },
  ],
  ['XXX.', solo(1, 4, exactly(2)), { status: 'playing' }],
  ['XXXXXX.', solo(1, 7, exactly(5)), { status: 'playing' }],
])('%s', (text, rules, verdict) => {
  expect(judge(parseBoard(text), rules)).toMatchObject(verdict);
});

test.each([
  ['O../.../...', ticTacToe(), 'cannot have 0 and 1 marks'],
  ['XXX./OO.O/XXX./OO..', ticTacToe({ size: 4, k: 3 }), 'Play went on after X had 3 in a row.'],
  [
    '..../X.../O...',
    connectFour({ rows: 3, cols: 4 }),
    'No order of legal turns stacks the marks like this.',
  ],
  ['O..../XXX.O', connectFour({ rows: 2, cols: 5, k: 3 }), undefined],
  ['OO.../XXX..', connectFour({ rows: 2, cols: 5, k: 3 }), undefined],
  ['OOX../XXXOO', connectFour({ rows: 2, cols: 5, k: 3 }), 'Play went on after X'],
  ['XXO./XXXO/OOOX', { ...connectFour({ rows: 3, cols: 4, k: 3 }) }, 'Play went on'],
  [
    'XXX/XXX/XXX',
    solo(3, 3, allOf(anyRow(), anyColumn())),
    'Play went on after X had any row and any column.',
  ],
  ['XXX/X../...', solo(3, 3, exactly(2, { directions: ['row', 'diagonal'] })), undefined],
  [
    'XX.',
    solo(1, 3, exactly(1, { directions: ['row'] })),
    'Every order of these moves passes through an exact line',
  ],
  [
    'XOXOXOXO',
    { rows: 1, cols: 8, win: inARow(8), earlyDraw: true },
    'Play went on after the game was drawn',
  ],
])('%s has its reason, if it is impossible', (text, rules, reason) => {
  const verdict = judge(parseBoard(text), rules);
  if (reason === undefined) expect(verdict.reason).toBe(null);
  else
    expect(verdict).toEqual({
      status: 'impossible',
      winner: null,
      wins: [],
      turn: null,
      reason: expect.stringContaining(reason),
    });
});

test.each([
  ['7×6', connectFour(), 100],
  ['wide', connectFour({ rows: 6, cols: 24, k: 7 }), 10],
  ['exact gomoku', { ...gomoku(), win: exactly(4) }, 20],
])('the end of every random %s game is accepted', (_, rules, games) => {
  const roll = dice(5);
  for (let n = 0; n < games; n++) {
    const game = new Game(rules);
    for (let moves; (moves = game.legalMoves()).length > 0;) game.play(moves[roll(moves.length)]);
    expect(judge(game.board, rules).status).toBe(game.status);
  }
});

test('a board that needs the whole search is decided on 7×6, and refused when far wider', () => {
  // Every stack starts with O, so X had no first move; only the last step of the search shows it.
  const stacks = (cols) =>
    [
      [1, 2],
      [2, 1],
      [1, 2],
      [1, 2],
      [1, 1],
      [2, 2],
    ].map((pair, row) =>
      Array.from({ length: cols }, (_, col) =>
        col === 6 && cols === 7 ? 1 + (row % 2) : pair[col % 2],
      ),
    );
  const rules = (cols) => ({ rows: 6, cols, gravity: true, win: anyColumn() });
  expect(judge(stacks(7), rules(7)).status).toBe('impossible');
  expect(() => judge(stacks(40), rules(40))).toRefuse('too-large', 'dead ends');
});
