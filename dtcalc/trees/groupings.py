"""Scan the splits of categorical attributes, from one count table for them all."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations

import numpy as np

from dtcalc.tables.table import Floats, Mask, Table, compact
from dtcalc.trees.criteria import LOSSES, Outcomes, binary_drop
from dtcalc.trees.medians import absolute_error
from dtcalc.trees.scan import BLOCK, Scan, both_sizes, too_small
from dtcalc.trees.settings import Settings
from dtcalc.trees.splits import Grouping, one_against_rest
from dtcalc.words import options as say
from dtcalc.words.phrase import InputError
from dtcalc.words.text import quoted

MAX_SUBSET_VALUES = 16


class GroupingScanner:
    def __init__(self, table: Table, settings: Settings) -> None:
        self.settings = settings
        self.attributes = [index for index, column in enumerate(table.attributes) if not column.numeric]
        self.columns = [table.attributes[index] for index in self.attributes]
        self.loss = LOSSES[settings.criterion]
        self.width = 1 + max((len(column.labels) for column in self.columns), default=0)
        # Each value of each attribute has a slot in the count table; an attribute's first slot takes its gaps.
        count = self.width * len(self.columns)
        firsts = range(1, count, self.width)
        self.slots = np.array(
            [compact(column.codes + np.intp(first), count) for column, first in zip(self.columns, firsts)]
        )
        for column in self.columns if settings.split == "subsets" else ():
            if len(column.labels) > MAX_SUBSET_VALUES:
                facts = {"name": column.name, "count": len(column.labels), "argument": quoted(column.name)}
                raise InputError(say.TOO_MANY_SUBSETS(limit=MAX_SUBSET_VALUES, **facts))

    def scans(self, node: Outcomes) -> Iterator[Scan]:
        if not self.columns or self.width < 3:
            return
        sizes, sums = self._count_table(node)
        if self.settings.split == "subsets":
            several = np.flatnonzero(np.count_nonzero(sizes, axis=1) > 1).tolist()
            scans = [self._subsets(row, sizes[row], sums[:, row]) for row in several]
        else:
            scans = [(self._multiway if self.settings.split == "multiway" else self._one_vs_rest)(sizes, sums)]
        for scan in scans:
            yield _by_absolute_error(scan, node) if self.settings.criterion == "mae" else scan

    def _count_table(self, node: Outcomes) -> tuple[Floats, Floats]:
        """The size (attributes × values) and the sums (sums × attributes × values) of each value's rows."""
        count, kinds = self.width * len(self.columns), node.adds.shape[1]
        per_kind = np.concatenate([np.ones((1, kinds)) if node.weights is None else node.weights[None], node.adds])
        table = np.zeros((len(per_kind), count))
        step = max(self.width, BLOCK // len(self.columns))
        for start in range(0, len(node.kinds), step):
            slots = self.slots.take(node.sample.rows[start : start + step], axis=1).astype(np.intp)
            own_kinds = node.kinds[start : start + step]
            if node.weights is None and node.amounts is None:  # few kinds: count each, which needs no weights
                slots += own_kinds * np.intp(count)
                table += per_kind @ np.bincount(slots.ravel(), minlength=kinds * count).reshape(kinds, count)
            else:
                each_cell = np.tile(per_kind[:, own_kinds], len(slots))
                table += [np.bincount(slots.ravel(), adds, count) for adds in each_cell]
        known = table.reshape(len(table), -1, self.width)[:, :, 1:]
        return known[0], known[1:]

    def _multiway(self, sizes: Floats, sums: Floats) -> Scan:
        settings = self.settings
        filled = np.count_nonzero(sizes, axis=1)
        large = ((sizes > 0) & (sizes >= settings.min_samples_leaf - settings.tolerance)).sum(axis=1)
        allowed = (large >= 2) & (settings.two_large_branches | (large == filled))
        drops = self.loss(sizes.sum(axis=1), sums.sum(axis=2)) - self.loss(sizes, sums).sum(axis=1)

        def split(row: int, _: int) -> Grouping:
            codes = range(len(self.columns[row].labels))
            return Grouping(self.columns[row], tuple((c,) for c in codes if settings.empty_branches or sizes[row, c]))

        return Scan(self.attributes, np.where(allowed, drops, -np.inf)[:, None], lambda _: sizes, split)

    def _one_vs_rest(self, sizes: Floats, sums: Floats) -> Scan:
        filled = sizes > 0
        rank = filled.cumsum(axis=1)
        values = rank[:, -1:]
        exists = filled & ((values > 2) | (rank < values))  # two values give one split, not two

        def split(row: int, code: int) -> Grouping:
            return one_against_rest(self.columns[row], code)

        whole = sizes.sum(axis=1, keepdims=True), sums.sum(axis=2, keepdims=True)
        return self._binary(self.attributes, (sizes, sums), whole, exists, split)

    def _subsets(self, row: int, sizes: Floats, sums: Floats) -> Scan:
        codes = np.flatnonzero(sizes)
        members = subsets(len(codes))

        def split(_: int, pick: int) -> Grouping:
            sides = (codes[members[:, pick] == side].tolist() for side in (1, 0))
            return Grouping(self.columns[row], tuple(map(tuple, sides)))

        sizes, sums = sizes[None, codes], sums[:, None, codes]
        whole = sizes.sum(axis=1, keepdims=True), sums.sum(axis=2, keepdims=True)
        return self._binary([self.attributes[row]], (sizes @ members, sums @ members), whole, np.array(True), split)

    def _binary(
        self,
        attributes: list[int],
        left: tuple[Floats, Floats],
        whole: tuple[Floats, Floats],
        exists: Mask,
        split: Callable[[int, int], Grouping],
    ) -> Scan:
        if least := self.settings.min_samples_leaf:
            exists = exists & ~too_small(left[0], whole[0], least, self.settings.tolerance)
        drops = np.where(exists, binary_drop(self.loss, *left, *whole), -np.inf)
        return Scan(attributes, drops, both_sizes(left[0], whole[0]), split)


@cache
def subsets(count: int) -> Floats:
    """Values × subsets, 1 for a member: the smaller side of each way to part `count` values in two."""
    sides = [
        side
        for size in range(1, count // 2 + 1)
        for side in combinations(range(count), size)
        if 2 * size < count or side[0] == 0
    ]
    return np.array([[value in side for side in sides] for value in range(count)], dtype=float)


def _by_absolute_error(scan: Scan, node: Outcomes) -> Scan:
    values, weights = node.amounts, node.sample.each_weight
    assert values is not None
    for row, pick in np.argwhere(np.isfinite(scan.drops)).tolist():
        split = scan.split(row, pick)
        route = split.route(split.column, node.sample.rows)
        groups = [route >= 0, *(route == branch for branch in range(split.width))]
        before, *after = (absolute_error(values[group], weights[group]) for group in groups)
        scan.drops[row, pick] = before - sum(after)
    return scan
