"""The adapter for Python: it loads a student's code and calls it, as run/protocol.ts describes.

Its arguments are the settings file, the student's folder, the main file and then the other files.
"""
import json
import os
import sys

from . import enums, loading, surroundings
from .callables import Callable
from .errors import Fault, Unrunnable
from .finding import StudentCode
from .importing import Importer
from .serving import serve
from .sources import Source
from .stand_ins import activity

MAX_NAMES_LISTED = 12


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
    surroundings.skip_waiting()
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
        if enums.find_members(settings["symbols"]):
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
        say("unrunnable", str(error))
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
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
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
