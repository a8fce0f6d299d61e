"""One column as it stands in the file. Its distinct cells are listed once, so tidying never visits every row."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from dtcalc.tables.amounts import LARGEST
from dtcalc.tables.table import Column, Ints, Mask, Unit, amounts_column, compact
from dtcalc.words.numbers import in_full

MANY_NUMBERS = 30  # a column with more different plain numbers than this needs no look at their spelling


@dataclass(frozen=True, eq=False)
class Cells:
    """`codes` index `texts`. A long column of plain numbers comes `parsed`, and is spelt out only on demand."""

    name: str
    codes: Ints
    spelt: tuple[str, ...] = ()
    parsed: Column | None = None

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return (*map(in_full, self.parsed.amounts.tolist()), "") if self.parsed else self.spelt

    def text(self, row: int) -> str:
        return self.parsed.text(row) if self.parsed else self.spelt[self.codes[row]]

    def holds(self, wanted: frozenset[str] | set[str]) -> Mask:
        """Which rows have one of the `wanted` texts."""
        if self.parsed:
            return (self.codes < 0) & ("" in wanted)
        return np.array([text in wanted for text in self.spelt], dtype=bool)[self.codes]

    def as_text(self) -> "Cells":
        return _in_order(self.name, self.codes, self.texts) if self.parsed else self

    def take(self, rows: Ints) -> "Cells":
        if self.parsed:
            column = self.parsed.take(rows)
            return Cells(self.name, column.codes, parsed=column)
        return _in_order(self.name, self.codes[rows], self.spelt)


def cells_of(name: str, series: "pd.Series[float]") -> Cells:
    if series.dtype.kind in "iuf":
        column = amounts_column(name, np.asarray(series.to_numpy(float, na_value=np.nan)), Unit())
        if len(column.amounts) > MANY_NUMBERS and np.abs(column.amounts[[0, -1]]).max() < LARGEST:
            return Cells(name, column.codes, parsed=column)
        if column.has_gaps:  # pandas makes floats of whole numbers that have gaps among them
            return _in_order(name, column.codes, (*map(in_full, column.amounts), ""))
    values = series.astype("category").cat
    return _in_order(name, np.asarray(values.codes), (*map(str, values.categories.tolist()), ""))


def _in_order(name: str, codes: Ints, texts: tuple[str, ...]) -> Cells:
    """Only the texts that occur, stripped, in order of first appearance."""
    distinct: dict[str, int] = {}
    recode = np.zeros(len(texts), dtype=int)
    for code in pd.unique(codes).tolist():
        recode[code] = distinct.setdefault(" ".join(texts[code].split()), len(distinct))
    return Cells(name, compact(recode, len(distinct))[codes], tuple(distinct))
