import ts from 'typescript';
import { expect, test } from 'vitest';

const FILE = 'test/solver/uses.ts';
const SOURCE = `
import { Game, ticTacToe, type Cell } from '../../src/index.js';
import { Match, popOut, wild, type MarkMove, type PopMove } from '../../src/match/index.js';
import { analyze, bestMove, hint, solve, threats, type Solution } from '../../src/solver/index.js';

const match = new Match(wild());
export const marked: MarkMove = bestMove(match, { level: 2 });
export const solved: MarkMove | null = solve(match).move;
export const popped: Cell | PopMove = bestMove(new Match(popOut()));
export const plain: Solution = solve(new Match(ticTacToe()));
// @ts-expect-error: the move may be a pop
export const dropped: Cell = bestMove(new Match(popOut()));
export const hinted: MarkMove = hint(match).move;
export const rated: MarkMove = analyze(match)[0].move;

const game = new Game(ticTacToe());
export const cell: Cell = bestMove(game);
export const solution: Solution = solve(game, { maxNodes: 1 });

export function either(played: Game | Match): (Cell | null)[] {
  played.play(bestMove(played));
  return [hint(played).move, solve(played).move, analyze(played)[0].move, threats(played, 1)[0].cell];
}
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
