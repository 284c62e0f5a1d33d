import { gradeFunction, testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { summariseScript } from '../../../src/grader/program/suite.js';
import { referee } from '../../support/oracle.js';
import { assignmentFor, suiteOf } from './model.js';

const game = (size, k) => ({ rows: size, cols: size, win: { type: 'inARow', k } });

describe('a bad "program" is refused, with the key and the value', () => {
  test.each([
    [{ move: undefined }, {}, /program\.move must be some text/],
    [{ move: '{row}' }, {}, /games\[0\].*program\.move must be .*not "\{row\}"/],
    [{ move: '{x} {y}' }, {}, /placeholder "\{x\}".*\{row\}, \{col\}, \{index\}/],
    [{ setup: [3] }, {}, /Each of program\.setup must be text in quotes, not 3/],
    [{ setup: ['x'.repeat(2001)] }, {}, /Too many characters in program\.setup/],
    [{ says: { won: 'x' } }, {}, /Unknown key "won" in program\.says/],
    [{ says: { win: [] } }, {}, /program\.says\.win must be text, or a list/],
    [{ says: { win: '\u200b' } }, {}, /program\.says\.win must be some text/],
    [{ says: { draw: '{mark}' } }, {}, /program\.says\.draw has the placeholder "\{mark\}"/],
    [{ says: {}, printsBoard: false }, {}, /nothing to grade/],
    [{ dialogues: [{ input: ['1'] }] }, {}, /program\.dialogues\[0\]\.says/],
    [{ dialogues: Array(101).fill({ input: [], says: 'a' }) }, {}, /Too many dialogues: 101/],
    [{}, { function: 'f' }, /"function" describes a function/],
    [{}, { games: [{ ...game(3, 3), function: 'f' }] }, /cannot have a "function"/],
    [{}, { games: [game(3, 3), game(4, 3)] }, /games\[0\] and games\[1\] differ/],
    [{ setup: ['{rows}'] }, { games: [game(4, 3), game(4, 4)] }, /games\[0\] and games\[1\]/],
    [{ setup: ['{k}'] }, { games: [{ ...game(3), win: { type: 'corners' } }] }, /no single k/],
    [{}, { marks: { players: ['x', 'X'] } }, /"x" and "X" .*letter case/],
  ])('%j %j', (program, others, message) => {
    expect(() => suiteOf(assignmentFor(program, others))).toThrow(message);
  });

  test('the functions that cannot run a program say so', () => {
    expect(() => testCases(assignmentFor())).toThrow(/only the gridrules command/);
    expect(() => gradeFunction(assignmentFor(), () => 0)).toThrow(/only the gridrules command/);
  });
});

test('in tic-tac-toe, each player wins with each of the eight lines', () => {
  const wins = suiteOf(assignmentFor({ move: '{index}' }))
    .scripts.filter(({ kind }) => /rows|columns|diagonals/.test(kind))
    .map((script) => {
      const { input } = summariseScript(script);
      const own = input.filter((_, turn) => (input.length - turn) % 2 === 1);
      const lines = ['012', '345', '678', '036', '147', '258', '048', '246'];
      const line = lines.find((cells) => [...cells].every((cell) => own.includes(cell)));
      return `${input.length % 2} ${line}`;
    });
  expect(new Set(wins).size).toBe(16);
});

test('bad moves are tried only where the assignment says what follows them', () => {
  const kindsWith = (program) =>
    new Set(suiteOf(assignmentFor(program)).scripts.map((s) => s.kind));
  expect(kindsWith({ says: { win: 'won', occupied: 'no' } })).toContain('taken cells');
  expect(kindsWith({ says: { win: 'won', occupied: 'no' } })).not.toContain('off the board');
  expect(kindsWith({ says: { win: 'won', outside: 'no' } })).not.toContain('taken cells');
  expect(kindsWith({ move: 'click' })).not.toContain('off the board');
});

test.each([
  [game(3, 3), '{row}\n{col}'],
  [{ ...game(3, 3), misere: true }, '{row} {col}'],
  [{ ...game(4, 3), players: 3, blocked: [[1, 1]] }, '{row} {col}'],
  [{ ...game(4, 4), gravity: true }, '{col}'],
])('the outcome of each run of %j is that of the oracle', (rules, move) => {
  const marks = { players: ['X', 'O', 'Z'].slice(0, rules.players ?? 2) };
  const assignment = assignmentFor({ setup: ['Kim'], move }, { games: [rules], marks });
  const runs = suiteOf(assignment).scripts.map(summariseScript);
  const { start, after } = referee(rules);
  const linesPerMove = move.split('\n').length;
  for (const { input, outcome, why } of runs) {
    let state = start;
    const refused = [];
    for (let i = 1; i < input.length; i += linesPerMove) {
      const lines = input.slice(i, i + linesPerMove);
      const typed = lines.join().replace(' ', ',');
      const cell = state.moves.find((each) => String(rules.gravity ? each[1] : each) === typed);
      if (cell) state = after(state, cell);
      else refused.push(...lines.map((_, line) => i + line));
    }
    expect(outcome).toEqual({ winner: state.status === 'draw' ? 0 : state.winner, refused });
    expect(why).toMatch(/^It tests .+ (has won|is a draw|is not over)\.$/);
  }
  const winners = runs.map(({ outcome }) => outcome.winner);
  expect(winners).toEqual(expect.arrayContaining([null, 0, 1, 2]));
  expect(runs.some(({ outcome }) => outcome.refused.length > 0)).toBe(true);
});

test('a dialogue is listed with what it must say, and whether it exits', () => {
  const dialogues = [{ input: ['50'], says: ['small', 'low'], exits: true }];
  expect(summariseScript(suiteOf(assignmentFor({ dialogues })).scripts[0])).toEqual({
    ...dialogues[0],
    id: 'dialogue-1',
    category: 'dialogues: dialogue 1',
    why: 'After this input, the program must say "small" or "low", and then end.',
  });
});
