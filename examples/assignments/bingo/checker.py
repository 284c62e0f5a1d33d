# board[row][col] is one cell. Row 0 is the top, and column 0 is the left.
# A cell is 0 if it is unmarked, and otherwise 1.
# The free space in the centre is always 1.
# Return True if the card has won, and False if not.


def has_line(board):
    """To win: Mark every cell of one row, column or full-length diagonal."""
    return False  # Replace this with your own code.


def has_corners(board):
    """To win: Mark the four corner cells."""
    return False  # Replace this with your own code.


def has_stamp(board):
    """To win: Mark a 2×2 block of cells anywhere."""
    return False  # Replace this with your own code.
