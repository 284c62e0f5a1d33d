// Starting a program is slow, so of the thousands of positions that test a function, it is played
// only a few of each kind. The wins among them are as unlike each other as possible.
import { cellOf, type Cell } from '../../board/cells.js';
import type { CompiledRules } from '../../game/rules.js';
import { groupBy } from '../../internal/lists.js';
import { shuffle, type Random } from '../../internal/random.js';
import type { Kind } from '../kinds.js';
import { cellAtPlace } from '../notation.js';
import { LARGE_BOARD_CELLS } from '../positions/builder.js';
import { winsIn, type TestPosition } from '../positions/position.js';
import { byMoveCount, type LabelledPosition, type PositionSource } from '../positions/source.js';
import { canName, movesBy, type ProgramGame } from './program-game.js';

const GAMES_PER_KIND = 4;
/** These need more. Six lets each player win each row of tic-tac-toe, and there are many ways to wrap. */
const MORE_GAMES: Partial<Record<Kind, number>> = {
  rows: 6,
  columns: 6,
  patterns: 8,
  'edge wrap': 8,
};
const LARGE_BOARD_DIVISOR = 2;
/** Once a kind's games have this many moves between them, it gets no more. */
const MOVES_PER_KIND = 200;
const MAX_MOVES_IN_A_GAME = 1_000;
/** The other games pass through positions of these kinds on their way. */
const PASSED_THROUGH: readonly Kind[] = ['openings', 'crowded boards', 'every position'];

/** The positions whose games are worth playing from start to finish. */
export function playablePositions(source: PositionSource): LabelledPosition[] {
  return source
    .all(true)
    .filter(
      ({ kind, position }) =>
        !PASSED_THROUGH.includes(kind) &&
        position.moves.length <= MAX_MOVES_IN_A_GAME &&
        (kind !== 'random games' || position.status !== 'playing'),
    );
}

/** A few of each kind, with the shortest first. */
export function chooseGames(
  compiled: CompiledRules,
  positions: readonly LabelledPosition[],
  random: Random,
): LabelledPosition[] {
  const candidates = shuffle([...positions], random);
  return [...groupBy(candidates, ({ kind }) => kind)].flatMap(([kind, group]) => {
    const ofKind = group.map(({ position }) => position);
    const divisor = compiled.playableCells > LARGE_BOARD_CELLS ? LARGE_BOARD_DIVISOR : 1;
    return pickVaried(compiled, ofKind, (MORE_GAMES[kind] ?? GAMES_PER_KIND) / divisor)
      .sort(byMoveCount)
      .map((position) => ({ kind, position }));
  });
}

/** Greedy set cover: it takes the position with the most features not yet seen, and repeats. */
function pickVaried(
  compiled: CompiledRules,
  positions: readonly TestPosition[],
  count: number,
): TestPosition[] {
  const left = positions.map((position) => ({ position, unseen: featuresOf(compiled, position) }));
  const picked: TestPosition[] = [];
  let moves = 0;
  while (left.length > 0 && picked.length < count && moves < MOVES_PER_KIND) {
    left.sort((a, b) => b.unseen.length - a.unseen.length);
    const [{ position, unseen }] = left.splice(0, 1);
    for (const other of left) other.unseen = other.unseen.filter((each) => !unseen.includes(each));
    picked.push(position);
    moves += position.moves.length;
  }
  return picked;
}

/** The things about a win that a faulty program may depend on. */
function featuresOf(compiled: CompiledRules, position: TestPosition): string[] {
  const { rows, cols } = compiled.rules;
  const { last, lastMover } = position;
  const features = new Set([`player ${lastMover}`]);
  for (const { cells } of winsIn(compiled, position).slice(0, 1)) {
    features.add(`player ${lastMover} has ${cells.join()}`);
    if (last === cells[0]) features.add('completed at its start');
    else if (last === cells.at(-1)) features.add('completed at its end');
    else features.add('completed in its middle');
    for (const { row, col } of cells.map((cell) => cellOf(cell, cols))) {
      if (row === 0 || row === rows - 1) features.add(`touches row ${row}`);
      if (col === 0 || col === cols - 1) features.add(`touches column ${col}`);
    }
  }
  return [...features];
}

// Games with a move in them that the program must refuse. Each goes on afterwards, which shows
// whether the board, the turn and the count of moves were left as they were.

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
      .map(({ moves }) => Array.from(moves, (cell) => cellOf(cell, cols)));
  const wins = gamesThatEnd('won');
  // A program that counts a bad move as a turn ends this game too early.
  const nearDraws = gamesThatEnd('draw').map((moves) => moves.slice(0, -1));

  function gamesWith(kind: Kind, mistakes: readonly ChooseBadMoves[]): MoveList[] {
    if (mistakes.length === 0) return [];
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
    const cells = [rows * cols, -1].map((place) => cellAtPlace(game, place));
    return cells.filter((cell) => canName(game, cell)).map((cell) => () => [cell]);
  }
  const changes: Partial<Cell>[] = [{ col: cols }, { col: -1 }];
  if (movesBy(game.program, 'row')) changes.push({ row: rows }, { row: -1 });
  return changes
    .filter((change) => canName(game, { row: 0, col: 0, ...change }))
    .map((change) => (moves, turn) => [{ ...moves[turn], ...change }]);
}
