// What the opponent for plain games knows, applied to a variant through the rules that it resembles.
// All of it is advice: only the variant says which moves are legal, and who has won.
import { neighbourhood, type Cell } from '../../board/cells.js';
import { isPlayerMark } from '../../board/marks.js';
import { range } from '../../internal/lists.js';
import type { VariantState } from '../../match/state.js';
import type { Variant } from '../../match/variant.js';
import type { Budget } from '../budget.js';
import { TEMPO_FACTOR } from '../heuristic/threat-tree.js';
import { copyPosition, countEmpty } from '../position.js';
import { Region } from '../region.js';
import { narrowByThreats } from '../search-for-move.js';
import { ThreatBoard } from '../threat-board.js';
import { ThreatScan } from '../threat-scan.js';
import { isCell, positionUnder, type MatchPosition } from './position.js';

/** An opening gives the players their colours within this many moves. */
const MAX_OPENING_MOVES = 8;
/** The two marks of a plain game. */
const MARKS = [1, 2];
/** Before the colours are chosen, cells are weighed for this mark. */
const FIRST_MARK = 1;
/** What a captured mark is worth. A pair counts for about as much as a pattern with two gaps. */
const MARK_WEIGHT = 100;

/** A guide, if two players with marks of their own try to complete the patterns of a plain game. */
export function guideFor<Move extends object>(
  { variant, state }: MatchPosition<Move>,
  budget: Budget,
): Guide<Move> | undefined {
  const { resembles, players } = variant;
  if (!resembles || resembles.misere || players !== 2) return undefined;
  if (resembles.rows !== state.board.rows || resembles.cols !== state.board.cols) return undefined;
  if (!getsOwnMarks(variant, state)) return undefined;
  const position = positionUnder(resembles, state, variant.markOf(state, state.turn) ?? FIRST_MARK);
  const wholeBoard = budget.attempt(() => new Region(position, 0, Infinity, budget));
  return wholeBoard && new Guide(variant, wholeBoard);
}

export class Guide<Move extends object> {
  private readonly scan: ThreatScan;
  /** What each player's patterns weigh before any mark is placed. */
  private readonly emptyBoardWeight: number;

  constructor(
    private readonly variant: Variant<VariantState, Move>,
    private readonly region: Region,
  ) {
    const position = copyPosition(region.position);
    // Marks can be captured, so any cell may come to be played.
    this.scan = new ThreatScan(position, region.patterns, range(position.marks.length));
    position.marks.set(variant.start().board.marks);
    this.scan.update(FIRST_MARK);
    this.emptyBoardWeight = this.scan.mine.totalWeight;
  }

  /** The moves that mark a cell, best first, and then the others, such as a pop or a choice. */
  rank(state: VariantState, moves: readonly Move[]): Move[] {
    return this.rankWithBonus(state, moves, () => 0);
  }

  /** The same, with credit for captures. It is slower, as only playing a move shows what it takes. */
  rankWithCaptures(state: VariantState, moves: readonly Move[]): Move[] {
    const { board } = state;
    const emptiesAfterPlacing = countEmpty(board.marks) - 1;
    return this.rankWithBonus(state, moves, (move, cell) => {
      if (!neighbourhood(cell, board).some((near) => isPlayerMark(board.marks[near]))) return 0;
      const empties = countEmpty(this.variant.play(state, move).board.marks);
      return MARK_WEIGHT * (empties - emptiesAfterPlacing);
    });
  }

  /** How far the player to move is ahead in marks and open patterns. With no colour yet, nobody is. */
  advantage(state: VariantState): number {
    const own = this.variant.markOf(state, state.turn);
    if (own === null) return 0;
    let lead = 0;
    for (const mark of state.board.marks) if (isPlayerMark(mark)) lead += mark === own ? 1 : -1;

    const { mine, theirs } = this.scanned(state);
    const base = this.emptyBoardWeight;
    const inPatterns = TEMPO_FACTOR * (mine.totalWeight - base) - (theirs.totalWeight - base);
    return MARK_WEIGHT * lead + inPatterns;
  }

  /** Those of the ranked moves, from the guide's own position, that the forcing search approves. */
  narrow(position: MatchPosition<Move>, budget: Budget): readonly Move[] {
    const { state, moves } = position;
    if (!this.isTurnAbout(position)) return moves;
    const board = budget.attempt(() => new ThreatBoard(this.region, budget));
    // The forcing search starts only from a position in which nobody can win at once.
    if (!board || MARKS.some((mark) => board.winningCells(mark).length > 0)) return moves;

    const byCell = new Map(moves.filter(isCell).map((move) => [indexIn(state, move), move]));
    const candidates = [...byCell.keys()].filter((cell) => board.isLegal(cell));
    const { cells } = narrowByThreats(board, candidates, budget);
    const approved = cells.flatMap((cell) => byCell.get(cell) ?? []);
    return approved.length > 0 ? approved : moves;
  }

  /** Whether the players now take turns to place one mark, as the forcing search assumes. */
  private isTurnAbout({ variant, state, moves }: MatchPosition<Move>): boolean {
    if (variant.markOf(state, state.turn) === null || !moves.every(isCell)) return false;
    const next = afterAnyMove(variant, state);
    if (!next || next.turn === state.turn) return false;
    return afterAnyMove(variant, next)?.turn === state.turn;
  }

  private rankWithBonus(
    state: VariantState,
    moves: readonly Move[],
    bonusOf: (move: Move, cell: number) => number,
  ): Move[] {
    const { cellWeights } = this.scanned(state);
    const weighed = moves.map((move) => {
      if (!isCell(move)) return { move, weight: -1 };
      const cell = indexIn(state, move);
      return { move, weight: cellWeights[cell] + bonusOf(move, cell) };
    });
    return weighed.sort((a, b) => b.weight - a.weight).map(({ move }) => move);
  }

  private scanned(state: VariantState): ThreatScan {
    this.scan.position.marks.set(state.board.marks);
    this.scan.update(this.variant.markOf(state, state.turn) ?? FIRST_MARK);
    return this.scan;
  }
}

function indexIn({ board }: VariantState, { row, col }: Cell): number {
  return row * board.cols + col;
}

/** Whether one player has mark 1 and the other mark 2, now or when an opening is over. */
function getsOwnMarks(variant: Variant<VariantState, object>, from: VariantState): boolean {
  let state: VariantState | undefined = from;
  for (let count = 0; state && count <= MAX_OPENING_MOVES; count++) {
    const marks = [variant.markOf(state, 1), variant.markOf(state, 2)];
    if (!marks.includes(null)) return MARKS.every((mark) => marks.includes(mark));
    state = afterAnyMove(variant, state);
  }
  return false;
}

function afterAnyMove(variant: Variant<VariantState, object>, state: VariantState) {
  const move = state.result ? undefined : variant.legalMoves(state).at(0);
  return move && variant.play(state, move);
}
