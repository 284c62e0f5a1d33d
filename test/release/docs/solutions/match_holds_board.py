class Grid:
    def __init__(self):
        self.cells = [" "] * 9

    def put(self, index, mark):
        self.cells[index] = mark

    def lines(self):
        rows = [self.cells[3 * i : 3 * i + 3] for i in range(3)]
        columns = [self.cells[i::3] for i in range(3)]
        return rows + columns + [self.cells[::4], self.cells[2:7:2]]


class Match:
    def __init__(self):
        self.grid = Grid()

    def has_won(self, mark):
        return [mark] * 3 in self.grid.lines()
