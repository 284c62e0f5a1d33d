"""Stands in for colorama, termcolor and winsound. Text has no colour, and there is no sound."""


class _NoCodes:
    def __getattr__(self, name):
        if not name.isupper():
            raise AttributeError(name)
        return ""


Fore = Back = Style = _NoCodes()


def init(*args, **keywords):
    pass


deinit = reinit = just_fix_windows_console = Beep = MessageBeep = PlaySound = init
SND_ALIAS = SND_ASYNC = SND_FILENAME = SND_LOOP = SND_NODEFAULT = SND_NOSTOP = SND_PURGE = 0
MB_ICONASTERISK = MB_ICONEXCLAMATION = MB_ICONHAND = MB_ICONQUESTION = MB_OK = 0


def colored(text, *args, **keywords):
    return str(text)


def cprint(text, color=None, on_color=None, attrs=None, no_color=None, force_color=None, **options):
    print(text, **options)
