"""Weighted medians, and the absolute error about them."""

from heapq import heappop, heappush

import numpy as np

from dtcalc.tables.table import Floats


def median(values: Floats, weights: Floats) -> float:
    """Halfway between the two middle values, where the weight parts evenly."""
    order = values.argsort()
    running = weights[order].cumsum()
    middle = running.searchsorted(running[-1] / 2 * np.array([1 - 1e-12, 1 + 1e-12]))
    return float(values[order[middle]].mean())


def absolute_error(values: Floats, weights: Floats) -> float:
    """Σ w × |y - median|"""
    return float(np.abs(values - median(values, weights)) @ weights) if len(values) else 0.0


def running_absolute_error(values: Floats, weights: Floats) -> list[float]:
    """The absolute error of the first value, of the first two, and so on.

    One heap holds the lower half, with the median on top, and another the upper. `balance` is the lower half's weight
    less the upper's, and `moment` the same for weight × value.
    """
    lower: list[tuple[float, float]] = []
    upper: list[tuple[float, float]] = []
    balance = moment = 0.0
    errors = []
    for value, weight in zip(values.tolist(), weights.tolist()):
        side = -1 if lower and value > -lower[0][0] else 1
        heappush(lower if side == 1 else upper, (-side * value, weight))
        balance, moment = balance + side * weight, moment + side * weight * value
        while balance < 0 and upper:
            value, weight = heappop(upper)
            heappush(lower, (-value, weight))
            balance, moment = balance + 2 * weight, moment + 2 * weight * value
        while len(lower) > 1 and balance >= 2 * lower[0][1]:
            negated, weight = heappop(lower)
            heappush(upper, (-negated, weight))
            balance, moment = balance - 2 * weight, moment + 2 * weight * negated
        errors.append(-lower[0][0] * balance - moment)
    return errors
