"""Runs a student's file one statement at a time, so that one that fails does not stop the rest."""
import ast
import builtins
import os
import signal
import sys

from . import names, recovery
from .errors import line_of, student_paths, what_happened
from .sources import DEFINITIONS, FUNCTIONS, IMPORTS, Source
from .stand_ins import NeedsValue, NeverEnds, OutOfTime, WantsInput, activity, is_stand_in

DEFINITIONS_ONLY = os.environ.get("GRIDRULES_DEFINITIONS_ONLY") == "1"
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
MAX_NOTES = 3

SECONDS_PER_STATEMENT = 2.5
SECONDS_AFTER_A_SLOW_STATEMENT = 0.1
SECONDS_BETWEEN_INTERRUPTIONS = 0.05

# The files that have been loaded, by path, in the order in which they began to load.
files = {}
# The files that are loading now. The last was imported by the one before it.
files_loading = []
notes = {}
_failed_imports = []


def note(topic, text):
    """Keeps the first note on each topic, since later ones mostly follow from it."""
    if len(notes) < MAX_NOTES:
        notes.setdefault(topic, text)


class Timer:
    """Interrupts code that runs for too long. It counts CPU time, which other work leaves alone."""

    seconds = SECONDS_PER_STATEMENT
    is_running = False

    def run(self, action):
        # Windows has no such timer. There, the runner starts the adapter again after a hang.
        if self.is_running or not hasattr(signal, "setitimer"):
            return action()
        # The attempt before this one may have hung by waiting, which takes no CPU time.
        clock = signal.ITIMER_REAL if DEFINITIONS_ONLY else signal.ITIMER_PROF
        signal.signal(signal.SIGALRM if DEFINITIONS_ONLY else signal.SIGPROF, self._interrupt)
        self.is_running = True
        try:
            signal.setitimer(clock, self.seconds, SECONDS_BETWEEN_INTERRUPTIONS)
            return action()
        finally:
            self.is_running = False
            signal.setitimer(clock, 0)

    def _interrupt(self, number, frame):
        if self.is_running and not _is_importing_library(frame):
            self.seconds = SECONDS_AFTER_A_SLOW_STATEMENT
            raise OutOfTime()


def _is_importing_library(frame):
    """A library that is interrupted as it loads is left broken, so it is allowed to finish."""
    while frame and frame.f_code.co_filename not in student_paths:
        if frame.f_code.co_name == "<module>":
            return True
        frame = frame.f_back
    return False


_timer = Timer()


def attempt(action):
    """Runs some of the student's code as part of loading. It gives the exception, if any."""
    was_setting_up = activity.is_setting_up
    activity.is_setting_up = True
    activity.idle_steps = 0
    real_exit = os._exit
    os._exit = sys.exit
    try:
        action()
        return None
    except BaseException as error:
        return error
    finally:
        os._exit = real_exit
        activity.is_setting_up = was_setting_up


def attempt_in_time(action):
    return attempt(lambda: _timer.run(action))


