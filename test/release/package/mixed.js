// Runs beside the installed package. Makes things with one build, and uses them with the other.
import assert from 'node:assert';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const entries = ['', '/bingo', '/render', '/grade', '/solver', '/match'].map(
  (path) => `gridrules${path}`,
);
const esm = Object.assign({}, ...(await Promise.all(entries.map((entry) => import(entry)))));
const cjs = Object.assign({}, ...entries.map((entry) => require(entry)));

for (const [a, b] of [
  [esm, cjs],
  [cjs, esm],
]) {
  const game = new a.Game(
    { ...b.ticTacToe(), win: a.anyOf(b.anyRow(), a.corners()) },
    { board: b.parseBoard('XX./OO./...') },
  );
  game.play(b.bestMove(game));
  assert.match(b.boardToSvg(game.board, { wins: game.wins }), /winning cells/);
  const cards = a.dealCards(b.bingo75(), 2);
  const hall = new b.BingoGame({ cards, win: a.hallPattern('crazy-t') });
  assert.equal(a.findWins(hall.board(0), hall.prizes[0]).length, 0);
  assert.equal(b.odds(cards[0], a.anyLine()).mean.toFixed(1), '41.4');
  assert.ok(
    b.testCases({ format: 'gridrules/assignment', version: 1, games: [a.ticTacToe()] }).length >
      5478,
  );
  assert.equal(b.judge(game.board, game.rules).winner, 1);
  assert.throws(() => game.play(2, 2), b.GridRulesError);

  const pente = new a.Match(b.swap(a.pro(b.pente())));
  pente.play(9, 9);
  assert.equal(b.loadMatch(JSON.stringify(pente)).state.captures[1], 0);
  assert.match(b.boardToSvg(pente.board), /<svg/);
  assert.throws(() => pente.play(9, 9), b.GridRulesError);
  const wild = new a.Match(b.wild(a.ticTacToe()), { board: b.parseBoard('XX./.../...') });
  wild.play(b.bestMove(wild));
  assert.equal(wild.winner, 1);
  const variant = b.defineVariant({
    name: 'own',
    start: () => ({ board: new a.Board({ rows: 1, cols: 1 }), turn: 1, result: null }),
    play(state, cell) {
      const board = a.withMark(state.board, cell, 1);
      return {
        board,
        turn: 2,
        result: b.resultOf(board, a.winsThrough(board, cell, b.anyRow()), 1),
      };
    },
  });
  const own = new b.Match(variant);
  own.play(0, 0);
  assert.equal(a.loadMatch(own.toJSON(), { variants: [variant] }).winner, 1);
}
console.log('ok');
