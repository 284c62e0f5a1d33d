// Type-level tests. They are compiled against the installed package, as ESM and as CommonJS.
import {
  Board,
  cube,
  defineStrategy,
  connectFour,
  gomoku,
  parseMoves,
  positionKey,
  postageStamp,
  shape,
  findWinner,
  findWins,
  Game,
  GridRulesError,
  inARow,
  judge,
  loadGame,
  ticTacToe,
} from 'gridrules';
import type {
  BoardOptions,
  GameResult,
  Move,
  WithUndefined,
  Cell,
  ErrorCode,
  ReadonlyBoard,
  Rules,
  Status,
  Win,
  WinStrategy,
} from 'gridrules';
import {
  BingoCard,
  parseCard,
  simulate,
  wordBingo,
  bingo75,
  BingoGame,
  dealCards,
  hallPattern,
  odds,
} from 'gridrules/bingo';
import type { DealOptions } from 'gridrules/bingo';
import { gradeFunction, type Assignment } from 'gridrules/grade';
import { boardToSvg, cellAt } from 'gridrules/render';
import { analyze, bestMove, solve } from 'gridrules/solver';

type Same<A, B> =
  (<T>(value: T) => T extends A ? 1 : 2) extends <T>(value: T) => T extends B ? 1 : 2
    ? true
    : false;
function is<Wanted>() {
  return function check<Got>(value: Got, ...proof: Same<Wanted, Got> extends true ? [] : [never]) {
    return [value, proof];
  };
}

const rules: Rules = { ...ticTacToe(), win: inARow(3, { directions: ['row'] }), misere: true };
const game = new Game(rules, { board: [[0]] });
is<Status>()(game.status);
is<number | null>()(game.turn);
is<ReadonlyBoard>()(game.board);
is<Win[]>()(findWins(game.snapshot().board, rules.win));
is<Status | 'impossible'>()(judge(new Board({ rows: 3, cols: 3 }), rules).status);
is<Game>()(loadGame(game.toJSON()));
is<ErrorCode>()(new GridRulesError('occupied', '').code);
is<Cell>()(bestMove(game, { level: 2 }));
is<Cell>()(analyze(game)[0].move);
is<'win' | 'loss' | 'draw' | 'unknown'>()(solve(game).outcome);
is<string>()(boardToSvg(game.board, { wins: game.wins, lastMove: game.moves.at(-1) }));
is<Cell | null>()(cellAt(0, 0, { ...rules, width: 1, height: 1 }));

const hall = new BingoGame({
  cards: dealCards(bingo75(), 1, { seed: 'a' }),
  win: hallPattern('crazy-t'),
});
is<number | 'free' | null>()(hall.cards[0].numbers[0][0]);
is<number>()(odds(hall.cards[0], rules.win).mean);

const assignment: Assignment = {
  format: 'gridrules/assignment',
  version: 1,
  games: [rules, game.toJSON().rules],
};
is<number>()(gradeFunction(assignment, (board: number[][], k: number) => board[k][0]).score);

is<Move | null>()(game.lastMove);
is<Cell | null>()(game.landing(0));
is<GameResult | null>()(game.result());
is<boolean>()(game.canPlay({ row: 0, col: 0 }));
export const widerResult: GameResult<string> | null = game.result();

// A test of `result()` before a move says nothing about it afterwards.
export function winsWith(cell: Cell): boolean {
  if (game.result() !== null) return false;
  game.play(cell);
  return game.result()?.reason === 'pattern';
}

