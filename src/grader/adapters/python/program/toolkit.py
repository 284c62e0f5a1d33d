"""The members that a real GraphWin inherits from tkinter."""
from .screen import cannot_stand_in

SCREEN_WIDTH = 1920
SCREEN_HEIGHT = 1080

# These change nothing that the grader looks at.
HARMLESS = set(
    """
    attributes bell config configure deiconify flush focus focus_force focus_set geometry grid
    iconbitmap iconify lift lower maxsize minsize overrideredirect pack place protocol redraw
    resizable state tag_lower tag_raise title update update_idletasks withdraw
    """.split()
)
# These, and the names that start with them, would draw or take input unseen.
UNSUPPORTED = tuple(
    "after bbox bind coords create_ find_ itemc move postscript tag_ tk unbind wait_ winfo_".split()
)


class Widget:
    def __getattr__(self, name):
        if name in HARMLESS or name.startswith("wm_"):
            return lambda *args, **keywords: None
        if name.startswith(UNSUPPORTED):
            return lambda *args, **keywords: cannot_stand_in("uses tkinter's " + name)
        raise AttributeError("%r object has no attribute %r" % (type(self).__name__, name))

    def winfo_screenwidth(self):
        return SCREEN_WIDTH

    def winfo_screenheight(self):
        return SCREEN_HEIGHT


class Tkinter:
    """The module, which `from graphics import *` gives as `tk`."""

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        cannot_stand_in("uses tkinter's " + name)


class Toplevel(Widget):
    """A window's `master`."""

    def __init__(self, window):
        self.destroy = self.quit = window.close
        self.mainloop = window.mainloop
        self.bind = window.bind
