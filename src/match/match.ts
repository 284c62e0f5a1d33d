import { ReadonlyBoard } from '../board/board.js';
import { indexAt, isOnBoard, type Cell } from '../board/cells.js';
import { describeValue, fail } from '../errors.js';
import type { Game } from '../game/game.js';
import { columnFull, gameOver, refuse, type Refusal } from '../game/moves.js';
import type { Status } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { frozenRows } from '../game/snapshot.js';
import type { GameResult } from '../game/types.js';
import { Derived, Listeners } from '../internal/changes.js';
import {
  checkInteger,
  checkKeys,
  checkLimit,
  checkText,
  isIntegerBetween,
  isList,
  throwInvalid,
  type WithUndefined,
} from '../internal/checks.js';
import { withErrorContext, withoutDefaults } from '../internal/stored.js';
import { readMoves } from '../parse/moves.js';
import { NO_WINS, type Win } from '../strategies/wins.js';
import { copyJson } from './json.js';
import { bottomOfFall, readMove, type Reading } from './read-move.js';
import { checkSameSize, firstState, usualTurn } from './set-up.js';
import type { VariantState } from './state.js';
import type {
  Ending,
  MatchOptions,
  MatchSnapshot,
  PlayResult,
  SentMove,
  StoredMatch,
} from './types.js';
import { PLAIN_RULES, storeVariant, type Variant } from './variant.js';
import { toVariant } from './variants/plain.js';
import { MARKS } from './variants/shared.js';

/** Limit: moves in a match. */
export const MAX_MATCH_MOVES = 20_000;
/** Limit: characters in the JSON of a match's `meta`. */
const MAX_MATCH_META = 1_000_000;
/** Limit: characters in the reason for ending a match. */
const MAX_REASON_TEXT = 1_000;

/** A state, and the move that led to it. The start has no move, and nor has an ending off the board. */
interface HistoryStep<State, Move> {
  readonly state: State;
  readonly move?: Move & { readonly player: number };
}

export type AnyMatch = Match<VariantState, object>;

/**
 * A game between seated players, of plain rules or of any variant. It knows who may move, and it can
 * end off the board. A call that throws has changed nothing. Methods are not bound.
 *
 * @example
 * const match = new Match(swap2(renju()));
 * match.play({ row: 7, col: 7, player: 1 });
 * match.end({ winner: 2, reason: 'resignation' });
 */
export class Match<State extends VariantState = VariantState, Move extends object = Cell> {
  /** What is played. For plain rules, it is a variant that was made from them. */
  readonly variant: Variant<State, Move>;
  /** A frozen copy of the `meta` option. */
  readonly meta: unknown;
  /** The steps so far, followed by those that `redo` would take. @internal */
  private history: HistoryStep<State, Move>[];
  /** The index of the step that is showing. @internal */
  private now = 0;
  /** Whether it began from a given board or turn. @internal */
  private isSetUp: boolean;
  /** Shows the board of the present state. @internal */
  private readonly grid: ReadonlyBoard;
  /** @internal */
  private readonly listeners = new Listeners();
  /** @internal */
  private readonly currentMoves = new Derived<MatchSnapshot<State, Move>['moves']>();
  /** @internal */
  private readonly currentSnapshot = new Derived<MatchSnapshot<State, Move>>();

  /**
   * Starts a match.
   * @throws `invalid-rules`, `invalid-board`, `too-large`; `invalid-data` for a bad one of `moves`
   */
  constructor(variant: Variant<State, Move> | WithUndefined<Rules>, options: MatchOptions = {}) {
    const given = checkKeys(options, 'the options', ['board', 'turn', 'moves', 'meta']);
    this.variant = toVariant(variant);
    this.meta = given.meta === undefined ? undefined : copyJson(given.meta, 'meta', MAX_MATCH_META);
    const state = firstState(this.variant, given.board, given.turn);
    this.history = [{ state }];
    this.isSetUp = given.board !== undefined || given.turn !== undefined;
    this.grid = new ReadonlyBoard(state.board, state.board.marks);
    if (typeof given.moves === 'string') this.playText(given.moves, given);
    else if (given.moves !== undefined) this.playList(given.moves);
  }

  /** The variant's own state, such as Pente's `captures`. It never changes: each move makes a new one. */
  get state(): State {
    return this.history[this.now].state;
  }

