import { ReadonlyBoard, type Board } from '../board/board.js';
import {
  cellOf,
  coordinatesOf,
  indexAt,
  indexOfCell,
  isOnBoard,
  pairOf,
  type Cell,
} from '../board/cells.js';
import { openingMarks } from '../board/layout.js';
import { EMPTY } from '../board/marks.js';
import { fail } from '../errors.js';
import { Derived, Listeners } from '../internal/changes.js';
import { checkKeys, isRecord, throwInvalid, type WithUndefined } from '../internal/checks.js';
import { deepFreeze } from '../internal/lists.js';
import { withoutDefaults } from '../internal/stored.js';
import { NO_WINS, winsOf, type Win } from '../strategies/wins.js';
import { compileRules } from './compile.js';
import {
  columnFull,
  gameOver,
  isPlayable,
  landingCell,
  refuse,
  unplayable,
  whyNotMover,
  type Move,
} from './moves.js';
import { readPosition, statusIfUnwon, type Status } from './position.js';
import {
  playerAfter,
  storeRules,
  winnerIfCompleted,
  type CompiledRules,
  type Rules,
} from './rules.js';
import { changedCells, frozenRows, MoveCache, type GameSnapshot } from './snapshot.js';
import type { GameOptions, GameOrMatch, GameResult, StoredGame } from './types.js';

