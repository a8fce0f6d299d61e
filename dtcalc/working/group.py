"""How mixed one group of rows is: a node, or a branch of a split."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from dtcalc.tables.table import Floats
from dtcalc.trees.medians import median
from dtcalc.working.step import Address, Formula, Step, apply, total

WRITTEN_OUT = 20  # a larger group's amounts are added up by numpy, and not term by term


class Quantities(NamedTuple):
    """What a criterion calls its figure for a group, for a whole split, and for the drop between the two."""

    impurity: str
    after: str
    gain: str
    is_sum: bool = False  # a sum over rows, so its branches are added without weights

    @property
    def after_symbol(self) -> str:
        """SSE is the name of a group's figure and of a split's, but their symbols differ."""
        return f"{self.after}_index" if self.after == self.impurity else self.after


QUANTITIES = {
    "entropy": Quantities("entropy", "conditional_entropy", "gain"),
    "gini": Quantities("gini", "gini_index", "gini_gain"),
    "error": Quantities("error", "error_index", "error_gain"),
    "sse": Quantities("sse", "sse", "sse_gain", is_sum=True),
    "mae": Quantities("sae", "sae", "sae_gain", is_sum=True),
    "sd": Quantities("sd", "sd", "sdr"),
}


class Part(NamedTuple):
    """One class's line. A class without rows has no logarithm, and its term is 0."""

    size: float
    p: Step
    log: Step | None
    term: Step


class Group(NamedTuple):
    size: float
    impurity: Step
    parts: Sequence[Part] = ()
    centre: Step | None = None  # for regression, the mean or median
    deviations: Sequence[Step] = ()  # and each row's term, where they are written out

    def steps(self, *, in_full: bool = False) -> Iterator[Step]:
        """A branch's row on the page shows its terms; a node's table shows p and log p as well."""
        for part in self.parts:
            if in_full:
                yield from filter(None, (part.p, part.log, part.term is not part.p and part.term))
            elif part.size:
                yield part.term
        if self.centre:
            yield from (self.centre, *self.deviations)
        yield self.impurity


def of_classes(
    counts: Sequence[float], labels: Sequence[str], criterion: str, base: str, at: Address, quantity: str | None = None
) -> Group:
    """H = Σ -p log p.  Gini = 1 - Σ p².  Error = 1 - max p."""
    size = sum(counts)
    quantity = quantity or criterion
    if not size:
        return Group(0, Step(quantity, 0, at))
    parts = [_part(count, size, label, criterion, base, at) for count, label in zip(counts, labels)]
    terms = [part.term for part in parts]
    formula: Formula = total(terms)
    if criterion != "entropy":
        formula = apply("minus", 1, formula if criterion == "gini" else apply("max", *terms))
    return Group(size, Step(quantity, formula, at), parts)


def _part(count: float, size: float, label: str, criterion: str, base: str, at: Address) -> Part:
    p = Step("p", apply("fraction", count, size), at, label)
    if criterion == "error":
        return Part(count, p, None, p)
    if criterion == "gini":
        return Part(count, p, None, Step("term", apply("square", p), at, label))
    if not count:
        return Part(count, p, None, Step("term", 0, at, label))
    log = Step("log_p", apply(f"log{base}", p), at, label)
    return Part(count, p, log, Step("term", apply("negative", apply("times", p, log)), at, label))


def of_amounts(values: Floats, weights: Floats, criterion: str, at: Address) -> Group:
    """SSE = Σ (y - mean)².  SD = √(SSE / n).  Absolute error = Σ |y - median|."""
    size, quantity = float(weights.sum()), QUANTITIES[criterion].impurity
    if not size:
        return Group(0, Step(quantity, 0, at))
    written_out = len(values) <= WRITTEN_OUT
    rows = list(zip(values.tolist(), weights.tolist())) if written_out else []
    if criterion == "mae":
        centre = Step("median", median(values, weights), at)
    else:
        added: Formula = total(_weighted(y, weight) for y, weight in rows) if rows else float(values @ weights)
        centre = Step("mean", apply("over", added, size) if np.ptp(values) else float(values[0]), at)

    distance, of_array = ("absolute", np.abs) if criterion == "mae" else ("square", np.square)
    terms = [Step("term", _weighted(apply(distance, apply("minus", y, centre)), weight), at) for y, weight in rows]
    spread: Formula = total(terms) if rows else float(of_array(values - centre.value) @ weights)
    if criterion == "sd":
        spread = apply("root", apply("over", spread, size))
    return Group(size, Step(quantity, spread, at), centre=centre, deviations=terms)


def _weighted(formula: Formula, weight: float) -> Formula:
    return formula if weight == 1 else apply("times", weight, formula)
