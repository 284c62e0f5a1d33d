import { isDeepStrictEqual } from 'node:util';
import { Board } from 'gridrules';
import {
  caro,
  connect6,
  emptyCells,
  foulAt,
  Match,
  pente,
  popOut,
  renju,
  ultimate,
} from 'gridrules/match';
import { expect } from 'vitest';
import { foulByDefinition } from '../../match/variants/renju-oracle.js';
import { corpusTest, linesOf } from './corpus.js';

const FOULS = { 33: 'double-three', 44: 'double-four', 6: 'overline' };

const recordsOf = (path) => linesOf(path).map((line) => JSON.parse(line));
const boardOf = (text) =>
  Board.from(text.match(/.{15}/g).map((row) => [...row].map((stone) => '.xo'.indexOf(stone))));

/** How many of the records ended in each way. */
function countEnds(records) {
  const counts = {};
  for (const { end } of records) counts[end] = (counts[end] ?? 0) + 1;
  return counts;
}

/** `play` throws if a move is illegal, or if the match ended before it. */
function replay(variant, moves) {
  const match = new Match(variant);
  for (const [row, col] of moves) match.play(row, col);
  return match;
}

/** A line that is longer than it need be is reported as wins that overlap. */
function hasOverline(wins) {
  const startsOneLater = (a, b) => isDeepStrictEqual(a.cells.slice(1), b.cells.slice(0, -1));
  return wins.some((a) => wins.some((b) => startsOneLater(a, b)));
}

/** The winner, the reason and whether there is an overline, or `null` for an unfinished match. */
function endOf(match) {
  const result = match.result();
  return result && [result.winner, result.reason, hasOverline(result.wins)];
}

function foulsOn(board) {
  const judged = emptyCells(board).map((cell) => [cell.row, cell.col, foulAt(board, cell)]);
  return judged.filter(([, , foul]) => foul);
}

for (const fouls of ['refuse', 'lose']) {
  corpusTest(`1,992 renju games from Gomocup, with fouls: '${fouls}'`, () => {
    const games = recordsOf('renju/games.jsonl');
    expect(countEnds(games)).toEqual({
      five: 1_746,
      overline: 13,
      foul: 185,
      draw: 37,
      crash: 7,
      illegal: 4,
    });
    const variant = renju({ fouls });
    for (const { id, moves, end, winner, forbidden } of games) {
      const match = replay(variant, end === 'illegal' ? moves.slice(0, -1) : moves);
      const isWon = end === 'five' || end === 'overline';
      expect(endOf(match), id).toEqual(isWon ? [winner, 'pattern', end === 'overline'] : null);
      if (end === 'illegal') expect(() => match.play(...moves.at(-1)), id).toRefuse('occupied');
      if (end !== 'foul') continue;

      expect(
        foulsOn(match.board).map(([row, col]) => [row, col]),
        id,
      ).toEqual(forbidden);
      for (const [row, col] of forbidden) {
        if (fouls === 'refuse') {
          expect(() => match.play(row, col), id).toRefuse('forbidden');
        } else {
          match.play(row, col);
          expect(endOf(match), id).toEqual([winner, 'foul', false]);
          match.undo();
        }
      }
    }
  });
}

corpusTest('every forbidden point of 1,000 real renju positions, and its kind', () => {
  const positions = recordsOf('renju/forbidden.jsonl');
  expect(positions).toHaveLength(1_000);
  expect(positions.flatMap(({ forbidden }) => forbidden)).toHaveLength(1_072);
  for (const { id, board, forbidden } of positions) {
    expect(foulsOn(boardOf(board)), id).toEqual(
      forbidden.map(([row, col, kind]) => [row, col, FOULS[kind]]),
    );
  }
});

corpusTest('every forbidden point of 35 rare renju positions, and its kind', () => {
  const positions = recordsOf('renju/forbidden-hard.jsonl');
  expect(positions).toHaveLength(35);
  for (const { board, forbidden } of positions) {
    // Most of these points come without a kind, so the oracle supplies it.
    const grid = boardOf(board).toArray();
    expect(foulsOn(boardOf(board)), board).toEqual(
      forbidden.map(([row, col, kind]) => [
        row,
        col,
        FOULS[kind] ?? foulByDefinition(grid, { row, col }),
      ]),
    );
  }
});

