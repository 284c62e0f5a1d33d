// The highest level of `bestMove`. It tries the exact search, then the forcing search, and then the
// heuristic search. Each takes a share of whatever is left of the budget when its turn comes.
import type { Budget } from './budget.js';
import { DRAW } from './exact/score.js';
import { solvePosition } from './exact/search.js';
import { avoidForcedLoss, findForcedWin } from './forcing/attack-and-defence.js';
import { usableThreats, type Threats } from './forcing-search.js';
import { lookAhead } from './heuristic/threat-tree.js';
import type { Region } from './region.js';
import { ThreatBoard } from './threat-board.js';

/** A move, and whether a search proved that it wins. */
export interface Choice {
  readonly cell: number;
  readonly isProvedWin?: boolean;
}

/** Up to this many empty cells, the exact search has a fair chance, and gets most of the budget. */
const FEW_EMPTIES = 42;
/** Above this many it finds only quick wins, which a search of threes finds for far less. */
const VERY_MANY_EMPTIES = 100;
// The other searches together leave about a tenth of the time, in which to stop and return.
const SHARES_WITH_FEW_EMPTIES = { exact: 0.75, others: 0.6 };
const SHARES_WITH_MANY_EMPTIES = { exact: 0.3, others: 0.85 };
const SHARES_WITH_VERY_MANY_EMPTIES = { exact: 0.01, others: 0.9 };

// A search of fours is vital, and seldom needs its share. One of threes usually takes all of it.
const ATTACK_SHARES: Record<Threats, number> = { fours: 0.7, 'fours and threes': 0.15 };
const DEFENCE_SHARES: Record<Threats, number> = { fours: 0.7, 'fours and threes': 0.2 };

/**
 * A move in a two-player position where nobody can win at once. `candidates` are cells of the board
 * that lie in the region, best first.
 */
export function searchForMove(
  region: Region,
  candidates: readonly number[],
  budget: Budget,
): Choice {
  const shares = sharesFor(region);
  const coversEveryMove = region.position.empties === region.whole.empties;
  if (coversEveryMove) {
    const solved = budget.withShare(shares.exact, (part) =>
      part.attempt(() => solvePosition(region.whole, part, candidates[0])),
    );
    if (solved) return { cell: solved.cell, isProvedWin: solved.score > DRAW };
  }
  const moves = candidates.map((cell) => region.cellAt(cell));
  const choice = budget.withShare(shares.others, (part) => searchRegion(region, moves, part));
  return { ...choice, cell: region.boardCells[choice.cell] };
}

function sharesFor(region: Region): { exact: number; others: number } {
  const { empties } = region.whole;
  if (empties <= FEW_EMPTIES) return SHARES_WITH_FEW_EMPTIES;
  const searchesThrees = usableThreats(region).includes('fours and threes');
  if (searchesThrees && empties > VERY_MANY_EMPTIES) return SHARES_WITH_VERY_MANY_EMPTIES;
  return SHARES_WITH_MANY_EMPTIES;
}

/** A cell of the board that wins by a series of fours inside the region, if one is found. */
export function winByFours(region: Region, budget: Budget): number | undefined {
  if (!usableThreats(region).includes('fours')) return undefined;
  const board = budget.attempt(() => new ThreatBoard(region, budget));
  const cell = board && findForcedWin(board, 'fours', budget);
  return cell === undefined ? undefined : region.boardCells[cell];
}

/** Wins by force if it can, and otherwise picks the best of the moves that do not lose by force. */
function searchRegion(region: Region, candidates: readonly number[], budget: Budget): Choice {
  const board = budget.attempt(() => new ThreatBoard(region, budget));
  if (!board) return { cell: candidates[0] };
  const { cells, isProvedWin } = narrowByThreats(board, candidates, budget);
  return isProvedWin ? { cell: cells[0], isProvedWin } : { cell: lookAhead(board, cells, budget) };
}

/** The one cell that wins by force, or else the first few candidates that do not lose by force. */
export function narrowByThreats(
  board: ThreatBoard,
  candidates: readonly number[],
  budget: Budget,
): { cells: readonly number[]; isProvedWin: boolean } {
  const { region } = board;
  for (const threats of usableThreats(region)) {
    const cell = budget.withShare(ATTACK_SHARES[threats], (part) =>
      findForcedWin(board, threats, part),
    );
    if (cell !== undefined) return { cells: [cell], isProvedWin: true };
  }
  let moves = candidates;
  for (const threats of usableThreats(region)) {
    moves = budget.withShare(DEFENCE_SHARES[threats], (part) =>
      avoidForcedLoss(board, threats, moves, part),
    );
  }
  return { cells: moves, isProvedWin: false };
}