  /** The board. It is live: the same object shows each later move. */
  get board(): ReadonlyBoard {
    return this.grid;
  }

  /** Whether the match is still being played, won or drawn. */
  get status(): Status {
    const { result } = this.state;
    if (!result) return 'playing';
    return result.winner === null ? 'draw' : 'won';
  }

  /** The player to move, or `null` once the match is over. */
  get turn(): number | null {
    return this.state.result ? null : this.state.turn;
  }

  /** The player who has won, or `null`. */
  get winner(): number | null {
    return this.state.result?.winner ?? null;
  }

  /** The patterns that ended the match, if any did. The `player` of each is a mark. */
  get wins(): readonly Win[] {
    return this.result()?.wins ?? NO_WINS;
  }

  /** The moves so far, oldest first, each with its `player`. */
  get moves(): readonly (Move & { readonly player: number })[] {
    return this.currentMoves.at(this.grid.revision, () =>
      Object.freeze(
        this.history
          .slice(0, this.now + 1)
          .map(({ move }) => move)
          .filter((move) => move !== undefined),
      ),
    );
  }

  /** The latest move, or `null` before the first. */
  get lastMove(): (Move & { readonly player: number }) | null {
    return this.history[this.isEnded ? this.now - 1 : this.now].move ?? null;
  }

  /**
   * How the match ended, or `null` while it goes on. The `reason` is `'pattern'`, `'draw'`, one of the
   * variant's, or the one that you gave to `end`.
   */
  result(): GameResult<string> | null {
    return this.state.result;
  }

  /**
   * A player's mark, or `null` while they have none, as before the colours are chosen.
   * @throws `invalid-rules`
   */
  markOf(player: number): number | null {
    return this.variant.markOf(this.state, checkInteger(player, 'player', 1, this.variant.players));
  }

  /**
   * Makes a move for the player whose turn it is.
   * @throws whatever `whyNot` gives
   */
  play(move: Move): void;
  /** The same, for a drop such as `{ col }`, or a move that names its `player`, who must be that one. */
  play(move: SentMove<Move>): void;
  /** The same, for a move that is a cell. */
  play(row: number, col: number): void;
  play(moveOrRow: unknown, col?: number): void {
    const reading = this.read(toMove(moveOrRow, col));
    if ('refusal' in reading) refuse(reading.refusal);
    this.add(this.stepAfter(reading.move));
  }

  /**
   * For a server: makes the move that a client has sent, if it is legal and it is that player's turn.
   * `player` is the sender's seat, or `undefined` for a spectator. Any player that `sent` names is
   * ignored. It never throws, and a refusal changes nothing. If your own variant's `play` fails, the
   * code is `invalid-rules`.
   *
   * @example
   * const result = match.tryPlay(seats.get(socket), message.move);
   * if (!result.ok) socket.send(result.message);
   */
  tryPlay(player: number | undefined, sent: unknown): PlayResult<Move> {
    const reading = this.read(sent, { player });
    if ('refusal' in reading) return { ok: false, ...reading.refusal };
    let step;
    try {
      step = this.stepAfter(reading.move);
    } catch (error) {
      const cause = error instanceof Error ? error.message : describeValue(error);
      return { ok: false, code: 'invalid-rules', message: `The variant has failed. ${cause}` };
    }
    try {
      this.add(step);
      return { ok: true, move: step.move };
    } catch (listenerError) {
      return { ok: true, move: step.move, listenerError };
    }
  }

  /**
   * Plays in the cell where a disc that is dropped into the column stops. Give a `mark` where the
   * mover has a choice of it, as in `wild`.
   * @throws `column-full`, and whatever `play` throws
   */
  drop(col: number, mark?: number): void {
    const top = indexAt(this.grid, 0, col);
    this.checkNotOver();
    const cell = bottomOfFall(this.grid, top) ?? refuse(columnFull(col));
    this.play((mark === undefined ? cell : { ...cell, mark }) as Move);
  }

  /** The cell that `drop` would take, or `null` if it would refuse the column. It never throws. */
  landing(col: number): Cell | null {
    const cell = isOnBoard(this.grid, 0, col) ? bottomOfFall(this.grid, col) : null;
    if (!cell || !this.whyNot(cell)) return cell;
    return MARKS.some((mark) => !this.whyNot({ ...cell, mark })) ? cell : null;
  }

