import ts from 'typescript';
import { expect, test } from 'vitest';

const FILE = 'test/render/options.ts';
const SOURCE = `
import * as render from '../../src/render/index.js';
import type { Cell } from '../../src/board/cells.js';
import type { MatchMove } from '../../src/match/moves.js';

type Unset<T> = { [Key in keyof Required<T>]: undefined };
declare const unset: <T>() => Unset<T>;

export const boardSvg: render.BoardSvgOptions = unset<render.BoardSvgOptions>();
export const boardText: render.BoardTextOptions = unset<render.BoardTextOptions>();
export const cardSvg: render.CardSvgOptions = unset<render.CardSvgOptions>();
export const cardText: render.CardHighlights = unset<render.CardHighlights>();
export const svg: render.SvgOptions = unset<render.SvgOptions>();
export const noMove: render.BoardHighlights = { lastMove: null };
const size = { rows: 1, cols: 1, width: 1, height: 1 };
export const drawn: render.DrawnGrid = { ...size, ...unset<render.BoardLayoutOptions>() };

declare const lastMove: MatchMove | { from: Cell; to: Cell; player: number } | null;
render.boardToSvg([[0]], { ...boardSvg, lastMove });
render.boardToText([[0]], { ...boardText, lastMove });
// @ts-expect-error: this is neither a cell nor a move
render.boardToSvg([[0]], { lastMove: { x: 0, y: 0 } });
// @ts-expect-error: this shows that the flag is on
export const strict: { size?: number } = unset<render.SvgOptions>();
`;

test('options take undefined and any move', () => {
  const options = {
    strict: true,
    exactOptionalPropertyTypes: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name.endsWith(FILE) ? SOURCE : ts.sys.readFile(name));
  const program = ts.createProgram([FILE], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(FILE));
  expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, '\n'))).toEqual(
    [],
  );
});