class StudentFile:
    def __init__(self, source, namespace):
        self.source = source
        self.namespace = namespace
        # What each `def` and `class` made, in case a variable of the same name replaces it.
        self.definitions = {}

    def run(self, statements):
        files_loading.append(self)
        for statement in statements:
            if _is_endless(statement):
                self._give_up(statement, NeverEnds())
            elif DEFINITIONS_ONLY and not _defines_something(statement):
                self._make_up_for(statement, is_game=not isinstance(statement, ast.Expr))
            else:
                self._run_statement(statement)
        files_loading.pop()

    def unbound_names(self):
        """Lists the names that the file reads but lacks, which may come from an `import *`."""
        return sorted(names.read(self.source.tree) - set(self.namespace) - set(vars(builtins)))

    def execute(self, statement):
        def action():
            exec(self.source.compile([statement]), self.namespace)

        # Each statement of a file that is imported has a time limit of its own.
        return attempt(action) if isinstance(statement, IMPORTS) else attempt_in_time(action)

    def _run_statement(self, statement):
        if isinstance(statement, ast.Import) and len(statement.names) > 1:
            for alias in statement.names:
                self._run_statement(ast.copy_location(ast.Import([alias]), statement))
            return
        error = self.execute(statement)
        if error is not None:
            self._give_up(statement, error)
        elif isinstance(statement, DEFINITIONS):
            self.definitions[statement.name] = self.namespace.get(statement.name)
        elif isinstance(statement, ast.If) and "__name__" in names.read(statement.test):
            self._make_up_for(statement, is_game=True)

    def _give_up(self, statement, error):
        if isinstance(statement, ast.ImportFrom):
            _failed_imports.append((self, statement))
        lacks_value = isinstance(error, NeedsValue)
        is_game = isinstance(error, (WantsInput, NeverEnds, SystemExit))
        if lacks_value or isinstance(error, OutOfTime):
            is_game = self._has_game_loop(statement)
        self._note(statement, error, is_game)
        self._make_up_for(statement, is_game, error.name if lacks_value else None)
        if "*" in names.bound(statement):
            recovery.bind_stand_ins(self.namespace, self.unbound_names())

    def _has_game_loop(self, statement):
        """Looks for a `while` loop, other than one that counts up to a value that is lost."""
        for code in [statement] + names.functions_reached(names.mentioned(statement)):
            for loop in ast.walk(code):
                if isinstance(loop, ast.While):
                    tested = [self.namespace.get(name) for name in names.read(loop.test)]
                    if not any(map(is_stand_in, tested)):
                        return True
        return False

    def _note(self, statement, error, is_game):
        file_name = os.path.basename(self.source.path)
        if is_game:
            note(
                "game",
                "The grader skipped the code on line %d of %s, which runs your program as soon as "
                'the file is loaded. Such code belongs under `if __name__ == "__main__":`.'
                % (statement.lineno, file_name),
            )
        elif not isinstance(error, NeedsValue):
            where = line_of(error) or " on line %d" % statement.lineno
            note("error", "While it was loading, %s %s" % (file_name, what_happened(error, where)))

    def _make_up_for(self, statement, is_game, cause=None):
        for inner in self._harmless_parts(statement):
            if not set(names.bound(inner)) <= set(self.namespace):
                self.execute(inner)
        recovery.make_up_for(statement, self.namespace, is_game, cause)

    def _harmless_parts(self, statement):
        """Yields a skipped block's definitions, and the imports and constants that are needed."""
        needed = set()
        for function in self.source.all_of(FUNCTIONS):
            needed |= names.globals_read(function)
        bindings = names.bound(statement)
        for node in names.own_nodes(statement):
            if node is statement:
                continue
            if isinstance(node, DEFINITIONS):
                yield node
            elif isinstance(node, IMPORTS) and needed.intersection(names.bound(node)):
                yield node
            elif isinstance(statement, ast.If) and node in statement.body and _is_constant(node):
                if all(name in needed and bindings.count(name) == 1 for name in names.bound(node)):
                    yield node


def _is_constant(statement):
    return isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Constant)


def _is_endless(statement):
    """Recognises `while True:` with no `break`."""
    if not isinstance(statement, ast.While) or not isinstance(statement.test, ast.Constant):
        return False
    has_break = any(isinstance(node, ast.Break) for node in ast.walk(statement))
    return bool(statement.test.value) and not has_break


def _defines_something(statement):
    return isinstance(statement, DEFINITIONS + IMPORTS + ASSIGNMENTS + (ast.For,))


def load_into(module, source):
    source.let_stops_through()
    source.guard_constructors()
    source.guard_class_variables()
    names.add_functions(source)
    student_paths.append(source.path)
    file = StudentFile(source, vars(module))
    files.setdefault(source.path, file)
    file.run(source.tree.body)
    if not files_loading:
        _retry_imports()


def _retry_imports():
    """Of two files that import from each other, one finds the other unfinished the first time."""
    retries = list(_failed_imports)
    _failed_imports.clear()
    for file, statement in retries:
        file.execute(statement)


class StudentLoader:
    """The loader, in the sense of `importlib`, of the student's files."""

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        load_into(module, Source(module.__file__))