  /** Whether `play` would accept the move. It never throws. */
  canPlay(move: Move): boolean;
  /** The same, for a drop, or a move that names its `player`. */
  canPlay(move: SentMove<Move>): boolean;
  /** The same, for a move that is a cell. */
  canPlay(row: number, col: number): boolean;
  canPlay(moveOrRow: unknown, col?: number): boolean {
    return this.whyNot(toMove(moveOrRow, col)) === null;
  }

  /**
   * The error that `play` would throw, or `null`. It never throws, whatever a client has sent. Its code
   * is one of these:
   *
   * - `invalid-move`: it does not have the form of a move of this variant.
   * - `out-of-bounds`, `game-over`, `occupied`, `floating`, `column-full`: as in a `Game`.
   * - `wrong-turn`: it names a player, or a mark, whose turn it is not. So does `player: undefined`.
   * - `forbidden`: a rule of the variant bans it. The message gives the rule.
   * - `too-large`: the match, or the test for a foul in renju, has reached its limit.
   */
  whyNot(move: unknown): Refusal | null {
    const reading = this.read(move);
    return 'refusal' in reading ? reading.refusal : null;
  }

  /** Every move that `play` would accept. */
  legalMoves(): Move[] {
    return this.state.result || this.isAtLimit ? [] : this.variant.legalMoves(this.state);
  }

  /**
   * Ends the match off the board: by resignation, on time or by agreement. `undo` takes that back.
   * @throws `game-over`, `invalid-rules`, `too-large`
   */
  end(ending: Ending): void {
    const given = checkKeys(ending, 'the ending', ['winner', 'reason']);
    const { players } = this.variant;
    const { winner } = given;
    if (winner !== null && !isIntegerBetween(winner, 1, players)) {
      throwInvalid('winner', `a player from 1 to ${players}, or null for a draw`, winner);
    }
    const reason = checkText(given.reason, 'reason');
    checkLimit(reason.length, MAX_REASON_TEXT, 'characters in a reason');
    this.checkNotOver();
    const result = Object.freeze({ winner, reason, wins: NO_WINS });
    this.add({ state: Object.freeze({ ...this.state, result }) });
  }

  /** Takes back the last move or ending, and says whether there was one. */
  undo(): boolean {
    if (this.now === 0) return false;
    this.show(this.now - 1);
    return true;
  }

  /** Does again what was last taken back, and says whether there was anything. */
  redo(): boolean {
    if (this.now === this.history.length - 1) return false;
    this.show(this.now + 1);
    return true;
  }

  /**
   * Shows the position after `n` moves, which may be ahead of this one. `redo` goes on from there, and
   * a new move replaces the rest.
   *
   * An ending off the board is not a move, so `goTo(moves.length)` shows the position before it, and
   * `redo` then restores it. To replay a finished match while it stays finished, use a `clone()`.
   *
   * @throws `out-of-bounds`
   */
  goTo(n: number): void {
    const moveCount = this.history.findLastIndex(({ move }, i) => move !== undefined || i === 0);
    checkInteger(n, 'The number of moves', 0, moveCount, 'out-of-bounds');
    if (n !== this.now) this.show(n);
  }

  /** Returns to the opening position, and forgets the moves. */
  reset(): void {
    if (this.history.length === 1) return;
    // A reactive proxy may read the match at any write, so `now` must never lie past the end.
    this.now = 0;
    this.history.length = 1;
    this.show(0);
  }

  /** An independent copy, with the same history and no listeners. */
  clone(): Match<State, Move> {
    const copy = new Match(this.variant, { meta: this.meta });
    copy.history = this.history.map((step) => ({ ...step }));
    copy.isSetUp = this.isSetUp;
    copy.show(this.now);
    return copy;
  }

  /**
   * The match as frozen plain data. It is the same object until the match changes, and the next one
   * shares with it each row and each move that has not changed.
   */
  snapshot(): MatchSnapshot<State, Move> {
    return this.currentSnapshot.at(this.grid.revision, (previous) => this.takeSnapshot(previous));
  }

  /** Calls `listener` after each change, as for a `Game`, and returns a function that unsubscribes it. */
  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** The stored form, which `loadMatch` reads. What was taken back is not in it. */
  toJSON(): StoredMatch {
    const { board, turn } = this.history[0].state;
    const result = this.isEnded ? this.result() : null;
    return withoutDefaults({
      format: 'gridrules/match',
      version: 1,
      variant: storeVariant(this.variant),
      start: this.isSetUp ? { board: board.toArray(), turn } : undefined,
      moves: this.moves.map((move) => ({ ...move })),
      end: result ? { winner: result.winner, reason: result.reason } : undefined,
      meta: this.meta,
    });
  }

