"""A node's working: a function of its rows, their weights and the settings, worked out on demand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from dtcalc.tables.table import Column, Ints
from dtcalc.trees.grow import choose, reason_to_stop
from dtcalc.trees.sample import Sample
from dtcalc.trees.scan import Scan
from dtcalc.trees.search import Contest, Search
from dtcalc.trees.settings import AMOUNT_CRITERIA, CLASS_CRITERIA
from dtcalc.trees.splits import Branch, Cut, Split
from dtcalc.trees.tree import Node, Stop
from dtcalc.working.group import Group, of_amounts, of_classes
from dtcalc.working.split import KNOWN, SplitWorking
from dtcalc.working.step import Address, Step, apply, total

LISTED_GROUPINGS = 63  # of more candidates than this, only the best is shown unasked
LISTED_EMPTY = 10  # in a wider split, the empty branches are left out of the working


class NodeWorking:
    def __init__(self, search: Search, node: Node, sample: Sample) -> None:
        self.search, self.node, self.sample = search, node, sample
        self.table, self.settings = search.table, search.settings
        self._groups: dict[str, Group] = {}
        self._splits: dict[tuple[Split, str], SplitWorking] = {}

    def below(self, branch: Branch) -> "NodeWorking":
        """The child along any branch, whether or not the right tree has it. Its number is 0."""
        search, sample = self.search, self.sample.follow((branch,))
        node = Node(0, replace(self.node, split=branch.split), branch.position, self.node.depth + 1)
        node.tally(sample, search.table.target, search.settings)
        working = NodeWorking(search, node, sample)
        choice = reason_to_stop(node, sample, search) or choose(node, working.contest, search)
        node.split, node.stop = (None, choice) if isinstance(choice, Stop) else (choice, None)
        return working

    def group(self, criterion: str | None = None) -> Group:
        criterion = criterion or self.settings.criterion
        if criterion not in self._groups:
            self._groups[criterion] = self._measure(self.sample, criterion, Address())
        return self._groups[criterion]

    def _measure(self, sample: Sample, criterion: str, at: Address) -> Group:
        target = self.table.target
        if target.numeric:
            return of_amounts(target.numbers[sample.rows], sample.each_weight, criterion, at)
        return of_classes(sample.class_counts(target), target.labels, criterion, self.settings.base, at)

    def work(self, split: Split, criterion: str | None = None) -> SplitWorking:
        """Any split of these rows, under any criterion."""
        criterion = criterion or self.settings.criterion
        if (split, criterion) not in self._splits:
            self._splits[split, criterion] = self._work(split, criterion)
        return self._splits[split, criterion]

    def _work(self, split: Split, criterion: str) -> SplitWorking:
        column, settings = split.column, self.settings
        at = Address(column.name, str(Branch(split, 0)) if self.is_binary(split) else None)
        node = known = self.group(criterion)
        sample = self.sample.known(column)
        if len(sample.rows) < len(self.sample.rows):
            known = self._measure(sample, criterion, at._replace(branch=KNOWN))
        route = split.route(column, sample.rows)
        filled = range(split.width) if split.width <= LISTED_EMPTY else np.unique(route[route >= 0]).tolist()
        groups = [
            (branch, self._measure(sample.only(route == branch.position), criterion, at._replace(branch=str(branch))))
            for branch in (Branch(split, position) for position in filled)
        ]
        tried = len(self._picks(column)) if settings.cut_penalty and column.numeric and criterion == "entropy" else 0
        return SplitWorking(split, at, criterion, settings.base, node, known, groups, tried)

    def is_binary(self, split: Split) -> bool:
        """Whether it is one of several ways to split on its attribute, and so needs a name of its own."""
        if isinstance(split, Cut) or split.rest or any(len(group) > 1 for group in split.groups):
            return True
        return split.width == 2 and self.settings.split != "multiway"

    # What the grower saw: the candidates, and how they ranked.

    @cached_property
    def _scans(self) -> list[Scan]:
        return list(self.search.scans(self.search.outcomes(self.sample))) if self.node.size else []

    @cached_property
    def _scan_of(self) -> dict[Column, tuple[Scan, int]]:
        columns = self.table.attributes
        return {columns[index]: (scan, row) for scan in self._scans for row, index in enumerate(scan.attributes)}

    @cached_property
    def contest(self) -> Contest:
        return self.search.contest(self.search.outcomes(self.sample), self._scans)

    def _picks(self, column: Column, *, best: bool = False) -> Ints:
        if column not in self._scan_of:
            return np.arange(0)
        scan, row = self._scan_of[column]
        drops = scan.drops[row]
        near = drops >= drops.max() - self.settings.tolerance * self.node.size
        return np.flatnonzero(np.isfinite(drops) & (near | (not best)))

    def count_candidates(self, column: Column) -> int:
        return len(self._picks(column))

    def candidates(self, column: Column, *, best: bool = False) -> list[Split]:
        """Every allowed split on the attribute; or only those that tie for its best."""
        picks = self._picks(column, best=best).tolist()
        return [self._scan_of[column][0].split(self._scan_of[column][1], pick) for pick in picks]

    def columns(self, attributes: list[int]) -> list[Column]:
        return [self.table.attributes[attribute] for attribute in attributes]

    @cached_property
    def rivals(self) -> list[Column]:
        """The attributes that compete for this node."""
        return self.columns(list(self.contest.gains))

    @cached_property
    def best(self) -> dict[Column, SplitWorking]:
        """Each attribute's best split, including any whose gain the penalty on cuts wipes out."""
        worked = self.rivals if self.settings.max_features else self.table.attributes
        tied = {column: self.candidates(column, best=True) for column in worked}
        return {column: self.work(splits[0]) for column, splits in tied.items() if splits}

    def winners(self, *, mean_filter: bool | None = None) -> list[Column]:
        use_filter = self.settings.mean_filter if mean_filter is None else mean_filter
        return self.columns(self.search.winners(self.contest, use_filter))

    @cached_property
    def mean_gain(self) -> Step | None:
        gains = [self.best[column].net_gain for column in self.columns(self.search.averaged(self.contest))]
        return Step("mean_gain", apply("over", total(gains), len(gains))) if gains else None

    def merit(self, working: SplitWorking) -> Step:
        """The figure that --min-gain is held against."""
        if self.settings.gain_by_share:
            share = apply("fraction", self.settings.loss_factor(self.node.size), self.search.size)
            return Step("weighted_gain", apply("times", share, working.gain), working.at)
        return working.ratio if self.settings.by_ratio else working.gain

    # What the page shows.

    @property
    def was_searched(self) -> bool:
        return self.node.stop in (None, Stop.NO_GAIN, Stop.MIN_GAIN)

    @property
    def is_forced(self) -> bool:
        """Whether --choose made a split that the figures alone would not."""
        return bool(self.settings.choose) and self.node.split != choose(self.node, self.contest, self.search)

    def shown(self, column: Column, *, every_cut: bool) -> list[SplitWorking]:
        prescribed = column.name in self.search.prescribed
        few = not column.numeric and self.count_candidates(column) <= LISTED_GROUPINGS
        splits = self.candidates(column) if every_cut or few or prescribed else self.candidates(column, best=True)[:1]
        if (taken := self.node.split) and taken.column is column and taken not in splits:  # forced by --choose
            splits.append(taken)
        return [self.work(split) for split in splits]

    def other_measures(self, working: SplitWorking) -> list[SplitWorking]:
        """The same split under each criterion, for --all."""
        assert working.split
        criteria = AMOUNT_CRITERIA if self.settings.regression else CLASS_CRITERIA
        return [self.work(working.split, criterion) for criterion in criteria]

    def shared_rows(self) -> list[tuple[Step, list[Step]]]:
        """Each row that lacks the value split on: its weight here, and its weight in each branch."""
        if not (split := self.node.split) or not (working := self.work(split)).has_gaps:
            return []
        rows = self.sample.only(split.column.codes[self.sample.rows] < 0)
        shared = []
        for row, weight in zip(rows.rows.tolist(), rows.each_weight.tolist()):
            name = self.table.row_name(row)
            shares = (side.weight for side in working.sides)
            parts = [Step("row_weight", apply("times", weight, share), share.at, name) for share in shares]
            shared.append((Step("row_weight", weight, working.at, name), parts))
        return shared

    def steps(self, *, every_cut: bool = False, all_measures: bool = False) -> Iterator[Step]:
        yield from self.group().steps(in_full=True)
        if not self.was_searched:
            return
        for column, best in self.best.items():
            for working in self.shown(column, every_cut=every_cut):
                yield from working.steps(with_ratio=self.settings.by_ratio and working is best)
            for other in self.other_measures(best) if all_measures else ():
                if other is not best:
                    yield from (other.after, other.gain)
                if other.criterion == "entropy" and not self.settings.by_ratio:
                    yield from (other.split_info.impurity, other.ratio)
        if self.settings.mean_filter and self.mean_gain:
            yield self.mean_gain
        if self.node.stop is Stop.MIN_GAIN and self.settings.gain_by_share:
            yield self.merit(self.best[self.winners()[0]])
        for weight, parts in self.shared_rows():
            yield from (weight, *parts)
