# The search uses only the helpers, so a bug that is planted in another task cannot reach it.
import numpy as np

ROWS = 6
COLS = 7
DEPTH = 3
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def lines_along(directions):
    """Returns each line of four, as indexes into the flattened board."""
    return np.array(
        [
            [(row + i * up) * COLS + col + i * right for i in range(4)]
            for up, right in directions
            for row in range(ROWS - 3 * up)
            for col in range(COLS)
            if 0 <= col + 3 * right < COLS
        ]
    )


LINES = lines_along(DIRECTIONS)


def holds_any(lines, board, player):
    return (board.ravel()[lines] == player).all(axis=1).any()


def scores_by_column(board, player, depth):
    """Negamax: the score of each move, for the player who makes it."""
    scores = {}
    for col, height in enumerate(np.count_nonzero(board, axis=0)):
        if height == ROWS:
            continue
        board[height, col] = player
        if holds_any(LINES, board, player):
            scores[col] = 1
        else:
            replies = scores_by_column(board, 3 - player, depth - 1) if depth > 1 else {}
            scores[col] = -max(replies.values(), default=0)
        board[height, col] = 0
    return scores


def new_board():
    return np.zeros((ROWS, COLS))


def open_columns(board):
    return [col for col in range(COLS) if board[ROWS - 1, col] == 0]


def drop_disc(board, col, player):
    board[np.count_nonzero(board[:, col]), col] = player


def has_won(board, player):
    return holds_any(LINES, board, player)  # A numpy boolean, not Python's own.


def choose_column(board, player):
    scores = scores_by_column(board, player, DEPTH)
    return max(scores, key=scores.get)
