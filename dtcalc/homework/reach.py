"""How far honest rounding can move a figure: the step's own formula, evaluated over intervals."""

import math
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from dtcalc.homework.figure import Figure
from dtcalc.words.numbers import cut_short, rounded
from dtcalc.working.step import OPERATIONS, Formula, Operation, Step


class Span(NamedTuple):
    low: float
    high: float

    def holds(self, figure: Figure) -> bool:
        """Whether some value in the span, rounded or cut short, is the figure."""
        ends = [way(end, figure.places) for end in self for way in (rounded, cut_short)]
        return min(ends) - 1e-13 <= figure.value <= max(ends) + 1e-13


class Reach:
    """Each logarithm, term and earlier step may be rounded or cut to `places`, or to more.

    One that the student wrote starts from that, as `written`, or from its exact value;
    one that they got wrong is taken as `mistaken`.
    """

    def __init__(self, places: int, written: Mapping[Step, float], mistaken: Mapping[Step, float]) -> None:
        self.places, self.written, self.mistaken = max(places, 2), written, mistaken
        self._known: dict[Step, Span] = {}

    def of(self, formula: Formula) -> Span:
        if isinstance(formula, Step):
            if formula not in self._known:
                self._known[formula] = self._of_step(formula)
            return self._known[formula]
        if not isinstance(formula, Operation):
            return Span(formula, formula)
        spans, function = [self.of(operand) for operand in formula.operands], OPERATIONS[formula.name]
        if formula.name in ("sum", "max", "min"):  # these rise with every operand
            return Span(function(*(span.low for span in spans)), function(*(span.high for span in spans)))
        values = [function(*corner) for corner in product(*spans)]
        if formula.name in ("square", "absolute") and spans[0].low < 0 < spans[0].high:
            values.append(0)
        values = [value for value in values if not math.isnan(value)] or [math.nan]
        return Span(min(values), max(values))

    def _of_step(self, step: Step) -> Span:
        if step in self.mistaken:
            return Span(self.mistaken[step], self.mistaken[step])
        ends = [self.written[step], step.value] if step in self.written else list(self.of(step.formula))
        # Fractions are carried whole. A rounded mean adds only n × its error², which intervals would overstate by far.
        if not step.is_fraction and step.quantity not in ("mean", "median"):
            places = self.places
            ends += [
                new for end in ends for new in (cut_short(end, places), rounded(end, places), rounded(end, places + 1))
            ]
        return Span(min(ends), max(ends))
