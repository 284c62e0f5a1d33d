# Tic-tac-toe for two players. board[0][0] is the square that is typed as "1 1".


def print_board(board):
    for row in board:
        print(" ".join(row))


def main():
    board = [["."] * 3 for _ in range(3)]
    player = "X"
    while True:
        words = input(player + ", your move: ").split()
        # Refuse a bad move here.
        row, col = int(words[0]), int(words[1])
        board[row - 1][col - 1] = player
        print_board(board)
        # End the game here if it is over. If it is not, change the player.


main()
