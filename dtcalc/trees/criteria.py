"""Each criterion as a loss: a group's size times its impurity, from sums over its rows.

`size` and `sums[i]` are arrays with one entry for each group, so one call scores every candidate at a node. A loss
may leave out any part that is a sum over single rows, since that is the same before and after a split.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dtcalc.tables.table import Column, Floats, Ints, Table
from dtcalc.trees.medians import absolute_error
from dtcalc.trees.sample import Sample, everything
from dtcalc.trees.settings import Settings
from dtcalc.trees.tree import Node

TINY = 1e-12  # stands in for the size of an empty group


def x_log_x(x: Floats) -> Floats:
    result: Floats = np.log2(np.maximum(x, TINY))
    result *= x
    return result


def entropy(size: Floats, counts: Floats) -> Floats:
    """n × H = n log n - Σ c log c"""
    result: Floats = x_log_x(size) - x_log_x(counts).sum(axis=0)
    return result


def spread(size: Floats, sums: Floats) -> Floats:
    """n × Gini = n - Σ c² / n, and SSE = Σ y² - (Σ y)² / n. Only their last terms depend on the grouping."""
    result: Floats = -np.square(sums, dtype=float).sum(axis=0) / np.maximum(size, TINY)
    return result


def error(size: Floats, counts: Floats) -> Floats:
    """n × error = n - max c"""
    result: Floats = size - counts.max(axis=0)
    return result


def standard_deviation(size: Floats, sums: Floats) -> Floats:
    """n × SD = √(n × SSE). The root would turn a noise of 1e-16 into 1e-8, so noise is cleared first."""
    sse = sums[1] + spread(size, sums[:1])
    return np.sqrt(np.where(sse > 1e-11, np.abs(size) * sse, 0))


Loss = Callable[[Floats, Floats], Floats]

# Absolute error is no function of sums. Its entry only lets a scan run; medians.py then gives the figures.
LOSSES: dict[str, Loss] = {
    "entropy": entropy,
    "gini": spread,
    "error": error,
    "sse": spread,
    "sd": standard_deviation,
    "mae": spread,
}


def binary_drop(loss: Loss, left: Floats, left_sums: Floats, whole: Floats, whole_sums: Floats) -> Floats:
    """How much each binary split lowers the loss, from its left side and the whole."""
    if loss is not spread:
        return loss(whole, whole_sums) - loss(left, left_sums) - loss(whole - left, whole_sums - left_sums)
    # For `spread` those three terms come to one, at a third of the cost: (left sum - its fair share)² × n / (nL × nR).
    excess = left * (whole_sums / (whole + TINY))
    excess -= left_sums
    excess *= excess
    drop: Floats = excess[0] if len(excess) == 1 else excess.sum(axis=0)
    drop *= whole / np.maximum(left * (whole - left), TINY * TINY)
    return drop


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
        scale = float(np.sqrt(y * y @ weights / size)) or 1.0
        y /= scale
        unit = {"sse": scale * scale * size, "mae": scale * size, "sd": scale}[settings.criterion]
        adds = np.array([y * weights, y * y * weights] if settings.criterion == "sd" else [y * weights])
        return Outcomes(sample, size, np.arange(len(rows)), sample.weights, adds, unit, y)
    classes, count = target.codes.take(rows), len(target.labels)
    present: tuple[int, ...] = (0, 1) if count == 2 else tuple(np.flatnonzero(np.bincount(classes)).tolist())
    unit = 1 / settings.bits_per_unit if settings.criterion == "entropy" else 1
    if settings.criterion == "gini" and len(present) == 2:  # the second class would only repeat the first's term
        present, unit = present[:1], 2
    adds = _indicators(count, present)
    if weights is None:
        return Outcomes(sample, size, classes, None, adds, unit)
    return Outcomes(sample, size, np.arange(len(rows)), weights, adds[:, classes] * weights, unit)


@cache
def _indicators(count: int, classes: tuple[int, ...]) -> NDArray[Any]:
    """Whole numbers, whose running sums numpy takes seven times faster."""
    return np.equal.outer(classes, np.arange(count)).astype(np.int32)


def impurity(sample: Sample, target: Column, settings: Settings) -> float:
    """A node's own figure, as the page gives it: H, Gini, error, SSE, absolute error or SD."""
    if not len(sample.rows):
        return 0.0
    node = outcomes_of(sample, target, settings)
    if settings.criterion == "mae":
        return absolute_error(target.numbers[sample.rows], sample.each_weight)
    # It is the drop from the node to its single rows, which are pure.
    loss, rows = LOSSES[settings.criterion], np.bincount(node.kinds, minlength=node.adds.shape[1])
    whole = float(loss(np.array([node.size], dtype=float), (node.adds @ rows)[:, None])[0])
    apart = float(loss(np.ones(len(rows)) if node.weights is None else node.weights, node.adds) @ rows)
    return max(whole - apart, 0.0) / node.size * node.unit


def node_losses(root: Node, table: Table, settings: Settings) -> dict[int, float]:
    """Each node's impurity as a sum over its rows, by the node's number."""
    return {
        node.id: impurity(sample, table.target, settings) * settings.loss_factor(node.size)
        for node, sample in root.with_samples(everything(table))
    }
