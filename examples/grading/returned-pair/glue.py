# The student's check_card(card) returns a pair: whether the card has won, and the name of the
# winning line. It expects a different number in each unmarked cell, and 0 in a marked one.
def has_won(marked):
    card = [
        [0 if marked[row][col] else 15 * col + row + 1 for col in range(5)]
        for row in range(5)
    ]
    won, line_name = student.check_card(card)
    return won
