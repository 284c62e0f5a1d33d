# A board is a numpy array of 6 rows and 7 columns. Row 0 is the BOTTOM row.
# A cell is 0 if it is empty, and otherwise the player who holds it, 1 or 2.
# Replace the last line of each function with your own code.
import numpy as np

ROWS = 6
COLS = 7


def new_board():
    """Returns an empty board."""
    return np.array([])


def open_columns(board):
    """Returns a list of the columns that have room."""
    return []


def drop_disc(board, col, player):
    """Changes the board: puts the player's disc in the lowest empty cell of the column."""
    pass


def has_won(board, player):
    """Returns True if the player has four in a line."""
    return False


def choose_column(board, player):
    """Returns the column in which the player should move, looking three moves ahead."""
    return 0
