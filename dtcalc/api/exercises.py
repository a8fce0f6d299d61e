"""Set exercises: worksheets, and fresh tables."""

from collections.abc import Iterator
from itertools import groupby
from typing import TextIO

from dtcalc.api.datasets import Rows
from dtcalc.api.homework import Solved, examiner_of
from dtcalc.api.options import sort_options
from dtcalc.api.page import Page
from dtcalc.homework.plan_examiner import PlanExaminer
from dtcalc.homework.practice import practice_table
from dtcalc.homework.question import Exercise
from dtcalc.homework.tree_examiner import TreeExaminer
from dtcalc.homework.worksheet import tree_exercises, usable
from dtcalc.report.data import Data
from dtcalc.report.document import Blocks, Heading, Listing, Paragraph
from dtcalc.report.marks import rows_grid
from dtcalc.report.page import top_node
from dtcalc.report.plans import plans_grid
from dtcalc.trees.settle import require_range
from dtcalc.words import marking as say
from dtcalc.words.text import printable


def exercises(
    solved: Solved, examiner: TreeExaminer | PlanExaminer, levels: int | None
) -> Iterator[tuple[Exercise, str]]:
    """Each line to be asked, with its answer."""
    if isinstance(examiner, PlanExaminer):
        return usable(examiner.exercises(), examiner, solved.view.digits)
    lines = tree_exercises(examiner, top_node(examiner.fit, solved.view), levels)
    return usable(lines, examiner, solved.view.digits)


class Worksheet(Page):
    """As text, it is a sheet that `check` reads back. As a document to hand out, it has the table too."""

    def __init__(self, solved: Solved, title: str, *, key: bool) -> None:
        super().__init__(solved.view, solved.inputs)
        self._solved, self._examiner, self.notices = solved, examiner_of(solved), solved.notices
        # One level unless more are asked for, since a deeper node's path would give away the splits above it.
        levels = solved.view.levels or 1
        self._title = say.WORKSHEET_TITLE(title=title)
        self._foot = [say.WORKSHEET_FOOT()] if isinstance(self._examiner, TreeExaminer) and levels == 1 else []
        asked = groupby(exercises(solved, self._examiner, levels), lambda pair: pair[0].section)
        self._sections = [(node, [f"{left} = {answer * key}" for (_, left), answer in lines]) for node, lines in asked]

    def _labelled(self) -> Iterator[tuple[str, list[str]]]:
        for index, (node, lines) in enumerate(self._sections):
            yield f"[{node or 'root'}]" if node or index else "", lines

    def _text(self, file: TextIO, width: int | None) -> None:
        lines = [f"# {self._title}", f"# {say.WORKSHEET_HOW()}"]
        for label, section in self._labelled():
            lines += ["", *filter(None, [label]), *section]
        file.writelines(
            f"{printable(line)}\n" for line in (*lines, *(part for foot in self._foot for part in ("", f"# {foot}")))
        )

    def _document(self) -> Blocks:
        pen, examiner = self._solved._pen(), self._examiner
        yield from (Heading(self._title, 1), Paragraph(say.WORKSHEET_HOW()))
        yield rows_grid(pen, examiner.root) if isinstance(examiner, TreeExaminer) else plans_grid(pen, examiner.root)
        for label, lines in self._labelled():
            if label:
                yield Heading(label)
            yield Listing(lines)
        yield from map(Paragraph, self._foot)

    def _data(self) -> Data:
        return {"sections": ({"node": node, "lines": lines} for node, lines in self._sections)}


def practice(method: str, seed: int, *, rows: int, attributes: int, ties: bool, continuous: bool) -> Rows:
    require_range("--rows", rows, 6, 60)
    require_range("--attributes", attributes, 2, 5)
    settings = sort_options(method, {"seed": seed}).settings
    table = practice_table(settings, seed, rows=rows, attributes=attributes, ties=ties, continuous=continuous)
    columns = [*table.attributes, table.target]
    cells = ([column.text(row) for column in columns] for row in range(rows))
    return Rows([[column.name for column in columns], *cells])
