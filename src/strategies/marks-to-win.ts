import type { BoardLike } from '../board/board.js';
import type { Marks } from '../board/marks.js';
import { hasAny } from '../internal/lists.js';
import { NO, YES } from './diagram-storage.js';
import { DecisionDiagram } from './diagram.js';
import { canStillWin, hasWon, winsWithOnePattern, type PatternMatcher } from './matcher.js';
import { branchAndBound, requirementOf } from './requirement.js';
import type { WinStrategy } from './strategy.js';
import { checkPlayer, matcherFor } from './wins.js';

/**
 * The fewest further marks with which a player wins: 0 if they have won, and `Infinity` if no
 * pattern is open to them. Turns and gravity play no part.
 *
 * @example
 * marksToWin([[1, 0, 0], [0, 1, 0], [0, 2, 0]], inARow(3), 1); // 1
 * @throws `invalid-board`, `invalid-rules`; `too-large` if a combination needs too long a search
 */
export function marksToWin(board: BoardLike, strategy: WinStrategy, player: number): number {
  const { matcher, marks, cols } = matcherFor(board, strategy);
  return fewestMarks(matcher, marks, checkPlayer(player), cols);
}

/** `marksToWin`, for arguments that have been checked. */
export function fewestMarks(
  matcher: PatternMatcher,
  marks: Marks,
  player: number,
  cols: number,
): number {
  if (hasWon(matcher, marks, player)) return 0;
  if (!canStillWin(matcher, marks, player)) return Infinity;
  if (winsWithOnePattern(matcher)) return fewestGaps(matcher, marks, player);

  const { requiredParts, parts = [] } = matcher;
  const winsWithAnyPart = requiredParts === undefined;
  if (winsWithAnyPart) {
    const fewestOfParts = parts.map((part) => fewestMarks(part, marks, player, cols));
    return fewestOfParts.reduce((a, b) => Math.min(a, b));
  }

  // Several patterns are needed, and they may share cells. Branch and bound is quick for a few
  // patterns on any board, and a decision diagram for many patterns on a small board.
  const requirement = requirementOf(matcher, marks, player);
  const fewest = branchAndBound(requirement, marks.length);
  if (fewest !== undefined) return fewest;
  return fewestMarksToYes(new DecisionDiagram(requirement, { rows: marks.length / cols, cols }));
}

/** The fewest empty cells that an open pattern has. There must be an open pattern, and no win. */
function fewestGaps(matcher: PatternMatcher, marks: Marks, player: number): number {
  const isEnough = (gaps: number): boolean => hasAny(matcher.find(marks, player, gaps));
  // Exponential search finds a number that is enough, and binary search then finds the least.
  let tooFew = 0;
  let enough = 1;
  while (!isEnough(enough)) {
    tooFew = enough;
    enough = 2 * enough + 1;
  }
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/**
 * The shortest path from the root to `YES`, where a marked cell costs 1 and an unmarked cell 0.
 * Children have lower numbers than their parents, so one pass in order of number is enough.
 */
function fewestMarksToYes(diagram: DecisionDiagram): number {
  const fewest = new Float32Array(diagram.size);
  fewest[NO] = Infinity;
  fewest[YES] = 0;
  for (let node = YES + 1; node < diagram.size; node++) {
    fewest[node] = Math.min(fewest[diagram.ifUnmarked(node)], 1 + fewest[diagram.ifMarked(node)]);
  }
  return fewest[diagram.root];
}
