"""Prune a grown tree as the settings ask, and keep the record of each decision."""

from collections.abc import Sequence
from typing import NamedTuple

from dtcalc.tables.table import Table
from dtcalc.trees.cost_complexity import Round, chosen_round, validated, weakest_links
from dtcalc.trees.pessimistic import Collapse, Weighing, collapses, prune_pessimistically
from dtcalc.trees.search import Search
from dtcalc.trees.tree import Node
from dtcalc.trees.validation import Trial, post_prune, pre_prune


class Pruned(NamedTuple):
    tree: Node
    collapses: Sequence[Collapse] = ()
    trials: Sequence[Trial] = ()
    weighings: Sequence[Weighing] = ()
    rounds: Sequence[Round] = ()
    chosen_round: int = 0

    @property
    def only_cuts(self) -> bool:
        """Whether the pruned tree is the top of the grown one."""
        return all(weighing.outcome != "raised" for weighing in self.weighings)


def prune(tree: Node, search: Search, validation: Table | None) -> Pruned:
    settings = search.settings
    collapsed = collapses(tree) if settings.collapse else []
    if collapsed:
        tree = _without(tree, [collapse.node for collapse in collapsed])
    if settings.prune == "pessimistic":
        tree, weighings = prune_pessimistically(tree, search)
        return Pruned(tree, collapsed, weighings=weighings)
    if settings.prune == "cost-complexity":
        rounds = weakest_links(tree, search)
        rounds = validated(rounds, tree, validation) if validation else rounds
        chosen = chosen_round(rounds, search)
        tree = _without(tree, [node for each in rounds[: chosen + 1] for node in each.cut])
        return Pruned(tree, collapsed, rounds=rounds, chosen_round=chosen)
    if validation:
        trials = (pre_prune if settings.prune == "pre" else post_prune)(tree, validation)
        return Pruned(_without(tree, [trial.node for trial in trials if trial.pruned]), collapsed, trials=trials)
    return Pruned(tree, collapsed)


def _without(tree: Node, subtrees: list[Node]) -> Node:
    cut = {node.id for node in subtrees}
    return tree.copy(lambda node: node.id in cut)
