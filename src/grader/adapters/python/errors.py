"""Turns exceptions into the kinds of error, and the words, that the runner expects."""
from __future__ import annotations

import os
from types import TracebackType

from .stand_ins import NeedsValue, NeverEnds, OutOfTime, WantsInput, note_missing_base

MAX_CHARACTERS = 300
# Ends a message that says that the student's code is not what the assignment describes.
NEXT_STEP = (
    "For the instructor: To accept another name or shape, change the assignment file, "
    'or write "glue" (see "Anything else" in docs/grading.md).'
)

# The paths of the student's files that have been loaded. The first is the main file.
student_paths = []


class Mismatch(AttributeError):
    """The student's code lacks something, or declares it in another way than was asked for."""

    def __init__(self, kind, text):
        super().__init__(text)
        self.kind = kind
        self.text = text


class Fault(Exception):
    """The mistake is in the instructor's glue."""


class Unrunnable(Exception):
    """The student's code cannot be called at all."""


def shorten(text):
    return " ".join(text[:MAX_CHARACTERS].split())


def entries_in(error: BaseException, paths: list[str]) -> list[TracebackType]:
    """Lists the entries of an exception's traceback that are in these files, outermost first."""
    entries = []
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename in paths:
            entries.append(entry)
        entry = entry.tb_next
    return entries


def last_entry(error: BaseException, paths: list[str]) -> TracebackType | None:
    entries = entries_in(error, paths)
    return entries[-1] if entries else None


def message_of(error: BaseException) -> str:
    """Gives ": " and an error's message, without the folders of this machine, if it has one."""
    try:
        message = str(error)
        folders = {os.getcwd(), *map(os.path.dirname, student_paths)}
    except Exception:
        return ""
    if isinstance(error, ImportError) and error.path:
        folders.add(os.path.dirname(error.path))
    for folder in sorted(folders, key=len, reverse=True):
        message = message.replace(folder + os.sep, "")
    return ": " + shorten(message) if message.strip() else ""


def line_of(error):
    entry = last_entry(error, student_paths)
    if entry is None:
        return ""
    path = entry.tb_frame.f_code.co_filename
    if path == student_paths[0]:
        return " on line %d" % entry.tb_lineno
    return " on line %d of %s" % (entry.tb_lineno, os.path.basename(path))


def kind_of(error):
    kinds = (
        (WantsInput, "input"),
        (SystemExit, "exit"),
        ((NeedsValue, NeverEnds, OutOfTime, ImportError, FileNotFoundError), "environment"),
        (IndexError, "index"),
        ((TypeError, AttributeError), "type"),
    )
    for classes, kind in kinds:
        if isinstance(error, classes):
            return kind
    return "thrown"


def what_happened(error, where):
    """Gives words that follow "the call", such as "threw IndexError on line 4: ..."."""
    if isinstance(error, WantsInput):
        return "asked for input" + where
    if isinstance(error, SystemExit):
        return "called exit()" + where
    if isinstance(error, NeedsValue):
        return "needed %s%s, which the grader could not provide" % (error.name, where)
    if isinstance(error, NeverEnds):
        return "kept waiting%s for something that the grader could not provide" % where
    if isinstance(error, OutOfTime):
        return "took too long, and was stopped" + where
    return "threw " + type(error).__name__ + where + message_of(error)


def call_error(error):
    if isinstance(error, Mismatch):
        return {"kind": error.kind, "text": error.text}
    entry = last_entry(error, student_paths)
    if entry and isinstance(error, AttributeError):
        note_missing_base(entry.tb_frame.f_locals.get("self"))
    return {"kind": kind_of(error), "text": what_happened(error, line_of(error))}
