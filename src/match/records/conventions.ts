/** How the records of one game, and its players' words, depart from the usual ones. */
export interface Conventions {
  /** A forbidden move that has been played loses the game, as in renju. */
  readonly foulsLose?: boolean;
  /** A winning turn may go on to its last stone, since Connect6 servers take a whole turn at once. */
  readonly finishesTurns?: boolean;
  /** The letters that name the columns, if they are not `a` to `z`. */
  readonly columnLetters?: string;
  /** What a win by a pattern is called, where its cells would not explain it. */
  readonly patternName?: string;
}
