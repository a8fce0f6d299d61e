"""The losses of every candidate split of some attributes at one node."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from dtcalc.tables.table import Floats, Ints, Mask
from dtcalc.trees.criteria import Loss
from dtcalc.trees.splits import Split

BLOCK = 1 << 16  # cells scanned at a time, so that they stay in the processor's cache


class Scan(NamedTuple):
    """Arrays have a row for each attribute; `after` has a column for each candidate."""

    attributes: list[int]
    before: Floats  # the loss of the rows whose value is known
    after: Floats  # the losses of their branches, added up; infinite where there is no such candidate
    sizes: Callable[[Ints], Floats]  # the branch sizes of one candidate for each attribute
    split: Callable[[int, int], Split]  # a row's candidate


def two_sided(loss: Loss, left: Floats, left_sums: Floats, known: Floats, known_sums: Floats) -> Floats:
    """The loss after each binary split, from its left side and the whole."""
    after = loss(left, left_sums)
    after += loss(known - left, known_sums - left_sums)
    return after


def too_small(left: Floats, known: Floats, least: Floats | float, tolerance: float) -> Mask:
    return np.minimum(left, known - left) < least - tolerance


def both_sizes(left: Floats, known: Floats) -> Callable[[Ints], Floats]:
    """`left` may be one row that serves every attribute."""

    def sizes(picks: Ints) -> Floats:
        chosen = left[np.arange(len(picks)) % len(left), picks]
        return np.array([chosen, known[:, 0] - chosen]).T

    return sizes
