import { FORMAT, gradeYourself, inARowGame, type Template } from './template.js';

const HANDOUT = `# k in a row, in a window

You will write a game for two people who share a mouse, using John Zelle's \`graphics.py\`. It is
tic-tac-toe on a board of any size, with any number of marks in a row to win. Start from \`game.py\`,
and hand in that one file. To run it yourself, put your course's copy of \`graphics.py\` beside it.

## Three questions

First ask these questions in the terminal, in this order, and no others.

| Question                         | Smallest answer | Largest answer                                |
| -------------------------------- | --------------- | --------------------------------------------- |
| \`Window side length in pixels: \` | 100             | 1000                                          |
| \`Number of squares per side: \`   | 3               | The side length divided by 10, rounded down   |
| \`Squares in a row to win: \`      | 1               | The number of squares per side                |

If an answer is not a whole number in its range, print an error that gives the range, and end the
program. For the first question that is \`Error: must be a number between 100 and 1000.\`

## The game

Open a square window of that size, and draw a grid that fills it, with no margin. Player 1 and
Player 2 take turns to click a square, and Player 1 goes first. Draw the player's mark in that square.
The marks are up to you, but the two players' marks must look different.

A player wins with that many marks, or more, in an unbroken line: across, down, or along either
diagonal. Print these messages in the terminal. You may add words of your own.

| When                              | What to print                             | What happens next            |
| --------------------------------- | ----------------------------------------- | ---------------------------- |
| The square already has a mark     | \`Error: that square is already taken.\`    | The same player clicks again |
| A player has won                  | \`Winner: Player 1\` or \`Winner: Player 2\`  | One more click ends it       |
| The board is full, with no winner | \`Draw\`                                    | One more click ends it       |

## A way to start

1. Write one function that asks a question and checks the answer, and call it three times.
2. Keep the board as a list of lists, apart from what is drawn.
3. Only a line through the square that was just clicked can be new. For each of the four directions,
   count that player's marks on both sides of it. Take care at the edges: in Python, -1 is a valid
   index, and means the other side of the board.

## How it is graded

The grader answers your questions, and then clicks the middle of each square, on boards from 3×3 up
to 100×100. It has its own stand-in for \`graphics.py\`, so no window opens. A fifth of the marks are
for the questions. If a game goes wrong, you are shown the clicks of the shortest one that does.

${gradeYourself('game.py')}
`;

const STARTER = `from graphics import Circle, GraphWin, Point


def main():
    # Check each of these answers.
    pixels = int(input("Window side length in pixels: "))
    size = int(input("Number of squares per side: "))
    k = int(input("Squares in a row to win: "))

    window = GraphWin("k in a row", pixels, pixels)
    # After this, the top left corner is (0, 0), and each square is 1 wide.
    window.setCoords(0, size, size, 0)
    # Draw the grid here.

    while True:
        click = window.getMouse()
        row, col = int(click.getY()), int(click.getX())
        # Refuse a taken square here, and give each player a mark of their own.
        Circle(Point(col + 0.5, row + 0.5), 0.4).draw(window)
        # End the game here if it is over.


main()
`;

/** The last of these answers is outside the range, and so ends the program. */
function refusal(input: string[], low: number, high: number) {
  return { input, says: `between ${low} and ${high}`, exits: true };
}

export const kInARowGraphics: Template = {
  summary: "A whole game in a window, with Zelle's graphics.py",
  assignment: {
    ...FORMAT,
    games: [
      inARowGame(3, 3, 3),
      { ...inARowGame(4, 4, 1), weight: 0.25 },
      inARowGame(8, 8, 4),
      inARowGame(100, 100, 5),
    ],
    program: {
      setup: ['1000', '{rows}', '{k}'],
      move: 'click',
      says: { win: 'Winner: Player {player}', draw: 'Draw', occupied: 'already taken' },
      dialogues: [
        refusal(['99'], 100, 1000),
        refusal(['1001'], 100, 1000),
        refusal(['large'], 100, 1000),
        refusal(['100', '2'], 3, 10),
        refusal(['459', '46'], 3, 45),
        refusal(['500', '4.5'], 3, 50),
        refusal(['100', '10', '0'], 1, 10),
        refusal(['600', '7', '8'], 1, 7),
      ],
    },
  },
  files: { 'handout.md': HANDOUT, 'game.py': STARTER },
  starter: 'game.py',
};
