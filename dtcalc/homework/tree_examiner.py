"""Turn a line of an answer sheet into a question about a tree. The path in its section says which rows it is about."""

import re
from functools import cached_property

from dtcalc.homework import choices
from dtcalc.homework.figure import parse_figure
from dtcalc.homework.node_figures import MEASURES, like, meanings, neighbours, of_counts
from dtcalc.homework.question import Cause, ChoiceQuestion, FigureQuestion, Judgement, Meaning, OwnFigures, Question
from dtcalc.homework.subject import Call, Subject, parse_call, parse_section, parse_subject, typed_counts
from dtcalc.trees.fit import Fit
from dtcalc.trees.paths import NODE_NUMBER, child_along, find_node
from dtcalc.trees.pessimistic import Leaf, leaf_of
from dtcalc.trees.predict import estimates, total_loss
from dtcalc.trees.sample import everything
from dtcalc.trees.splits import Branch
from dtcalc.words import marking as say
from dtcalc.words.aliases import DETAILS, NO_WORDS, YES_WORDS
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import find, fold
from dtcalc.working.node import NodeWorking
from dtcalc.working.pruning import Decision, decisions, work_leaf
from dtcalc.working.scores import Scores, headline, importances
from dtcalc.working.step import Step


class TreeExaminer:
    def __init__(self, fit: Fit, scores: Scores | None = None) -> None:
        self.fit, self.scores, self.table = fit, scores, fit.table
        self.root = NodeWorking(fit.search, fit.grown, everything(fit.table))
        self._below: dict[tuple[NodeWorking, str, bytes], NodeWorking] = {}
        self._inherited: dict[NodeWorking, list[tuple[Step, Step]]] = {}

    def ask(self, section: str, left: str) -> Question:
        working = self.working_at(section)
        if find(left, [self.table.target.name]) is not None:
            left = "class"
        call = parse_call(left)
        if call.quantity == "class" and self.table.target.numeric:
            call = call._replace(quantity="centre")
        if fold(left) == "s" and self.fit.settings.criterion != "sd":  # Li Hang's name for the cut
            call = call._replace(quantity="threshold")
        if call.quantity in ("entropy", "gini", "error") and (counts := typed_counts(call)) and any(counts):
            return FigureQuestion([Meaning(of_counts(counts, call.quantity, working))])
        if call.quantity in MEASURES or call.quantity in ("best", "class", "threshold", "mean_gain"):
            return self._about_node(call, working)
        if (
            node := re.fullmatch(r"(?:node|结点|t_?)?([0-9]{1,9})", fold(call.arguments))
            if call.quantity == "alpha"
            else None
        ):
            working, call = self.working_at(node[1]), call._replace(arguments="")
        if call.quantity == "prune":
            return self._whether_pruned(call, working)
        steps = self._other_steps(call, working)
        if not steps:
            raise InputError(say.NOT_HERE(name=left))
        others = [step for decision in self._decisions.get(working.node.id, ()) for step in decision.steps]
        return FigureQuestion([Meaning(step) for step in steps], lambda: others)

    def working_at(self, section: str) -> NodeWorking:
        try:
            is_number = NODE_NUMBER.fullmatch(fold(section))
            path = (
                find_node(section, self.fit.grown, self.table).path if is_number else parse_section(section, self.table)
            )
        except InputError as error:
            raise InputError(say.IN_SECTION(section=section, problem=error)) from error
        return self._follow(self.root, path)

    def _follow(self, working: NodeWorking, path: tuple[Branch, ...]) -> NodeWorking:
        """Down the right tree for as long as the path keeps to it, and then down the student's."""
        for branch in path:
            sample = working.sample.follow((branch,))
            if sample.same_rows(working.sample) and sample.size == working.sample.size:
                continue  # the section has said so already
            key = (working, branch.split.column.name, sample.rows.tobytes())
            if key not in self._below:
                child = child_along(working.node, working.sample, branch)
                below = NodeWorking(self.fit.search, child, sample) if child else working.below(branch)
                side = like(branch, working, binary=False)
                above = [each.group.impurity for each in working.work(side.split).sides if each.branch == side]
                same = [step for step in above if step.value == below.group().impurity.value]
                self._below[key], self._inherited[below] = below, [(below.group().impurity, step) for step in same]
            working = self._below[key]
        return working

    def _about_node(self, call: Call, working: NodeWorking) -> Question:
        measure = MEASURES.get(call.quantity)
        subject = parse_subject(call, self.table, of_group=not measure or measure.of_side is not None)
        # The last condition is what the line asks about, unless it names an attribute. The others lead to its node.
        asked = subject.conditions[-1:] if measure and not subject.attribute else []
        working = self._follow(working, tuple(subject.conditions[: len(subject.conditions) - len(asked)]))
        subject = subject._replace(conditions=asked)
        if call.quantity in ("left_centre", "right_centre") and not (asked or subject.attribute) and working.node.split:
            subject = subject._replace(attribute=working.node.split.column)
        if call.quantity == "best":
            return choices.best_attribute(working)
        if call.quantity == "class":
            return choices.majority(working)
        if call.quantity == "threshold":
            continuous = [column for column in self.table.attributes if column.numeric]
            if column := subject.attribute or (continuous[0] if len(continuous) == 1 else None):
                return choices.best_cut(column, working)
        elif found := self._meanings(call, subject, working):
            root = None if working is self.root else self.root
            if subject.number and not root:  # with no section to say which node D2 is, it may be any below the root
                found += [each for child in self._children() for each in self._meanings(call, subject, child)]
            return FigureQuestion(
                found,
                lambda: neighbours(working),
                working,
                root,
                lambda: self._meanings(call, subject, root) if root else [],
                self._inherited.get(working, ()),
                subject.attribute if subject.attribute and subject.attribute.numeric else None,
                lambda cut: self._meanings(
                    call, subject._replace(attribute=None, conditions=[cut], is_test=True), working
                ),
            )
        if subject.attribute or subject.conditions or call.quantity == "mean_gain" or (measure and measure.of_side):
            raise InputError(say.NOT_HERE(name=f"{call.name}({call.arguments})"))
        raise InputError(say.NEEDS_SUBJECT(name=call.name, example=self.table.attributes[0].name))

    def _children(self) -> list[NodeWorking]:
        return [self._follow(self.root, child.path) for child in self.root.node.children if child.size]

    @staticmethod
    def _meanings(call: Call, subject: Subject, working: NodeWorking) -> list[Meaning]:
        if call.quantity == "mean_gain":
            return [Meaning(working.mean_gain)] if working.mean_gain else []
        return meanings(call.quantity, subject, working)

    @cached_property
    def _decisions(self) -> dict[int, list[Decision]]:
        by_node: dict[int, list[Decision]] = {}
        for decision in decisions(self.fit):
            by_node.setdefault(decision.node, []).append(decision)
        return by_node

    @cached_property
    def _overall(self) -> list[Step]:
        """The final tree's scores: on the test rows, else on the validation rows."""
        shares = [share for _, share in importances(self.fit)]
        if self.scores:
            return [*self.scores.steps(), *shares]
        rows = self.fit.validation
        return [headline(total_loss(estimates(self.fit.tree, rows), rows), rows), *shares] if rows else shares

    def _other_steps(self, call: Call, working: NodeWorking) -> list[Step]:
        """A class's share, a figure of a pruning decision, or a score."""
        arguments = call.arguments.split(",") if call.arguments else []
        settings, labels = self.fit.settings, self.table.target.labels
        if call.quantity == "p":
            parts = working.group().parts
            return [parts[labels.index(choices.pick(call.arguments, labels))].p] if parts else []
        if call.quantity == "error_bound" and len(arguments) == 2:
            errors, size = (parse_figure(argument).value for argument in arguments)
            return [self._leaf_steps(leaf_of(working.node, size, errors, settings))[0]] if 0 <= errors < size else []

        detail = next((DETAILS[fold(argument)] for argument in arguments if fold(argument) in DETAILS), None)
        if call.quantity in ("precision", "recall", "f1", "importance") or (
            not detail and call.quantity in ("accuracy", "mse", "mae", "r2", "auc")
        ):
            steps = [step for step in self._overall if step.quantity == call.quantity]
            if names := [name for step in steps if (name := step.detail or step.at.attribute)]:
                name = choices.pick(call.arguments or (self.scores.positive if self.scores else ""), names)
                return [steps[names.index(name)]]
            return steps

        rounds = [int(number) for number in re.findall("(?:round|第)([0-9]{1,6})", fold(call.arguments))]
        made = [each for each in self._decisions.get(working.node.id, ()) if not rounds or each.round in rounds]
        steps = [step for decision in made for step in decision.steps if not step.at.branch]
        if not steps and working.node.counts and working.node.size:
            steps = self._leaf_steps(leaf_of(working.node, working.node.size, working.node.errors, settings))
            steps, detail = (steps, None) if detail in (None, "leaf") else ([], detail)
        steps = [step for step in steps if step.quantity == call.quantity and detail in (None, step.detail)]
        if len(details := dict.fromkeys(step.detail for step in steps)) > 1:
            raise InputError(say.NEEDS_DETAIL(choices=listed(f"{call.name}({each})" for each in details)))
        return steps

    def _leaf_steps(self, leaf: Leaf) -> list[Step]:
        """One pair of steps for a leaf wherever it is named, so that a slip in it can be carried."""
        for decision in (decision for made in self._decisions.values() for decision in made):
            for bound, predicted in zip(decision.steps, decision.steps[1:]):
                if bound.quantity == "error_bound" and (bound.value, predicted.value) == (
                    leaf.rate,
                    leaf.predicted_errors,
                ):
                    return [bound, predicted]
        return list(work_leaf(leaf, "leaf")[1:])

    def _whether_pruned(self, call: Call, working: NodeWorking) -> ChoiceQuestion:
        made = self._decisions.get(working.node.id)
        if not made or made[-1].round is not None:
            raise InputError(say.NOT_HERE(name=call.name))
        pruned = made[-1].outcome != "subtree"
        compared = [step for step in made[-1].steps if not step.at.branch and step.quantity != "error_bound"]
        leaf, subtree = (next(step for step in compared if step.detail == each) for each in ("leaf", "subtree"))

        def judge(text: str, own: OwnFigures) -> Judgement:
            says_yes = choices.pick(text, (*YES_WORDS, *NO_WORDS)) in YES_WORDS
            if says_yes == pruned:
                return choices.RIGHT
            favours_leaf = (own.value(leaf) > own.value(subtree)) == (leaf.quantity == "accuracy")
            is_carried = says_yes == favours_leaf and (leaf in own.mistaken or subtree in own.mistaken)
            if says_yes and leaf.value == subtree.value:
                return "wrong", [Cause("other_convention", say.PRUNING_ON_A_TIE())]
            return "carried" if is_carried else "wrong", []

        return ChoiceQuestion((working, "prune"), [say.YES() if pruned else say.NO()], judge, compared)
