"""Makes up for code that could not be run, so that what it left undone is no mistake."""
import ast
import builtins
import functools
import sys

from . import names
from .sources import SKIP, guarded_statements
from .stand_ins import NeedsValue, OutOfTime, Stop, activity, stand_in_for

CONTAINERS = (list, dict, set)
# A loop that makes object after object must end too, so a skipped statement counts for many steps.
IDLE_STEPS_PER_SKIP = 100

# Globals that skipped code would have set or filled, and that may therefore hold the wrong value.
_unfinished = set()


def is_placeholder(value):
    """Says whether a value is one that waits to be replaced or filled, such as None, 0 or []."""
    return value is None or (type(value) in (int, str) + CONTAINERS and not value)


def bind_stand_ins(namespace, lost_names, cause=None):
    for name in lost_names:
        if name not in namespace and not hasattr(builtins, name):
            namespace[name] = stand_in_for(cause or name)


def make_up_for(statement, namespace, is_game, cause=None):
    """Deals with the globals that a top-level statement would have set, had it run to its end.

    A game changes its board as it is played, but that does not make the board unfinished.
    """
    bound = set(names.bound(statement))
    filled = names.filled(statement)
    for function in names.functions_reached(names.mentioned(statement)):
        bound |= names.globals_bound(function)
        filled |= names.globals_filled(function)
    for name in (bound | filled) & set(namespace):
        value = namespace[name]
        if is_placeholder(value) or (not is_game and type(value) in CONTAINERS):
            _unfinished.add(name)
    bind_stand_ins(namespace, bound - {"*"}, cause)


def unfinished_global(function_names, set_by_glue):
    """Names an unfinished global that these functions rely on and do not set for themselves."""
    if not _unfinished:
        return None
    read = set()
    written = set(set_by_glue)
    for function in names.functions_reached(function_names):
        read |= names.globals_read(function)
        written |= names.globals_bound(function) | names.globals_filled(function)
    return min((_unfinished & read) - written, default=None)


def bind_lost_fields(instance):
    """Gives an object whose constructor failed a stand-in for each field that it never set."""
    fields = getattr(instance, "__dict__", {})
    for function in names.functions_reached([base.__name__ for base in type(instance).__mro__]):
        for name in names.attributes_bound(function):
            if name not in fields and not hasattr(type(instance), name):
                fields[name] = stand_in_for("self." + name)


@functools.lru_cache(maxsize=None)
def _attributes_set_by(index):
    """Gives the attributes that a constructor's statement binds, and those that it completes."""
    statement = guarded_statements[index]
    bound = names.attributes_bound(statement)
    for function in names.functions_reached(names.mentioned(statement)):
        bound |= names.attributes_bound(function)
    if isinstance(statement, ast.While):
        return bound, set()  # It is the game's loop, before which the object was complete.
    return bound, names.attributes_bound(statement) | names.attributes_filled(statement)


class Constructors:
    """Decides whether `__init__` goes on after one of its statements has raised an exception."""

    _incomplete = None

    def skips(self, instance, index):
        error = sys.exc_info()[1]
        # A statement that was skipped may have left a local variable unbound.
        follows_skip = instance is self._incomplete and isinstance(error, NameError)
        cannot_run = isinstance(error, (Stop, ImportError, FileNotFoundError))
        if isinstance(error, OutOfTime) or not (cannot_run or follows_skip):
            return False
        for _ in range(IDLE_STEPS_PER_SKIP):
            activity.count_idle_step()
        self._incomplete = instance
        self._bind_fields(instance, index, error.name if isinstance(error, NeedsValue) else None)
        return True

    def _bind_fields(self, instance, index, cause):
        fields = getattr(instance, "__dict__", {})
        bound, completed = _attributes_set_by(index)
        for name in bound | completed:
            if name in fields:
                is_lost = name in completed and is_placeholder(fields[name])
            else:
                is_lost = not hasattr(type(instance), name)
            if is_lost:
                fields[name] = stand_in_for(cause or "self." + name)


setattr(builtins, SKIP, Constructors().skips)
