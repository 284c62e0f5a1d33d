/**
 * The reasons that the solver's `hint` gives, in a player's words, and two more for a player who
 * is losing. The terminal game uses them too.
 */
export const HINT_REASONS = {
  win: 'It wins the game.',
  block: 'It stops your opponent from winning there.',
  fork: 'It gives you two ways to win at once.',
  'forced-win': 'From there you can force a win.',
  best: 'It is the best move that the computer found.',
  lost: 'But the game is lost unless your opponent slips.',
  'no-defence': 'But the game looks lost: the computer found no defence.',
};
