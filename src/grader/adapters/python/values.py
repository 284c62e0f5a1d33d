"""Converts arguments from plain data, and results to plain data."""
import ast
import collections.abc
import enum
import json
import re
import sys

from . import loading
from .errors import shorten
from .finding import classes_in
from .importing import ROOT_PACKAGE
from .stand_ins import activity, is_stand_in, names_by_text

# Enough for a list of all the moves on a board of 40,000 cells.
MAX_VALUES = 200000
MAX_DEPTH = 8
MAX_FIELDS = 6
# The runner reads numbers as doubles, which hold whole numbers exactly up to here.
LARGEST_INTEGER = 2**53
SEQUENCES = (collections.abc.Sequence, collections.abc.Iterator, collections.abc.MappingView)

# The members of the student's Enums that the assignment names, as "RED" for `Color.RED`.
_members = {}


class NotData(Exception):
    pass


def to_numpy(rows):
    import numpy

    array = numpy.array(rows)
    # An array of text would turn numbers into text, and cut short a longer mark that is put in it.
    return numpy.array(rows, dtype=object) if array.dtype.kind == "U" else array


CONVERTERS = {"tuple": tuple, "numpy": to_numpy}


def to_data(value):
    """Raises NotData for a value that is too large, too deep or of no known kind."""
    return _Conversion().convert(value, 0)


class _Conversion:
    def __init__(self):
        self.size = 0

    def convert(self, value, depth):
        self.size += len(value) + 1 if type(value) is str else 1
        if self.size > MAX_VALUES or depth > MAX_DEPTH:
            raise NotData()
        if value is None or type(value) is bool:
            return value
        if type(value) is int and abs(value) <= LARGEST_INTEGER:
            return value
        if type(value) is str:
            return _noting_stand_ins(value)
        if type(value) in (list, tuple):
            return [self.convert(item, depth + 1) for item in value]
        return self._convert_rare(value, depth + 1)

    def _convert_rare(self, value, depth):
        numpy = sys.modules.get("numpy")
        if is_stand_in(value):
            activity.used = value._stands_for
            raise NotData()
        if isinstance(value, enum.Enum):
            return self.convert(name_or_value(value), depth)
        if numpy and not is_stand_in(numpy) and isinstance(value, (numpy.ndarray, numpy.generic)):
            if value.size > MAX_VALUES:
                raise NotData()
            return self.convert(value.tolist(), depth)
        if isinstance(value, (int, float)):
            if not -LARGEST_INTEGER <= value <= LARGEST_INTEGER:
                raise NotData()
            return float(value)
        if isinstance(value, str):
            return self.convert(str.__str__(value), depth)
        if isinstance(value, collections.abc.Mapping):
            return self._convert_fields(value, depth)
        if isinstance(value, (set, frozenset)):
            return sorted((self.convert(item, depth) for item in value), key=json.dumps)
        if isinstance(value, (bytes, type)) or callable(value):
            raise NotData()
        if isinstance(value, SEQUENCES) or type(value).__module__ == "array":
            return [self.convert(item, depth) for item in value]
        fields = _fields_of(value)
        if not 0 < len(fields) <= MAX_FIELDS:
            raise NotData()
        return self._convert_fields(fields, depth)

    def _convert_fields(self, fields, depth):
        if not all(isinstance(key, str) for key in fields):
            raise NotData()
        self.size += sum(len(key) for key in fields)
        return {key: self.convert(item, depth) for key, item in fields.items()}


def _fields_of(record):
    """Gives an object's fields, without the underscores that mark them as private."""
    fields = dict(getattr(record, "__dict__", {}))
    for name in getattr(record, "__slots__", ()):
        if hasattr(record, name):
            fields[name] = getattr(record, name)
    return {name.rpartition("__")[2].lstrip("_"): item for name, item in fields.items()}


def _noting_stand_ins(text):
    for part, name in names_by_text.items():
        if part in text:
            activity.used = name
    return text


def describe(value):
    try:
        text = repr(value)
    except Exception:
        text = "<%s object>" % type(value).__name__
    # An address would differ on a rerun, and the package's name is the grader's invention.
    return re.sub(r" at 0x[0-9A-Fa-f]+|\b%s\." % ROOT_PACKAGE, "", shorten(text))


def shares_rows(value):
    if not isinstance(value, (list, tuple)):
        return False
    rows = [id(row) for row in value if isinstance(row, list)]
    return len(set(rows)) < len(rows)


def find_members(symbols):
    """Notes which of the assignment's symbols can only mean a member, and says whether any do."""
    files = list(loading.files.values())
    classes = {each for file in files for each in classes_in(file.namespace)}
    enums = [each for each in classes if issubclass(each, enum.Enum)]
    if not enums:
        return False
    # Code that spells a string out may be expecting that string.
    literals = {node.value for file in files for node in file.source.all_of(ast.Constant)}
    candidates = [member for each in enums for member in _named_unlike_any_value(each)]
    names = [member.name for member in candidates]
    for member in candidates:
        is_clear = member.name not in literals and names.count(member.name) == 1
        if member.name in symbols and is_clear:
            _members[member.name] = member
    return bool(_members)


def _named_unlike_any_value(enum_class):
    texts = [member.value for member in enum_class if isinstance(member.value, str)]
    return [member for member in enum_class if member.name not in texts]


def with_members(argument):
    """Replaces each name in an argument, which may be a board, by its member."""
    if type(argument) is list:
        return [with_members(item) for item in argument]
    if type(argument) is str and argument in _members:
        return _members[argument]
    return argument


def name_or_value(member):
    """A member that the assignment does not name comes back by value, which may be its mark."""
    return member.name if _members.get(member.name) is member else member.value
