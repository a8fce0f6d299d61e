"""The slips that students make. Each is a function from a right step to the figures that the slip would give.

To add one: write the function, list it in SLIPS, and give its code a sentence in words/marking.py.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import NamedTuple

from dtcalc.homework.figure import Figure
from dtcalc.homework.question import Cause, FigureQuestion, Meaning
from dtcalc.homework.reach import Span
from dtcalc.words.numbers import rounded
from dtcalc.working.group import Group, of_classes
from dtcalc.working.step import ByHand, Formula, Operation, Step, apply, total

MOST_VARIANTS = 300  # with more ways to slip than this, some way would match any figure by chance


class Case(NamedTuple):
    question: FigureQuestion
    meaning: Meaning
    places: int

    @property
    def step(self) -> Step:
        return self.meaning.step

    def steps(self) -> list[Step]:
        """The step and every earlier one that it rests on."""
        return [self.step, *self.step.earlier()]

    def with_formulas(self, changes: Mapping[Step, Formula]) -> Iterator[Formula]:
        """The step worked again, with other formulas for some of the steps in it."""

        def rework(formula: Formula) -> Formula:
            if isinstance(formula, Operation):
                return Operation(formula.name, tuple(map(rework, formula.operands)))
            if isinstance(formula, Step):
                return Step(formula.quantity, rework(changes.get(formula, formula.formula)))
            return formula

        if changes:
            yield rework(self.step)


def _operands(step: Step, name: str) -> tuple[Formula, ...]:
    return step.formula.operands if isinstance(step.formula, Operation) and step.formula.name == name else ()


def _log_base(base: str, case: Case) -> Iterator[Formula]:
    """H = 0.283 for 0.940."""
    logs = {step: step.formula for step in case.steps() if step.quantity == "log_p"}
    changes = {step: log._replace(name=f"log{base}") for step, log in logs.items() if isinstance(log, Operation)}
    return case.with_formulas(changes)


def _sign(case: Case) -> Iterator[Formula]:
    """H = -0.940; a gain of 0.940 + 0.694."""
    yield apply("negative", case.step)
    for step in case.steps():
        if step.quantity != "term" and (step is case.step or step.at == case.step.at) and _operands(step, "minus"):
            yield from case.with_formulas({step: total(_operands(step, "minus"))})


def _decimal_shift(case: Case) -> Iterator[Formula]:
    """0.48 for 0.048."""
    yield from (case.step.value * 10, case.step.value / 10, rounded(case.step.value, case.places) * 10)


def _swapped_digits(case: Case) -> Iterator[Formula]:
    """0.274 for 0.247."""
    text = f"{rounded(case.step.value, case.places):.{case.places}f}"
    for index in range(len(text) - 1):
        if text[index : index + 2].isdigit():
            yield float(text[:index] + text[index + 1] + text[index] + text[index + 2 :])


def _reweighted(weight: Callable[[Formula, int, Case], Formula | None], case: Case) -> Iterator[Formula]:
    """`weight` gives a branch's new weight from its count and the number of branches."""
    changes: dict[Step, Formula] = {}
    for step in case.steps():
        terms = [term for term in _operands(step, "sum") if isinstance(term, Step) and term.quantity == "weighted"]
        products = {term: _operands(term, "times") for term in terms}
        counts = {term: _count(products[term][0]) for term in terms}
        for term in filter(counts.get, terms):
            if (new := weight(counts[term], sum(map(bool, counts.values())), case)) is not None:
                changes[term] = apply("times", new, products[term][1])
    return case.with_formulas(changes)


def _count(weight: Formula) -> Formula:
    return _operands(weight, "fraction")[0] if isinstance(weight, Step) else weight


def _over_root_size(count: Formula, _: int, case: Case) -> Formula | None:
    return apply("fraction", count, case.question.root.node.size) if case.question.root else None


