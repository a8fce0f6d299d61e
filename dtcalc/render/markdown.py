"""Markdown, with $…$ mathematics and a Mermaid tree."""

import re
from collections.abc import Iterable, Iterator
from typing import TextIO

from dtcalc.render import tex
from dtcalc.render.layout import MAX_LEAVES, count_leaves, parents
from dtcalc.render.mixed import maths_and_text
from dtcalc.render.outline import chart_lines, tree_lines
from dtcalc.render.widths import without_blank_columns
from dtcalc.report.document import Block, Chart, Diagram, Equation, Equations, Grid, Heading, Listing, Paragraph
from dtcalc.words.text import printable

_SHAPES = {"box": '["{}"]', "leaf": '(["{}"])', "square": '["{}"]', "circle": '(("{}"))', "end": '>"{}"]'}
_RELATIONS = {"≤": r"\leq", "≥": r"\geq", "≠": r"\neq", "∈": r"\in", "<": r"\lt", ">": r"\gt"}
_MARKUP = re.compile(r"[\\`*_\[\]<>|$&~#!]|^[-+](?![\w.])|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )|(?<=\w):(?=//)")


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text))


def render(blocks: Iterable[Block], file: TextIO) -> None:
    for block in blocks:
        file.writelines(f"{line}\n" for line in (*_lines(block), ""))


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Heading(text, level):
            yield f"{'#' * level} {escape(text)}"
        case Paragraph(text, tone):
            yield f"**{escape(text)}**" if tone == "good" else escape(text)
        case Grid():
            headers, align, rows = without_blank_columns(block)
            yield _row(map(escape, headers))
            yield _row(":--" if side == "l" else "--:" for side in align)
            for cells, tone in rows:
                yield _row(
                    f"**{escape(cell)}**" if cell and tone in ("total", "good") else escape(cell) for cell in cells
                )
        case Equations(lines):
            yield "\n\n".join(map(_equation, lines))
        case Listing(lines):
            yield from (f"- {escape(line)}" for line in lines)
        case Diagram(boxes) if count_leaves(boxes) <= MAX_LEAVES:
            yield from ("```mermaid", *_mermaid(block), "```")
        case Diagram(boxes):
            yield from ("```", *map(printable, tree_lines(boxes)), "```")
        case Chart(_, panels, in_characters=True):
            yield from ("```", *chart_lines(panels[0], 80), "```")


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _equation(line: Equation) -> str:
    def word(text: str) -> str:
        parts = re.split("([≤≥≠∈<>])", printable(text))
        return "".join(_RELATIONS.get(part) or rf"\text{{{part}}}" for part in parts if part)

    runs = maths_and_text(line, "\\{}$&#%^~`*[]|_")
    return " ".join(escape(run.strip()) if isinstance(run, str) else f"${tex.math(run, word).strip()}$" for run in runs)


def _mermaid(diagram: Diagram) -> Iterator[str]:
    def label(text: str) -> str:
        return re.sub(r"[^\w =.,?()≤≥≠·-]|_", lambda match: f"#{ord(match[0])};", printable(text))

    nodes = diagram.drawn()
    yield f"flowchart {'LR' if diagram.sideways else 'TD'}"
    for index, (node, parent) in enumerate(zip(nodes, parents(nodes))):
        shape = f"n{index}" + _SHAPES[node.shape].format("<br>".join(map(label, node.lines)))
        arrow = "-.->" if node.faded else "-->"
        yield f"  {shape}" if parent is None else f'  n{parent} {arrow}|"{label(node.edge)}"| {shape}'
