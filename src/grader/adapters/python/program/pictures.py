"""The `Image` of graphics.py. Only a picture's name and size are read from its file."""
import os
import re
import struct

from .screen import cannot_stand_in
from .shapes import Anchored

HEADER_BYTES = 1024


class Image(Anchored):
    _kind = "Image"
    _defaults = {}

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
