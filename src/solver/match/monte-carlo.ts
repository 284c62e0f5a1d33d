// Monte Carlo tree search (UCT), which needs to know nothing about a game but its rules. Each round
// walks down a tree of moves, adds one, plays on at random, and credits the result to the moves made.
import { shuffle, type Random } from '../../internal/random.js';
import type { VariantState } from '../../match/state.js';
import type { Budget } from '../budget.js';
import type { MatchPosition } from '../position.js';
import { winnerOf } from './tactics.js';

/** A move in the tree. It keeps no state, so the tree is small whatever the board. */
interface Node<Move> {
  readonly move: Move;
  visits: number;
  /** The total over those visits, for the player who makes the move: 1 for a win, 0 for a loss. */
  reward: number;
  /** The replies. They are listed on the second visit. */
  children?: Node<Move>[];
}

/** How much a move that has seldom been tried is preferred to one that has done well. */
const EXPLORATION = 1;
/** The tree stops growing at this size. */
const MAX_TREE_NODES = 500_000;
/** A playout that takes this many more moves than the board has cells counts as a draw. */
const SPARE_PLAYOUT_MOVES = 50;

/** The moves, best first, after `rounds` rounds or as many as the budget allows. */
export function rankByPlayouts<Move extends object>(
  { variant, state: start, moves }: MatchPosition<Move>,
  rounds: number,
  budget: Budget,
  random: Random,
): Move[] {
  let treeSize = 0;
  const firstMoves = nodesFor(moves);

  function nodesFor(legal: readonly Move[]): Node<Move>[] {
    treeSize += legal.length;
    const nodes = legal.map((move) => ({ move, visits: 0, reward: 0 }));
    return shuffle(nodes, random);
  }

  function play(state: VariantState, move: Move): VariantState {
    budget.countNode();
    return variant.play(state, move);
  }

  function playOut(from: VariantState): number | null {
    let state = from;
    const maxMoves = state.board.marks.length + SPARE_PLAYOUT_MOVES;
    for (let count = 0; count < maxMoves && !state.result; count++) {
      const legal = variant.legalMoves(state);
      if (legal.length === 0) break;
      state = play(state, legal[random(legal.length)]);
    }
    return winnerOf(state);
  }

  function runRound(): void {
    const path = [];
    let state = start;
    let choices = firstMoves;
    while (choices.length > 0) {
      const node = mostPromising(choices);
      path.push({ node, mover: state.turn });
      state = play(state, node.move);
      if (state.result || node.visits === 0) break;
      if (treeSize < MAX_TREE_NODES) node.children ??= nodesFor(variant.legalMoves(state));
      choices = node.children ?? [];
    }
    const winner = playOut(state);
    for (const { node, mover } of path) {
      node.visits++;
      node.reward += winner === null ? drawReward(variant.players) : Number(winner === mover);
    }
  }

  budget.attempt(() => {
    for (let round = 0; round < rounds; round++) runRound();
  });
  return firstMoves.sort((a, b) => b.reward - a.reward).map(({ move }) => move);
}

/** A draw is an equal share of a win. For a player alone, it must still be worth less than one. */
function drawReward(players: number): number {
  return 1 / Math.max(players, 2);
}

/** A move that has not been tried, or else the one with the highest upper confidence bound (UCB1). */
function mostPromising<Move>(nodes: readonly Node<Move>[]): Node<Move> {
  const untried = nodes.find(({ visits }) => visits === 0);
  if (untried) return untried;
  const logVisits = Math.log(nodes.reduce((sum, { visits }) => sum + visits, 0));
  const bound = ({ reward, visits }: Node<Move>): number =>
    reward / visits + EXPLORATION * Math.sqrt(logVisits / visits);
  return nodes.reduce((best, node) => (bound(node) > bound(best) ? node : best));
}
