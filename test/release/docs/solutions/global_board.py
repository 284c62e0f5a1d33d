board = [[" "] * 3 for _ in range(3)]


def find_winner():
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    for a, b, c in board + list(zip(*board)) + diagonals:
        if a == b == c != " ":
            return a
    return " "
