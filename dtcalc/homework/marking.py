"""Give each answer its verdict: correct, rounding, carried, wrong or unreadable."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import cache

from dtcalc.homework.answers import MAX_LINE, Answer, parse_sheet, without_comment
from dtcalc.homework.figure import Figure, parse_figure
from dtcalc.homework.marks import Mark, MarkedSheet, against_worksheet
from dtcalc.homework.question import Cause, ChoiceQuestion, Examiner, FigureQuestion, Meaning, OwnFigures, Question
from dtcalc.homework.reach import Reach, Span
from dtcalc.homework.slips import Case, Suspects
from dtcalc.words import marking as say
from dtcalc.words.numbers import rounded
from dtcalc.words.phrase import InputError
from dtcalc.working.step import Step

MAX_ANSWERS = 5000


class Marker:
    """Marks any number of sheets, and works nothing out twice."""

    def __init__(self, examiner: Examiner) -> None:
        self.examiner = examiner
        self._ask = cache(self._question_or_problem)
        self._reach = cache(lambda places: Reach(places, {}, {}))
        self._suspects = cache(lambda question, meaning, places: Suspects(Case(question, meaning, places)))
        self._height = cache(lambda step: len(step.earlier()))

    def mark_sheet(self, name: str, text: str, worksheet: Mapping[Answer, Question] | None = None) -> MarkedSheet:
        answers = [answer for answer in parse_sheet(text) if answer.right]
        if not answers and not worksheet:
            return MarkedSheet(name, problem=say.NO_ANSWERS(name=name))
        if len(answers) > MAX_ANSWERS:
            return MarkedSheet(name, problem=say.TOO_MANY_ANSWERS(name=name, limit=MAX_ANSWERS))
        own = OwnFigures()
        marked = {answer: self.mark(answer, own) for answer in sorted(answers, key=self._order_of_working)}
        sheet = MarkedSheet(name, [marked[answer] for answer in answers])
        return against_worksheet(sheet, worksheet, own.tied_choices) if worksheet else sheet

    def read_worksheet(self, name: str, text: str) -> dict[Answer, Question]:
        questions = {}
        for line in parse_sheet(text):
            if isinstance(question := self._ask(line.section, line.left), str):
                raise InputError(say.BAD_WORKSHEET(name=name, line=line.line, problem=question))
            questions[line] = question
        return questions

    def _question_or_problem(self, section: str, left: str) -> Question | str:
        try:
            return self.examiner.ask(section, left) if left else say.NO_EQUALS()
        except InputError as error:
            return str(error)

    def _order_of_working(self, answer: Answer) -> tuple[float, int, int]:
        """Answers come in any order, but each must be marked after those that it rests on.

        Within a node: the figures; each attribute's cut; the figures at those cuts. The other choices come last of all.
        """
        question = self._ask(answer.section, answer.left)
        if isinstance(question, str) or (isinstance(question, ChoiceQuestion) and not question.is_cut):
            return math.inf, 0, 0
        depth = question.working.node.depth if question.working else 0
        if isinstance(question, ChoiceQuestion):
            return depth, 1, 0
        step = question.meanings[0].step
        return depth, 2 * bool(question.continuous or step.quantity == "mean_gain"), self._height(step)

    def mark(self, answer: Answer, own: OwnFigures) -> Mark:
        """The answer's figure joins `own`, for the lines that rest on it."""
        too_long = len(answer.text) > MAX_LINE
        question = say.TOO_LONG(limit=MAX_LINE) if too_long else self._ask(answer.section, answer.left)
        if isinstance(question, str):
            return Mark(answer, "unreadable", problem=question)
        try:
            if isinstance(question, ChoiceQuestion):
                typed = answer.right if answer.right in question.right else _choice_in(answer.right)
                verdict, causes = question.judge(typed, own)
                return Mark(answer, verdict, question, causes=causes)
            figure = parse_figure(answer.right)
        except InputError as error:
            return Mark(answer, "unreadable", question, problem=str(error))
        verdict, meaning, causes = self._judge(question, figure, own)
        (own.accepted if verdict in ("correct", "rounding") else own.mistaken)[meaning.step] = figure.value
        return Mark(answer, verdict, question, meaning, causes)

    def _judge(self, question: FigureQuestion, figure: Figure, own: OwnFigures) -> tuple[str, Meaning, list[Cause]]:
        """The kindest verdict that any reading of the line earns."""
        meanings, places = question.meanings, figure.places_needed
        padded = figure._replace(places=places)
        for meaning in meanings:
            if figure.is_rounded(meaning.step.value):
                return "correct", meaning, []
        reach = Reach(places, own.accepted, {}) if own.accepted else self._reach(places)
        for meaning in meanings if figure.is_precise else ():
            if reach.of(meaning.step.formula).holds(padded):
                return "rounding", meaning, []
        for meaning in meanings:
            if any(span.holds(padded) for span in _carried(question, meaning.step, places, own)):
                return "carried", meaning, []
        for meaning in meanings:
            if not figure.is_precise and figure.value and rounded(meaning.step.value, figure.places) == figure.value:
                return "wrong", meaning, [Cause("too_few_places")]
            if causes := self._suspects(question, meaning, places).causes(padded):
                return "wrong", meaning, causes
        return "wrong", meanings[0], []


def _carried(question: FigureQuestion, step: Step, places: int, own: OwnFigures) -> Iterator[Span]:
    """What the step comes to after the student's mistakes: in the parent's table, in this node, or in the cut."""
    inherited = {below: own.mistaken[above] for below, above in question.inherited if above in own.mistaken}
    reach = Reach(places, own.accepted, inherited | own.mistaken)
    if step in inherited:
        yield reach.of(step)
    elif reach.mistaken and step.rests_on(reach.mistaken):
        yield reach.of(step.formula)
    if question.working and question.continuous:
        cut = own.wrong_cuts.get((question.working, question.continuous))
        yield from (reach.of(each.step.formula) for each in (question.at_cut(cut) if cut else ()))


def _choice_in(right: str) -> str:
    """Without a comment, quotation marks, a stop, or a figure in brackets: “Outlook” (0.247)."""
    return re.sub(r"\s*\([0-9.]+\)$", "", without_comment(right).rstrip("。;,")).strip('“”"')
