// `bestMove` and `hint` for a variant. Which search it gets depends on what its definition offers.
import type { Cell } from '../../board/cells.js';
import { lazy } from '../../internal/lists.js';
import { shuffle } from '../../internal/random.js';
import type { VariantState } from '../../match/state.js';
import type { Variant } from '../../match/variant.js';
import { rankCells, searchCells, type CellGame } from '../cell-search.js';
import { searchDeeper } from '../heuristic/alpha-beta.js';
import type { Adviser, Choice, Opponent, Tactic } from '../levels.js';
import {
  indexIn,
  isCell,
  isOnlyCell,
  positionUnder,
  type MatchPosition,
  type SearchPosition,
} from '../position.js';
import { rankByPlayouts } from './monte-carlo.js';
import { firstSafeMove, sortByResult, tacticOf } from './tactics.js';
import { VariantBoard } from './variant-board.js';
import {
  guideByPatterns,
  guideByPoints,
  movesToSearch,
  VariantTree,
  type Guide,
} from './variant-tree.js';
import { movesThatHoldOut, solveVariant } from './win-search.js';

/** Up to this many legal moves, the exact search sees far enough to get much of the budget. */
const FEW_MOVES = 80;
// Each search takes a share of whatever is left of the budget when its turn comes.
const TACTICS_SHARE = 0.1;
const EXACT_SHARE_WITH_FEW_MOVES = 0.5;
const EXACT_SHARE_WITH_MANY_MOVES = 0.05;
const HOLD_OUT_SHARE = 0.2;

/** The rounds of Monte Carlo tree search at level 3. */
const WEIGHING_ROUNDS = 100;

/** An opening gives the players their colours within this many moves. */
const MAX_OPENING_MOVES = 8;
/** The two marks of a plain game. */
const MARKS = [1, 2];

export class VariantAdviser<Move extends object> implements Adviser<Move> {
  /** The legal moves. Their random order settles the choice among equal ones. */
  private readonly shuffled: readonly Move[];
  private readonly byResult: () => { winning: Move | undefined; notLosing: Move[] };

  constructor(
    private readonly given: MatchPosition<Move>,
    private readonly history: readonly Cell[],
    private readonly opponent: Opponent,
  ) {
    const { budget, random } = opponent;
    this.shuffled = shuffle([...given.moves], random);
    this.byResult = lazy(() =>
      budget.withShare(TACTICS_SHARE, () =>
        sortByResult({ ...given, moves: this.shuffled }, budget),
      ),
    );
  }

  /** The position, with only the moves that do not lose at once. */
  private get position(): MatchPosition<Move> {
    return { ...this.given, moves: this.byResult().notLosing };
  }

  randomMove(): Move {
    return this.shuffled[0];
  }

  urgentMove(): Move | undefined {
    const { winning, notLosing } = this.byResult();
    if (winning) return winning;
    return notLosing.length > 1 ? undefined : (notLosing.at(0) ?? this.randomMove());
  }

  rank(): readonly Move[] {
    const { position, opponent } = this;
    const game = this.asCellGame();
    if (game) return rankCells(game, opponent).map((cell) => game.moveAt(cell));
    const guide = this.guide();
    if (!guide) return rankByPlayouts(position, WEIGHING_ROUNDS, opponent.budget, opponent.random);
    // Patterns say nothing of a move that marks no cell, such as a choice of colour.
    const isRanked = position.variant.evaluate !== undefined || position.moves.some(isCell);
    return isRanked ? guide.rank(position.state, position.moves) : [this.searchWith(guide)];
  }

  search(): Choice<Move> | undefined {
    const { position, opponent } = this;
    const { budget, random } = opponent;
    const game = this.asCellGame();
    // With many cells, the exact search would find only the wins that the forcing search does.
    const solved = game && position.moves.length > FEW_MOVES ? undefined : this.solve();
    if (solved) return solved;

    const choice = game && searchCells(game, opponent);
    if (choice) return { ...choice, move: game.moveAt(choice.move) };
    const guide = this.guide();
    if (guide) return { move: this.searchWith(guide) };
    const moves = budget.withShare(HOLD_OUT_SHARE, () => movesThatHoldOut(position, budget));
    if (moves.length === 1) return { move: moves[0] };
    return { move: rankByPlayouts({ ...position, moves }, Infinity, budget, random)[0] };
  }

