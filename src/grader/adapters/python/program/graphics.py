"""What `import graphics` gives: a stand-in for John Zelle's graphics.py that needs no display.

It is written from that library's documented interface, and shares no code with it.
"""
# Programs that say `from graphics import *` often rely on getting these modules too.
import os
import sys
import time

from . import toolkit as _toolkit
from .labels import Entry, Image, Text
from .toolkit import GraphicsError
from .shapes import Circle, GraphicsObject, Line, Oval, Point, Polygon, Rectangle
from .window import GraphWin

tk = _toolkit.Tkinter()


def color_rgb(r, g, b):
    return "#%02x%02x%02x" % (r, g, b)


def update(rate=None):
    if rate:
        time.sleep(1 / rate)
