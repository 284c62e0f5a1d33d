import { ReadonlyBoard, type Board } from '../board/board.js';
import {
  cellOf,
  EMPTY,
  indexAt,
  indexOfCell,
  describeCell,
  pairOf,
  symbolOf,
  type Cell,
} from '../board/cells.js';
import { openingMarks } from '../board/layout.js';
import { checkKeys, isIntegerBetween } from '../internal/checks.js';
import { fail } from '../errors.js';
import { Listeners } from '../internal/listeners.js';
import { deepFreeze, listOf } from '../internal/lists.js';
import { withoutDefaults } from '../strategies/strategy.js';
import { winsOf, type Win } from '../strategies/wins.js';
import { isPlayable, landingCell } from './gravity.js';
import { readPosition, statusIfUnwon, type Status } from './position.js';
import {
  playerAfter,
  compileRules,
  storeRules,
  winnerIfCompleted,
  type Rules,
  type CompiledRules,
} from './rules.js';
import type { GameOptions, GameSnapshot, Move, StoredGame } from './types.js';

/**
 * One game: its rules, its board and its history. Every move is checked, and a call that throws
 * has changed nothing. Methods are not bound.
 *
 * @example
 * const game = new Game(ticTacToe());
 * game.play(1, 1);
 * game.turn; // 2
 */
export class Game {
  // No field is #private, because those throw behind a proxy such as Vue's `reactive`.
  /** @internal */
  declare readonly compiled: CompiledRules;
  /** @internal */
  declare private readonly grid: ReadonlyBoard;
  /** The opening grid, for a game that began from one. @internal */
  declare private readonly start?: Board;
  /** The number of marks that the game began with. @internal */
  private offset = 0;
  /** The cells played, followed by those that `redo` would play. @internal */
  private history: number[] = [];
  /** How much of `history` is on the board. @internal */
  private played = 0;
  /** @internal */
  private state: Status = 'playing';
  /** @internal */
  declare private listeners?: Listeners;
  /** What has been worked out since the last change. @internal */
  private cache?: { wins?: readonly Win[]; moves?: readonly Move[]; snapshot?: GameSnapshot };

  /**
   * Starts a game, on the empty board or from `options.board`.
   * @throws `invalid-rules`, `invalid-board`, `too-large`
   */
  constructor(rules: Rules, options?: GameOptions) {
    this.compiled = compileRules(rules);
    this.grid = new ReadonlyBoard(this.compiled.layout, openingMarks(this.compiled.layout));
    if (options && checkKeys(options, 'the options', ['board']).board !== undefined) {
      const position = readPosition(this.compiled, options.board);
      if (typeof position === 'string') fail('invalid-board', position);
      this.grid.store = position.marks;
      this.offset = position.count;
      this.state = position.status;
      this.start = this.grid.clone();
    }
  }

  /** The rules, frozen, with every default filled in. */
  get rules(): Required<Rules> {
    return this.compiled.rules;
  }

  /** The board. It is live: the same object shows each later move. */
  get board(): ReadonlyBoard {
    return this.grid;
  }

  /** Whether the game is still being played, won or drawn. */
  get status(): Status {
    return this.state;
  }

  /** The player to move, or `null` once the game is over. */
  get turn(): number | null {
    return this.state === 'playing' ? this.mover(this.played) : null;
  }

  /** The player who has won, or `null`. */
  get winner(): number | null {
    return this.state === 'won'
      ? winnerIfCompleted(this.compiled.rules, this.mover(this.played - 1))
      : null;
  }

  /** The patterns that ended the game. Under `misere`, they are the loser's. */
  get wins(): readonly Win[] {
    return ((this.cache ??= {}).wins ??= deepFreeze(
      this.state === 'won'
        ? winsOf(
            this.compiled.matcher,
            this.grid.marks,
            this.mover(this.played - 1),
            this.grid.cols,
          )
        : [],
    ));
  }

  /** The moves so far, oldest first. Marks that the game started with are not moves. */
  get moves(): readonly Move[] {
    return ((this.cache ??= {}).moves ??= deepFreeze(
      listOf(this.played, (n) => {
        const { row, col } = cellOf(this.history[n], this.grid.cols);
        return Object.freeze({ row, col, player: this.mover(n) });
      }),
    ));
  }

  /**
   * Marks a cell for the player whose turn it is.
   * @throws `out-of-bounds`, `game-over`, `occupied`, `floating`
   */
  play(row: number, col: number): void;
  /** The same, with the cell as `{ row, col }`. */
  play(cell: Cell): void;
  play(first: number | Cell, col?: number): void {
    const { grid } = this;
    const index =
      typeof first === 'object'
        ? indexOfCell(grid, first, 'out-of-bounds')
        : indexAt(grid, first, col);
    this.checkPlaying();
    if (!isPlayable(this.compiled, grid.store, index)) refuseMove(grid, index);
    this.record(index);
  }

