// Moves to try, good and bad, for the tasks that return "legal" and "board".
import { cellOf, type Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { isPlayable, landingCell } from '../../game/moves.js';
import { groupBy, range } from '../../internal/lists.js';
import type { Random } from '../../internal/random.js';
import type { Kind } from '../kinds.js';
import { cellAtPlace } from '../notation.js';
import type { TestPosition } from '../positions/position.js';
import { pickUpTo } from '../positions/shapes.js';
import { isUnfinished, type PositionSource } from '../positions/source.js';
import { moveArguments, namesRow, type Section } from '../section.js';

export const WHY_ILLEGAL = {
  'taken cells': 'there is no room there',
  'floating cells': 'the cell below it is empty',
  'off the board': 'that move is off the board',
};

export type Legality = 'legal moves' | keyof typeof WHY_ILLEGAL;

export interface TriedMove {
  /** How far the game has gone. */
  readonly stage: Kind;
  readonly position: TestPosition;
  readonly cell: Cell;
  readonly legality: Legality;
}

/** How many moves of each legality are tried in a position, and how many more if they are new. */
const MOVES_PER_POSITION = 2;
const MAX_NEW_MOVES = 12;

/** A few moves in each of many positions. Between them, they try each cell in each way that they can. */
export function triedMoves(section: Section, positions: PositionSource): TriedMove[] {
  const random = positions.random('tried moves');
  const seen = new Set<string>();
  return positions.byStage(isUnfinished).flatMap(({ kind: stage, position }) => {
    const moves = [
      ...movesOnBoard(section, position),
      ...movesOffBoard(section, random).map((cell) => ({
        cell,
        legality: 'off the board' as const,
      })),
    ].map((move) => ({ ...move, stage, position }));

    return [...groupBy(moves, ({ legality }) => legality).values()].flatMap((group) => {
      const unseen = group.filter((move) => !seen.has(keyOf(move)));
      const chosen = new Set([
        ...pickUpTo(unseen, MAX_NEW_MOVES, random),
        ...pickUpTo(group, MOVES_PER_POSITION, random),
      ]);
      for (const move of chosen) seen.add(keyOf(move));
      return [...chosen];
    });
  });
}

function keyOf({ legality, cell }: TriedMove): string {
  return `${legality} ${cell.row} ${cell.col}`;
}

function movesOnBoard(
  section: Section,
  { marks }: TestPosition,
): Pick<TriedMove, 'cell' | 'legality'>[] {
  const { compiled } = section.game;
  const { cols } = compiled.rules;
  // A move that is only a column means the cell where a disc stops, or the top one if it is full.
  const indexes = namesRow(moveArguments(section))
    ? range(marks.length)
    : range(cols).map((top) => (marks[top] === EMPTY ? landingCell(compiled, marks, top) : top));

  function legalityOf(index: number): Legality {
    if (isPlayable(compiled, marks, index)) return 'legal moves';
    return marks[index] === EMPTY ? 'floating cells' : 'taken cells';
  }
  return indexes.map((index) => ({ cell: cellOf(index, cols), legality: legalityOf(index) }));
}

/** One step past each edge that the arguments can express. */
function movesOffBoard(section: Section, random: Random): Cell[] {
  const { rows, cols } = section.game.compiled.rules;
  const args = moveArguments(section);
  if (args.includes('index')) return [cellAtPlace(section, -1), cellAtPlace(section, rows * cols)];
  const sideways = [-1, cols].map((col) => ({ row: random(rows), col }));
  if (!namesRow(args)) return sideways;
  return [...sideways, ...[-1, rows].map((row) => ({ row, col: random(cols) }))];
}
