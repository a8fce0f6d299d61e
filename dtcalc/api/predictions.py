"""Use a tree on new rows."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from dtcalc.api.options import in_language, sort_options
from dtcalc.api.page import Page
from dtcalc.report.data import Data, prediction_data
from dtcalc.report.document import Blocks
from dtcalc.report.scores import prediction_blocks
from dtcalc.report.view import View
from dtcalc.tables.new_rows import NewRows, code_like, open_rows, read_new_sheet, require_columns
from dtcalc.tables.options import Reading
from dtcalc.tables.sheet import Sheet
from dtcalc.tables.source import open_file
from dtcalc.tables.table import Floats, Table
from dtcalc.trees import saved
from dtcalc.trees.predict import descend, estimates, predictions
from dtcalc.words import pruning as say
from dtcalc.words.text import find


class Predictions(Page):
    """`values` has a class, or an amount, for each row."""

    def __init__(
        self, model: saved.Model, rows: NewRows, reading: Reading, view: View, inputs: Sequence[object] = ()
    ) -> None:
        super().__init__(view, [rows, *inputs])
        self._tree = model.tree
        self._read = partial(read_new_sheet, open_rows(rows, model.table), model.table, reading)
        sheet = self._read()
        self._table = code_like(sheet, model.table, (), labelled=False)
        if any(find(name, sheet.names) is None for name in model.needed):  # no matter, if no row comes to it
            reached = {node.split.column.name: None for node, *_ in descend(model.tree, self._table) if node.split}
            require_columns(sheet, reached)
        self._estimates = estimates(model.tree, self._table)
        self.values = predictions(self._estimates, self._table.target)
        self.notices = list(self._table.notices)

    def _document(self) -> Blocks:
        return prediction_blocks(self._pen(), self._tree, self._table, self._estimates)

    def _data(self) -> Data:
        return {"notices": self.notices} | prediction_data(self._estimates, self._table.target)

    def _rows(self) -> Iterator[Sequence[str]]:
        return rows_with_predictions(self._read(as_typed=True), self._table, self._estimates)


def rows_with_predictions(sheet: Sheet, table: Table, found: Floats) -> Iterator[Sequence[str]]:
    """Every row as it was typed, and its prediction. A test row without a class has none."""
    guesses = (guess if isinstance(guess, str) else f"{guess:.15g}" for guess in predictions(found, table.target))
    by_number = dict(zip(table.row_numbers.tolist(), guesses))
    title = say.PREDICTION_COLUMN(target=table.target.name)
    earlier = sum(name.startswith(title) for name in sheet.names)
    yield [*sheet.names, f"{title} {earlier + 1}" if earlier else title]
    columns = ([cells.texts[code] for code in cells.codes.tolist()] for cells in sheet.columns)
    yield from ([*row, by_number.get(number, "")] for number, row in enumerate(zip(*columns), 1))


@in_language
def predict(tree: str | os.PathLike[str], rows: NewRows, **options: Any) -> Predictions:
    """Use a tree that was saved."""
    reading, view, _ = sort_options("id3", options)
    return Predictions(saved.load(open_file(os.fspath(tree))), rows, reading, view, [tree])
