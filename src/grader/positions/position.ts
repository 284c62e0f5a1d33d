import { openingMarks } from '../../board/layout.js';
import type { Marks } from '../../board/marks.js';
import type { Game } from '../../game/game.js';
import type { Status } from '../../game/position.js';
import { playerAfter, type CompiledRules } from '../../game/rules.js';
import { collectPatterns, type Pattern } from '../../strategies/matcher.js';

/**
 * A position that legal play has reached. An assignment may have hundreds of thousands, so it keeps
 * only the moves, and works the board out from them.
 */
export class TestPosition {
  /** The cells that were played to reach it, in order. 16 bits hold any cell of a graded board. */
  readonly moves: Uint16Array;
  readonly status: Status;
  readonly winner: number | null;
  private readonly compiled: CompiledRules;

  /**
   * The present position of a game that began on the empty board. A caller that has kept the cells
   * of the moves can pass them, which is quicker than asking the game.
   */
  constructor(game: Game, moves: readonly number[] = cellsPlayed(game)) {
    this.moves = Uint16Array.from(moves);
    this.status = game.status;
    this.winner = game.winner;
    this.compiled = game.compiled;
  }

  /** The cell of the last move, or -1 before the first. */
  get last(): number {
    return this.moves.at(-1) ?? -1;
  }

  /** The player who made the last move, or 0 before the first. */
  get lastMover(): number {
    const { length } = this.moves;
    return length === 0 ? 0 : playerAfter(this.compiled.rules, length - 1);
  }

  /** The board. It is made anew on each read. */
  get marks(): Marks {
    const { moves } = this;
    const { layout, rules } = this.compiled;
    const marks = openingMarks(layout);
    for (let turn = 0; turn < moves.length; turn++) marks[moves[turn]] = playerAfter(rules, turn);
    return marks;
  }
}

function cellsPlayed({ moves, board }: Game): number[] {
  return moves.map(({ row, col }) => row * board.cols + col);
}

/** The patterns that ended the game, if any did. */
export function winsIn({ matcher }: CompiledRules, position: TestPosition): Pattern[] {
  if (position.status !== 'won') return [];
  return collectPatterns(matcher.find(position.marks, position.lastMover, 0));
}
