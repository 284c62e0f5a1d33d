# board[row][col] is one cell. Row 0 is the top, and column 0 is the left.
# A cell is 0 if it is empty, and otherwise 1 or 2.
# The board is square, of any size, and k is the length of a winning line.
# Return the winner's mark, 1 or 2, or 0 if nobody has won. A draw has no winner.


def check_winner(board, k):
    """To win: Mark k or more in a row: across, down or diagonally."""
    return 0  # Replace this with your own code.
