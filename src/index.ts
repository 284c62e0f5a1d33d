/**
 * Boards, ways to win, and games.
 *
 * @module gridrules
 */

// # Board, Game and WinStrategy
export { Board } from './board/board.js';
export { Game } from './game/game.js';
export type { WinStrategy } from './strategies/strategy.js';

// # Strategies
export { inARow, type InARowOptions } from './strategies/in-a-row.js';
export type { Direction } from './strategies/lines.js';
export { anyRow, anyColumn, anyDiagonal, anyLine } from './strategies/whole-lines.js';
export { corners, coverAll, postageStamp, type PostageStampOptions } from './strategies/areas.js';
export { shape, type ShapeOptions } from './strategies/shape.js';
export { anyOf, allOf, atLeast, hardWay } from './strategies/combinators.js';
export { partOf } from './strategies/part-of.js';
export { defineStrategy, type StrategyDefinition } from './strategies/custom.js';

// # Finding wins
export { findWinner, type Winner } from './strategies/find-winner.js';
export { findWins, type Win, patternsOf } from './strategies/wins.js';
export { marksToWin } from './strategies/marks-to-win.js';
export { judge, type Verdict } from './game/judge.js';

// # Rules and presets
export type { Rules } from './game/rules.js';
export { ticTacToe, type TicTacToeOptions } from './game/presets.js';
export { connectFour, type ConnectFourOptions } from './game/presets.js';
export { gomoku, type GomokuOptions } from './game/presets.js';
export { mnk, type MnkOptions } from './game/presets.js';
export { cube, type CubeOptions } from './game/presets.js';

// # Cells, marks and boards
export type { Cell, Size } from './board/cells.js';
export { EMPTY, FREE, BLOCKED } from './board/marks.js';
export type { BoardOptions } from './board/layout.js';
export type { ReadonlyBoard, BoardLike } from './board/board.js';
export type { FromArrayOptions, ToArrayOptions } from './board/arrays.js';
export { parseBoard, type ParseBoardOptions } from './parse/parse-board.js';

// # Moves and results
export type { GameOptions, GameResult } from './game/types.js';
export type { Move } from './game/moves.js';
export type { Status } from './game/position.js';
export type { GameSnapshot } from './game/snapshot.js';
export { positionKey, type PositionKeyOptions } from './game/position-key.js';

// # Saving and loading
export { loadGame } from './game/load.js';
export type { StoredGame } from './game/types.js';
export type { StoredRules } from './game/rules.js';
export { loadStrategy } from './strategies/load.js';
export type { StoredStrategy } from './strategies/strategy.js';
export { formatMoves, parseMoves } from './parse/moves.js';

// # Errors and options
export { GridRulesError, type ErrorCode } from './errors.js';
export type { WithUndefined } from './internal/checks.js';
