"""What every candidate split of some attributes would gain at one node."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from dtcalc.tables.table import Floats, Ints, Mask
from dtcalc.trees.splits import Split

BLOCK = 1 << 16  # cells scanned at a time, so that they stay in the processor's cache


class Scan(NamedTuple):
    attributes: list[int]
    drops: (
        Floats  # attributes × candidates: the loss that each removes; minus infinity where there is no such candidate
    )
    sizes: Callable[[Ints], Floats]  # the branch sizes of one candidate for each attribute
    split: Callable[[int, int], Split]  # a row's candidate


def too_small(left: Floats, known: Floats, least: Floats | float, tolerance: float) -> Mask:
    return np.minimum(left, known - left) < least - tolerance


def both_sizes(left: Floats, known: Floats) -> Callable[[Ints], Floats]:
    """`left` may be one row that serves every attribute."""

    def sizes(picks: Ints) -> Floats:
        chosen = left[np.arange(len(picks)) % len(left), picks]
        return np.array([chosen, known[:, 0] - chosen]).T

    return sizes
