// Levels 3 and 4 of `bestMove`, where the players take turns to mark one cell each: under plain rules,
// and in variants such as renju. On a large board they must first choose where to look: near the last
// move, or near the mover's own last move.
import type { Cell } from '../board/cells.js';
import { isPlayerMark } from '../board/marks.js';
import { shuffle } from '../internal/random.js';
import type { Budget } from './budget.js';
import { avoidForcedLoss, findForcedWin, type Attack, type Threats } from './forcing-search.js';
import { searchDeeper } from './heuristic/alpha-beta.js';
import { ThreatTree } from './heuristic/threat-tree.js';
import type { Choice, Opponent } from './levels.js';
import { indexIn, type SearchPosition } from './position.js';
import { Region } from './region.js';
import type { ThreatBoard } from './threat-board.js';

/** A position in which to choose a cell. The player to move cannot win at once. */
export interface CellGame {
  readonly position: SearchPosition;
  readonly history: readonly Cell[];
  /** Whether a cell is legal, and is not known to lose at once. */
  isCandidate(cell: number): boolean;
  /** A board on which to search a region. */
  boardFor(region: Region, budget: Budget): ThreatBoard;
}

/** A region, and what its patterns show. */
interface Survey {
  readonly region: Region;
  readonly board: ThreatBoard;
  /** The region's own numbers for its candidates, best first. There is at least one. */
  readonly candidates: readonly number[];
  /** The weight of the best. */
  readonly weight: number;
}

/** The share of the budget for seeking a win in the region that is not chosen. */
const OTHER_REGION_SHARE = 0.2;
// Each search takes a share of whatever is left of the budget when its turn comes. A search of fours
// is vital, and seldom needs its share. One of threes usually takes all of it.
const FOURS_ATTACK_SHARE = 0.95;
const THREES_ATTACK_SHARE = 0.15;
const DEFENCE_SHARE = 0.7;
const SHORTENING_SHARE = 0.6;

/** How many moves the heuristic search chooses among. */
const ROOT_BREADTH = 20;
/** Once a win is found, one with at most this many fours is sought, and then a shorter one still. */
const FOURS_IN_QUICK_WIN = 4;

/** The cells of the board that matter most, best first. There are none if weighing them is too costly. */
export function rankCells(game: CellGame, opponent: Opponent): number[] {
  const best = surveyRegions(game, opponent)
    .sort((a, b) => b.weight - a.weight)
    .at(0);
  return best?.candidates.map((cell) => best.region.boardCells[cell]) ?? [];
}

/** A cell of the board for one of two players, or `undefined` if even weighing them is too costly. */
export function searchCells(game: CellGame, opponent: Opponent): Choice<number> | undefined {
  const { budget } = opponent;
  const surveys = surveyRegions(game, opponent);
  if (surveys.length === 0) return undefined;

  const chosen = chooseRegion(surveys[0], surveys.at(1));
  for (const { region, board } of surveys.filter((each) => each !== chosen)) {
    const win = budget.withShare(OTHER_REGION_SHARE, () => winByFours(board, region, budget));
    if (win) return { ...win, move: region.boardCells[win.move] };
  }
  const choice = searchRegion(chosen, budget);
  return { ...choice, move: chosen.region.boardCells[choice.move] };
}

/** The last move is left unanswered only if it is quiet, and there is more to gain near the mover's own. */
function chooseRegion(latest: Survey, own: Survey | undefined): Survey {
  const isQuiet = latest.board.possibleFours(latest.board.opponent).length === 0;
  return own && own.weight > latest.weight && isQuiet ? own : latest;
}

/** The region of the last move, and then that of the mover's own last move if it is elsewhere. */
function surveyRegions(game: CellGame, opponent: Opponent): Survey[] {
  const { position, history } = game;
  const { players, misere } = position.compiled.rules;
  const [last, ownLast] = [history.at(-1), history.at(-players)].map(
    (move) => move && indexIn(position.compiled.rules, move),
  );
  const latest = survey(game, last ?? firstFocus(position), opponent);
  if (!latest) return [];
  // Under misère a heavy cell is a bad one, so there is nothing to go back for.
  const isOwnElsewhere = !misere && ownLast !== undefined && !latest.region.surrounds(ownLast);
  const own = isOwnElsewhere ? survey(game, ownLast, opponent) : undefined;
  return own ? [latest, own] : [latest];
}

