import sys

from graphics import Circle, GraphWin, Line, Point

COLOURS = {1: "red", 2: "blue"}


def ask(question, low, high):
    answer = input(question).strip()
    if not answer.isdigit() or not low <= int(answer) <= high:
        sys.exit(f"Error: must be a number between {low} and {high}.")
    return int(answer)


def count_from(board, row, col, row_step, col_step):
    """Counts the marks like that at (row, col) which follow it in one direction."""
    size, player, count = len(board), board[row][col], 0
    row, col = row + row_step, col + col_step
    while 0 <= row < size and 0 <= col < size and board[row][col] == player:
        row, col, count = row + row_step, col + col_step, count + 1
    return count


def has_won(board, row, col, k):
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]:
        ahead = count_from(board, row, col, down, across)
        behind = count_from(board, row, col, -down, -across)
        if behind + 1 + ahead >= k:
            return True
    return False


def play(window, size, k):
    board = [[0] * size for _ in range(size)]
    player, moves = 1, 0
    while moves < size * size:
        print(f"Player {player}: click a square.")
        click = window.getMouse()
        row, col = int(click.getY()), int(click.getX())
        if board[row][col] != 0:
            print("Error: that square is already taken.")
            continue
        board[row][col] = player
        moves += 1
        mark = Circle(Point(col + 0.5, row + 0.5), 0.4)
        mark.setFill(COLOURS[player])
        mark.draw(window)
        if has_won(board, row, col, k):
            return f"Winner: Player {player}."
        player = 3 - player
    return "Draw."


def main():
    pixels = ask("Window side length in pixels: ", 100, 1000)
    size = ask("Number of squares per side: ", 3, pixels // 10)
    k = ask("Squares in a row to win: ", 1, size)
    window = GraphWin("k in a row", pixels, pixels)
    window.setCoords(0, size, size, 0)
    for i in range(1, size):
        Line(Point(i, 0), Point(i, size)).draw(window)
        Line(Point(0, i), Point(size, i)).draw(window)
    print(play(window, size, k), "Click the window to exit.")
    window.getMouse()
    window.close()


main()
