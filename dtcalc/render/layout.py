"""Where a diagram's nodes go, in points. Each subtree has a strip of its own, so no two labels can overlap."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len

from dtcalc.report.document import Box, Drawn
from dtcalc.words.text import printable

MAX_LEAVES = 150
MAX_LEAVES_ON_PAPER = 16  # a wider tree would be too small to read, so it is listed
FONT_SIZE = 10
LINE = 14
SPACE = 12

Point = tuple[float, float]


class Place(NamedTuple):
    node: Drawn
    x: float  # of its centre; y grows downward
    y: float
    width: float
    height: float
    edge: list[Point]  # from its parent
    label: Point


class Layout(NamedTuple):
    places: list[Place]
    width: float
    height: float


def count_leaves(nodes: Sequence[Box] | Sequence[Drawn]) -> int:
    return 1 + sum(after <= before for before, after in pairwise(node.depth for node in nodes))


def parents(nodes: Sequence[Drawn]) -> list[int | None]:
    latest: dict[int, int] = {}
    found = []
    for index, node in enumerate(nodes):
        latest[node.depth] = index
        found.append(latest.get(node.depth - 1))
    return found


def text_width(text: str) -> float:
    """Generous, since the reader's own font may draw it."""
    shown = printable(text)
    broad = sum(character.isupper() or character in "mw%@=≤≥≠<>+#&" for character in shown)
    return FONT_SIZE * (0.58 * cell_len(shown) + 0.3 * broad)


def _size(node: Drawn) -> Point:
    width = max(map(text_width, node.lines)) + 10
    return (width, width) if node.shape in ("square", "circle") else (width, LINE * len(node.lines) + 8)


def lay_out(nodes: Sequence[Drawn], sideways: bool) -> Layout:
    """Levels follow one another `along` the picture, and siblings stand `across` it."""
    flip = -1 if sideways else 1
    sizes = [_size(node)[::flip] for node in nodes]  # across, along
    labels = [(text_width(node.edge) + 4, LINE)[::flip] for node in nodes]
    above = parents(nodes)
    children: list[list[int]] = [[] for _ in nodes]
    for index, parent in enumerate(above):
        if parent is not None:
            children[parent].append(index)

    own = [max(size[0], label[0]) + SPACE for size, label in zip(sizes, labels)]
    strips = list(own)
    for index in reversed(range(len(nodes))):
        strips[index] = max(own[index], sum(strips[child] for child in children[index]))
    starts = [0.0] * len(nodes)
    for index in range(len(nodes)):
        start = starts[index] + (strips[index] - sum(strips[child] for child in children[index])) / 2
        for child in children[index]:
            starts[child], start = start, start + strips[child]
    across = [start + strip / 2 for start, strip in zip(starts, strips)]
    for index in reversed(range(len(nodes))):
        if children[index]:  # over the middle of its children, as far as its strip allows
            middle, half = (across[children[index][0]] + across[children[index][-1]]) / 2, own[index] / 2
            across[index] = min(max(middle, starts[index] + half), starts[index] + strips[index] - half)

    forks, tops, end = [], [], 0.0
    for depth in range(1 + max(node.depth for node in nodes)):
        level = [index for index, node in enumerate(nodes) if node.depth == depth]
        forks.append(end + SPACE)
        tops.append(forks[-1] + (max(labels[index][1] for index in level) + SPACE if depth else 0))
        end = tops[-1] + max(sizes[index][1] for index in level)

    def point(side: float, along: float) -> Point:
        return (along, side) if sideways else (side, along)

    places = []
    for index, (node, parent) in enumerate(zip(nodes, above)):
        here, fork, top = across[index], forks[node.depth], tops[node.depth]
        edge = []
        if parent is not None:
            foot = tops[node.depth - 1] + sizes[parent][1]
            edge = [point(across[parent], foot), point(across[parent], fork), point(here, fork), point(here, top)]
        places.append(
            Place(node, *point(here, top + sizes[index][1] / 2), *_size(node), edge, point(here, (fork + top) / 2))
        )
    return Layout(places, *point(strips[0], end + SPACE))
