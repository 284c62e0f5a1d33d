// Five in a row once more, on a flat array, to check forced wins on real boards. It shares no code with src.
export const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export class FiveInARow {
  constructor({ size, exact }, moves) {
    Object.assign(this, { size, exact, known: new Map(), marks: Array(size * size).fill(0) });
    moves.forEach(([row, col], n) => (this.marks[row * size + col] = 1 + (n % 2)));
  }

  empties() {
    return [...this.marks.keys()].filter((cell) => this.marks[cell] === 0);
  }

  /** The cell so many steps away. Off the board, it is an index that holds no mark. */
  step(cell, down, right, steps) {
    const row = Math.floor(cell / this.size) + down * steps;
    const col = (cell % this.size) + right * steps;
    return row >= 0 && row < this.size && col >= 0 && col < this.size
      ? row * this.size + col
      : this.marks.length;
  }

  winsAt(cell, player) {
    if (this.marks[cell] !== 0) return false;
    for (const [down, right] of STEPS) {
      let length = 1;
      for (let i = 1; this.marks[this.step(cell, down, right, i)] === player; i++) length++;
      for (let i = -1; this.marks[this.step(cell, down, right, i)] === player; i--) length++;
      if (length === 5 || (length > 5 && !this.exact)) return true;
    }
    return false;
  }

  winningCells(player) {
    return this.empties().filter((cell) => this.winsAt(cell, player));
  }

  /** The winning cells on the lines through one cell, which are all that a mark there can add. */
  winningCellsNear(cell, player) {
    const cells = [];
    for (const [down, right] of STEPS) {
      if (this.countAlong(cell, down, right, player) < 4) continue;
      for (let i = -4; i <= 4; i++) {
        const other = this.step(cell, down, right, i);
        if (this.winsAt(other, player)) cells.push(other);
      }
    }
    return cells;
  }

  /** The player's marks within four steps of a cell, either way along one line. */
  countAlong(cell, down, right, player) {
    let count = 0;
    for (let i = -4; i <= 4; i++)
      if (this.marks[this.step(cell, down, right, i)] === player) count++;
    return count;
  }

  /** Asks a question with one more mark on the board. */
  with(cell, player, ask) {
    this.marks[cell] = player;
    const answer = ask();
    this.marks[cell] = 0;
    return answer;
  }

  /** Whether the player to move wins with at most `fours` fours in a row. */
  winsByFours(player, fours) {
    if (this.winningCells(player).length > 0) return true;
    const other = 3 - player;
    const search = (left, mustBlock) => {
      if (left === 0 || mustBlock.length > 1) return false;
      return (mustBlock.length > 0 ? mustBlock : this.empties()).some((cell) =>
        this.with(cell, player, () => {
          const wins = this.winningCellsNear(cell, player);
          if (wins.length !== 1) return wins.length > 1;
          return this.with(wins[0], other, () =>
            search(left - 1, this.winningCellsNear(wins[0], other)),
          );
        }),
      );
    };
    return search(fours, this.winningCells(other));
  }

  /**
   * Whether the attacker, who has just moved, wins after every one of the defender's moves.
   * `suggest(line)` proposes the attacker's next move after these further cells. It is not trusted.
   */
  beatsEveryDefence(attacker, suggest, line = []) {
    const key = this.marks.join('');
    if (!this.known.has(key)) this.known.set(key, this.tryEveryDefence(attacker, suggest, line));
    return this.known.get(key);
  }

  tryEveryDefence(attacker, suggest, line) {
    const defender = 3 - attacker;
    const replies = this.empties();
    if (replies.length === 0 || this.winningCells(defender).length > 0) return false;
    const wins = this.winningCells(attacker);
    const isFork = (cell) =>
      this.with(cell, attacker, () => this.winningCellsNear(cell, attacker).length > 1);
    const forks = wins.length > 0 ? [] : replies.filter(isFork);
    // The solver's proofs are made of threats, so a move that threatens nothing is a failure.
    if (wins.length + forks.length === 0) return false;

    return replies.every((reply) =>
      this.with(reply, defender, () => {
        if (wins.some((cell) => cell !== reply)) return true;
        const isFour = this.winningCellsNear(reply, defender).length > 0;
        if (!isFour && forks.some((cell) => cell !== reply && isFork(cell))) return true;
        const move = suggest([...line, reply]);
        return (
          this.marks[move] === 0 &&
          this.with(move, attacker, () =>
            this.beatsEveryDefence(attacker, suggest, [...line, reply, move]),
          )
        );
      }),
    );
  }
}
