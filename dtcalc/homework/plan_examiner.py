"""Turn a line of an answer sheet into a question about a decision-analysis tree."""

from collections.abc import Iterator

from dtcalc.decisions.rollback import Rolled
from dtcalc.homework.choices import judge_ranking, pick
from dtcalc.homework.question import ChoiceQuestion, Exercise, FigureQuestion, Judgement, Meaning, OwnFigures, Question
from dtcalc.homework.subject import parse_call
from dtcalc.trees.paths import ROOT_NAMES
from dtcalc.words import marking as say
from dtcalc.words.aliases import BEFORE_OR_AFTER_COST
from dtcalc.words.notation import NAMES
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import fold

EXAMPLES = "EV(Plan), Net(Plan), best"


class PlanExaminer:
    def __init__(self, root: Rolled, *, minimize: bool) -> None:
        self.root, self.sign = root, -1 if minimize else 1
        self.nodes = list(root.walk())

    def ask(self, section: str, left: str) -> Question:
        call = parse_call(left, EXAMPLES)
        node = self._node("" if fold(section) in ROOT_NAMES else section, call.arguments)
        if call.quantity == "best" and node.best:
            return self._choice(node)
        if call.quantity not in ("expected_value", "entropy", "net_value"):  # E(Plan) is an expected value here
            raise InputError(say.NO_QUANTITY(name=left, hint="", examples=EXAMPLES))
        steps = [node.net if call.quantity == "net_value" else node.expected]
        steps += [node.net] if fold(call.name) in BEFORE_OR_AFTER_COST else []
        return FigureQuestion(
            list(map(Meaning, steps)), lambda: (step for each in self.nodes for step in (each.expected, each.net))
        )

    def _node(self, section: str, name: str) -> Rolled:
        """By its path from the section or from the start; or by the end of its path, where only one node has that."""
        paths = {fold(node.plan.path): node for node in self.nodes}
        for path in (fold(f"{section}/{name}").strip("/"), fold(name)) if name else (fold(section),):
            found = (
                [paths[path]] if path in paths else [node for key, node in paths.items() if key.endswith(f"/{path}")]
            )
            if len(found) == 1:
                return found[0]
        raise InputError(say.NOT_AMONG(text=name or section, names=listed(node.plan.path for node in self.nodes[:-1])))

    def _choice(self, node: Rolled) -> ChoiceQuestion:
        children = {child.plan.names[-1]: child for child in node.children}
        right = [child.plan.names[-1] for child in node.best]

        def scores(own: OwnFigures) -> dict[str, float]:
            return {name: self.sign * own.value(child.net) for name, child in children.items()}

        def judge(text: str, own: OwnFigures) -> Judgement:
            return judge_ranking(pick(text, list(children)), right, scores, own)

        return ChoiceQuestion((node.plan, "best"), right, judge, [child.net for child in node.children])

    def exercises(self) -> Iterator[Exercise]:
        for node in self.nodes:
            path = node.plan.path
            if node.best:
                yield Exercise("", f"{say.BEST()}({path})" if path else say.BEST())
            if (path or not node.best) and (node.children or node.plan.cost):
                yield Exercise("", f"{NAMES['expected_value']()}({path})")
            if node.plan.cost:
                yield Exercise("", f"{NAMES['net_value']()}({path})")
