"""The shapes of graphics.py.

Students extend these classes, so members that the real ones lack start with an underscore.
"""
import itertools

from .toolkit import GraphicsError, cannot_stand_in, check_options, screen

BAD_OPTION = "Illegal option value %r: graphics.py allows %s"
BOX_DIGITS = 6
OUTLINE_DIGITS = 2
# What a new shape starts with. A program may change it.
DEFAULT_CONFIG = {
    "arrow": "none",
    "fill": "",
    "font": ("helvetica", 12, "normal"),
    "justify": "center",
    "outline": "black",
    "text": "",
    "width": "1",
}
_ids = itertools.count(1)


class GraphicsObject:
    _kind = "GraphicsObject"
    _options = ("fill", "outline", "width")

    def __init__(self, options=None):
        self.canvas = None
        self.id = None
        self.config = {option: DEFAULT_CONFIG[option] for option in self._options}

    def draw(self, graphwin):
        if self.canvas is not None and not self.canvas.closed:
            raise GraphicsError("Object currently drawn")
        if graphwin.closed:
            raise GraphicsError("Can't draw to closed window")
        if not self._points():
            cannot_stand_in("draws a new kind of shape")
        check_options(self.config)
        self.canvas, self.id = graphwin, next(_ids)
        graphwin.addItem(self)
        return self

    def undraw(self):
        if self.canvas is not None:
            self.canvas.delItem(self)
        self.canvas = self.id = None

    def move(self, dx, dy):
        for point in self._points():
            point.x += dx
            point.y += dy
        self._note_change()

    def clone(self):
        other = self._copy()
        other.config = dict(self.config)
        return other

    def setFill(self, color):
        self._reconfig("fill", color)

    def setOutline(self, color):
        self._reconfig("outline", color)

    def setWidth(self, width):
        self._reconfig("width", width)

    def __repr__(self):
        return "%s(%s)" % (self._kind, ", ".join(map(repr, self._points())))

    def _reconfig(self, option, setting):
        if option not in self.config:
            raise GraphicsError("Object doesn't support operation")
        self.config[option] = setting
        if self._is_showing():
            check_options(self.config)
        self._note_change()

    def _points(self):
        return []

    def _is_showing(self):
        return self.canvas is not None and not self.canvas.closed and self.id in self.canvas._shown

    def _note_change(self):
        if self._is_showing():
            screen.note_change(self.canvas, self)

    def _describe(self):
        """Gives the `Shape` that the grader sees."""
        places = self._places()
        xs, ys = zip(*places)
        box = [min(xs), min(ys), max(xs), max(ys)]
        return {
            "kind": self._kind,
            "box": [round(edge, BOX_DIGITS) for edge in box],
            "style": " ".join(self._style(places, box)),
        }

    def _places(self):
        return [self.canvas._fractions(point.x, point.y) for point in self._points()]

    def _style(self, places, box):
        # Tk reads "Light Blue" and "lightblue" as one colour.
        return [
            "%s=%s" % (option, str(setting).lower().replace(" ", ""))
            for option, setting in self.config.items()
            if option != "text"
        ]


class Point(GraphicsObject):
    _kind = "Point"
    _options = ("outline",)
    setFill = GraphicsObject.setOutline

    def __init__(self, x, y):
        GraphicsObject.__init__(self)
        # Before version 5, whole numbers stayed whole, so a program may use them as indexes.
        self.x, self.y = (float(x), float(y)) if screen.is_version_5 else (x, y)

    def getX(self):
        return self.x

    def getY(self):
        return self.y

    def __repr__(self):
        return "Point(%s, %s)" % (self.x, self.y)

    def _points(self):
        return [self]

    def _copy(self):
        return Point(self.x, self.y)


class _TwoPoints(GraphicsObject):
    def __init__(self, p1, p2):
        GraphicsObject.__init__(self)
        self.p1, self.p2 = p1.clone(), p2.clone()

    def getP1(self):
        return self.p1.clone()

    def getP2(self):
        return self.p2.clone()

    def getCenter(self):
        return Point((self.p1.x + self.p2.x) / 2, (self.p1.y + self.p2.y) / 2)

    def _points(self):
        return [self.p1, self.p2]


class Rectangle(_TwoPoints):
    _kind = "Rectangle"

    def _copy(self):
        return Rectangle(self.p1, self.p2)


class Oval(_TwoPoints):
    _kind = "Oval"

    def _copy(self):
        return Oval(self.p1, self.p2)


class Circle(Oval):
    _kind = "Circle"

    def __init__(self, center, radius):
        x, y = center.x, center.y
        Oval.__init__(self, Point(x - radius, y - radius), Point(x + radius, y + radius))
        self.radius = radius

    def getRadius(self):
        return self.radius

    def __repr__(self):
        return "Circle(%r, %r)" % (self.getCenter(), self.radius)

    def _copy(self):
        return Circle(self.getCenter(), self.radius)


class Line(_TwoPoints):
    _kind = "Line"
    _options = ("fill", "width", "arrow")
    setOutline = GraphicsObject.setFill

    def __init__(self, p1: Point, p2: Point) -> None:
        _TwoPoints.__init__(self, p1, p2)
        self.config["fill"] = DEFAULT_CONFIG["outline"]

    def setArrow(self, option):
        self._reconfig("arrow", one_of(option, ("first", "last", "both", "none")))

    def _copy(self):
        return Line(self.p1, self.p2)

    def _style(self, places, box):
        has_direction = self.config["arrow"] in ("first", "last")
        ends = _outline(places, box)
        return super()._style(places, box) + (ends if has_direction else sorted(ends))


class Polygon(GraphicsObject):
    _kind = "Polygon"

    def __init__(self, *points):
        GraphicsObject.__init__(self)
        if len(points) == 1 and isinstance(points[0], list):
            points = points[0]
        self.points = [point.clone() for point in points]

    def getPoints(self):
        return [point.clone() for point in self.points]

    def _points(self):
        return self.points

    def _copy(self):
        return Polygon(self.points)

    def _style(self, places, box):
        return super()._style(places, box) + sorted(_outline(places, box))


class Anchored(GraphicsObject):
    """Something that is centred on one point."""

    def __init__(self, anchor):
        GraphicsObject.__init__(self)
        self.anchor = anchor.clone()

    def getAnchor(self):
        return self.anchor.clone()

    def _points(self):
        return [self.anchor]


def one_of(value, allowed):
    if value not in allowed:
        raise GraphicsError(BAD_OPTION % (value, ", ".join(allowed)))
    return value


def _outline(places, box):
    """Says where each corner lies within the box, which tells one diagonal from the other."""
    left, top, right, bottom = box
    return ["%g,%g" % (_share(x, left, right), _share(y, top, bottom)) for x, y in places]


def _share(value, low, high):
    if round(high - low, BOX_DIGITS) == 0:
        return 0
    # The first rounding removes floating-point error, which could tip the second either way.
    return round(round((value - low) / (high - low), BOX_DIGITS), OUTLINE_DIGITS)
