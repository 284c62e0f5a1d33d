LINES = [
    (0, 1, 2), (3, 4, 5), (6, 7, 8),
    (0, 3, 6), (1, 4, 7), (2, 5, 8),
    (0, 4, 8), (2, 4, 6),
]


def ask_for_square(board, player):
    """Gives the index of an empty square, or None if the move is refused."""
    try:
        row, col = map(int, input(player + ", your move: ").split())
    except ValueError:
        print("Type two numbers.")
        return None
    if not (1 <= row <= 3 and 1 <= col <= 3):
        print("Rows and columns go from 1 to 3.")
        return None
    square = 3 * (row - 1) + col - 1
    if board[square] != " ":
        print("That square is already taken.")
        return None
    return square


def print_board(board):
    print("\n-+-+-\n".join("|".join(board[start:start + 3]) for start in (0, 3, 6)))


def main():
    board = [" "] * 9
    player = "X"
    moves = 0
    while True:
        square = ask_for_square(board, player)
        if square is None:
            continue
        board[square] = player
        moves += 1
        print_board(board)
        if any(all(board[i] == player for i in line) for line in LINES):
            print(player, "wins!")
            return
        if moves >= 9:
            print("It is a draw.")
            return
        player = "O" if player == "X" else "X"


main()
