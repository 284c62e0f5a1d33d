"""The objects of graphics.py that hold a text or a picture."""
import os
import re
import struct

from .shapes import BAD_OPTION, DEFAULT_CONFIG, Anchored, one_of
from .toolkit import GraphicsError, as_text, cannot_stand_in, check_colour, screen

FACES = ("helvetica", "arial", "courier", "times roman")
STYLES = ("normal", "bold", "italic", "bold italic")
SMALLEST_SIZE = 5
LARGEST_SIZE = 36
HEADER_BYTES = 1024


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
            screen.texts.append(as_text(self.config["text"]))

    def _describe(self):
        return {**super()._describe(), "text": as_text(self.config["text"])}


class Text(_Lettering):
    _kind = "Text"
    _options = ("fill", "font", "justify", "text")
    setOutline = setTextColor = Anchored.setFill

    def __init__(self, p, text):
        Anchored.__init__(self, p)
        self.config.update(text=text, fill=DEFAULT_CONFIG["outline"])

    def _copy(self):
        return Text(self.anchor, "")


class Entry(_Lettering):
    _kind = "Entry"
    _options = ("font",)

    def __init__(self, p, width):
        Anchored.__init__(self, p)
        self.config.update(text="", fill="gray", color="black")
        self.width = width

    def getText(self):
        text = as_text(self.config["text"])
        if not text and self._is_showing():
            cannot_stand_in("needs text to be typed into an Entry")
        return text

    def setTextColor(self, color):
        self._reconfig("color", color)

    def _copy(self):
        return Entry(self.anchor, self.width)


class Image(Anchored):
    """Only a picture's name and size are read from its file."""

    _kind = "Image"
    _options = ()

    def __init__(self, p, *pixmap):
        """Takes a file's name, or the width and height of a blank picture."""
        Anchored.__init__(self, p)
        self._file = str(pixmap[0]) if len(pixmap) == 1 else ""
        self._size = _size_of(self._file) if len(pixmap) == 1 else pixmap
        self._pixels = {}

    def getWidth(self):
        return self._size[0]

    def getHeight(self):
        return self._size[1]

    def getPixel(self, x, y):
        color = self._pixels.get((x, y), "" if self._file else "#000000")
        if not re.fullmatch("#[0-9a-f]{6}", color):
            cannot_stand_in("needs the colour of a pixel in an Image")
        return list(bytes.fromhex(color[1:]))

    def setPixel(self, x, y, color):
        check_colour(color)
        self._pixels[x, y] = color.lower()
        self._note_change()

    def save(self, filename):
        pass

    def _copy(self):
        other = Image(self.anchor, *self._size)
        other._file, other._pixels = self._file, dict(self._pixels)
        return other

    def _places(self):
        [(x, y)] = super()._places()
        dx = self.getWidth() / self.canvas.width / 2
        dy = self.getHeight() / self.canvas.height / 2
        return [(x - dx, y - dy), (x + dx, y + dy)]

    def _style(self, places, box):
        style = ["file=" + os.path.basename(self._file)]
        if self._pixels:
            # The launcher's environment fixes the hashes of strings.
            style.append("pixels=%x" % hash(frozenset(self._pixels.items())))
        return style


def _size_of(path):
    """Reads the header of a GIF, PNG or PPM file."""
    try:
        with open(path, "rb") as file:
            header = file.read(HEADER_BYTES)
        if header.startswith(b"GIF"):
            return struct.unpack_from("<6xHH", header)
        if header.startswith(b"\x89PNG"):
            return struct.unpack_from(">16xII", header)
        _, width, height = re.sub(b"#.*", b"", header).split()[:3]
        return int(width), int(height)
    except (OSError, ValueError, struct.error):
        cannot_stand_in("needs the missing or unreadable picture " + os.path.basename(path))
