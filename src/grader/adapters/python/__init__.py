"""The adapter, which loads a student's Python and calls it. Start with main.py.

The launcher, in program/, shares errors.py, modules.py and surroundings.py with it.
"""
