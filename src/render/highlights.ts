// The options that say what to point out on a board or a card, and with which symbols.
import { indexOfCell, type Cell, type Size } from '../board/cells.js';
import { MAX_PLAYERS } from '../board/marks.js';
import { fail } from '../errors.js';
import { checkLimit, checkList, checkText, isRecord, throwInvalid } from '../internal/checks.js';
import { oneLine } from '../internal/text.js';

/** Limit: characters in one of the `symbols` of a drawing, which is repeated for every mark. */
const MAX_SYMBOL_TEXT = 100;

/** What to highlight on a board. */
export interface BoardHighlights {
  /** The wins, or any other groups of cells to highlight. */
  readonly wins?: readonly { readonly cells: readonly Cell[] }[] | undefined;
  /** The last move. Nothing is marked for a match's move that has no cell. */
  readonly lastMove?:
    | Cell
    | { readonly player: number }
    | { readonly pop: number }
    | { readonly choose: string }
    | null
    | undefined;
}

/** Any of these tells a move that has no cell from a cell that is misspelt, such as `{ x, y }`. */
const MOVE_KEYS = ['player', 'pop', 'choose'];

export const BOARD_HIGHLIGHT_KEYS = ['wins', 'lastMove', 'highlight'];

/** The cells that a board's options pick out, as indexes. */
export interface HighlightedCells {
  readonly winningCells: ReadonlySet<number>;
  readonly highlightedCells: ReadonlySet<number>;
  readonly lastCell: number | undefined;
}

/** What to highlight on a card. */
export interface CardHighlights {
  /** The balls called so far. The last one is highlighted. A marked card does not take this. */
  readonly calls?: readonly number[] | undefined;
  /**
   * The card's wins. With any, its heading is marked too. For a marked card, all teams' by default:
   * pass `marked.wins(2)` for one team's, or `[]` for none.
   */
  readonly wins?: readonly { readonly cells: readonly Cell[] }[] | undefined;
  /** For a marked card only: your own text for each team's mark, team 1 first. */
  readonly symbols?: readonly string[] | undefined;
}

export function readWinningCells(size: Size, wins: unknown): Set<number> {
  const indexes = new Set<number>();
  for (const win of checkList(wins ?? [], 'wins')) {
    const cells = checkList(isRecord(win) ? win.cells : undefined, 'The cells of each win');
    for (const cell of cells) indexes.add(indexOfCell(size, cell, 'out-of-bounds'));
  }
  return indexes;
}

function isMoveWithoutCell(move: unknown): boolean {
  if (!isRecord(move) || move.row !== undefined || move.col !== undefined) return false;
  return MOVE_KEYS.some((key) => key in move);
}

function readHighlightedCell(size: Size, item: unknown): number {
  if (isRecord(item) && item.row === undefined && 'cell' in item) {
    const advice = "Pass each item's .cell, as in threats(game, 1).map((threat) => threat.cell).";
    fail('invalid-rules', `highlight must list cells, not objects that hold one. ${advice}`);
  }
  return indexOfCell(size, item, 'out-of-bounds');
}

/** Checks `wins`, `lastMove` and `highlight`, and returns their cells as indexes. */
export function readBoardHighlights(
  size: Size,
  { wins, lastMove, highlight }: Record<string, unknown>,
): HighlightedCells {
  const items = checkList(highlight ?? [], 'highlight');
  const hasLastCell = Boolean(lastMove) && !isMoveWithoutCell(lastMove);
  return {
    winningCells: readWinningCells(size, wins),
    highlightedCells: new Set(Array.from(items, (item) => readHighlightedCell(size, item))),
    lastCell: hasLastCell ? indexOfCell(size, lastMove, 'out-of-bounds') : undefined,
  };
}

/** Checks the `symbols` option, and returns the user's text for each player who has one. */
export function readSymbols(symbols: unknown): Map<number, string> {
  const list = checkList(symbols ?? [], 'symbols');
  if (list.length > MAX_PLAYERS) {
    throwInvalid('The number of symbols', `at most ${MAX_PLAYERS}`, list.length);
  }
  return new Map(Array.from(list, (symbol, i) => [i + 1, checkSymbol(symbol)]));
}

function checkSymbol(symbol: unknown): string {
  const text = checkText(symbol, 'Each of symbols');
  checkLimit(text.length, MAX_SYMBOL_TEXT, 'characters in a symbol');
  return oneLine(text);
}
