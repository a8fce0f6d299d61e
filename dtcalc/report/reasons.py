"""The sentences of a node: why it splits as it does, or why it is a leaf."""

from collections.abc import Iterator

import numpy as np

from dtcalc.report.document import Paragraph
from dtcalc.report.equations import split_name
from dtcalc.report.pen import Pen
from dtcalc.report.tree import prediction
from dtcalc.tables.table import Column, Table
from dtcalc.trees.sample import Sample
from dtcalc.trees.settings import BOOKS
from dtcalc.trees.tree import Stop
from dtcalc.words import page as say
from dtcalc.words.notation import NAMES
from dtcalc.words.numbers import in_full
from dtcalc.words.phrase import listed
from dtcalc.words.text import quoted
from dtcalc.working.group import QUANTITIES
from dtcalc.working.node import LISTED_EMPTY, NodeWorking

NAMED_ROWS = 20


def note(text: str) -> Paragraph:
    return Paragraph(text, "note")


def measure_name(quantity: str) -> str:
    """For the middle of a sentence."""
    name = NAMES[quantity]()
    return name if name.startswith(("Gini", "SD", "MSE")) else name[0].lower() + name[1:]


def rows_named(pen: Pen, table: Table, sample: Sample) -> str:
    if not 0 < len(sample.rows) <= NAMED_ROWS:
        return say.SOME_ROWS(count=len(sample.rows)) if len(sample.rows) else say.NO_ROWS()
    names = [
        table.row_name(row) + ("" if weight == 1 else f"(×{pen.count(weight)})")
        for row, weight in zip(sample.rows.tolist(), sample.each_weight.tolist())
    ]
    separator = ", " if any(" " in name for name in names) else " "
    return (say.NAMED_ROWS if len(names) > 1 else say.ONE_ROW)(names=separator.join(names))


def _varies(column: Column, sample: Sample) -> bool:
    return len(np.unique(column.codes[sample.known(column).rows])) > 1


def non_candidates(working: NodeWorking) -> Iterator[Paragraph]:
    """The attributes that do not compete, each under its reason."""
    settings, search = working.settings, working.search
    unable = [column for column in working.table.attributes if not working.count_candidates(column)]
    barred = [column.name for column in unable if _varies(column, working.sample)]
    if (names := [column.name for column in unable if column.name not in barred]) and working.best:
        yield note(say.CANNOT_SPLIT(names=listed(names)))
    if names := [name for name in barred if name in search.prescribed]:
        yield note(say.NO_PRESCRIBED_CUT(names=listed(names)))
    if names := [name for name in barred if name not in search.prescribed]:
        yield note(say.TOO_SMALL(names=listed(names), least=in_full(settings.min_samples_leaf)))
    if names := [column.name for column in working.best if column not in working.rivals]:
        yield note(say.WIPED_OUT(names=listed(names)))
    if names := [column.name for column in working.columns(sorted(search.many_valued)) if column in working.rivals]:
        yield note(say.MANY_VALUED(names=listed(names)))


def why_split(pen: Pen, working: NodeWorking, *, is_first: bool) -> Iterator[Paragraph]:
    node, settings, winners = working.node, working.settings, working.winners()
    assert node.split
    taken = working.work(node.split)
    if working.is_forced:
        names = listed(split_name(working.best[column]) for column in winners)
        yield Paragraph(say.FORCED(split=split_name(taken), names=names or say.NO_ALLOWED_SPLIT()), "good")
    else:
        yield Paragraph(_because(pen, working) if pen.view.explain else say.SPLIT_ON(split=split_name(taken)), "good")
        yield from _conventions(working)
    if (
        settings.cuts_at_values
        and node.split.column.numeric
        and node.split.column.name not in working.search.prescribed
    ):
        yield note(say.CUT_AT_VALUE())
    has_choice = any(len(column.labels) > 2 for column in working.rivals)
    if is_first and not node.parent and settings.method == "gini" and settings.split != "multiway" and has_choice:
        yield note(say.MULTIWAY_HINT())
    if node.split.width > LISTED_EMPTY and (count := sum(not child.size for child in node.children)):
        yield note(say.EMPTY_BRANCHES(count=count))


