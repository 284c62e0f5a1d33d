// Negamax with alpha-beta pruning, in its plain form. This file knows nothing about boards.
//
// A score always belongs to the player to move. What is good for one player is equally bad for the
// other, so the score of a move is minus the score of the position that it leads to.

/** A position at which the search stops with a score, or from which it tries at least one move. */
export type TreeNode =
  | { readonly isLeaf: true; readonly score: number }
  | { readonly isLeaf: false; readonly moves: readonly number[] };

/** A two-player game that the search walks through by making moves and taking them back. */
export interface GameTree {
  /** Describes the current position, given that the search may go `depth` moves further. */
  examine(depth: number): TreeNode;
  play(move: number): void;
  undo(move: number): void;
}

/**
 * The score of the current position, looking `depth` moves ahead.
 *
 * Through choices made earlier, the player to move is already sure of `alpha`, and the opponent can
 * already hold them to `beta`. A score outside that range cannot affect play, so there the result
 * is only a bound.
 */
function negamax(tree: GameTree, depth: number, alpha: number, beta: number): number {
  const node = tree.examine(depth);
  if (node.isLeaf) return node.score;

  let best = -Infinity;
  for (const move of node.moves) {
    tree.play(move);
    const score = -negamax(tree, depth - 1, -beta, -alpha);
    tree.undo(move);

    best = Math.max(best, score);
    alpha = Math.max(alpha, score);
    // The cutoff: the opponent will avoid this position, so its other moves do not matter.
    if (alpha >= beta) break;
  }
  return best;
}

/** The best of `moves` and its score, looking `depth` moves ahead. The earliest wins a tie. */
export function alphaBeta(
  tree: GameTree,
  moves: readonly number[],
  depth: number,
): { move: number; score: number } {
  let best = { move: moves[0], score: -Infinity };
  for (const move of moves) {
    tree.play(move);
    const score = -negamax(tree, depth - 1, -Infinity, -best.score);
    tree.undo(move);

    if (score > best.score) best = { move, score };
  }
  return best;
}
