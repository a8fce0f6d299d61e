"""Roll a decision-analysis tree back from its leaves."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from dtcalc.decisions.plans import Plan
from dtcalc.working.step import Address, Formula, Step, apply, total


class Rolled(NamedTuple):
    plan: Plan
    children: list["Rolled"]
    products: list[Step]  # at a chance node, each probability times its branch's net value
    expected: Step  # the node's own payoffs and its children's
    net: Step  # after its cost
    best: list["Rolled"]  # at a decision, the children that tie for best; the first is chosen

    def steps(self) -> Iterator[Step]:
        yield from (*self.products, self.expected, self.net)

    def walk(self) -> Iterator["Rolled"]:
        """In the order of working: each node after its children."""
        for child in self.children:
            yield from child.walk()
        yield self

    def strikes_out(self, child: "Rolled") -> bool:
        return bool(self.best) and child is not self.best[0]


def roll_back(plan: Plan, *, minimize: bool) -> Rolled:
    """With `minimize` the payoffs are costs, so a branch's own cost adds to them."""
    at = Address(branch=plan.path or None)
    children = [roll_back(child, minimize=minimize) for child in plan.children]
    terms: list[Formula] = []
    if plan.payoff or not children:
        terms.append(plan.payoff if plan.years == 1 else apply("times", plan.payoff, plan.years))
    products = [
        Step("weighted", apply("times", child.plan.probability, child.net), child.net.at)
        for child in children
        if child.plan.probability is not None
    ]
    terms.extend(products)
    best = []
    if children and not products:
        choice = Step("best_value", apply("min" if minimize else "max", *(child.net for child in children)))
        best = [
            child for child in children if math.isclose(child.net.value, choice.value, rel_tol=1e-12, abs_tol=1e-10)
        ]
        terms.append(choice.formula)
    expected = Step("expected_value", total(terms), at)
    net: Formula = expected
    if plan.cost:
        net = total([expected, plan.cost]) if minimize else apply("minus", expected, plan.cost)
    return Rolled(plan, children, products, expected, Step("net_value", net, at), best)
