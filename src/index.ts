/**
 * Boards, ways to win, and games.
 *
 * @module gridrules
 */
export { GridRulesError, type ErrorCode } from './errors.js';
export type { WithUndefined } from './internal/checks.js';

export type { ArrayValue, FromArrayOptions, OwnValue, ToArrayOptions } from './board/arrays.js';
export { Board, type BoardLike, type ReadonlyBoard } from './board/board.js';
export { BLOCKED, EMPTY, FREE } from './board/marks.js';
export { type Cell, type Size } from './board/cells.js';
export type { BoardOptions } from './board/layout.js';
export { parseBoard, type ParseBoardOptions } from './parse/parse-board.js';

export { corners, coverAll, postageStamp, type PostageStampOptions } from './strategies/areas.js';
export { allOf, anyOf, atLeast, hardWay } from './strategies/combinators.js';
export { defineStrategy, type StrategyDefinition } from './strategies/custom.js';
export { findWinner, type Winner } from './strategies/find-winner.js';
export { inARow, type InARowOptions } from './strategies/in-a-row.js';
export { anyColumn, anyDiagonal, anyLine, anyRow } from './strategies/whole-lines.js';
export { loadStrategy } from './strategies/load.js';
export { marksToWin } from './strategies/marks-to-win.js';
export { partOf } from './strategies/part-of.js';
export type { Direction } from './strategies/lines.js';
export { shape, type ShapeOptions } from './strategies/shape.js';
export type { StoredStrategy, WinStrategy } from './strategies/strategy.js';
export { findWins, patternsOf, type Win } from './strategies/wins.js';

export { Game } from './game/game.js';
export { judge, type Verdict } from './game/judge.js';
export { loadGame } from './game/load.js';
export type { Status } from './game/position.js';
export { positionKey, type PositionKeyOptions } from './game/position-key.js';
export { connectFour, cube, gomoku, mnk, ticTacToe } from './game/presets.js';
export type {
  ConnectFourOptions,
  CubeOptions,
  GomokuOptions,
  MnkOptions,
  TicTacToeOptions,
} from './game/presets.js';
export type { Rules, StoredRules } from './game/rules.js';
export type { GameOptions, GameOrMatch, GameResult, StoredGame } from './game/types.js';
export type { GameSnapshot } from './game/snapshot.js';
export type { Move } from './game/moves.js';
export { formatMoves, parseMoves } from './parse/moves.js';
