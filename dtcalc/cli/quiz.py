"""The quiz: a worksheet asked one line at a time."""

import sys

from dtcalc.api.exercises import exercises
from dtcalc.api.homework import Solved, examiner_of
from dtcalc.homework.answers import Answer
from dtcalc.homework.marking import Marker
from dtcalc.homework.question import Exercise, OwnFigures
from dtcalc.homework.tree_examiner import TreeExaminer
from dtcalc.render.text import Terminal
from dtcalc.report.document import Block, Equations, Heading, Paragraph
from dtcalc.report.marks import general_formula, right_working, rows_grid, slips_sentence
from dtcalc.report.plans import plans_grid
from dtcalc.report.reasons import note
from dtcalc.report.tree import node_title
from dtcalc.words import marking as say
from dtcalc.words.text import fold

TRIES = 3
HINT, SKIP, QUIT = ("hint", "?", "提示"), ("skip", "跳过"), ("quit", "exit", "退出")


def play(solved: Solved) -> None:
    quiz = Quiz(solved)
    quiz.terminal.write([*map(note, solved.notices), Paragraph(say.QUIZ_START())])
    earned = asked = 0
    section = None
    try:
        for exercise, answer in exercises(solved, quiz.examiner, solved.view.levels):
            if exercise.section != section:
                quiz.show_node(section := exercise.section)
            earned += quiz.ask(exercise, answer)
            asked += 1
    except EOFError:
        print()
    quiz.terminal.write([Heading(say.SCORE(earned=earned, total=asked))])


class Quiz:
    def __init__(self, solved: Solved) -> None:
        self.examiner, self.pen = examiner_of(solved), solved._pen()
        self.marker, self.own = Marker(self.examiner), OwnFigures()
        self.terminal = Terminal(sys.stdout)

    def show_node(self, section: str) -> None:
        if isinstance(self.examiner, TreeExaminer):
            working = self.examiner.working_at(section)
            self.terminal.write([Heading(node_title(working.node)), rows_grid(self.pen, working)])
        else:
            self.terminal.write([plans_grid(self.pen, self.examiner.root)])

    def ask(self, exercise: Exercise, answer: str) -> bool:
        """Whether it was answered rightly. Quitting raises EOFError, as the end of input does."""
        question, tries = self.examiner.ask(*exercise), 0
        print()
        while tries < TRIES:
            typed = input(self.terminal.safe(f"{exercise.left} = ")).strip()
            if fold(typed) in QUIT:
                raise EOFError
            if fold(typed) in SKIP:
                break
            if fold(typed) in HINT:
                formula = general_formula(self.pen, question)
                self._say(Equations(formula) if formula else note(say.QUIZ_HINT()))
            elif typed:
                mark = self.marker.mark(Answer(0, typed, *exercise, typed), self.own)
                self.own.mistaken.clear()  # each line is put right before the next, so no mistake is carried
                if mark.verdict in ("correct", "rounding"):
                    self._say(
                        Paragraph(
                            say.QUIZ_RIGHT() if mark.verdict == "correct" else say.QUIZ_ROUNDING(value=answer), "good"
                        )
                    )
                    return True
                tries += not mark.problem
                why = mark.problem or slips_sentence(self.pen, mark.causes, hints=True)
                self._say(Paragraph(why if mark.problem or tries == TRIES else say.QUIZ_AGAIN(why=why), "bad"))
        self._say(*right_working(self.pen, question))
        return False

    def _say(self, *blocks: Block) -> None:
        Terminal(sys.stdout).write(blocks)
