/** The reasons that the solver's `hint` gives, in a player's words. The terminal game uses them too. */
export const HINT_REASONS = {
  win: 'It wins the game.',
  block: 'It stops your opponent from winning there.',
  fork: 'It gives you two ways to win at once.',
  'forced-win': 'From there you can force a win.',
  best: 'It is the best move that the computer found.',
};
