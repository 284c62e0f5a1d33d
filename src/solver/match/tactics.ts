// Questions about a single move of a variant. They are asked however small the budget is, except of
// the cells of a large board that are away from every mark.
import type { ReadonlyBoard } from '../../board/board.js';
import { includesCell, type Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import type { VariantState } from '../../match/state.js';
import type { Variant } from '../../match/variant.js';
import type { Budget } from '../budget.js';
import type { Tactic } from '../levels.js';
import { indexIn, isCell, type MatchPosition } from '../position.js';
import { cellsBesideMarks, THREATS_IN_FORK } from '../tactics.js';

/** Limit: cells on a variant's board up to which `bestMove` tries every move, even when its time is up. */
const MAX_CHECKED_CELLS = 1_024;
/** How many moves are tried, to learn what another player threatens. */
const TRIAL_MOVES = 5;
/** A player's next turn is not sought further than this. */
const MAX_MOVES_IN_ROUND = 10;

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

    if (killer && winsIfLegal(variant, next, killer)) continue;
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
  const winner = winnerOf(after);
  if (winner !== null) return winner === state.turn ? 'win' : undefined;
  if (isCell(move) && isBlock(position, move)) return 'block';
  return !after.result && isFork(position, after, budget) ? 'fork' : undefined;
}

/** Nobody may pass, so a move is a block if the next player would win in its cell after most others. */
function isBlock<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  cell: Cell,
): boolean {
  const isThere = (move: Move): boolean => isCell(move) && includesCell([cell], move);
  const there = moves.filter(isThere);
  const states = spreadOver(moves.filter((move) => !isThere(move))).flatMap(
    (move) => playUntil(variant, variant.play(state, move), (turn) => turn !== state.turn) ?? [],
  );
  const lost = states.filter((next) => there.some((move) => winsIfLegal(variant, next, move)));
  return lost.length > states.length / 2;
}

/** Whether the mover has left two or more cells to win in, and no reply stops them all. */
function isFork<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  after: VariantState,
  budget: Budget,
): boolean {
  const isWorthTrying = moveFilter(after.board, budget);
  const nextMoves = variant.legalMoves(after).filter(isWorthTrying);
  const keepsTurn = after.turn === state.turn;
  const stateAfter = (reply: Move): VariantState =>
    keepsTurn ? after : variant.play(after, reply);
  const atOwnTurn = (from: VariantState): VariantState | undefined =>
    playUntil(variant, from, (turn) => turn === state.turn);

  // A winning move may be one that is legal only now, or one that is forbidden to the next player.
  const possible = [...moves.filter(isWorthTrying), ...nextMoves];
  const trials = spreadOver(nextMoves).flatMap((reply) => atOwnTurn(stateAfter(reply)) ?? []);
  const threats = possible.filter((move) =>
    trials.some((back) => winsIfLegal(variant, back, move)),
  );
  const cells = new Set(threats.filter(isCell).map((cell) => indexIn(after.board, cell)));
  if (cells.size < THREATS_IN_FORK) return false;
  return nextMoves.every((reply) => {
    const next = stateAfter(reply);
    if (next.result) return winnerOf(next) === state.turn;
    const back = atOwnTurn(next);
    return back && threats.some((move) => winsIfLegal(variant, back, move));
  });
}

/** A few of the moves, from all parts of the list. */
function spreadOver<Move>(moves: readonly Move[]): Move[] {
  const stride = Math.ceil(moves.length / TRIAL_MOVES);
  return moves.filter((_, index) => index % stride === 0);
}

/** Plays any moves until it is a certain player's turn. It gives `undefined` if the game ends first. */
function playUntil<Move extends object>(
  variant: Variant<VariantState, Move>,
  start: VariantState,
  isWanted: (turn: number) => boolean,
): VariantState | undefined {
  let state = start;
  for (let count = 0; !state.result && !isWanted(state.turn); count++) {
    const move = variant.legalMoves(state).at(-1);
    if (!move || count === MAX_MOVES_IN_ROUND) return undefined;
    state = variant.play(state, move);
  }
  return state.result ? undefined : state;
}

function winsIfLegal<Move extends object>(
  variant: Variant<VariantState, Move>,
  state: VariantState,
  move: Move,
): boolean {
  return !variant.whyNot(state, move) && wins(variant, state, move);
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
    const cell = indexIn(board, move);
    return board.marks[cell] === EMPTY && !near.has(cell);
  };
  return (move) => !isFar(move) || budget.hasTime();
}