  safeMove(preferred: readonly Move[]): Move {
    const moves = [...preferred, ...this.position.moves];
    const { budget } = this.opponent;
    const safe = budget.withShare(TACTICS_SHARE, () =>
      firstSafeMove({ ...this.position, moves }, budget),
    );
    return safe ?? moves[0];
  }

  tacticOf(move: Move): Tactic | undefined {
    const { budget } = this.opponent;
    return budget.withShare(TACTICS_SHARE, () => tacticOf(this.given, move, budget));
  }

  /** Perfect play, if the exact search finishes. */
  private solve(): Choice<Move> | undefined {
    const { position } = this;
    const hasFewMoves = position.moves.length <= FEW_MOVES;
    const share = hasFewMoves ? EXACT_SHARE_WITH_FEW_MOVES : EXACT_SHARE_WITH_MANY_MOVES;
    const { budget } = this.opponent;
    const solved = budget.withShare(share, () => solveVariant(position, budget));
    const isProvedWin = solved?.outcome === 'win';
    // Several opponents are unlikely to act as one, so against them only a win is settled.
    if (!solved || (position.variant.players > 2 && !isProvedWin)) return undefined;
    return { move: solved.move, isProvedWin };
  }

  private searchWith(guide: Guide<Move>): Move {
    const { position, opponent } = this;
    // The first move matters most, so more are tried.
    const moves = movesToSearch(guide.rank(position.state, position.moves), 2 * guide.breadth);
    return searchDeeper(new VariantTree(position, guide), moves, opponent.budget);
  }

  private guide(): Guide<Move> | undefined {
    const { variant } = this.position;
    const { budget } = this.opponent;
    if (variant.evaluate) return guideByPoints(variant, budget);
    const plain = resembledPosition(this.position);
    return plain && budget.attempt(() => guideByPatterns(variant, plain, budget));
  }

  /** The position as one of patterns, if the players now take turns to place one stone each. */
  private asCellGame(): (CellGame & { moveAt(cell: number): Move }) | undefined {
    const { variant, state, moves } = this.position;
    const position = variant.evaluate ? undefined : resembledPosition(this.position);
    if (!position || !isTurnAbout(this.position)) return undefined;
    const byCell: Move[] = [];
    for (const move of moves.filter(isCell)) byCell[indexIn(state.board, move)] = move;
    const ofCells = variant as Variant<VariantState, object> as Variant;
    return {
      position,
      history: this.history,
      moveAt: (cell) => byCell[cell],
      isCandidate: (cell) => cell in byCell,
      boardFor: (region, setUpBudget) =>
        new VariantBoard(ofCells, state, region, this.opponent.budget, setUpBudget),
    };
  }
}

/** The board under the rules that the variant resembles, if two players try to complete their patterns. */
function resembledPosition({ variant, state }: MatchPosition<object>): SearchPosition | undefined {
  const { resembles, players } = variant;
  if (!resembles || resembles.misere || players !== 2) return undefined;
  if (resembles.rows !== state.board.rows || resembles.cols !== state.board.cols) return undefined;
  if (!getsOwnMarks(variant, state)) return undefined;
  return positionUnder(resembles, state, variant.markOf(state, state.turn) ?? MARKS[0]);
}

/** Whether one player has mark 1 and the other mark 2, now or when an opening is over. */
function getsOwnMarks(variant: Variant<VariantState, object>, from: VariantState): boolean {
  let state: VariantState | undefined = from;
  for (let count = 0; state && count <= MAX_OPENING_MOVES; count++) {
    const marks = [variant.markOf(state, 1), variant.markOf(state, 2)];
    if (!marks.includes(null)) return MARKS.every((mark) => marks.includes(mark));
    const move: object | undefined = state.result ? undefined : variant.legalMoves(state).at(0);
    state = move && variant.play(state, move);
  }
  return false;
}

/** A variant that does not say so is judged by a round of play: each move is a cell, and passes the turn. */
function isTurnAbout({ variant, state: start }: MatchPosition<object>): boolean {
  if (variant.oneStoneATurn) return true;
  let state = start;
  for (let count = 0; count <= variant.players; count++) {
    const moves = state.result ? [] : variant.legalMoves(state);
    const areCells = moves.every(isOnlyCell);
    if (moves.length === 0 || !areCells || variant.markOf(state, state.turn) === null) return false;
    const next = variant.play(state, moves[0]);
    if (next.turn === state.turn) return false;
    state = next;
  }
  return true;
}
