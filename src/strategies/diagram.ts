import { colOf, rowOf, type Size } from '../board/cells.js';
import { checkLimit } from '../internal/checks.js';
import { DiagramNodes, NO, OperationCache, YES, type Operator } from './diagram-storage.js';
import { MAX_SEARCH_STEPS, type CellSet, type Requirement } from './requirement.js';

/** Limit: nodes in one decision diagram. */
const MAX_DIAGRAM_NODES = 4_000_000;
/** Limit: cells that one decision diagram may depend on. */
const MAX_DIAGRAM_CELLS = 1_024;

export { NO, YES };

/** A board of up to 7×7 cells is worth a few seconds of work. */
const SMALL_BOARD_CELLS = 49;
/** The limits are divided by this for a larger board, so that a hopeless one is refused quickly. */
const LARGE_BOARD_DIVISOR = 10;

/**
 * A reduced, ordered binary decision diagram (Bryant, 1986) of the question "do these marks win?".
 *
 * Each node asks whether one cell is marked, and leads to one of two other nodes, until `NO` or
 * `YES` is reached. It is ordered: every path asks about the cells in the same order, and a node's
 * level is the place of its cell in that order. It is reduced: equal nodes are shared, so a few
 * thousand can stand for all 2⁴⁸ ways to mark a 7×7 card.
 *
 * A node is a number, which is greater than the numbers of its children.
 */
export class DecisionDiagram {
  /** The number of cells that matter. It is also the level of `NO` and `YES`. */
  readonly levels: number;
  readonly root: number;
  /** The number of nodes, `NO` and `YES` included. */
  readonly size: number;

  private readonly levelOfCell: Map<number, number>;
  private readonly nodes: DiagramNodes;
  private readonly cache: OperationCache;
  private readonly maxNodes: number;
  private readonly maxSteps: number;
  private steps = 0;

  constructor(requirement: Requirement, boardSize: Size) {
    const cells = [...new Set(cellsIn(requirement))];
    checkLimit(cells.length, MAX_DIAGRAM_CELLS, 'cells in play for an exact answer');
    cells.sort((a, b) => sweepOrder(a, boardSize) - sweepOrder(b, boardSize));
    const divisor = cells.length > SMALL_BOARD_CELLS ? LARGE_BOARD_DIVISOR : 1;

    this.levels = cells.length;
    this.levelOfCell = new Map(cells.map((cell, level) => [cell, level]));
    this.nodes = new DiagramNodes(this.levels);
    this.cache = new OperationCache(this.nodes.capacity);
    this.maxNodes = MAX_DIAGRAM_NODES / divisor;
    this.maxSteps = MAX_SEARCH_STEPS / divisor;
    this.root = this.build(requirement);
    this.size = this.nodes.count;
  }

  level(node: number): number {
    return this.nodes.level(node);
  }

  /** Where a node leads if its cell is not marked. */
  ifUnmarked(node: number): number {
    return this.nodes.ifUnmarked(node);
  }

  /** Where a node leads if its cell is marked. */
  ifMarked(node: number): number {
    return this.nodes.ifMarked(node);
  }

  private build(requirement: Requirement): number {
    if (requirement.kind === 'sets') return this.buildAtLeast(requirement.count, requirement.sets);
    const operator = requirement.kind === 'any' ? 'or' : 'and';
    const parts = requirement.parts.map((part) => this.build(part));
    return parts.reduce((a, b) => this.apply(operator, a, b));
  }

  /** The diagram of "at least `count` of these sets are fully marked", by dynamic programming. */
  private buildAtLeast(count: number, sets: readonly CellSet[]): number {
    if (count > sets.length) return NO;
    const setDiagrams = sets.map((set) => this.buildAllMarked(set));
    // Deepest first, so that each new set rebuilds only the top of the diagram.
    setDiagrams.sort((a, b) => this.level(b) - this.level(a));

    // `atLeast[n]` is the diagram of "at least n of the sets so far are fully marked".
    const atLeast = new Int32Array(count + 1).fill(NO);
    atLeast[0] = YES;
    for (const setDiagram of setDiagrams) {
      for (let n = count; n > 0; n--) {
        const withThisSet = this.apply('and', setDiagram, atLeast[n - 1]);
        atLeast[n] = this.apply('or', atLeast[n], withThisSet);
      }
    }
    return atLeast[count];
  }

  /** The diagram of "every cell of this set is marked": a chain, built from the bottom up. */
  private buildAllMarked(set: CellSet): number {
    const levels = set.map((cell) => this.levelOfCell.get(cell) ?? 0);
    levels.sort((a, b) => b - a);
    let chain = YES;
    for (const level of levels) chain = this.makeNode(level, NO, chain);
    return chain;
  }

  /**
   * The diagram of "a and b" or of "a or b", by Bryant's apply algorithm. It takes the first cell
   * that either asks about, and solves the two smaller problems in which that is unmarked and marked.
   */
  private apply(operator: Operator, a: number, b: number): number {
    this.steps++;
    checkLimit(this.steps, this.maxSteps, 'steps of search for an exact answer');
    // The order of the operands does not matter. With the lesser first, a terminal node is in `a`.
    if (a > b) return this.apply(operator, b, a);
    if (a === b) return a;
    if (a === NO) return operator === 'and' ? NO : b;
    if (a === YES) return operator === 'or' ? YES : b;

    const slot = this.cache.slotOf(operator, a, b);
    const cached = this.cache.lookUp(slot, operator, a, b);
    if (cached !== undefined) return cached;

    const { nodes } = this;
    const level = Math.min(nodes.level(a), nodes.level(b));
    // An operand that does not ask about this cell is the same in both cases.
    const aAsks = nodes.level(a) === level;
    const bAsks = nodes.level(b) === level;
    const aIfUnmarked = aAsks ? nodes.ifUnmarked(a) : a;
    const bIfUnmarked = bAsks ? nodes.ifUnmarked(b) : b;
    const aIfMarked = aAsks ? nodes.ifMarked(a) : a;
    const bIfMarked = bAsks ? nodes.ifMarked(b) : b;
    const ifUnmarked = this.apply(operator, aIfUnmarked, bIfUnmarked);
    const ifMarked = this.apply(operator, aIfMarked, bIfMarked);

    const result = this.makeNode(level, ifUnmarked, ifMarked);
    // If the cache has grown meanwhile, the slot is out of date. That only loses this one entry.
    this.cache.store(slot, operator, a, b, result);
    return result;
  }

  private makeNode(level: number, ifUnmarked: number, ifMarked: number): number {
    // A question whose answer makes no difference is not asked.
    if (ifUnmarked === ifMarked) return ifMarked;
    const node = this.nodes.findOrAdd(level, ifUnmarked, ifMarked);
    checkLimit(this.nodes.count, this.maxNodes, 'partial results for an exact answer');
    this.cache.growTo(this.nodes.capacity);
    return node;
  }
}

function cellsIn(requirement: Requirement): number[] {
  return requirement.kind === 'sets' ? requirement.sets.flat() : requirement.parts.flatMap(cellsIn);
}

/**
 * Orders the cells row by row on a tall board, and column by column on a wide one. That leaves the
 * fewest patterns half decided at any level, which keeps the diagram small.
 */
function sweepOrder(cell: number, { rows, cols }: Size): number {
  return cols > rows ? colOf(cell, cols) * rows + rowOf(cell, cols) : cell;
}
