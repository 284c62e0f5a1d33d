// The forcing search on the games of Gomocup 2021.
import { Game, gomoku } from 'gridrules';
import { bestMove, hint } from 'gridrules/solver';
import { expect } from 'vitest';
import { FiveInARow } from './five-in-a-row.js';
import { corpusTest, linesOf } from './corpus.js';

const BUDGET = { maxNodes: 30_000, seed: 1 };

const wonGames = () =>
  linesOf('gomoku/gomocup-2021.jsonl')
    .map((line) => JSON.parse(line))
    .filter(({ end }) => end === 'five');

function gameAt({ size, exact }, moves) {
  const game = new Game(gomoku({ size, exact }));
  for (const [row, col] of moves) game.play(row, col);
  return game;
}

/** The moves up to the winner's last unbroken run of fours, and the number of fours in it. */
function endingOf(record) {
  const before = (fours) => record.moves.slice(0, -1 - 2 * fours);
  const isFour = (n) => {
    const board = new FiveInARow(record, record.moves.slice(0, before(n).length + 1));
    return board.winningCells(record.winner).length > 0;
  };
  let fours = 0;
  while (isFour(fours + 1)) fours++;
  return { record, moves: before(fours), fours };
}

/** Whether a move wins against every defence, with `hint` to suggest the attacker's later moves. */
function isVerified(record, moves, { row, col }) {
  const { size } = record;
  const played = [...moves, [row, col]];
  function suggest(line) {
    const further = line.map((cell) => [Math.floor(cell / size), cell % size]);
    const game = gameAt(record, [...played, ...further]);
    const quick = hint(game, { maxNodes: 2000, seed: 1 });
    const { move } = quick.reason === 'best' ? hint(game, { maxNodes: 300_000, seed: 1 }) : quick;
    return move.row * size + move.col;
  }
  return new FiveInARow(record, played).beatsEveryDefence(1 + (moves.length % 2), suggest);
}

corpusTest('hint proves 95% of the endings won by five or more fours, and each proof holds', () => {
  const endings = wonGames()
    .map(endingOf)
    .filter(({ fours }) => fours >= 5);
  expect(endings).toHaveLength(746);
  let proved = 0;
  for (const { record, moves } of endings) {
    const { move, reason } = hint(gameAt(record, moves), BUDGET);
    // An ending that begins with a block gets that reason, and is counted here as not proved.
    if (reason !== 'forced-win' && reason !== 'fork') continue;
    expect(isVerified(record, moves, move), record.game).toBe(true);
    proved++;
  }
  expect(proved / endings.length).toBeGreaterThanOrEqual(0.95);
});

corpusTest('the wins that hint claims earlier in a game, for either side, hold too', () => {
  let claims = 0;
  for (const [n, record] of wonGames()
    .filter((_, i) => i % 5 === 0)
    .entries()) {
    const moves = endingOf(record).moves.slice(0, -1 - (n % 6));
    const { move, reason } = hint(gameAt(record, moves), { maxNodes: 10_000, seed: 1 });
    if (reason !== 'forced-win') continue;
    expect(isVerified(record, moves, move), record.game).toBe(true);
    claims++;
  }
  expect(claims).toBeGreaterThan(50);
});

corpusTest('bestMove stops a run of fours wherever the tournament player did', () => {
  const FOURS = 3;
  let dangers = 0;
  for (const record of wonGames().filter((_, i) => i % 8 === 0)) {
    const moves = endingOf(record).moves.slice(0, -5);
    const opponent = 2 - (moves.length % 2);
    const losesAfter = (...more) =>
      new FiveInARow(record, [...moves, ...more]).winsByFours(opponent, FOURS);
    if (!losesAfter() || losesAfter(record.moves[moves.length])) continue;
    const { row, col } = bestMove(gameAt(record, moves), BUDGET);
    expect(losesAfter([row, col]), record.game).toBe(false);
    dangers++;
  }
  expect(dangers).toBeGreaterThan(300);
});
