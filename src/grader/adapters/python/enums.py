"""Lets an assignment give a member of a student's Enum by its name, as "RED" for `Color.RED`."""
import ast
import enum

from . import loading
from .finding import classes_in

# The members that a string stands for, by name.
_members = {}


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
