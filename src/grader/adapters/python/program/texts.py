"""The objects of graphics.py that hold text."""
from .screen import GraphicsError, cannot_stand_in, screen
from .shapes import BAD_OPTION, Anchored, one_of

FACES = ("helvetica", "arial", "courier", "times roman")
STYLES = ("normal", "bold", "italic", "bold italic")
SMALLEST_SIZE = 5
LARGEST_SIZE = 36
DEFAULT_FONT = ("helvetica", 12, "normal")


class _Lettering(Anchored):
    def draw(self, graphwin):
        Anchored.draw(self, graphwin)
        self._note_text()
        return self

    def getText(self):
        return self.config["text"]

    def setText(self, text):
        self._reconfig("text", text)
        self._note_text()

    def setFace(self, face):
        _, size, style = self.config["font"]
        self._reconfig("font", (one_of(face, FACES), size, style))

    def setSize(self, size):
        if not SMALLEST_SIZE <= size <= LARGEST_SIZE:
            raise GraphicsError(BAD_OPTION % (size, "%d to %d" % (SMALLEST_SIZE, LARGEST_SIZE)))
        face, _, style = self.config["font"]
        self._reconfig("font", (face, size, style))

    def setStyle(self, style):
        face, size, _ = self.config["font"]
        self._reconfig("font", (face, size, one_of(style, STYLES)))

    def _note_text(self):
        if self._is_showing():
            screen.texts.append(_as_shown(self.config["text"]))

    def _describe(self):
        return {**super()._describe(), "text": _as_shown(self.config["text"])}


class Text(_Lettering):
    _kind = "Text"
    _defaults = {"fill": "black", "font": DEFAULT_FONT, "justify": "center", "text": ""}
    setOutline = setTextColor = Anchored.setFill

    def __init__(self, p, text):
        Anchored.__init__(self, p)
        self.config["text"] = text

    def _copy(self):
        return Text(self.anchor, "")


class Entry(_Lettering):
    _kind = "Entry"
    _defaults = {"fill": "gray", "color": "black", "font": DEFAULT_FONT, "text": ""}

    def __init__(self, p, width):
        Anchored.__init__(self, p)
        self.width = width

    def getText(self):
        text = _as_shown(self.config["text"])
        if not text and self._is_showing():
            cannot_stand_in("needs text to be typed into an Entry")
        return text

    def setTextColor(self, color):
        self._reconfig("color", color)

    def _copy(self):
        return Entry(self.anchor, self.width)


def _as_shown(text):
    """Tk shows a tuple, as in `Text(p, (mark, "wins"))`, as its items with spaces between."""
    return " ".join(map(str, text)) if isinstance(text, (tuple, list)) else str(text)
