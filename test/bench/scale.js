// Each job at a usual size and at ten times that. A ratio near 10 is linear.
import { Game, loadGame, mnk, parseBoard } from 'gridrules';
import { bingo75, bingo90, dealCards } from 'gridrules/bingo';
import { boardToSvg, boardToText } from 'gridrules/render';
import { held, race, table, time } from './measure.js';

/** Fills all but one row, in an order that never makes 50 in a row. */
function fill(rows) {
  const game = new Game(mnk({ rows, cols: 100, k: 50 }));
  for (let row = 1; row < rows; row++)
    for (let col = 0; col < 100; col++) game.play(row, (col + (row >> 1)) % 100);
  return game;
}

const sizes = [200, 2000].map((rows) => {
  const game = fill(rows);
  return {
    rows,
    game,
    saved: JSON.stringify(game),
    text: boardToText(game.board, { lines: true }),
  };
});
const JOBS = {
  'Play 20,000 moves': ({ rows }) => fill(rows),
  'Save them': ({ game }) => JSON.stringify(game.clone()),
  'Load them': ({ saved }) => loadGame(saved),
  'Parse that board, printed with bars': ({ text }) => parseBoard(text),
  'Draw it as text': ({ game }) => boardToText(game.board),
  'Draw it as SVG': ({ game }) => boardToSvg(game.board),
  'Deal 10,000 75-ball cards': ({ rows }) => dealCards(bingo75(), 50 * rows, { seed: 1 }),
  'Deal 10,000 90-ball tickets': ({ rows }) => dealCards(bingo90(), 50 * rows, { seed: 1 }),
};
const rows = Object.entries(JOBS).map(([name, job]) => {
  const { small, large } = race({ small: () => job(sizes[0]), large: () => job(sizes[1]) }, 5);
  const [few, many] = sizes.map((size) => held(() => Array.from({ length: 5 }, () => job(size))));
  return [name, small, large / small, many / few];
});
table('Ten times the size', [['Job', 'ms', 'Time ratio', 'Ratio of memory held'], ...rows]);

const taken = time(() => {
  const game = new Game(mnk({ rows: 2000, cols: 2000, k: 1000 }));
  for (let i = 0; game.status === 'playing'; i++) game.play(i % 2 ? 0 : 1 + i / 2, i >> 1);
  if (game.wins[0].cells.length !== 1000) throw new Error('The win is wrong.');
});
table('k = 1000 on 2000×2000', [
  ['', 'ms'],
  ['A new game, 1,999 moves and its win', taken],
]);
