"""The glue's global `student`, whose attributes are the globals of the student's code."""
from . import names
from .errors import Mismatch
from .stand_ins import is_special, is_stand_in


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
