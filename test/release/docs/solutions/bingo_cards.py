import random


def make_card():
    columns = [random.sample(range(15 * col + 1, 15 * col + 16), 5) for col in range(5)]
    columns[2][2] = "FREE"
    return [list(row) for row in zip(*columns)]


def has_bingo(card):
    diagonals = [[card[i][i] for i in range(5)], [card[i][4 - i] for i in range(5)]]
    return any("-" not in line for line in card + list(zip(*card)) + diagonals)
