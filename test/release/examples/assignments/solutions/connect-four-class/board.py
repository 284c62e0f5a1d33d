DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


class Board:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self.heights = [0] * cols
        self.discs = {}

    def drop(self, col, mark):
        self.discs[self.heights[col], col] = mark
        self.heights[col] += 1

    def can_drop(self, col):
        return 0 <= col < self.cols and self.heights[col] < self.rows

    def is_full(self):
        return min(self.heights) == self.rows

    def has_won(self, mark):
        own = {cell for cell, disc in self.discs.items() if disc == mark}
        for row, col in own:
            for up, right in DIRECTIONS:
                if all((row + i * up, col + i * right) in own for i in range(1, 4)):
                    return True
        return False
