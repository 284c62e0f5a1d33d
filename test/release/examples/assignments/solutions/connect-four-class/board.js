const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export class Board {
  constructor(rows, cols) {
    this.rows = rows;
    this.columns = Array.from({ length: cols }, () => []);
  }

  drop(col, mark) {
    this.columns[col].push(mark);
  }

  canDrop(col) {
    return col >= 0 && col < this.columns.length && this.columns[col].length < this.rows;
  }

  isFull() {
    return this.columns.every((column) => column.length === this.rows);
  }

  hasWon(mark) {
    const holds = (row, col) => this.columns[col]?.[row] === mark;
    for (let col = 0; col < this.columns.length; col++) {
      for (let row = 0; row < this.rows; row++) {
        for (const [up, right] of DIRECTIONS) {
          if ([0, 1, 2, 3].every((i) => holds(row + i * up, col + i * right))) return true;
        }
      }
    }
    return false;
  }
}
