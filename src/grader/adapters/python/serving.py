"""Answers requests. This runs thousands of times for each student, so the common path is short."""
import json
import os
import time

from . import seeding
from .errors import Fault, call_error
from .stand_ins import activity
from .surroundings import printed
from .values import NotData, describe, shares_rows, to_data

BATCHES = os.environ.get("GRIDRULES_BATCH") == "1"
SECONDS_BETWEEN_FLUSHES = 0.05

_decode = json.JSONDecoder().raw_decode
_encode = json.JSONEncoder(separators=(",", ":")).encode
_clock = time.monotonic
# Most answers are one of a few small values, whose JSON is worked out once.
_SMALL_NUMBERS = {number: str(number) for number in range(-1, 10)}
_CONSTANTS = {None: "null", True: "true", False: "false"}


def serve(requests, replies, callables, glue):
    flushed_at = _clock()
    for line in requests:
        request, _ = _decode(line)
        number = request["id"]
        seeding.current[0] = number + 1
        for seed in seeding.seeders:
            seed(number + 1)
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
            if wanted.unfinished:
                activity.used = wanted.unfinished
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
