// What a Match costs beside a Game, on the same seeded random games.
import * as library from 'gridrules';
import { Match } from 'gridrules/match';
import { BOARDS, randomGames } from './games.js';
import { median, table } from './measure.js';

const MOVES = 100_000;
const ROUNDS = 9;
const TARGETS = { '15×15': 20 };

/** Nanoseconds of CPU time, which includes the garbage collector's threads. */
function cpuTime(run) {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return 1000 * (user + system);
}

// The two loops are written out, so that each call of `play` sees one class, as it does in an app.
function playGames(rules, games) {
  return games.map((moves) => {
    const game = new library.Game(rules);
    for (let i = 0; i < moves.length; i += 2) game.play(moves[i], moves[i + 1]);
    return game.winner;
  });
}

function playMatches(rules, games) {
  return games.map((moves) => {
    const match = new Match(rules);
    for (let i = 0; i < moves.length; i += 2) match.play(moves[i], moves[i + 1]);
    return match.winner;
  });
}

const rows = ['3×3', '7×6, gravity', '15×15'].map((name) => {
  const { gravity = false, ...size } = BOARDS[name];
  const rules = { ...library.mnk(size), gravity };
  const games = randomGames(library, BOARDS[name], MOVES);
  const moveCount = games.reduce((sum, moves) => sum + moves.length / 2, 0);
  if (playGames(rules, games).join() !== playMatches(rules, games).join()) {
    throw new Error(`Game and Match disagree on ${name}.`);
  }
  // They take turns, so that a noisy spell hits both.
  const rounds = Array.from({ length: ROUNDS }, () =>
    [playGames, playMatches].map((play) => cpuTime(() => play(rules, games)) / moveCount),
  );
  const [game, match] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  return [name, game, match, match / game, TARGETS[name]];
});
table('A move under plain rules, in CPU time', [
  ['Board', 'Game, ns', 'Match, ns', 'Ratio', 'Target'],
  ...rows,
]);