corpusTest("AlphaGomoku's 19 caro positions", () => {
  const RULE_WITH_OVERLINES = 8;
  const positions = recordsOf('caro/positions.jsonl');
  expect(positions).toHaveLength(19);
  for (const { rule, board, move, wins } of positions) {
    const variant = caro({ overlines: rule === RULE_WITH_OVERLINES });
    const match = new Match(variant, { board: boardOf(board), turn: 1 });
    match.play(...move);
    expect(match.winner, `rule ${rule}, ${move} on ${board}`).toBe(wins ? 1 : null);
  }
});

corpusTest('555 Connect6 games from Little Golem', () => {
  const games = recordsOf('connect6/games.jsonl');
  expect(countEnds(games)).toEqual({ six: 470, overline: 20, unfinished: 60, draw: 5 });
  const variant = connect6();
  for (const { id, moves, end, winner, winsAtStone } of games) {
    const match = replay(variant, moves.slice(0, winsAtStone));
    const isWon = end === 'six' || end === 'overline';
    expect(endOf(match), `${id}`).toEqual(isWon ? [winner, 'pattern', end === 'overline'] : null);
    if (winsAtStone) expect(() => match.play(...moves.at(-1)), `${id}`).toRefuse('game-over');
  }
});

corpusTest('794 Pente games from pente.org, and their captures', () => {
  const games = recordsOf('pente/games.jsonl');
  expect(countEnds(games)).toEqual({
    five: 450,
    overline: 50,
    captures: 250,
    'line+captures': 4,
    unfinished: 40,
  });
  const variant = pente();
  for (const { id, moves, end, winner, pairsCaptured } of games) {
    const match = replay(variant, moves);
    const reason = end === 'captures' ? 'captures' : 'pattern';
    expect(endOf(match), id).toEqual(
      end === 'unfinished' ? null : [winner, reason, end === 'overline'],
    );
    const [byBlack, byWhite] = pairsCaptured;
    expect(match.state.captures, id).toEqual({ 1: byBlack, 2: byWhite });
    const stones = 19 * 19 - emptyCells(match.board).length;
    expect(stones, id).toBe(moves.length - 2 * (byBlack + byWhite));
  }
});

corpusTest("174 PopOut games on jsPopOut's board, and the number of moves at each turn", () => {
  const games = recordsOf('popout/playouts.jsonl');
  expect(countEnds(games)).toEqual({ drop: 80, 'pop-own': 40, 'pop-opponent': 40, 'pop-both': 14 });
  const variant = popOut();
  const repetitions = [];
  for (const { id, moves, end, winner, legalCounts } of games) {
    let match = new Match(variant);
    const counts = [];
    for (const letter of moves) {
      // One record plays on after the board has been empty three times, which these rules call a
      // draw. From there, it is the same as a new game.
      if (match.result()?.reason === 'repetition') {
        repetitions.push({ id, afterMoves: match.moves.length });
        match = new Match(variant);
      }
      counts.push(match.legalMoves().length);
      const pop = 'ABCDEFG'.indexOf(letter);
      if (pop >= 0) match.play({ pop });
      else match.drop('abcdefg'.indexOf(letter));
    }
    expect([counts, match.winner], `${id}`).toEqual([legalCounts, winner]);
    expect(match.lastMove.player === winner, `${id}`).toBe(end !== 'pop-opponent');
  }
  expect(repetitions).toEqual([{ id: 498, afterMoves: 8 }]);
});

corpusTest('five games of ultimate tic-tac-toe, and the small board that each move picks', () => {
  const games = recordsOf('ultimate/games.jsonl');
  expect(games).toHaveLength(5);
  expect(games.filter(({ nextBoard }) => nextBoard)).toHaveLength(4);
  for (const { id, moves, winner = null, nextBoard, boardsWon } of games) {
    const match = replay(ultimate(), moves);
    expect(match.winner, id).toBe(winner);
    if (!nextBoard) continue;

    expect(match.state.outer.toString().replaceAll('\n', '').toLowerCase(), id).toBe(boardsWon);
    nextBoard.forEach((next, i) => {
      match.goTo(i + 1);
      const { open, outer } = match.state;
      const picked = { row: Math.floor(next / 3), col: next % 3 };
      expect(open, `${id}, move ${i + 1}`).toEqual(next === null ? emptyCells(outer) : [picked]);
    });
  }
});
