import { indexOfCell, type Cell, type Size } from '../board/cells.js';
import type { BingoCard } from '../bingo/card.js';
import { checkList, checkInteger, isRecord } from '../internal/checks.js';

/** What to point out on a board. A game's snapshot has all that this needs. */
export interface BoardHighlights {
  /** The wins, or any other groups of cells to pick out. */
  readonly wins?: readonly { readonly cells: readonly Cell[] }[];
  /** The last move. */
  readonly lastMove?: Cell | null;
}

/** What to point out on a card. */
export interface CardHighlights {
  /** The balls called so far. The last one is picked out. */
  readonly calls?: readonly number[];
  /** The card's wins. With any, the letters of its heading are marked too. */
  readonly wins?: readonly { readonly cells: readonly Cell[] }[];
}

function winningCells(size: Size, wins: unknown): Set<number> {
  const cells = new Set<number>();
  for (const win of checkList(wins ?? [], 'wins')) {
    for (const cell of checkList(isRecord(win) ? win.cells : undefined, 'The cells of each win')) {
      cells.add(indexOfCell(size, cell, 'out-of-bounds'));
    }
  }
  return cells;
}

/** Highlights as cell indexes. `last` is -1 if there is none. */
export function boardHighlights(size: Size, { wins, lastMove }: Record<string, unknown>) {
  return {
    winning: winningCells(size, wins),
    last: lastMove ? indexOfCell(size, lastMove, 'out-of-bounds') : -1,
  };
}

/** What each cell of a card shows, in reading order. */
export function cardCells(card: BingoCard, { wins, calls }: Record<string, unknown>) {
  const balls = Array.from(checkList(calls ?? [], 'calls'), (ball) =>
    checkInteger(ball, 'Each call', 0),
  );
  const called = new Set<unknown>(balls);
  const winning = winningCells(card, wins);
  return card
    .toJSON()
    .flat()
    .map((entry, index) => ({
      text:
        entry === 'free'
          ? 'FREE'
          : entry === null
            ? ''
            : (card.format?.words?.[entry - 1] ?? String(entry)),
      isFree: entry === 'free',
      isCalled: called.has(entry),
      isLast: entry === balls.at(-1),
      isWinning: winning.has(index),
    }));
}
