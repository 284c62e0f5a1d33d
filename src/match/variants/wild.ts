import { compileRules } from '../../game/compile.js';
import { ticTacToe } from '../../game/presets.js';
import { opponentOf, winnerIfCompleted, type Rules } from '../../game/rules.js';
import { throwInvalid, type WithUndefined } from '../../internal/checks.js';
import { findWins } from '../../strategies/wins.js';
import { malformed, type MarkMove } from '../moves.js';
import type { VariantState } from '../state.js';
import { createVariant, type Variant } from '../variant.js';
import { plain, type PlainState } from './plain.js';
import { boardAndTurn, MARKS, stateToPlayFrom } from './shared.js';

/**
 * A game in which either player may place either mark. Whoever completes a pattern wins, or under
 * `misere` loses.
 *
 * @throws `invalid-rules`, `too-large`
 */
export function wild(rules: WithUndefined<Rules> = ticTacToe()): Variant<VariantState, MarkMove> {
  const game = plain(rules);
  const checked = compileRules(rules).rules;
  if (game.players !== 2) throwInvalid('players', '2 for wild', game.players);

  return createVariant<PlainState, MarkMove>({
    name: 'wild',
    options: game.options,
    start: () => game.start(),
    moveKeys: [['row', 'col', 'mark']],
    legalMoves(state) {
      const moves = [];
      for (const { row, col } of game.legalMoves(state)) {
        for (const mark of MARKS) moves.push({ row, col, mark });
      }
      return moves;
    },
    whyNot(state, move) {
      if (MARKS.includes(move.mark)) return game.whyNot(state, move);
      return malformed('mark must be 1 or 2', move.mark);
    },
    play(state, move) {
      // The plain game places the mark of whoever is to move, and credits them with a pattern.
      const next = game.play({ ...state, turn: move.mark }, move);
      const winner = winnerIfCompleted(checked, state.turn);
      const result = next.result?.reason === 'pattern' ? { ...next.result, winner } : next.result;
      return { ...next, turn: opponentOf(state.turn), result };
    },
    setUp(board, turn) {
      // A pattern that is there already would be nobody's.
      stateToPlayFrom(board, turn, findWins(board, checked.win));
      return (game.setUp as NonNullable<typeof game.setUp>)(board, turn);
    },
    markOf: () => null,
    key: boardAndTurn,
    resembles: checked,
  });
}
