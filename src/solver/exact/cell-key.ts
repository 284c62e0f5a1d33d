const BITS_PER_CELL = 2;
const CELLS_PER_WORD = 16;

/** Identifies a two-player position by the marks that were made since a search began. */
export class CellKey {
  readonly words: Int32Array;

  constructor(cellCount: number) {
    this.words = new Int32Array(Math.ceil(cellCount / CELLS_PER_WORD));
  }

  /** Adds a player's mark to the key, or removes it if it is there. */
  toggle(cell: number, player: number): void {
    const word = Math.floor(cell / CELLS_PER_WORD);
    const shift = (cell % CELLS_PER_WORD) * BITS_PER_CELL;
    this.words[word] ^= player << shift;
  }
}
