import {
  connectFour,
  formatMoves,
  Game,
  gomoku,
  judge,
  parseBoard,
  parseMoves,
  ticTacToe,
} from 'gridrules';
import { expect } from 'vitest';
import { corpusTest, linesOf, read } from './corpus.js';

corpusTest("the 958 final boards of David W. Aha's UCI data set", () => {
  const ends = [0, 0, 0];
  for (const line of linesOf('tic-tac-toe/tic-tac-toe.data')) {
    const fields = line.split(',');
    const board = parseBoard([0, 3, 6].map((i) => fields.slice(i, i + 3)).join('\n'), {
      empty: 'b',
    });
    const { status, winner } = judge(board, ticTacToe());
    expect([status, winner === 1], line).toEqual([
      winner ? 'won' : 'draw',
      fields[9] === 'positive',
    ]);
    ends[winner ?? 0]++;
  }
  expect(ends).toEqual([16, 626, 316]);
});

corpusTest("Exercism's 29 boards", () => {
  const flatten = (group) => group.cases?.flatMap(flatten) ?? [group];
  const all = flatten(JSON.parse(read('tic-tac-toe/exercism.json')));
  const cases = all.filter(({ uuid }) => !all.some((other) => other.reimplements === uuid));
  expect(cases).toHaveLength(29);
  for (const { input, expected, description } of cases) {
    const status =
      { win: 'won', draw: 'draw', ongoing: 'playing' }[expected.error ?? expected] ?? 'impossible';
    expect(
      judge(parseBoard(input.board.join('\n'), { empty: ' ' }), ticTacToe()).status,
      description,
    ).toBe(status);
  }
});

corpusTest('the 3,168 games of Gomocup 2021', () => {
  const records = linesOf('gomoku/gomocup-2021.jsonl').map((line) => JSON.parse(line));
  expect(records).toHaveLength(3168);
  for (const { game: name, size, exact, moves, winner, end } of records) {
    const game = new Game(gomoku({ size, exact }));
    for (const [row, col] of moves) game.play(row, col);
    const expected = { five: ['won', winner], draw: ['draw', null], forfeit: ['playing', null] }[
      end
    ];
    const verdict = judge(game.board, game.rules);
    expect([game.status, game.winner], name).toEqual(expected);
    expect([verdict.status, verdict.winner], name).toEqual(expected);
  }
});

corpusTest("Pascal Pons's 5,000 move lists are read and written unchanged", () => {
  const files = ['L1_R1', 'L1_R2', 'L2_R1', 'L2_R2', 'L3_R1'];
  const lines = files.flatMap((name) => linesOf(`connect-four/Test_${name}`));
  expect(lines).toHaveLength(5000);
  for (const [digits] of lines.map((line) => line.split(' '))) {
    const game = parseMoves(digits, connectFour());
    expect(game.moves.map(({ col }) => col + 1).join('')).toBe(digits);
    expect(formatMoves(game)).toBe(digits);
  }
});

corpusTest('the games of Gomocup 2021 are written and read unchanged', () => {
  for (const line of linesOf('gomoku/gomocup-2021.jsonl')) {
    const { game: name, size, exact, moves } = JSON.parse(line);
    const game = new Game(gomoku({ size, exact }));
    for (const [row, col] of moves) game.play(row, col);
    const text = formatMoves(game);
    const names = moves.map(([row, col]) => (col + 10).toString(36) + (size - row));
    expect(text, name).toBe(names.join(' '));
    for (const form of [text, text.replaceAll(' ', '').toUpperCase()]) {
      expect(JSON.stringify(parseMoves(form, game.rules)), name).toBe(JSON.stringify(game));
    }
  }
});
