"""A table whose cells are codes: each column lists its values once, and each row points at one."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from dtcalc.words.numbers import in_full

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]

MISSING = -1
UNSEEN = -2  # in new rows: a value that the training table never had


class Unit(NamedTuple):
    """What stands round a column's numbers, as in $90 or 125K."""

    prefix: str = ""
    suffix: str = ""

    def write(self, amount: float) -> str:
        return f"{self.prefix}{in_full(amount)}{self.suffix}"


@dataclass(frozen=True, eq=False)
class Column:
    """Codes index `labels`, in order of first appearance, or `amounts`, in rising order."""

    name: str
    codes: Ints
    labels: tuple[str, ...] = ()
    amounts: Floats = field(default_factory=lambda: np.empty(0))
    numeric: bool = False
    unit: Unit = field(default_factory=Unit)
    bins: tuple[float, ...] = ()  # the cuts, where the labels are ranges of amounts

    @cached_property
    def has_gaps(self) -> bool:
        return bool((self.codes == MISSING).any())

    @cached_property
    def numbers(self) -> Floats:
        """Each row's amount, NaN at a gap."""
        return np.append(self.amounts, np.nan)[self.codes]

    @property
    def typical(self) -> float:
        """The size of its amounts, by which 90000 is known to mean 90K, or 0.8 to mean 80%."""
        return float(np.median(np.abs(self.bins or self.amounts))) if self.bins or len(self.amounts) else 0.0

    def text(self, row: int) -> str:
        code = self.codes[row]
        if code < 0:
            return "?"
        return self.unit.write(self.amounts[code]) if self.numeric else self.labels[code]

    def take(self, rows: Ints) -> "Column":
        """The column for some rows. Categories stay declared; amounts that no longer occur go."""
        if self.numeric:
            return amounts_column(self.name, self.numbers[rows], self.unit)
        return replace(self, codes=self.codes[rows])


def amounts_column(name: str, numbers: Floats, unit: Unit) -> Column:
    """A numeric column from each row's number, NaN at a gap."""
    codes, amounts = pd.factorize(numbers, sort=True)
    return Column(name, compact(codes, len(amounts)), amounts=amounts, numeric=True, unit=unit)


def compact(codes: Ints, count: int) -> Ints:
    """The codes in the smallest type that holds `count` values."""
    return codes.astype(np.min_scalar_type(-count - 2), copy=False)


@dataclass(frozen=True, eq=False)
class Table:
    source: str
    attributes: tuple[Column, ...]
    target: Column
    row_numbers: Ints  # the file's data rows, counted from 1
    weights: Floats | None = None
    weight_name: str | None = None
    row_names: Column | None = None
    kinds: dict[str, str] = field(default_factory=dict)  # every column but the target
    header: tuple[str, ...] = ()  # every column, in the file's order
    notices: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.row_numbers)

    @cached_property
    def named(self) -> dict[str, Column]:
        return {column.name: column for column in self.attributes}

    def row_name(self, row: int) -> str:
        return self.row_names.text(row) if self.row_names else str(self.row_numbers[row])

    def take(self, rows: Ints) -> "Table":
        return replace(
            self,
            attributes=tuple(column.take(rows) for column in self.attributes),
            target=self.target.take(rows),
            row_numbers=self.row_numbers[rows],
            weights=None if self.weights is None else self.weights[rows],
            row_names=self.row_names.take(rows) if self.row_names else None,
        )
