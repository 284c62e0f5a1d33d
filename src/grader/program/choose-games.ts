// Starting a program is slow, so of the thousands of positions that test a function, it is played
// only a few of each kind. The wins among them are as unlike each other as possible.
import { cellOf } from '../../board/cells.js';
import type { CompiledRules } from '../../game/rules.js';
import { groupBy } from '../../internal/lists.js';
import { shuffle, type Random } from '../../internal/random.js';
import type { Kind } from '../kinds.js';
import { LARGE_BOARD_CELLS } from '../positions/builder.js';
import { winsIn, type TestPosition } from '../positions/position.js';
import { byMoveCount, type LabelledPosition, type PositionSource } from '../positions/source.js';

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
  const { marks, last } = position;
  const features = new Set([`player ${marks[last]}`]);
  for (const { cells } of winsIn(compiled, position).slice(0, 1)) {
    features.add(`player ${marks[last]} has ${cells.join()}`);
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
