# The student's Match holds a board, and moves are made on that.
class Wrapper:
    def __init__(self, size):
        self.match = student.Match()

    def play(self, index, player):
        self.match.grid.put(index, player)

    def is_won(self):
        return self.match.has_won("X") or self.match.has_won("O")
