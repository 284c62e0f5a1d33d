import type { Size } from '../board/cells.js';
import {
  checkLimit,
  MAX_DIAGRAM_CELLS,
  MAX_DIAGRAM_NODES,
  MAX_SEARCH_STEPS,
} from '../internal/limits.js';
import type { Requirement } from './requirement.js';

export const NO = 0;
export const YES = 1;

/** A 7×7 card is worth a few seconds. Anything larger gets a tenth of the budget, to be refused soon. */
const ORDINARY_CELLS = 49;
const THRIFT = 10;

const hash = (a: number, b: number, c: number): number => {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
};

function cellsIn(needs: Requirement): number[] {
  return needs.kind === 'sets' ? needs.sets.flat() : needs.parts.flatMap(cellsIn);
}

/**
 * A reduced, ordered binary decision diagram (Bryant, 1986) of the question "do these marks win?".
 * Each node asks about one cell, and equal questions share a node, so a few thousand nodes can
 * stand for all 2⁴⁸ ways to mark a 7×7 card. A node's number is greater than its children's.
 */
export class DecisionDiagram {
  /** The number of cells that matter. They are asked about in order, one at each level. */
  readonly levels: number;
  readonly root: number;
  /** The number of nodes, `NO` and `YES` included. */
  size = 2;

  /** Three numbers a node: its level, and where to go if that cell is unmarked or marked. */
  private nodes = new Int32Array(3 * 256);
  /** An open-addressed hash table of the nodes. */
  private table = new Int32Array(512);
  /** Recent results of `join`, three numbers each. A newer one may push an older one out. */
  private memo = new Int32Array(3 * 256);
  private steps = 0;
  private readonly thrift: number;
  private readonly levelOf: Map<number, number>;

  constructor(needs: Requirement, { rows, cols }: Size) {
    // Sweeping along the longer side leaves fewer patterns half decided at any level.
    const place = (cell: number): number =>
      cols > rows ? (cell % cols) * rows + cell / cols : cell;
    const cells = [...new Set(cellsIn(needs))];
    checkLimit(cells.length, MAX_DIAGRAM_CELLS, 'cells in play for an exact answer');
    cells.sort((a, b) => place(a) - place(b));
    this.thrift = cells.length > ORDINARY_CELLS ? THRIFT : 1;
    this.levelOf = new Map(cells.map((cell, level) => [cell, level]));
    this.levels = this.nodes[3 * NO] = this.nodes[3 * YES] = cells.length;
    this.root = this.build(needs);
  }

  level(node: number): number {
    return this.nodes[3 * node];
  }

  ifUnmarked(node: number): number {
    return this.nodes[3 * node + 1];
  }

  ifMarked(node: number): number {
    return this.nodes[3 * node + 2];
  }

  private build(needs: Requirement): number {
    if (needs.kind !== 'sets') {
      const settles = needs.kind === 'any' ? YES : NO;
      return needs.parts.map((part) => this.build(part)).reduce((a, b) => this.join(settles, a, b));
    }
    if (needs.count > needs.sets.length) return NO;
    const chains = needs.sets.map((set) =>
      set
        .map((cell) => this.levelOf.get(cell) ?? 0)
        .sort((a, b) => b - a)
        .reduce((rest, level) => this.node(level, NO, rest), YES),
    );
    // Deepest first, so that each new set rebuilds only the top of the diagram.
    chains.sort((a, b) => this.level(b) - this.level(a));
    const atLeast = new Int32Array(needs.count + 1).fill(YES, 0, 1);
    for (const chain of chains) {
      for (let n = needs.count; n > 0; n--) {
        atLeast[n] = this.join(YES, atLeast[n], this.join(NO, chain, atLeast[n - 1]));
      }
    }
    return atLeast[needs.count];
  }

  /** "a or b" if one `YES` settles the matter; "a and b" if one `NO` does. */
  private join(settles: number, a: number, b: number): number {
    checkLimit(++this.steps, MAX_SEARCH_STEPS / this.thrift, 'steps of search for an exact answer');
    if (a > b) return this.join(settles, b, a);
    if (a === settles || b === settles) return settles;
    if (a <= YES || a === b) return b;
    const key = settles ? a : -a;
    const slot = 3 * (hash(key, b, 0) & (this.memo.length / 3 - 1));
    if (this.memo[slot] === key && this.memo[slot + 1] === b) return this.memo[slot + 2];
    const level = Math.min(this.level(a), this.level(b));
    const asksA = this.level(a) === level;
    const asksB = this.level(b) === level;
    const result = this.node(
      level,
      this.join(settles, asksA ? this.ifUnmarked(a) : a, asksB ? this.ifUnmarked(b) : b),
      this.join(settles, asksA ? this.ifMarked(a) : a, asksB ? this.ifMarked(b) : b),
    );
    this.memo[slot] = key;
    this.memo[slot + 1] = b;
    this.memo[slot + 2] = result;
    return result;
  }

  private node(level: number, unmarked: number, marked: number): number {
    if (unmarked === marked) return marked;
    if (3 * this.size === this.nodes.length) this.grow();
    const slot = this.slotOf(level, unmarked, marked);
    if (this.table[slot] === 0) {
      checkLimit(
        this.size + 1,
        MAX_DIAGRAM_NODES / this.thrift,
        'partial results for an exact answer',
      );
      this.nodes[3 * this.size] = level;
      this.nodes[3 * this.size + 1] = unmarked;
      this.nodes[3 * this.size + 2] = marked;
      this.table[slot] = this.size++;
    }
    return this.table[slot];
  }

  private slotOf(level: number, unmarked: number, marked: number): number {
    const mask = this.table.length - 1;
    for (let slot = hash(level, unmarked, marked) & mask; ; slot = (slot + 1) & mask) {
      const node = this.table[slot];
      if (node === 0) return slot;
      if (
        this.ifMarked(node) === marked &&
        this.ifUnmarked(node) === unmarked &&
        this.level(node) === level
      ) {
        return slot;
      }
    }
  }

  private grow(): void {
    const old = this.nodes;
    this.nodes = new Int32Array(4 * old.length);
    this.nodes.set(old);
    this.table = new Int32Array(4 * this.table.length);
    if (this.memo.length < 3 * 2 ** 18) this.memo = new Int32Array(4 * this.memo.length);
    for (let node = 2; node < this.size; node++) {
      this.table[this.slotOf(this.level(node), this.ifUnmarked(node), this.ifMarked(node))] = node;
    }
  }
}
