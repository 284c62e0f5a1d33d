// Type-level tests of gridrules/match. They are compiled in the same ways as types.ts.
import { Board, connectFour, formatMoves, gomoku, inARow, positionKey } from 'gridrules';
import type { Cell, Game, GameResult, ReadonlyBoard } from 'gridrules';
import * as m from 'gridrules/match';
import { Match } from 'gridrules/match';

type Same<A, B> =
  (<T>(value: T) => T extends A ? 1 : 2) extends <T>(value: T) => T extends B ? 1 : 2
    ? true
    : false;
function is<Wanted>() {
  return function check<Got>(value: Got, ...proof: Same<Wanted, Got> extends true ? [] : [never]) {
    return [value, proof];
  };
}

const plain = new Match(connectFour());
is<Match>()(plain);
is<Cell[]>()(plain.legalMoves());
is<m.VariantState>()(plain.state);
is<GameResult<string> | null>()(plain.result());
is<m.Refusal | null>()(plain.whyNot(JSON.parse('1') as unknown));
plain.play(plain.moves[0]);

// The moves follow the variant.
const renju = new Match(m.renju());
renju.play({ row: 7, col: 7, player: 1 });
new Match(m.popOut()).play({ pop: 0 });
new Match(m.swap2(m.renju())).play({ choose: 'two-more' });
is<m.MarkMove[]>()(new Match(m.wild()).legalMoves());
is<(Cell | m.ChoiceMove)[]>()(new Match(m.swap(gomoku())).legalMoves());
// @ts-expect-error: renju has no pops
renju.play({ pop: 0 });
// @ts-expect-error: nor, without an opening, choices
renju.canPlay({ choose: 'black' });
// @ts-expect-error: plain rules have no pops either
plain.play({ pop: 0 });
// @ts-expect-error: a wild move needs a mark
new Match(m.wild()).play({ row: 0, col: 0 });
// @ts-expect-error: there is no such colour
new Match(m.swap(m.renju())).play({ choose: 'red' });

// A drop, a server's move and a list of moves.
plain.play({ col: 3 });
plain.canPlay({ col: 3, player: 1 });
new Match(m.wild(connectFour())).play({ col: 3, mark: 1 });
// @ts-expect-error: a wild drop needs a mark
new Match(m.wild()).play({ col: 0 });
const tried = plain.tryPlay(new Map<string, number>().get(''), JSON.parse('1') as unknown);
if (tried.ok) is<number>()(tried.move.row + tried.move.player);
else is<string>()(tried.message);
// @ts-expect-error: a refusal has no move
is<unknown>()(tried.move);
is<string>()(formatMoves(new Match(m.renju(), { moves: 'h8 i9' })));
is<string>()(formatMoves(new Match(m.popOut(), { moves: [{ col: 3 }] })));
is<string>()(positionKey(new Match(gomoku(), { moves: m.parseRecords('')[0].moves })));
is<unknown>()(plain.snapshot().view);
// @ts-expect-error: a snapshot is not a match
formatMoves(plain.snapshot());

// The state follows the variant too, even through an opening.
is<number>()(new Match(m.pente()).state.captures[1]);
is<number>()(new Match(m.pro(m.pente())).state.captures[1]);
is<number>()(new Match(m.swap2(m.pro(m.pente()))).clone().state.captures[1]);
is<ReadonlyBoard>()(new Match(m.ultimate()).state.outer);
is<m.PenteState>()(new Match(m.pente()).snapshot().state);
is<m.PenteState>()(m.loadMatch<m.PenteState>('').state);
// @ts-expect-error: renju has no captures
is<unknown>()(renju.state.captures);
// @ts-expect-error: a state cannot be changed
new Match(m.pente()).state.captures[1] = 5;
// @ts-expect-error: nor can its board
renju.state.board.set(0, 0, 1);

// One view can show any match, and one list can hold any variant.
export const anyMatch: Match<m.VariantState, m.MatchMove>[] = [
  m.loadMatch(''),
  new Match(m.pente()),
  new Match(m.popOut()),
  new Match(m.wild()),
];

export const anySnapshot: m.MatchSnapshot = new Match(m.pente()).snapshot();

// One handler can serve a game and a match.
export function click(either: Game | Match<m.VariantState, m.MatchMove>, cell: Cell): void {
  if (either.canPlay(cell)) either.play(cell);
  else if (either.canPlay(cell.row, cell.col)) either.play(cell.row, cell.col);
  else if (either.landing(cell.col)) either.drop(cell.col);
}
export function clickPlain(either: Game | Match, cell: Cell): void {
  if (either.canPlay(cell)) either.play(cell);
}

interface Counting extends m.VariantState {
  readonly count: number;
}
const none = undefined;
const own = m.defineVariant<Counting, { readonly to: Cell }>({
  name: 'own',
  start: () => ({ board: new Board({ rows: 3, cols: 3 }), turn: 1, result: null, count: 0 }),
  legalMoves: ({ board }) => m.emptyCells(board).map((to) => ({ to })),
  play({ board: before, turn, count }, { to }) {
    const board = m.withMark(before, to, turn);
    const result = m.resultOf(board, m.winsThrough(board, to, inARow(3)), turn);
    return { board, turn: 3 - turn, result, count: count + 1 };
  },
  ...{ options: none, players: none, whyNot: none, moveKeys: none, setUp: none },
  ...{ markOf: none, key: none, resembles: none, oneStoneATurn: none },
});
is<number>()(new Match(own).state.count);
is<Cell>()(new Match(own).moves[0].to);
m.loadMatch('', { variants: [own, m.pente(), m.popOut()] });

// Every optional input takes undefined, even under exactOptionalPropertyTypes.
const vague = { ...gomoku(), players: none, misere: none };
new Match(vague, { board: none, turn: none, moves: none, meta: none }).play({
  row: 0,
  col: 0,
  player: none,
});
m.loadMatch('', { variants: none });
m.ultimate({ mostBoards: none });
m.connect6({ size: none });
m.renju({ size: none, fouls: none });
m.caro({ size: none, overlines: none });
m.pente({ size: none });
m.popOut({ rows: none, cols: none });
m.vanishing({ keep: none });
m.orderAndChaos({ exact: none });
m.notakto({ boards: none });
m.wild(vague);
m.swap(vague);
m.swap2(vague);
m.pro(vague, { distance: none });
