"""Decides what each `import` gives: a student's file, a library or a stand-in.

The student's folders are kept off `sys.path`, so that a file called `code.py` or `select.py` cannot
take the place of a module that a library needs.
"""
import ast
import importlib
import os
import re
import sys
import types
from importlib.machinery import ModuleSpec, PathFinder

from . import libraries, loading
from .errors import student_paths
from .stand_ins import StandInModule

# Starts the name of a student's module or package when its own name is taken or is not valid.
NAME_PREFIX = "submitted_"


def stem_of(path):
    return os.path.splitext(os.path.basename(path))[0]


def is_renamed(path, name):
    """Recognises `name` in Name.py, name (1).py, name-2.py and smith_12_345_name.py."""
    pattern = r"(.*_\d+_|.* - )?%s(-\d+| ?\(\d+\))?(\.py)?" % re.escape(name)
    return re.fullmatch(pattern, stem_of(path), re.IGNORECASE) is not None


def _importing_frame():
    """Gives the frame of the `import` statement that is being served."""
    frame = sys._getframe()
    while frame and frame.f_globals.get("__package__") in (__package__, "importlib"):
        frame = frame.f_back
        while frame and frame.f_code.co_filename.startswith("<frozen importlib"):
            frame = frame.f_back
    return frame


def _has_fallback(frame):
    """Says whether the student's import is in a `try`, and so expects that it may fail."""
    source = loading.files[frame.f_code.co_filename].source
    blocks = [node.body for node in source.all_of(ast.Try) if node.handlers]
    return any(body[0].lineno <= frame.f_lineno <= body[-1].end_lineno for body in blocks)


def _is_zelle_graphics(spec):
    if spec.name.rpartition(".")[2] != "graphics":
        return False
    with open(spec.origin, "rb") as file:
        return b"class GraphWin" in file.read()


def _file_spec(name, path):
    spec = ModuleSpec(name, loading.StudentLoader(), origin=path)
    spec.has_location = True
    if stem_of(path) == "__init__":
        spec.submodule_search_locations = [os.path.dirname(path)]
    return spec


def _folder_spec(name, folder):
    initializer = os.path.join(folder, "__init__.py")
    if os.path.isfile(initializer):
        return _file_spec(name, initializer)
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [folder]
    return spec


