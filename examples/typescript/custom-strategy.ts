// A game of your own: the first player to mark the four corners of a rectangle wins.
//
//   npx tsc --project examples/typescript
//   node examples/typescript/dist/custom-strategy.js
import { defineStrategy, Game } from 'gridrules';
import type { Cell, Rules, Size, WinStrategy } from 'gridrules';
import { boardToText } from 'gridrules/render';

/** Every way to choose two of the numbers from 0 to count - 1, the smaller one first. */
function* pairsBelow(count: number): Generator<[number, number]> {
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) {
      yield [first, second];
    }
  }
}

/** A pattern is a list of cells. Any two rows and any two columns cross at a rectangle's corners. */
function* rectanglesOn({ rows, cols }: Size): Generator<Cell[]> {
  for (const [top, bottom] of pairsBelow(rows)) {
    for (const [left, right] of pairsBelow(cols)) {
      yield [
        { row: top, col: left },
        { row: top, col: right },
        { row: bottom, col: left },
        { row: bottom, col: right },
      ];
    }
  }
}

// A strategy is a set of patterns, so this is all that the library needs to know.
const rectangle: WinStrategy = defineStrategy({
  name: 'rectangle',
  description: 'Mark the four corners of a rectangle.',
  patterns: rectanglesOn,
});

/** The compiler checks that this switch covers every status. */
function describeGame(game: Game): string {
  switch (game.status) {
    case 'playing':
      return `Player ${game.turn} is to move.`;
    case 'won':
      return `Player ${game.winner} wins with a ${game.wins[0].name}.`;
    case 'draw':
      return 'The game is a draw.';
  }
}

const rules: Rules = { rows: 4, cols: 4, win: rectangle };
const game = new Game(rules);
const moves: Cell[] = [
  { row: 0, col: 0 },
  { row: 1, col: 1 },
  { row: 0, col: 3 },
  { row: 1, col: 2 },
  { row: 2, col: 0 },
  { row: 3, col: 1 },
  { row: 2, col: 3 },
];
for (const move of moves) {
  game.play(move);
}

console.log(boardToText(game.board, { wins: game.wins }));
console.log(describeGame(game));
