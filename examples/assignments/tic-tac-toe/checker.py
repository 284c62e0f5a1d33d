# board[row][col] is one cell. Row 0 is the top, and column 0 is the left.
# A cell is " " if it is empty, and otherwise "X" or "O".
# Return the winner's mark, "X" or "O", or " " if nobody has won. A draw has no winner.


def check_winner(board):
    """To win: Mark 3 or more in a row: across, down or diagonally."""
    return " "  # Replace this with your own code.
