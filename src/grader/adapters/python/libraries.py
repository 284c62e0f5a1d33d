"""Replaces the libraries that open windows, and adjusts some others as they are imported."""
import sys
from importlib.machinery import ModuleSpec, PathFinder

from . import loading, seeding
from .stand_ins import StandInModule, WantsInput, activity, stand_in_for
from .surroundings import sleep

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


class StandInLoader:
    def create_module(self, spec):
        return ImportedStandIn(spec.name)

    def exec_module(self, module):
        pass


class ImportedStandIn(StandInModule):
    @property
    def __all__(self):
        """What `import *` gives: whatever the importing file has no other source for."""
        return loading.files_loading[-1].unbound_names() if loading.files_loading else []


def stand_in_spec(name):
    return ModuleSpec(name, StandInLoader(), is_package=True)


def _control_pygame(pygame):
    """The assignment asked for the real pygame. It has no screen, so no event will ever come."""

    def wait_for_event(*args, **keywords):
        raise WantsInput()

    def get_events(*args, **keywords):
        if activity.is_setting_up:
            raise WantsInput()
        activity.count_idle_step()
        return []

    pygame.event.get = get_events
    pygame.event.wait = pygame.event.poll = wait_for_event
    pygame.time.wait = pygame.time.delay = sleep
    pygame.time.Clock = stand_in_for("pygame")


def _control_asyncio(asyncio):
    real_sleep = asyncio.sleep

    def yield_once(delay, result=None):
        sleep()
        return real_sleep(0, result)

    asyncio.sleep = yield_once


ADJUSTMENTS = {
    "random": seeding.control_random,
    "numpy.random": seeding.control_numpy_random,
    "pygame": _control_pygame,
    "asyncio": _control_asyncio,
}


def adjust_imported():
    """Adjusts the libraries that Python imported as it started."""
    for name, adjust in ADJUSTMENTS.items():
        if name in sys.modules:
            adjust(sys.modules[name])


def adjusting_spec(name, path):
    """Finds a library as usual, but has it adjusted as soon as it has loaded."""
    spec = PathFinder.find_spec(name, path)
    if spec is None or spec.loader is None:
        return None
    execute = spec.loader.exec_module

    def execute_and_adjust(module):
        execute(module)
        if module.__name__ == name:
            ADJUSTMENTS[name](module)

    spec.loader.exec_module = execute_and_adjust
    return spec
