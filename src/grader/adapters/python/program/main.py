"""The launcher for Python: it runs a whole program, as run/programs/launcher.ts describes.

It starts afresh for every game, so whatever most runs do not need is imported where it is used.
Its arguments are the student's folder, the main file, and the modules that the assignment provides.
"""
from __future__ import annotations

import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from .. import modules, surroundings
from ..errors import last_entry, message_of, shorten, student_paths
from . import console

# These are refused even if they are installed, so that the grade is the same on every machine.
NEED_A_SCREEN = {"_tkinter", "curses", "msvcrt", "pygame", "tkinter", "turtle"}
EFFECT_LIBRARIES = {"colorama", "termcolor", "winsound"}
# A game that is played by clicking gets these stand-ins.
DIALOG_MODULES = {"tkinter": "dialogs", "tkinter.messagebox": "messagebox"}
GRAPHICS_NAMES = {"graphics", "graphics.graphics", "Graphics", "zellegraphics"}

# Each copy of graphics.py that the student handed in, and that the stand-in has replaced.
replaced_libraries = []

PYTHON_2_STATEMENT = r"""\b(print|exec)(\s+[\w"']|["'])|\bexcept\s+\w+\s*,|<>"""
PYTHON_2_NAMES = ("raw_input", "xrange", "unicode")
PYTHON_2_HINT = ". It looks like Python 2, and the grader runs Python 3"


