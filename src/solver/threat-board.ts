// The names of threats come from five in a row, but here they apply to any strategy.
//
// - A *winning cell* is a legal cell in which a player would complete the strategy.
// - A *four* is a move that makes a winning cell, and a *fork* is one that makes two or more.
// - A *three* is a move after which the player has a fork to play.
import { EMPTY } from '../board/marks.js';
import { isPlayable } from '../game/moves.js';
import { opponentOf } from '../game/rules.js';
import { winsWithOnePattern } from '../strategies/matcher.js';
import type { Budget } from './budget.js';
import { CellKey } from './exact/transposition-table.js';
import { PatternTracker, type Weights } from './pattern-tracker.js';
import { copyPosition, type SearchPosition } from './position.js';
import { completesAt } from './tactics.js';

/** A move that makes two or more winning cells, and those cells. */
export interface Fork {
  readonly cell: number;
  readonly winningCells: readonly number[];
}

/** How a game has ended for a player. */
export type Outcome = 'win' | 'loss' | 'draw';

const NONE: readonly never[] = [];

/**
 * A board on which a search plays for two players, and which knows each player's threats. This class
 * is for plain rules. `VariantBoard` extends it with the rules of a variant.
 */
export class ThreatBoard {
  /** Its marks follow the search. Its `turn` and `empties` are those of the start. */
  readonly position: SearchPosition;
  readonly patterns: PatternTracker;
  readonly key: CellKey;
  /** The player to move. */
  turn: number;
  /** The moves made since the start. */
  readonly moves: number[] = [];
  /** Whether the patterns are the whole of the rules, so that what they show is certain. */
  readonly isPlain: boolean = true;
  /** Under `allOf` or `exact`, say, a player may fill a pattern and yet not win. */
  private readonly everyPatternWins: boolean;

  constructor(position: SearchPosition, budget: Budget, weights?: Weights) {
    const { matcher, rules } = position.compiled;
    this.position = copyPosition(position);
    this.patterns = new PatternTracker(this.position, budget, weights);
    this.key = new CellKey(position.marks.length);
    this.turn = position.turn;
    this.everyPatternWins = winsWithOnePattern(matcher) && !rules.win.exact;
  }

  get opponent(): number {
    return opponentOf(this.turn);
  }

  /**
   * For the player to move, if the last move ended the game. Under plain rules it never does, since
   * a search can tell a winning cell without playing it.
   */
  get outcome(): Outcome | undefined {
    return undefined;
  }

  play(cell: number): void {
    this.addMark(cell, this.turn);
    this.moves.push(cell);
    this.turn = this.opponent;
  }

  /** Takes back the last move, which was in this cell. */
  undo(cell: number): void {
    this.turn = this.opponent;
    this.moves.pop();
    this.removeMark(cell);
  }

  /** Returns to the start. A search that runs out of budget leaves its moves on the board. */
  rewind(): void {
    while (this.moves.length > 0) this.undo(this.moves[this.moves.length - 1]);
  }

  isPlayable(cell: number): boolean {
    return isPlayable(this.position.compiled, this.position.marks, cell);
  }

  /** How much a cell matters to the player to move. */
  weightOf(cell: number): number {
    return this.patterns.weightOf(cell, this.turn);
  }

  /** The same, for the first move of a search, which is worth more care. */
  firstWeightOf(cell: number): number {
    return this.weightOf(cell);
  }

  /** The playable cells of a list, once each, with those that matter most first. */
  ranked(cells: readonly number[]): number[] {
    return cells
      .filter((cell, i) => this.isPlayable(cell) && cells.indexOf(cell) === i)
      .sort((a, b) => this.weightOf(b) - this.weightOf(a));
  }

  winningCells(player: number): readonly number[] {
    return this.possibleWinningCells(player);
  }

  /** The winning cells by the patterns alone. Under plain rules they all win. */
  possibleWinningCells(player: number): readonly number[] {
    if (this.patterns.countOpen(player, 1) === 0) return NONE;
    return this.keepWinning(this.patterns.gapsOfPatternsWith(1, player), player);
  }

