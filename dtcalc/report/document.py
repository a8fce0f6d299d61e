"""The document: a stream of blocks that say what is on the page, and nothing of how it looks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple


class Word(NamedTuple):
    """A name, or a user's text, inside mathematics."""

    text: str


class Script(NamedTuple):
    base: "Math"
    script: "Math"
    raised: bool


class Fraction(NamedTuple):
    top: str
    bottom: str


class Root(NamedTuple):
    inner: "Math"


Math = list[str | Word | Script | Fraction | Root]  # a str is a number or a sign, with its spaces: " + "


class Heading(NamedTuple):
    text: str
    level: int = 2
    anchor: str = ""


class Paragraph(NamedTuple):
    text: str
    tone: str = "plain"  # or "note", "good", "bad"


class Row(NamedTuple):
    cells: Sequence[str]
    tone: str = "plain"  # or "total", "good", "bad"


class Grid(NamedTuple):
    headers: Sequence[str]
    align: str  # "l" or "r" for each column
    rows: Sequence[Row]

    def ruled_rows(self) -> Iterator[tuple[Row, bool]]:
        """Each row, and whether a rule follows it: one does between a group's totals and the next group."""
        for row, following in zip(self.rows, [*self.rows[1:], None]):
            yield row, row.tone == "total" and following is not None and following.tone != "total"


class Equation(NamedTuple):
    left: Math
    sides: Sequence[tuple[str, Math]]  # each after its "=" or "≈"

    @property
    def parts(self) -> list[Math]:
        return [self.left, *([f" {relation} ", *side] for relation, side in self.sides)]


class Equations(NamedTuple):
    lines: Sequence[Equation]


class Listing(NamedTuple):
    lines: Iterable[str]


class Box(NamedTuple):
    """A node of a diagram. They come depth first, so the depths give the shape."""

    depth: int
    text: str  # the whole node on one line
    anchor: str = ""


class Drawn(NamedTuple):
    """The same node, as a picture has it."""

    depth: int
    edge: str
    lines: Sequence[str]
    shape: str = "box"  # or "leaf", "square", "circle", "end"
    colour: int | None = None  # a leaf's class
    faded: bool = False
    anchor: str = ""


class Diagram(NamedTuple):
    boxes: Sequence[Box]
    drawn: Callable[[], list[Drawn]]  # on demand, since it costs more
    sideways: bool = False


class Series(NamedTuple):
    name: str
    x: Sequence[float]
    y: Sequence[float]
    kind: str = "line"  # or "points", "guide", "best"
    colour: int = 0


class Region(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float
    colour: int
    label: str = ""


class Panel(NamedTuple):
    x_label: str
    y_label: str
    series: Sequence[Series]
    regions: Sequence[Region] = ()


class Chart(NamedTuple):
    title: str
    panels: Sequence[Panel]
    in_characters: bool = False  # whether it is simple enough to be drawn where there are no pictures


Block = Heading | Paragraph | Grid | Equations | Listing | Diagram | Chart
Blocks = Iterator[Block]


def plain(math: Math) -> str:
    """Mathematics as one line of text, in the form that an answer sheet takes."""
    return "".join(map(_plain_piece, math))


def _plain_piece(piece: str | Word | Script | Fraction | Root) -> str:
    match piece:
        case Word(text):
            return text
        case Fraction(top, bottom):
            return f"{top}/{bottom}"
        case Root(inner):
            return f"√({plain(inner)})"
        case Script(base, script, raised):
            stem, mark = plain(base), plain(script)
            if raised:
                return stem + ("²" if mark == "2" else f"^({mark})")
            return stem + (mark if stem == "log" else f"_{mark}" if mark.isalnum() else f"_{{{mark}}}")
    return piece
