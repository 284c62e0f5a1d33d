"""Stands in for the tkinter beneath graphics.py: its screen, its widgets and what it refuses."""
import atexit
import json
import re

from . import console

SCREEN_WIDTH = 1920
SCREEN_HEIGHT = 1080

# These change nothing that the grader looks at.
HARMLESS = set(
    """
    attributes bell config configure deiconify flush focus focus_force focus_set geometry grid
    iconbitmap iconify lift lower maxsize minsize overrideredirect pack place protocol redraw
    resizable state tag_lower tag_raise title update_idletasks withdraw
    """.split()
)
# These, and the names that start with them, would draw or take input unseen.
UNSUPPORTED = tuple(
    "after bbox bind coords create_ find_ itemc move postscript tag_ tk unbind wait_ winfo_".split()
)

# The colours that Tk 8.6 knows by name. Each of the first list also has shades, from 1 to 4.
SHADED_COLOURS = """
    antiquewhite aquamarine azure bisque blue brown burlywood cadetblue chartreuse chocolate coral
    cornsilk cyan darkgoldenrod darkolivegreen darkorange darkorchid darkseagreen darkslategray
    deeppink deepskyblue dodgerblue firebrick gold goldenrod green honeydew hotpink indianred ivory
    khaki lavenderblush lemonchiffon lightblue lightcyan lightgoldenrod lightpink lightsalmon
    lightskyblue lightsteelblue lightyellow magenta maroon mediumorchid mediumpurple mistyrose
    navajowhite olivedrab orange orangered orchid palegreen paleturquoise palevioletred peachpuff
    pink plum purple red rosybrown royalblue salmon seagreen seashell sienna skyblue slateblue
    slategray snow springgreen steelblue tan thistle tomato turquoise violetred wheat yellow
    """.split()
PLAIN_COLOURS = """
    aliceblue aqua beige black blanchedalmond blueviolet cornflowerblue crimson darkblue darkcyan
    darkgray darkgreen darkkhaki darkmagenta darkred darksalmon darkslateblue darkturquoise
    darkviolet dimgray floralwhite forestgreen fuchsia gainsboro ghostwhite gray greenyellow indigo
    lavender lawngreen lightcoral lightgoldenrodyellow lightgray lightgreen lightseagreen
    lightslateblue lightslategray lime limegreen linen mediumaquamarine mediumblue mediumseagreen
    mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream
    moccasin navy navyblue oldlace olive palegoldenrod papayawhip peru powderblue rebeccapurple
    saddlebrown sandybrown silver teal violet webgray webgreen webmaroon webpurple white whitesmoke
    x11gray x11green x11maroon x11purple yellowgreen
    """.split()
COLOURS = {*SHADED_COLOURS, *PLAIN_COLOURS}
COLOURS.update(name + shade for name in SHADED_COLOURS for shade in "1234")
# Hexadecimal colours, shades of grey, and the colours that only some systems have.
OTHER_COLOUR = re.compile(r"#([0-9a-f]{3}){1,4}|gray([1-9]?[0-9]|100)|system\w+|rgb:.+")


class TclError(Exception):
    pass


class GraphicsError(Exception):
    pass


def cannot_stand_in(what):
    """Ends the run. `what` follows "It"."""
    console.end("unrunnable", "It %s, which the grader's graphics.py cannot provide." % what)


def as_text(value: object) -> str:
    """Tk takes a tuple, as in `Text(p, (mark, "wins"))`, as its items with spaces between."""
    return " ".join(map(str, value)) if isinstance(value, (tuple, list)) else str(value)


def check_colour(colour: object) -> None:
    """Tkinter leaves out an option that is None, so that is no error."""
    name = as_text(colour).lower().replace(" ", "").replace("grey", "gray")
    if colour is not None and name not in COLOURS and not OTHER_COLOUR.fullmatch(name):
        raise TclError('unknown color name "%s"' % as_text(colour))


def check_options(options: dict) -> None:
    """Raises the error that Tk would, when a shape with these options is shown."""
    for option in ("fill", "outline", "color"):
        if options.get(option, "") != "":
            check_colour(options[option])
    font, width = options.get("font"), options.get("width")
    if isinstance(font, tuple) and len(font) > 1 and isinstance(font[1], float):
        raise TclError('expected integer but got "%s"' % font[1])
    if isinstance(width, (int, float)) and width < 0:
        raise TclError('bad screen distance "%s"' % width)


class Widget:
    def __getattr__(self, name):
        if name in HARMLESS or name.startswith("wm_"):
            return lambda *args, **keywords: None
        if name.startswith(UNSUPPORTED):
            return lambda *args, **keywords: cannot_stand_in("uses tkinter's " + name)
        raise AttributeError("%r object has no attribute %r" % (type(self).__name__, name))

    def update(self) -> None:
        screen.updates += 1

    def winfo_screenwidth(self):
        return SCREEN_WIDTH

    def winfo_screenheight(self):
        return SCREEN_HEIGHT


class Tkinter:
    """The module, which `from graphics import *` gives as `tk`."""

    TclError = TclError

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        cannot_stand_in("uses tkinter's " + name)


class Toplevel(Widget):
    """A window's `master`."""

    def __init__(self, window):
        self.destroy = self.quit = window.close
        self.mainloop = window.mainloop
        self.bind = window.bind
        self.winfo_exists = window.winfo_exists


class Screen:
    """Reports the shapes of one window, and the texts of them all.

    That window is the one that was last clicked, so the last move still shows if it opens a window
    with the result. Before any click, it is the one that waits for a click, or else the newest.
    """

    def __init__(self):
        # A student may hand in an earlier graphics.py, for which their program was written.
        self.is_version_5 = True
        # How often the program has let Tk look for events.
        self.updates = 0
        self.window = None
        self.has_been_clicked = False
        self.texts = []
        # What the runner has been told of each shape, and the shapes that may differ from that.
        self.sent = {}
        self.changed = {}

    def offer(self, window):
        if not self.has_been_clicked:
            self._show(window)

    def note_change(self, window, shape):
        if window is self.window and not window.closed:
            self.changed[shape.id] = shape

    def note_removal(self, window, shape):
        if window is self.window and not window.closed:
            self.changed[shape.id] = None

    def wait_for_click(self, window):
        """Gives the pixel that is clicked."""
        self.offer(window)
        click = json.loads(console.wait_for("click"))
        self.has_been_clicked = True
        self._show(window)
        return _pixel(click["x"], window.width), _pixel(click["y"], window.height)

    def wait_without_mouse(self, what):
        """Waiting for something else is harmless after the game, but not if a click then comes."""
        console.wait_for("click")
        console.end("unrunnable", "It %s when a move is due, but the grader only clicks." % what)

    def report(self):
        shapes = {}
        for key, shape in self.changed.items():
            description = None if shape is None else shape._describe()
            if description != self.sent.get(key):
                shapes[key] = self.sent[key] = description
        if shapes or self.texts:
            console.send("drew", shapes=shapes, texts=self.texts)
        self.changed, self.texts = {}, []

    def _show(self, window):
        if window is not self.window:
            self.window = window
            self.changed = dict.fromkeys(self.sent)
            for shape in window._shown.values():
                shape._note_change()


def _pixel(fraction, size):
    return max(0, min(int(fraction * size), size - 1))


screen = Screen()
console.reporters.append(screen.report)
atexit.register(screen.report)
