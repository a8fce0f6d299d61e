"""Predictions, test scores and evaluations."""

from collections.abc import Iterator, Sequence

import numpy as np

from dtcalc.report.charts import depth_chart
from dtcalc.report.document import Blocks, Equations, Grid, Heading, Listing, Paragraph, Row
from dtcalc.report.grids import total_row
from dtcalc.report.pen import Pen, condition
from dtcalc.report.reasons import measure_name, note
from dtcalc.report.tree import rule_of, written_prediction
from dtcalc.report.view import SHOWN_ROWS, SHOWN_SPLITS
from dtcalc.tables.table import MISSING, UNSEEN, Column, Floats, Table
from dtcalc.trees.predict import descend, predictions
from dtcalc.trees.splits import Branch
from dtcalc.trees.tree import Node
from dtcalc.words import page
from dtcalc.words import pruning as say
from dtcalc.words.notation import NAMES
from dtcalc.words.phrase import listed
from dtcalc.working.evaluation import Evaluation
from dtcalc.working.scores import Scores
from dtcalc.working.step import Step

TRACED_ROWS = 3


def _estimate(pen: Pen, estimate: Sequence[float], target: Column) -> str:
    if target.numeric:
        return written_prediction(pen, estimate[0])
    return ", ".join(f"P({label}) = {pen.number(share)}" for label, share in zip(target.labels, estimate))


def prediction_blocks(pen: Pen, tree: Node, rows: Table, estimates: Floats) -> Blocks:
    yield Heading(say.PREDICTION(), 1)
    yield from map(note, rows.notices)
    target = rows.target
    traced = min(len(rows), SHOWN_SPLITS) if pen.view.explain or len(rows) <= TRACED_ROWS else 0
    for row, guess in enumerate(predictions(estimates[:traced], target)):
        if len(rows) > 1:
            yield Heading(f"{page.ROW()} {rows.row_name(row)}")
        yield Listing(list(_trace(pen, tree, rows, row)))
        shares = "" if target.numeric else f" · {_estimate(pen, estimates[row].tolist(), target)}"
        yield Paragraph(f"{target.name} = {written_prediction(pen, guess)}{shares}", "good")
    if traced < len(rows):
        yield from _each_row(pen, rows, estimates, labelled=False)


def _trace(pen: Pen, tree: Node, rows: Table, row: int) -> Iterator[str]:
    for node, arrived, _ in descend(tree, rows, np.array([row])):
        estimate = _estimate(pen, node.estimate, rows.target)
        weight = "" if arrived.size == 1 else f"(×{pen.count(arrived.size)}) "
        if not node.split:
            yield weight + say.TRACE_LEAF(id=node.id, estimate=estimate, rule=rule_of(pen, node, rows.target))
            continue
        column = rows.named[node.split.column.name]
        position, facts = int(node.split.route(column, arrived.rows)[0]), {"id": node.id, "name": column.name}
        if position == MISSING:
            filled = (child for child in node.children if child.size)
            shares = (
                f"{condition(Branch(node.split, c.position))} {pen.count(c.size)}/{pen.count(node.size)}"
                for c in filled
            )
            yield weight + say.TRACE_GAP(shares=listed(shares), **facts)
        elif position == UNSEEN:
            yield weight + say.TRACE_UNSEEN(estimate=estimate, **facts)
        else:
            yield weight + say.TRACE_TEST(
                value=column.text(row), branch=condition(Branch(node.split, position)), **facts
            )


def _each_row(pen: Pen, rows: Table, estimates: Floats, *, labelled: bool) -> Blocks:
    target, lines = rows.target, []
    for row, guess in enumerate(predictions(estimates[:SHOWN_ROWS], target)):
        is_wrong = labelled and not target.numeric and guess != target.text(row)
        shares = [] if target.numeric else map(pen.number, estimates[row].tolist())
        cells = [rows.row_name(row), *[target.text(row)] * labelled, written_prediction(pen, guess), *shares]
        lines.append(Row([*cells, say.WRONG_MARK() * is_wrong], "bad" if is_wrong else "plain"))
    shares = [f"P({label})" for label in target.labels[: estimates.shape[1]]]
    headers = [page.ROW(), *[say.ACTUAL()] * labelled, say.PREDICTED(), *shares, ""]
    yield Grid(headers, "l" + ("r" if target.numeric else "l") * (1 + labelled) + "r" * len(shares) + "l", lines)
    if len(rows) > len(lines):
        yield note(f"{say.MORE_ROWS(count=len(rows) - len(lines))} {say.ALL_PREDICTIONS()}")


