"""The lines of a worksheet or a quiz. Each is read back by the examiner, so a key always scores full marks."""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from dtcalc.homework.answers import parse_sheet
from dtcalc.homework.marking import Marker
from dtcalc.homework.question import ChoiceQuestion, Examiner, Exercise, Question
from dtcalc.homework.tree_examiner import TreeExaminer
from dtcalc.trees.splits import Branch
from dtcalc.trees.tree import Node
from dtcalc.words import marking as say
from dtcalc.words.notation import notation
from dtcalc.words.numbers import fixed
from dtcalc.words.phrase import InputError
from dtcalc.words.text import printable
from dtcalc.working.group import QUANTITIES
from dtcalc.working.node import NodeWorking
from dtcalc.working.pruning import decisions

_PRUNING_NAMES = {"predicted_errors": "errors", "cost": "R", "mse": "MSE"}


def tree_exercises(examiner: TreeExaminer, top: Node, levels: int | None) -> Iterator[Exercise]:
    """The nodes from `top` down. A section's path tells the splits above it, so one level gives nothing away."""
    fit = examiner.fit
    sections = {}
    for node, sample in top.with_samples(top.sample_in(fit.table), levels):
        section = sections[node.id] = _section(node, examiner)
        for left in _node_lines(NodeWorking(fit.search, node, sample)):
            yield Exercise(section, left)
    is_whole = all(node.id in sections for node in top.walk())  # pruning can be asked only of a whole subtree
    for decision in (decision for decision in decisions(fit) if decision.node in sections and is_whole):
        for step in (step for step in decision.steps if not step.at.branch and step.quantity != "error_bound"):
            arguments = ", ".join(
                str(each) for each in (step.detail, decision.round and f"round {decision.round}") if each
            )
            yield Exercise(sections[decision.node], f"{_PRUNING_NAMES.get(step.quantity, step.quantity)}({arguments})")
        if decision.kind not in ("cost-complexity", "collapse"):
            yield Exercise(sections[decision.node], say.PRUNE())
    for step in examiner.scores.overall if examiner.scores else ():
        yield Exercise("", step.quantity)


def _section(node: Node, examiner: TreeExaminer) -> str:
    """By its path; by its number, if some value in the path cannot be typed."""
    path = "/".join(map(str, node.path))
    with suppress(InputError):
        if all(
            examiner.working_at(line.section).node is node for line in parse_sheet(printable(f"[{path}]") + "\nx=1")
        ):
            return path
    return f"Node {node.id}"


def _node_lines(working: NodeWorking) -> Iterator[str]:
    settings = working.settings
    symbols, names = notation(settings.book), QUANTITIES[settings.criterion]

    def write(quantity: str, attribute: object = "", rows: object = symbols["D"]) -> str:
        template = re.sub(r"_\[(.*?)\]", lambda m: f"_{{{m[1]}}}" if "{" in m[1] else f"_{m[1]}", symbols[quantity])
        return template.replace("{D}", str(rows)).replace("{A}", str(attribute))

    if not working.was_searched:
        yield say.VALUE() if settings.regression else say.CLASS()
        return
    yield write(names.impurity)
    after = names.after_symbol
    for column, best in working.best.items():
        if best.has_gaps:
            yield write("known_share", column.name)
        if column.numeric:
            yield f"{say.THRESHOLD()}({column.name})"
        elif best.at.test:
            yield from (write(after, each.at.test) for each in working.shown(column, every_cut=False))
        else:
            filled = (side.branch for side in best.sides if side.group.size)
            yield from (write(names.impurity, rows=branch) for branch in filled if isinstance(branch, Branch))
        if column.numeric or not best.at.test:
            yield write(after, column.name)
        if settings.criterion in ("entropy", "sd") or best.has_gaps:
            yield write(names.gain, column.name)
        if settings.by_ratio:
            yield from (write("split_info", column.name), write("gain_ratio", column.name))
    if settings.mean_filter and working.mean_gain:
        yield "MeanGain"
    yield say.BEST()


def right_answer(question: Question, places: int) -> str:
    if isinstance(question, ChoiceQuestion):
        return question.right[0]
    value = question.meanings[0].step.value
    return "" if math.isnan(value) else fixed(value, max(places, 2))


def usable(exercises: Iterable[Exercise], examiner: Examiner, places: int) -> Iterator[tuple[Exercise, str]]:
    """Each exercise with its answer. One that would not read back, for some odd name in it, is not set."""
    marker = Marker(examiner)
    for exercise in exercises:
        with suppress(InputError):
            answer = right_answer(examiner.ask(*exercise), places)
            lines = (f"[{exercise.section}]", f"{exercise.left} = {answer}")
            if marker.mark_sheet("", "\n".join(map(printable, lines))).passed:
                yield exercise, answer
