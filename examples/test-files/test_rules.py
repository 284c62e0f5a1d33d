"""Puts the cases in cases.json to the student's file, in the current folder. Edit it freely."""
from __future__ import annotations

import _thread
import ast
import contextlib
import copy
import enum
import importlib
import json
import re
import sys
import threading
import types
from pathlib import Path
from unittest import mock

import pytest

DATA = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
MODULE = None  # If the student's code is in a package or another folder, name it: "game.logic".


def simple(name):  # Names are matched without regard to letter case or underscores.
    return name.replace("_", "").lower()


def find(name, *owners):
    for owner in owners:
        for own_name in [name, *dir(owner)]:
            if simple(own_name) == simple(name) and hasattr(owner, own_name):
                return getattr(owner, own_name)
    pytest.fail(f"Your code has nothing called {name}.", pytrace=False)


@contextlib.contextmanager
def time_limit(milliseconds):
    """Interrupts the code inside, as Ctrl-C would, and raises TimeoutError in its place."""
    is_done, is_late = threading.Event(), threading.Event()

    def watch():  # It repeats, as input() can swallow one interruption.
        while not is_done.wait(0.1 if is_late.is_set() else milliseconds / 1000):
            is_late.set()
            _thread.interrupt_main()

    try:
        threading.Thread(target=watch, daemon=True).start()
        yield
    except KeyboardInterrupt:
        if not is_late.is_set():
            raise
        raise TimeoutError("It took too long") from None
    finally:
        is_done.set()


def load(path, **names):
    """Runs a file, but skips a statement that fails, such as one that starts a game."""
    module = types.ModuleType(path.stem)
    sys.modules.setdefault(path.stem, module)  # Your other tests keep the copy that they imported.
    vars(module).update(names, __file__=str(path))
    # A bare `except:` would catch the exit and the interruption that end a statement.
    source = re.sub(rb"(?m)^(\s*except)\s*:", rb"\1 Exception:", path.read_bytes())
    for statement in ast.parse(source, path.name).body:
        code = compile(ast.Module([statement], []), path.name, "exec", annotations.compiler_flag)
        try:
            with time_limit(milliseconds=5000):
                exec(code, vars(module))
        except (Exception, SystemExit) as error:
            print(f"Line {statement.lineno} of {path.name} was skipped: {error!r}")
    return module


def is_work(path):
    if DATA["file"]:
        return simple(path.stem) == simple(DATA["file"])
    defined = re.findall(r"(?m)^(?:def |class |(?=\w+ *=))(\w+)", path.read_text("latin-1"))
    is_ours = path.name.startswith(("test_", "conftest.")) or path.name == DATA["glue"]
    return not is_ours and not set(map(simple, defined)).isdisjoint(map(simple, DATA["names"]))


@pytest.fixture(scope="module")
def modules():
    """The instructor's glue if there is any, and then the student's code."""
    files = [path.name for path in Path.cwd().glob("*.py") if is_work(path)]
    if len(files) != 1 and not MODULE:
        wanted = f"called {DATA['file']}.py" if DATA["file"] else f"that defines {DATA['names'][0]}"
        pytest.fail(f"Expected one file {wanted}, but found {files}. Try setting MODULE.", False)
    sys.path.append(str(Path.cwd()))
    with mock.patch("builtins.input", sys.exit):  # Asking for input ends a statement or a call.
        student = importlib.import_module(MODULE) if MODULE else load(Path.cwd() / files[0])
        glue = DATA["glue"] and Path(__file__).with_name(DATA["glue"])
        yield [load(glue, student=student), student] if glue else [student]


def plain(value):
    """A value as JSON could hold it: any sequence is a list, and so is a row with a column."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, dict):
        return plain([value.get("row"), value.get("col", value.get("column"))])
    if hasattr(value, "__iter__") and not isinstance(value, str):
        return [plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def arguments_of(call):
    """Copies of the arguments. A call may give the index of one to make a tuple or numpy array."""
    to_array = importlib.import_module("numpy").array if "numpy" in call else None
    copier_at = {call.get("tuple"): tuple, call.get("numpy"): to_array}
    return [copier_at.get(index, copy.deepcopy)(arg) for index, arg in enumerate(call["args"])]


def fault_in(test, case, owners):
    """Makes a case's calls, and says what went wrong, if anything did."""
    for call in case["calls"]:
        member, args = find(call["name"], *owners), arguments_of(call)
        try:
            result = member(*args) if callable(member) else member  # It may be a property.
        except (Exception, SystemExit) as error:
            is_refusal = "throws" in call and isinstance(error, Exception)
            return None if is_refusal else f"{call['name']} raised {error!r}"
        owners = [result] if "new" in call else owners

    answer = plain(result)
    if "boardArgument" in test:
        after = plain(args[test["boardArgument"]])
        if "pure" in test and after != call["args"][test["boardArgument"]]:
            return "The board changed"
        answer = answer if isinstance(answer, list) else after
    # Values are compared by repr, which tells True from 1.
    is_right = repr(answer) in map(repr, case["accepted"])
    if "anyOrder" in test and isinstance(answer, list):
        is_right = set(map(repr, answer)) == set(map(repr, case["accepted"][0]))
    if is_right and "ownRows" in test and len({id(row) for row in list(result)}) < len(answer):
        return "It used one list for two rows"
    return None if is_right else f"It gave {answer!r}"


@pytest.mark.parametrize("test", DATA["tests"], ids=lambda test: test["name"])
def test_rules(test, modules):
    for case in test["cases"]:
        try:
            with time_limit(test["milliseconds"]):
                fault = fault_in(test, case, modules)
        except TimeoutError as error:
            fault = str(error)
        if fault:
            pytest.fail(case["message"].replace("{fault}", fault), pytrace=False)
