"""Stand-ins for what is not really there: a window, a missing package, or a value never typed.

A stand-in can be called, indexed and added to, which gives another stand-in, so drawing does no
harm. Its value is *used* when the code needs a real answer from it, such as a truth value.
The outcome of a request names the stand-in that it used. If it is wrong, it could not be run.
"""
import types

# Far more than drawing a board takes, so only an endless loop gets this far.
MAX_IDLE_STEPS = 20000
AS_TEXT = "<stand-in for %s>"


class Stop(BaseException):
    """Ends the student's code when it cannot go on. Their `except` clauses never catch it."""


class WantsInput(Stop):
    pass


class NeverEnds(Stop):
    pass


class OutOfTime(Stop):
    pass


class NeedsValue(Stop):
    def __init__(self, name):
        super().__init__(name)
        self.name = name


class Activity:
    """What has happened during one request, or one top-level statement."""

    # While a file loads or a constructor runs, code that uses a stand-in is stopped. That ends
    # event loops at once, and keeps made-up values out of tables that later calls rely on.
    is_setting_up = True
    used = None
    idle_steps = 0

    def count_idle_steps(self, count: int = 1) -> None:
        """Counts steps that do nothing here, such as drawing or sleeping."""
        self.idle_steps += count
        if self.idle_steps > MAX_IDLE_STEPS:
            self.idle_steps = 0
            raise NeverEnds()

    def pause(self, length: float = 0) -> None:
        if self.is_setting_up:
            self.count_idle_steps()


activity = Activity()
# The name of each stand-in that has been turned into text, by that text.
names_by_text = {}


def is_special(name):
    return name.startswith("__") and name.endswith("__")


def stand_in_for(name):
    stand_in = StandIn()
    stand_in._stands_for = name
    return stand_in


def is_stand_in(value):
    return isinstance(value, (StandIn, StandInModule))


class StandIn:
    _stands_for = "a missing value"

    def __init__(self, *args, **keywords):
        """Takes anything, because a student's class may call `tkinter.Frame.__init__(self)`."""

    def __getattr__(self, name):
        if is_special(name):
            raise AttributeError(name)
        return stand_in_for(self._stands_for)

    def __call__(self, *args, **keywords):
        activity.pause()
        is_decorating = len(args) == 1 and isinstance(args[0], (types.FunctionType, type))
        return args[0] if is_decorating else stand_in_for(self._stands_for)

    def __mro_entries__(self, bases):
        """Gives the base class for a student's class that extends this stand-in."""
        members = {"_stands_for": self._stands_for}
        for name in ("__init__", "__getattr__", "__setitem__"):
            members[name] = vars(StandIn)[name]
        return (type("StandInBase", (), members),)

    def __setitem__(self, key, value):
        pass

    def __enter__(self):
        return self

    def __exit__(self, *error):
        return False

    def __repr__(self):
        text = AS_TEXT % self._stands_for
        names_by_text[text] = self._stands_for
        return text

    def __format__(self, specification):
        return repr(self)

    def __iter__(self):
        use(self)
        return iter(())


def use(stand_in):
    if activity.is_setting_up:
        raise NeedsValue(stand_in._stands_for)
    activity.used = stand_in._stands_for
    activity.count_idle_steps()


def note_missing_base(instance):
    """A member that an object lacks may belong to a base class for which there is a stand-in."""
    activity.used = getattr(type(instance), "_stands_for", activity.used)


def _give_another(self, *others):
    return stand_in_for(self._stands_for)


def _answering(answer):
    def method(self, *others):
        use(self)
        return answer

    return method


def _add_operators():
    binary = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift".split()
    reflected = ["r" + name for name in binary]
    for name in binary + reflected + "getitem neg pos abs invert round".split():
        setattr(StandIn, "__%s__" % name, _give_another)
    answers = dict.fromkeys("bool eq lt le gt ge contains instancecheck".split(), False)
    answers.update(ne=True, len=0, int=0, index=0, hash=0, float=0.0)
    for name, answer in answers.items():
        setattr(StandIn, "__%s__" % name, _answering(answer))


_add_operators()


class StandInModule(types.ModuleType):
    @property
    def _stands_for(self):
        return self.__name__.partition(".")[0]

    def __getattr__(self, name):
        if is_special(name):
            raise AttributeError(name)
        return stand_in_for(self._stands_for)

    def __call__(self, *args, **keywords):
        return stand_in_for(self._stands_for)(*args, **keywords)
