LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


def is_free(board, square):
    return str(square) in board


def free_squares(board):
    return [int(cell) for cell in board if cell.isdigit()]


def has_won(board, player):
    return any(all(board[int(square) - 1] == player for square in line) for line in LINES)