/** Where to look if no move is known: at any mark, or else in the middle. */
function firstFocus({ marks, compiled }: SearchPosition): number {
  const { rows, cols, gravity } = compiled.rules;
  const firstMarked = marks.findIndex(isPlayerMark);
  if (firstMarked >= 0) return firstMarked;
  const row = gravity ? rows - 1 : Math.floor(rows / 2);
  return row * cols + Math.floor(cols / 2);
}

function survey(game: CellGame, focus: number, { budget, random }: Opponent): Survey | undefined {
  const region = Region.around(game.position, focus);
  const board = region?.setUp(budget, (allowed) => game.boardFor(region, allowed));
  if (!region || !board) return undefined;
  // Under misère, the best cells are those that matter least.
  const sign = game.position.compiled.rules.misere ? -1 : 1;
  const weightOf = (cell: number): number => sign * board.firstWeightOf(cell);
  const cells = [...region.boardCells.keys()].filter((cell) =>
    game.isCandidate(region.boardCells[cell]),
  );
  if (cells.length === 0) return undefined;
  // The shuffle makes the choice among cells of equal weight a random one.
  const candidates = shuffle(cells, random).sort((a, b) => weightOf(b) - weightOf(a));
  return { region, board, candidates, weight: weightOf(candidates[0]) };
}

/** Wins by force if it can, and otherwise picks the best of the moves that do not lose by force. */
function searchRegion({ board, region, candidates }: Survey, budget: Budget): Choice<number> {
  const usable = usableThreats(region);
  const win = budget.withShare(FOURS_ATTACK_SHARE, () => winByFours(board, region, budget));
  if (win) return win;
  if (usable.includes('fours and threes')) {
    const move = budget.withShare(THREES_ATTACK_SHARE, () =>
      findForcedWin(board, { threats: 'fours and threes' }, budget),
    );
    if (typeof move === 'number') return { move, isProvedWin: board.isPlain };
  }

  // The opponent's threes are left to the heuristic search. Seeking them here too won no more games.
  const moves = usable.includes('fours')
    ? budget.withShare(DEFENCE_SHARE, () =>
        avoidForcedLoss(board, foursIn(region), candidates, ROOT_BREADTH, budget),
      )
    : candidates;
  return { move: searchDeeper(new ThreatTree(board), moves.slice(0, ROOT_BREADTH), budget) };
}

/** The first move of a win by a series of fours, if one is found. A short series is preferred. */
function winByFours(
  board: ThreatBoard,
  region: Region,
  budget: Budget,
): Choice<number> | undefined {
  if (!usableThreats(region).includes('fours')) return undefined;
  let attack = foursIn(region);
  let move = findForcedWin(board, attack, budget);
  if (typeof move !== 'number') return undefined;

  for (let fours = FOURS_IN_QUICK_WIN; fours > 0; fours--) {
    const limited = { ...attack, maxPlies: 2 * (fours - 1) };
    const quicker = budget.withShare(SHORTENING_SHARE, () => findForcedWin(board, limited, budget));
    if (typeof quicker !== 'number') break;
    [move, attack] = [quicker, limited];
  }
  if (board.isPlain) return { move, isProvedWin: true };

  // If not every reply can be tried, the move is still likely to win.
  const sure = findForcedWin(board, { ...attack, triesEveryReply: true }, budget);
  if (sure === 'none') return undefined;
  return sure === 'unknown' ? { move } : { move: sure, isProvedWin: true };
}

/** Near the edge of a region, a cell may seem to win when on the whole board it does not. */
function foursIn(region: Region): Attack {
  return { threats: 'fours', mayUse: (cell) => region.isInner(cell) };
}

/** The kinds of forcing search whose wins hold in a region. */
export function usableThreats({ position, isWholeBoard }: Region): Threats[] {
  const { misere, gravity } = position.compiled.rules;
  // Under misère a threat forces nothing.
  if (misere) return [];
  // To prove that a three wins, every defence must be known. But under gravity any move may bring a
  // winning cell within reach, and outside a region the defender may have fours to play.
  return gravity || !isWholeBoard ? ['fours'] : ['fours', 'fours and threes'];
}
