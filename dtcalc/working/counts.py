"""The working for bare class counts, such as 2,3 4,0 3,2."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dtcalc.trees.settings import CLASS_CRITERIA
from dtcalc.words import options as say
from dtcalc.words.phrase import InputError
from dtcalc.words.text import squeeze
from dtcalc.working.group import Group, of_classes
from dtcalc.working.split import SplitWorking
from dtcalc.working.step import Address, Step, apply

ATTRIBUTE = "A"


class CountsWorking(NamedTuple):
    labels: list[str]
    groups: list[Group]  # the whole, under each criterion
    information: list[Step]  # each class's self-information, -log p
    splits: list[SplitWorking]  # under each criterion; none for a single branch

    def steps(self) -> Iterator[Step]:
        for group in self.groups:
            yield from group.steps(in_full=True)
        yield from self.information
        for split in self.splits:
            yield from split.steps(with_ratio=split.criterion == "entropy")


def parse_counts(texts: Sequence[str]) -> list[list[float]]:
    refusal = InputError(say.COUNTS(text=" ".join(texts)))
    try:
        branches = [[_count(count) for count in squeeze(text).strip("[](),").split(",")] for text in texts]
    except (ValueError, ZeroDivisionError) as error:
        raise refusal from error
    if all(len(branch) == 1 for branch in branches):  # "9 5" is one group
        branches = [[branch[0] for branch in branches]]
    counts = [count for branch in branches for count in branch]
    if len(set(map(len, branches))) > 1 or not all(0 <= count < 1e15 for count in counts) or not any(counts):
        raise refusal
    return branches


def _count(text: str) -> float:
    """9, Mitchell's 9+, or 1/4."""
    top, _, bottom = text.rstrip("+-").partition("/")
    return float(top) / float(bottom or 1)


def work_counts(branches: list[list[float]], base: str) -> CountsWorking:
    totals = [sum(column) for column in zip(*branches)]
    labels = [f"C{number + 1}" for number in range(len(totals))]
    groups = [of_classes(totals, labels, criterion, base, Address()) for criterion in CLASS_CRITERIA]
    information = [
        Step("self_information", apply("negative", part.log or math.nan), detail=label)
        for part, label in zip(groups[0].parts, labels)
    ]

    def split(criterion: str, whole: Group) -> SplitWorking:
        places = (Address(ATTRIBUTE, branch=str(number + 1)) for number in range(len(branches)))
        sides = [(None, of_classes(counts, labels, criterion, base, at)) for counts, at in zip(branches, places)]
        return SplitWorking(None, Address(ATTRIBUTE), criterion, base, whole, whole, sides)

    return CountsWorking(
        labels, groups, information, list(map(split, CLASS_CRITERIA, groups)) if len(branches) > 1 else []
    )
