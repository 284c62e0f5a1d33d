"""What `import graphics` gives: a stand-in for John Zelle's graphics.py that needs no display.

It follows the behaviour of that library's version 5, and shares no code with it.
"""
from __future__ import annotations

import os
import sys
import time
import types

from .labels import Entry, Image, Text
from .shapes import DEFAULT_CONFIG, Circle, GraphicsObject, Line, Oval, Point, Polygon, Rectangle
from .toolkit import (
    GraphicsError,
    TclError,
    Tkinter,
    Toplevel,
    Widget,
    cannot_stand_in,
    check_colour,
    screen,
)

# Programs that say `from graphics import *` often rely on getting os, sys and time too.
__all__ = """
    Circle DEFAULT_CONFIG Entry GraphWin GraphicsError GraphicsObject Image Line Oval Point Polygon
    Rectangle Text Transform color_rgb os sys time tk update
    """.split()

# A program that asks this often, with no click in between, is taken to be waiting. Fewer calls
# may only be discarding old clicks, or letting the player skip an animation.
POLLS_BEFORE_WAITING = 50
CLICK_EVENTS = {"<1>", "<Button>", "<Button-1>", "<ButtonPress-1>", "<ButtonRelease-1>"}
OPTION_ALIASES = {"background": "bg", "borderwidth": "bd"}

tk = Tkinter()


def color_rgb(r, g, b):
    return "#%02x%02x%02x" % (r, g, b)


def update(rate: float | None = None) -> None:
    screen.updates += 1
    if rate:
        time.sleep(1 / rate)


class Transform:
    """Converts between pixels and coordinates, whose ends are the first and last pixels."""

    def __init__(self, w: int, h: int, xlow: float, ylow: float, xhigh: float, yhigh: float):
        if xlow == xhigh or ylow == yhigh:
            raise ZeroDivisionError("float division by zero")
        self.xbase, self.xscale = xlow, (xhigh - xlow) / (w - 1)
        self.ybase, self.yscale = yhigh, (yhigh - ylow) / (h - 1)

    def screen(self, x: float, y: float) -> tuple[int, int]:
        return int((x - self.xbase) / self.xscale + 0.5), int((self.ybase - y) / self.yscale + 0.5)

    def world(self, x: float, y: float) -> tuple[float, float]:
        return self.xbase + x * self.xscale, self.ybase - y * self.yscale


