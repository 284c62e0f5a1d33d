"""Compiles a student's file, and hooks into `import`, for both the adapter and the launcher."""
from __future__ import annotations

import builtins
import re
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import FunctionType, ModuleType, SimpleNamespace

from .errors import student_paths

# What `compile` raises for a file that is not valid Python.
COMPILE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
# The runner puts these comments round a notebook's cell whose saved output is a syntax error.
DOUBTFUL_CELL = re.compile(
    r"^# gridrules: skip this cell if it does not compile$.*?^# gridrules: end of the cell$",
    re.MULTILINE | re.DOTALL,
)


def read_text(path: str) -> str:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return file.read()


def compile_file(path: str, flags: int = 0) -> object:
    """Compiles a file, leaving out lines such as `!pip install` that come from a notebook."""
    lines = DOUBTFUL_CELL.sub(_unless_broken, read_text(path)).split("\n")
    while True:
        try:
            return compile("\n".join(lines), path, "exec", flags, dont_inherit=True)
        except SyntaxError as error:
            index = (error.lineno or 1) - 1
            if index >= len(lines) or not lines[index].startswith(("!", "%")):
                raise
            lines[index] = ""


def _unless_broken(cell: re.Match) -> str:
    """A cell that does not compile becomes blank lines, so that the others keep their numbers."""
    try:
        compile(cell[0], "<cell>", "exec", dont_inherit=True)
        return cell[0]
    except COMPILE_ERRORS:
        return "\n" * cell[0].count("\n")


def add_finder(find_spec: FunctionType, is_last_resort: bool = False) -> None:
    """Has `import` ask a function before it searches `sys.path`, or after it has found nothing."""
    place = len(sys.meta_path) if is_last_resort else sys.meta_path.index(PathFinder)
    sys.meta_path.insert(place, SimpleNamespace(find_spec=find_spec))


def adjust_libraries(adjustments: dict[str, FunctionType]) -> None:
    """Passes each of these libraries to its function, as soon as it has been imported."""

    def find_spec(name: str, path: list[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in adjustments else None
        if spec is None or spec.loader is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_adjust(module: ModuleType) -> None:
            execute(module)
            if module.__name__ == name:
                adjustments[name](module)

        spec.loader.exec_module = execute_and_adjust
        return spec

    for name in adjustments.keys() & sys.modules.keys():
        adjustments[name](sys.modules[name])
    add_finder(find_spec)


def hide_msvcrt(find_substitute: FunctionType = lambda name: None) -> None:
    """Makes Windows's module for single keys a missing one, on every system, to the student alone.

    A finder cannot do this. On Windows the module is built in, and the standard library needs it.
    Elsewhere, `subprocess` would take a substitute in `sys.modules` for a sign of Windows.
    """
    real_import = builtins.__import__

    def import_module(name: str, globals: dict | None = None, *args, **keywords) -> ModuleType:
        if name != "msvcrt" or (globals or {}).get("__file__") not in student_paths:
            return real_import(name, globals, *args, **keywords)
        spec = find_substitute(name)
        if spec is None:
            raise missing_module(name)
        return spec.loader.create_module(spec)

    builtins.__import__ = import_module


def missing_module(name: str) -> ModuleNotFoundError:
    return ModuleNotFoundError("No module named %r" % name, name=name)
