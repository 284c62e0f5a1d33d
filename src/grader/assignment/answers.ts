import { checkKeys, checkList, isList, throwInvalid } from '../../internal/checks.js';
import type { Value } from '../types.js';
import type { Answers, Returns, StudentMarks } from './parsed.js';
import { checkValue } from './values.js';

/** Limit: characters in one of an assignment's `answers`. */
const MAX_ANSWER_LENGTH = 200;

/** Reads a task's `answers`. Whatever it leaves out follows from the marks. */
export function readAnswers(answers: unknown, returns: Returns, marks: StudentMarks): Answers {
  const given = checkKeys(answers, 'answers', [
    'players',
    'draw',
    'playing',
    'true',
    'false',
    'finished',
  ]);
  const read = (key: string, fallback: readonly Value[]): readonly Value[] =>
    given[key] === undefined ? fallback : readAccepted(given[key], `answers.${key}`);

  const players = checkList(given.players ?? marks.players, 'answers.players');
  if (players.length < marks.players.length) {
    throwInvalid(
      'answers.players',
      `a list of ${marks.players.length} answers, one for each player`,
      players,
    );
  }
  const playing = read('playing', [...new Set([marks.empty, null])]);
  return {
    players: marks.players.map((_, i) => readAccepted(players[i], 'Each of answers.players')),
    playing,
    // To a function that names the winner, a draw is just another game with no winner.
    draw: read('draw', returns === 'status' ? [marks.draw] : playing),
    // `board[0][0] and board[0][4]` gives 0 or 1 where the marks are those, and C has no other booleans.
    true: read('true', [true, 1]),
    false: read('false', [false, 0]),
    finished: read('finished', []),
  };
}

function readAccepted(given: unknown, name: string): Value[] {
  const values = isList(given) ? given : [given];
  if (values.length === 0) throwInvalid(name, 'a value, or a list of one value or more', given);
  return Array.from(values, (value) => checkValue(value, name, MAX_ANSWER_LENGTH));
}
