import type { ReadonlyBoard } from '../../board/board.js';
import { cellOf, type Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { GridRulesError } from '../../errors.js';
import type { Refusal } from '../../game/moves.js';
import { opponentOf } from '../../game/rules.js';
import type { GameResult } from '../../game/types.js';
import { checkChoice, checkKeys } from '../../internal/checks.js';
import { inARow } from '../../strategies/in-a-row.js';
import { findWins } from '../../strategies/wins.js';
import { resultOf, winsThrough, withMark } from '../boards.js';
import type { VariantState } from '../state.js';
import { createVariant, withConventions, type Variant } from '../variant.js';
import { foulAt, type Foul } from './fouls.js';
import { BLACK, boardAndTurn, checkSide, emptyState, stateToPlayFrom, WHITE } from './shared.js';

/** The options of {@link renju}. */
export interface RenjuOptions {
  /** The length of a side. 15 by default. */
  readonly size?: number | undefined;
  /** A foul is refused (the default), or can be played and loses, with the reason `'foul'`. */
  readonly fouls?: 'refuse' | 'lose' | undefined;
}

const K = 5;
const RULES: Record<Foul, string> = {
  overline: 'Black may not make an overline: six or more in a row.',
  'double-four': 'Black may not make a double-four: two fours with one stone.',
  'double-three': 'Black may not make a double-three: two threes with one stone.',
};

/**
 * Renju. White wins with five or more in a row, and black with exactly five. Short of that, black may
 * not make an overline, two fours or two threes: see {@link foulAt}. With no legal move, it is a draw.
 *
 * @throws `invalid-rules`, `too-large`
 */
export function renju(options: RenjuOptions = {}): Variant {
  const given = checkKeys(options, 'the options', ['size', 'fouls']);
  const size = checkSide(given.size ?? 15, K);
  const fouls = checkChoice(given.fouls ?? 'refuse', 'fouls', ['refuse', 'lose']);
  const [blackLine, whiteLine] = [inARow(K, { exact: true }), inARow(K)];
  const lineOf = (player: number) => (player === BLACK ? blackLine : whiteLine);

  function whyNotBlack(board: ReadonlyBoard, cell: Cell): Refusal | null {
    try {
      const foul = foulAt(board, cell);
      return foul && fouls === 'refuse' ? { code: 'forbidden', message: RULES[foul] } : null;
    } catch (error) {
      // A move that is too hard to judge cannot be played, whatever happens to fouls.
      if (!(error instanceof GridRulesError) || error.code !== 'too-large') throw error;
      return { code: error.code, message: error.message };
    }
  }

  /** It stops at the first legal cell, as listing all the empty ones would slow every move. */
  function canBlackMove(board: ReadonlyBoard): boolean {
    return board.marks.some(
      (mark, index) => mark === EMPTY && !whyNotBlack(board, cellOf(index, size)),
    );
  }

  function drawIfStuck(board: ReadonlyBoard, turn: number): GameResult | null {
    const isStuck = turn === BLACK && !canBlackMove(board);
    return isStuck ? { winner: null, reason: 'draw', wins: [] } : null;
  }

  const variant = createVariant<VariantState>({
    name: 'renju',
    options: { size, fouls },
    start: () => emptyState(size),
    whyNot: ({ board, turn }, cell) => (turn === BLACK ? whyNotBlack(board, cell) : null),
    play({ board: before, turn: mover }, cell) {
      const board = withMark(before, cell, mover);
      const turn = opponentOf(mover);
      if (fouls === 'lose' && mover === BLACK && foulAt(before, cell)) {
        return { board, turn, result: { winner: WHITE, reason: 'foul', wins: [] } };
      }
      const wins = winsThrough(board, cell, lineOf(mover));
      return { board, turn, result: resultOf(board, wins, mover) ?? drawIfStuck(board, turn) };
    },
    setUp(board, turn) {
      const wins = [BLACK, WHITE].flatMap((player) => findWins(board, lineOf(player), player));
      const state = stateToPlayFrom(board, turn, wins);
      return { ...state, result: state.result ?? drawIfStuck(board, turn) };
    },
    key: boardAndTurn,
    resembles: { rows: size, cols: size, win: whiteLine },
    oneStoneATurn: true,
  });
  return withConventions(variant, { foulsLose: true });
}
