"""The members that a real GraphWin inherits from tkinter."""
import atexit
import json

from . import events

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


class GraphicsError(Exception):
    pass


def cannot_stand_in(what):
    """Ends the run. `what` follows "It"."""
    events.end("unrunnable", "It %s, which the grader's graphics.py cannot provide." % what)


class Screen:
    """Reports the shapes of one window, and the texts of them all.

    That window is the one that was last clicked, so the last move still shows if it opens a window
    with the result. Before any click, it is the one that waits for a click, or else the newest.
    """

    def __init__(self):
        self.window = None
        self.has_been_clicked = False
        self.texts = []
        # What the runner has been told of each shape, and the shapes that may differ from that.
        self.sent = {}
        self.changed = {}

    def offer(self, window):
        if not self.has_been_clicked:
            self._show(window)

    def note_change(self, window, shape):
        if window is self.window and not window.closed:
            self.changed[shape.id] = shape

    def note_removal(self, window, shape):
        if window is self.window and not window.closed:
            self.changed[shape.id] = None

    def wait_for_click(self, window):
        """Gives the pixel that is clicked."""
        self.offer(window)
        click = json.loads(events.wait_for("click"))
        self.has_been_clicked = True
        self._show(window)
        return _pixel(click["x"], window.width), _pixel(click["y"], window.height)

    def wait_without_mouse(self, what):
        """Waiting for something else is harmless after the game, but not if a click then comes."""
        events.wait_for("click")
        events.end("unrunnable", "It %s when a move is due, but the grader only clicks." % what)

    def report(self):
        shapes = {}
        for key, shape in self.changed.items():
            description = None if shape is None else shape._describe()
            if description != self.sent.get(key):
                shapes[key] = self.sent[key] = description
        if shapes or self.texts:
            events.send("drew", shapes=shapes, texts=self.texts)
        self.changed, self.texts = {}, []

    def _show(self, window):
        if window is not self.window:
            self.window = window
            self.changed = dict.fromkeys(self.sent)
            for shape in window._shown.values():
                shape._note_change()


def _pixel(fraction, size):
    return max(0, min(int(fraction * size), size - 1))


screen = Screen()
events.reporters.append(screen.report)
atexit.register(screen.report)
