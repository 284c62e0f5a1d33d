class TicTacToe:
    def __init__(self, size):
        self.size = size
        self.counts = {}

    def move(self, row, col, player):
        lines = [("row", row), ("col", col)]
        if row == col:
            lines.append("falling")
        if row + col == self.size - 1:
            lines.append("rising")
        for line in lines:
            self.counts[player, line] = self.counts.get((player, line), 0) + 1
        return player if any(self.counts[player, line] == self.size for line in lines) else 0
