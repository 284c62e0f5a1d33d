// Questions about a single move of a variant. They are asked however small the budget is, except of
// the cells of a large board that are away from every mark.
import type { ReadonlyBoard } from '../../board/board.js';
import { EMPTY } from '../../board/marks.js';
import type { VariantState } from '../../match/state.js';
import type { Variant } from '../../match/variant.js';
import type { Budget } from '../budget.js';
import type { Tactic } from '../levels.js';
import { isCell, type MatchPosition } from '../position.js';
import { cellsBesideMarks } from '../tactics.js';

/** Limit: cells on a variant's board up to which `bestMove` tries every move, even when its time is up. */
const MAX_CHECKED_CELLS = 1_024;
/** How many moves a threat must survive. */
const TRIED_MOVES = 6;
/** A longer turn is not followed to its end. */
const MAX_MOVES_IN_TURN = 8;

/** A move that wins at once, if there is one, and the moves that are not seen to lose at once. */
export function sortByResult<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
) {
  const isWorthTrying = moveFilter(state.board, budget);
  const notLosing: Move[] = [];
  for (const move of moves) {
    const winner = isWorthTrying(move) ? winnerOf(variant.play(state, move)) : null;
    if (winner === state.turn) return { winning: move, notLosing };
    if (winner === null) notLosing.push(move);
  }
  return { winning: undefined, notLosing };
}

/** The first of the moves that neither loses at once nor lets the next player win at once. */
export function firstSafeMove<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
): Move | undefined {
  const isWorthTrying = moveFilter(state.board, budget);
  // A reply that wins against one move usually wins against the next (the killer heuristic).
  let killer: Move | undefined;
  for (const move of moves) {
    if (move !== moves[0] && !isWorthTrying(move)) continue;
    const next = variant.play(state, move);
    const winner = winnerOf(next);
    if (winner !== null && winner !== state.turn) continue;
    if (next.result || next.turn === state.turn) return move;

    if (killer && !variant.whyNot(next, killer) && wins(variant, next, killer)) continue;
    const replies = variant.legalMoves(next);
    const isWorthReplying = moveFilter(next.board, budget);
    killer = replies.find((reply) => isWorthReplying(reply) && wins(variant, next, reply));
    if (!killer) return move;
  }
  return undefined;
}

/** The first of the tactics that describes a move. */
export function tacticOf<Move extends object>(
  position: MatchPosition<Move>,
  move: Move,
  budget: Budget,
): Tactic | undefined {
  const { variant, state } = position;
  const after = variant.play(state, move);
  if (winnerOf(after) === state.turn) return 'win';
  if (isCell(move) && threatsAmong([move], position).length > 0) return 'block';
  if (after.result) return undefined;

  const replies = variant.legalMoves(after);
  const isWorthTrying = moveFilter(after.board, budget);
  const winsNow = replies.filter((reply) => isWorthTrying(reply) && wins(variant, after, reply));
  const keepsTurn = after.turn === state.turn;
  if (!keepsTurn && winsNow.length > 0) return undefined;
  // The mover's next move may be one that is legal only now, or one that is forbidden to the opponent.
  const possible = [...position.moves, ...replies].filter(isWorthTrying);
  const threats = keepsTurn
    ? winsNow
    : threatsAmong(possible, { variant, state: after, moves: replies });
  const cells = new Set(threats.filter(isCell).map(({ row, col }) => `${row},${col}`));
  return cells.size > 1 ? 'fork' : undefined;
}

/**
 * Those of some moves with which the next player threatens to win. Nobody may pass, so the player to
 * move tries a few moves, and a threat is a move that wins after each one that leaves it legal.
 */
function threatsAmong<Move extends object>(
  possible: readonly Move[],
  { variant, state, moves }: MatchPosition<Move>,
): Move[] {
  const stride = Math.ceil(moves.length / TRIED_MOVES);
  const tried = moves.filter((_, index) => index % stride === 0);
  const states = tried.flatMap((move) => endOfTurn(variant, state, move) ?? []);
  return possible.filter((move) => {
    const allowing = states.filter((next) => !variant.whyNot(next, move));
    return allowing.length > 0 && allowing.every((next) => wins(variant, next, move));
  });
}

/** The state once a player has made a move, and any more that their turn holds, unless the game ends. */
function endOfTurn<Move extends object>(
  variant: Variant<VariantState, Move>,
  start: VariantState,
  first: Move,
): VariantState | undefined {
  let state = variant.play(start, first);
  for (let count = 1; !state.result && state.turn === start.turn; count++) {
    const move = variant.legalMoves(state).at(-1);
    if (!move || count === MAX_MOVES_IN_TURN) return undefined;
    state = variant.play(state, move);
  }
  return state.result ? undefined : state;
}

function wins<Move extends object>(
  variant: Variant<VariantState, Move>,
  state: VariantState,
  move: Move,
): boolean {
  return winnerOf(variant.play(state, move)) === state.turn;
}

export function winnerOf(state: VariantState): number | null {
  return state.result?.winner ?? null;
}

/**
 * Says which moves are worth trying. Each copies the board, so on a large one, trying them all can
 * take longer than is allowed. A cell that touches no mark cannot complete a line, or capture.
 */
function moveFilter(board: ReadonlyBoard, budget: Budget): (move: object) => boolean {
  if (board.rows * board.cols <= MAX_CHECKED_CELLS) return () => true;
  const near = cellsBesideMarks(board.marks, board);
  const isFar = (move: object): boolean => {
    if (!isCell(move)) return false;
    const cell = move.row * board.cols + move.col;
    return board.marks[cell] === EMPTY && !near.has(cell);
  };
  return (move) => !isFar(move) || budget.hasTime();
}