  /** As in a `Game`. @internal */
  get startBoard(): ReadonlyBoard | undefined {
    return this.isSetUp ? this.history[0].state.board : undefined;
  }

  /** Whether the first turn does not follow from the marks. @internal */
  get startsOutOfTurn(): boolean {
    const { board, turn } = this.history[0].state;
    return this.isSetUp && turn !== usualTurn(this.variant, board);
  }

  /** @internal */
  get plainRules(): Rules | undefined {
    return this.variant.name === PLAIN_RULES ? this.variant.resembles : undefined;
  }

  /** @internal */
  private playList(moves: unknown): void {
    if (!isList(moves)) throwInvalid('moves', 'a list or text', moves);
    checkLimit(moves.length, MAX_MATCH_MOVES, 'moves in a match');
    for (const [i, move] of moves.entries()) {
      withErrorContext(`moves[${i}]`, () => {
        this.play(move as Move);
      });
    }
  }

  /** @internal */
  private playText(text: string, options: Record<string, unknown>): void {
    readMoves(text, this.grid, (board) => {
      if (!board) return this;
      if (options.board !== undefined)
        fail('invalid-data', 'They begin with a board, and the options have one too.');
      this.history = [{ state: firstState(this.variant, board, options.turn) }];
      this.isSetUp = true;
      this.show(0);
      return this;
    });
  }

  /** @internal */
  private takeSnapshot(previous?: MatchSnapshot<State, Move>): MatchSnapshot<State, Move> {
    const view = this.variant.view?.(this.state);
    const snapshot = {
      board: frozenRows(this.grid, previous?.board),
      turn: this.turn,
      status: this.status,
      winner: this.winner,
      wins: this.wins,
      result: this.result(),
      moves: this.moves,
      canUndo: this.now > 0,
      canRedo: this.now < this.history.length - 1,
      ...(view !== undefined && { view: copyJson(view, "a variant's view") }),
      state: this.state,
    };
    // A state is not plain data, and may hold secrets. So it is left out of copies and of JSON.
    Object.defineProperty(snapshot, 'state', { enumerable: false });
    return Object.freeze(snapshot);
  }

  /** Whether the step that is showing is an ending off the board. @internal */
  private get isEnded(): boolean {
    return this.now > 0 && !this.history[this.now].move;
  }

  /** @internal */
  private get isAtLimit(): boolean {
    return this.now >= MAX_MATCH_MOVES;
  }

  /** @internal */
  private read(input: unknown, sender?: { readonly player: unknown }): Reading<Move> {
    const reading = readMove(this.variant, this.state, input, sender);
    if ('refusal' in reading || !this.isAtLimit) return reading;
    const message = `Too many moves in a match: the limit is ${MAX_MATCH_MOVES}.`;
    return { refusal: { code: 'too-large', message } };
  }

  /** The step that a legal move leads to. @internal */
  private stepAfter(move: Move): Required<HistoryStep<State, Move>> {
    const { state } = this;
    return {
      state: checkSameSize(this.variant.play(state, move), state.board, 'play'),
      // This is several times quicker than a spread with a key after it.
      move: Object.freeze(Object.assign({}, move, { player: state.turn })),
    };
  }

  /** @internal */
  private checkNotOver(): void {
    if (this.state.result) refuse(gameOver(this.winner));
  }

  /** Takes a new step. It replaces any that `redo` could have taken. @internal */
  private add(step: HistoryStep<State, Move>): void {
    if (this.history.length > this.now + 1) this.history.length = this.now + 1;
    this.history.push(step);
    this.show(this.now + 1);
  }

  /** @internal */
  private show(index: number): void {
    this.now = index;
    this.grid.store = this.state.board.marks;
    this.grid.revision++;
    this.listeners.notify();
  }
}

function toMove(moveOrRow: unknown, col: unknown): unknown {
  const isMove = typeof moveOrRow === 'object' || col === undefined;
  return isMove ? moveOrRow : { row: moveOrRow, col };
}

/** A match of a game's rules, from the same start, with the same moves. */
export function matchFromGame(game: Game): Match {
  return new Match(game.rules, { board: game.startBoard, moves: game.moves });
}
