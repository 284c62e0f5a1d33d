"""Leaves imports to Python, but for windows, colours, and libraries that need adjusting."""
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader

from .. import seeding
from . import console, events

COLOUR_LIBRARIES = {"colorama", "termcolor"}
GRAPHICS_NAMES = {"graphics", "graphics.graphics", "Graphics", "zellegraphics"}
ADJUSTMENTS = {
    "getpass": console.control_getpass,
    "numpy.random": seeding.control_numpy_random,
    "random": seeding.control_random,
    "subprocess": console.control_subprocess,
}


def compile_file(path):
    """Compiles one of the student's files, or ends the run."""
    try:
        return compile(_read(path).decode("utf-8-sig", "replace"), path, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    # This reads code from notebooks, but it is slow to import.
    from ..sources import Source
    from .failures import describe_invalid

    try:
        source = Source(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        events.end("invalid", describe_invalid(error, path))
    return source.compile(source.tree.body)


class StudentLoader(SourceFileLoader):
    def get_code(self, name):
        return compile_file(self.path)


class StandInLoader:
    """Fills a module with the public names of one of ours."""

    def __init__(self, ours):
        self.ours = ours

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        members = vars(import_module("." + self.ours, __package__))
        vars(module).update({name: members[name] for name in members if name[0] != "_"})


class Finder:
    def __init__(self, root, main_path, provided):
        self.root = os.path.join(root, "")
        self.provided = set(provided)
        # A virtual environment may lie inside the student's folder.
        self.libraries = tuple(os.path.join(each, "") for each in sys.path if each != root)
        self.student_paths = {main_path}

    def install(self):
        """Goes just before Python's own search of `sys.path`."""
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def adjust_imported(self):
        """Adjusts the libraries that Python imported as it started."""
        for name in ADJUSTMENTS.keys() & sys.modules.keys():
            ADJUSTMENTS[name](sys.modules[name])

    def find_spec(self, name, path, target=None):
        if name.startswith(__package__):
            return None
        spec = PathFinder.find_spec(name, path)
        if self._is_students(spec):
            library = _read_zelle_graphics(spec)
            if library is not None:
                _follow_version_of(library)
                return _stand_in(name, "graphics", spec)
            self.student_paths.add(spec.origin)
            spec.loader = StudentLoader(name, spec.origin)
        elif name in GRAPHICS_NAMES:
            return _stand_in(name, "graphics", spec)
        elif name in console.NEED_A_SCREEN and name not in self.provided:
            raise ModuleNotFoundError("No module named %r" % name, name=name)
        elif name in COLOUR_LIBRARIES and name not in self.provided:
            return _stand_in(name, "colours", None)
        elif name in ADJUSTMENTS and spec is not None:
            _adjust_once_loaded(spec)
        return spec

    def _is_students(self, spec):
        if spec is None or not isinstance(spec.loader, SourceFileLoader):
            return False
        path = os.path.abspath(spec.origin)
        return path.startswith(self.root) and not path.startswith(self.libraries)


def _read(path):
    with open(path, "rb") as file:
        return file.read()


def _read_zelle_graphics(spec):
    """Gives the text of the real library, under any name or in a package, and None otherwise."""
    inner = os.path.join(os.path.dirname(spec.origin), "graphics.py")
    text = _read(inner if spec.name == "graphics" and os.path.isfile(inner) else spec.origin)
    return text if b"class GraphWin" in text and b"class GraphicsError" in text else None


def _follow_version_of(library):
    """A program written for version 4 may use a click's coordinates as indexes."""
    from .shapes import Point

    Point._keeps_integers = b'__version__ = "5' not in library


def _stand_in(name, ours, replaced):
    """The stand-in is a package, so that the files in a folder of its name can still be found."""
    spec = ModuleSpec(name, StandInLoader(ours), is_package=True)
    if replaced is not None and replaced.submodule_search_locations:
        spec.submodule_search_locations = list(replaced.submodule_search_locations)
    return spec


def _adjust_once_loaded(spec):
    execute = spec.loader.exec_module

    def execute_and_adjust(module):
        execute(module)
        ADJUSTMENTS[spec.name](module)

    spec.loader.exec_module = execute_and_adjust
