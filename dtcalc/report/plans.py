"""The page of a decision analysis: the roll-back from the leaves up, and then the tree."""

from collections.abc import Iterator

from dtcalc.decisions.plans import Plan, Plans
from dtcalc.decisions.rollback import Rolled
from dtcalc.report.data import Data, steps_data
from dtcalc.report.document import Blocks, Box, Diagram, Drawn, Equation, Equations, Grid, Heading, Paragraph, Row
from dtcalc.report.pen import Pen, template
from dtcalc.report.reasons import note
from dtcalc.words import page
from dtcalc.words import plans as say
from dtcalc.words.notation import NAMES
from dtcalc.words.numbers import in_full
from dtcalc.words.phrase import listed
from dtcalc.working.step import Step


def plan_blocks(pen: Pen, plans: Plans, root: Rolled, *, minimize: bool) -> Blocks:
    if not pen.view.tree_only:
        yield Heading(say.TITLE(source=plans.source), 1)
        yield from map(note, [*plans.notices, *[say.MINIMIZING()] * minimize])
        for node in root.walk():
            if node.children:
                yield from _node(pen, node, minimize)
        yield Heading(page.TREE(), 1)
    yield plan_diagram(pen, root)


def plan_equation(pen: Pen, step: Step) -> Equation:
    return pen.equation(
        template("{name}({path})", name=NAMES[step.quantity](), path=step.at.branch or say.START()), step
    )


def _own_lines(pen: Pen, node: Rolled) -> Iterator[Equation]:
    if node.products or (node.plan.payoff and (node.children or node.plan.years != 1)):
        yield plan_equation(pen, node.expected)
    if node.plan.cost:
        yield plan_equation(pen, node.net)


def _probability(pen: Pen, plan: Plan) -> str:
    probability = plan.probability
    return (
        ""
        if probability is None
        else in_full(probability)
        if isinstance(probability, float)
        else pen.cell(Step("", probability))
    )


def _anchor(node: Rolled) -> str:
    return "plan-" + node.plan.path.encode().hex() if node.children else ""


def _node(pen: Pen, node: Rolled, minimize: bool) -> Blocks:
    path = node.plan.path or say.START()
    yield Heading((say.DECISION if node.best else say.CHANCE)(path=path), anchor=_anchor(node))
    if lines := [line for child in node.children if not child.children for line in _own_lines(pen, child)]:
        yield Equations(lines)
    names = {id(child): child.plan.names[-1] for child in node.children}
    if node.best:
        rows = []
        for child in node.children:
            is_best = any(child is best for best in node.best)
            mark = say.STRUCK_OUT() if not is_best else say.TIED() if node.strikes_out(child) else say.CHOSEN()
            cells = [
                names[id(child)],
                pen.figure(child.expected),
                in_full(child.plan.cost),
                pen.figure(child.net),
                mark,
            ]
            rows.append(Row(cells, "good" if is_best else "plain"))
        yield Grid([say.PLAN(), say.EXPECTED(), say.COST(), say.NET(), ""], "lrrrl", rows)
        phrase, chosen = say.CHOOSE_SMALLEST if minimize else say.CHOOSE_LARGEST, node.best[0]
        yield Paragraph(phrase(name=names[id(chosen)], value=pen.figure(chosen.net)), "good")
        if len(node.best) > 1:
            yield note(say.PLANS_TIE(names=listed(names[id(child)] for child in node.best)))
    else:
        rows = [
            Row([names[id(child)], _probability(pen, child.plan), pen.figure(child.net), pen.figure(product)])
            for child, product in zip(node.children, node.products)
        ]
        yield Grid([say.BRANCH(), say.PROBABILITY(), say.NET(), say.PRODUCT()], "lrrr", rows)
    if lines := list(_own_lines(pen, node)):
        yield Equations(lines)


def plans_grid(pen: Pen, root: Rolled) -> Grid:
    """The plan table, to work from."""
    rows = [
        Row(
            [
                plan.path,
                _probability(pen, plan),
                f"{in_full(plan.payoff)} × {in_full(plan.years)}" * bool(plan.payoff),
                in_full(plan.cost) * bool(plan.cost),
            ]
        )
        for plan in root.plan.walk()
        if plan.names
    ]
    return Grid([say.BRANCH(), say.PROBABILITY(), say.PAYOFF(), say.COST()], "lrrr", rows)


def plan_diagram(pen: Pen, root: Rolled) -> Diagram:
    boxes, drawn = [], []

    def add(node: Rolled, struck: bool, faded: bool) -> None:
        plan = node.plan
        shape = "square" if node.best else "circle" if node.children else "end"
        edge = "".join(plan.names[-1:]) + ("" if plan.probability is None else f" ({_probability(pen, plan)})")
        sign = {"square": "□", "circle": "○", "end": "△"}[shape]
        text = f"{sign} {edge or say.START()}: {pen.figure(node.net)}" + f" · {say.STRUCK_OUT()}" * struck
        boxes.append(Box(len(plan.names), text, _anchor(node)))
        edge = "// " * struck + edge + f" · {say.COST()} {in_full(plan.cost)}" * bool(plan.cost)
        drawn.append(Drawn(len(plan.names), edge, [pen.figure(node.net)], shape, None, faded, _anchor(node)))
        for child in node.children:
            add(child, node.strikes_out(child), faded or node.strikes_out(child))

    add(root, struck=False, faded=False)
    return Diagram(boxes, lambda: drawn, sideways=True)


def plans_data(pen: Pen, root: Rolled) -> Iterator[Data]:
    for node in root.walk():
        yield {
            "path": node.plan.path,
            "kind": "decision" if node.best else "chance" if node.children else "end",
            "chosen": node.best[0].plan.names[-1] if node.best else None,
            "steps": steps_data(pen, node.steps()),
        }
