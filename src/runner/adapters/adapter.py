"""Calls a student's Python function for each line of the gridrules line protocol."""
import __future__
import ast
import json
import os
import signal
import sys
import time
import traceback
import types

PATH = sys.argv[1]
CONFIG = json.loads(sys.argv[2])
MARKS = CONFIG["marks"]
BATCH = os.environ.get("GRIDRULES_BATCH") == "1"
DEFINITIONS_ONLY = os.environ.get("GRIDRULES_DEFINITIONS_ONLY") == "1"

# The protocol keeps the real streams. The student's code reads nothing, and prints to nowhere.
requests = os.fdopen(os.dup(0), "r", encoding="utf-8")
replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
nowhere = os.open(os.devnull, os.O_RDWR)
for stream in (0, 1, 2):
    os.dup2(nowhere, stream)
sys.argv = [PATH]
sys.path.insert(0, os.path.dirname(PATH))
sys.dont_write_bytecode = True

try:
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
except (ImportError, ValueError, OSError):
    pass


def say(text):
    replies.write("@gridrules " + " ".join(text.splitlines())[:1000] + "\n")
    replies.flush()


def describe(error):
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == PATH]
    where = " on line %d" % frames[-1].lineno if frames else ""
    if isinstance(error, SystemExit):
        return "called exit()" + where
    try:
        words = str(error)
    except Exception:
        words = ""
    return "threw %s%s: %s" % (type(error).__name__, where, words)


def interrupt(*_):
    raise TimeoutError("it did not finish")


def load():
    """Runs the file a statement at a time, so one that fails does not take the rest with it."""
    module = types.ModuleType("submission")
    module.__file__ = PATH
    sys.modules["submission"] = module
    with open(PATH, "rb") as file:
        source = file.read()
    try:
        source = source.decode("utf-16" if source[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        source = source.decode("latin-1")
    statements = ast.parse(source, PATH).body
    compile(source, PATH, "exec")
    definitions = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
    has_timer = DEFINITIONS_ONLY and hasattr(signal, "setitimer")
    flags = 0
    for statement in statements:
        if DEFINITIONS_ONLY and not isinstance(statement, definitions):
            continue
        code = compile(ast.Module([statement], []), PATH, "exec", flags)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            if has_timer:
                signal.signal(signal.SIGALRM, interrupt)
                signal.setitimer(signal.ITIMER_REAL, 1)
            exec(code, vars(module))
        except BaseException as error:
            say("note While it was loading, your file " + describe(error))
        finally:
            if has_timer:
                signal.setitimer(signal.ITIMER_REAL, 0)
    return vars(module)


def find(namespace, name):
    """check_winner, checkWinner and _check_winner are one name. A method of a class will do."""
    plain = name.replace("_", "").lower()

    def keys_in(scope):
        return [key for key in [name, *scope] if key in scope and key.replace("_", "").lower() == plain]

    for key in keys_in(namespace):
        if callable(namespace[key]):
            return namespace[key]
    for owner in list(namespace.values()):
        for key in keys_in(vars(owner)) if isinstance(owner, type) else []:
            try:
                instance = object.__new__(owner) if DEFINITIONS_ONLY else owner()
            except BaseException:
                instance = object.__new__(owner)
            return getattr(instance, key)
    return None


def encode(value):
    if type(value).__module__ == "numpy" and getattr(value, "size", 0) == 1:
        value = value.item()
    if value is None or (isinstance(value, (bool, int, float, str)) and value == value):
        text = json.dumps(value)
        if len(text) < 200:
            return "= " + text
    return "= " + " ".join(repr(value).splitlines())[:200]


def serve(functions):
    symbols, names, flat, mark_of = "?XO3456789", CONFIG["args"], CONFIG["flat"], MARKS.__getitem__
    clock, write = time.monotonic, replies.write
    flushed = clock()
    for line in requests:
        number, name, _, cols, k, player, row, col, cells = line.split()
        board = list(map(mark_of, cells))
        if not flat:
            cols = int(cols)
            board = [board[i : i + cols] for i in range(0, len(board), cols)]
        given = {"board": board, "k": int(k), "player": MARKS.get(symbols[int(player)]), "row": int(row), "col": int(col)}
        try:
            function = functions[name]
            reply = encode(function(*[given[arg] for arg in names])) if function else "! failed, as there is no function " + name
        except BaseException as error:
            reply = "! " + " ".join(describe(error).splitlines())[:500]
        write("@gridrules %s %s\n" % (number, reply))
        if not BATCH or clock() - flushed > 0.05:
            replies.flush()
            flushed = clock()


say("loading")
try:
    loaded = load()
    found = {name: find(loaded, name) for name in CONFIG["functions"]}
    if any(found.values()):
        say("ready")
        serve(found)
    else:
        say("unfit There is no function called %s at the top level of the file." % " or ".join(found))
except (SyntaxError, ValueError) as fault:
    say("unfit Python cannot read the file: %s" % fault)
replies.flush()
os._exit(0)
