"""Each criterion as a loss: a group's size times its impurity, from sums over its rows.

`size` and `sums[i]` are arrays with one entry for each group, so one call scores every candidate at a node.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from dtcalc.tables.table import Column, Floats, Ints
from dtcalc.trees.medians import absolute_error
from dtcalc.trees.sample import Sample
from dtcalc.trees.settings import Settings

TINY = 1e-12  # stands in for the size of an empty group


def x_log_x(x: Floats) -> Floats:
    result: Floats = np.log2(np.maximum(x, TINY))
    result *= x
    return result


def entropy(size: Floats, counts: Floats) -> Floats:
    """n × H = n log n - Σ c log c"""
    result: Floats = x_log_x(size) - x_log_x(counts).sum(axis=0)
    return result


def gini(size: Floats, counts: Floats) -> Floats:
    """n × Gini = n - Σ c² / n. Two classes need only one count: 2 c (n - c) / n."""
    divisor = np.maximum(size, TINY)
    if len(counts) > 1:
        several: Floats = size - np.square(counts).sum(axis=0) / divisor
        return several
    result: Floats = size - counts[0]
    result *= counts[0]
    result *= 2 / divisor
    return result


def error(size: Floats, counts: Floats) -> Floats:
    """n × error = n - max c"""
    result: Floats = size - counts.max(axis=0)
    return result


def squared_error(size: Floats, sums: Floats) -> Floats:
    """SSE = Σ y² - (Σ y)² / n"""
    result: Floats = sums[1] - np.square(sums[0]) / np.maximum(size, TINY)
    return result


def standard_deviation(size: Floats, sums: Floats) -> Floats:
    """n × SD = √(n × SSE). The root would turn a noise of 1e-16 into 1e-8, so noise is cleared first."""
    sse = squared_error(size, sums)
    return np.sqrt(np.where(sse > 1e-11, np.abs(size) * sse, 0))


Loss = Callable[[Floats, Floats], Floats]

# Absolute error is no function of sums; medians.py works it out.
LOSSES: dict[str, Loss] = {
    "entropy": entropy,
    "gini": gini,
    "error": error,
    "sse": squared_error,
    "sd": standard_deviation,
}


class Outcomes(NamedTuple):
    """What the rows of a node add to the sums.

    Rows that add the same are one kind. Unweighted classes are so few kinds that a row's kind fits beside its value in
    32 bits, which sort fastest; otherwise each row is a kind of its own.
    """

    sample: Sample
    size: float
    kinds: Ints  # of each row
    weights: Floats | None  # of each kind
    adds: Floats  # sums × kinds
    unit: float  # what a loss of 1 per row is in the page's figures
    amounts: Floats | None = None  # for regression, the standardised targets


def outcomes_of(sample: Sample, target: Column, settings: Settings) -> Outcomes:
    rows, weights = sample
    size = sample.size
    if target.numeric:
        # Standardised, so that targets near 1e9 that differ by 1 keep their difference when squared.
        y, weights = target.numbers[rows], sample.each_weight
        y = y - y @ weights / size
        spread = float(np.sqrt(y * y @ weights / size)) or 1.0
        y /= spread
        unit = {"sse": spread * spread * size, "mae": spread * size, "sd": spread}[settings.criterion]
        adds = np.array([y * weights, y * y * weights])
        return Outcomes(sample, size, np.arange(len(rows)), sample.weights, adds, unit, y)
    classes = target.codes[rows]
    count = len(target.labels)
    present = (0, 1) if count == 2 else tuple(np.flatnonzero(np.bincount(classes)).tolist())
    adds = _indicators(count, present[:1] if settings.criterion == "gini" and len(present) == 2 else present)
    unit = 1 / settings.bits_per_unit if settings.criterion == "entropy" else 1
    if weights is None:
        return Outcomes(sample, size, classes, None, adds, unit)
    return Outcomes(sample, size, np.arange(len(rows)), weights, adds[:, classes] * weights, unit)


@cache
def _indicators(count: int, classes: tuple[int, ...]) -> Floats:
    return np.equal.outer(classes, np.arange(count)).astype(float)


def impurity(sample: Sample, target: Column, settings: Settings) -> float:
    """A node's own figure, as the page gives it: H, Gini, error, SSE, absolute error or SD."""
    if not len(sample.rows):
        return 0.0
    node = outcomes_of(sample, target, settings)
    if settings.criterion == "mae":
        return absolute_error(target.numbers[sample.rows], sample.each_weight)
    sums = node.adds @ np.bincount(node.kinds, minlength=node.adds.shape[1])
    loss = LOSSES[settings.criterion](np.array([node.size], dtype=float), sums[:, None])
    return max(float(loss[0]), 0.0) / node.size * node.unit
