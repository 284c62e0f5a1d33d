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
export const cell: Cell = bestMove(game);
export const solution: Solution = solve(game, { maxNodes: 1 });
`;

test("a move has its variant's type", () => {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name.endsWith(FILE) ? SOURCE : ts.sys.readFile(name));
  const program = ts.createProgram([FILE], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(FILE));
  const messages = errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, '\n'));
  expect(messages).toEqual([]);
});
