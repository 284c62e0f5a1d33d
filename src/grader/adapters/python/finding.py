"""Finds a function, class or variable in the student's code, wherever they put it."""
import ast
import sys
import types

from . import loading, recovery
from .errors import Mismatch, student_paths
from .modules import COMPILE_ERRORS
from .sources import DEFINITIONS, FUNCTIONS, Source, names_bound, own_nodes, spellings
from .stand_ins import is_special, is_stand_in, stand_in_for

# The flag of a code object whose function has `*args`. Importing `inspect` for it would be slow.
HAS_VARARGS = 0x04

_instances = {}


def declaration_of(target):
    """Gives the plain function behind something callable, and how many arguments Python adds."""
    added = 0
    if isinstance(target, type):
        target = target.__new__ if target.__init__ is object.__init__ else target.__init__
        added = 1
    elif isinstance(target, types.MethodType):
        target = target.__func__
        added = 1
    # A decorator that passes all its arguments on, as a cache does, leaves the signature as it is.
    while hasattr(target, "__wrapped__") and _takes_anything(target):
        target = target.__wrapped__
    return target, added


def _takes_anything(target):
    return not isinstance(target, types.FunctionType) or target.__code__.co_flags & HAS_VARARGS


class Signature:
    def __init__(self, target):
        function, added = declaration_of(target)
        self.parameters = []
        self.keywords = []
        self.fewest = 0
        self.most = 0 if function is object.__new__ else float("inf")
        if isinstance(function, types.FunctionType):
            code = function.__code__
            self.parameters = list(code.co_varnames[added : code.co_argcount])
            self.fewest = code.co_argcount - added - len(function.__defaults__ or ())
            if not code.co_flags & HAS_VARARGS:
                self.most = code.co_argcount - added
            keywords = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
            optional = function.__kwdefaults__ or {}
            self.keywords = [name for name in keywords if name not in optional]

    def accepts(self, count):
        return self.fewest <= count <= self.most and not self.keywords

    def mismatch(self, name, given):
        """Makes the error for a call with the arguments that `given` names."""
        declared = self.parameters + (["*"] + self.keywords if self.keywords else [])
        text = "could not be made: your code has %s(%s), but it is called as %s(%s)" % (
            name,
            ", ".join(declared),
            name,
            ", ".join(given),
        )
        if self.most < 0:
            text += ", and a method needs self as its first parameter"
        return Mismatch("signature", text)


class Found:
    """Something that can be called, and how a caller would spell it."""

    def __init__(self, name, target, spelling=None):
        self.name = name
        self.target = target
        self.spelling = spelling or name


def _is_from_library(name, value):
    """`from numpy import *` brings in names such as `full`, which are not the student's work."""
    module = sys.modules.get(getattr(value, "__module__", None) or type(value).__module__)
    # The glue, like the student's main file, was not imported, and so has no `__spec__`.
    spec = getattr(module, "__spec__", None)
    if spec is None or spec.origin in student_paths:
        return False
    return getattr(module, name, None) is value


def _is_own_callable(name, value):
    return callable(value) and not is_stand_in(value) and not _is_from_library(name, value)


def classes_in(scope, enclosing=()):
    """Yields the classes in a namespace, and those nested in them."""
    for name, value in list(scope.items()):
        if isinstance(value, type) and value not in enclosing and _is_own_callable(name, value):
            yield value
            yield from classes_in(vars(value), enclosing + (value,))


def member_names(owner, name):
    """Lists the members of a class that match a name, including private and inherited ones."""
    members = [member for member in dir(owner) if not is_special(member)]
    matches = spellings(name, members)
    for base in owner.__mro__:
        prefix = "_%s__" % base.__name__
        matches += spellings(prefix + name, [m for m in members if m.startswith(prefix)])
    return matches


def _global_instance(owner):
    for file in loading.files.values():
        for value in file.namespace.values():
            if type(value) is owner:
                return value
    return None


def _instance_of(owner):
    """Makes the object on which a method is called, when the assignment asked for a function."""
    signature = Signature(owner)
    required = signature.parameters[: max(signature.fewest, 0)]

    def construct():
        # The object is kept even if `__init__` fails, since the method may need nothing from it.
        instance = _instances[owner] = owner.__new__(owner)
        instance.__init__(*[stand_in_for(name) for name in required])

    if owner not in _instances:
        # Only the student knows the right arguments, so an object that they made is best.
        _instances[owner] = _global_instance(owner) if required else None
        if _instances[owner] is None and loading.attempt_in_time(construct) is not None:
            recovery.bind_lost_fields(_instances[owner])
    return _instances[owner]


