"""Work bare class counts."""

from collections.abc import Sequence
from typing import Any

from dtcalc.api.options import Options, in_language, sort_options
from dtcalc.api.page import Page
from dtcalc.report.counts import counts_blocks
from dtcalc.report.data import Data, steps_data
from dtcalc.report.document import Blocks
from dtcalc.report.pen import Pen
from dtcalc.working.counts import parse_counts, work_counts


class Counts(Page):
    def __init__(self, texts: Sequence[str], options: Options) -> None:
        super().__init__(options.view, [])
        self._texts, self._settings = texts, options.settings
        self._working = work_counts(parse_counts(texts), options.settings.base)

    def _pen(self) -> Pen:
        return Pen(self.view, self._settings.book, self._settings.base)

    def _document(self) -> Blocks:
        return counts_blocks(self._pen(), self._working, " ".join(self._texts))

    def _data(self) -> Data:
        return {"steps": steps_data(self._pen(), self._working.steps())}


@in_language
def counts(*branches: str | Sequence[float], **options: Any) -> Counts:
    """Every measure for class counts, one argument a branch: counts([2, 3], [4, 0], [3, 2])."""
    texts = [branch if isinstance(branch, str) else ",".join(map(str, branch)) for branch in branches]
    return Counts(texts, sort_options("id3", options))
