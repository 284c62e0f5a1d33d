// The longest matches on the largest board. It plays, saves and loads each, and prints how it stands.
import { Board, EMPTY, mnk } from 'gridrules';
import { defineVariant, loadMatch, Match, withMark } from 'gridrules/match';

const SIDE = 100;
const MAX_MOVES = 20_000;

/** Each move takes the only stone off the board and puts down another, so it never ends. */
const endless = defineVariant({
  name: 'endless',
  start: () => ({ board: new Board({ rows: SIDE, cols: SIDE }), turn: 1, result: null }),
  play({ board, turn, last }, cell) {
    const cleared = last ? withMark(board, last, EMPTY) : board;
    return { board: withMark(cleared, cell, turn), turn: 3 - turn, result: null, last: cell };
  },
});

/** Pairs of rows are shifted by a cell, so that nobody gets a long line. */
function save(variant, moveCount) {
  const match = new Match(variant);
  for (let i = 0; i < moveCount; i++) {
    const row = Math.floor(i / SIDE) % SIDE;
    match.play(row, (i + (row >> 1)) % SIDE);
  }
  return JSON.stringify(match);
}

const standings = [
  [mnk({ rows: SIDE, cols: SIDE, k: 5 }), SIDE * SIDE],
  [endless, MAX_MOVES],
].map(([variant, moveCount]) => {
  const match = loadMatch(save(variant, moveCount), { variants: [endless] });
  const { code } = match.whyNot({ row: 0, col: 0 });
  return [match.moves.length, match.status, code, match.legalMoves().length];
});
console.log(JSON.stringify(standings));