def _ways_to_call(owner, name):
    """Yields the ways to call a member of a class: on an instance, or on the class itself."""
    member = getattr(owner, name, None)
    if not callable(member) or is_stand_in(member):
        return
    declared = next(vars(base)[name] for base in owner.__mro__ if name in vars(base))
    needs_instance = not isinstance(declared, (staticmethod, classmethod, type))
    if needs_instance and hasattr(declared, "__get__") and _instance_of(owner) is not None:
        method = declared.__get__(_instance_of(owner), owner)
        yield Found(name, method, "%s().%s" % (owner.__name__, name))
    # A class that only groups functions together often leaves `self` out.
    if Signature(member).parameters[:1] != ["self"]:
        yield Found(name, member, "%s.%s" % (owner.__name__, name))


def matches_in(namespace, definitions, name):
    """Yields what a file has under a name: first at its top level, then in its classes."""
    for spelling in spellings(name, list(namespace)):
        value = namespace[spelling]
        if not _is_own_callable(spelling, value):
            value = definitions.get(spelling)
        if value is not None and not is_stand_in(value):
            yield Found(spelling, value)
            break
    for owner in classes_in(namespace):
        for spelling in member_names(owner, name)[:1]:
            yield from _ways_to_call(owner, spelling)


class StudentCode:
    def __init__(self, importer, main, others):
        self.importer = importer
        self.main = main
        self.unread = list(others)
        self.other_sources = []

    def files(self):
        return [self.main] + [file for file in loading.files.values() if file is not self.main]

    def find(self, name, count=None):
        """Finds the best match for a name. One that takes `count` arguments is preferred."""
        first = None
        for found in self._matches(name):
            if count is None or Signature(found.target).accepts(count):
                return found
            first = first or found
        return first or self._find_nested(name) or self._find_in_others(name)

    def _matches(self, name):
        for file in self.files():
            yield from matches_in(file.namespace, file.definitions, name)

    def _find_nested(self, name):
        """Reaches a function inside another, such as `main`, by loading its body as a file."""
        for file in self.files():
            for outer in file.source.all_of(FUNCTIONS):
                inner = [node for statement in outer.body for node in own_nodes(statement)]
                if _defines(inner, name):
                    body = loading.StudentFile(file.source, types.ModuleType(outer.name))
                    body.namespace.update(file.namespace)
                    for parameter in outer.args.args:
                        body.namespace[parameter.arg] = stand_in_for(parameter.arg)
                    body.run([each for each in outer.body if not isinstance(each, ast.Return)])
                    return next(matches_in(body.namespace, body.definitions, name), None)
        return None

    def _find_in_others(self, name):
        """Loads only a file that defines the name, since the rest may be tests or drafts."""
        for source in self._other_sources():
            if source.path not in loading.files and _defines(source.nodes, name):
                file = self.importer.load(source)
                found = next(matches_in(file.namespace, file.definitions, name), None)
                if found is not None:
                    return found
        return None

    def _other_sources(self):
        while self.unread:
            try:
                self.other_sources.append(Source(self.unread.pop(0)))
            except (*COMPILE_ERRORS, OSError):
                pass  # A broken file that nothing imports does not matter.
        return self.other_sources

    def defines(self, name):
        """Says whether a loaded file has such a definition, even one that failed to run."""
        return any(_defines(file.source.nodes, name) for file in self.files())

    def may_have_lost(self, name: str) -> bool:
        """Says whether a name may have been meant to come from a module that is missing."""
        for file in self.files():
            imports = file.source.all_of(ast.ImportFrom)
            imported = [each for node in imports for each in names_bound(node)]
            values = [file.namespace.get(each) for each in spellings(name, imported)]
            if file.has_lost_names or any(map(is_stand_in, values)):
                return True
        return False

    def defined_names(self):
        return [node.name for node in self.main.source.tree.body if isinstance(node, DEFINITIONS)]


def _defines(nodes, name):
    return bool(spellings(name, [n.name for n in nodes if isinstance(n, DEFINITIONS)]))
