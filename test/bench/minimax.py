"""A right solution to the minimax template, with no pruning and no cache, as a student writes it."""
import copy

LINES = (
    [[(row, col) for col in range(3)] for row in range(3)]
    + [[(row, col) for row in range(3)] for col in range(3)]
    + [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]
)


def new_board():
    return [[None] * 3 for _ in range(3)]


def whose_turn(board):
    return "X" if sum(row.count(None) for row in board) % 2 == 1 else "O"


def legal_moves(board):
    return {(row, col) for row in range(3) for col in range(3) if board[row][col] is None}


def apply_move(board, move):
    if move not in legal_moves(board):
        raise ValueError("That cell cannot be played.")
    after = copy.deepcopy(board)
    after[move[0]][move[1]] = whose_turn(board)
    return after


def final_score(board):
    for (a, b), (c, d), (e, f) in LINES:
        if board[a][b] is not None and board[a][b] == board[c][d] == board[e][f]:
            return 1 if board[a][b] == "X" else -1
    return 0


def is_over(board):
    return final_score(board) != 0 or not legal_moves(board)


def value(board):
    if is_over(board):
        return final_score(board)
    best = max if whose_turn(board) == "X" else min
    return best(value(apply_move(board, move)) for move in legal_moves(board))


def best_move(board):
    if is_over(board):
        return None
    best = max if whose_turn(board) == "X" else min
    return best(legal_moves(board), key=lambda move: value(apply_move(board, move)))