def _pure_branch_not_zero(case: Case) -> Iterator[Formula]:
    """Overcast, 4 to 0, counted as 1."""
    groups = (step for step in case.steps() if step.quantity in ("entropy", "gini"))
    return case.with_formulas({step: 1 for step in groups if not step.value and isinstance(step.formula, Operation)})


def _missing_term(case: Case) -> Iterator[Formula]:
    """H = 0.410, with one of its two terms."""
    for step in case.steps()[:MOST_VARIANTS]:
        is_inner_branch = step is not case.step and step.at.branch != case.step.at.branch and step.at.attribute
        for wrap, terms in () if is_inner_branch else _sums(step):
            for index, term in enumerate(terms[:MOST_VARIANTS]):
                if isinstance(term, Step) and term.value:
                    yield from case.with_formulas({step: wrap(total(terms[:index] + terms[index + 1 :]))})


def _sums(step: Step) -> Iterator[tuple[Callable[[Formula], Formula], tuple[Formula, ...]]]:
    if terms := _operands(step, "sum"):
        yield (lambda added: added), terms
    elif squares := _squares(step):
        yield partial(apply, "minus", 1), squares.operands


def _squares(step: Step) -> Operation | None:
    """The Σ p² of a Gini step."""
    last = _operands(step, "minus")[-1:] if step.quantity == "gini" else ()
    return last[0] if last and isinstance(last[0], Operation) else None


def _ratio(other: Callable[[Formula, Formula, Case], Formula], case: Case) -> Iterator[Formula]:
    if case.step.quantity == "gain_ratio":
        gain, split_info = _operands(case.step, "over")
        yield other(gain, split_info, case)


def _over_entropy(gain: Formula, _: Formula, case: Case) -> Formula:
    return apply("over", gain, case.meaning.split.node.impurity if case.meaning.split else 0)


def _over_value_count(gain: Formula, _: Formula, case: Case) -> Formula:
    return apply("over", gain, len(case.meaning.split.split_info.parts) if case.meaning.split else 0)


def _gini_without_one_minus(case: Case) -> Iterator[Formula]:
    """0.541 for 0.459."""
    return case.with_formulas({step: squares for step in case.steps() if (squares := _squares(step))})


def _without_known_share(case: Case) -> Iterator[Formula]:
    """0.306 for 14/17 × 0.306."""
    return case.with_formulas({step: 1 for step in case.steps()[1:] if step.quantity == "known_share"})


def _root_entropy(case: Case) -> Iterator[Formula]:
    """Under Sunny, 0.940 - 0.400 for 0.971 - 0.400."""
    root, split = case.question.root, case.meaning.split
    if root and split and split.node.impurity in case.steps():
        yield from case.with_formulas({split.node.impurity: root.group(split.criterion).impurity})
    elif root and not split and case.step.at.attribute is None:
        yield from _whole_table(case)


def _whole_table(case: Case) -> Iterator[Formula]:
    """Under Sunny, the root's 0.029 for Temperature."""
    return (meaning.step for meaning in case.question.at_root())


def _miscount(case: Case) -> Iterator[Formula]:
    """Every figure that moving one row to another class, or to another branch, would give."""
    working, split, step = case.question.working, case.meaning.split, case.step
    if not working or working.settings.regression or (not split and step.quantity not in ("entropy", "gini", "error")):
        return
    criterion, labels = split.criterion if split else step.quantity, working.table.target.labels
    groups = [group for _, group in split.groups] if split else [working.group(criterion)]
    table = [[part.size for part in group.parts] or [0] * len(labels) for group in groups]
    cells = [(branch, code) for branch in range(len(table)) for code in range(len(labels))]

    def measure(counts: list[float], like: Group) -> Group:
        return of_classes(counts, labels, criterion, working.settings.base, like.impurity.at)

    for (branch, code), (to_branch, to_code) in permutations(cells, 2) if len(cells) ** 2 <= 3 * MOST_VARIANTS else ():
        if table[branch][code] < 1 or (branch != to_branch and code != to_code):
            continue
        moved = [list(counts) for counts in table]
        moved[branch][code] -= 1
        moved[to_branch][to_code] += 1
        recounted = list(map(measure, moved, groups))
        if not split:
            yield recounted[0].impurity
            continue
        others = [replace(split, groups=[(name, group) for (name, _), group in zip(split.groups, recounted)])]
        if code != to_code and not split.has_gaps:  # the node's own counts may have the same slip
            whole = measure([sum(column) for column in zip(*moved)], split.node)
            others.append(replace(others[0], node=whole, known=whole))
        for other in others:
            yield from (
                each for each in other.steps(with_ratio=True) if (each.quantity, each.at) == (step.quantity, step.at)
            )


