// Positions in which some moves are better than others, for grading a function that chooses a move.
// Every search has a budget of nodes and no time limit, so the puzzles are the same on any machine.
import { includesCell, type Cell } from '../../board/cells.js';
import { Game } from '../../game/game.js';
import type { CompiledRules } from '../../game/rules.js';
import { range } from '../../internal/lists.js';
import { shuffle, type Random } from '../../internal/random.js';
import { outcomesWithin, type MoveOutcome } from '../../solver/exact/each-move.js';
import type { Kind } from '../kinds.js';
import { TestPosition } from './position.js';

export interface Puzzle {
  readonly kind: Kind;
  readonly position: TestPosition;
  readonly bestMoves: readonly Cell[];
  /** What the best moves achieve. */
  readonly goal: 'win' | 'no-loss' | 'any-move';
}

const NODES_PER_POSITION = 50_000;
const NODES_FOR_EMPTY_BOARD = 300_000;
/** The search for puzzles stops after this many games, or once its boards hold this many cells in all. */
const MAX_GAMES = 300;
const MAX_CELLS_SEARCHED = 60_000;

/**
 * A student's minimax may prune nothing. So for each number of empty cells, the positions that are
 * chosen have about this many lines of play between them: a third of those of the empty 3×3 board.
 */
const LINES_OF_PLAY_PER_LEVEL = 125_000;
const MAX_PUZZLES_PER_LEVEL = 36;
const MAX_PUZZLES_PER_KIND = 20;
/** Winning moves, blocking moves and looking ahead. */
const PUZZLE_KINDS = 3;
/** With `depth`, about one position in this many is looked at. */
const SAMPLING_INTERVAL = 3;
/** How much further than `depth` an agent may look, and still give an accepted answer. */
const EXTRA_DEPTH = 4;

/** The empty board if it can be solved, and positions near enough to the end to search in full. */
export function exactPuzzles(compiled: CompiledRules, random: Random): Puzzle[] {
  const puzzles: Puzzle[] = [];
  const start = new Game(compiled.rules);
  const opening = outcomesWithin(start, Infinity, NODES_FOR_EMPTY_BOARD);
  if (opening)
    puzzles.push({ kind: 'empty board', position: new TestPosition(start), ...bestOf(opening) });

  const emptyCellsIn = (game: Game): number => compiled.playableCells - game.moves.length;
  const hasQuota = (game: Game): boolean =>
    game.moves.length > 0 && quotaFor(compiled, emptyCellsIn(game)) > 0;
  const chosen: { emptyCells: number; kind: Kind }[] = [];
  for (const game of randomPositions(compiled, random, hasQuota)) {
    const emptyCells = emptyCellsIn(game);
    const quota = quotaFor(compiled, emptyCells);
    const level = chosen.filter((other) => other.emptyCells === emptyCells);
    if (level.length >= quota) continue;
    const puzzle = puzzleAt(game, Infinity);
    if (!puzzle) continue;
    // Immediate wins are the commonest kind, and must not crowd the others out.
    const alike = level.filter(({ kind }) => kind === puzzle.kind);
    if (puzzle.kind !== 'looking ahead' && alike.length >= quota / PUZZLE_KINDS) continue;
    chosen.push({ emptyCells, kind: puzzle.kind });
    puzzles.push(puzzle);
  }
  return puzzles;
}

/** How many puzzles may have this many empty cells. */
function quotaFor({ rules }: CompiledRules, emptyCells: number): number {
  const widest = rules.gravity ? rules.cols : Infinity;
  let linesOfPlay = 1;
  for (const left of range(emptyCells, 1)) {
    linesOfPlay *= Math.min(left, widest);
    if (linesOfPlay > LINES_OF_PLAY_PER_LEVEL) return 0;
  }
  return Math.min(MAX_PUZZLES_PER_LEVEL, Math.floor(LINES_OF_PLAY_PER_LEVEL / linesOfPlay));
}

