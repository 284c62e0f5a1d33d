"""The launcher's side of the protocol: events go out, and lines come in."""
import os
import sys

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