SLIPS: dict[str, Callable[[Case], Iterator[Formula]]] = {
    "log_base_10": partial(_log_base, "10"),
    "log_base_e": partial(_log_base, "e"),
    "sign": _sign,
    "decimal_shift": _decimal_shift,
    "swapped_digits": _swapped_digits,
    "unweighted_mean": partial(_reweighted, lambda count, branches, case: apply("fraction", 1, branches)),
    "unweighted_sum": partial(_reweighted, lambda count, branches, case: 1),
    "counts_as_weights": partial(_reweighted, lambda count, branches, case: count),
    "pure_branch_not_zero": _pure_branch_not_zero,
    "missing_term": _missing_term,
    "ratio_over_entropy": partial(_ratio, _over_entropy),
    "ratio_over_value_count": partial(_ratio, _over_value_count),
    "ratio_inverted": partial(_ratio, lambda gain, split_info, case: apply("over", split_info, gain)),
    "gini_without_one_minus": _gini_without_one_minus,
    "without_known_share": _without_known_share,
    "root_entropy": _root_entropy,
    "root_weights": partial(_reweighted, _over_root_size),
    "whole_table": _whole_table,
}


class Suspects:
    """The figures that every slip gives for one step. They are worked out once, for any number of sheets."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self._by_hand = ByHand(max(case.places, 2))
        found = [(Cause(code), formula) for code, slip in SLIPS.items() for formula in slip(case)]
        found += [(Cause("other_convention", "--base 2"), formula) for formula in _log_base("2", case)]
        meant = {meaning.step for meaning in case.question.meanings}
        found += [(Cause("other_quantity", step), step) for step in case.question.neighbours() if step not in meant]
        self._spans = self._with_spans(found)
        self._miscounts = self._with_spans([(Cause("miscount"), formula) for formula in _miscount(case)])

    def _with_spans(self, found: list[tuple[Cause, Formula]]) -> list[tuple[Cause, Span]]:
        """A slip is granted less room than a right answer: from its exact figure to its figure by hand."""
        spans = []
        for cause, formula in found:
            step = formula if isinstance(formula, Step) else Step("", formula)
            if math.isfinite(step.value) and not math.isclose(step.value, self.case.step.value, abs_tol=1e-12):
                by_hand = self._by_hand(step)
                spans.append((cause, Span(*sorted((step.value, by_hand if math.isfinite(by_hand) else step.value)))))
        return spans

    def causes(self, figure: Figure) -> list[Cause]:
        """Every slip that gives the figure. At two places some miscount often does, so then it is a last resort."""
        causes = _matching(self._spans, figure)
        return causes if causes and figure.places < 3 else causes + _matching(self._miscounts, figure)


def _matching(spans: list[tuple[Cause, Span]], figure: Figure) -> list[Cause]:
    unit = 10.0**-figure.places
    by_code: dict[str, Cause] = {}
    for cause, span in spans:
        if not figure.value and (any(span) or cause.code == "other_quantity"):  # too many things come to about 0
            continue
        if span.low - unit <= figure.value <= span.high + unit and span.holds(figure):
            by_code.setdefault(cause.code, cause)
    return list(by_code.values())
