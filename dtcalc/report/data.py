"""The same results as plain data, for JSON. docs/formats.md describes the keys. Long lists are iterators."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from dtcalc.report.page import workings
from dtcalc.report.pen import Pen
from dtcalc.tables.table import Column, Floats, Table
from dtcalc.trees.fit import Fit
from dtcalc.trees.predict import predictions
from dtcalc.trees.tree import Node
from dtcalc.working.evaluation import Evaluation
from dtcalc.working.pruning import decisions, work_round
from dtcalc.working.scores import Scores
from dtcalc.working.step import Step

Data = dict[str, Any]


def finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _size(value: float) -> float:
    return int(value) if value == int(value) else value


def steps_data(pen: Pen, steps: Iterable[Step]) -> list[Data]:
    result = []
    for step in steps:
        attribute, test, branch = step.at
        data: Data = {"quantity": step.quantity, "attribute": attribute, "value": finite(step.value)}
        if test:
            data["test"] = test
        if branch:
            data["branch"] = branch
        if step.detail:
            data["detail"] = step.detail
        if pen.view.by_hand:
            data["by_hand"] = finite(pen.read(step))
        result.append(data)
    return result


def table_data(table: Table, notices: list[str]) -> Data:
    return {"table": {"rows": len(table), "target": table.target.name, "columns": table.kinds}, "notices": notices}


def _node_data(node: Node, target: Column) -> Data:
    return {
        "id": node.id,
        "parent": node.parent and node.parent.id,
        "branch": node.branch and str(node.branch),
        "size": _size(node.size),
        "prediction": node.prediction(target),
        "split": node.split and node.split.column.name,
        "counts": dict(zip(target.labels, map(_size, node.counts))),
        "stop": node.stop and node.stop.value,
    }


def _nodes_data(pen: Pen, fit: Fit) -> Iterator[Data]:
    for working in workings(fit, pen.view):
        steps = working.steps(every_cut=pen.view.every_cut, all_measures=pen.view.all)
        winners = working.winners() if working.node.split else []
        yield _node_data(working.node, fit.table.target) | {
            "tied": [column.name for column in winners] if len(winners) > 1 else [],
            "rows": fit.table.row_numbers[working.sample.rows].tolist(),
            "steps": steps_data(pen, steps),
        }


def fit_data(pen: Pen, fit: Fit, notices: list[str]) -> Data:
    data = table_data(fit.table, notices)
    if not pen.view.tree_only:
        data["nodes"] = _nodes_data(pen, fit)
        if fit.settings.prune or fit.pruned.collapses:
            data["pruning"] = (each._asdict() | {"steps": steps_data(pen, each.steps)} for each in decisions(fit))
        if fit.pruned.rounds:
            data["sequence"] = (
                {
                    "round": number,
                    "leaves": each.leaves,
                    "kept": number == fit.pruned.chosen_round,
                    "steps": steps_data(pen, filter(None, work_round(each, fit))),
                }
                for number, each in enumerate(fit.pruned.rounds)
            )
    return data | {"tree": (_node_data(node, fit.table.target) for node in fit.tree.walk())}


def prediction_data(estimates: Floats, target: Column) -> Data:
    data: Data = {"predictions": predictions(estimates, target)}
    return data if target.numeric else data | {"shares": [dict(zip(target.labels, row)) for row in estimates.tolist()]}


def scores_data(pen: Pen, scores: Scores, steps: Iterable[Step]) -> Data:
    target = scores.table.target
    return {
        "rows": len(scores.table),
        "predictions": predictions(scores.estimates, target),
        "classes": target.labels,
        "confusion": [list(map(_size, row)) for row in scores.confusion],
        "positive": scores.positive or None,
        "steps": steps_data(pen, steps),
    }


def evaluation_data(pen: Pen, evaluation: Evaluation) -> Data:
    if evaluation.depths:
        depths = [
            {"depth": each.depth, "steps": steps_data(pen, dict.fromkeys(each[1:]))} for each in evaluation.depths
        ]
        return {"depths": depths, "best_depth": evaluation.best_depths[0], "tied_depths": evaluation.best_depths}
    folds = [
        {"training_rows": training, "test_rows": test, "leaves": leaves, "steps": steps_data(pen, [score])}
        for training, test, leaves, score in evaluation.folds
    ]
    test = scores_data(pen, evaluation.scores, evaluation.scores.steps())
    return {"steps": steps_data(pen, [evaluation.mean]), "folds": folds, "test": test}
