"""A right, unpruned solution to the minimax template, as a student would write it."""
