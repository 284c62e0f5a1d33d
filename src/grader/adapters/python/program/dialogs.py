"""What `import tkinter` gives beside graphics.py: message boxes, and their hidden parent window."""
from __future__ import annotations

from ..modules import missing_module
from . import messagebox
from .toolkit import HARMLESS, TclError, Widget, cannot_stand_in

__all__ = ["Entry", "Image", "TclError", "Text", "Tk"]


def _hiding_class(*args: object, **keywords: object) -> None:
    cannot_stand_in("uses tkinter's Text, Entry or Image")


# After `from tkinter import *`, these hide the classes of graphics.py, as the real ones do.
Entry = Image = Text = _hiding_class


class Tk(Widget):
    def __init__(self, *args: object, **keywords: object) -> None:
        pass

    def destroy(self) -> None:
        pass

    quit = destroy

    def __getattr__(self, name: str) -> object:
        if name not in HARMLESS and not name.startswith(("_", "wm_")):
            cannot_stand_in("uses tkinter's " + name)
        return Widget.__getattr__(self, name)


def __getattr__(name: str) -> object:
    """The rest of tkinter is missing, and a program that can do without it may catch that."""
    if name == "messagebox":
        return messagebox
    raise AttributeError(name) if name.startswith("_") else missing_module("tkinter." + name)
