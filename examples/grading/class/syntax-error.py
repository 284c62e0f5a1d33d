def check_winner(board, k)
    return 0
