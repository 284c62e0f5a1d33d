def check_winner(board, k):
    size = len(board)
    for row in range(size):
        for col in range(size):
            mark = board[row][col]
            if mark == 0:
                continue
            for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
                r, c, length = row, col, 0
                while 0 <= r < size and 0 <= c < size and board[r][c] == mark:
                    r, c, length = r + down, c + right, length + 1
                if length >= k:
                    return mark
    return 0
