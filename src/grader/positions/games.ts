// Boards from ordinary play: openings, random games, and every position of a small game.
import { EMPTY } from '../../board/marks.js';
import { Game } from '../../game/game.js';
import { isPlayable } from '../../game/moves.js';
import { range } from '../../internal/lists.js';
import { shuffle } from '../../internal/random.js';
import type { Builder } from './builder.js';
import { playCell } from './play-out.js';
import { TestPosition } from './position.js';

/** The four corners, the middles of the four edges, and the centre. */
const OPENING_CELLS = 9;
const RANDOM_POSITIONS = 600;
const MIN_RANDOM_GAMES = 2;

/** Every position is listed only for a game that is within all of these limits. */
const MAX_PLAYABLE_CELLS = 16;
const MAX_CELLS = 64;
const MAX_POSITIONS = 20_000;

/** The empty board, and each player's first mark in the corners, on the edges and in the centre. */
export function addOpenings(builder: Builder): void {
  builder.add('openings', new TestPosition(new Game(builder.compiled.rules)));
  // A line of length 1 is a single cell.
  const cells = builder.pickLines(1, builder.quota(OPENING_CELLS)).flat();
  for (const cell of builder.playable(cells)) {
    for (const player of builder.players) {
      builder.build('openings', { player, cells: [cell], last: cell });
    }
  }
}

/** The positions of random games. Of a long game it takes the last two, and others at intervals. */
export function addRandomGames(builder: Builder): void {
  const quota = builder.quota(RANDOM_POSITIONS);
  let added = 0;
  for (let games = 0; added < quota || games < MIN_RANDOM_GAMES; games++) {
    const game = new Game(builder.compiled.rules);
    const moves = playToEnd(builder, game);
    const interval = Math.ceil((MIN_RANDOM_GAMES * moves.length) / quota);
    for (let count = moves.length; count > 0; count--) {
      const isOneOfLastTwo = count >= moves.length - 1;
      if (isOneOfLastTwo || count % interval === 0) {
        builder.add('random games', new TestPosition(game, moves.slice(0, count)));
        added++;
      }
      game.undo();
    }
  }
}

/** Plays random moves until the game is over, and gives their cells. */
function playToEnd({ compiled, random }: Builder, game: Game): number[] {
  const { marks } = game.board;
  const emptyCells = range(marks.length).filter((cell) => marks[cell] === EMPTY);
  shuffle(emptyCells, random);
  const moves: number[] = [];
  while (game.status === 'playing') {
    const index = emptyCells.findLastIndex((cell) => isPlayable(compiled, marks, cell));
    const [cell] = emptyCells.splice(index, 1);
    playCell(game, cell);
    moves.push(cell);
  }
  return moves;
}

/** Every position that the game can reach, by depth-first search. It adds none if there are too many. */
export function addEveryPosition(builder: Builder): void {
  const { compiled, showsLastMove } = builder;
  const game = new Game(compiled.rules);
  const { marks } = game.board;
  if (compiled.playableCells > MAX_PLAYABLE_CELLS || marks.length > MAX_CELLS) return;

  const seen = new Set<string>();
  const positions: TestPosition[] = [];
  function visit(moves: readonly number[]): void {
    const key = marks.join('');
    const isNew = !seen.has(key);
    seen.add(key);
    // A board that is reached again has another last move, which makes it another case.
    if (isNew || showsLastMove) positions.push(new TestPosition(game, moves));
    if (!isNew || game.status !== 'playing') return;
    for (let cell = 0; cell < marks.length && positions.length <= MAX_POSITIONS; cell++) {
      if (!isPlayable(compiled, marks, cell)) continue;
      playCell(game, cell);
      visit([...moves, cell]);
      game.undo();
    }
  }
  visit([]);

  if (positions.length > MAX_POSITIONS) return;
  for (const position of positions) builder.add('every position', position);
}
