"""Reads from a function's declaration how many arguments it takes."""
import types

from .errors import Mismatch

# The flag of a code object whose function has `*args`. Importing `inspect` for it would be slow.
HAS_VARARGS = 0x04


def declaration_of(target):
    """Gives the plain function behind something callable, and how many arguments Python adds."""
    added = 0
    if isinstance(target, type):
        target = target.__new__ if target.__init__ is object.__init__ else target.__init__
        added = 1
    elif isinstance(target, types.MethodType):
        target = target.__func__
        added = 1
    # A decorator that passes all its arguments on, as a cache does, leaves the signature as it is.
    while hasattr(target, "__wrapped__") and _takes_anything(target):
        target = target.__wrapped__
    return target, added


def _takes_anything(target):
    return not isinstance(target, types.FunctionType) or target.__code__.co_flags & HAS_VARARGS


class Signature:
    def __init__(self, target):
        function, added = declaration_of(target)
        self.parameters = []
        self.keywords = []
        self.fewest = 0
        self.most = 0 if function is object.__new__ else float("inf")
        if isinstance(function, types.FunctionType):
            code = function.__code__
            self.parameters = list(code.co_varnames[added : code.co_argcount])
            self.fewest = code.co_argcount - added - len(function.__defaults__ or ())
            if not code.co_flags & HAS_VARARGS:
                self.most = code.co_argcount - added
            keywords = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
            optional = function.__kwdefaults__ or {}
            self.keywords = [name for name in keywords if name not in optional]

    def accepts(self, count):
        return self.fewest <= count <= self.most and not self.keywords

    def mismatch(self, name, given):
        """Makes the error for a call with the arguments that `given` names."""
        declared = self.parameters + (["*"] + self.keywords if self.keywords else [])
        text = "could not be made: your code has %s(%s), but it is called as %s(%s)" % (
            name,
            ", ".join(declared),
            name,
            ", ".join(given),
        )
        if self.most < 0:
            text += ", and a method needs self as its first parameter"
        return Mismatch("signature", text)
