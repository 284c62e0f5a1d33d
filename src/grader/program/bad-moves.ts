// Games with a move in them that the program must refuse. Each goes on afterwards, which shows
// whether the board, the turn and the count of moves were left as they were.
import { cellOf, type Cell } from '../../board/cells.js';
import type { Kind } from '../kinds.js';
import { cellAtPlace } from '../notation.js';
import { byMoveCount, type LabelledPosition } from '../positions/source.js';
import { movesBy, type ProgramGame } from './program-game.js';

export interface MoveList {
  readonly kind: Kind;
  /** The cells that are tried, in order. */
  readonly moves: readonly Cell[];
}

/** Gives the bad moves to try before move number `turn` of a game, from 0, if there can be any. */
type ChooseBadMoves = (moves: readonly Cell[], turn: number) => readonly Cell[];

/** `positions` are those from which the ordinary games were chosen. */
export function gamesWithBadMoves(
  game: ProgramGame,
  positions: readonly LabelledPosition[],
): MoveList[] {
  const { tries, move } = game.program;
  const { cols, players } = game.game.compiled.rules;
  const gamesThatEnd = (status: string): Cell[][] =>
    positions
      .map(({ position }) => position)
      .filter((position) => position.status === status)
      .sort(byMoveCount)
      .map(({ moves }) => moves.map((cell) => cellOf(cell, cols)));
  const wins = gamesThatEnd('won');
  // A program that counts a bad move as a turn ends this game too early.
  const nearDraws = gamesThatEnd('draw').map((moves) => moves.slice(0, -1));

  function gamesWith(kind: Kind, mistakes: readonly ChooseBadMoves[]): MoveList[] {
    // Each player first makes a good move, so that the program's usual prompts are known.
    const games = mistakes.map((mistake, i) => insert(mistake, wins, players + (i % players)));
    games.push(insert(mistakes[0], nearDraws, players));
    return games.flatMap((moves) => (moves ? { kind, moves } : []));
  }
  // The grid fills a window, so no click can miss it.
  const triesOutside = tries.outside && move !== 'click';
  return [
    ...(tries.occupied ? gamesWith('taken cells', takenCells(game)) : []),
    ...(triesOutside ? gamesWith('off the board', stepsOffTheBoard(game)) : []),
  ];
}

/** Puts a mistake into the first game that has room for it, as soon as possible after `firstTurn`. */
function insert(
  mistake: ChooseBadMoves,
  games: readonly Cell[][],
  firstTurn: number,
): Cell[] | undefined {
  for (const moves of games) {
    for (let turn = Math.min(firstTurn, moves.length - 1); turn < moves.length; turn++) {
      const bad = mistake(moves, turn);
      if (bad.length > 0) return moves.toSpliced(turn, 0, ...bad);
    }
  }
  return undefined;
}

/** The newest taken cell, for each of two players; the oldest; and two in a row. */
function takenCells({ game }: ProgramGame): ChooseBadMoves[] {
  const { gravity } = game.compiled.rules;
  // Under gravity a move names a column, which is taken only when it is full.
  const taken: ChooseBadMoves = (moves, turn) =>
    moves.slice(0, turn).filter(({ row }) => !gravity || row === 0);
  const newest: ChooseBadMoves = (moves, turn) => taken(moves, turn).slice(-1);
  const oldest: ChooseBadMoves = (moves, turn) => taken(moves, turn).slice(0, 1);
  return [
    newest,
    newest,
    oldest,
    (moves, turn) => [...oldest(moves, turn), ...newest(moves, turn)],
  ];
}

/**
 * One step past each edge that a move can name. The other coordinate is that of the next good move,
 * since some programs keep it and ask again for the bad one alone.
 */
function stepsOffTheBoard(game: ProgramGame): ChooseBadMoves[] {
  const { rows, cols } = game.game.compiled.rules;
  if (movesBy(game.program, 'index')) {
    return [rows * cols, -1].map((place) => () => [cellAtPlace(game, place)]);
  }
  const changes: Partial<Cell>[] = [{ col: cols }, { col: -1 }];
  if (movesBy(game.program, 'row')) changes.push({ row: rows }, { row: -1 });
  return changes.map((change) => (moves, turn) => [{ ...moves[turn], ...change }]);
}
