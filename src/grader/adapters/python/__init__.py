"""The adapter, which loads a student's Python and calls it. Start with main.py."""
