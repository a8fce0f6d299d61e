"""The marks of a sheet, and its score."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dtcalc.homework.answers import Answer
from dtcalc.homework.question import Cause, ChoiceQuestion, Meaning, Question
from dtcalc.trees.tree import Node

EARNING = ("correct", "rounding", "carried")


class Mark(NamedTuple):
    answer: Answer
    verdict: str
    question: Question | None = None
    meaning: Meaning | None = None  # of a figure, the reading that was marked
    causes: Sequence[Cause] = ()
    problem: str = ""  # why it is unreadable


class MarkedSheet(NamedTuple):
    name: str
    marks: Sequence[Mark] = ()
    missing: Sequence[Answer] = ()  # the worksheet's lines that have no answer
    problem: str = ""  # why the whole sheet could not be read
    counted: Sequence[Mark] | None = None  # the marks that make the score, where not all do

    @property
    def score(self) -> tuple[int, int]:
        """Marks earned, and marks possible. A question that is answered twice counts once, and both must be right."""
        earned: dict[object, bool] = {}
        for mark in self.marks if self.counted is None else self.counted:
            key = mark.question.key if mark.question else mark.answer
            earned[key] = earned.get(key, True) and mark.verdict in EARNING
        return sum(earned.values()), len(earned) + len(self.missing)

    @property
    def mistakes(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.verdict == "wrong"]

    @property
    def passed(self) -> bool:
        return not self.problem and all(mark.verdict in EARNING for mark in self.marks)


def against_worksheet(sheet: MarkedSheet, worksheet: Mapping[Answer, Question], ties: set[Node]) -> MarkedSheet:
    """Only the worksheet's lines count; but below `ties`, which the student settled otherwise, their own lines do."""
    tied = {node.id for node in ties}

    def is_below_a_tie(question: Question) -> bool:
        node = question.working.node if question.working and tied else None
        while node and (node := node.parent):
            if node.id in tied:
                return True
        return False

    asked = {line: _keys(question) for line, question in worksheet.items() if not is_below_a_tie(question)}
    wanted = set().union(*asked.values())
    counted, answered = [], set[object]()
    for mark in sheet.marks:
        if mark.question:
            answered |= (keys := _keys(mark.question, mark.meaning))
            if keys & wanted or is_below_a_tie(mark.question):
                counted.append(mark)
    return sheet._replace(missing=[line for line, keys in asked.items() if not keys & answered], counted=counted)


def _keys(question: Question, meaning: Meaning | None = None) -> set[object]:
    if isinstance(question, ChoiceQuestion):
        return {question.key}
    return {each.step for each in ([meaning] if meaning else question.meanings)}
