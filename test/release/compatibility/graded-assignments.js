// Assignments and checkers whose cases and scores are recorded in fixtures/grades-1.0.0.json.
// Like the fixture, they never change.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const line = (rows, cols, k, more) => ({ rows, cols, win: { type: 'inARow', k }, ...more });
const card = (win, more) => ({ rows: 5, cols: 5, players: 1, free: [[2, 2]], win, ...more });
const assignment = (games, more) => ({
  format: 'gridrules/assignment',
  version: 1,
  games,
  ...more,
});

export const ASSIGNMENTS = {
  'every key': JSON.parse(readFileSync('test/release/fixtures/assignment-1.json', 'utf8')),
  'tic-tac-toe': assignment([line(3, 3, 3)], { marks: { empty: ' ', players: ['X', 'O'] } }),
  'k in a row': assignment([line(5, 5, 3), line(8, 8, 4, { weight: 2 })], {
    args: ['board', 'k'],
  }),
  'connect four': assignment([line(6, 7, 4, { gravity: true })], {
    args: ['board', 'player'],
    returns: 'boolean',
    seed: 'autumn',
  }),
  'exact lines, from the last move': assignment(
    [{ rows: 7, cols: 7, win: { type: 'inARow', k: 4, exact: true } }],
    { args: ['board', 'row', 'col'], returns: 'status', hidden: ['gaps'] },
  ),
  'misère on a flat board': assignment([line(4, 5, 3, { misere: true })], {
    returns: 'over',
    flat: true,
  }),
  bingo: assignment(
    [
      card({ type: 'hardWay', of: { type: 'anyLine' } }, { function: 'hard_way' }),
      card({ type: 'postageStamp' }, { function: 'stamp' }),
      card({ type: 'atLeast', n: 2, of: { type: 'anyRow' } }, { function: 'two_rows' }),
    ],
    { returns: 'boolean' },
  ),
};

export const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

/**
 * Checkers that fit any assignment. Each looks its answer up in the cases, and gives another
 * case's answer on the calls that `isWrong` picks.
 */
export function checkersFor(cases) {
  const names = [...new Set(cases.map((each) => each.function))];
  const keyOf = (name, args) => JSON.stringify([name, args]);
  const answers = new Map(cases.map((each) => [keyOf(each.function, each.args), each.expected]));
  const possible = [...new Set(answers.values())];
  const wrongWhere = (isWrong) =>
    Object.fromEntries(
      names.map((name) => [
        name,
        (...args) => {
          const right = answers.get(keyOf(name, args));
          return isWrong(args[0].flat()) ? possible.find((other) => other !== right) : right;
        },
      ]),
    );
  return {
    right: wrongWhere(() => false),
    constant: () => possible[0],
    'wrong when the first and last cells differ': wrongWhere((cells) => cells[0] !== cells.at(-1)),
    'wrong when every cell is alike': wrongWhere((cells) => new Set(cells).size === 1),
    'throws when the second and third cells differ': wrongWhere((cells) => {
      if (cells[1] !== cells[2]) throw new RangeError('off the board');
      return false;
    }),
  };
}

/** The parts of a report that make a grade. The wording of feedback is free to improve. */
export function gradeOf({ score, games, categories }) {
  const counts = categories.map(({ name, game, passed, total, hidden, failure }) => [
    name,
    game,
    passed,
    total,
    hidden,
    failure?.id,
  ]);
  return { score, games: games.map((game) => game.score), categories: digest(counts) };
}
