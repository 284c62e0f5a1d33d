# A mark is "X" or "O". The columns are numbered from 0, starting on the left.
# Replace the last line of each method with your own code.


class Board:
    def __init__(self, rows, cols):
        """Makes an empty board of this size."""
        pass

    def drop(self, col, mark):
        """Drops a disc into a column that has room."""
        pass

    def can_drop(self, col):
        """Returns True if the column exists and has room for another disc."""
        return False

    def is_full(self):
        """Returns True if no column has room."""
        return False

    def has_won(self, mark):
        """Returns True if this player has four in a line."""
        return False
