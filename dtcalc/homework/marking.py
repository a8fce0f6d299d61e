"""Give each answer its verdict: correct, rounding, carried, wrong or unreadable."""

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from dtcalc.homework.answers import MAX_LINE, Answer, parse_sheet, without_comment
from dtcalc.homework.figure import Figure, parse_figure
from dtcalc.homework.question import Cause, ChoiceQuestion, Examiner, FigureQuestion, Meaning, OwnFigures, Question
from dtcalc.homework.reach import Reach
from dtcalc.homework.slips import Case, Suspects
from dtcalc.words import marking as say
from dtcalc.words.numbers import rounded
from dtcalc.words.phrase import InputError

MAX_ANSWERS = 5000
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


class Marker:
    """Marks any number of sheets, and works nothing out twice."""

    def __init__(self, examiner: Examiner) -> None:
        self.examiner = examiner
        self._ask = cache(self._question_or_problem)
        self._reach = cache(lambda places: Reach(places, {}, {}))
        self._suspects = cache(lambda question, meaning, places: Suspects(Case(question, meaning, places)))
        self._height = cache(lambda step: len(step.earlier()))

    def mark_sheet(self, name: str, text: str, worksheet: Sequence[Answer] = ()) -> MarkedSheet:
        answers = [answer for answer in parse_sheet(text) if answer.right]
        if not answers and not worksheet:
            return MarkedSheet(name, problem=say.NO_ANSWERS(name=name))
        if len(answers) > MAX_ANSWERS:
            return MarkedSheet(name, problem=say.TOO_MANY_ANSWERS(name=name, limit=MAX_ANSWERS))
        own = OwnFigures()
        marked = {answer: self.mark(answer, own) for answer in sorted(answers, key=self._order_of_working)}
        marks = [marked[answer] for answer in answers]
        return self._against(worksheet, MarkedSheet(name, marks), own) if worksheet else MarkedSheet(name, marks)

    def _against(self, worksheet: Sequence[Answer], sheet: MarkedSheet, own: OwnFigures) -> MarkedSheet:
        """Only the worksheet's lines count. Below a tie that the student settled otherwise, their own lines do."""

        def is_off_the_tree(question: Question) -> bool:
            node = question.working.node if question.working and own.tied_choices else None
            while node and (node := node.parent):
                if any(node.id == tied.id for tied in own.tied_choices):
                    return True
            return False

        asked = {
            line: question for line in worksheet if not isinstance(question := self._ask(line.section, line.left), str)
        }
        asked = {line: question for line, question in asked.items() if not is_off_the_tree(question)}
        wanted = {key for question in asked.values() for key in _keys(question)}
        read = [(mark, mark.question) for mark in sheet.marks if mark.question]
        answered = {key for mark, question in read for key in _keys(question, mark.meaning)}
        counted = [
            mark
            for mark, question in read
            if wanted.intersection(_keys(question, mark.meaning)) or is_off_the_tree(question)
        ]
        return sheet._replace(
            missing=[line for line in asked if answered.isdisjoint(_keys(asked[line]))], counted=counted
        )

    def read_worksheet(self, name: str, text: str) -> list[Answer]:
        lines = list(parse_sheet(text))
        for line in lines:
            if isinstance(problem := self._ask(line.section, line.left), str):
                raise InputError(say.BAD_WORKSHEET(name=name, line=line.line, problem=problem))
        return lines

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
        meanings, places = question.meanings, figure.places_needed
        for meaning in meanings:
            if figure.is_rounded(meaning.step.value):
                return "correct", meaning, []

        inherited = {step: own.mistaken[above] for step, above in question.inherited if above in own.mistaken}
        mistaken = inherited | own.mistaken
        plain_reach = self._reach(places) if not own.accepted else Reach(places, own.accepted, {})
        reaches = [("rounding", plain_reach)] if figure.is_precise else []
        reaches += [("carried", Reach(places, own.accepted, mistaken))] if mistaken else []
        padded = figure._replace(places=places)
        for verdict, reach in reaches:
            for meaning in meanings:
                step = meaning.step
                is_inherited = verdict == "carried" and step in inherited
                if verdict == "carried" and not is_inherited and not step.rests_on(mistaken):
                    continue
                if reach.of(step if is_inherited else step.formula).holds(padded):
                    return verdict, meaning, []

        if (
            question.working
            and question.continuous
            and (cut := own.wrong_cuts.get((question.working, question.continuous)))
        ):
            at_their_cut = (self._reach(places).of(each.step.formula) for each in question.at_cut(cut))
            if any(span.holds(padded) for span in at_their_cut):
                return "carried", meanings[0], []

        for meaning in meanings:
            causes = self._suspects(question, meaning, places).causes(padded)
            if not figure.is_precise and figure.value and rounded(meaning.step.value, figure.places) == figure.value:
                causes = [Cause("too_few_places")]
            if causes:
                return "wrong", meaning, causes
        return "wrong", meanings[0], []


def _choice_in(right: str) -> str:
    """Without a comment, quotation marks, a stop, or a figure in brackets: “Outlook” (0.247)."""
    return re.sub(r"\s*\([0-9.]+\)$", "", without_comment(right).rstrip("。;,")).strip('“”"')


def _keys(question: Question, meaning: Meaning | None = None) -> list[object]:
    if isinstance(question, ChoiceQuestion):
        return [question.key]
    return [each.step for each in ([meaning] if meaning else question.meanings)]
