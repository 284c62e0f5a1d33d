# The bug: in Python, column -1 is the last column, so a line can run off the left edge.
def check_winner(board, k):
    size = len(board)
    for row in range(size):
        for col in range(size):
            for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
                if row + down * (k - 1) >= size or col + right * (k - 1) >= size:
                    continue
                line = {board[row + down * i][col + right * i] for i in range(k)}
                if len(line) == 1 and 0 not in line:
                    return board[row][col]
    return 0
