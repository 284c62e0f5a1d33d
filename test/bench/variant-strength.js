// bestMove in each variant, against a player that wins, blocks or else moves at random.
// Budgets are in nodes, so every run plays the same games.
import { gomoku } from 'gridrules';
import * as variants from 'gridrules/match';
import { bestMove } from 'gridrules/solver';
import { table } from './measure.js';

const { Match, caro, connect6, notakto, orderAndChaos, pente, popOut, pro, renju } = variants;
const { swap, swap2, ultimate, vanishing, wild } = variants;

const TARGET_PERCENT = 90;
/** A game that goes on for this long counts as a draw. */
const MAX_MOVES = 400;

// It takes the seats in turn. With best play the second player loses vanishing, wild and notakto.
const CONTESTS = [
  { name: 'ultimate', variant: ultimate(), maxNodes: 8_000, games: 20 },
  { name: 'connect6', variant: connect6(), maxNodes: 300, games: 20 },
  { name: 'renju', variant: renju(), maxNodes: 300, games: 20 },
  { name: "renju, fouls: 'lose'", variant: renju({ fouls: 'lose' }), maxNodes: 300, games: 20 },
  { name: 'caro', variant: caro(), maxNodes: 300, games: 20 },
  { name: 'pente', variant: pente(), maxNodes: 300, games: 20 },
  { name: 'popOut', variant: popOut(), maxNodes: 2_000, games: 20 },
  { name: 'vanishing', variant: vanishing(), maxNodes: 20_000, games: 20, seats: [1] },
  { name: 'wild', variant: wild(), maxNodes: 40_000, games: 20, seats: [1] },
  { name: 'orderAndChaos', variant: orderAndChaos(), maxNodes: 10_000, games: 20 },
  { name: 'notakto', variant: notakto(), maxNodes: 10_000, games: 20, seats: [1] },
  { name: 'swap(gomoku)', variant: swap(gomoku()), maxNodes: 300, games: 20 },
  { name: 'swap2(renju)', variant: swap2(renju()), maxNodes: 300, games: 20 },
  { name: 'pro(pente)', variant: pro(pente()), maxNodes: 300, games: 20 },
];

/** Numbers from 0 up to 1, by the Park–Miller generator. */
function randomFrom(seed) {
  let word = 1 + seed * 1_000_003;
  return () => (word = (word * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Wins if it can. Otherwise it plays a random move, of those that do not lose at once or to a reply. */
function winBlockOrRandom({ variant, state }, random) {
  const winnerAfter = (from, move) => variant.play(from, move).result?.winner ?? null;
  const moves = variant
    .legalMoves(state)
    .map((move) => ({ move, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ move }) => move);

  let threat;
  function isSafe(move) {
    const next = variant.play(state, move);
    if (next.result) return next.result.winner === null;
    if (next.turn === state.turn) return true;
    const wins = (reply) => winnerAfter(next, reply) === next.turn;
    if (threat && !variant.whyNot(next, threat) && wins(threat)) return false;
    threat = variant.legalMoves(next).find(wins);
    return !threat;
  }
  const winning = moves.find((move) => winnerAfter(state, move) === state.turn);
  return winning ?? moves.find(isSafe) ?? moves[0];
}

function cpuSecondsSince(start) {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function playContest({ name, variant, maxNodes, games, seats = [1, 2] }) {
  const start = process.cpuUsage();
  let [wins, draws] = [0, 0];
  for (let seed = 0; seed < games; seed++) {
    const seat = seats[seed % seats.length];
    const random = randomFrom(seed);
    const match = new Match(variant);
    while (match.turn && match.moves.length < MAX_MOVES) {
      const isOurs = match.turn === seat;
      match.play(isOurs ? bestMove(match, { maxNodes, seed }) : winBlockOrRandom(match, random));
    }
    if (match.winner === seat) wins++;
    if (match.winner === null) draws++;
  }
  const score = (100 * (wins + draws / 2)) / games;
  const verdict = score >= TARGET_PERCENT ? 'met' : 'MISSED';
  const cpu = cpuSecondsSince(start);
  return [name, seats.join(' and '), maxNodes, games, wins, draws, score, verdict, cpu];
}

table('bestMove against a player that wins, blocks or else moves at random', [
  ['Variant', 'Seats', 'Nodes a move', 'Games', 'Wins', 'Draws', 'Score, %', '90%', 'CPU, s'],
  ...CONTESTS.map(playContest),
]);
