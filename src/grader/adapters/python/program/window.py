"""The `GraphWin` of graphics.py."""
import types

from .shapes import Point
from .toolkit import GraphicsError, Toplevel, Widget, screen

# A program that asks this often, with no click in between, is taken to be waiting. Fewer calls
# may only be discarding old clicks, or letting the player skip an animation.
POLLS_BEFORE_WAITING = 50
CLICK_EVENTS = {"<1>", "<Button>", "<Button-1>", "<ButtonPress-1>", "<ButtonRelease-1>"}


class GraphWin(Widget):
    def __init__(self, title="Graphics Window", width=200, height=200, autoflush=True):
        self.width, self.height = int(width), int(height)
        self.autoflush = autoflush
        self.closed = False
        self.items = []
        self.master = Toplevel(self)
        # The items that can be seen, by id. `delete` hides an item, but leaves it in `items`.
        self._shown = {}
        # The coordinates of the left, top, right and bottom edges, once they are set.
        self._edges = None
        self._click_handlers = {}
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

    def setBackground(self, color):
        self._check_open()

    def setCoords(self, x1, y1, x2, y2):
        if x1 == x2 or y1 == y2:
            raise ZeroDivisionError("float division by zero")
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

    def toScreen(self, x, y):
        if self._edges is None:
            return x, y
        across, down = self._fractions(x, y)
        return int(across * (self.width - 1) + 0.5), int(down * (self.height - 1) + 0.5)

    def toWorld(self, x, y):
        if self._edges is None:
            return x, y
        # The edges are the first and last pixels.
        left, top, right, bottom = self._edges
        return (
            left + x * (right - left) / (self.width - 1),
            top + y * (bottom - top) / (self.height - 1),
        )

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

    def getMouse(self):
        self._check_open("getMouse in closed window")
        self._reset_polls()
        x, y = screen.wait_for_click(self)
        for handler in list(self._click_handlers.values()):
            handler(x, y)
        return Point(*self.toWorld(x, y))

    def checkMouse(self):
        self._check_open("checkMouse in closed window")
        self._mouse_polls += 1
        self._key_polls = self._open_polls = 0
        return GraphWin.getMouse(self) if self._mouse_polls >= POLLS_BEFORE_WAITING else None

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
