"""The attributes of a node side by side."""

from dtcalc.report.document import Grid, Row
from dtcalc.report.equations import split_name
from dtcalc.report.pen import Pen
from dtcalc.tables.table import Column
from dtcalc.words import page as say
from dtcalc.words.notation import NAMES
from dtcalc.working.group import QUANTITIES
from dtcalc.working.node import NodeWorking
from dtcalc.working.split import SplitWorking
from dtcalc.working.step import Step


def comparison_grid(pen: Pen, working: NodeWorking) -> Grid:
    settings, bests = working.settings, working.best
    names = QUANTITIES[settings.criterion]
    columns = {say.ATTRIBUTE(): [split_name(best) for best in bests.values()]}

    def add(header: str, steps: list[Step | None]) -> None:
        columns[header] = [pen.cell(step) if step else "" for step in steps]

    splits = list(bests.values())
    if any(each.has_gaps for each in splits):
        add("ρ", [each.known_share for each in splits])
    add(NAMES[names.after_symbol](), [each.after for each in splits])
    add(NAMES[names.gain](), [each.gain for each in splits])
    if any(each.cuts_tried for each in splits):
        add(NAMES["cut_penalty"](), [each.penalty if each.cuts_tried else None for each in splits])
        add(NAMES["net_gain"](), [each.net_gain for each in splits])
    mean_place = len(columns) - 1
    if settings.mean_filter:
        passing = working.columns(working.search.passing(working.contest))
        columns[say.PASSES()] = [say.YES() if column in passing else say.NO() for column in bests]
    if settings.by_ratio:
        add(NAMES["split_info"](), [each.split_info.impurity for each in splits])
        add(NAMES["gain_ratio"](), [each.ratio for each in splits])
    marks = _marks(working)
    columns[""] = [marks.get(column, "") for column in bests]

    rows = [Row(cells, "good" if cells[-1] else "plain") for cells in zip(*columns.values())]
    if settings.mean_filter and working.mean_gain:
        cells = [NAMES["mean_gain"](), *[""] * (len(columns) - 1)]
        cells[mean_place] = pen.figure(working.mean_gain)
        rows.append(Row(cells, "total"))
    return Grid(list(columns), "l" + "r" * (len(columns) - 2) + "l", rows)


def _marks(working: NodeWorking) -> dict[Column, str]:
    winners, settings = working.winners(), working.settings
    is_largest = settings.criterion in ("entropy", "sd") and not settings.mean_filter
    marks = dict.fromkeys(winners, say.TIED() if len(winners) > 1 else say.LARGEST() if is_largest else say.BEST())
    if working.node.split and working.is_forced:
        marks[working.node.split.column] = say.CHOSEN()
    return marks


def all_measures_grid(pen: Pen, working: NodeWorking) -> Grid:
    """Each attribute's best split under every measure, with a star on the best by each."""

    def figures(best: SplitWorking) -> dict[str, tuple[Step, Step | None]]:
        """For each measure, the figure to show and the figure to rank by."""
        found: dict[str, tuple[Step, Step | None]] = {}
        for each in working.other_measures(best):
            if each.criterion == "entropy":
                found["gain"], found["split_info"] = (each.gain, each.gain), (each.split_info.impurity, None)
                found["gain_ratio"] = each.ratio, each.ratio
            else:
                found[QUANTITIES[each.criterion].after_symbol] = each.after, each.gain
        return found

    def cell(step: Step, merit: Step | None, quantity: str) -> str:
        rivals = [other.value for row in table.values() if (other := row[quantity][1])]
        return ("* " if merit and merit.value >= max(rivals) - 1e-10 else "") + pen.figure(step)

    table = {split_name(best): figures(best) for best in working.best.values()}
    quantities = list(next(iter(table.values())))
    rows = [Row([name, *(cell(*row[quantity], quantity) for quantity in quantities)]) for name, row in table.items()]
    return Grid([say.ATTRIBUTE(), *(NAMES[quantity]() for quantity in quantities)], "l" + "r" * len(quantities), rows)
