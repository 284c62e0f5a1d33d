// Boards from play with no aim: openings, random games, and every position of a small game.
import { EMPTY } from '../../board/cells.js';
import { Game } from '../../game/game.js';
import { isPlayable } from '../../game/gravity.js';
import { range } from '../../internal/lists.js';
import { shuffle } from '../../internal/random.js';
import type { Builder } from './builder.js';
import { playCell } from './play-out.js';
import { positionOf, type TestPosition } from './position.js';

const MOST_POSITIONS = 20_000;

/** The empty board, and each player's first mark in the corners, the centre and elsewhere. */
export function addOpenings(builder: Builder): void {
  const { rules } = builder.compiled;
  builder.add('openings', positionOf(new Game(rules)));
  for (const [last] of builder.lines(1, builder.quota(9))) {
    if (builder.playable([last]).length === 0) continue;
    for (const player of builder.players)
      builder.build('openings', { player, cells: [last], last });
  }
}

/** Every move of each game. On a huge board, some of them, and always the last two. */
export function addRandomGames(builder: Builder): void {
  const { compiled, random } = builder;
  const quota = builder.quota(600);
  for (let made = 0, games = 0; made < quota || games < 2; games++) {
    const game = new Game(compiled.rules);
    const { marks } = game.board;
    const cells = shuffle(
      range(marks.length).filter((cell) => marks[cell] === EMPTY),
      random,
    );
    const moves: number[] = [];
    while (game.status === 'playing') {
      moves.push(
        ...cells.splice(
          cells.findLastIndex((cell) => isPlayable(compiled, marks, cell)),
          1,
        ),
      );
      playCell(game, moves[moves.length - 1]);
    }
    const stride = Math.ceil((2 * moves.length) / quota);
    for (let count = moves.length; count > 0; count--, game.undo()) {
      if (count % stride !== 0 && count < moves.length - 1) continue;
      builder.add('random games', positionOf(game));
      made++;
    }
  }
}

/** Adds nothing if the game has too many. */
export function addEveryPosition(builder: Builder): void {
  const { compiled } = builder;
  if (compiled.playableCells > 16 || compiled.rules.rows * compiled.rules.cols > 64) return;
  const game = new Game(compiled.rules);
  const { marks } = game.board;
  const seen = new Set<string>();
  const samples: TestPosition[] = [];
  function visit(): void {
    const isNew = seen.size < seen.add(marks.join('')).size;
    if (isNew || builder.showsLast) samples.push(positionOf(game));
    if (!isNew || game.status !== 'playing') return;
    for (let cell = 0; cell < marks.length && samples.length <= MOST_POSITIONS; cell++) {
      if (!isPlayable(compiled, marks, cell)) continue;
      playCell(game, cell);
      visit();
      game.undo();
    }
  }
  visit();
  if (samples.length <= MOST_POSITIONS)
    for (const sample of samples) builder.add('every position', sample);
}
