import ts from 'typescript';
import { expect, test } from 'vitest';

const FILE = 'test/solver/uses.ts';
const SOURCE = `
import { Game, ticTacToe, type Cell } from '../../src/index.js';
import { Match, popOut, wild, type MarkMove, type PopMove } from '../../src/match/index.js';
import { bestMove, hint, solve, type Solution } from '../../src/solver/index.js';

const match = new Match(wild());
export const marked: MarkMove = bestMove(match, { level: 2 });
export const solved: MarkMove | null = solve(match).move;
export const popped: Cell | PopMove = bestMove(new Match(popOut()));
export const plain: Solution = solve(new Match(ticTacToe()));
// @ts-expect-error: the move may be a pop
export const dropped: Cell = bestMove(new Match(popOut()));
// @ts-expect-error: it needs a Game
hint(match);

const game = new Game(ticTacToe());
export const given: Parameters<typeof solve> = [game, { maxNodes: 1 }];
export const cell: Cell = bestMove(game) satisfies ReturnType<typeof bestMove>;
export const row = (move: ReturnType<typeof bestMove>): number => move.row;
declare function each<T, U>(items: T[], use: (item: T) => U): U[];
export const solutions: Solution[] = each([game], solve);
export const later: Promise<Cell> = Promise.resolve(game).then(bestMove);
`;

test("a move has its variant's type, and references to the functions still mean those for a Game", () => {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name.endsWith(FILE) ? SOURCE : ts.sys.readFile(name));
  const program = ts.createProgram([FILE], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(FILE));
  const messages = errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, '\n'));
  expect(messages).toEqual([]);
});
