DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]
WINS = {"B": "Black wins", "W": "White wins"}


def stone_at(board, row, col):
    if 0 <= row < len(board) and 0 <= col < len(board):
        return board[row][col]
    return "."


def game_state(board):
    for row, cells in enumerate(board):
        for col, stone in enumerate(cells):
            if stone == ".":
                continue
            for down, right in DIRECTIONS:
                if stone_at(board, row - down, col - right) == stone:
                    continue
                length = 1
                while stone_at(board, row + length * down, col + length * right) == stone:
                    length += 1
                if length == 5:
                    return WINS[stone]
    if any("." in cells for cells in board):
        return "Keep playing"
    return "It is a draw"
