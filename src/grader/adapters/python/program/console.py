"""The program's terminal, through which events go to the runner and lines come from it.

It has one output stream, an input that says when it has run dry, and a clock that never waits.
"""
import builtins
import io
import os
import sys
import time

from ..surroundings import CONSOLE_COMMANDS, skip_waiting

CLOCKS = ("time", "monotonic", "perf_counter")
NANOSECONDS_IN_A_SECOND = 10**9
# Each look at a clock moves it on, which ends a loop that waits by watching the time.
SECONDS_PER_READING = 0.001
_seconds_skipped = 0.0

# Copies, which still work if the program closes or replaces its own streams.
_from_runner = open(os.dup(0), "rb")
_to_runner = open(os.dup(1), "wb")
_exit_now = os._exit

# Functions that send what the runner must know before the program waits or ends.
reporters = []


def send(event, **fields):
    if fields:
        import json

        _write(json.dumps({"event": event, **fields}, separators=(",", ":")))
    else:
        _write('{"event":"%s"}' % event)


def wait_for(kind):
    """Asks for a "line" or a "click", and gives the runner's answer as bytes."""
    report()
    # Written out, because json is slow to import and a console program needs it for nothing else.
    _write('{"event":"waits","for":"%s"}' % kind)
    return _from_runner.readline() or _exit_now(0)


def end(event, text):
    """Ends the run at once, so that the program cannot catch anything and go on."""
    report()
    send(event, text=text)
    _exit_now(0)


def exit_now(status):
    """Stands in for `os._exit`."""
    report()
    _exit_now(status)


def report():
    for reporter in reporters:
        reporter()


def _write(event):
    for stream in (sys.__stdout__, sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (AttributeError, ValueError):
            pass  # The program has closed it, or put something else in its place.
    _to_runner.write(b"\x1egridrules " + event.encode() + b"\n")
    _to_runner.flush()


class Keyboard(io.RawIOBase):
    """Lies under the buffers of `sys.stdin`, so it is read only when they are empty."""

    name = "<stdin>"
    unread = b""

    def readinto(self, buffer):
        line = self.unread or wait_for("line")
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
    os._exit = exit_now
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
    skip_waiting(_skip_time)
    for name in CLOCKS:
        _advance(name)


def _open_keyboard(mode):
    buffer = io.BufferedReader(Keyboard())
    return buffer if "b" in mode else io.TextIOWrapper(buffer, encoding="utf-8")


def _skip_time(seconds: float) -> None:
    """Moves the clocks on, as if the program had slept."""
    global _seconds_skipped
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _seconds_skipped += seconds


def _advance(name: str) -> None:
    real_clock = getattr(time, name)

    def clock() -> float:
        _skip_time(SECONDS_PER_READING)
        return real_clock() + _seconds_skipped

    setattr(time, name, clock)
    setattr(time, name + "_ns", lambda: int(clock() * NANOSECONDS_IN_A_SECOND))


def _control_getpass(getpass):
    getpass.getpass = lambda prompt="Password: ", stream=None: input(prompt)


def _control_subprocess(subprocess):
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


ADJUSTMENTS = {"getpass": _control_getpass, "subprocess": _control_subprocess}