class Importer:
    def __init__(self, main, root, others, settings):
        self.paths = [main] + others
        self.required = set(settings["imports"])
        self.glue = settings.get("glue")
        self.library_folders = set(sys.path)
        # The folder of each package that was made up for a file's relative imports.
        self.packages = {}
        # The student's top-level modules, whose submodules are the student's too.
        self.package_names = set()
        # The main file's folder, and those above it as far as the root.
        self.folders = [os.path.dirname(main)]
        while len(self.folders[-1]) > len(root):
            self.folders.append(os.path.dirname(self.folders[-1]))

    def install(self):
        """Puts one finder before Python's own, and one after them."""
        libraries.adjust_imported()
        sys.meta_path.insert(0, types.SimpleNamespace(find_spec=self._find_first))
        sys.meta_path.append(types.SimpleNamespace(find_spec=self._find_last))

    def load(self, source):
        """Loads one of the student's files, unless an import has done so already."""
        package = self._package_for(source)
        if package:
            importlib.import_module(package)
        if source.path not in loading.files:
            name = stem_of(source.path)
            if package:
                name = package + "." + name
            elif self._is_taken(name):
                name = NAME_PREFIX + name
            module = types.ModuleType(name)
            module.__file__ = source.path
            module.__package__ = package
            sys.modules[name] = module
            loading.load_into(module, source)
        return loading.files[source.path]

    def _is_taken(self, name):
        if name in sys.modules:
            return name not in self.packages
        return name in libraries.INTERFACE_LIBRARIES or PathFinder.find_spec(name) is not None

    def _package_for(self, source):
        """Names a package deep enough for the file's relative imports. Without any, it gives ""."""
        depth = max((node.level for node in source.all_of(ast.ImportFrom)), default=0)
        if depth == 0:
            return ""
        folder = os.path.dirname(source.path)
        parts = []
        while len(parts) + 1 < depth or self._is_in_package(folder):
            folder, part = os.path.split(folder)
            parts.insert(0, part)
        top = os.path.basename(folder)
        if not top.isidentifier() or self._is_taken(top):
            top = NAME_PREFIX + str(len(self.packages))
        self.packages[top] = folder
        return ".".join([top] + parts)

    def _is_in_package(self, folder):
        is_below_root = len(folder) > len(self.folders[-1])
        initializer = os.path.join(os.path.dirname(folder), "__init__.py")
        return is_below_root and os.path.isfile(initializer)

    def _folders_for(self, name, path):
        """Lists the student's folders in which this import may look."""
        if path is not None:
            return list(path) if name.partition(".")[0] in self.package_names else []
        frame = _importing_frame()
        importer = frame.f_code.co_filename if frame else None
        if name in self.required or importer is None:
            return []
        if importer not in student_paths and importer != self.glue:
            return []
        added = [os.path.abspath(each) for each in sys.path if each not in self.library_folders]
        return [os.path.dirname(importer)] + self.folders + added

    def _find_first(self, name, path, target=None):
        if name in self.packages:
            self.package_names.add(name)
            return _folder_spec(name, self.packages[name])
        folders = self._folders_for(name, path)
        spec = PathFinder.find_spec(name, folders)
        if spec is not None and spec.has_location and spec.origin.endswith(".py"):
            if self.glue and spec.origin not in self.paths and self._is_beside_glue(spec.origin):
                return spec
            if _is_zelle_graphics(spec):
                return libraries.stand_in_spec(name)
            self.package_names.add(name)
            return _file_spec(name, spec.origin)
        top = name.partition(".")[0]
        if top in libraries.INTERFACE_LIBRARIES and top not in self.required:
            # A library that merely checks for an interface library must learn that it is absent.
            if folders or PathFinder.find_spec(name, path) is not None:
                return libraries.stand_in_spec(name)
        return libraries.adjusting_spec(name, path) if name in libraries.ADJUSTMENTS else None

    def _is_beside_glue(self, path):
        return os.path.dirname(path) == os.path.dirname(self.glue)

    def _find_last(self, name, path, target=None):
        spec = self._find_elsewhere(name, path)
        if spec is not None:
            return spec
        top = name.partition(".")[0]
        if isinstance(sys.modules.get(top), StandInModule):
            if top in libraries.INTERFACE_LIBRARIES:
                return libraries.stand_in_spec(name)
            # A platform may have put the files of the student's package into one folder.
            return self._find_renamed(name) or libraries.stand_in_spec(name)
        frame = _importing_frame()
        is_students = frame is not None and frame.f_code.co_filename in student_paths
        if path is not None or not is_students or _has_fallback(frame):
            return None
        if name == "msvcrt":
            # `subprocess` would take this stand-in for a sign that it is on Windows.
            importlib.import_module("subprocess")
        loading.note(name, "The grader has no module called %s, so it went on without it." % name)
        return libraries.stand_in_spec(name)

    def _find_elsewhere(self, name, path):
        """Looks for a student's file that was moved or renamed, or a folder used as a package."""
        folders = self._folders_for(name, path)
        if not folders:
            return None
        spec = self._find_renamed(name)
        if spec is not None:
            return spec
        for file in self.paths:
            folder = os.path.dirname(file)
            while len(folder) >= len(self.folders[-1]) and os.path.basename(folder):
                if os.path.basename(folder) == name.rpartition(".")[2]:
                    self.package_names.add(name)
                    return _folder_spec(name, folder)
                folder = os.path.dirname(folder)
        return None

    def _find_renamed(self, name):
        for path in self.paths:
            if is_renamed(path, name.rpartition(".")[2]):
                spec = _file_spec(name, path)
                return libraries.stand_in_spec(name) if _is_zelle_graphics(spec) else spec
        return None
