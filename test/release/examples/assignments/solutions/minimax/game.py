# The search uses only the helpers, so a bug that is planted in another task cannot reach it.
from functools import lru_cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
SCORES = {"X": 1, "O": -1, None: 0}


def flatten(board):
    return tuple(cell for row in board for cell in row)


def winner(cells):
    for a, b, c in LINES:
        if cells[a] is not None and cells[a] == cells[b] == cells[c]:
            return cells[a]
    return None


def mover(cells):
    return "X" if cells.count("X") == cells.count("O") else "O"


@lru_cache(maxsize=None)
def search(cells):
    """Returns the value of the position, and a move that keeps it."""
    if winner(cells) or None not in cells:
        return SCORES[winner(cells)], None
    mark = mover(cells)
    options = []
    for i in range(9):
        if cells[i] is None:
            value, _ = search(cells[:i] + (mark,) + cells[i + 1 :])
            options.append((value, divmod(i, 3)))
    return max(options) if mark == "X" else min(options)


def new_board():
    return [[None] * 3 for _ in range(3)]


def whose_turn(board):
    return mover(flatten(board))


def legal_moves(board):
    return [(row, col) for row in range(3) for col in range(3) if board[row][col] is None]


def apply_move(board, move):
    row, col = move
    if not (0 <= row < 3 and 0 <= col < 3):
        raise ValueError("That cell is not on the board.")
    if board[row][col] is not None:
        raise ValueError("That cell is taken.")
    after = [list(cells) for cells in board]
    after[row][col] = mover(flatten(board))
    return after


def is_over(board):
    return winner(flatten(board)) is not None or None not in flatten(board)


def final_score(board):
    return SCORES[winner(flatten(board))]


def best_move(board):
    return search(flatten(board))[1]
