// The rules that `judge` takes from its flags. The size comes from the board or the record, if that has one.
import type { Board } from '../board/board.js';
import { cellOf, type Size } from '../board/cells.js';
import { layoutOf } from '../board/layout.js';
import { connectFour, cube, gomoku, ticTacToe } from '../game/presets.js';
import type { Rules } from '../game/rules.js';
import { UsageError } from '../grader/run/errors.js';
import { isVariant, type AnyVariant } from '../match/variant.js';
import { caro } from '../match/variants/caro.js';
import { connect6 } from '../match/variants/connect6.js';
import { notakto } from '../match/variants/notakto.js';
import { orderAndChaos } from '../match/variants/order-and-chaos.js';
import { pente } from '../match/variants/pente.js';
import { popOut } from '../match/variants/pop-out.js';
import { renju } from '../match/variants/renju.js';
import { SIDE } from '../match/variants/small-boards.js';
import { ultimate } from '../match/variants/ultimate.js';
import { vanishing } from '../match/variants/vanishing.js';
import { wild } from '../match/variants/wild.js';
import { inARow } from '../strategies/in-a-row.js';
import { wholeFlag } from './command.js';

export interface RuleFlags {
  readonly k?: string;
  readonly gravity?: boolean;
  readonly exact?: boolean;
  readonly misere?: boolean;
  readonly players?: string;
  readonly first?: string;
}

/**
 * A game of k in a row stands for some flags, and those that the user gives override them. Any other
 * is made for a size, and has its usual one by default.
 */
type NamedGame =
  | { readonly usual?: () => Rules; readonly flags: (size: Size) => RuleFlags }
  | { readonly make: (size: Partial<Size>) => AnyVariant | Rules };

const GAMES: Readonly<Record<string, NamedGame>> = {
  gomoku: { usual: gomoku, flags: () => ({ k: '5' }) },
  freestyle: { usual: gomoku, flags: () => ({ k: '5' }) },
  'exact-gomoku': { usual: gomoku, flags: () => ({ k: '5', exact: true }) },
  standard: { usual: gomoku, flags: () => ({ k: '5', exact: true }) },
  'tic-tac-toe': {
    usual: ticTacToe,
    flags: ({ rows, cols }) => ({ k: String(Math.min(rows, cols)) }),
  },
  'connect-four': { usual: connectFour, flags: () => ({ k: '4', gravity: true }) },
  mnk: { flags: () => ({ gravity: false }) },
  renju: { make: ({ rows }) => renju({ size: rows }) },
  caro: { make: ({ rows }) => caro({ size: rows }) },
  connect6: { make: ({ rows }) => connect6({ size: rows }) },
  pente: { make: ({ rows }) => pente({ size: rows }) },
  ultimate: { make: () => ultimate() },
  'pop-out': { make: ({ rows, cols }) => popOut({ rows, cols }) },
  vanishing: { make: () => vanishing() },
  wild: {
    make: ({ rows = SIDE, cols = SIDE }) => wild({ rows, cols, win: inARow(Math.min(rows, cols)) }),
  },
  'order-and-chaos': { make: () => orderAndChaos() },
  notakto: { make: ({ cols }) => notakto({ boards: cols && Math.ceil(cols / SIDE) }) },
  cube: { make: ({ rows }) => cube({ size: rows }) },
  'score-four': { make: ({ rows }) => cube({ size: rows, gravity: true }) },
};

export const GAME_NAMES = Object.keys(GAMES);

const CONNECT_FOUR = { rows: 6, cols: 7, k: 4 };
const LONGEST_DEFAULT_LINE = 5;

/** The name in the list that was meant. `connectFour` and `Connect Four` are both `connect-four`. */
export function findGameName(typed: string): string | undefined {
  const lettersOf = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');
  return GAME_NAMES.find((name) => lettersOf(name) === lettersOf(typed));
}

export function checkGameName(typed: string): string {
  const name = findGameName(typed);
  if (name) return name;
  throw new UsageError(`There is no variant "${typed}". Choose from: ${GAME_NAMES.join(', ')}.`);
}

/** The size at which a game is played unless its record says otherwise. `mnk` has none. */
export function usualSizeOf(name: string | undefined): Size | undefined {
  if (name === undefined) return undefined;
  const game = GAMES[name];
  const usual = 'make' in game ? game.make({}) : game.usual?.();
  return isVariant(usual) ? usual.start().board : usual;
}

/** The rules for a printed board. Only k in a row can be judged without the moves. */
export function rulesForBoard(
  board: Board,
  name: string | undefined,
  flags: RuleFlags,
  symbols: readonly string[] = ['X', 'O'],
): Rules {
  const game = name === undefined ? undefined : GAMES[name];
  if (game && 'make' in game) {
    throw new UsageError(`To judge ${name}, give an SGF or .psq record, not a board.`);
  }
  const { cols, free, blocked } = layoutOf(board, board.marks);
  return {
    ...rulesFor(board, { ...game?.flags(board), ...flags }, symbols),
    free: free.map((cell) => cellOf(cell, cols)),
    blocked: blocked.map((cell) => cellOf(cell, cols)),
  };
}

/** The game that a name and the flags give together, for a record of this size. */
export function gameForRecord(
  size: Size,
  name: string | undefined,
  flags: RuleFlags,
): AnyVariant | Rules {
  const game = name === undefined ? undefined : GAMES[name];
  if (!game || 'flags' in game) {
    return rulesFor(size, { ...game?.flags(size), ...flags }, ['B', 'W']);
  }
  const firstFlag = Object.keys(flags).at(0);
  if (firstFlag) throw new UsageError(`--${firstFlag} cannot go with ${name}.`);
  return game.make(size);
}

/** The rules that the flags give. What they leave open is guessed from the board's size. */
function rulesFor({ rows, cols }: Size, flags: RuleFlags, symbols: readonly string[]): Rules {
  const isConnectFour =
    rows === CONNECT_FOUR.rows && cols === CONNECT_FOUR.cols && flags.k === undefined;
  const defaultK = isConnectFour ? CONNECT_FOUR.k : Math.min(rows, cols, LONGEST_DEFAULT_LINE);
  const firstBySymbol = symbols.findIndex(
    (each) => each.toUpperCase() === flags.first?.toUpperCase(),
  );
  return {
    rows,
    cols,
    win: inARow(wholeFlag(flags.k, 'k') ?? defaultK, { exact: flags.exact }),
    gravity: flags.gravity ?? isConnectFour,
    misere: flags.misere,
    players: wholeFlag(flags.players, 'players'),
    first: firstBySymbol >= 0 ? firstBySymbol + 1 : wholeFlag(flags.first, 'first'),
  };
}

export function describeRules({ rows, cols, win, gravity, misere }: Rules): string {
  const parts = [`${rows}×${cols}`, win.name];
  if (gravity) parts.push('with gravity');
  if (misere) parts.push('misère');
  return `Rules: ${parts.join(', ')}.`;
}
