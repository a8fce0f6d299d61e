"""CART's pruning: cut the weakest link, round after round, down to the root."""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

from dtcalc.tables.table import Table
from dtcalc.trees.criteria import node_losses
from dtcalc.trees.search import Search
from dtcalc.trees.tree import Node
from dtcalc.trees.validation import Validation, is_less

LISTED_LINKS = 30  # in a larger tree, a round records only the links that it cuts


class Link(NamedTuple):
    """Losses are counts of errors or sums over rows; over the table's size they are R(t) and R(T_t)."""

    node: Node
    leaf_loss: float
    subtree_loss: float
    leaves: int

    @property
    def strength(self) -> float:
        return max(self.leaf_loss - self.subtree_loss, 0) / (self.leaves - 1)


class Round(NamedTuple):
    """The links weighed, those cut, and the tree that is left. Round 0 is the tree as grown."""

    links: list[Link]
    cut: list[Node]
    alpha: float
    loss: float
    leaves: int
    validation_loss: float | None = None


def weakest_links(root: Node, search: Search) -> list[Round]:
    own = _leaf_losses(root, search)
    links: dict[int, Link] = {}  # of the tree as it stands; a leaf counts as a link with one leaf

    def relink(node: Node, is_leaf: bool) -> None:
        below = [] if is_leaf else [links[child.id] for child in node.children]
        loss = sum(link.subtree_loss for link in below) if below else own[node.id]
        links[node.id] = Link(node, own[node.id], loss, sum(link.leaves for link in below) or 1)

    for node in reversed(list(root.walk())):
        relink(node, is_leaf=not node.split)
    inner = {node.id for node in root.walk() if node.split}
    heap = [(links[number].strength, number) for number in inner]
    heapify(heap)
    rounds = [Round([], [], 0, links[root.id].subtree_loss, links[root.id].leaves)]
    while inner:
        weakest = _pop_weakest(heap, links, inner, noise=1e-14 * own[root.id])
        if search.settings.one_link_a_round:
            for link in weakest[1:]:
                heappush(heap, (link.strength, link.node.id))
            weakest = weakest[:1]
        weighed = [links[number] for number in sorted(inner)] if len(inner) <= LISTED_LINKS else weakest
        for link in weakest:
            if link.node.id in inner:
                _forget(link.node, inner)
                above: Node | None = link.node
                while above:
                    relink(above, is_leaf=above is link.node)
                    above = above.parent
        alpha = weakest[0].strength / search.size
        cut = [link.node for link in weakest]
        rounds.append(Round(weighed, cut, alpha, links[root.id].subtree_loss, links[root.id].leaves))
    return rounds


def _leaf_losses(root: Node, search: Search) -> dict[int, float]:
    settings = search.settings
    if not (settings.regression or settings.cost_by_impurity):
        return {node.id: node.errors for node in root.walk()}
    settings = settings._replace(criterion="sse") if settings.criterion == "sd" else settings
    return node_losses(root, search.table, settings)


def _pop_weakest(heap: list[tuple[float, int]], links: dict[int, Link], inner: set[int], noise: float) -> list[Link]:
    """The links that tie for weakest, in the tree's order. A cut only strengthens those above it, so an entry that is
    out of date comes up too early, and is put back."""
    weakest: list[Link] = []
    while heap and (not weakest or heap[0][0] <= weakest[0].strength * (1 + 1e-10) + noise):
        strength, number = heappop(heap)
        if number in inner and links[number].strength > strength:
            heappush(heap, (links[number].strength, number))
        elif number in inner:
            weakest.append(links[number])
    return sorted(weakest, key=lambda link: link.node.id)


def _forget(top: Node, inner: set[int]) -> None:
    stack = [top]
    while stack:
        node = stack.pop()
        inner.remove(node.id)
        stack.extend(child for child in node.children if child.id in inner)


def validated(rounds: list[Round], root: Node, table: Table) -> list[Round]:
    validation = Validation(root, table)
    result = []
    for each in rounds:
        for node in reversed(each.cut):
            validation.settle(validation.trial(node), as_leaf=True)
        result.append(each._replace(validation_loss=validation.loss))
    return result


def chosen_round(rounds: list[Round], search: Search) -> int:
    """By validation, the smallest of the best trees; by alpha, the last that it pays for; else the tree as grown."""
    alpha = search.settings.alpha
    if scores := [each.validation_loss for each in rounds if each.validation_loss is not None]:
        best = min(scores)
        return max(number for number, loss in enumerate(scores) if not is_less(best, loss))
    if alpha is None or (alpha == 0 and search.settings.one_link_a_round):
        return 0
    return max(number for number, each in enumerate(rounds) if not is_less(alpha, each.alpha))
