"""The adapter for Python: it loads a student's code and calls it, as run/protocol.ts describes.

Its arguments are the settings file, the student's folder, the main file and then the other files.
"""
import json
import os
import sys
import time

from . import loading, surroundings
from .callables import Callable
from .errors import NEXT_STEP, Fault, Unrunnable, call_error
from .finding import StudentCode
from .importing import Importer
from .modules import COMPILE_ERRORS
from .sources import Source
from .stand_ins import activity
from .surroundings import printed
from .values import NotData, describe, find_members, shares_rows, to_data

MAX_NAMES_LISTED = 12
BATCHES = os.environ.get("GRIDRULES_BATCH") == "1"
SECONDS_BETWEEN_FLUSHES = 0.05

_decode = json.JSONDecoder().raw_decode
_encode = json.JSONEncoder(separators=(",", ":")).encode
_clock = time.monotonic
# Most answers are one of a few small values, whose JSON is worked out once.
_SMALL_NUMBERS = {number: str(number) for number in range(-1, 10)}
_CONSTANTS = {None: "null", True: "true", False: "false"}


class Invalid(Exception):
    """The main file is not valid Python."""


def main():
    settings_path, root, main_path, *others = sys.argv[1:]
    with open(settings_path, encoding="utf-8") as file:
        settings = json.load(file)
    glue_class = _import_glue_class() if "glue" in settings else None
    importer = Importer(main_path, root, others, settings)
    importer.install()
    if settings["needsNumpy"]:
        __import__("numpy")  # Before `loading`, so that its time is not the student's.

    requests, replies = surroundings.take_streams()
    surroundings.limit_memory()
    surroundings.skip_waiting(activity.pause)
    surroundings.find_moved_data_files([os.curdir] + importer.folders)
    sys.argv = [main_path]
    sys.dont_write_bytecode = True
    exit_now = os._exit

    def say(word, text=""):
        replies.write(" ".join(["@gridrules", word] + text.splitlines()) + "\n")
        replies.flush()

    say("loading")
    try:
        code = StudentCode(importer, importer.load(_read_main(main_path)), others)
        glue = glue_class and glue_class(settings["glue"], code)
        callables = [Callable(wanted, code, glue) for wanted in settings["callables"]]
        if find_members(settings["symbols"]):
            for each in callables:
                each.pass_enum_members()
        for text in loading.notes.values():
            say("note", text)
        _check_any_found(callables, code)
        say("ready", json.dumps([each.facts for each in callables]))
        activity.is_setting_up = False
        serve(requests, replies, callables, glue)
    except Invalid as error:
        say("invalid", str(error))
    except Unrunnable as error:
        say("unrunnable", "%s. %s" % (str(error).rstrip("."), NEXT_STEP))
    except Fault as error:
        say("fault", str(error))
    replies.flush()
    # This does not wait for threads that the student's code has started.
    exit_now(0)


def _import_glue_class():
    """Most assignments have no glue, and start sooner without this import."""
    from .glue import Glue

    return Glue


def _read_main(path):
    try:
        return Source(path)
    except COMPILE_ERRORS as error:
        raise Invalid("Python %d.%d cannot read the file: %s" % (*sys.version_info[:2], error))


def _check_any_found(callables, code):
    wanted = [each for each in callables if each.kind != "method"]
    if any(each.is_found for each in wanted):
        return
    expected = dict.fromkeys(
        "%s called %s" % ("class" if each.kind == "constructor" else "function", each.name)
        for each in wanted
    )
    defined = ", ".join(code.defined_names()[:MAX_NAMES_LISTED]) or "no functions or classes"
    file_name = os.path.basename(code.main.source.path)
    raise Unrunnable("There is no %s. %s defines %s." % (" or ".join(expected), file_name, defined))


def serve(requests, replies, callables, glue):
    """Answers requests. There are thousands for each student, so the common path is short."""
    flushed_at = _clock()
    for line in requests:
        request, _ = _decode(line)
        number = request["id"]
        surroundings.seed_with(number + 1)
        replies.write(f"@gridrules {number} {_answer(request['steps'], callables, glue)}\n")
        if not BATCHES or request.get("flush") or _clock() - flushed_at >= SECONDS_BETWEEN_FLUSHES:
            replies.flush()
            flushed_at = _clock()


def _answer(steps, callables, glue):
    """Makes a request's calls, and gives the part of the reply that follows its id."""
    activity.used = None
    if glue:
        glue.start_request()
    instance = None
    steps_done = 0
    try:
        for index, *args in steps:
            wanted = callables[index]
            for position, convert in wanted.converters:
                args[position] = convert(args[position])
            printed.clear()
            activity.idle_steps = 0
            if wanted.kind == "function":
                result = wanted.call(*args)
            elif wanted.kind == "method":
                result = wanted.call_on(instance, args)
            else:
                result = instance = _construct(wanted, args)
            steps_done += 1
        if not (printed or activity.used or wanted.inspects):
            if result is None or type(result) is bool:
                return "= " + _CONSTANTS[result]
            if type(result) is int and result in _SMALL_NUMBERS:
                return "= " + _SMALL_NUMBERS[result]
        # A generator runs the student's code as it is converted, so this too may raise.
        outcome = _outcome_of(result, args, wanted.inspects)
    except Fault:
        raise
    except BaseException as error:
        outcome = {"error": glue.call_error(error) if glue else call_error(error)}
        if steps_done < len(steps) - 1:
            outcome["error"]["step"] = steps_done
            printed.clear()
    if printed:
        outcome["printed"] = True
    if activity.used:
        outcome["standIn"] = activity.used
    if len(outcome) == 1 and "value" in outcome:
        return "= " + _encode(outcome["value"])
    return ": " + _encode(outcome)


def _construct(wanted, args):
    activity.is_setting_up = True
    try:
        return wanted.call(*args)
    finally:
        activity.is_setting_up = False


def _outcome_of(result, args, inspects):
    try:
        outcome = {"value": to_data(result)}
    except NotData:
        outcome = {"described": describe(result)}
    if inspects:
        outcome["argsAfter"] = [_data_or_description(arg) for arg in args]
        if shares_rows(result):
            outcome["sharesRows"] = True
    return outcome


def _data_or_description(value):
    try:
        return to_data(value)
    except NotData:
        return describe(value)
