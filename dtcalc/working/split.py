"""The working of one candidate split, from the groups that it makes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dtcalc.trees.splits import Branch, Split
from dtcalc.working.group import QUANTITIES, Group, of_classes
from dtcalc.working.step import Address, Formula, Step, apply, total

KNOWN = "known"  # the branch in the address of the rows whose value is known
UNKNOWN = "?"


class Side(NamedTuple):
    """A branch's line in the table. With a criterion that is a sum, `weighted` is the group's own figure."""

    branch: Branch | None  # None where there are only counts
    group: Group
    weight: Step
    weighted: Step


@dataclass(frozen=True, eq=False)
class SplitWorking:
    split: Split | None
    at: Address
    criterion: str
    base: str
    node: Group
    known: Group  # the node itself, where no value is missing
    groups: Sequence[tuple[Branch | None, Group]]
    cuts_tried: int = 0  # where the gain pays a penalty for them

    @property
    def has_gaps(self) -> bool:
        return self.known is not self.node

    @cached_property
    def sides(self) -> list[Side]:
        sides = []
        for branch, group in self.groups:
            at = group.impurity.at
            weight = Step("weight", apply("fraction", group.size, self.known.size), at)
            is_sum = QUANTITIES[self.criterion].is_sum
            weighted = group.impurity if is_sum else Step("weighted", apply("times", weight, group.impurity), at)
            sides.append(Side(branch, group, weight, weighted))
        return sides

    @cached_property
    def after(self) -> Step:
        """H(D|A) = Σ weight × H(branch), and its like for the other criteria."""
        return Step(QUANTITIES[self.criterion].after, total(side.weighted for side in self.sides), self.at)

    @cached_property
    def known_share(self) -> Step:
        return Step("known_share", apply("fraction", self.known.size, self.node.size), self.at)

    @cached_property
    def gain(self) -> Step:
        """Gain = ρ × (H(known rows) - H(D|A)). A sum over the known rows has the factor ρ in it already."""
        names = QUANTITIES[self.criterion]
        drop: Formula = apply("minus", self.known.impurity, self.after)
        if self.has_gaps and not names.is_sum:
            drop = apply("times", self.known_share, drop)
        return Step(names.gain, drop, self.at)

    @cached_property
    def penalty(self) -> Step:
        return Step("cut_penalty", apply("over", apply(f"log{self.base}", self.cuts_tried), self.node.size), self.at)

    @cached_property
    def net_gain(self) -> Step:
        """The gain that competes."""
        return Step("net_gain", apply("minus", self.gain, self.penalty), self.at) if self.cuts_tried else self.gain

    @cached_property
    def split_info(self) -> Group:
        """The entropy of the branch sizes. Rows with a gap are one more outcome."""
        sizes = {str(group.impurity.at.branch): group.size for _, group in self.groups if group.size}
        if self.has_gaps:
            sizes[UNKNOWN] = self.node.size - self.known.size
        return of_classes(list(sizes.values()), list(sizes), "entropy", self.base, self.at, "split_info")

    @cached_property
    def ratio(self) -> Step:
        return Step("gain_ratio", apply("over", self.net_gain, self.split_info.impurity), self.at)

    def steps(self, *, with_ratio: bool = False) -> Iterator[Step]:
        if self.has_gaps:
            yield self.known_share
            yield from self.known.steps()
        for side in self.sides:
            yield from side.group.steps()
            if side.weighted is not side.group.impurity:
                yield from (side.weight, side.weighted)
            elif self.has_gaps:
                yield side.weight
        yield from (self.after, self.gain)
        if self.cuts_tried:
            yield from (self.penalty, self.net_gain)
        if with_ratio:
            yield from self.split_info.steps()
            yield self.ratio
