"""A step is data: an address, a small formula over counts and earlier steps, and the value that the formula gives."""

import math
import operator
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from dtcalc.words.numbers import rounded


class Address(NamedTuple):
    """Where in a node a figure belongs. All None: to the node itself."""

    attribute: str | None = None
    test: str | None = None  # a binary split, by its first branch
    branch: str | None = None


class Operation(NamedTuple):
    name: str
    operands: "tuple[Formula, ...]"


class Step:
    """`detail` tells like figures apart: a term's class, a round's number, 'leaf' or 'subtree'."""

    __slots__ = ("at", "detail", "formula", "quantity", "value")

    def __init__(self, quantity: str, formula: "Formula", at: Address | None = None, detail: str | None = None) -> None:
        self.quantity, self.formula, self.at, self.detail = quantity, formula, at or _NODE, detail
        self.value: float = evaluate(formula) + 0.0  # never -0.0

    @property
    def is_fraction(self) -> bool:
        """A fraction of counts is written and carried as it is, never rounded."""
        return isinstance(self.formula, Operation) and self.formula.name == "fraction"

    def rests_on(self, steps: "Container[Step]") -> bool:
        return any(step in steps for step in self.earlier())

    def earlier(self) -> "list[Step]":
        """Every step that goes into this one, however far back."""
        found: dict[Step, None] = {}
        stack = [self.formula]
        while stack:
            formula = stack.pop()
            if isinstance(formula, Operation):
                stack.extend(formula.operands)
            elif isinstance(formula, Step) and formula not in found:
                found[formula] = None
                stack.append(formula.formula)
        return list(found)


Formula = Step | Operation | float
_NODE = Address()


def _divide(top: float, bottom: float) -> float:
    return top / bottom if bottom else math.nan


def _subtract(first: float, second: float) -> float:
    """Two figures that agree but for float noise differ by exactly 0."""
    return 0.0 if math.isclose(first, second, rel_tol=1e-14) else first - second


def _defined_above_zero(function: Callable[[float], float]) -> Callable[[float], float]:
    return lambda x: function(x) if x > 0 else math.nan


OPERATIONS: dict[str, Callable[..., float]] = {
    "fraction": _divide,
    "over": _divide,
    "sum": lambda *terms: math.fsum(terms),
    "minus": _subtract,
    "times": operator.mul,
    "negative": operator.neg,
    "square": lambda x: x * x,
    "root": lambda x: math.sqrt(max(x, 0)),
    "absolute": abs,
    "max": lambda *values: max(values),
    "min": lambda *values: min(values),
    "log2": _defined_above_zero(math.log2),
    "loge": _defined_above_zero(math.log),
    "log10": _defined_above_zero(math.log10),
}


def apply(name: str, *operands: Formula) -> Operation:
    return Operation(name, operands)


def total(terms: Iterable[Formula]) -> Operation:
    return Operation("sum", tuple(terms))


def evaluate(formula: Formula, read: Callable[[Step], float] = operator.attrgetter("value")) -> float:
    """`read` gives the figure to use for an earlier step. NaN stands for undefined."""
    if isinstance(formula, Operation):
        return OPERATIONS[formula.name](*[evaluate(operand, read) for operand in formula.operands])
    return read(formula) if isinstance(formula, Step) else formula


class ByHand:
    """Each step as a pencil gives it: worked from the rounded figures before it, and rounded in turn."""

    def __init__(self, places: int) -> None:
        self.places = places
        self._known: dict[Step, float] = {}

    def __call__(self, step: Step) -> float:
        if step not in self._known:
            value = evaluate(step.formula, self)
            self._known[step] = value if step.is_fraction or math.isnan(value) else rounded(value, self.places)
        return self._known[step]