/** Positions with a win within `depth` moves, or with a loss within them that can be avoided. */
export function puzzlesWithin(compiled: CompiledRules, depth: number, random: Random): Puzzle[] {
  const puzzles: Puzzle[] = [];
  // Consecutive positions of a game tend to hold the same threat, so only some are looked at.
  const isSampled = (): boolean => random(SAMPLING_INTERVAL) === 0;
  for (const game of randomPositions(compiled, random, isSampled)) {
    const puzzle = puzzleAt(game, depth);
    if (!puzzle) continue;
    const alike = puzzles.filter(({ kind }) => kind === puzzle.kind);
    if (alike.length < MAX_PUZZLES_PER_KIND && holdsDeeper(game, puzzle, depth))
      puzzles.push(puzzle);
    // One move ahead shows only wins, two show blocks as well, and three show every kind.
    if (puzzles.length === MAX_PUZZLES_PER_KIND * Math.min(depth, PUZZLE_KINDS)) break;
  }
  return puzzles;
}

/** An agent that looks a little further must not be led to a move that the puzzle rejects. */
function holdsDeeper(game: Game, { bestMoves }: Puzzle, depth: number): boolean {
  const deeper = outcomesWithin(game, depth + EXTRA_DEPTH, NODES_PER_POSITION);
  // Where the solver cannot see that far, a student's agent cannot either.
  if (!deeper) return true;
  return bestOf(deeper).bestMoves.every((move) => includesCell(bestMoves, move));
}

/** The puzzle in a position, if it can be solved and some move is worse than another. */
function puzzleAt(game: Game, depth: number): Puzzle | undefined {
  const outcomes = outcomesWithin(game, depth, NODES_PER_POSITION);
  if (!outcomes) return undefined;
  const best = bestOf(outcomes);
  if (best.goal === 'any-move') return undefined;
  return { kind: kindOf(game, best.goal), position: new TestPosition(game), ...best };
}

function bestOf(outcomes: readonly MoveOutcome[]): Pick<Puzzle, 'bestMoves' | 'goal'> {
  const movesWith = (wanted: MoveOutcome['outcome']): Cell[] =>
    outcomes.filter(({ outcome }) => outcome === wanted).map(({ move }) => move);
  const wins = movesWith('win');
  const bestMoves = wins.length > 0 ? wins : movesWith('neither');
  if (bestMoves.length === 0 || bestMoves.length === outcomes.length) {
    return { goal: 'any-move', bestMoves: outcomes.map(({ move }) => move) };
  }
  return { goal: wins.length > 0 ? 'win' : 'no-loss', bestMoves };
}

/** Whether this move and the reply are enough to see the point. */
function kindOf(game: Game, goal: Puzzle['goal']): Kind {
  const nearGoal = bestOf(outcomesWithin(game, 2, Infinity) ?? []).goal;
  if (nearGoal !== goal) return 'looking ahead';
  return goal === 'win' ? 'winning moves' : 'blocking moves';
}

/**
 * The different positions of many random games, as far as `isWanted` picks them. The players never
 * end a game, so it lasts, and a threat that is left standing makes a puzzle for both of them.
 */
function* randomPositions(
  compiled: CompiledRules,
  random: Random,
  isWanted: (game: Game) => boolean,
): Generator<Game> {
  const cells = compiled.layout.rows * compiled.layout.cols;
  const seen = new Set<string>();
  for (let games = 0; games < MAX_GAMES && games * cells < MAX_CELLS_SEARCHED; games++) {
    const game = new Game(compiled.rules);
    while (playOn(game, random)) {
      if (!isWanted(game)) continue;
      const key = game.board.marks.join('');
      if (seen.has(key)) continue;
      seen.add(key);
      yield game;
      if (seen.size * cells > MAX_CELLS_SEARCHED) return;
    }
  }
}

/** Makes a random move that does not end the game, and says whether there was one. */
function playOn(game: Game, random: Random): boolean {
  for (const move of shuffle(game.legalMoves(), random)) {
    game.play(move);
    if (game.status === 'playing') return true;
    game.undo();
  }
  return false;
}
