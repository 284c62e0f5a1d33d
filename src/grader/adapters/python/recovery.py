"""Marks what skipped code has left undone, so that it is not taken for a mistake.

A variable or field that was never set gets a stand-in. A global that was left empty, such as
`size = 0` or `lines = []`, may be meant to be so. It keeps its value, and counts as a stand-in for
as long as that is unchanged. The student's code reports to this file through guards, which are
added to its syntax tree.
"""
from __future__ import annotations

import ast
import builtins
import collections
import sys
from collections.abc import Iterable

from .sources import (
    DEFINITIONS,
    FUNCTIONS,
    Source,
    fields_changed,
    names_bound,
    names_read,
    variables_changed,
)
from .stand_ins import NeedsValue, OutOfTime, Stop, activity, stand_in_for

CONTAINERS = (list, dict, set)
# A loop that makes object after object must end too, so a skipped statement counts for many steps.
IDLE_STEPS_PER_SKIP = 100

# The globals that count as stand-ins, by name. Each has its namespace, and its size when marked.
unfinished = {}
# The name of every field that the student's code sets.
_field_names = set()
# The object whose constructor was the last to have a statement skipped.
_incomplete = None


def bind_stand_ins(namespace: dict, names: Iterable[str], cause: str | None = None) -> None:
    for name in names:
        if name not in namespace and not hasattr(builtins, name):
            namespace[name] = stand_in_for(cause or name)


def bind_lost_fields(instance: object, cause: str | None = None) -> None:
    """Gives an object whose constructor was cut short a stand-in for each field that it lacks."""
    fields = getattr(instance, "__dict__", {})
    for name in _field_names - fields.keys():
        if not hasattr(type(instance), name):
            fields[name] = stand_in_for(cause or "self." + name)


def mark_unfinished(namespace: dict, variables: set[str], half_filled: list[str]) -> None:
    """Marks the variables that are still empty, and the tables whose filling was interrupted."""
    for name in variables & namespace.keys():
        value = namespace[name]
        if _size(value) == 0 or (name in half_filled and type(value) in CONTAINERS):
            unfinished[name] = namespace, _size(value)


def _size(value: object) -> int:
    """It is 0 for a value that may be waiting to be replaced or filled: None, 0, "" or []."""
    if type(value) in CONTAINERS:
        return len(value)
    return 0 if value is None or (type(value) in (int, str) and not value) else 1


def variables_of(source: Source) -> set[str]:
    """Gives the names that are changed in more than one place, and so are not constants."""
    counts = collections.Counter(variables_changed(source.nodes))
    return {name for name, count in counts.items() if count > 1}


def add_guards(source: Source, variables: set[str]) -> None:
    _field_names.update(fields_changed(source.nodes))
    let_stops_through(source)
    for function in source.all_of(FUNCTIONS):
        watches = [_watch(name, function) for name in _only_read(function, variables)]
        if function.name == "__init__" and function.args.args:
            own_name = function.args.args[0].arg
            function.body = [_guard_constructor(each, own_name) for each in function.body]
        start = 0 if ast.get_docstring(function, clean=False) is None else 1
        function.body[start:start] = watches
    for definition in source.all_of(ast.ClassDef):
        definition.body = [_guard_class_variables(each) for each in definition.body]


def let_stops_through(source: Source) -> None:
    """Starts each `try` with `except Stop: raise`, so that no retry loop can swallow a Stop."""
    for node in source.all_of(ast.Try):
        if node.handlers:
            node.handlers[:0] = _in_try(node, "except __stop__: raise").handlers


def _only_read(function: ast.FunctionDef, variables: set[str]) -> list[str]:
    """A function that changes a global itself, such as a counter or a cache, needs no set-up."""
    nodes = list(ast.walk(function))
    own = variables_changed(nodes) + [node.arg for node in nodes if isinstance(node, ast.arg)]
    return sorted((names_read(function) & variables).difference(own))


def _watch(name: str, function: ast.FunctionDef) -> ast.stmt:
    return _parse(f"if {name!r} in __unfinished__: __note_use__({name!r})", function)


def _note_use(name: str) -> None:
    namespace, size = unfinished[name]
    if _size(namespace.get(name)) == size:
        activity.used = name
    else:
        del unfinished[name]


def _guard_class_variables(statement: ast.stmt) -> ast.stmt:
    """Keeps a class whose body has a line such as `name = input()`."""
    if isinstance(statement, DEFINITIONS):
        return statement
    bindings = "".join(f"; {name} = __stand_in__({name!r})" for name in names_bound(statement))
    return _in_try(statement, "except (__stop__, FileNotFoundError): pass" + bindings)


def _guard_constructor(statement: ast.stmt, own_name: str) -> ast.stmt:
    """Lets `__init__` go on past a statement that cannot run here, such as `input()`."""
    # A `while` is the game's loop, before which the object was complete.
    fields = [] if isinstance(statement, ast.While) else fields_changed(ast.walk(statement))
    return _in_try(statement, f"except:\n if not __skips__({own_name}, {fields!r}): raise")


def _skips(instance: object, fields: list[str]) -> bool:
    """Decides whether `__init__` goes on after a failed statement, which sets these fields."""
    global _incomplete
    error = sys.exc_info()[1]
    # A statement that was skipped may have left a local variable unbound.
    follows_skip = instance is _incomplete and isinstance(error, NameError)
    cannot_run = isinstance(error, (Stop, ImportError, FileNotFoundError))
    if isinstance(error, OutOfTime) or not (cannot_run or follows_skip):
        return False
    activity.count_idle_steps(IDLE_STEPS_PER_SKIP)
    _incomplete = instance
    values = getattr(instance, "__dict__", {})
    cause = error.name if isinstance(error, NeedsValue) else None
    for name in values.keys() & fields:
        if _size(values[name]) == 0:
            values[name] = stand_in_for(cause or "self." + name)
    bind_lost_fields(instance, cause)
    return True


def _in_try(statement: ast.stmt, handler: str) -> ast.Try:
    guard = _parse("try: pass\n" + handler, statement)
    guard.body = [statement]
    return guard


def _parse(text: str, place: ast.AST) -> ast.stmt:
    [statement] = ast.parse(text).body
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


# The guards use built-in names, which leaves the student's globals alone.
vars(builtins).update(
    __stop__=Stop,
    __stand_in__=stand_in_for,
    __skips__=_skips,
    __unfinished__=unfinished,
    __note_use__=_note_use,
)
