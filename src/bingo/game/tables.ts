// The tables in which a hall keeps its cards' numbers and marks. They are typed arrays, so that a
// million cards need no objects. This file imports nothing, which lets the bundler inline its constants.

// A place is a card and one of its cells, packed into one integer.

/** The low bits of a place hold its cell. Ten are enough for `MAX_CARD_CELLS`. */
const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;

export function placeOf(card: number, cell: number): number {
  return (card << CELL_BITS) | cell;
}

export function cardAt(place: number): number {
  return place >> CELL_BITS;
}

export function cellAt(place: number): number {
  return place & CELL_MASK;
}

/** The places that hold one ball are the first `count` of `places`. */
interface PlaceList {
  places: Int32Array;
  count: number;
}

/** A ball's list begins with room for this many times the mean, so that few lists have to grow. */
const SPARE_ROOM = 1.1;

/** An inverted index from each ball to the places that hold it, so that a call searches no cards. */
export class BallIndex {
  /** A sparse array, which is much quicker than a map. */
  private readonly byBall: (PlaceList | undefined)[] = [];
  private readonly firstLength: number;
  /** The lists begin as parts of one array, which is quicker to make than many. This is the rest of it. */
  private unused: Int32Array;

  constructor(
    private readonly balls: { readonly list: readonly number[]; has(ball: number): boolean },
    expectedPlaces: number,
  ) {
    this.firstLength = Math.ceil((SPARE_ROOM * expectedPlaces) / balls.list.length);
    this.unused = new Int32Array(this.firstLength * balls.list.length);
  }

  /** Adds a card. A cell with no number is negative. */
  add(card: number, cells: readonly number[]): void {
    const { byBall } = this;
    for (let cell = 0; cell < cells.length; cell++) {
      const ball = cells[cell];
      if (ball < 0) continue;
      const list = byBall[ball] ?? this.startList(ball);
      if (list === undefined) continue;
      const { places, count } = list;
      if (count === places.length) list.places = withRoomFor(places, count + 1);
      list.places[count] = placeOf(card, cell);
      list.count = count + 1;
    }
  }

  /** The places that hold a ball, in the order of the cards. */
  placesOf(ball: number): Int32Array {
    const list = this.byBall[ball];
    return list ? list.places.subarray(0, list.count) : new Int32Array(0);
  }

  /** A number that is not in play gets no list. */
  private startList(ball: number): PlaceList | undefined {
    if (!this.balls.has(ball)) return undefined;
    this.byBall[ball] = { places: this.unused.subarray(0, this.firstLength), count: 0 };
    this.unused = this.unused.subarray(this.firstLength);
    return this.byBall[ball];
  }
}

/** A word of an `Int32Array` holds 2⁵ = 32 bits. */
const WORD_SHIFT = 5;
const BITS_PER_WORD = 1 << WORD_SHIFT;

/**
 * A list of sets of cells, each stored as a bit set: cell n is in the set if bit n is 1. The sets
 * lie end to end in one array, and are named by their indexes.
 */
export class CellSets {
  private readonly wordsPerSet: number;
  private words: Int32Array;

  /** Makes `count` empty sets, for a grid of `cells` cells. */
  constructor(count: number, cells: number) {
    this.wordsPerSet = Math.ceil(cells / BITS_PER_WORD);
    this.words = new Int32Array(count * this.wordsPerSet);
    // Vue wraps no sealed object in a proxy, which would slow every access.
    Object.seal(this);
  }

  /** Adds empty sets, if need be, so that there are at least `count`. */
  makeRoomFor(count: number): void {
    this.words = withRoomFor(this.words, count * this.wordsPerSet);
  }

  has(set: number, cell: number): boolean {
    return (this.words[this.wordOf(set, cell)] & bitOf(cell)) !== 0;
  }

  add(set: number, cell: number): void {
    this.words[this.wordOf(set, cell)] |= bitOf(cell);
  }

  remove(set: number, cell: number): void {
    this.words[this.wordOf(set, cell)] &= ~bitOf(cell);
  }

  /** Makes a set equal to one in `source`, which is this list or another for the same grid. */
  copyFrom(set: number, source: CellSets, sourceSet: number): void {
    const { words, wordsPerSet } = this;
    for (let i = 0; i < wordsPerSet; i++) {
      words[set * wordsPerSet + i] = source.words[sourceSet * wordsPerSet + i];
    }
  }

  /** Whether a set contains the whole of one of the sets of `others`, from `start` until `end`. */
  containsOneOf(set: number, others: CellSets, start: number, end: number): boolean {
    if (this.wordsPerSet === 1) {
      // The usual cards fit in one word, and this shorter loop makes their calls much quicker.
      const word = this.words[set];
      const otherWords = others.words;
      for (let other = start; other < end; other++) {
        if (hasAllBits(word, otherWords[other])) return true;
      }
    } else {
      for (let other = start; other < end; other++) {
        if (this.contains(set, others, other)) return true;
      }
    }
    return false;
  }

  private contains(set: number, others: CellSets, other: number): boolean {
    const { words, wordsPerSet } = this;
    for (let i = 0; i < wordsPerSet; i++) {
      const wanted = others.words[other * wordsPerSet + i];
      if (!hasAllBits(words[set * wordsPerSet + i], wanted)) return false;
    }
    return true;
  }

  /** The index of the word that holds a cell's bit. The shift divides and rounds down. */
  private wordOf(set: number, cell: number): number {
    return set * this.wordsPerSet + (cell >> WORD_SHIFT);
  }
}

function hasAllBits(word: number, wanted: number): boolean {
  return (word & wanted) === wanted;
}

/** A word in which only the cell's bit is 1. A shift counts modulo 32. */
function bitOf(cell: number): number {
  return 1 << cell;
}

/**
 * The array itself if it has `length` items, or else a longer copy that is padded with zeros. The
 * length at least doubles, so that adding items one at a time takes linear time in all.
 */
export function withRoomFor(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}