def _because(pen: Pen, working: NodeWorking) -> str:
    settings, best = working.settings, working.best[working.winners()[0]]
    step = best.ratio if settings.by_ratio else best.gain
    phrase, quantity = say.BECAUSE_FILTERED if settings.mean_filter else say.BECAUSE_LARGEST, step.quantity
    if settings.criterion not in ("entropy", "sd") and not any(each.has_gaps for each in working.best.values()):
        phrase, step, quantity = say.BECAUSE_SMALLEST, best.after, QUANTITIES[settings.criterion].after_symbol
    return phrase(split=split_name(best), measure=measure_name(quantity), value=pen.figure(step))


def _conventions(working: NodeWorking) -> Iterator[Paragraph]:
    """Where a convention decided the node, the option that gives the other result."""
    settings, winners = working.settings, working.winners()
    if len(winners) > 1:
        path = "/".join(map(str, working.node.path))
        argument = quoted(f"{path}:{winners[1].name}" if path else winners[1].name)
        yield note(say.ATTRIBUTES_TIE(names=listed(column.name for column in winners), argument=argument))
    other = working.winners(mean_filter=not settings.mean_filter) if settings.by_ratio else []
    if other and other[0] is not winners[0]:
        yield note((say.FILTER_DECIDED if settings.mean_filter else say.FILTER_WOULD_DECIDE)(name=other[0].name))
    if not working.best[winners[0]].gain.value:
        yield note(say.ZERO_GAIN())


def why_leaf(pen: Pen, working: NodeWorking) -> Iterator[Paragraph]:
    node, target = working.node, working.table.target
    yield Paragraph(say.LEAF(prediction=prediction(pen, node, target), reason=_stop(pen, working)), "good")
    if not target.numeric and len(node.majorities) > 1:
        phrase = say.SORTED_CLASSES_TIE if BOOKS[working.settings.book].sorted_classes else say.CLASSES_TIE
        yield note(phrase(names=listed(target.labels[code] for code in node.majorities)))


def _stop(pen: Pen, working: NodeWorking) -> str:
    node, settings, table, sample = working.node, working.settings, working.table, working.sample
    match node.stop:
        case Stop.PURE:
            return say.PURE_AMOUNT() if settings.regression else say.PURE()
        case Stop.EMPTY:
            return say.EMPTY_AMOUNT() if settings.regression else say.EMPTY()
        case Stop.NO_GAIN:
            return say.NO_GAIN()
        case Stop.MAX_DEPTH:
            return say.MAX_DEPTH(value=node.depth, limit=settings.max_depth)
        case Stop.MIN_SAMPLES_SPLIT:
            return say.MIN_SAMPLES_SPLIT(value=pen.count(node.size), limit=in_full(settings.min_samples_split))
        case Stop.MIN_IMPURITY | Stop.MIN_GAIN:
            by_gain = node.stop is Stop.MIN_GAIN
            step = working.merit(working.best[working.winners()[0]]) if by_gain else working.group().impurity
            phrase, limit = (say.MIN_GAIN, settings.min_gain) if by_gain else (say.MIN_IMPURITY, settings.min_impurity)
            return phrase(measure=measure_name(step.quantity), value=pen.figure(step), limit=in_full(limit))
    if any(_varies(column, sample) for column in table.attributes):
        return say.NO_ALLOWED_SPLIT()
    has_gaps = any(len(sample.known(column).rows) < len(sample.rows) for column in table.attributes)
    phrase = say.NOTHING_KNOWN_LEFT if has_gaps else say.NOTHING_LEFT
    return phrase(rows=rows_named(pen, table, sample), target=table.target.name)