  /** Cells that include all the player's fours, except those that only lift a cell within reach. */
  possibleFours(player: number): number[] {
    const { patterns } = this;
    // Where a win takes several patterns, completing one of them can make a four.
    return [...patterns.gapsOfPatternsWith(2, player), ...patterns.gapsOfPatternsWith(1, player)];
  }

  /** The player's forks that come from two patterns through one cell. Under gravity, some may float. */
  forks(player: number): readonly Fork[] {
    if (this.patterns.countOpen(player, 2) < 2) return NONE;
    const { marks } = this.position;
    // The gaps come in pairs, and a mark in one of a pair leaves the other to be filled.
    const gaps = this.patterns.gapsOfPatternsWith(2, player);
    const forks = [];
    for (const cell of repeatedIn(gaps)) {
      const partners: number[] = [];
      for (let i = 0; i < gaps.length; i += 2) {
        if (gaps[i] === cell) partners.push(gaps[i + 1]);
        if (gaps[i + 1] === cell) partners.push(gaps[i]);
      }
      if (partners.every((partner) => partner === partners[0])) continue;
      marks[cell] = player;
      const winningCells = this.keepWinning(partners, player);
      marks[cell] = EMPTY;
      if (winningCells.length > 1) forks.push({ cell, winningCells });
    }
    return forks;
  }

  /** The replies to the opponent's winning cells that do not lose at once. Only one can be blocked. */
  blocksOf(winningCells: readonly number[]): readonly number[] {
    return winningCells.length > 1 ? NONE : winningCells;
  }

  /**
   * The replies to the opponent's forks that do not lose at once: a cell that spoils every fork, or
   * a four, which the opponent must answer first. It holds if there is no gravity, and nobody
   * has a winning cell.
   */
  defencesAgainst(forks: readonly Fork[]): readonly number[] {
    const spoils = (cell: number, fork: Fork): boolean =>
      cell === fork.cell || (fork.winningCells.length === 2 && fork.winningCells.includes(cell));
    const blocks = [forks[0].cell, ...forks[0].winningCells].filter((cell) =>
      forks.every((fork) => spoils(cell, fork)),
    );
    return this.ranked([...blocks, ...this.possibleFours(this.turn)]);
  }

  /** Whether the rules allow the opponent the win or the fork that the patterns show. Plain rules do. */
  confirmsThreat(): boolean {
    return true;
  }

  /** Every move of the player to move, or `undefined` if there is one that this board cannot play. */
  everyMove(): readonly number[] | undefined {
    return [...this.position.marks.keys()].filter((cell) => this.isPlayable(cell));
  }

  /** The cells in which the player to move would remove marks. Plain rules have none. */
  captures(): readonly number[] {
    return NONE;
  }

  /** How many more marks the player to move has captured than lost since the start. */
  leadInCaptures(): number {
    return 0;
  }

  protected addMark(cell: number, player: number): void {
    this.patterns.add(cell, player);
    this.key.toggle(cell, player);
  }

  protected removeMark(cell: number): void {
    this.key.toggle(cell, this.position.marks[cell]);
    this.patterns.remove(cell);
  }

  /** Of cells that would each fill a pattern, those that win. */
  private keepWinning(cells: readonly number[], player: number): number[] {
    const winning: number[] = [];
    for (const cell of cells) {
      if (winning.includes(cell) || !this.isPlayable(cell)) continue;
      if (this.everyPatternWins || completesAt(this.position, cell, player)) winning.push(cell);
    }
    return winning;
  }
}

/** The cells that are in a list more than once. */
export function repeatedIn(cells: readonly number[]): number[] {
  const repeated: number[] = [];
  for (let i = 1; i < cells.length; i++) {
    const cell = cells[i];
    if (cells.indexOf(cell) < i && !repeated.includes(cell)) repeated.push(cell);
  }
  return repeated;
}
