// Runs beside the installed package. Makes things with one build, and uses them with the other.
import assert from 'node:assert';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const entries = ['', '/bingo', '/render', '/grade', '/solver'].map((path) => `gridrules${path}`);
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
}
console.log('ok');
