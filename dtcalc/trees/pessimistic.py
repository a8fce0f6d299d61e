"""C4.5's pruning: a subtree gives way when a leaf is predicted to make no more errors."""

from typing import NamedTuple

from dtcalc.trees.bounds import error_bound
from dtcalc.trees.sample import Sample, everything
from dtcalc.trees.search import Search
from dtcalc.trees.settings import Settings
from dtcalc.trees.splits import Branch
from dtcalc.trees.tree import Node, Stop

COLLAPSE_SLACK = 0.001


class Leaf(NamedTuple):
    """A leaf as it stood when it was weighed."""

    id: int
    branch: Branch | None
    size: float
    errors: float
    rate: float  # U(errors, size)

    @property
    def predicted_errors(self) -> float:
        return self.size * self.rate


class Weighing(NamedTuple):
    leaf: Leaf  # the node itself, as one
    subtree: list[Leaf]
    raised: list[Leaf]  # its heaviest child's subtree, given all its rows; empty where that is not tried
    outcome: str  # "leaf", "raised" or "subtree"


class Collapse(NamedTuple):
    node: Node
    subtree_errors: float


def collapses(root: Node) -> list[Collapse]:
    """The highest subtrees that make as many training errors as a leaf would."""
    errors: dict[int, float] = {}
    for node in reversed(list(root.walk())):
        errors[node.id] = sum(errors[child.id] for child in node.children) if node.split else node.errors
    found = []
    stack = [root]
    while stack:
        node = stack.pop()
        if node.split and errors[node.id] >= node.errors - COLLAPSE_SLACK:
            found.append(Collapse(node, errors[node.id]))
        else:
            stack.extend(reversed(node.children))
    return found


def prune_pessimistically(tree: Node, search: Search) -> tuple[Node, list[Weighing]]:
    """Bottom-up, on a copy. A raised subtree is counted afresh and pruned again."""
    table, settings = search.table, search.settings
    slack = settings.prune_slack + settings.tolerance
    root = tree.copy()
    weighings = []
    leaves: dict[int, list[Leaf]] = {}  # of each finished subtree
    stack = [(root, everything(table), False)]
    while stack:
        node, sample, children_done = stack.pop()
        if not children_done:
            node.tally(sample, table.target, settings)
        as_leaf = _leaf(node, node.counts, settings)
        if not node.split:
            leaves[node.id] = [as_leaf]
        elif not children_done:
            stack.append((node, sample, True))
            stack.extend((*pair, False) for pair in zip(node.children[::-1], sample.divide(node.split)[::-1]))
        else:
            subtree = [leaf for child in node.children for leaf in leaves.pop(child.id)]
            largest = max(child.size for child in node.children) - settings.tolerance
            heaviest = next(child for child in reversed(node.children) if child.size >= largest)
            raised = _refilled(heaviest, sample, search) if settings.raise_subtrees and heaviest.split else []
            if all(as_leaf.predicted_errors <= _total(other) + slack for other in (subtree, raised) if other):
                outcome, leaves[node.id] = "leaf", [as_leaf]
                node.make_leaf(Stop.PRUNED)
            elif raised and _total(raised) <= _total(subtree) + slack:
                outcome = "raised"
                _raise(heaviest, node)
                stack.append((node, sample, False))
            else:
                outcome, leaves[node.id] = "subtree", subtree
            weighings.append(Weighing(as_leaf, subtree, raised, outcome))
    return root, weighings


def _leaf(node: Node, counts: list[float], settings: Settings) -> Leaf:
    return leaf_of(node, sum(counts), sum(counts) - max(counts), settings)


def leaf_of(node: Node, size: float, errors: float, settings: Settings) -> Leaf:
    rate = error_bound(errors, size, settings.confidence, settings.bound) if size > settings.tolerance else 0
    return Leaf(node.id, node.branch, size, errors, rate)


def _total(leaves: list[Leaf]) -> float:
    return sum(leaf.predicted_errors for leaf in leaves)


def _refilled(top: Node, sample: Sample, search: Search) -> list[Leaf]:
    reached = ((node, rows) for node, rows in top.with_samples(sample) if not node.split)
    return [_leaf(node, rows.class_counts(search.table.target), search.settings) for node, rows in reached]


def _raise(child: Node, node: Node) -> None:
    node.split, node.children = child.split, child.children
    for below in node.children:
        below.parent = node
        for moved in below.walk():
            moved.depth -= 1
