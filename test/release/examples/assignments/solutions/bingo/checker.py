def has_line(board):
    diagonals = [[board[i][i] for i in range(5)], [board[i][4 - i] for i in range(5)]]
    return any(all(line) for line in board + list(zip(*board)) + diagonals)


def has_corners(board):
    return all(board[row][col] for row in (0, 4) for col in (0, 4))


def has_stamp(board):
    return any(
        all(board[top][left : left + 2] + board[top + 1][left : left + 2])
        for top in range(4)
        for left in range(4)
    )
