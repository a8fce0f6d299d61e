"""The figures that books and course notes print for the built-in tables.

published.csv has each with its source and its exact value, on which two other programs agree. Its verdicts (rounds,
hand-rounding, erratum) are model-labelled.
"""

import csv
import json

import pytest

from support import TESTS, write

with (TESTS / "published.csv").open(encoding="utf-8") as file:
    FIGURES = list(csv.DictReader(file))

NAMES = {"entropy": "H", "conditional_entropy": "H", "gain": "Gain", "split_info": "SplitInfo"}
NAMES |= {"gain_ratio": "GainRatio", "gini": "Gini", "gini_index": "Gini_index"}


def steps_in(item):
    if isinstance(item, dict):
        yield from [item] if "quantity" in item else steps_in(list(item.values()))
    elif isinstance(item, list):
        for child in item:
            yield from steps_in(child)


@pytest.mark.parametrize("command", sorted({figure["command"] for figure in FIGURES}))
def test_the_page_has_the_exact_figures(command, run):
    result = json.loads(run(f"{command} --format json").out)
    for figure in (figure for figure in FIGURES if figure["command"] == command):
        quantity, rows = figure["quantity"], list(map(int, figure["rows"].split()))
        places = [node for node in result["nodes"] if node["rows"] == rows] if rows else [result]
        if quantity in ("split", "prediction"):
            assert figure["exact"] in [str(node[quantity]) for node in places], figure
        else:
            steps = [step for step in steps_in(places) if step["quantity"] == quantity]
            values = [step["value"] for step in steps if not rows or (step["attribute"] or "") == figure["attribute"]]
            assert pytest.approx(float(figure["exact"]), abs=1e-8) in values, figure


def as_answer(figure):
    attribute, detail = figure["attribute"], figure["detail"]
    if detail.startswith("∈"):
        detail = "∈{" + detail[1:].replace("|", ",") + "}"
    subject = attribute + (detail if detail[:1] in "=<∈" else f"={detail}")
    return f"[{figure['node']}]\n{NAMES[figure['quantity']]}({subject or 'D'}) = {figure['printed']}"


@pytest.mark.parametrize("command", sorted({f["command"] for f in FIGURES if f["quantity"] in NAMES}))
def test_check_accepts_what_the_books_print_but_not_their_errata(command, run):
    figures = [figure for figure in FIGURES if figure["command"] == command and figure["quantity"] in NAMES]
    sheets = [write(f"{number}.txt", as_answer(figure)) for number, figure in enumerate(figures)]
    marked = json.loads(run(f"check {command} {' '.join(sheets)} --format json").out)["sheets"]
    expected = {"rounds": {"correct"}, "hand-rounding": {"correct", "rounding"}, "erratum": {"wrong"}}
    for figure, sheet in zip(figures, marked, strict=True):
        assert sheet["answers"][0]["verdict"] in expected[figure["verdict"]], (figure, sheet)
