// The forcing search on real positions of renju, against a plain search over fours.
import { findWins, inARow } from 'gridrules';
import { Match, renju } from 'gridrules/match';
import { bestMove } from 'gridrules/solver';
import { expect } from 'vitest';
import { corpusTest, linesOf } from './corpus.js';
import { Renju } from './renju-fours.js';

const BUDGET = { maxNodes: 4000, seed: 1 };
const FOURS = 4;
const SIZE = 15;

const recordsOf = (name) => linesOf(`renju/${name}.jsonl`).map((line) => JSON.parse(line));
const oracleOf = (match) => new Renju(match.board.toArray());

/** Whether the player to move has a win by so many fours, and no five to make at once. */
function hasWin(match, fours) {
  const oracle = oracleOf(match);
  return oracle.winningCells(match.turn).length === 0 && oracle.winsByFours(match.turn, fours);
}

/** Every move must be a four. The defender blocks it if that is legal, and otherwise plays anywhere. */
function expectToWin(start, id) {
  const match = start.clone();
  const attacker = match.turn;
  for (;;) {
    match.play(bestMove(match, BUDGET));
    if (!match.turn) break;
    const threats = oracleOf(match).winningCells(attacker);
    const blocks = threats.map((cell) => ({ row: Math.floor(cell / SIZE), col: cell % SIZE }));
    expect(blocks.length, id).toBeGreaterThan(0);
    match.play(blocks.find((cell) => match.canPlay(cell)) ?? match.legalMoves()[0]);
  }
  expect(match.winner, id).toBe(attacker);
}

corpusTest(
  'renju: every win by four fours or fewer is won, where black has forbidden points',
  () => {
    const wins = [0, 0];
    for (const { id, board: text } of [...recordsOf('forbidden'), ...recordsOf('forbidden-hard')]) {
      const marks = [...text].map((symbol) => '.xo'.indexOf(symbol));
      const board = Array.from({ length: SIZE }, (_, row) =>
        marks.slice(row * SIZE, (row + 1) * SIZE),
      );
      if (findWins(board, inARow(5)).length > 0) continue;
      for (const turn of [1, 2]) {
        const match = new Match(renju(), { board, turn });
        if (!match.turn || !hasWin(match, FOURS)) continue;
        expectToWin(match, `${id}, player ${turn}`);
        wins[turn - 1]++;
      }
    }
    expect(wins).toEqual([158, 290]);
  },
);

corpusTest('renju: every such win in the last moves of a game is won', () => {
  let wins = 0;
  for (const { id, moves } of recordsOf('games').filter((_, i) => i % 16 === 0)) {
    const match = new Match(renju());
    for (const [ply, [row, col]] of moves.slice(0, -1).entries()) {
      match.play(row, col);
      if (ply < moves.length - 14 || !hasWin(match, FOURS)) continue;
      expectToWin(match, `${id}, after ${ply + 1} moves`);
      wins++;
    }
  }
  expect(wins).toBe(292);
});
