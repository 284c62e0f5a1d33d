import { Game } from 'gridrules';

/** `'0,0 1,2'` as cells. */
export const cells = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((pair) => {
      const [row, col] = pair.split(',').map(Number);
      return { row, col };
    });

export function played(rules, moves) {
  const game = new Game(rules);
  for (const cell of cells(moves)) game.play(cell);
  return game;
}

export function dropped(rules, columns) {
  const game = new Game(rules);
  for (const col of columns) game.drop(Number(col));
  return game;
}

/** A board on one line, with `/` between its rows. */
export const picture = (board) => board.toString().replaceAll('\n', '/');

/** A seeded source of whole numbers below a bound: a 32-bit linear congruential generator. */
export function dice(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}
