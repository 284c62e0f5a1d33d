"""Runs a student's file one statement at a time, so that one that fails does not stop the rest."""
from __future__ import annotations

import _thread
import ast
import builtins
import math
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from types import FrameType, ModuleType

from . import recovery
from .errors import entries_in, line_of, student_paths, what_happened
from .sources import (
    DEFINITIONS,
    FUNCTIONS,
    IMPORTS,
    Source,
    names_bound,
    names_read,
    own_nodes,
    variables_changed,
)
from .stand_ins import NeedsValue, NeverEnds, OutOfTime, WantsInput, activity
from .surroundings import real_sleep

DEFINITIONS_ONLY = os.environ.get("GRIDRULES_DEFINITIONS_ONLY") == "1"
DEFINING = DEFINITIONS + IMPORTS + (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.For)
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
    """Interrupts code that runs for too long. A second thread does so, as Ctrl-C would."""

    def __init__(self) -> None:
        self.seconds = SECONDS_PER_STATEMENT
        self.deadline = math.inf
        # CPU time is the same on a busy machine, but an attempt that hung may have been waiting.
        self.clock = time.monotonic if DEFINITIONS_ONLY else time.process_time
        if DEFINITIONS_ONLY:
            import socket

            # On Windows, no interruption reaches a game that waits for its other player to connect.
            socket.setdefaulttimeout(SECONDS_AFTER_A_SLOW_STATEMENT)
        _thread.start_new_thread(self._watch, (_thread.get_ident(),))

    def run(self, action: Callable[[], None]) -> None:
        if self.deadline != math.inf:
            return action()
        signal.signal(signal.SIGINT, self._interrupt)
        try:
            self.deadline = self.clock() + self.seconds
            return action()
        finally:
            self.deadline = math.inf

    def _watch(self, main_thread: int) -> None:
        while True:
            real_sleep(SECONDS_BETWEEN_INTERRUPTIONS)
            if self.clock() <= self.deadline:
                continue
            # A real signal also ends a wait, as for a queue or a thread, but Windows has none.
            if hasattr(signal, "pthread_kill"):
                signal.pthread_kill(main_thread, signal.SIGINT)
            else:
                _thread.interrupt_main()

    def _interrupt(self, number: int, frame: FrameType) -> None:
        if self.clock() > self.deadline and not _is_importing_library(frame):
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
    def __init__(self, source: Source, module: ModuleType) -> None:
        self.source = source
        self.module = module
        self.namespace = vars(module)
        self.variables = recovery.variables_of(source)
        self.declared_globals = [name for node in source.all_of(ast.Global) for name in node.names]
        self.read_by_functions = set().union(*map(names_read, source.all_of(FUNCTIONS)))
        # What each `def` and `class` made, in case a variable of the same name replaces it.
        self.definitions = {}
        # It has an `import *` from a module that is missing, or that failed.
        self.has_lost_names = False

    def run(self, statements: list[ast.stmt]) -> None:
        files_loading.append(self)
        for statement in statements:
            if _is_endless(statement):
                self._give_up(statement, NeverEnds())
            elif DEFINITIONS_ONLY and not isinstance(statement, DEFINING):
                self._make_up_for(statement, half_filled=variables_changed(ast.walk(statement)))
            else:
                self._run_statement(statement)
        files_loading.pop()

    def unbound_names(self) -> list[str]:
        """Lists the names that the file reads but lacks, which may come from an `import *`."""
        return sorted(names_read(self.source.tree) - set(self.namespace) - set(vars(builtins)))

    def execute(self, statement):
        def action():
            exec(self.source.compile([statement]), self.namespace)

        # Each statement of a file that is imported has a time limit of its own.
        return attempt(action) if isinstance(statement, IMPORTS) else attempt_in_time(action)

    def retry(self, statement: ast.ImportFrom) -> None:
        """Of two files that import from each other, one finds the other unfinished at first."""
        error = self.execute(statement)
        if error is not None:
            self._note(statement, error, is_game=False)

    def _run_statement(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.Import) and len(statement.names) > 1:
            for alias in statement.names:
                self._run_statement(ast.copy_location(ast.Import([alias]), statement))
            return
        error = self.execute(statement)
        if error is not None:
            self._give_up(statement, error)
        elif isinstance(statement, DEFINITIONS):
            self.definitions[statement.name] = self.namespace.get(statement.name)
        elif isinstance(statement, ast.If) and "__name__" in names_read(statement.test):
            self._make_up_for(statement, half_filled=[])

    def _give_up(self, statement: ast.stmt, error: BaseException) -> None:
        interrupted = [statement]
        for line in {entry.tb_lineno for entry in entries_in(error, [self.source.path])}:
            interrupted += self.source.around(line, FUNCTIONS + (ast.While,))
        is_game = isinstance(error, (WantsInput, NeverEnds, SystemExit))
        if isinstance(error, (NeedsValue, OutOfTime)):
            is_game = any(isinstance(node, ast.While) for node in interrupted)
        if isinstance(statement, ast.ImportFrom):
            _failed_imports.append((self, statement))
        else:
            self._note(statement, error, is_game)

        # A game changes its board as it is played, but that does not make the board unfinished.
        nodes = [] if is_game else [node for code in interrupted for node in ast.walk(code)]
        cause = error.name if isinstance(error, NeedsValue) else None
        self._make_up_for(statement, variables_changed(nodes), cause)
        if "*" in names_bound(statement):
            self.has_lost_names = True
            recovery.bind_stand_ins(self.namespace, self.unbound_names())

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

    def _make_up_for(
        self, statement: ast.stmt, half_filled: list[str], cause: str | None = None
    ) -> None:
        """Runs what it safely can of a skipped statement, and marks what may be left undone."""
        for inner in self._harmless_parts(statement):
            if not set(names_bound(inner)) <= set(self.namespace):
                self.execute(inner)
        recovery.mark_unfinished(self.namespace, self.variables, half_filled)
        recovery.bind_stand_ins(self.namespace, set(names_bound(statement)) - {"*"}, cause)
        recovery.bind_stand_ins(self.namespace, self.declared_globals)

    def _harmless_parts(self, statement: ast.stmt) -> Iterator[ast.stmt]:
        """Yields a skipped block's definitions, and the imports and constants that are needed."""
        needed = self.read_by_functions
        bindings = names_bound(statement)
        for node in list(own_nodes(statement))[1:]:
            if isinstance(node, DEFINITIONS):
                yield node
            elif isinstance(node, IMPORTS) and needed.intersection(names_bound(node)):
                yield node
            elif isinstance(statement, ast.If) and node in statement.body and _is_constant(node):
                if all(name in needed and bindings.count(name) == 1 for name in names_bound(node)):
                    yield node


def _is_constant(statement):
    return isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Constant)


def _is_endless(statement):
    """Recognises `while True:` with no `break`."""
    if not isinstance(statement, ast.While) or not isinstance(statement.test, ast.Constant):
        return False
    has_break = any(isinstance(node, ast.Break) for node in ast.walk(statement))
    return bool(statement.test.value) and not has_break


def load_into(module: ModuleType, source: Source) -> None:
    student_paths.append(source.path)
    file = StudentFile(source, module)
    files.setdefault(source.path, file)
    recovery.add_guards(source, file.variables)
    file.run(source.tree.body)
    if not files_loading:
        retries = list(_failed_imports)
        _failed_imports.clear()
        for importer, statement in retries:
            importer.retry(statement)
