// Runs beside the installed package. Makes things with one build, and uses them with the other.
import assert from 'node:assert';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const entries = ['gridrules'];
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
  game.play(0, 2);
  assert.equal(b.judge(game.board, game.rules).winner, 1);
  assert.throws(() => game.play(2, 2), b.GridRulesError);
}
console.log('ok');
