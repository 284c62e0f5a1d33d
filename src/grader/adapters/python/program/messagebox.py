"""Stands in for tkinter.messagebox. What a box says counts as text in the window."""
from __future__ import annotations

from .toolkit import as_text, screen

ERROR, INFO, QUESTION, WARNING = "error", "info", "question", "warning"
OK, CANCEL, RETRY, YES, NO = "ok", "cancel", "retry", "yes", "no"


def showinfo(title: object = None, message: object = None, **options: object) -> str:
    """The box is closed at once."""
    screen.texts.extend(as_text(text) for text in (title, message, options.get("detail")) if text)
    screen.report()
    return OK


def askyesno(title: object = None, message: object = None, **options: object) -> None:
    """The grader has no answer, so it never returns. That does no harm once the game is over."""
    showinfo(title, message, **options)
    screen.wait_without_mouse("asks a question in a message box")


showwarning = showerror = showinfo
askquestion = askokcancel = askyesnocancel = askretrycancel = askyesno
