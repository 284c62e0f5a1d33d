// The names of threats come from five in a row, but here they apply to any strategy.
//
// - A *winning cell* is a legal cell in which a player would complete the strategy.
// - A *four* is a move that makes a winning cell, and a *fork* is one that makes two or more.
// - A *three* is a move after which the player has a fork to play.
import { EMPTY } from '../board/marks.js';
import { isPlayable } from '../game/moves.js';
import { opponentOf } from '../game/rules.js';
import { listOf } from '../internal/lists.js';
import { countLists } from '../strategies/packed.js';
import type { Budget } from './budget.js';
import { CellKey } from './exact/transposition-table.js';
import { PlayerPatterns } from './pattern-tracker.js';
import { copyPosition, type SearchPosition } from './position.js';
import type { Region } from './region.js';
import { completesAt } from './tactics.js';
import { ATTACK_FACTOR } from './threat-scan.js';

/** A move that makes two or more winning cells, and those cells. */
export interface Fork {
  readonly cell: number;
  readonly winningCells: readonly number[];
}

/** A two-player board for a search to play on, which knows each player's threats. */
export class ThreatBoard {
  /** Its marks follow the search. Its `turn` and `empties` are those of the start. */
  readonly position: SearchPosition;
  readonly key: CellKey;
  /** The player to move. */
  turn: number;
  /** The moves made since the start. */
  readonly moves: number[] = [];

  private readonly sides: readonly PlayerPatterns[];
  /** For each cell, the patterns through it. */
  private readonly patternsThrough: number[][];

  constructor(
    readonly region: Region,
    budget: Budget,
  ) {
    this.position = copyPosition(region.position);
    const { marks, turn } = this.position;
    const { patterns } = region;
    this.key = new CellKey(marks.length);
    this.turn = turn;
    this.patternsThrough = listOf(marks.length, () => []);
    for (let pattern = 0; pattern < countLists(patterns); pattern++) {
      // With very long patterns, setting up can itself use up the time.
      budget.checkClock();
      for (let i = patterns.starts[pattern]; i < patterns.starts[pattern + 1]; i++) {
        this.patternsThrough[patterns.items[i]].push(pattern);
      }
    }
    this.sides = [1, 2].map((player) => new PlayerPatterns(patterns, marks, player));
  }

  get opponent(): number {
    return opponentOf(this.turn);
  }

  patternsOf(player: number): PlayerPatterns {
    return this.sides[player - 1];
  }

  play(cell: number): void {
    const mine = this.patternsOf(this.turn);
    const theirs = this.patternsOf(this.opponent);
    for (const pattern of this.patternsThrough[cell]) {
      mine.fill(pattern);
      theirs.block(pattern);
    }
    this.position.marks[cell] = this.turn;
    this.key.toggle(cell, this.turn);
    this.moves.push(cell);
    this.turn = this.opponent;
  }

  /** Takes back the last move, which was in this cell. */
  undo(cell: number): void {
    this.turn = this.opponent;
    this.moves.pop();
    this.key.toggle(cell, this.turn);
    this.position.marks[cell] = EMPTY;
    const mine = this.patternsOf(this.turn);
    const theirs = this.patternsOf(this.opponent);
    for (const pattern of this.patternsThrough[cell]) {
      mine.unfill(pattern);
      theirs.unblock(pattern);
    }
  }

  /** Returns to the start. A search that runs out of budget leaves its moves on the board. */
  rewind(): void {
    while (this.moves.length > 0) this.undo(this.moves[this.moves.length - 1]);
  }

  isLegal(cell: number): boolean {
    return isPlayable(this.position.compiled, this.position.marks, cell);
  }

  /** How much a cell matters to the player to move, for attack and for defence. */
  weightOf(cell: number): number {
    const attack = this.patternsOf(this.turn).cellWeights[cell];
    return ATTACK_FACTOR * attack + this.patternsOf(this.opponent).cellWeights[cell];
  }

  winningCells(player: number): number[] {
    return this.keepWinning(this.patternsOf(player).gapsOfPatternsWith(1), player);
  }

  /** Cells that include all the player's fours, except those that only lift a cell within reach. */
  possibleFours(player: number): number[] {
    const patterns = this.patternsOf(player);
    // Where a win takes several patterns, completing one of them can make a four.
    return [...patterns.gapsOfPatternsWith(2), ...patterns.gapsOfPatternsWith(1)];
  }

  /** The player's forks that come from two patterns through one cell. Under gravity, some may float. */
  forks(player: number): Fork[] {
    const { marks } = this.position;
    // The gaps come in pairs, and a mark in one of a pair leaves the other to be filled.
    const gaps = this.patternsOf(player).gapsOfPatternsWith(2);
    const forks = [];
    for (const cell of repeatedIn(gaps)) {
      const partners = [];
      for (let i = 0; i < gaps.length; i += 2) {
        if (gaps[i] === cell) partners.push(gaps[i + 1]);
        if (gaps[i + 1] === cell) partners.push(gaps[i]);
      }
      marks[cell] = player;
      const winningCells = this.keepWinning(partners, player);
      marks[cell] = EMPTY;
      if (winningCells.length > 1) forks.push({ cell, winningCells });
    }
    return forks;
  }

  /**
   * The replies to the opponent's forks that do not lose at once: a cell that spoils every fork, or
   * a four, which the opponent must answer first. It holds if there is no gravity, and nobody
   * has a winning cell.
   */
  defencesAgainst(forks: readonly Fork[]): number[] {
    const spoils = (cell: number, fork: Fork): boolean =>
      cell === fork.cell || (fork.winningCells.length === 2 && fork.winningCells.includes(cell));
    const blocks = [forks[0].cell, ...forks[0].winningCells].filter((cell) =>
      forks.every((fork) => spoils(cell, fork)),
    );
    return this.ranked([...blocks, ...this.possibleFours(this.turn)]);
  }

  /** The legal cells of a list, once each, with those that matter most first. */
  ranked(cells: readonly number[]): number[] {
    return cells
      .filter((cell, i) => this.isLegal(cell) && cells.indexOf(cell) === i)
      .sort((a, b) => this.weightOf(b) - this.weightOf(a));
  }

  /** Filling a pattern may not be enough (under `allOf` or `exact`, say), so the core is asked. */
  private keepWinning(cells: readonly number[], player: number): number[] {
    const winning: number[] = [];
    for (const cell of cells) {
      if (winning.includes(cell) || !this.isLegal(cell)) continue;
      if (completesAt(this.position, cell, player)) winning.push(cell);
    }
    return winning;
  }
}

/** The cells that are in a list more than once. */
export function repeatedIn(cells: readonly number[]): number[] {
  return cells.filter((cell, i) => cells.indexOf(cell) === i && cells.includes(cell, i + 1));
}
