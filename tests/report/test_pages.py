"""Whole pages, as files that can be read. Their figures are held to the books' in test_published.py."""

import json

import pytest

from support import TESTS, from_columns, write


@pytest.mark.parametrize("path", sorted((TESTS / "report/pages").iterdir()), ids=lambda path: path.stem)
def test_the_page(path, run):
    command, _, expected = path.read_text(encoding="utf-8").partition("\n")
    assert run(command.removeprefix("$ dtcalc ")).out == expected


def test_narrowing(run):
    assert run("id3 --node Outlook=Rain").out == run("id3 --node 6").out
    assert [
        run(f"id3 {options}").out.count("\nNode ") for options in ("--node 6", "--levels 2", "--node 6 --levels 2")
    ] == [1, 4, 3]
    assert run("id3 --tree-only").out.splitlines()[0] == "[1] all 14 rows"
    assert "nodes" not in json.loads(run("id3 --tree-only --format json").out)


def test_a_large_tree_shows_30_splits_but_json_is_whole(run):
    write("t.csv", from_columns({"x": range(41), "y": "YN" * 21}))
    assert [run(f"gini t.csv {more}").out.count("Split on") for more in ("", "--levels 41")] == [30, 40]
    assert len(json.loads(run("gini t.csv --format json").out)["nodes"]) == 81


def test_the_json(run):
    result = json.loads(run("id3 --format json").out)
    assert result["table"]["columns"]["Day"] == "ignored"
    assert result["notices"] == ["Day names the rows, so it is no attribute. To use it: --categorical Day"]
    node = {"id": 2, "parent": 1, "branch": "Outlook=Sunny", "size": 5, "prediction": "No", "split": "Humidity"}
    assert node.items() <= result["tree"][1].items() <= result["nodes"][1].items()
    assert result["nodes"][1]["rows"] == [1, 2, 8, 9, 11]
