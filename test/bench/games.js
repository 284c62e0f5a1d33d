// Seeded random games, and their replay through a build of gridrules.
import { dice } from '../support/helpers.js';

export const BOARDS = {
  '3×3': { rows: 3, cols: 3, k: 3 },
  '7×6, gravity': { rows: 6, cols: 7, k: 4, gravity: true },
  '15×15': { rows: 15, cols: 15, k: 5 },
  '100×100': { rows: 100, cols: 100, k: 5 },
};

const rulesOf = ({ mnk }, { gravity = false, ...size }) => ({ ...mnk(size), gravity });

/** Whole games, as row, column, row, column…, until they hold `total` moves. */
export function randomGames(library, board, total) {
  const roll = dice(1);
  const rules = rulesOf(library, board);
  const games = [];
  for (let count = 0; count < total; count += games.at(-1).length / 2) {
    const game = new library.Game(rules);
    while (game.status === 'playing') {
      const [row, col] = [roll(board.rows), roll(board.cols)];
      if (game.canPlay(row, col)) game.play(row, col);
    }
    games.push(Int32Array.from(game.moves.flatMap(({ row, col }) => [row, col])));
  }
  return games;
}

/** Plays each game in a new `Game`, and returns how many were won. */
export function replay(library, board, games) {
  const { Game } = library;
  const rules = rulesOf(library, board);
  let won = 0;
  for (const moves of games) {
    const game = new Game(rules);
    if (board.gravity) for (let i = 1; i < moves.length; i += 2) game.drop(moves[i]);
    else for (let i = 0; i < moves.length; i += 2) game.play(moves[i], moves[i + 1]);
    if (game.winner) won++;
  }
  return won;
}

/** The same, with a snapshot after each move, as a React app takes. */
export function replayWithSnapshots(library, board, games) {
  const rules = rulesOf(library, board);
  let won = 0;
  for (const moves of games) {
    const game = new library.Game(rules);
    for (let i = 0; i < moves.length; i += 2) {
      game.play(moves[i], moves[i + 1]);
      if (game.snapshot().winner) won++;
    }
  }
  return won;
}

/** The board after each move of the games, as an app would keep it. `options` are `toArray`'s. */
export function appBoards(library, board, games, options) {
  return games.flatMap((moves) => {
    const game = new library.Game(rulesOf(library, board));
    return Array.from({ length: moves.length / 2 }, (_, n) => {
      game.play(moves[2 * n], moves[2 * n + 1]);
      return game.board.toArray(options);
    });
  });
}
