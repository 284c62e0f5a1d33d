"""Turns each of the assignment's callables into something that a request's step can call."""
from __future__ import annotations

from . import loading
from .errors import Fault, Mismatch
from .finding import Signature, declaration_of, member_names
from .sources import FUNCTIONS, names_read, spellings
from .stand_ins import note_missing_base
from .values import CONVERTERS, with_members


class Callable:
    def __init__(self, wanted, code, glue):
        self.kind = wanted["kind"]
        self.name = wanted["name"]
        self.inspects = wanted.get("inspect", False)
        self.parameters = [parameter["name"] for parameter in wanted["parameters"]]
        self.converters = [
            (index, CONVERTERS[parameter["as"]])
            for index, parameter in enumerate(wanted["parameters"])
            if "as" in parameter
        ]
        self.glue = glue
        self.facts = {}
        self.is_found = False
        self.is_in_glue = False
        self._members = {}
        if self.kind == "method":
            self._describe_method(wanted.get("className", ""), code)
        else:
            self.call = self._find(code)

    def pass_enum_members(self):
        """Glue is written for the assignment's own marks, so it is given those."""
        if not self.is_in_glue:
            first = [(index, with_members) for index in range(len(self.parameters))]
            self.converters = first + self.converters

    def _find_in_glue(self, name):
        found = self.glue.find(name) if self.glue else None
        self.is_in_glue = found is not None
        return found

    def _find(self, code):
        found = self._find_in_glue(self.name)
        found = found or code.find(self.name, len(self.parameters))
        if found is None:
            return _failing(self._absence(code))
        self.is_found = True
        self.facts["spelling"] = found.spelling
        mismatch = self._check(found.name, found.target)
        if mismatch is not None:
            return _failing(mismatch)
        reads_global = self.kind == "function" and _global_read_instead(found.target)
        if reads_global:
            self.facts["readsGlobal"] = reads_global
        return found.target

    def _absence(self, code):
        self.is_found = code.defines(self.name)
        if self.is_found or code.may_have_lost(self.name):
            return Mismatch("environment", "could not be made: %s failed to load" % self.name)
        what = "class" if self.kind == "constructor" else "function"
        text = "could not be made: there is no %s called %s" % (what, self.name)
        return Mismatch("missing", text)

    def _check(self, name, target):
        signature = Signature(target)
        if signature.accepts(len(self.parameters)):
            return None
        if self.glue and self.glue.declares(target):
            raise Fault("The glue's %s must take (%s)." % (name, ", ".join(self.parameters)))
        return signature.mismatch(name, self.parameters)

    def _describe_method(self, class_name, code):
        found = self._find_in_glue(class_name) or code.find(class_name)
        if found is not None and isinstance(found.target, type):
            members = member_names(found.target, self.name)
            if members:
                self.facts["spelling"] = members[0]

    def call_on(self, instance, args):
        owner = type(instance)
        if owner not in self._members:
            self._members[owner] = self._find_member(instance)
        name, is_method = self._members[owner]
        member = getattr(instance, name)
        if is_method and args and not callable(member):
            # A field hides the method of the same name.
            return getattr(owner, name)(instance, *args)
        return member(*args) if callable(member) else member

    def _find_member(self, instance):
        """Gives the name of the method, property or field, and says whether it is a method."""
        owner = type(instance)
        fields = list(getattr(instance, "__dict__", ()))
        candidates = member_names(owner, self.name) + spellings(self.name, fields)
        for name in sorted(candidates, key=lambda name: name != self.name):
            declared = getattr(owner, name, None)
            member = getattr(instance, name, None) if callable(declared) or name in fields else None
            if callable(member):
                mismatch = self._check(name, member)
                if mismatch is not None:
                    raise mismatch
            if callable(member) or callable(declared) or not self.parameters:
                return name, callable(declared)
        if candidates:
            text = "could not be made: %s is not a method, so it cannot take (%s)"
            raise Mismatch("signature", text % (candidates[0], ", ".join(self.parameters)))
        note_missing_base(instance)
        text = "could not be made: the class %s has no method called %s"
        raise Mismatch("missing", text % (owner.__name__, self.name))


def _failing(mismatch):
    def fail(*args):
        raise Mismatch(mismatch.kind, mismatch.text)

    return fail


def _global_read_instead(target: object) -> str | None:
    """Names the global list that a function reads, if it never reads its first parameter."""
    function, _ = declaration_of(target)
    code = getattr(function, "__code__", None)
    parameters = Signature(target).parameters
    if code is None or code.co_filename not in loading.files or not parameters:
        return None
    for node in loading.files[code.co_filename].source.all_of(FUNCTIONS):
        first_line = min(part.lineno for part in [node] + node.decorator_list)
        if first_line == code.co_firstlineno and parameters[0] not in names_read(node):
            variables = names_read(node).intersection(code.co_names)
            lists = [name for name in variables if _is_grid(function.__globals__.get(name))]
            # A constant such as LINES is less likely to be the board than a variable is.
            return min(lists, key=lambda name: (name.isupper(), name), default=None)
    return None


def _is_grid(value):
    return isinstance(value, list) or type(value).__name__ == "ndarray"
