"""Decides what each `import` gives: a student's file, a library or a stand-in.

The student's folders are kept off `sys.path`, so that a file called `code.py` or `select.py` cannot
take the place of a module that a library needs.
"""
from __future__ import annotations

import ast
import importlib
import os
import re
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import FrameType, ModuleType

from . import loading, modules, surroundings
from .errors import student_paths
from .sources import Source
from .stand_ins import StandInModule, WantsInput, activity, stand_in_for

# The student's folder is a package of this name, so that any file may have relative imports.
ROOT_PACKAGE = "submitted"

# These are replaced even if they are installed, so that the grade is the same on every machine.
INTERFACE_LIBRARIES = set(
    """
    IPython PyQt4 PyQt5 PyQt6 PySide2 PySide6 PySimpleGUI FreeSimpleGUI SimpleGUICS2Pygame Tkinter
    _tkinter appJar arcade blessed bottle cmu_graphics curses customtkinter cv2 dearpygui easygui
    flask flet gi gradio graphics guizero ipywidgets keyboard kivy matplotlib mouse nicegui
    pgzero pgzrun playsound pyautogui pygame pygame_gui pygame_menu pyglet pylab pynput pyttsx3
    pyxel readchar seaborn simpleaudio simplegui stddraw streamlit tkinter ttkbootstrap turtle
    ursina webbrowser winsound wx
    """.split()
)


class Importer:
    def __init__(self, main: str, root: str, others: list[str], settings: dict) -> None:
        self.root = root
        self.paths = [main] + others
        self.folders = self._folders_above(main)
        self.required = set(settings["imports"])
        self.glue = settings.get("glue")
        self.library_folders = set(sys.path)
        # The folder of each package that was made up for a file's relative imports.
        self.packages = {}

    def install(self) -> None:
        modules.add_finder(self._find_first)
        modules.add_finder(self._find_last, is_last_resort=True)
        modules.adjust_libraries(ADJUSTMENTS)
        modules.hide_msvcrt(_stand_in_for_missing)

    def load(self, source: Source) -> loading.StudentFile:
        """Loads one of the student's files, unless an import has done so already."""
        package = ROOT_PACKAGE
        self.packages[package] = self.root
        for folder in reversed(self._folders_above(source.path)[:-1]):
            package += "." + os.path.basename(folder).replace(".", "_")
            self.packages[package] = folder
        if any(node.level for node in source.all_of(ast.ImportFrom)):
            loading.attempt(lambda: importlib.import_module(package))
        if source.path not in loading.files:
            module = ModuleType(package + "." + _stem_of(source.path))
            module.__file__, module.__package__ = source.path, package
            sys.modules[module.__name__] = module
            loading.load_into(module, source)
        return loading.files[source.path]

    def _folders_above(self, path: str) -> list[str]:
        """Lists a file's folder, and those above it as far as the root."""
        folders = [os.path.dirname(path)]
        while len(folders[-1]) > len(self.root):
            folders.append(os.path.dirname(folders[-1]))
        return folders

    def _folders_for(self, name: str, path: list[str] | None) -> list[str]:
        """Lists the student's folders in which this import may look."""
        if path is not None:
            return [folder for folder in path if (folder + os.sep).startswith(self.root + os.sep)]
        importer = _importing_frame().f_code.co_filename
        if name in self.required or importer not in student_paths + [self.glue]:
            return []
        added = [os.path.abspath(each) for each in sys.path if each not in self.library_folders]
        return [os.path.dirname(importer)] + self.folders + added

    def _find_first(self, name: str, path: list[str] | None, target=None) -> ModuleSpec | None:
        if name in self.packages:
            return _folder_spec(name, self.packages[name])
        folders = self._folders_for(name, path)
        spec = PathFinder.find_spec(name, folders)
        if spec is not None and spec.has_location and spec.origin.endswith(".py"):
            is_beside_glue = os.path.dirname(spec.origin) == os.path.dirname(self.glue or "")
            is_instructors = is_beside_glue and spec.origin not in self.paths
            return spec if is_instructors else _file_spec(name, spec.origin)
        top = name.partition(".")[0]
        if top in INTERFACE_LIBRARIES and top not in self.required:
            # A library that merely checks for an interface library must learn that it is absent.
            if folders or PathFinder.find_spec(name, path) is not None:
                return _stand_in_spec(name)
        return None

    def _find_last(self, name: str, path: list[str] | None, target=None) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if isinstance(sys.modules.get(top), StandInModule):
            # A platform may have put the files of the student's package into one folder.
            moved = None if top in INTERFACE_LIBRARIES else self._find_anywhere(name)
            return moved or _stand_in_spec(name)
        moved = self._find_anywhere(name) if self._folders_for(name, path) else None
        return moved or (_stand_in_for_missing(name) if path is None else None)

    def _find_anywhere(self, name: str) -> ModuleSpec | None:
        """Looks among all the student's files for a folder or a file, even as `Name (1).py`."""
        last = name.rpartition(".")[2]
        pattern = r"(.* - )?%s(-\d+| ?\(\d+\))?(\.py)?" % re.escape(last)
        for path in self.paths:
            if re.fullmatch(pattern, _stem_of(path), re.IGNORECASE):
                return _file_spec(name, path)
        for path in self.paths:
            for folder in self._folders_above(path):
                if os.path.basename(folder) == last:
                    return _folder_spec(name, folder)
        return None


