"""Makes `time.sleep` return at once, and moves the clocks on as if it had not."""
import _thread
import time

CLOCKS = ("time", "monotonic", "perf_counter")
NANOSECONDS_IN_A_SECOND = 10**9
# Each look at a clock moves it on, which ends a loop that waits by watching the time.
SECONDS_PER_READING = 0.001
_MAIN_THREAD = _thread.get_ident()
_real_sleep = time.sleep
_seconds_skipped = 0.0


def install():
    time.sleep = sleep
    for name in CLOCKS:
        _advance(name)


def sleep(seconds):
    global _seconds_skipped
    if _thread.get_ident() != _MAIN_THREAD:
        _real_sleep(seconds)  # A clock that ticks in the background would otherwise spin.
    elif seconds < 0:
        raise ValueError("sleep length must be non-negative")
    else:
        _seconds_skipped += seconds


def _advance(name):
    real_clock = getattr(time, name)

    def clock():
        global _seconds_skipped
        _seconds_skipped += SECONDS_PER_READING
        return real_clock() + _seconds_skipped

    setattr(time, name, clock)
    setattr(time, name + "_ns", lambda: int(clock() * NANOSECONDS_IN_A_SECOND))
