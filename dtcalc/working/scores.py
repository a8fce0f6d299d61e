"""How well a tree's estimates fit rows whose answers are known."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dtcalc.tables.table import Column, Floats, Table
from dtcalc.trees.criteria import node_losses
from dtcalc.trees.fit import Fit
from dtcalc.trees.predict import predicted, total_loss
from dtcalc.trees.sample import everything
from dtcalc.words import options as say
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import find, fold
from dtcalc.working.step import Address, Step, apply, evaluate, total

_YES = ("yes", "y", "true", "t", "1", "+", "positive", "pos", "play", "是", "有", "好", "进行", "已购买")


class ClassScores(NamedTuple):
    precision: Step
    recall: Step
    f1: Step


class RocPoint(NamedTuple):
    """The rates when rows with at least `threshold` of the positive class are called positive."""

    threshold: Step | None  # None at the origin
    false_rate: Step
    true_rate: Step


class Scores(NamedTuple):
    table: Table
    estimates: Floats
    overall: list[Step]  # accuracy; or MSE, MAE and R²
    confusion: list[list[float]]  # actual × predicted
    classes: list[ClassScores]
    positive: str = ""
    roc: tuple[RocPoint, ...] = ()
    area: Step | None = None

    def steps(self) -> Iterator[Step]:
        yield from self.overall
        for row in (*self.classes, *self.roc, [self.area]):
            yield from filter(None, row)


def positive_class(target: Column, wanted: str | None = None) -> int:
    """The class that is named; else the one that means yes; else the first."""
    if wanted is None:
        return next((code for code, label in enumerate(target.labels) if fold(label) in _YES), 0)
    code = find(wanted, target.labels)
    if code is None:
        raise InputError(say.NO_SUCH_CLASS(name=wanted, names=listed(target.labels)))
    return code


def headline(loss: float, table: Table, detail: str | None = None) -> Step:
    """A loss over the table's rows, as an accuracy or a mean squared error."""
    size = everything(table).size
    if table.target.numeric:
        return Step("mse", apply("over", loss, size), detail=detail)
    return Step("accuracy", apply("fraction", max(size - loss, 0), size), detail=detail)


def work_scores(estimates: Floats, table: Table, positive: str | None = None) -> Scores:
    target, weights = table.target, everything(table).each_weight
    loss = total_loss(estimates, table)
    guesses = predicted(estimates, target.numeric)
    if target.numeric:
        y = target.numbers
        spread = float(np.square(y - np.average(y, weights=weights)) @ weights) if np.ptp(y) else 0
        mae = Step("mae", apply("over", float(abs(guesses - y) @ weights), float(weights.sum())))
        r2 = Step("r2", apply("minus", 1, apply("over", loss, spread)))
        return Scores(table, estimates, [headline(loss, table), mae, r2], [], [])

    count = len(target.labels)
    cells = target.codes.astype(int) * count + guesses.astype(int)
    confusion = np.bincount(cells, weights, count * count).astype(float).reshape(count, count)
    sums = zip(
        target.labels, confusion.diagonal().tolist(), confusion.sum(axis=0).tolist(), confusion.sum(axis=1).tolist()
    )
    scores = Scores(
        table, estimates, [headline(loss, table)], confusion.tolist(), [_class_scores(*row) for row in sums]
    )
    code = positive_class(target, positive)
    if count != 2 or estimates.shape[1] != 2 or not confusion.sum(axis=1).all():
        return scores
    roc = _roc(estimates[:, code], weights * (target.codes == code), weights * (target.codes != code))
    return scores._replace(positive=target.labels[code], roc=roc, area=_area(roc))


def _class_scores(label: str, hits: float, called: float, actual: float) -> ClassScores:
    """F1 = 2 P R / (P + R), which is 2 × hits / (called + actual)."""
    fractions = {"precision": (hits, called), "recall": (hits, actual), "f1": (2 * hits, called + actual)}
    return ClassScores(*(Step(name, apply("fraction", *pair), detail=label) for name, pair in fractions.items()))


def _roc(shares: Floats, positives: Floats, negatives: Floats) -> tuple[RocPoint, ...]:
    levels, level_of = np.unique(-shares.round(12), return_inverse=True)
    false, true = ([0.0, *np.bincount(level_of, weights).cumsum().tolist()] for weights in (negatives, positives))
    return tuple(
        RocPoint(
            Step("roc_threshold", -float(levels[index - 1]), detail=str(index)) if index else None,
            Step("false_positive_rate", apply("fraction", false[index], false[-1]), detail=str(index)),
            Step("true_positive_rate", apply("fraction", true[index], true[-1]), detail=str(index)),
        )
        for index in range(len(true))
    )


def _area(roc: tuple[RocPoint, ...]) -> Step:
    """By trapezoids."""
    strips = (
        apply("times", apply("minus", b.false_rate, a.false_rate), apply("over", total([a.true_rate, b.true_rate]), 2))
        for a, b in pairwise(roc)
        if b.false_rate.value > a.false_rate.value
    )
    return Step("auc", total(strips))


def importances(fit: Fit) -> list[tuple[Step, Step]]:
    """The impurity that each attribute's splits remove, weighted by their share of the rows; and its part of all."""
    loss = node_losses(fit.tree, fit.table, fit.settings)
    removed = dict.fromkeys(fit.table.named, 0.0)
    for node in fit.tree.walk():
        if node.split:
            drop = evaluate(apply("minus", loss[node.id], sum(loss[child.id] for child in node.children)))
            removed[node.split.column.name] += drop / fit.search.size
    steps = [Step("impurity_removed", value, Address(name)) for name, value in removed.items()]
    whole = total(steps)
    return [(step, Step("importance", apply("over", step, whole), step.at)) for step in steps]
