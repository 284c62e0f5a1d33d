// How a decision diagram is stored: its nodes, and a cache of operations on them. Keep this file
// free of imports: only then does the bundler replace its constants by their values, which is faster.

/** The two terminal nodes of a decision diagram, which are its answers. */
export const NO = 0;
export const YES = 1;
const TERMINAL_COUNT = 2;

// A node is three consecutive numbers in one array, as there can be millions of nodes.
const LEVEL = 0;
const IF_UNMARKED = 1;
const IF_MARKED = 2;
const NODE_FIELDS = 3;

/** The capacity is always a power of two, so that a bit mask can pick a slot of a hash table. */
const INITIAL_CAPACITY = 256;
const GROWTH_FACTOR = 4;
/** The hash table is at most half full, which keeps searches in it short. */
const SLOTS_PER_NODE = 2;
/** The terminal nodes are not in the hash table, so the number of `NO` can mean an empty slot. */
const EMPTY_SLOT = 0;

// An entry of the cache is three consecutive numbers in one array.
const FIRST_KEY = 0;
const SECOND_KEY = 1;
const RESULT = 2;
const ENTRY_FIELDS = 3;
const MAX_ENTRIES = 262_144;

// Multiplicative hashing: a large odd multiplier mixes a number's bits into the high bits of the
// product, and a shift brings those back down.
const MULTIPLIER_A = 0x9e3779b1;
const MULTIPLIER_B = 0x85ebca6b;
const MULTIPLIER_C = 0xc2b2ae35;
const HASH_SHIFT = 15;

function hashOf(a: number, b: number, c = 0): number {
  const mixed =
    Math.imul(a, MULTIPLIER_A) ^ Math.imul(b, MULTIPLIER_B) ^ Math.imul(c, MULTIPLIER_C);
  return mixed ^ (mixed >>> HASH_SHIFT);
}

/**
 * The nodes of a decision diagram, numbered in the order in which they were made. A hash table (the
 * "unique table") ensures that no two of them have the same level and the same children.
 */
export class DiagramNodes {
  /** The number of nodes, `NO` and `YES` included. */
  count = TERMINAL_COUNT;
  /** The number of nodes for which there is room. */
  capacity = INITIAL_CAPACITY;

  private fields = new Int32Array(NODE_FIELDS * INITIAL_CAPACITY);
  private slots = new Int32Array(SLOTS_PER_NODE * INITIAL_CAPACITY);

  constructor(terminalLevel: number) {
    this.fields[NODE_FIELDS * NO + LEVEL] = terminalLevel;
    this.fields[NODE_FIELDS * YES + LEVEL] = terminalLevel;
  }

  level(node: number): number {
    return this.fields[NODE_FIELDS * node + LEVEL];
  }

  ifUnmarked(node: number): number {
    return this.fields[NODE_FIELDS * node + IF_UNMARKED];
  }

  ifMarked(node: number): number {
    return this.fields[NODE_FIELDS * node + IF_MARKED];
  }

  /** The node with this level and these children. It is made if it does not exist yet. */
  findOrAdd(level: number, ifUnmarked: number, ifMarked: number): number {
    if (this.count === this.capacity) this.grow();
    const slot = this.slotOf(level, ifUnmarked, ifMarked);
    if (this.slots[slot] !== EMPTY_SLOT) return this.slots[slot];

    const node = this.count;
    this.count++;
    this.fields[NODE_FIELDS * node + LEVEL] = level;
    this.fields[NODE_FIELDS * node + IF_UNMARKED] = ifUnmarked;
    this.fields[NODE_FIELDS * node + IF_MARKED] = ifMarked;
    this.slots[slot] = node;
    return node;
  }

  /** Finds, by linear probing, the slot that holds such a node or the empty slot where it belongs. */
  private slotOf(level: number, ifUnmarked: number, ifMarked: number): number {
    const mask = this.slots.length - 1;
    let slot = hashOf(level, ifUnmarked, ifMarked) & mask;
    while (this.slots[slot] !== EMPTY_SLOT) {
      const node = this.slots[slot];
      const isMatch =
        this.ifMarked(node) === ifMarked &&
        this.ifUnmarked(node) === ifUnmarked &&
        this.level(node) === level;
      if (isMatch) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private grow(): void {
    const oldFields = this.fields;
    this.capacity *= GROWTH_FACTOR;
    this.fields = new Int32Array(NODE_FIELDS * this.capacity);
    this.fields.set(oldFields);
    this.slots = new Int32Array(SLOTS_PER_NODE * this.capacity);
    for (let node = TERMINAL_COUNT; node < this.count; node++) {
      const slot = this.slotOf(this.level(node), this.ifUnmarked(node), this.ifMarked(node));
      this.slots[slot] = node;
    }
  }
}

/** The two ways to combine decision diagrams. */
export type Operator = 'and' | 'or';

/**
 * Remembers recent results of combining two nodes (memoization). It is a hash table in which a new
 * entry replaces the one in its slot: a result that is lost is just worked out again.
 */
export class OperationCache {
  private entries: Int32Array;

  /** `capacity`, the number of entries, must be a power of two. */
  constructor(private capacity: number) {
    this.entries = new Int32Array(ENTRY_FIELDS * capacity);
  }

  /** Where the result for these operands is kept. */
  slotOf(operator: Operator, a: number, b: number): number {
    return ENTRY_FIELDS * (hashOf(firstKey(operator, a), b) & (this.capacity - 1));
  }

  lookUp(slot: number, operator: Operator, a: number, b: number): number | undefined {
    const { entries } = this;
    const isMatch =
      entries[slot + FIRST_KEY] === firstKey(operator, a) && entries[slot + SECOND_KEY] === b;
    return isMatch ? entries[slot + RESULT] : undefined;
  }

  store(slot: number, operator: Operator, a: number, b: number, result: number): void {
    this.entries[slot + FIRST_KEY] = firstKey(operator, a);
    this.entries[slot + SECOND_KEY] = b;
    this.entries[slot + RESULT] = result;
  }

  /** Makes room for more entries, up to a limit. A cache that grows starts empty again. */
  growTo(capacity: number): void {
    if (capacity <= this.capacity || capacity > MAX_ENTRIES) return;
    this.capacity = capacity;
    this.entries = new Int32Array(ENTRY_FIELDS * capacity);
  }
}

/** An operand is a positive number, so its sign is free to record the operator. */
function firstKey(operator: Operator, a: number): number {
  return operator === 'or' ? a : -a;
}
