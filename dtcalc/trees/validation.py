"""Pruning by validation rows: before a split is made, or after the tree is grown."""

from typing import NamedTuple

import numpy as np

from dtcalc.tables.table import Floats, Ints, Table
from dtcalc.trees.predict import descend, estimates, losses, total_loss, weighted_estimate
from dtcalc.trees.tree import Node


class Trial(NamedTuple):
    """One node as a leaf and as a subtree: the estimates for the rows that reach it, and the loss over all rows."""

    node: Node
    rows: Ints
    as_leaf: Floats
    as_subtree: Floats
    leaf_loss: float
    subtree_loss: float
    pruned: bool = False


class Validation:
    """The estimates for the validation rows, kept up to date as nodes are cut."""

    def __init__(self, root: Node, table: Table) -> None:
        self.table = table
        self._visits = {visit.node.id: visit for visit in descend(root, table)}
        self._settled: dict[int, Floats] = {}  # what a node that has been decided adds to its rows' estimates
        self._estimates = estimates(root, table)
        self.loss = total_loss(self._estimates, table)

    def trial(self, node: Node, *, is_leaf: bool = False) -> Trial:
        """`is_leaf` says which of the two the node is at present."""
        if node.id not in self._visits:
            nothing = self._estimates[:0]
            return Trial(node, np.arange(0), nothing, nothing, self.loss, self.loss)
        rows = self._visits[node.id].arrived.rows
        now = self._estimates[rows]
        change = self._below(node) - self._own(node)
        other = now + change if is_leaf else now - change
        extra = losses(other, self.table, rows).sum() - losses(now, self.table, rows).sum()
        other_loss = max(self.loss + float(extra), 0.0)
        if is_leaf:
            return Trial(node, rows, now, other, self.loss, other_loss)
        return Trial(node, rows, other, now, other_loss, self.loss)

    def settle(self, trial: Trial, *, as_leaf: bool) -> None:
        self._estimates[trial.rows] = trial.as_leaf if as_leaf else trial.as_subtree
        self.loss = trial.leaf_loss if as_leaf else trial.subtree_loss
        if len(trial.rows):
            self._settled[trial.node.id] = self._own(trial.node) if as_leaf else self._below(trial.node)

    def sprout(self, node: Node) -> None:
        """Take the node's children to be leaves."""
        self._settled |= {child.id: self._own(child) for child in node.children if child.id in self._visits}

    def _own(self, node: Node) -> Floats:
        return weighted_estimate(node, self._visits[node.id].arrived)

    def _below(self, top: Node) -> Floats:
        rows = self._visits[top.id].arrived.rows
        total = np.zeros((len(rows), self._estimates.shape[1]))
        stack = [top]
        while stack:
            node, arrived, stopped = self._visits[stack.pop().id]
            if node is not top and node.id in self._settled:
                total[rows.searchsorted(arrived.rows)] += self._settled[node.id]
            else:
                total[rows.searchsorted(stopped.rows)] += weighted_estimate(node, stopped)
                stack.extend(child for child in node.children if child.id in self._visits)
        return total


def is_less(loss: float, other: float) -> bool:
    return loss < other * (1 - 1e-10)


def pre_prune(root: Node, table: Table) -> list[Trial]:
    """From the top: a split is made only if it lowers the loss."""
    validation = Validation(root, table)
    validation.settle(validation.trial(root), as_leaf=True)
    trials = []
    stack = [root]
    while stack:
        node = stack.pop()
        if node.split:
            validation.sprout(node)
            trial = validation.trial(node, is_leaf=True)
            helps = is_less(trial.subtree_loss, trial.leaf_loss)
            trials.append(trial._replace(pruned=not helps))
            if helps:
                validation.settle(trial, as_leaf=False)
                stack.extend(reversed(node.children))
    return trials


def post_prune(root: Node, table: Table) -> list[Trial]:
    """Deepest first, left to right: a subtree is cut only if that lowers the loss."""
    validation = Validation(root, table)
    trials = []
    for node in sorted((node for node in root.walk() if node.split), key=lambda node: -node.depth):
        trial = validation.trial(node)
        helps = is_less(trial.leaf_loss, trial.subtree_loss)
        validation.settle(trial, as_leaf=helps)
        trials.append(trial._replace(pruned=helps))
    return trials
