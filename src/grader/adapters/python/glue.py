"""Runs the instructor's glue, and decides whose mistake it is when something there goes wrong."""
import ast
import os
import sys
import types

from . import names
from .errors import (
    Fault,
    Mismatch,
    Unrunnable,
    call_error,
    last_entry,
    student_paths,
    what_happened,
)
from .finding import Signature, declaration_of, matches_in
from .sources import Source
from .stand_ins import Stop, is_special, is_stand_in

MODULE_NAME = "gridrules_glue"


class Glue:
    def __init__(self, path, code):
        self.source = Source(path)
        self.source.let_stops_through()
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
        if self._nodes_at(entry, (ast.Raise, ast.Assert)) and not isinstance(error, NameError):
            return {"kind": "thrown", "text": what_happened(error, "")}
        if isinstance(error, (NameError, ImportError)) or not self.student.was_read:
            raise self._fault(error)
        mismatch = self._mismatch(error, entry)
        if mismatch is not None:
            return call_error(mismatch)
        text = "gave something that the assignment's own code could not use, and that "
        return {"kind": "type", "text": text + what_happened(error, "")}

    def _fault(self, error):
        entry = last_entry(error, [self.source.path])
        where = " on line %d" % entry.tb_lineno if entry else ""
        file_name = os.path.basename(self.source.path)
        return Fault("The glue file %s %s" % (file_name, what_happened(error, where)))

    def _nodes_at(self, entry, kinds):
        nodes = self.source.all_of(kinds)
        return [node for node in nodes if node.lineno <= entry.tb_lineno <= node.end_lineno]

    def _mismatch(self, error, entry):
        """Compares the line of glue that failed with what the student's code declares."""
        if isinstance(error, AttributeError):
            for node in self._nodes_at(entry, ast.Attribute):
                owner = _value_of(node.value, entry.tb_frame)
                if _is_students(type(owner)) and not hasattr(owner, node.attr):
                    text = "could not be made: your class %s has nothing called %s"
                    return Mismatch("missing", text % (type(owner).__name__, node.attr))
        if isinstance(error, TypeError):
            for node in self._nodes_at(entry, ast.Call):
                target = _value_of(node.func, entry.tb_frame)
                given = _argument_names(node, entry.tb_frame)
                if callable(target) and _is_students(target):
                    signature = Signature(target)
                    keywords = {keyword.arg for keyword in node.keywords}
                    if not signature.accepts(len(given)) or keywords - set(signature.parameters):
                        return signature.mismatch(target.__name__, given)
        return None


def _is_students(definition):
    module = sys.modules.get(getattr(definition, "__module__", None))
    return getattr(module, "__file__", None) in student_paths


def _value_of(node, frame):
    """Evaluates an expression such as `self.game.play`. For `Game()`, it gives a blank instance."""
    if isinstance(node, ast.Name):
        return frame.f_locals.get(node.id, frame.f_globals.get(node.id))
    try:
        if isinstance(node, ast.Attribute):
            return getattr(_value_of(node.value, frame), node.attr)
        if isinstance(node, ast.Call):
            return object.__new__(_value_of(node.func, frame))
    except Exception:
        pass  # It has no such value, which is what None says.
    return None


def _argument_names(call, frame):
    given = []
    for node in call.args:
        if isinstance(node, ast.Starred):
            values = _value_of(node.value, frame)
            given += ["..."] * (len(values) if isinstance(values, (list, tuple)) else 1)
        else:
            given.append(node.id if isinstance(node, ast.Name) else "...")
    return given + ["%s=..." % keyword.arg for keyword in call.keywords]


class StudentGlobals:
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
        # `from settings import board` makes a second variable, which must change as well.
        old = owner.namespace[spelling]
        for file in self.code.files():
            if spelling in file.namespace and file.namespace[spelling] is old:
                file.namespace[spelling] = value

    def _variable_named(self, name):
        for file in self.code.files():
            if name in file.namespace:
                return file, name
            for spelling in names.spellings(name, file.namespace):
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
