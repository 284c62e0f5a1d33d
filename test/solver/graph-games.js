// Games that are random graphs, so that they assume nothing about turns or endings; and plain minimax.
import fc from 'fast-check';
import { Board } from 'gridrules';
import { defineVariant } from 'gridrules/match';

const board = new Board({ rows: 1, cols: 1 });
const OCCURRENCES_TO_DRAW = 3;

/** Each node has a mover and moves. A move goes `to` a node, or ends the game with a `winner`. */
export const graphs = ({ size, players, hasCycles = false }) =>
  players.chain((count) => {
    const player = fc.integer({ min: 1, max: count });
    const ending = fc.record({ winner: fc.option(player, { freq: 4 }) });
    const step = (from) =>
      fc.record({ to: fc.integer({ min: hasCycles ? 0 : from + 1, max: size - 1 }) });
    const move = (from) =>
      hasCycles || from < size - 1
        ? fc.oneof({ arbitrary: step(from), weight: 4 }, ending)
        : ending;
    const node = (from) =>
      fc.record({
        turn: player,
        moves: fc.array(move(from), { minLength: from === size - 1 ? 0 : 1, maxLength: 3 }),
      });
    const nodes = fc.tuple(...Array.from({ length: size }, (_, from) => node(from)));
    return fc.record({ players: fc.constant(count), nodes });
  });

/** As in PopOut, a third visit to a node is a draw, and the key does not count visits. */
export function graphGame({ players, nodes }) {
  const resultOf = (winner) => ({ winner, reason: 'test', wins: [] });
  function visit(at, earlier) {
    const visited = [...earlier, at];
    const isDrawn = visited.filter((node) => node === at).length >= OCCURRENCES_TO_DRAW;
    return { board, turn: nodes[at].turn, result: isDrawn ? resultOf(null) : null, at, visited };
  }
  return defineVariant({
    name: 'graph',
    players,
    start: () => visit(0, []),
    legalMoves: ({ at }) => nodes[at].moves.map((_, index) => ({ index })),
    play(state, { index }) {
      const { to, winner } = nodes[state.at].moves[index];
      if (to !== undefined) return visit(to, state.visited);
      return { ...state, at: 'end', result: resultOf(winner) };
    },
    key: ({ at }) => `${at}`,
  });
}

/** What `player` can force against all the others in `depth` plies. If nothing, it is a draw. */
export function valueWithin(variant, start, player, depth) {
  const WIN = 100;
  function minimax(state, plies) {
    const winner = state.result?.winner;
    if (winner) return winner === player ? WIN - plies : plies - WIN;
    const moves = state.result || plies === depth ? [] : variant.legalMoves(state);
    const scores = moves.map((move) => minimax(variant.play(state, move), plies + 1));
    if (scores.length === 0) return 0;
    return state.turn === player ? Math.max(...scores) : Math.min(...scores);
  }
  const score = minimax(start, 0);
  if (score === 0) return { outcome: 'draw' };
  return { outcome: score > 0 ? 'win' : 'loss', plies: WIN - Math.abs(score) };
}
