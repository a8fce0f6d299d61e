"""A table for each pruning decision."""

from collections.abc import Iterator, Sequence

from dtcalc.report.document import Blocks, Equation, Equations, Grid, Heading, Math, Paragraph, Row, Word, plain
from dtcalc.report.grids import total_row
from dtcalc.report.pen import Pen, condition, template
from dtcalc.report.reasons import measure_name, note
from dtcalc.report.tree import node_title, tree_diagram, written_prediction
from dtcalc.report.view import SHOWN_SPLITS
from dtcalc.tables.table import Floats, Table
from dtcalc.trees.bounds import z_value
from dtcalc.trees.cost_complexity import LISTED_LINKS, Round
from dtcalc.trees.fit import Fit
from dtcalc.trees.pessimistic import Weighing
from dtcalc.trees.predict import predictions
from dtcalc.trees.tree import Node
from dtcalc.trees.validation import Trial, is_less
from dtcalc.words import page
from dtcalc.words import pruning as say
from dtcalc.words.notation import NAMES, WILSON
from dtcalc.words.numbers import in_full, trimmed
from dtcalc.words.phrase import listed
from dtcalc.working.pruning import LeafWorking, work_collapse, work_link, work_round, work_trial, work_weighing
from dtcalc.working.step import Step


def pruning_blocks(pen: Pen, fit: Fit, wanted: set[int] | None) -> Blocks:
    """`wanted` has the nodes asked for; None is all of them, up to a page's worth."""
    pruned, nodes = fit.pruned, {node.id: node for node in fit.grown.walk()}

    def some(decisions: Sequence[tuple[list[int], Blocks]]) -> Blocks:
        chosen = [blocks for ids, blocks in decisions if wanted is None or wanted.intersection(ids)]
        for blocks in chosen[: SHOWN_SPLITS if wanted is None else None]:
            yield from blocks
        if wanted is None and len(chosen) > SHOWN_SPLITS:
            levels = 1 + max(node.depth for node in nodes.values())
            yield Paragraph(say.MORE_DECISIONS(shown=SHOWN_SPLITS, count=len(chosen), levels=levels))

    if pruned.collapses:
        yield Heading(say.TITLES["collapse"](), 1)
        yield from some([([each.node.id], _collapse(pen, *each)) for each in pruned.collapses])
    if not fit.settings.prune:
        return
    yield Heading(say.TITLES[fit.settings.prune](), 1)
    if rows := fit.validation:
        if fit.holds_out:
            yield note(say.VALIDATION_SHARE(seed=fit.settings.seed, names=listed(map(rows.row_name, range(len(rows))))))
        else:
            yield note(say.VALIDATION_TABLE(count=len(rows), source=rows.source))
        yield from some([([trial.node.id], _trial(pen, trial, rows, fit.settings.prune)) for trial in pruned.trials])
    if pruned.weighings:
        yield from _bound(pen, fit)
        yield from some([([each.leaf.id], _weighing(pen, each, nodes[each.leaf.id], fit)) for each in pruned.weighings])
    if pruned.rounds:
        yield from _cost(pen, fit)
        numbered = list(enumerate(pruned.rounds))[1:]
        yield from some(
            [([link.node.id for link in each.links], _round(pen, fit, number)) for number, each in numbered]
        )
        yield from _sequence(pen, fit)


def _collapse(pen: Pen, node: Node, subtree_errors: float) -> Blocks:
    leaf, subtree = (pen.count(step.value) for step in work_collapse(node, subtree_errors))
    yield from (Heading(node_title(node)), Paragraph(say.COLLAPSE(leaf=leaf, subtree=subtree)))


def _trial(pen: Pen, trial: Trial, rows: Table, kind: str) -> Blocks:
    target, compared = rows.target, work_trial(trial, rows)
    shown = trial.rows[:SHOWN_SPLITS].tolist()

    def column(estimates: Floats) -> Iterator[str]:
        for row, guess in zip(shown, predictions(estimates[:SHOWN_SPLITS], target)):
            phrase = say.RIGHT if guess == target.text(row) else say.WRONG
            yield written_prediction(pen, guess) if target.numeric else phrase(prediction=guess)

    def score(step: Step) -> str:
        return f"{pen.cell(step)} = {trimmed(100 * step.value, 1)}%" if step.is_fraction else pen.figure(step)

    cells = zip(map(rows.row_name, shown), map(target.text, shown), column(trial.as_leaf), column(trial.as_subtree))
    label = say.ALL_ROWS_SCORE(measure=NAMES[compared.leaf.quantity](), count=len(rows))
    name = trial.node.split.column.name if trial.node.split else ""
    headers = [page.ROW(), target.name, say.AS_LEAF(), say.AS_SPLIT(name=name) if kind == "pre" else say.AS_SUBTREE()]
    yield Heading(node_title(trial.node))
    yield Grid(headers, "llll", [*map(Row, cells), total_row(label, [score(step) for step in compared], 4)])
    if len(trial.rows) > len(shown):
        yield note(say.MORE_ROWS(count=len(trial.rows) - len(shown)))
    keep = say.KEEP if is_less(trial.subtree_loss, trial.leaf_loss) else say.KEEP_ON_TIE
    outcomes = (say.SPLIT, say.DO_NOT_SPLIT) if kind == "pre" else (keep, say.PRUNE)
    yield Paragraph(outcomes[trial.pruned](), "good")


