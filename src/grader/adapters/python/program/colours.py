"""Stands in for both colorama and termcolor. Text keeps its words, and has no colour."""


class _NoCodes:
    def __getattr__(self, name):
        if not name.isupper():
            raise AttributeError(name)
        return ""


Fore = Back = Style = _NoCodes()


def init(*args, **keywords):
    pass


deinit = reinit = just_fix_windows_console = init


def colored(text, *args, **keywords):
    return str(text)


def cprint(text, color=None, on_color=None, attrs=None, no_color=None, force_color=None, **options):
    print(text, **options)
