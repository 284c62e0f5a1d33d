# A board is a list of three rows. A cell is "X", "O", or None if it is empty.
# A move is a pair, (row, col), counted from 0 at the top left. X moves first.
# Replace the last line of each function with your own code.


def new_board():
    """Returns an empty board."""
    return []


def whose_turn(board):
    """Returns "X" or "O", whichever moves next."""
    return "X"


def legal_moves(board):
    """Returns a list of all the moves that can be made."""
    return []


def apply_move(board, move):
    """Returns a new board with the move made. Raises ValueError if the move is not legal."""
    return board


def is_over(board):
    """Returns True if somebody has won or the board is full."""
    return False


def final_score(board):
    """Returns 1 if X has won, -1 if O has won, and 0 for a draw."""
    return 0


def best_move(board):
    """Returns a best move for the player whose turn it is, or None if the game is over."""
    return None