class GraphWin(Widget):
    def __init__(self, title="Graphics Window", width=200, height=200, autoflush=True):
        if screen.is_version_5 and not isinstance(title, str):
            raise AssertionError("GraphWin takes its title first, and that must be a string")
        self.width, self.height = int(width), int(height)
        self.foreground = "black"
        self.trans = None
        self.autoflush = autoflush
        self.closed = False
        self.items = []
        self.master = Toplevel(self)
        # The items that can be seen, by id. `delete` hides an item, but leaves it in `items`.
        self._shown = {}
        # The coordinates of the left, top, right and bottom edges, once they are set.
        self._edges = None
        self._settings = dict(bg="#d9d9d9", bd=0, highlightthickness=0, width=width, height=height)
        self._click_handlers = {}
        self._mouse_x = self.mouseY = None
        self._updates_seen = screen.updates
        self._reset_polls()
        screen.offer(self)

    def close(self):
        screen.report()
        self.closed = True

    def isClosed(self):
        self._open_polls += 1
        if self._open_polls >= POLLS_BEFORE_WAITING and not self.closed:
            self._wait_for_event("waits for its window to be closed")
        return self.closed

    def isOpen(self):
        return not GraphWin.isClosed(self)

    def getWidth(self):
        return self.width

    def getHeight(self):
        return self.height

    winfo_width, winfo_height = getWidth, getHeight
    destroy = quit = close

    def winfo_exists(self) -> int:
        return int(GraphWin.isOpen(self))

    def config(self, cnf: dict | None = None, **options: object) -> None:
        for option, setting in {**(cnf or {}), **options}.items():
            option = OPTION_ALIASES.get(option, option)
            if option == "bg":
                check_colour(setting)
            if setting is not None:
                self._settings[option] = setting

    def cget(self, option: str) -> str:
        if self.closed:
            raise TclError("invalid command name: the window is closed")
        option = OPTION_ALIASES.get(option, option)
        if option not in self._settings:
            cannot_stand_in("reads tkinter's option %s" % option)
        return str(self._settings[option])

    def __setitem__(self, option: str, setting: object) -> None:
        GraphWin.config(self, {option: setting})

    configure, __getitem__ = config, cget

    def setBackground(self, color: str) -> None:
        self._check_open()
        GraphWin.config(self, bg=color)

    def setCoords(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self.trans = Transform(self.width, self.height, x1, y1, x2, y2)
        self._edges = (x1, y2, x2, y1)
        for item in self._shown.values():
            item._note_change()

    def yUp(self):
        """This is from Andrew Harrington's edition of the library, which many courses use."""
        self.setCoords(0, 0, self.width - 1, self.height - 1)

    def promptClose(self, *message):
        """This is from the same edition."""
        self.getMouse()
        self.close()

    def toScreen(self, x: float, y: float) -> tuple[float, float]:
        return self.trans.screen(x, y) if self.trans else (x, y)

    def toWorld(self, x: float, y: float) -> tuple[float, float]:
        return self.trans.world(x, y) if self.trans else (x, y)

    def plot(self, x, y, color="black"):
        self._check_open()
        Point(x, y).draw(self).setFill(color)

    def plotPixel(self, x, y, color="black"):
        self.plot(*self.toWorld(x, y), color)

    def addItem(self, item):
        self.items.append(item)
        self._shown[item.id] = item
        self._open_polls = 0
        item._note_change()

    def delItem(self, item):
        self._hide(item)
        if item in self.items and not self.closed:
            self.items.remove(item)

    def delete(self, *ids):
        for item in list(self._shown.values()):
            if "all" in ids or item.id in ids:
                self._hide(item)

    def getMouse(self) -> Point:
        self._check_open("getMouse in closed window")
        return self._use_click(*self._wait_for_click())

    def checkMouse(self) -> Point | None:
        self._check_open("checkMouse in closed window")
        if self._mouse_x is not None:
            return self._use_click(self._mouse_x, self.mouseY)
        return GraphWin.getMouse(self) if self._polls_for_click() else None

    @property
    def mouseX(self) -> int | None:
        """A program may poll this, with `update`, in place of calling `checkMouse`."""
        is_polling = self._mouse_x is None or self._updates_seen != screen.updates
        self._updates_seen = screen.updates
        if is_polling and not self.closed and self._polls_for_click():
            self._wait_for_click()
        return self._mouse_x

    @mouseX.setter
    def mouseX(self, x: int | None) -> None:
        self._mouse_x = x

    @property
    def lastKey(self) -> str:
        return "" if self.closed else GraphWin.checkKey(self)

    @lastKey.setter
    def lastKey(self, key: str) -> None:
        """No key is ever pressed, so there is none to clear."""

    def getKey(self):
        while True:
            self._check_open("getKey in closed window")
            self._wait_for_event("waits for a key")

    def checkKey(self):
        self._check_open("checkKey in closed window")
        self._key_polls += 1
        self._open_polls = 0
        if self._key_polls >= POLLS_BEFORE_WAITING:
            self._wait_for_event("waits for a key")
        return ""

    def setMouseHandler(self, func):
        self._click_handlers["mouse"] = lambda x, y: func(Point(x, y))

    def bind(self, sequence, func, add=None):
        if sequence in CLICK_EVENTS:
            self._click_handlers[sequence] = lambda x, y: func(
                types.SimpleNamespace(x=x, y=y, num=1, widget=self)
            )

    bind_all = bind

    def mainloop(self):
        while not self.closed:
            self._wait_for_event("waits in tkinter's mainloop")

    def _polls_for_click(self) -> bool:
        """Counts a look at the mouse, and says whether the program is waiting for a click."""
        self._mouse_polls += 1
        self._key_polls = self._open_polls = 0
        return self._mouse_polls >= POLLS_BEFORE_WAITING

    def _wait_for_click(self) -> tuple[int, int]:
        self._reset_polls()
        x, y = self._mouse_x, self.mouseY = screen.wait_for_click(self)
        for handler in list(self._click_handlers.values()):
            handler(x, y)
        return x, y

    def _use_click(self, x: int, y: int) -> Point:
        self._mouse_x = self.mouseY = None
        return Point(*self.toWorld(x, y))

    def _wait_for_event(self, what):
        if self._click_handlers:
            GraphWin.getMouse(self)
        else:
            screen.wait_without_mouse(what)

    def _reset_polls(self):
        self._mouse_polls = self._key_polls = self._open_polls = 0

    def _check_open(self, message="window is closed"):
        if self.closed:
            raise GraphicsError(message)

    def _hide(self, item):
        self._shown.pop(item.id, None)
        screen.note_removal(self, item)

    def _fractions(self, x, y):
        """Turns coordinates into fractions of the window, from its top left corner."""
        left, top, right, bottom = self._edges or (0, 0, self.width, self.height)
        return (x - left) / (right - left), (y - top) / (bottom - top)