def main() -> None:
    root, path, *provided = sys.argv[1:]
    student_paths.append(path)
    console.install()
    surroundings.limit_memory()
    surroundings.seed_with(int(os.environ.get("GRIDRULES_SEED", 0)))
    modules.add_finder(Finder(root, provided).find_spec)
    modules.adjust_libraries({**surroundings.SEEDING, **console.ADJUSTMENTS})
    modules.hide_msvcrt()

    module = _become_script(path)
    console.send("started")
    try:
        exec(_compile_or_end(path), vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        console.end(*_describe(error))


def _become_script(path):
    """Sets up what `python game.py` would, and gives the empty main module."""
    launcher_folder = os.path.dirname(sys.argv[0])
    ours = {launcher_folder, os.path.realpath(launcher_folder)}
    sys.path[:] = [os.path.dirname(path)] + [each for each in sys.path if each not in ours]
    sys.argv = [path]
    sys.dont_write_bytecode = True
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = path
    module.__builtins__ = sys.modules["builtins"]
    return module


class Finder:
    """Leaves imports to Python, but for the student's files and libraries that need a screen."""

    def __init__(self, root: str, provided: list[str]) -> None:
        self.root = os.path.join(root, "")
        self.provided = provided
        self.has_dialogs = bool(os.environ.get("GRIDRULES_WINDOW")) and "tkinter" not in provided

    def find_spec(self, name: str, path: list[str] | None, target=None) -> ModuleSpec | None:
        if name.startswith(__package__):
            return None
        spec = PathFinder.find_spec(name, path)
        if self._is_students(spec):
            library = _read_zelle_graphics(spec)
            if library is None:
                student_paths.append(spec.origin)
                spec.loader = StudentLoader(name, spec.origin)
                return spec
            from .toolkit import screen

            replaced_libraries.append(library)
            screen.is_version_5 = '__version__ = "5' in library
            return _stand_in(name, "graphics", spec)
        if name in GRAPHICS_NAMES:
            return _stand_in(name, "graphics", spec)
        if name in DIALOG_MODULES and self.has_dialogs:
            return _stand_in(name, DIALOG_MODULES[name], None)
        if name in NEED_A_SCREEN and name not in self.provided:
            raise modules.missing_module(name)
        if name in EFFECT_LIBRARIES and name not in self.provided:
            return _stand_in(name, "effects", None)
        return None

    def _is_students(self, spec: ModuleSpec | None) -> bool:
        is_source = spec is not None and isinstance(spec.loader, SourceFileLoader)
        return is_source and os.path.abspath(spec.origin).startswith(self.root)


class StudentLoader(SourceFileLoader):
    def get_code(self, name):
        return _compile_or_end(self.path)


class StandInLoader:
    """Fills a module with the public names of one of ours."""

    def __init__(self, ours):
        self.ours = ours

    def create_module(self, spec):
        return None

    def exec_module(self, module: ModuleType) -> None:
        members = vars(import_module("." + self.ours, __package__))
        public = members.get("__all__") or [name for name in members if name[0] != "_"]
        vars(module).update({name: members[name] for name in public})
        if "__getattr__" in members:
            module.__getattr__ = members["__getattr__"]


def _read_zelle_graphics(spec: ModuleSpec) -> str | None:
    """Gives the text of the real library, under any name or in a package, and None otherwise."""
    inner = os.path.join(os.path.dirname(spec.origin), "graphics.py")
    is_package = spec.name == "graphics" and os.path.isfile(inner)
    text = modules.read_text(inner if is_package else spec.origin)
    return text if "class GraphWin" in text and "class GraphicsError" in text else None


def _stand_in(name, ours, replaced):
    """The stand-in is a package, so that the files in a folder of its name can still be found."""
    spec = ModuleSpec(name, StandInLoader(ours), is_package=True)
    if replaced is not None and replaced.submodule_search_locations:
        spec.submodule_search_locations = list(replaced.submodule_search_locations)
    return spec


def _compile_or_end(path: str) -> CodeType:
    try:
        return modules.compile_file(path)
    except modules.COMPILE_ERRORS as error:
        import re

        message = getattr(error, "msg", None) or str(error) or type(error).__name__
        place = _place(path, getattr(error, "lineno", None))
        is_python_2 = re.search(PYTHON_2_STATEMENT, getattr(error, "text", None) or "")
        hint = PYTHON_2_HINT if is_python_2 else ""
        console.end("invalid", "It does not compile: %s%s%s." % (shorten(message), place, hint))


def _describe(error: BaseException) -> tuple[str, str]:
    """Gives the event for an uncaught error, and its text."""
    entry = last_entry(error, student_paths)
    place = _place(entry.tb_frame.f_code.co_filename, entry.tb_lineno) if entry else ""
    if isinstance(error, ModuleNotFoundError) and error.name:
        reason = "is neither installed nor among its files"
        if error.name.partition(".")[0] in NEED_A_SCREEN:
            reason = "needs a real screen or keyboard"
        return "unrunnable", "It imports %s%s, which %s." % (error.name, place, reason)
    if type(error).__module__ == "termios":
        return "unrunnable", "It reads single keys%s, but the grader types whole lines." % place
    text = "raised " + type(error).__name__ + message_of(error) + place
    if _needs_own_graphics(error):
        return "unrunnable", "It %s. The grader uses its own graphics.py, which lacks that." % text
    # `from tkinter import *` gives almost none of that module's classes and constants.
    may_be_tkinter = isinstance(error, NameError) and str(error).partition("'")[2][:1].isupper()
    if may_be_tkinter and "tkinter" in sys.modules:
        return "unrunnable", "It %s. Of tkinter, the grader has only the message boxes." % text
    is_python_2 = any("name %r is not defined" % name in text for name in PYTHON_2_NAMES)
    return "crashed", text + (PYTHON_2_HINT if is_python_2 else "")


def _needs_own_graphics(error: BaseException) -> bool:
    """Whether the error is about a name that the student's graphics.py has and the stand-in lacks."""
    if not replaced_libraries or not isinstance(error, (AttributeError, ImportError, NameError)):
        return False
    import re

    from . import graphics

    missing = re.search(r"(?:name|attribute) '(\w+)'", str(error))
    classes = [each for each in vars(graphics).values() if isinstance(each, type)]
    if not missing or any(missing[1] in dir(each) for each in [graphics, *classes]):
        return False
    definition = r"\b(?:def|class) +{0}\b|^{0} *=".format(missing[1])
    return any(re.search(definition, library, re.MULTILINE) for library in replaced_libraries)


def _place(path, line):
    return " (%s%s)" % (os.path.basename(path), ", line %d" % line if line else "")
