"""Reads and compiles Python files, adding the guards that let the grader stop their code."""
import __future__
import ast
import builtins

from .stand_ins import Stop, stand_in_for

# The guards reach the adapter through built-in names, which leaves the student's globals alone.
STOP = "__gridrules_stop__"
SKIP = "__gridrules_skip__"
STAND_IN = "__gridrules_stand_in__"
setattr(builtins, STOP, Stop)
setattr(builtins, STAND_IN, stand_in_for)

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = FUNCTIONS + (ast.ClassDef,)
IMPORTS = (ast.Import, ast.ImportFrom)

# The statements of constructors. A guard refers to its statement by an index into this list.
guarded_statements = []


class Source:
    """A file's syntax tree. A file that is not valid raises SyntaxError or ValueError."""

    def __init__(self, path):
        self.path = path
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            self.tree = _parse(file.read(), path)
        self.nodes = list(ast.walk(self.tree))
        # Some mistakes, such as `return` outside a function, are found only by compiling.
        self.compile(self.tree.body)

    def all_of(self, kinds):
        return [node for node in self.nodes if isinstance(node, kinds)]

    def compile(self, statements):
        # Type hints are left unevaluated, so that those of a newer Python do no harm.
        flags = __future__.annotations.compiler_flag
        return compile(ast.Module(statements, []), self.path, "exec", flags)

    def let_stops_through(self):
        """Starts each `try` with `except Stop: raise`, so that no retry loop can swallow a Stop."""
        for node in self.all_of(ast.Try):
            if node.handlers:
                node.handlers.insert(0, _handler("except %s: raise" % STOP, node))

    def guard_constructors(self):
        """Lets `__init__` go on past a statement that cannot run here, such as `input()`."""
        for function in self.all_of(ast.FunctionDef):
            if function.name == "__init__" and function.args.args:
                own_name = function.args.args[0].arg
                function.body = [_guard(statement, own_name) for statement in function.body]

    def guard_class_variables(self):
        """Keeps a class whose body has a line such as `name = input()`."""
        for definition in self.all_of(ast.ClassDef):
            definition.body = [_guard_variables(statement) for statement in definition.body]


def _parse(text, path):
    """Parses a file, leaving out lines such as `!pip install` that come from a notebook."""
    lines = text.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines), path)
        except SyntaxError as error:
            index = (error.lineno or 1) - 1
            if index >= len(lines) or not lines[index].startswith(("!", "%")):
                raise
            lines[index] = ""


def _handler(text, place):
    handler = ast.parse("try: pass\n" + text).body[0].handlers[0]
    for node in ast.walk(handler):
        ast.copy_location(node, place)
    return handler


def _guard_variables(statement):
    if isinstance(statement, DEFINITIONS):
        return statement
    lines = ["except (%s, FileNotFoundError):" % STOP, " pass"]
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            lines.append(" %s = %s(%r)" % (node.id, STAND_IN, node.id))
    return _in_try(statement, "\n".join(lines))


def _guard(statement, own_name):
    text = "except:\n if not %s(%s, %d): raise" % (SKIP, own_name, len(guarded_statements))
    guarded_statements.append(statement)
    return _in_try(statement, text)


def _in_try(statement, handler_text):
    guard = ast.Try([statement], [_handler(handler_text, statement)], [], [])
    return ast.copy_location(guard, statement)
