// Type-level tests. They are compiled against the installed package, as ESM and as CommonJS.
import {
  Board,
  findWins,
  Game,
  GridRulesError,
  inARow,
  judge,
  loadGame,
  ticTacToe,
} from 'gridrules';
import type { Cell, ErrorCode, ReadonlyBoard, Rules, Status, Win, WinStrategy } from 'gridrules';
import { bingo75, BingoGame, dealCards, hallPattern, odds } from 'gridrules/bingo';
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

// @ts-expect-error: a game's board cannot be changed
game.board.set(0, 0, 1);
// @ts-expect-error: nor can its status
game.status = 'won';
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
