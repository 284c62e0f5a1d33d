"""Puts into words why a program could not go on."""
import os
import re

from ..errors import last_entry, shorten
from .console import NEED_A_SCREEN

PYTHON_2_STATEMENT = re.compile(r"""\b(print|exec)(\s+[\w"']|["'])|\bexcept\s+\w+\s*,|<>""")
PYTHON_2_NAME = re.compile(r"name '(raw_input|xrange|unicode)' is not defined")
PYTHON_2_HINT = ". It looks like Python 2, and the grader runs Python 3"


def describe(error, student_paths):
    """Gives the event for an uncaught error, and its text."""
    entry = last_entry(error, student_paths)
    place = _place(entry.tb_frame.f_code.co_filename, entry.tb_lineno) if entry else ""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return "unrunnable", _describe_missing(error.name, place)
    if type(error).__module__ == "termios":
        return "unrunnable", "It reads single keys%s, but the grader types whole lines." % place
    message = _message(error, student_paths)
    text = "raised " + type(error).__name__ + (": " + message if message else "") + place
    return "crashed", text + (PYTHON_2_HINT if PYTHON_2_NAME.match(message) else "")


def describe_invalid(error, path):
    message = getattr(error, "msg", None) or str(error) or type(error).__name__
    place = _place(path, getattr(error, "lineno", None))
    is_python_2 = PYTHON_2_STATEMENT.search(getattr(error, "text", None) or "")
    hint = PYTHON_2_HINT if is_python_2 else ""
    return "It does not compile: %s%s%s." % (shorten(message), place, hint)


def _describe_missing(name, place):
    if name in NEED_A_SCREEN:
        return "It imports %s%s, which needs a real screen or keyboard." % (name, place)
    return "It imports %s%s, which is neither installed nor among its files." % (name, place)


def _place(path, line):
    return " (%s%s)" % (os.path.basename(path), ", line %d" % line if line else "")


def _message(error, student_paths):
    """Gives an error's message, without the folders of this machine."""
    try:
        message = str(error)
    except Exception:
        return ""
    if isinstance(error, ImportError) and error.path:
        message = message.replace(error.path, os.path.basename(error.path))
    folders = {os.getcwd(), *map(os.path.dirname, student_paths)}
    for folder in sorted(folders, key=len, reverse=True):
        message = message.replace(folder + os.sep, "")
    return shorten(message)
