"""The tables of terms: for a group of rows, for candidate splits, and for split info."""

from collections.abc import Sequence

from dtcalc.report.document import Grid, Row, plain
from dtcalc.report.equations import side_name, split_name
from dtcalc.report.pen import UNDEFINED, Pen
from dtcalc.words import page as say
from dtcalc.words.notation import NAMES
from dtcalc.working.group import QUANTITIES, Group
from dtcalc.working.split import SplitWorking


def total_row(label: str, figures: Sequence[str], width: int) -> Row:
    return Row([label, *[""] * (width - 1 - len(figures)), *figures], "total")


def _term_name(pen: Pen, criterion: str, letter: str = "p") -> str:
    return {"entropy": f"-{letter}·{plain(pen.log)} {letter}", "gini": "p²", "error": "p"}[criterion]


def _terms(pen: Pen, group: Group, criterion: str) -> str:
    return (", " if criterion == "error" else " + ").join(pen.cell(part.term) for part in group.parts)


def class_grid(pen: Pen, group: Group, title: str, labels: Sequence[str]) -> Grid:
    criterion = group.impurity.quantity
    headers = [title, say.COUNT(), "p"]
    headers += [f"{plain(pen.log)} p"] if criterion == "entropy" else []
    headers += [_term_name(pen, criterion)] if criterion != "error" else []
    rows = []
    for label, part in zip(labels, group.parts):
        logarithm = [pen.figure(part.log) if part.log else UNDEFINED] if criterion == "entropy" else []
        rows.append(
            Row([label, pen.count(part.size), pen.cell(part.p), *logarithm, pen.figure(part.term)][: len(headers)])
        )
    rows.append(total_row(plain(pen.symbol(criterion)), [pen.figure(group.impurity)], len(headers)))
    return Grid(headers, "l" + "r" * (len(headers) - 1), rows)


def amount_grid(pen: Pen, group: Group, title: str, amounts: Sequence[tuple[str, str]]) -> Grid:
    """`amounts` has each row's name and target, where the terms are written out."""
    assert group.centre
    term = "|y - median|" if group.centre.quantity == "median" else "(y - mean)²"
    rows = [Row([name, y, pen.figure(step)]) for (name, y), step in zip(amounts, group.deviations)]
    rows.append(Row([NAMES[group.centre.quantity](), pen.figure(group.centre), ""], "total"))
    rows.append(total_row(plain(pen.symbol(group.impurity.quantity)), [pen.figure(group.impurity)], 3))
    return Grid([say.ROW(), title, term], "lrr", rows)


def split_grid(pen: Pen, workings: Sequence[SplitWorking], labels: Sequence[str]) -> Grid:
    """The branches of each candidate split on one attribute, each split closed by its total."""
    first = workings[0]
    criterion, names = first.criterion, QUANTITIES[first.criterion]
    weighted = not names.is_sum

    def cells(group: Group) -> list[str]:
        if labels:
            counts = [pen.count(part.size) for part in group.parts] or ["0"] * len(labels)
            return [*counts, _terms(pen, group, criterion), pen.figure(group.impurity)]
        return [pen.count(group.size), pen.figure(group.centre) if group.centre else "", pen.figure(group.impurity)]

    if labels:
        headers = [*labels, say.TERMS(term=_term_name(pen, criterion))]
    else:
        centre = NAMES["median" if criterion == "mae" else "mean"]()
        headers = [say.COUNT(), f"{centre} {pen.symbols.get('sides', '') if first.at.test else ''}".strip()]
    headers = [str(first.at.attribute), *headers, NAMES[names.impurity]()]
    headers += [pen.symbols.get("weight") or NAMES["weight"](), NAMES["weighted"]()] if weighted else []
    rows = [Row([f"({say.KNOWN()})", *cells(first.known), "", ""][: len(headers)])] if first.has_gaps else []
    for working in workings:
        for side in working.sides:
            weights = [pen.cell(side.weight), pen.figure(side.weighted)] if weighted else []
            rows.append(Row([side_name(side, named=False), *cells(side.group), *weights]))
        label = pen.symbol(names.after_symbol, "A" if working.at.test else str(working.at.attribute))
        rows.append(total_row(plain(label), [pen.figure(working.after)], len(headers)))
    return Grid(headers, "l" + "r" * (len(headers) - 1), rows)


def candidates_grid(pen: Pen, workings: Sequence[SplitWorking], best: Sequence[SplitWorking]) -> Grid:
    names = QUANTITIES[workings[0].criterion]
    mark = say.BEST() if len(best) == 1 else say.TIED()
    rows = [
        Row(
            [split_name(each), pen.figure(each.after), pen.figure(each.gain), mark if each in best else ""],
            "good" if each in best else "plain",
        )
        for each in workings
    ]
    return Grid([say.SPLIT(), NAMES[names.after_symbol](), NAMES[names.gain](), ""], "lrrl", rows)


def split_info_grid(pen: Pen, workings: Sequence[SplitWorking]) -> Grid:
    rows = []
    for working in workings:
        group = working.split_info
        weights = ", ".join(pen.cell(part.p) for part in group.parts)
        rows.append(Row([split_name(working), weights, _terms(pen, group, "entropy"), pen.figure(group.impurity)]))
    terms = say.TERMS(term=_term_name(pen, "entropy", "w"))
    return Grid([say.ATTRIBUTE(), f"{say.WEIGHTS()} w", terms, NAMES["split_info"]()], "lrrr", rows)
