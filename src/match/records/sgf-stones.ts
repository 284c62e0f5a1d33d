// The stones of an SGF game: the ways in which files write a point, the set-up, and the moves.
import { isOnBoard, type Cell, type Size } from '../../board/cells.js';
import { range } from '../../internal/lists.js';
import type { MarkMove } from '../moves.js';
import { BLACK, PENTE_LETTERS, WHITE } from '../variants/shared.js';
import type { StoneCounter } from './record.js';
import type { Property } from './sgf-syntax.js';

/** SGF's own names for the columns, and for the rows from the top. */
const SGF_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const ALPHABET_LENGTH = 26;

export interface Notation {
  /** Matches a whole value. */
  readonly pattern: RegExp;
  readonly example: string;
  cellsOf(value: string, size: Size): Cell[];
}

const LETTER_PAIR: Notation = {
  pattern: /^[a-z]{2}$/i,
  example: 'hh',
  cellsOf(value, { rows, cols }) {
    // Capitals are for lines 27 to 52. Where a board has none, they stand for the small letters.
    const [col, row] = Math.max(rows, cols) > ALPHABET_LENGTH ? value : value.toLowerCase();
    return [{ row: SGF_LETTERS.indexOf(row), col: SGF_LETTERS.indexOf(col) }];
  },
};

export const LITTLE_GOLEM: Notation = {
  pattern: /^(?:[a-z]\d{1,2}){1,2}$/,
  example: 'j10',
  cellsOf: (value, size) => numberedCells(value, size, SGF_LETTERS),
};

export const PENTE: Notation = {
  pattern: /^[A-HJ-Z]\d{1,2}$/,
  example: 'K10',
  cellsOf: (value, size) => numberedCells(value, size, PENTE_LETTERS),
};

function numberedCells(value: string, { rows }: Size, letters: string): Cell[] {
  return Array.from(value.matchAll(/(\D)(\d+)/g), ([, letter, digits]) => ({
    row: rows - Number(digits),
    col: letters.indexOf(letter),
  }));
}

function notationOf(value: string): Notation | undefined {
  return [LETTER_PAIR, LITTLE_GOLEM, PENTE].find(({ pattern }) => pattern.test(value));
}

export function formatPoint({ row, col }: Cell): string {
  return SGF_LETTERS[col] + SGF_LETTERS[row];
}

/** Refuses the file, and names the property at fault and where it is. */
export type ThrowAt = (property: Property, cause: string) => never;

/** On boards up to this side, `tt` is a pass. */
const LARGEST_SIDE_WITH_TT = 19;

export function isMove({ name }: Property): boolean {
  return name === 'B' || name === 'W';
}

export function isResignation(property: Property): boolean {
  return isMove(property) && /^resign$/i.test(property.value.trim());
}

export function markOf({ name }: Property): number {
  return name.endsWith('B') ? BLACK : WHITE;
}

export class StoneReader {
  /** By cell, since a later set-up property replaces an earlier one. */
  readonly setUp = new Map<number, MarkMove>();
  readonly played: MarkMove[] = [];
  private notation: Notation | undefined;

  constructor(
    private readonly size: Size,
    private readonly counter: StoneCounter,
    private readonly throwAt: ThrowAt,
  ) {}

  read(property: Property): void {
    const value = property.value.trim();
    if (value === '') return;
    if (isMove(property)) this.readMove(property, value);
    else if (['AB', 'AW', 'AE'].includes(property.name)) this.readSetUp(property, value);
  }

  private readMove(property: Property, value: string): void {
    const isSmall = Math.max(this.size.rows, this.size.cols) <= LARGEST_SIDE_WITH_TT;
    const isPass = /^pass$/i.test(value) || (isSmall && /^tt$/i.test(value));
    if (isPass || isResignation(property)) return;
    const cells = this.cellsOf(property, value);
    this.counter.add(cells.length);
    for (const { row, col } of cells) this.played.push({ row, col, mark: markOf(property) });
  }

  private readSetUp(property: Property, value: string): void {
    if (this.played.length > 0) this.throwAt(property, 'changes the board after play has begun');
    const corners = value.split(':', 3).map((point) => this.cellsOf(property, point));
    if (corners.length > 2 || corners.some((cells) => cells.length > 1)) {
      this.throwAt(property, 'is neither one point nor a rectangle such as aa:cc');
    }
    const [from, to = from] = corners.flat();
    if (![from, to].every(({ row, col }) => isOnBoard(this.size, row, col))) {
      this.throwAt(property, 'is off the board');
    }
    const [rows, cols] = [between(from.row, to.row), between(from.col, to.col)];
    this.counter.add(rows.length * cols.length);
    for (const row of rows) {
      for (const col of cols) {
        const index = row * this.size.cols + col;
        if (property.name === 'AE') this.setUp.delete(index);
        else this.setUp.set(index, { row, col, mark: markOf(property) });
      }
    }
  }

  /** The notations disagree about columns and rows, so a game must keep to one. */
  private cellsOf(property: Property, value: string): Cell[] {
    const notation = notationOf(value);
    if (!notation) this.throwAt(property, 'is not a point such as hh, j10 or K10 (which skips I)');
    this.notation ??= notation;
    if (notation !== this.notation) {
      this.throwAt(
        property,
        `is not like the earlier points, which are like ${this.notation.example}`,
      );
    }
    return notation.cellsOf(value, this.size);
  }
}

function between(a: number, b: number): number[] {
  return range(Math.abs(a - b) + 1, Math.min(a, b));
}
