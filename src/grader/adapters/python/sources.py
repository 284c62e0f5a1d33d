"""A file's syntax tree, and the names in it."""
from __future__ import annotations

import ast
import functools
from collections.abc import Iterable, Iterator
from types import CodeType

from .modules import compile_file

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = FUNCTIONS + (ast.ClassDef,)
IMPORTS = (ast.Import, ast.ImportFrom)
INNER_SCOPES = DEFINITIONS + (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
FILLING_METHODS = {"add", "append", "extend", "insert", "setdefault", "update"}


class Source:
    """A file that is not valid raises one of COMPILE_ERRORS."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.tree = compile_file(path, ast.PyCF_ONLY_AST)
        self.nodes = list(ast.walk(self.tree))
        # Some mistakes, such as `return` outside a function, are found only by compiling.
        self.compile(self.tree.body)

    def all_of(self, kinds: type | tuple) -> list[ast.AST]:
        return [node for node in self.nodes if isinstance(node, kinds)]

    def around(self, line: int, kinds: type | tuple) -> list[ast.AST]:
        """Lists the nodes of these kinds that a line is part of."""
        return [node for node in self.all_of(kinds) if node.lineno <= line <= node.end_lineno]

    def compile(self, statements: list[ast.stmt]) -> CodeType:
        # Type hints are left unevaluated, so that those of a newer Python do no harm.
        return compile(ast.Module(statements, []), self.path, "exec", annotations.compiler_flag)


def spellings(name: str, names: Iterable[str]) -> list[str]:
    """Lists those of `names` that differ only in case and underscores, with `name` itself first."""
    plain = name.replace("_", "").lower()
    matches = [other for other in names if other.replace("_", "").lower() == plain]
    return sorted(matches, key=lambda other: other != name)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Walks a statement in order, without entering the scopes that it defines."""
    yield node
    if not isinstance(node, INNER_SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from own_nodes(child)


@functools.lru_cache(maxsize=None)
def names_read(node: ast.AST) -> set[str]:
    variables = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    return {each.id for each in variables if isinstance(each.ctx, ast.Load)}


def names_bound(statement: ast.AST) -> list[str]:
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


def targets(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Yields `table` for each `table = x`, `table[i][j] = x` and `table.append(x)`."""
    for node in nodes:
        if isinstance(node, ast.Attribute) and node.attr in FILLING_METHODS:
            node = node.value
        elif not isinstance(getattr(node, "ctx", None), ast.Store):
            continue
        while isinstance(node, ast.Subscript):
            node = node.value
        yield node


def variables_changed(nodes: Iterable[ast.AST]) -> list[str]:
    return [target.id for target in targets(nodes) if isinstance(target, ast.Name)]


def fields_changed(nodes: Iterable[ast.AST]) -> list[str]:
    return [target.attr for target in targets(nodes) if isinstance(target, ast.Attribute)]