def test_blocks(pen: Pen, scores: Scores, importances: Sequence[tuple[Step, Step]]) -> Blocks:
    yield Heading(say.TEST(source=scores.table.source, count=len(scores.table)), 1)
    yield from map(note, scores.table.notices)
    yield from _each_row(pen, scores.table, scores.estimates, labelled=True)
    yield from _score_blocks(pen, scores)
    rows = [Row([str(removed.at.attribute), pen.figure(removed), pen.figure(share)]) for removed, share in importances]
    yield Grid([page.ATTRIBUTE(), NAMES["impurity_removed"](), NAMES["importance"]()], "lrr", rows)


def _score_blocks(pen: Pen, scores: Scores) -> Blocks:
    labels = scores.table.target.labels
    if scores.confusion:
        rows = [Row([label, *map(pen.count, counts)]) for label, counts in zip(labels, scores.confusion)]
        yield Grid([say.CONFUSION(), *labels], "l" + "r" * len(labels), rows)
    yield Equations([pen.equation(pen.symbol(step.quantity), step) for step in scores.overall])
    if scores.classes:
        rows = [Row([label, *map(pen.both, steps)]) for label, steps in zip(labels, scores.classes)]
        yield Grid([page.CLASS(), *(NAMES[step.quantity]() for step in scores.classes[0])], "lrrr", rows)
    if scores.area:
        yield Paragraph(say.ROC(name=scores.positive))
        rows = [Row([pen.figure(at) if at else "", pen.both(false), pen.both(true)]) for at, false, true in scores.roc]
        headers = [f"P({scores.positive}) ≥", say.FALSE_RATE(), say.TRUE_RATE()]
        yield Grid(headers, "lrr", [*rows, total_row(NAMES["auc"](), [pen.figure(scores.area)], 3)])
        if pen.view.explain:
            yield Equations([pen.equation(pen.symbol("auc"), scores.area)])


def evaluation_blocks(pen: Pen, evaluation: Evaluation, seed: int, tested_on: Table | None) -> Blocks:
    folds, quantity = evaluation.folds, evaluation.mean.quantity
    if tested_on:
        yield Heading(say.TESTED_ON(count=len(tested_on), source=tested_on.source))
    elif len(folds) > 1:
        yield Heading(say.CROSS_VALIDATION(count=len(folds), seed=seed))
    else:
        yield Heading(say.HOLDOUT(test=folds[0].test_rows, training=folds[0].training_rows, seed=seed))
    if evaluation.depths:
        yield from _depths(pen, evaluation)
        return
    if len(folds) > 1:
        rows = [Row([str(number), *map(str, fold[:3]), pen.both(fold.score)]) for number, fold in enumerate(folds, 1)]
        headers = [say.FOLD(), say.TRAINING_ROWS(), say.TEST_ROWS(), say.LEAVES(), NAMES[quantity]()]
        yield Grid(headers, "lrrrr", [*rows, total_row(say.MEAN(), [pen.figure(evaluation.mean)], 5)])
        yield Heading(say.POOLED())
    yield from _score_blocks(pen, evaluation.scores)


def _depths(pen: Pen, evaluation: Evaluation) -> Blocks:
    best, quantity = evaluation.best_depths, evaluation.mean.quantity
    scored = [NAMES[quantity]()] if quantity == "accuracy" else []
    rows = []
    for each in evaluation.depths:
        mark = page.BEST() if each.depth == best[0] else page.TIED() * (each.depth in best)
        figures = [pen.figure(each.training_error), pen.figure(each.test_error), *[pen.both(each.score)] * len(scored)]
        rows.append(Row([str(each.depth), *figures, mark], "good" if mark else "plain"))
    yield Grid(
        [say.DEPTH(), say.TRAINING_ERROR(), say.TEST_ERROR(), *scored, ""], "lrr" + "r" * len(scored) + "l", rows
    )
    yield depth_chart(evaluation)
    score = next(each.score for each in evaluation.depths if each.depth == best[0])
    text = say.BEST_DEPTH(depth=best[0], measure=measure_name(quantity), value=pen.figure(score))
    yield Paragraph(text + (say.DEPTHS_TIE(depths=listed(best)) if len(best) > 1 else ""), "good")
