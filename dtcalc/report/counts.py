"""The page for bare class counts."""

from dtcalc.report import grids
from dtcalc.report.document import Blocks, Equations, Grid, Heading, Row, plain
from dtcalc.report.equations import definitions, group_equations, split_equations
from dtcalc.report.page import precision_note
from dtcalc.report.pen import Pen
from dtcalc.trees.settings import CLASS_CRITERIA
from dtcalc.words import page as say
from dtcalc.words.notation import NAMES
from dtcalc.working.counts import CountsWorking


def counts_blocks(pen: Pen, working: CountsWorking, typed: str) -> Blocks:
    yield Heading(say.COUNTS_TITLE(counts=typed), 1)
    yield precision_note(pen.view)
    for index, (criterion, group) in enumerate(zip(CLASS_CRITERIA, working.groups)):
        is_entropy, splits = criterion == "entropy", working.splits[index : index + 1]
        yield Heading(NAMES[criterion]())
        if pen.view.explain:
            yield Equations(list(definitions(pen, criterion, split=bool(splits), ratio=is_entropy and bool(splits))))
        yield grids.class_grid(pen, group, say.CLASS(), working.labels)
        if is_entropy:
            rows = [Row([str(step.detail), pen.figure(step)]) for step in working.information]
            yield Grid([say.CLASS(), f"{NAMES['self_information']()} -{plain(pen.log)} p"], "lr", rows)
        lines = group_equations(pen, group) if pen.view.explain else []
        for split in splits:
            yield grids.split_grid(pen, [split], working.labels)
            if is_entropy:
                yield grids.split_info_grid(pen, [split])
            named = split_equations(pen, split, ratio=is_entropy).items()
            lines += [line for step, line in named if pen.view.explain or step in (split.gain, split.ratio)]
        if lines:
            yield Equations(lines)