def _stem_of(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def _importing_frame() -> FrameType:
    """Gives the frame of the `import` statement that is being served."""
    frame = sys._getframe()
    while frame.f_back and (
        frame.f_globals.get("__package__") in (__package__, "importlib")
        or frame.f_code.co_filename.startswith("<frozen importlib")
    ):
        frame = frame.f_back
    return frame


class StudentLoader:
    """The loader, in the sense of `importlib`, of the student's files."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # A file that is imported under a second name is still one module.
        if module.__file__ in loading.files and not hasattr(module, "__path__"):
            sys.modules[module.__name__] = loading.files[module.__file__].module
        else:
            loading.load_into(module, Source(module.__file__))


def _file_spec(name: str, path: str) -> ModuleSpec:
    if name.rpartition(".")[2] == "graphics" and "class GraphWin" in modules.read_text(path):
        return _stand_in_spec(name)
    spec = ModuleSpec(name, StudentLoader(), origin=path)
    spec.has_location = True
    if _stem_of(path) == "__init__":
        spec.submodule_search_locations = [os.path.dirname(path)]
    return spec


def _folder_spec(name: str, folder: str) -> ModuleSpec:
    initializer = os.path.join(folder, "__init__.py")
    if os.path.isfile(initializer):
        return _file_spec(name, initializer)
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [folder]
    return spec


class StandInLoader:
    def create_module(self, spec):
        return ImportedStandIn(spec.name)

    def exec_module(self, module):
        pass


class ImportedStandIn(StandInModule):
    @property
    def __all__(self) -> list[str]:
        """What `import *` gives: whatever the importing file has no other source for."""
        if not loading.files_loading:
            return []
        file = loading.files_loading[-1]
        file.has_lost_names |= self._stands_for not in INTERFACE_LIBRARIES
        return file.unbound_names()


def _stand_in_spec(name: str) -> ModuleSpec:
    return ModuleSpec(name, StandInLoader(), is_package=True)


def _stand_in_for_missing(name: str) -> ModuleSpec | None:
    """A library's import is left to fail. So is one in a `try`, which expects that it may."""
    frame = _importing_frame()
    file = loading.files.get(frame.f_code.co_filename)
    if file is None:
        return None
    for node in file.source.around(frame.f_lineno, ast.Try):
        if node.handlers and frame.f_lineno <= node.body[-1].end_lineno:
            return None
    loading.note(name, "The grader has no module called %s, so it went on without it." % name)
    return _stand_in_spec(name)


def _control_pygame(pygame):
    """The assignment asked for the real pygame. It has no screen, so no event will ever come."""

    def wait_for_event(*args, **keywords):
        raise WantsInput()

    def get_events(*args, **keywords):
        if activity.is_setting_up:
            raise WantsInput()
        activity.count_idle_steps()
        return []

    pygame.event.get = get_events
    pygame.event.wait = pygame.event.poll = wait_for_event
    pygame.time.wait = pygame.time.delay = activity.pause
    pygame.time.Clock = stand_in_for("pygame")


def _control_asyncio(asyncio):
    real_sleep = asyncio.sleep

    def yield_once(delay, result=None):
        activity.pause(delay)
        return real_sleep(0, result)

    asyncio.sleep = yield_once


ADJUSTMENTS = {**surroundings.SEEDING, "pygame": _control_pygame, "asyncio": _control_asyncio}
