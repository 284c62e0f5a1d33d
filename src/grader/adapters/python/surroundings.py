"""What surrounds the student's code: its streams, memory, clock, files and random numbers."""
from __future__ import annotations

import _thread
import builtins
import collections
import io
import os
import sys
import time
from types import FunctionType

from .stand_ins import WantsInput

MAX_BYTES = 512 * 2**20  # With the grader, this fits a container of 768 MB.
# These three are from the Windows API.
JOB_EXTENDED_LIMITS = 9
JOB_LIMITS_PROCESS_MEMORY = 0x100
CURRENT_PROCESS = -1

SECONDS_IN_A_DAY = 86400
CONSOLE_COMMANDS = {"clear", "cls", "color", "mode", "pause", "title"}
_MAIN_THREAD = _thread.get_ident()
real_sleep = time.sleep

# Holds the last thing printed. Appending to it runs no Python code, so printing stays cheap.
printed = collections.deque(maxlen=1)
# A function that seeds each generator in use. Seeding is slow, so the others are left out.
_seeders = []
_current_seed = 0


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


def limit_memory() -> None:
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    except ImportError:
        _limit_memory_on_windows()
    except (ValueError, OSError):
        pass  # macOS may refuse the limit, and a container may have a lower one.


def _limit_memory_on_windows() -> None:
    """Puts this process in a job object, which has the limit."""
    import ctypes
    from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

    class ExtendedLimitInformation(ctypes.Structure):
        _fields_ = [
            ("time_limits", c_uint64 * 2),
            ("flags", c_uint32),
            ("working_set_sizes", c_size_t * 2),
            ("process_limit", c_uint32),
            ("affinity", c_size_t),
            ("priorities", c_uint32 * 2),
            ("io_counters", c_uint64 * 6),
            ("process_memory", c_size_t),
            ("other_memory", c_size_t * 3),
        ]

    limits = ExtendedLimitInformation(flags=JOB_LIMITS_PROCESS_MEMORY, process_memory=MAX_BYTES)
    kernel = ctypes.windll.kernel32
    job = c_void_p(kernel.CreateJobObjectW(None, None))
    size = ctypes.sizeof(limits)
    kernel.SetInformationJobObject(job, JOB_EXTENDED_LIMITS, ctypes.byref(limits), size)
    kernel.AssignProcessToJobObject(job, c_void_p(CURRENT_PROCESS))


def skip_waiting(pause: FunctionType) -> None:
    """Makes clearing the screen take no time, and has `pause` called in place of sleeping."""
    real_system = os.system

    def system(command: str) -> int:
        program = str(command).strip().partition(" ")[0]
        return 0 if program.lower() in CONSOLE_COMMANDS else real_system(command)

    def sleep(seconds: float) -> None:
        if _thread.get_ident() == _MAIN_THREAD:
            pause(seconds)
        else:
            real_sleep(seconds)  # A clock that ticks in the background would otherwise spin.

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


def seed_with(number: int) -> None:
    """Makes random numbers depend on this number alone, so that a rerun gives the same grade."""
    global _current_seed
    _current_seed = number
    for seeder in _seeders:
        seeder(number)


def _is_arbitrary(seed):
    """Says whether a seed was left out or read from the clock, and so would differ on a rerun."""
    if isinstance(seed, (int, float)):
        now = time.time()
        return now - SECONDS_IN_A_DAY < seed < now + SECONDS_IN_A_DAY
    return seed is None


def _control_random(random):
    real_seed = random.Random.seed
    shared = random.seed.__self__

    def seed(generator, a=None, version=2):
        real_seed(generator, shared.getrandbits(64) if _is_arbitrary(a) else a, version)

    # The Mersenne Twister mixes its seed well, so neighbouring ids give unrelated numbers.
    _add_seeder(random.seed)
    random.Random.seed = seed
    random.seed = shared.seed
    # SystemRandom and the module `secrets` get their bytes from here.
    random._urandom = lambda count: bytes(shared.getrandbits(8) for _ in range(count))


def _control_numpy_random(random):
    real_seed = random.seed
    real_default_rng = random.default_rng

    def repeatable(seed):
        return random.randint(2**31 - 1) if _is_arbitrary(seed) else seed

    # Given a list, numpy mixes the seed as Python does. The 1 keeps the two sequences apart.
    _add_seeder(lambda number: real_seed([number % 2**32, 1]))
    random.seed = lambda seed=None: real_seed(repeatable(seed))
    random.default_rng = lambda seed=None: real_default_rng(repeatable(seed))


def _add_seeder(seeder):
    seeder(_current_seed)
    _seeders.append(seeder)


SEEDING = {"random": _control_random, "numpy.random": _control_numpy_random}
