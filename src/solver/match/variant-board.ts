// A variant in which two players take turns to place one stone, such as renju, caro or Pente. The
// patterns of the rules that it resembles suggest where the threats are. But every move is played by
// the variant's own rules, and only they say what is legal, what is captured and who has won.
import { cellOf, type Cell } from '../../board/cells.js';
import { EMPTY, isPlayerMark, type Marks } from '../../board/marks.js';
import type { VariantState } from '../../match/state.js';
import type { Variant } from '../../match/variant.js';
import type { Budget } from '../budget.js';
import { indexIn, isOnlyCell } from '../position.js';
import type { Region } from '../region.js';
import { cellsBesideMarks } from '../tactics.js';
import { ThreatBoard, type Fork, type Outcome } from '../threat-board.js';

/** To make a capture, or to stop one, matters a little less than to block an open three. */
const CAPTURE_WEIGHT = 300;

/** A position on the line of play that is being searched. */
interface Step {
  readonly state: VariantState;
  readonly outcome: Outcome | undefined;
  /** What the move to here did besides placing its stone. */
  readonly changes: readonly Change[];
}

/** A cell whose mark has changed. */
interface Change {
  readonly cell: number;
  readonly from: number;
  readonly to: number;
}

export class VariantBoard extends ThreatBoard {
  override readonly isPlain = false;
  private readonly steps: Step[];
  /** For each cell of the region, the move that marks it. */
  private readonly cellMoves: readonly Cell[];
  /** All the cells, with those in which a mark matters least first. */
  private readonly quietCells: readonly number[];
  /** The cells in which either player could capture at the start. */
  private readonly firstCaptures: readonly number[];
  /** Captures take long to find, so they are sought only once the variant is seen to have them. */
  private hasCaptured = false;

  constructor(
    private readonly variant: Variant,
    start: VariantState,
    private readonly region: Region,
    private readonly budget: Budget,
    setUpBudget: Budget,
  ) {
    super(region.position, setUpBudget);
    this.steps = [{ state: start, outcome: undefined, changes: [] }];
    this.cellMoves = region.boardCells.map((cell) => cellOf(cell, start.board.cols));
    this.quietCells = [...this.position.marks.keys()].sort(
      (a, b) => this.weightOf(a) - this.weightOf(b),
    );
    const theirs = this.afterPassing([], () => this.findCaptures()) ?? [];
    this.firstCaptures = [...this.findCaptures(), ...theirs];
    this.hasCaptured = this.firstCaptures.length > 0;
  }

  private get step(): Step {
    return this.steps[this.steps.length - 1];
  }

  override get outcome(): Outcome | undefined {
    return this.step.outcome;
  }

  /** A forbidden move gives the other player a win. So a search never chooses one, even to defend. */
  override play(cell: number): void {
    const before = this.step.state;
    const after = this.stateAfter(before, cell);
    super.play(cell);
    const changes = after ? this.changesIn(after.board.marks) : [];
    for (const change of changes) this.setMark(change.cell, change.to);
    if (changes.some(({ from }) => from !== EMPTY)) this.hasCaptured = true;
    const outcome = after ? outcomeForOpponent(after, before.turn) : 'win';
    this.steps.push({ state: after ?? before, outcome, changes });
  }

  override undo(cell: number): void {
    for (const change of this.step.changes) this.setMark(change.cell, change.from);
    super.undo(cell);
    this.steps.pop();
  }

  override firstWeightOf(cell: number): number {
    return this.weightOf(cell) + (this.firstCaptures.includes(cell) ? CAPTURE_WEIGHT : 0);
  }

  /** To learn where the opponent would win, the player to move first plays somewhere quiet. */
  override winningCells(player: number): readonly number[] {
    const cells = this.possibleWinningCells(player);
    if (cells.length === 0) return cells;
    const state = player === this.turn ? this.step.state : this.quietMove(cells)?.after;
    if (!state) return cells;
    return cells.filter((cell) => this.tryMove(state, cell)?.result?.winner === state.turn);
  }

  /** One block may stop several threats, as in caro. */
  override blocksOf(winningCells: readonly number[]): readonly number[] {
    return winningCells;
  }

  /** The rules may forbid some of the forks, or all, so a block need not spoil them all. */
  override defencesAgainst(forks: readonly Fork[]): readonly number[] {
    const blocks = forks.flatMap(({ cell, winningCells }) => [cell, ...winningCells]);
    return this.ranked([...blocks, ...this.possibleFours(this.turn)]);
  }

