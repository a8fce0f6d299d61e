"""The steps of each pruning decision."""

from collections.abc import Iterator
from typing import NamedTuple

from dtcalc.tables.table import Table
from dtcalc.trees.cost_complexity import Link, Round
from dtcalc.trees.fit import Fit
from dtcalc.trees.pessimistic import Leaf, Weighing
from dtcalc.trees.tree import Node
from dtcalc.trees.validation import Trial
from dtcalc.working.scores import headline
from dtcalc.working.step import Address, Step, apply, total


class Comparison(NamedTuple):
    """A node as a leaf, against its subtree."""

    leaf: Step
    subtree: Step


class LeafWorking(NamedTuple):
    leaf: Leaf
    bound: Step
    predicted: Step


class WeighingWorking(NamedTuple):
    leaf: LeafWorking
    subtree: list[LeafWorking]
    subtree_total: Step
    raised: list[LeafWorking]
    raised_total: Step | None

    def steps(self) -> Iterator[Step]:
        for each in (*self.subtree, *self.raised, self.leaf):
            yield from (each.bound, each.predicted)
        yield from filter(None, (self.subtree_total, self.raised_total))


class LinkWorking(NamedTuple):
    cost: Step
    subtree_cost: Step
    alpha: Step


class TreeWorking(NamedTuple):
    """One tree of the cost-complexity sequence."""

    alpha: Step
    cost: Step
    score: Step | None


class Decision(NamedTuple):
    """A pruning decision in brief, for the JSON and for marking."""

    node: int
    kind: str
    outcome: str  # "leaf", "subtree" or "raised"
    steps: list[Step]
    round: int | None = None


def work_trial(trial: Trial, validation: Table) -> Comparison:
    return Comparison(
        headline(trial.leaf_loss, validation, "leaf"), headline(trial.subtree_loss, validation, "subtree")
    )


def work_collapse(node: Node, subtree_errors: float) -> Comparison:
    leaf = Step("training_errors", node.errors, detail="leaf")
    return Comparison(leaf, Step("training_errors", subtree_errors, detail="subtree"))


def work_leaf(leaf: Leaf, detail: str) -> LeafWorking:
    """Predicted errors = N × U(E, N). A leaf of a subtree is addressed by its branch."""
    at = Address(leaf.branch.split.column.name, branch=str(leaf.branch)) if detail != "leaf" and leaf.branch else None
    bound = Step("error_bound", leaf.rate, at, detail)
    return LeafWorking(leaf, bound, Step("predicted_errors", apply("times", leaf.size, bound), at, detail))


def work_weighing(weighing: Weighing) -> WeighingWorking:
    def added(leaves: list[LeafWorking], detail: str) -> Step:
        return Step("predicted_errors", total(each.predicted for each in leaves), detail=detail)

    subtree = [work_leaf(leaf, "subtree") for leaf in weighing.subtree if leaf.size]
    raised = [work_leaf(leaf, "raised") for leaf in weighing.raised if leaf.size]
    leaf = work_leaf(weighing.leaf, "leaf")
    return WeighingWorking(
        leaf, subtree, added(subtree, "subtree"), raised, added(raised, "raised") if raised else None
    )


def _cost(loss: float, fit: Fit, detail: str) -> Step:
    counts_errors = not (fit.settings.regression or fit.settings.cost_by_impurity)
    return Step("cost", apply("fraction" if counts_errors else "over", loss, fit.search.size), detail=detail)


def work_link(link: Link, fit: Fit) -> LinkWorking:
    """α = (R(t) - R(T_t)) / (leaves - 1)"""
    cost, subtree_cost = _cost(link.leaf_loss, fit, "leaf"), _cost(link.subtree_loss, fit, "subtree")
    alpha = apply("over", apply("minus", cost, subtree_cost), apply("minus", link.leaves, 1))
    return LinkWorking(cost, subtree_cost, Step("alpha", alpha))


def work_round(each: Round, fit: Fit) -> TreeWorking:
    weakest = next((work_link(link, fit).alpha for link in each.links if link.node in each.cut), Step("alpha", 0))
    loss = each.validation_loss
    scored = headline(loss, fit.validation, "tree") if fit.validation and loss is not None else None
    return TreeWorking(weakest, _cost(each.loss, fit, "tree"), scored)


def decisions(fit: Fit) -> Iterator[Decision]:
    pruned, kind = fit.pruned, fit.settings.prune or ""
    for collapse in pruned.collapses:
        yield Decision(collapse.node.id, "collapse", "leaf", list(work_collapse(*collapse)))
    for trial in pruned.trials:
        assert fit.validation
        yield Decision(
            trial.node.id, kind, "leaf" if trial.pruned else "subtree", list(work_trial(trial, fit.validation))
        )
    for weighing in pruned.weighings:
        yield Decision(weighing.leaf.id, kind, weighing.outcome, list(work_weighing(weighing).steps()))
    for number, each in enumerate(pruned.rounds):
        for link in each.links:
            outcome = "leaf" if link.node in each.cut else "subtree"
            yield Decision(link.node.id, kind, outcome, list(work_link(link, fit)), number)
