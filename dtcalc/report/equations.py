"""The lines that a student would write."""

from collections.abc import Iterator

from dtcalc.report.document import Equation, Math
from dtcalc.report.pen import Pen, condition, template
from dtcalc.words import page as say
from dtcalc.words.notation import DEFINITIONS
from dtcalc.working.group import QUANTITIES, Group
from dtcalc.working.split import Side, SplitWorking
from dtcalc.working.step import Step


def side_name(side: Side, *, named: bool = True) -> str:
    if side.branch:
        return condition(side.branch, named=named)
    return f"{side.weight.at.attribute} = {side.weight.at.branch}" if named else str(side.weight.at.branch)


def split_name(working: SplitWorking) -> str:
    """The attribute; or, for one of its binary splits, the test."""
    return side_name(working.sides[0]) if working.at.test else str(working.at.attribute)


def definitions(
    pen: Pen, criterion: str, *, gaps: bool = False, ratio: bool = False, split: bool = True
) -> Iterator[Equation]:
    """The general formulas."""
    names, rows = QUANTITIES[criterion], pen.symbols["D"]
    values: dict[str, str | Math] = {
        "D": rows,
        "log": pen.log,
        "before": pen.symbol(names.impurity, rows=say.KNOWN() if gaps else None),
        "branch": template(pen.symbols[names.impurity].replace("{D}", "{D}_[v]"), D=rows),
        "after": pen.symbol(names.after_symbol),
        "gain": pen.symbol("gain"),
        "split_info": pen.symbol("split_info"),
    }
    keys = {names.impurity: names.impurity}
    if split:
        keys[names.after_symbol] = "after_sum" if names.is_sum else "after"
        keys[names.gain] = "gain_with_gaps" if gaps and not names.is_sum else "gain"
    if ratio:
        keys |= {"split_info": "split_info", "gain_ratio": "gain_ratio"}
    for quantity, key in keys.items():
        yield Equation(pen.symbol(quantity), [("=", template(DEFINITIONS[key], **values))])


def _group_lines(pen: Pen, group: Group, rows: str | None = None) -> Iterator[tuple[Step, Math]]:
    for step in filter(None, (group.centre, group.impurity)) if group.size else ():
        yield step, pen.symbol(step.quantity, rows=rows)


def _split_lines(pen: Pen, working: SplitWorking, *, ratio: bool) -> Iterator[tuple[Step, Math]]:
    """Each named step of a split, with its symbol."""
    name, names = split_name(working), QUANTITIES[working.criterion]
    if working.has_gaps:
        yield working.known_share, pen.symbol("known_share", str(working.at.attribute))
        yield from _group_lines(pen, working.known, say.KNOWN())
    for side in working.sides:
        yield from _group_lines(pen, side.group, side_name(side))
    yield working.after, pen.symbol(names.after_symbol, name)
    steps = [working.gain]
    steps += [working.penalty, working.net_gain] if working.cuts_tried else []
    steps += [working.split_info.impurity, working.ratio] if ratio else []
    yield from ((step, pen.symbol(step.quantity, name)) for step in steps)


def group_equations(pen: Pen, group: Group) -> list[Equation]:
    return [pen.equation(symbol, step) for step, symbol in _group_lines(pen, group)]


def split_equations(pen: Pen, working: SplitWorking, *, ratio: bool) -> dict[Step, Equation]:
    """A gain or a ratio first names the figures that it is made of."""
    symbols = dict(_split_lines(pen, working, ratio=ratio))
    names = {working.node.impurity: pen.symbol(working.node.impurity.quantity), **symbols}
    named = (working.gain, working.ratio if ratio else None)
    return {step: pen.equation(symbol, step, names if step in named else None) for step, symbol in symbols.items()}