  override confirmsThreat(): boolean {
    const attacker = this.opponent;
    if (this.possibleWinningCells(attacker).length > 0)
      return this.winningCells(attacker).length > 0;
    const forks = this.forks(attacker).map(({ cell }) => cell);
    const isFork = (cell: number): boolean => {
      this.play(cell);
      const hasTwo = !this.outcome && this.winningCells(attacker).length > 1;
      this.undo(cell);
      return hasTwo;
    };
    return this.afterPassing(forks, () => forks.some(isFork)) ?? false;
  }

  /** A move may lie outside the region, or do something other than fill an empty cell. */
  override everyMove(): readonly number[] | undefined {
    const { state } = this.step;
    const cells = [];
    for (const move of this.variant.legalMoves(state)) {
      if (!this.region.isWholeBoard || !isOnlyCell(move)) return undefined;
      cells.push(indexIn(state.board, move));
    }
    return cells.every((cell) => this.position.marks[cell] === EMPTY) ? cells : undefined;
  }

  override captures(): readonly number[] {
    return this.hasCaptured ? this.findCaptures() : [];
  }

  override leadInCaptures(): number {
    let lead = 0;
    for (const { changes } of this.steps) {
      for (const { from } of changes) if (from !== EMPTY) lead += from === this.turn ? -1 : 1;
    }
    return lead;
  }

  /** Only playing a move shows what it takes. Those that touch none of the opponent's stones are skipped. */
  private findCaptures(): number[] {
    const { marks, compiled } = this.position;
    const beside = cellsBesideMarks(marks, compiled.rules, (mark) => mark === this.opponent);
    return [...beside].filter((cell) => {
      const after = this.tryMove(this.step.state, cell);
      return after && this.changesIn(after.board.marks).some(({ from }) => from === this.opponent);
    });
  }

  /** Asks a question with the other player to move, after a quiet move in none of these cells. */
  private afterPassing<T>(avoided: readonly number[], ask: () => T): T | undefined {
    const quiet = this.quietMove(avoided);
    if (!quiet) return undefined;
    this.play(quiet.cell);
    const answer = ask();
    this.undo(quiet.cell);
    return answer;
  }

  /** A legal move, in none of these cells, that changes as little as any can. */
  private quietMove(avoided: readonly number[]): { cell: number; after: VariantState } | undefined {
    for (const cell of this.quietCells) {
      if (!this.isPlayable(cell) || avoided.includes(cell)) continue;
      const after = this.tryMove(this.step.state, cell);
      if (after && !outcomeForOpponent(after, this.step.state.turn)) return { cell, after };
    }
    return undefined;
  }

  /** Plays a move on the side. It costs as much as one of the search's own, so it counts as a node. */
  private tryMove(state: VariantState, cell: number): VariantState | undefined {
    this.budget.addNode();
    return this.stateAfter(state, cell);
  }

  /** `undefined` if the move is not legal. */
  private stateAfter(state: VariantState, cell: number): VariantState | undefined {
    const move = this.cellMoves[cell];
    return this.variant.whyNot(state, move) ? undefined : this.variant.play(state, move);
  }

  /** Where the variant's board differs from this one. */
  private changesIn(boardMarks: Marks): Change[] {
    const { marks } = this.position;
    const { boardCells } = this.region;
    const changes = [];
    for (let cell = 0; cell < marks.length; cell++) {
      const mark = boardMarks[boardCells[cell]];
      if (mark === marks[cell]) continue;
      const [from, to] = [stoneOrEmpty(marks[cell]), stoneOrEmpty(mark)];
      if (from !== to) changes.push({ cell, from, to });
    }
    return changes;
  }

  private setMark(cell: number, mark: number): void {
    if (isPlayerMark(this.position.marks[cell])) this.removeMark(cell);
    if (isPlayerMark(mark)) this.addMark(cell, mark);
  }
}

/** A search follows only the players' marks. */
function stoneOrEmpty(mark: number): number {
  return isPlayerMark(mark) ? mark : EMPTY;
}

/** The searches cannot follow a player who moves twice, so for them that line ends as a draw. */
function outcomeForOpponent({ result, turn }: VariantState, mover: number): Outcome | undefined {
  if (!result) return turn === mover ? 'draw' : undefined;
  if (result.winner === null) return 'draw';
  return result.winner === mover ? 'loss' : 'win';
}
