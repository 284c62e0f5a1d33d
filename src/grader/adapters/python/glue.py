"""Runs the instructor's glue, and decides whose mistake it is when something there goes wrong."""
from __future__ import annotations

import ast
import os
import re
import sys
import types

from . import recovery
from .errors import (
    Fault,
    Mismatch,
    Unrunnable,
    call_error,
    last_entry,
    student_paths,
    what_happened,
)
from .finding import declaration_of, matches_in
from .sources import FUNCTIONS, Source, spellings
from .stand_ins import Stop, is_special, is_stand_in

MODULE_NAME = "gridrules_glue"
# How Python says that an object lacks a member, and that a call has the wrong arguments.
NO_MEMBER = re.compile(r"'(\w+)' object has no attribute '(\w+)'")
WRONG_ARGUMENTS = re.compile(r"(\w+|<lambda>)\(\) (takes|missing|got) ")


class Glue:
    def __init__(self, path, code):
        self.source = Source(path)
        recovery.let_stops_through(self.source)
        self.student = StudentGlobals(code)
        module = sys.modules[MODULE_NAME] = types.ModuleType(MODULE_NAME)
        module.__file__ = path
        module.student = self.student.as_object()
        self.namespace = vars(module)
        try:
            exec(self.source.compile(self.source.tree.body), self.namespace)
        except BaseException as error:
            if not self.student.was_read and not last_entry(error, student_paths):
                raise self._fault(error)
            raise Unrunnable("The first call to your code " + self.call_error(error)["text"])
        # What it took from `student` as it loaded, it can use later without asking again.
        self.holds_student_code = self.student.was_read

    def start_request(self):
        self.student.was_read = self.holds_student_code

    def find(self, name):
        own = {key: value for key, value in self.namespace.items() if key != "student"}
        return next(matches_in(own, {}, name), None)

    def declares(self, target):
        function, _ = declaration_of(target)
        code = getattr(function, "__code__", None)
        return code is not None and code.co_filename == self.source.path

    def call_error(self, error):
        """Describes an exception for the runner, or raises Fault if it is the glue's."""
        entry = last_entry(error, [self.source.path])
        is_students = isinstance(error, (Mismatch, Stop)) or last_entry(error, student_paths)
        if entry is None or is_students:
            return call_error(error)
        raises = self.source.around(entry.tb_lineno, (ast.Raise, ast.Assert))
        if raises and not isinstance(error, NameError):
            return {"kind": "thrown", "text": what_happened(error, "")}
        if isinstance(error, (NameError, ImportError)) or not self.student.was_read:
            raise self._fault(error)
        mismatch = self._mismatch(error)
        if mismatch is not None:
            return call_error(mismatch)
        text = "gave something that the assignment's own code could not use, and that "
        return {"kind": "type", "text": text + what_happened(error, "")}

    def _fault(self, error):
        entry = last_entry(error, [self.source.path])
        where = " on line %d" % entry.tb_lineno if entry else ""
        file_name = os.path.basename(self.source.path)
        return Fault("The glue file %s %s" % (file_name, what_happened(error, where)))

    def _mismatch(self, error: BaseException) -> Mismatch | None:
        """Recognises that the student's code lacks what the glue used, or declares it otherwise."""
        code = self.student.code
        lacks = isinstance(error, AttributeError) and NO_MEMBER.match(str(error))
        if lacks and code.defines(lacks[1]):
            text = "could not be made: your class %s has nothing called %s" % lacks.groups()
            return Mismatch("missing", text)
        call = isinstance(error, TypeError) and WRONG_ARGUMENTS.search(str(error))
        if not call:
            return None
        functions = [node for file in code.files() for node in file.source.all_of(FUNCTIONS)]
        named = [node for node in functions if node.name == call[1]]
        text = "could not be made: %s" % error
        if len(named) == 1:
            parameters = [each.arg for each in named[0].args.args if each.arg != "self"]
            text += ", because your code has %s(%s)" % (call[1], ", ".join(parameters))
        return Mismatch("signature", text)


class StudentGlobals:
    """The glue's global `student`, whose attributes are the globals of the student's code."""

    def __init__(self, code):
        self.code = code
        self.was_read = False
        self._found = {}

    def get(self, name):
        self.was_read = True
        file, spelling = self._variable_named(name)
        if file is not None and not _is_displaced(file, spelling):
            return file.namespace[spelling]
        if name not in self._found:
            self._found[name] = self.code.find(name)
        if self._found[name] is not None:
            return self._found[name].target
        if file is not None:
            return file.namespace[spelling]
        raise Mismatch("missing", "could not be made: your code has nothing called " + name)

    def set(self, name, value):
        owner, spelling = self._variable_named(name)
        if owner is None:
            self.code.main.namespace[name] = value
            return
        recovery.unfinished.pop(spelling, None)
        # `from settings import board` makes a second variable, which must change as well.
        old = owner.namespace[spelling]
        for file in self.code.files():
            if spelling in file.namespace and file.namespace[spelling] is old:
                file.namespace[spelling] = value

    def _variable_named(self, name):
        for file in self.code.files():
            if name in file.namespace:
                return file, name
            for spelling in spellings(name, file.namespace):
                # The class `Board` and the variable `board` are different things.
                if not callable(file.namespace[spelling]) and not name.istitle():
                    return file, spelling
        return None, None

    def as_object(self):
        """Makes an object with no attributes of its own, which could hide the student's."""
        main = self.code.main.namespace

        def get_attribute(student, name):
            if name == "__dict__":
                return main
            if is_special(name) and name not in main:
                return object.__getattribute__(student, name)
            return self.get(name)

        members = {
            "__getattribute__": get_attribute,
            "__setattr__": lambda student, name, value: self.set(name, value),
        }
        return type("Student", (), members)()


def _is_displaced(file, name):
    """Says whether a global was lost, or hides a function, as after `winner = winner(board)`."""
    value = file.namespace[name]
    return is_stand_in(value) or (name in file.definitions and not callable(value))