// Every optional input takes undefined, even under exactOptionalPropertyTypes.
const none = undefined;
const layout = { rows: 3, cols: 3, free: none, blocked: none };
const switches = { gravity: none, misere: none, earlyDraw: none };
const vague: WithUndefined<Rules> = {
  ...layout,
  ...switches,
  win: rules.win,
  players: none,
  first: none,
};
judge(new Board(layout), vague);
parseMoves('', vague);
positionKey(new Game(vague, { board: none }), { symmetric: none });
ticTacToe({ size: none, k: none });
gomoku({ size: none, exact: none });
connectFour({ rows: none, cols: none, k: none });
cube({ size: none, gravity: none });
inARow(3, { directions: none, exact: none, wrap: none });
postageStamp({ size: none, cornersOnly: none });
shape('dot', 'X', { rotate: none, mirror: none, anywhere: none });
defineStrategy({ name: 'free', description: none, patterns: ({ free }) => [free] });
const dealing: DealOptions = { seed: none };
const cards = dealCards(
  bingo75({ heading: none, rows: none, ballsPerColumn: none, free: none }),
  1,
  dealing,
);
wordBingo([], { rows: none, cols: none, free: none });
new BingoGame({ cards, win: none, prizes: none, seed: none, balls: none });
simulate({ cards, win: rules.win, games: 1, seed: none, balls: none });
BingoCard.from([[1]], { format: none });
parseCard('1', { format: none });

// What the library gives back never holds undefined, and nor do the types that name it.
export const filledIn: Required<Rules> = game.rules;
is<number>()(filledIn.players);
export const countFree = ({ free }: Required<BoardOptions>): number => free.length;
export const seats: { players?: number } = ticTacToe();
// @ts-expect-error: a required key still needs a value
new Game({ ...rules, rows: none });

const { rows, cols, get, clone, toArray, toJSON, toString } = game.board;
// @ts-expect-error: only the library makes boards
export const fakeBoard: ReadonlyBoard = { rows, cols, get, clone, toArray, toJSON, toString };

// @ts-expect-error: only the library makes strategies
export const fakeWin: WinStrategy = { name: '', description: '', toJSON: () => ({ type: '' }) };

// Vue's reactive types, like this one, rebuild an object's type from its public keys.
type Unwrapped<T> = T extends (...args: never) => unknown
  ? T
  : { [Key in keyof T]: Unwrapped<T[Key]> };
declare const reactive: Unwrapped<Game>;
findWins(reactive.board, reactive.rules.win);
positionKey(reactive);
new Game({ ...rules, win: { ...inARow(3), name: 'renamed' } });

// @ts-expect-error: a game's board cannot be changed
game.board.set(0, 0, 1);
// @ts-expect-error: nor can its status
game.status = 'won';
// @ts-expect-error: nor its last move
game.lastMove = null;
// @ts-expect-error: a move needs a column
game.play(1);
// @ts-expect-error: there is no such direction
inARow(3, { directions: ['up'] });
// @ts-expect-error: there is no such pattern
hallPattern('letter-q');
// @ts-expect-error: internals are not part of the API
export type Inner = WinStrategy['matcherOn'];
// @ts-expect-error: internals are not part of the API
export type Compiled = Game['compiled'];

// An app's own marks keep their types.
declare const squares: (string | null)[];
const XO = ['X', 'O'] as const;
is<'X' | 'O' | undefined>()(findWinner(squares, inARow(3), { marks: ['X', 'O'], cols: 3 })?.mark);
is<1 | -1 | undefined>()(findWinner([[0]], inARow(3), { marks: [1, -1], empty: 0 })?.mark);
const ownBoard = Board.from(squares, { marks: XO, cols: 3, empty: undefined });
is<('X' | 'O' | null)[][]>()(ownBoard.toArray({ marks: ['X', 'O'] }));
is<('X' | 'O' | null)[][]>()(ownBoard.toArray({ marks: XO, empty: undefined, flat: undefined }));
is<('X' | 'O' | '')[]>()(ownBoard.toArray({ marks: XO, empty: '', flat: true }));
is<number[][]>()(ownBoard.toArray());
is<Board[]>()([[[0]]].map(Board.from));
// @ts-expect-error: without `empty`, the empty cells are null
export const blanks: ('X' | 'O' | '')[][] = ownBoard.toArray({ marks: XO });
// @ts-expect-error: strings need `marks`
Board.from([['X']]);
// @ts-expect-error: and so does findWinner
findWinner(squares, inARow(3), { cols: 3 });
new Game(ticTacToe()).play({ row: 0, col: 0, player: 1 });
