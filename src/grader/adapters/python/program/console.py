"""The program's terminal: one output stream, and an input that says when it has run dry."""
import builtins
import io
import os
import sys

from ..surroundings import CONSOLE_COMMANDS
from . import events

# These modules are refused even if they are installed, so that the grade is the same on every machine.
NEED_A_SCREEN = {"_tkinter", "curses", "msvcrt", "pygame", "tkinter", "turtle"}


class Keyboard(io.RawIOBase):
    """Lies under the buffers of `sys.stdin`, so it is read only when they are empty."""

    name = "<stdin>"
    unread = b""

    def readinto(self, buffer):
        line = self.unread or events.wait_for("line")
        count = min(len(buffer), len(line))
        buffer[:count], self.unread = line[:count], line[count:]
        return count

    def readable(self):
        return True

    def isatty(self):
        return True

    def fileno(self):
        return 0


def install():
    os.dup2(1, 2)
    os._exit = events.exit_now
    sys.stdout.reconfigure(
        encoding="utf-8", errors="replace", newline="\n", line_buffering=True, write_through=True
    )
    sys.stderr = sys.stdout
    sys.stdin = sys.__stdin__ = _open_keyboard("r")
    real_open = builtins.open

    def open_file(file, mode="r", *args, **keywords):
        if file in (0, "/dev/stdin"):
            return _open_keyboard(mode)
        return real_open(file, mode, *args, **keywords)

    builtins.open = open_file


def _open_keyboard(mode):
    buffer = io.BufferedReader(Keyboard())
    return buffer if "b" in mode else io.TextIOWrapper(buffer, encoding="utf-8")


def control_getpass(getpass):
    getpass.getpass = lambda prompt="Password: ", stream=None: input(prompt)


def control_subprocess(subprocess):
    """Runs a command that does nothing in place of one such as `cls`."""
    real_init = subprocess.Popen.__init__

    def init(process, args, *others, **keywords):
        if _is_console_command(args):
            args, keywords["shell"] = "exit 0", True
        real_init(process, args, *others, **keywords)

    subprocess.Popen.__init__ = init


def _is_console_command(args):
    text = " ".join(map(str, args)) if isinstance(args, (list, tuple)) else str(args)
    words = [word for word in text.lower().split() if word not in ("cmd", "/c", "tput")]
    return bool(words) and os.path.basename(words[0]) in CONSOLE_COMMANDS
