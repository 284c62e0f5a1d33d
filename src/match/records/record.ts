// What the readers of all the formats have in common.
import type { Size } from '../../board/cells.js';
import { fail } from '../../errors.js';
import { checkLimit } from '../../internal/checks.js';
import { MAX_MATCH_CELLS } from '../boards.js';
import { MAX_MATCH_MOVES } from '../match.js';
import type { MarkMove } from '../moves.js';

/** Limit: stones in all the games of a record file. */
const MAX_RECORD_STONES = 2_000_000;

/** One game of a file, as the file gives it. Its moves may be illegal, or even off the board. */
export interface GameRecord {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly cols: number;
  /** `false` if the file gave no size, so that `rows` and `cols` are a guess. Only SGF can leave it out. */
  readonly isSizeStated: boolean;
  /** The stones of the main line, in order. Black is mark 1, and white is mark 2. */
  readonly moves: MarkMove[];
  /** How many stones at the start of `moves` were set up, and not played. It is absent if none were. */
  readonly setUp?: number;
  /** The players, black first, with `''` for no name. */
  readonly names: [string, string];
  /** The result that the file states: the winner's mark, 0 for a draw, or `null` for none. */
  readonly winner: number | null;
}

/** The `winner` of a drawn game. */
export const DRAW = 0;

/** Refuses a file, and names the line and column of the character at `offset`. */
export function failAt(text: string, offset: number, cause: string): never {
  let line = 1;
  let lineStart = 0;
  for (const end of text.slice(0, offset).matchAll(/\r\r?\n|[\r\n]/g)) {
    line++;
    lineStart = end.index + end[0].length;
  }
  fail('invalid-data', `Line ${line}, column ${offset - lineStart + 1}: ${cause}`);
}

/** The lines that are not blank, trimmed, each with its offset in the text. */
export function* linesOf(text: string): Generator<{ line: string; offset: number }> {
  for (const { 0: untrimmed, index } of text.matchAll(/[^\r\n\u2028\u2029]+/g)) {
    const line = untrimmed.trim();
    if (/[^,\s]/.test(line)) yield { line, offset: index };
  }
}

export function checkRecordSize(size: Size): Size {
  checkLimit(size.rows * size.cols, MAX_MATCH_CELLS, 'cells on the board of a record');
  return size;
}

/** Counts a file's stones before they are made, since a short text can stand for many. */
export class StoneCounter {
  private inGame = 0;
  private inFile = 0;

  startGame(): void {
    this.inGame = 0;
  }

  add(count: number): void {
    this.inGame += count;
    this.inFile += count;
    checkLimit(this.inGame, MAX_MATCH_MOVES, 'stones in one game');
    checkLimit(this.inFile, MAX_RECORD_STONES, 'stones in a record file');
  }
}
