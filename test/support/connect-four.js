import { connectFour } from 'gridrules';
import { dropped } from './helpers.js';

/** A line of Pascal Pons's test sets: columns from 1, then 22 less the winner's final discs, or 0. */
export function readPosition(line) {
  const [columns, score] = line.split(' ');
  return {
    game: dropped(
      connectFour(),
      [...columns].map((col) => col - 1),
    ),
    score: Number(score),
  };
}

export function scoreOf(game, { outcome, plies }) {
  return (
    { win: 1, loss: -1, draw: 0 }[outcome] * (22 - Math.ceil((game.moves.length + plies) / 2)) + 0
  );
}
