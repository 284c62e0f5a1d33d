"""The launcher for Python: it runs a whole program, as run/programs/launcher.ts describes.

It starts afresh for every game, so whatever most runs do not need is imported where it is used.
Its arguments are the student's folder, the main file, and the modules that the assignment provides.
"""
import os
import sys
import types

from .. import seeding, surroundings
from . import clock, console, events
from .importing import Finder, compile_file


def main():
    root, path, *provided = sys.argv[1:]
    finder = Finder(root, path, provided)
    finder.install()
    console.install()
    surroundings.limit_memory()
    surroundings.skip_waiting()
    clock.install()
    seeding.current[0] = int(os.environ.get("GRIDRULES_SEED", 0))
    finder.adjust_imported()

    module = become_script(path)
    events.send("started")
    try:
        exec(compile_file(path), vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        from .failures import describe

        events.end(*describe(error, finder.student_paths))


def become_script(path):
    """Sets up what `python game.py` would, and gives the empty main module."""
    launcher_folder = os.path.dirname(sys.argv[0])
    ours = {launcher_folder, os.path.realpath(launcher_folder)}
    sys.path[:] = [os.path.dirname(path)] + [each for each in sys.path if each not in ours]
    sys.argv = [path]
    sys.dont_write_bytecode = True
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    module.__builtins__ = sys.modules["builtins"]
    return module
