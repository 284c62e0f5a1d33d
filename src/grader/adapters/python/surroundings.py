"""What the student's code finds around it: no keyboard, no screen, and no need to wait."""
import _thread
import builtins
import collections
import io
import os
import sys
import time

from .stand_ins import WantsInput, activity

MAX_BYTES = 512 * 2**20  # With the grader, this fits a container of 768 MB.
CONSOLE_COMMANDS = {"clear", "cls", "color", "mode", "pause", "title"}
_MAIN_THREAD = _thread.get_ident()
_real_sleep = time.sleep

# Holds the last thing printed. Appending to it runs no Python code, so printing stays cheap.
printed = collections.deque(maxlen=1)


class Console(io.TextIOBase):
    encoding = "utf-8"

    def reconfigure(self, **options):
        pass

    def close(self):
        pass


class Screen(Console):
    def __init__(self):
        self.write = printed.append
        self.buffer = open(os.devnull, "wb")

    def fileno(self):
        return self.buffer.fileno()


class Keyboard(Console):
    def read(self, size=-1):
        raise WantsInput()

    readline = read

    @property
    def buffer(self):
        return self

    def fileno(self):
        return 0


def take_streams():
    """Gives the real input and output to the protocol, and dummies to the student's code."""
    requests = os.fdopen(os.dup(0), "r", encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    sys.stdin = Keyboard()
    sys.stdout = Screen()
    return requests, replies


def limit_memory():
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    except (ImportError, ValueError, OSError):
        pass  # Not every system has this limit.


def sleep(seconds=0):
    if _thread.get_ident() != _MAIN_THREAD:
        _real_sleep(seconds)  # A clock that ticks in the background would otherwise spin.
    elif activity.is_setting_up:
        activity.count_idle_step()


def skip_waiting():
    """Makes sleeping and clearing the screen take no time."""
    real_system = os.system

    def system(command):
        program = str(command).strip().partition(" ")[0]
        return 0 if program.lower() in CONSOLE_COMMANDS else real_system(command)

    os.system = system
    time.sleep = sleep


def find_moved_data_files(folders):
    """Lets `open` read a file from these folders when its path is from another computer."""
    real_open = builtins.open

    def open_file(file, mode="r", *args, **keywords):
        try:
            return real_open(file, mode, *args, **keywords)
        except FileNotFoundError:
            moved = _file_named_like(file, folders) if set(mode) <= set("rbt") else None
            if moved is None:
                raise
        return real_open(moved, mode, *args, **keywords)

    builtins.open = open_file


def _file_named_like(path, folders):
    wanted = os.fsdecode(path).replace("\\", "/").rpartition("/")[2].lower()
    for folder in folders:
        for name in sorted(os.listdir(folder)):
            if name.lower() == wanted:
                return os.path.join(folder, name)
    return None