/** What a game computes only when it is asked for. */
interface DerivedValues {
  readonly moveObjects: MoveCache;
  readonly moves: Derived<readonly Move[]>;
  readonly result: Derived<GameResult>;
  readonly snapshot: Derived<GameSnapshot>;
}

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
  readonly compiled: CompiledRules;
  /** @internal */
  private readonly grid: ReadonlyBoard;
  /** The position that the game began from, if it was given one. @internal */
  startBoard?: Board;
  /** The number of marks in that position. @internal */
  private startMarkCount = 0;
  /** The cells played, followed by those that `redo` would play. @internal */
  private history: number[] = [];
  /** How many moves of `history` are on the board. @internal */
  private moveCount = 0;
  /** @internal */
  private currentStatus: Status = 'playing';
  /** @internal */
  private listeners?: Listeners;
  /** @internal */
  private derived?: DerivedValues;

  /**
   * Starts a game, on the empty board or from `options.board`. Rules are refused if no pattern fits the
   * board, or if the free cells win by themselves. They are copied, so changing your object affects
   * only later games.
   * @throws `invalid-rules`, `invalid-board`, `too-large`
   */
  constructor(rules: WithUndefined<Rules>, options?: GameOptions) {
    this.compiled = compileRules(rules);
    const { layout } = this.compiled;
    this.grid = new ReadonlyBoard(layout, openingMarks(layout));

    const board = options ? checkKeys(options, 'the options', ['board']).board : undefined;
    if (board === undefined) return;
    const position = readPosition(this.compiled, board);
    if ('reason' in position) fail('invalid-board', position.reason);
    this.grid.store = position.marks;
    this.startBoard = this.grid.clone();
    this.startMarkCount = position.markCount;
    this.currentStatus = position.status;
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
    return this.currentStatus;
  }

  /** The player to move, or `null` once the game is over. */
  get turn(): number | null {
    return this.currentStatus === 'playing' ? this.moverOf(this.moveCount) : null;
  }

  /** The player who has won, or `null`. */
  get winner(): number | null {
    return this.currentStatus === 'won' ? winnerIfCompleted(this.rules, this.lastMover()) : null;
  }

  /** The patterns that ended the game. Under `misere`, they are the loser's. */
  get wins(): readonly Win[] {
    return this.result()?.wins ?? NO_WINS;
  }

  /** The moves so far, oldest first. Marks that the game started with are not moves. */
  get moves(): readonly Move[] {
    const { moves, moveObjects } = this.getDerived();
    return moves.at(this.grid.revision, () => moveObjects.first(this.moveCount));
  }

  /** The latest move, or `null` before the first. It takes the same time however long the game is. */
  get lastMove(): Move | null {
    return this.moveCount > 0 ? this.getDerived().moveObjects.at(this.moveCount - 1) : null;
  }

  /**
   * How the game ended, or `null` while it goes on. TypeScript takes `status` to be the same after a
   * move as before it, but makes no such assumption about a method.
   */
  result(): GameResult | null {
    if (this.currentStatus === 'playing') return null;
    return this.getDerived().result.at(this.grid.revision, () => this.findResult());
  }

  /**
   * Marks a cell for the player whose turn it is.
   * @throws `out-of-bounds`, `game-over`, `wrong-turn`, `occupied`, `floating`
   */
  play(row: number, col: number): void;
  /**
   * The same, with the cell as `{ row, col }`. If it has the key `player`, that must be the player to
   * move: anything else, even `undefined`, is `wrong-turn`.
   */
  play(cell: Cell & { readonly player?: number | undefined }): void;
  play(rowOrCell: number | Cell, col?: number): void {
    const { grid } = this;
    const isObject = typeof rowOrCell === 'object';
    const index = isObject
      ? indexOfCell(grid, rowOrCell, 'out-of-bounds')
      : indexAt(grid, rowOrCell, col);
    this.checkNotOver();
    const wrongTurn = isObject && whyNotMover(rowOrCell, this.moverOf(this.moveCount));
    if (wrongTurn) refuse(wrongTurn);
    if (!isPlayable(this.compiled, grid.store, index)) refuse(unplayable(grid, index));
    this.playNewMove(index);
  }

  /**
   * Plays in the cell where a disc that is dropped into the column stops.
   * @throws `out-of-bounds`, `game-over`, `column-full`
   */
  drop(col: number): void {
    const { grid } = this;
    const top = indexAt(grid, 0, col);
    this.checkNotOver();
    if (grid.store[top] !== EMPTY) refuse(columnFull(col));
    this.playNewMove(landingCell(grid.store, col, grid.cols));
  }

  /** The cell that `drop` would take, or `null` if it would refuse the column. It never throws. */
  landing(col: number): Cell | null {
    const { grid } = this;
    if (this.currentStatus !== 'playing' || !isOnBoard(grid, 0, col)) return null;
    if (grid.marks[col] !== EMPTY) return null;
    return cellOf(landingCell(grid.marks, col, grid.cols), grid.cols);
  }

  /** Whether `play` would accept the cell. It never throws. */
  canPlay(row: number, col: number): boolean;
  /** The same, with the cell as `{ row, col }`. */
  canPlay(cell: Cell & { readonly player?: number | undefined }): boolean;
  canPlay(rowOrCell: number | Cell, col?: number): boolean {
    if (typeof rowOrCell !== 'object') return this.isLegal(rowOrCell, col);
    const isLegal = this.isLegal(...coordinatesOf(rowOrCell));
    return isLegal && !whyNotMover(rowOrCell, this.moverOf(this.moveCount));
  }

  /** Every cell that `play` would accept, in reading order. */
  legalMoves(): Cell[] {
    const { rows, cols } = this.grid;
    const cells = [];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        if (this.canPlay(row, col)) cells.push({ row, col });
      }
    }
    return cells;
  }

  /** Takes back the last move, and says whether there was one. */
  undo(): boolean {
    if (this.moveCount === 0) return false;
    this.removeLastMark();
    this.announceChange();
    return true;
  }

  /** Plays again the move that was last taken back, and says whether there was one. */
  redo(): boolean {
    if (this.moveCount === this.history.length) return false;
    this.placeMark(this.history[this.moveCount]);
    this.announceChange();
    return true;
  }

  /** Returns to the opening position, and forgets the moves. */
  reset(): void {
    if (this.history.length === 0) return;
    while (this.moveCount > 0) this.removeLastMark();
    this.forgetUndoneMoves();
    this.announceChange();
  }

  /** An independent copy, with the same history and no listeners. */
  clone(): Game {
    const copy = new Game(this.rules);
    copy.grid.store.set(this.grid.marks);
    copy.startBoard = this.startBoard;
    copy.startMarkCount = this.startMarkCount;
    copy.history = this.history.slice();
    copy.moveCount = this.moveCount;
    copy.currentStatus = this.currentStatus;
    return copy;
  }

  /**
   * The game as frozen plain data. It is the same object until the game changes. The next one shares
   * with it each row and each move that has not changed, also across `undo` and `redo`.
   */
  snapshot(): GameSnapshot {
    return this.getDerived().snapshot.at(this.grid.revision, (previous) =>
      Object.freeze({
        board: frozenRows(
          this.grid,
          previous?.board,
          previous && changedCells(previous.moves, this.moves, this.grid.cols),
        ),
        turn: this.turn,
        status: this.status,
        winner: this.winner,
        wins: this.wins,
        moves: this.moves,
        canUndo: this.moveCount > 0,
        canRedo: this.moveCount < this.history.length,
      }),
    );
  }

  /**
   * Calls `listener` after each change, and returns a function that unsubscribes it. If a listener
   * throws, the change stands, the other listeners still run, and then its error is rethrown.
   *
   * A listener may make a move or unsubscribe. If it changes the game, the listeners are told of that
   * change after they have all been told of the current one.
   */
  subscribe(listener: () => void): () => void {
    this.listeners ??= new Listeners();
    return this.listeners.add(listener);
  }

  /** The stored form, which `loadGame` reads. Moves that were taken back are not in it. */
  toJSON(): StoredGame {
    return withoutDefaults({
      format: 'gridrules/game',
      version: 1,
      rules: storeRules(this.compiled),
      start: this.startBoard?.toArray(),
      moves: this.moves.map(pairOf),
    });
  }

  /** @internal */
  private isLegal(row?: unknown, col?: unknown): boolean {
    const { grid } = this;
    if (this.currentStatus !== 'playing' || !isOnBoard(grid, row, col)) return false;
    return isPlayable(this.compiled, grid.marks, indexAt(grid, row, col));
  }

  /** @internal */
  private checkNotOver(): void {
    if (this.currentStatus !== 'playing') refuse(gameOver(this.winner));
  }

  /** Plays a move that has been checked. It replaces any moves that `redo` could have played. @internal */
  private playNewMove(index: number): void {
    if (this.history.length > this.moveCount) this.forgetUndoneMoves();
    this.history.push(index);
    this.placeMark(index);
    this.announceChange();
  }

  /** @internal */
  private forgetUndoneMoves(): void {
    this.history.length = this.moveCount;
    this.derived?.moveObjects.forgetFrom(this.moveCount);
  }

  /** Puts the mover's mark on the board, and decides whether that ends the game. @internal */
  private placeMark(index: number): void {
    const { compiled } = this;
    const marks = this.grid.store;
    const player = this.moverOf(this.moveCount);
    marks[index] = player;
    this.moveCount++;

    const markCount = this.startMarkCount + this.moveCount;
    const isWin =
      markCount > compiled.maxMarksWithoutWin && compiled.matcher.completes(marks, index, player);
    this.currentStatus = isWin ? 'won' : statusIfUnwon(compiled, marks, markCount);
  }

  /** @internal */
  private removeLastMark(): void {
    this.moveCount--;
    this.grid.store[this.history[this.moveCount]] = EMPTY;
    // A move was made from this position, so the game was not over in it.
    this.currentStatus = 'playing';
  }

  /** @internal */
  private announceChange(): void {
    this.grid.revision++;
    this.listeners?.notify();
  }

  /** Who makes move `n`, counted from 0. Turns follow from the number of marks. @internal */
  private moverOf(n: number): number {
    return playerAfter(this.compiled.rules, this.startMarkCount + n);
  }

  /** @internal */
  private lastMover(): number {
    return this.moverOf(this.moveCount - 1);
  }

  /**
   * Makes these on first use, since a game that is only played needs none. Behind Vue's `readonly`,
   * the assignment is ignored but still gives its value.
   * @internal
   */
  private getDerived(): DerivedValues {
    return (this.derived ??= {
      moveObjects: new MoveCache((n) => {
        const { row, col } = cellOf(this.history[n], this.grid.cols);
        return { row, col, player: this.moverOf(n) };
      }),
      moves: new Derived(),
      result: new Derived(),
      snapshot: new Derived(),
    });
  }

  /** @internal */
  private findResult(): GameResult {
    if (this.currentStatus === 'draw')
      return Object.freeze({ winner: null, reason: 'draw', wins: NO_WINS });
    const wins = winsOf(this.compiled.matcher, this.grid.marks, this.lastMover(), this.grid.cols);
    return deepFreeze({ winner: this.winner, reason: 'pattern', wins });
  }
}

/** Recognises a game without `instanceof`, since it may come from the other build (ESM or CommonJS). */
export function isGame(value: unknown): value is Game {
  return isRecord(value) && isRecord(value.compiled);
}

export function checkGameOrMatch(game: unknown): GameOrMatch {
  const isMatch = isRecord(game) && isRecord(game.variant) && typeof game.play === 'function';
  if (isMatch || isGame(game)) return game as GameOrMatch;
  throwInvalid('game', 'a Game or a Match', game);
}

export function checkGame(game: unknown): Game {
  if (isGame(game)) return game;
  if (isRecord(game) && 'variant' in game) {
    fail('invalid-rules', 'game must be a Game, not a Match.');
  }
  throwInvalid('game', 'a Game', game);
}
