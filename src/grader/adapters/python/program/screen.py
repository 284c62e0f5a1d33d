"""Tells the runner what is drawn, and takes its clicks."""
import atexit
import json

from . import events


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