  /**
   * Plays in the cell where a disc that is dropped into the column stops.
   * @throws `out-of-bounds`, `game-over`, `column-full`
   */
  drop(col: number): void {
    indexAt(this.grid, 0, col);
    this.checkPlaying();
    if (this.grid.store[col] !== EMPTY) fail('column-full', `Column ${col} is full.`);
    this.record(landingCell(this.compiled, this.grid.store, col));
  }

  /** Whether `play` would accept the cell. It never throws. */
  canPlay(row: number, col: number): boolean {
    const { rows, cols, marks } = this.grid;
    return (
      this.state === 'playing' &&
      isIntegerBetween(row, 0, rows - 1) &&
      isIntegerBetween(col, 0, cols - 1) &&
      isPlayable(this.compiled, marks, row * cols + col)
    );
  }

  /** Every cell that `play` would accept, in reading order. */
  legalMoves(): Cell[] {
    const { rows, cols } = this.grid;
    const cells = [];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) if (this.canPlay(row, col)) cells.push({ row, col });
    }
    return cells;
  }

  /** Takes back the last move, and says whether there was one. */
  undo(): boolean {
    return this.rewindTo(this.played - 1);
  }

  /** Plays again the move that was last taken back, and says whether there was one. */
  redo(): boolean {
    if (this.played === this.history.length) return false;
    this.advance(this.history[this.played]);
    return true;
  }

  /** Returns to the opening position, and forgets the moves. */
  reset(): void {
    if (this.history.length) this.rewindTo(0, []);
  }

  /** An independent copy, with the same history and no listeners. */
  clone(): Game {
    const copy = new Game(this.rules, { board: this.start });
    copy.history = [...this.history];
    while (copy.played < this.played) copy.redo();
    return copy;
  }

  /** The game as frozen plain data. It is the same object until the game changes. */
  snapshot(): GameSnapshot {
    return ((this.cache ??= {}).snapshot ??= deepFreeze({
      board: this.grid.toArray(),
      turn: this.turn,
      status: this.state,
      winner: this.winner,
      wins: this.wins,
      moves: this.moves,
      canUndo: this.played > 0,
      canRedo: this.played < this.history.length,
    }));
  }

  /**
   * Calls `listener` after each change, and returns the function that stops that. If a listener
   * throws, the change stands, the other listeners still run, and then its error is thrown on.
   */
  subscribe(listener: () => void): () => void {
    return (this.listeners ??= new Listeners()).add(listener);
  }

  /** The stored form, which `loadGame` reads. Moves that were taken back are not in it. */
  toJSON(): StoredGame {
    return withoutDefaults({
      format: 'gridrules/game',
      version: 1,
      rules: storeRules(this.compiled),
      start: this.start?.toArray(),
      moves: this.moves.map(pairOf),
    });
  }

  /** Who makes move `n`, counted from 0. @internal */
  private mover(n: number): number {
    return playerAfter(this.compiled.rules, this.offset + n);
  }

  /** @internal */
  private checkPlaying(): void {
    if (this.state !== 'playing') fail('game-over', `The game is over (${this.state}).`);
  }

  /** @internal */
  private record(index: number): void {
    if (this.history.length > this.played) this.history.length = this.played;
    this.history[this.played] = index;
    this.advance(index);
  }

  /** @internal */
  private advance(index: number): void {
    const { compiled } = this;
    const marks = this.grid.store;
    const player = (marks[index] = this.mover(this.played++));
    const count = this.offset + this.played;
    this.state =
      count > compiled.maxMarksWithoutWin && compiled.matcher.completes(marks, index, player)
        ? 'won'
        : statusIfUnwon(compiled, marks, count);
    this.changed();
  }

  /** @internal */
  private rewindTo(played: number, history = this.history): boolean {
    if (played < 0) return false;
    while (this.played > played) this.grid.store[this.history[--this.played]] = EMPTY;
    this.history = history;
    this.state = 'playing';
    this.changed();
    return true;
  }

  /** @internal */
  private changed(): void {
    this.cache = undefined;
    this.grid.revision++;
    this.listeners?.notify();
  }
}

function refuseMove({ marks, cols }: ReadonlyBoard, index: number): never {
  if (marks[index] === EMPTY)
    fail('floating', `${describeCell(index, cols)} is above an empty cell.`);
  fail('occupied', `${describeCell(index, cols)} already holds ${symbolOf(marks[index])}.`);
}
