"""A table's tree: grown, then pruned."""

from typing import NamedTuple

from dtcalc.tables.table import Table
from dtcalc.trees.folds import held_rows, parted
from dtcalc.trees.grow import grow
from dtcalc.trees.prune import Pruned, prune
from dtcalc.trees.search import Search
from dtcalc.trees.settings import Settings
from dtcalc.trees.tree import Node

VALIDATION_SHARE = 0.3


class Fit(NamedTuple):
    search: Search
    grown: Node
    pruned: Pruned
    validation: Table | None
    holds_out: bool  # whether the validation rows were taken from the table

    @property
    def table(self) -> Table:
        return self.search.table

    @property
    def settings(self) -> Settings:
        return self.search.settings

    @property
    def tree(self) -> Node:
        return self.pruned.tree


def fit(table: Table, settings: Settings, validation: Table | float | None = None) -> Fit:
    """`validation` is a table of its own, or the share of `table` to hold out."""
    if validation is None and settings.prune in ("pre", "post"):
        validation = VALIDATION_SHARE
    holds_out = isinstance(validation, float | int)
    if isinstance(validation, float | int):
        table, validation = parted(table, held_rows(table, validation, settings.seed, "--validation"))
    search = Search(table, settings)
    grown = grow(search)
    return Fit(search, grown, prune(grown, search, validation), validation, holds_out)
