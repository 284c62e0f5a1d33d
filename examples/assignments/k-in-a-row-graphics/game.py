from graphics import Circle, GraphWin, Point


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