def _bound_symbol(pen: Pen, fit: Fit, errors: str = "E", size: str = "N") -> Math:
    return template(pen.symbols["error_bound"], E=errors, N=size, confidence=trimmed(100 * fit.settings.confidence, 4))


def _bound(pen: Pen, fit: Fit) -> Blocks:
    settings = fit.settings
    z = trimmed(z_value(settings.confidence, settings.bound), 5)
    yield note(say.BOUND(confidence=in_full(settings.confidence), z=z, bound=settings.bound))
    if settings.prune_slack:
        yield note(say.SLACK(slack=settings.prune_slack))
    if pen.view.explain:
        lines = [Equation(_bound_symbol(pen, fit), [("=", template(WILSON))])]
        if settings.bound != "normal":
            lines.append(Equation(_bound_symbol(pen, fit, "0"), [("=", template("1 - CF^[1/N]"))]))
        yield from (
            Equations(lines),
            note(say.BOUND_WITHOUT_HALF() if settings.bound == "normal" else say.BOUND_WITH_HALF()),
        )


def _weighing(pen: Pen, weighing: Weighing, node: Node, fit: Fit) -> Blocks:
    working = work_weighing(weighing)

    def row(each: LeafWorking, label: str | None = None) -> Row:
        leaf = each.leaf
        name = label or f"[{leaf.id}] {condition(leaf.branch) if leaf.branch else ''}"
        figures = [pen.count(leaf.size), pen.count(leaf.errors), pen.figure(each.bound), pen.figure(each.predicted)]
        return Row([name, *figures], "total" if label else "plain")

    rows = [*map(row, working.subtree), total_row(say.AS_SUBTREE(), [pen.figure(working.subtree_total)], 5)]
    if working.raised_total:
        rows += [*map(row, working.raised), total_row(say.AS_RAISED(), [pen.figure(working.raised_total)], 5)]
    headers = [say.LEAF(), "N", "E", plain(_bound_symbol(pen, fit)), NAMES["predicted_errors"]()]
    yield Heading(node_title(node))
    yield Grid(headers, "lrrrr", [*rows, row(working.leaf, say.AS_LEAF())])
    if pen.view.explain:
        totals = {
            say.AS_SUBTREE(): working.subtree_total,
            say.AS_RAISED(): working.raised_total,
            say.AS_LEAF(): working.leaf.predicted,
        }
        yield Equations([pen.equation([Word(name)], step) for name, step in totals.items() if step])
    yield Paragraph(say.OUTCOMES[weighing.outcome](), "good")


def _cost(pen: Pen, fit: Fit) -> Blocks:
    settings = fit.settings
    phrase = (
        say.COST_OF_AMOUNTS
        if settings.regression
        else say.COST_OF_IMPURITY
        if settings.cost_by_impurity
        else say.COST_OF_ERRORS
    )
    measure = measure_name("sae" if settings.criterion == "mae" else "sse")
    yield note(phrase(size=pen.count(fit.search.size), measure=measure) + say.ALPHA_MEANS())
    if sum(bool(node.split) for node in fit.grown.walk()) > LISTED_LINKS:
        yield note(say.ONLY_WEAKEST(count=LISTED_LINKS))


def _round(pen: Pen, fit: Fit, number: int) -> Blocks:
    rounds = fit.pruned.rounds
    links = {link: work_link(link, fit) for link in rounds[number].links}
    rows = []
    for link, (cost, subtree_cost, alpha) in links.items():
        is_cut, branch = link.node in rounds[number].cut, link.node.branch
        cells = [f"[{link.node.id}] {condition(branch) if branch else ''}", pen.cell(cost), pen.cell(subtree_cost)]
        rows.append(
            Row([*cells, str(link.leaves), pen.figure(alpha), say.WEAKEST() * is_cut], "good" if is_cut else "plain")
        )
    yield Heading(say.ROUND(number=number))
    yield Grid([say.NODE(), "R(t)", "R(T_t)", say.LEAVES(), "α", ""], "lrrrrl", rows)
    if pen.view.explain:
        yield Equations(
            [pen.equation(template("α({t})", t=page.NODE(id=link.node.id)), each.alpha) for link, each in links.items()]
        )
    if rounds[number].leaves <= LISTED_LINKS:
        cut = {node.id for each in rounds[: number + 1] for node in each.cut}
        cut |= {each.node.id for each in fit.pruned.collapses}
        yield tree_diagram(pen, fit, fit.grown.copy(lambda node: node.id in cut))


def _sequence(pen: Pen, fit: Fit) -> Blocks:
    def row(number: int, each: Round) -> Row:
        alpha, cost, score = work_round(each, fit)
        is_kept = number == fit.pruned.chosen_round
        cells = [
            f"T{number}",
            listed(node.id for node in each.cut),
            pen.figure(alpha),
            str(each.leaves),
            pen.cell(cost),
        ]
        return Row(
            [*cells, *([pen.both(score)] if score else []), say.KEPT() * is_kept], "good" if is_kept else "plain"
        )

    scored = [NAMES["mse" if fit.settings.regression else "accuracy"]()] if fit.validation else []
    headers = [say.TREE(), say.CUT_AT(), "α", say.LEAVES(), "R(T)", *scored, ""]
    yield Heading(say.SEQUENCE())
    yield Grid(headers, "ll" + "r" * (len(headers) - 3) + "l", [row(*pair) for pair in enumerate(fit.pruned.rounds)])
    if fit.settings.alpha is None and not fit.validation:
        yield note(say.PICK_ONE())
