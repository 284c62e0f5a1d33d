// Levels 3 and 4 of `bestMove`. On a large board they must first choose where to look: near the last
// move, or near the mover's own last move.
import type { Cell } from '../board/cells.js';
import { isPlayerMark } from '../board/marks.js';
import { shuffle } from '../internal/random.js';
import { SEARCHING_LEVEL, type Opponent } from './levels.js';
import type { SearchPosition } from './position.js';
import { Region, SEARCHING_SIDE, WEIGHING_SIDE } from './region.js';
import { searchForMove, winByFours, type Choice } from './search-for-move.js';
import { isSafe } from './tactics.js';

/** A region, and what a scan of it shows. */
interface ScannedRegion {
  readonly region: Region;
  /** Its safe cells, best first. There is at least one. */
  readonly candidates: readonly number[];
  /** The weight of the best. */
  readonly weight: number;
  /** Whether another player can make a four there. */
  readonly isDangerous: boolean;
}

/** A move in a pattern with this many gaps makes a four. */
const GAPS_BEFORE_FOUR = 2;
/** The share of the budget for seeking a win in the region that is not chosen. */
const OTHER_REGION_SHARE = 0.2;

/** The best safe cell near the latest moves, or `undefined` if there is none or a scan is too costly. */
export function strongestCell(
  position: SearchPosition,
  history: readonly Cell[],
  opponent: Opponent,
): Choice | undefined {
  const { cols, players, misere } = position.compiled.rules;
  const canSearch = opponent.level === SEARCHING_LEVEL && players === 2;
  const side = canSearch ? SEARCHING_SIDE : WEIGHING_SIDE;
  const [last, ownLast] = [history.at(-1), history.at(-players)].map(
    (move) => move && move.row * cols + move.col,
  );
  const latest = scanRegion(position, last ?? firstFocus(position), side, opponent);
  if (!latest) return undefined;

  // Under misère a heavy cell is a bad one, so there is nothing to go back for.
  const isOwnElsewhere = !misere && ownLast !== undefined && !latest.region.surrounds(ownLast);
  const own = isOwnElsewhere ? scanRegion(position, ownLast, side, opponent) : undefined;
  if (!canSearch) return { cell: (own && own.weight > latest.weight ? own : latest).candidates[0] };
  if (!own) return searchForMove(latest.region, latest.candidates, opponent.budget);
  return searchBoth(latest, own, opponent);
}

/** Wins in either region if it can. Otherwise it leaves the last move unanswered only if that is quiet. */
function searchBoth(latest: ScannedRegion, own: ScannedRegion, { budget }: Opponent): Choice {
  const prefersOwn = own.weight > latest.weight && !latest.isDangerous;
  const [chosen, other] = prefersOwn ? [own, latest] : [latest, own];
  const cell = budget.withShare(OTHER_REGION_SHARE, (part) => winByFours(other.region, part));
  if (cell !== undefined) return { cell, isProvedWin: true };
  return searchForMove(chosen.region, chosen.candidates, budget);
}

/** Where to look if no move is known: at any mark, or else in the middle. */
function firstFocus({ marks, compiled }: SearchPosition): number {
  const { rows, cols, gravity } = compiled.rules;
  const firstMarked = marks.findIndex(isPlayerMark);
  if (firstMarked >= 0) return firstMarked;
  const row = gravity ? rows - 1 : Math.floor(rows / 2);
  return row * cols + Math.floor(cols / 2);
}

function scanRegion(
  position: SearchPosition,
  focus: number,
  side: number,
  { budget, random }: Opponent,
): ScannedRegion | undefined {
  const region = budget.attempt(() => new Region(position, focus, side, budget));
  if (!region) return undefined;
  const scan = region.scan();
  // The shuffle makes the choice among cells of equal weight a random one.
  shuffle(scan.cells, random);
  scan.update(position.turn);
  const candidates = scan.rankedMoves().filter((cell) => isSafe(position, cell));
  if (candidates.length === 0) return undefined;
  const isDangerous = scan.theirs.fewestGaps <= GAPS_BEFORE_FOUR;
  return { region, candidates, weight: scan.cellWeights[candidates[0]], isDangerous };
}
