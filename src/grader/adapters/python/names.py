"""Works out from syntax trees which names a piece of code reads, binds and changes."""
import ast

from .sources import DEFINITIONS, FUNCTIONS, IMPORTS

INNER_SCOPES = DEFINITIONS + (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
FILLING_METHODS = {"add", "append", "extend", "insert", "setdefault", "update"}

# The student's functions, by the name that calls them. A class's name calls its `__init__`.
_functions = {}


def plain(name):
    """check_winner, checkWinner and _check_winner are one name."""
    return name.replace("_", "").lower()


def spellings(name, names):
    """Lists those of `names` that match `name`, with an exact match first."""
    matches = [other for other in names if plain(other) == plain(name)]
    return sorted(matches, key=lambda other: other != name)


def add_functions(source):
    for node in source.all_of(DEFINITIONS):
        if isinstance(node, FUNCTIONS):
            _functions.setdefault(node.name, []).append(node)
        else:
            constructors = [each for each in node.body if getattr(each, "name", "") == "__init__"]
            _functions.setdefault(node.name, []).extend(constructors)


def functions_reached(names):
    """Lists the functions with these names, and all that they may call, by a depth-first search."""
    seen = set(names)
    waiting = sorted(seen)
    reached = []
    while waiting:
        for function in _functions.get(waiting.pop(), []):
            reached.append(function)
            new_names = mentioned(function) - seen
            seen |= new_names
            waiting += sorted(new_names)
    return reached


def own_nodes(node):
    """Walks a statement in order, without entering the scopes that it defines."""
    yield node
    if not isinstance(node, INNER_SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from own_nodes(child)


def read(node):
    variables = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    return {each.id for each in variables if isinstance(each.ctx, ast.Load)}


def mentioned(node):
    """The variables that it reads, and the attributes that it names."""
    return read(node) | {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}


def bound(statement):
    """Lists the names that a statement binds in its own scope, once for each binding."""
    names = []
    for node in own_nodes(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
        elif isinstance(node, DEFINITIONS):
            names.append(node.name)
        elif isinstance(node, IMPORTS):
            names += [(alias.asname or alias.name).partition(".")[0] for alias in node.names]
    return names


def _filled_expressions(node):
    """Yields `table` for each `table.append(x)`, `table[i][j] = x` and `table += x`."""
    for each in ast.walk(node):
        if isinstance(each, ast.Attribute) and each.attr in FILLING_METHODS:
            target = each.value
        elif isinstance(each, ast.Subscript) and isinstance(each.ctx, ast.Store):
            target = each.value
        elif isinstance(each, ast.AugAssign):
            target = each.target
        else:
            continue
        while isinstance(target, ast.Subscript):
            target = target.value
        yield target


def filled(node):
    return {each.id for each in _filled_expressions(node) if isinstance(each, ast.Name)}


def attributes_filled(node):
    return {each.attr for each in _filled_expressions(node) if isinstance(each, ast.Attribute)}


def attributes_bound(node):
    attributes = [each for each in ast.walk(node) if isinstance(each, ast.Attribute)]
    return {each.attr for each in attributes if isinstance(each.ctx, ast.Store)}


def declared_global(function):
    declarations = [node for node in ast.walk(function) if isinstance(node, ast.Global)]
    return {name for node in declarations for name in node.names}


def _locals(function):
    names = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
    for statement in function.body:
        names.update(bound(statement))
    return names - declared_global(function)


def globals_read(function):
    return read(function) - _locals(function)


def globals_bound(function):
    names = {name for statement in function.body for name in bound(statement)}
    return names & declared_global(function)


def globals_filled(function):
    return filled(function) - _locals(function)
