import fc from 'fast-check';
import { Game, judge, loadGame } from 'gridrules';
import { expect, test } from 'vitest';
import { anyRules, choices, gameOf, playableRules } from '../support/arbitraries.js';
import { allCells, emptyGrid, keyOf, referee } from '../support/oracle.js';

const outcome = ({ status, winner, turn, wins }) => ({
  status,
  winner,
  turn,
  wins: wins.map((win) => (win.cells ? keyOf(win.cells) : win)).sort(),
});

function* playing(game, picks) {
  for (const pick of picks) {
    const moves = game.legalMoves();
    if (moves.length === 0) return;
    game.play(moves[pick % moves.length]);
    yield game.moves.at(-1);
  }
}

test('rules are refused exactly when nothing fits or the free cells win', () => {
  fc.assert(
    fc.property(anyRules(4), (rules) => {
      if (referee(rules).isPlayable) expect(gameOf(rules).status).toBe('playing');
      else expect(() => gameOf(rules)).toRefuse('invalid-data', /does not fit|free cells alone/);
    }),
  );
});

test('after every move, the game, judge and a game from that board agree with the oracle', () => {
  fc.assert(
    fc.property(playableRules(5), choices, (rules, picks) => {
      const game = gameOf(rules);
      const { start, after } = referee(rules);
      let state = start;
      for (const { row, col, player } of playing(game, picks)) {
        expect(player).toBe(state.turn);
        state = after(state, [row, col]);
        expect(game.board.toArray()).toEqual(state.grid);
        expect(outcome(game)).toEqual(outcome(state));
        expect(outcome(judge(state.grid, game.rules))).toEqual(outcome(state));
        expect(outcome(new Game(game.rules, { board: state.grid }))).toEqual(outcome(state));
        expect(game.legalMoves().map((cell) => [cell.row, cell.col])).toEqual(state.moves);
        expect(allCells(state.grid).filter(([r, c]) => game.canPlay(r, c))).toEqual(state.moves);
      }
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

test('drop takes the cell where a falling disc stops', () => {
  fc.assert(
    fc.property(playableRules(9), choices, (rules, picks) => {
      const game = gameOf(rules);
      for (const pick of picks) {
        if (game.status !== 'playing') break;
        const col = pick % Math.min(2, rules.cols);
        const stop = [...game.board.toArray().map((line) => line[col]), 'floor'].findIndex(
          (mark) => mark !== 0,
        );
        if (stop === 0) expect(() => game.drop(col)).toRefuse('column-full', `Column ${col}`);
        else {
          game.drop(col);
          expect(game.moves.at(-1)).toMatchObject({ row: stop - 1, col });
        }
      }
    }),
  );
});

test('undo and redo restore everything', () => {
  fc.assert(
    fc.property(playableRules(5), choices, (rules, picks) => {
      const game = gameOf(rules);
      const look = () => ({
        ...game.snapshot(),
        canRedo: null,
        legal: game.legalMoves(),
        saved: game.toJSON(),
      });
      const seen = [look()];
      for (const moves = playing(game, picks); !moves.next().done;) seen.push(look());
      for (const earlier of seen.slice(0, -1).reverse())
        expect([game.undo(), look()]).toEqual([true, earlier]);
      expect(game.undo()).toBe(false);
      for (const later of seen.slice(1)) expect([game.redo(), look()]).toEqual([true, later]);
      expect(game.redo()).toBe(false);
    }),
  );
});

test('save and load round-trip, also from a position', () => {
  fc.assert(
    fc.property(playableRules(5), choices, fc.nat(3), (rules, picks, cut) => {
      const opening = gameOf(rules);
      Array.from(playing(opening, picks.slice(0, cut)));
      const game = cut ? new Game(opening.rules, { board: opening.board }) : opening;
      Array.from(playing(game, picks.slice(cut)));
      for (const copy of [loadGame(JSON.stringify(game)), game.clone()]) {
        expect([copy.snapshot(), copy.toJSON()]).toEqual([game.snapshot(), game.toJSON()]);
        copy.reset();
        expect(copy.board.toArray()).toEqual(cut ? opening.board.toArray() : emptyGrid(rules));
      }
    }),
  );
});
