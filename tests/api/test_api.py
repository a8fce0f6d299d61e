import doctest
from importlib.resources import files

import pandas as pd
import pytest

import dtcalc

from support import TESTS


def test_the_packages_own_example():
    assert doctest.testmod(dtcalc) == (0, 2)


def test_a_tree_from_a_dataframe():
    frame = pd.read_csv(TESTS.parent / "datasets/play_tennis.csv")
    tree = dtcalc.id3(frame)
    gains = tree.steps.query("node == 1 and quantity == 'gain'").set_index("attribute").value
    assert gains.to_dict() == pytest.approx(
        {"Outlook": 0.247, "Temperature": 0.029, "Humidity": 0.152, "Wind": 0.048}, abs=5e-4
    )
    assert tree.predict(frame) == frame.PlayTennis.tolist()
    assert tree.check("H(D) = 0.940").passed
    assert "<math" in dtcalc.id3(frame, explain=True)._repr_html_()


def test_a_result_keeps_its_language():
    tree = dtcalc.id3("play_tennis", lang="zh")
    assert (tree.rules[0][:2], "信息熵" in repr(tree), dtcalc.id3("play_tennis").rules[0][:2]) == ("如果", True, "IF")


def test_two_pages_in_one_notebook_keep_their_anchors_apart():
    first, second = dtcalc.id3(), dtcalc.gini()
    anchor = first._repr_html_().split('<h2 id="')[1].split('"')[0]
    assert f'href="#{anchor}"' in first._repr_html_()
    assert anchor not in second._repr_html_()


def test_a_misspelt_keyword_is_not_ignored():
    with pytest.raises(TypeError, match="maxdepth"):
        dtcalc.id3(maxdepth=1)


def test_the_package_is_typed():
    assert (files("dtcalc") / "py.typed").is_file()


def test_in_a_notebook_the_text_form_is_whole(monkeypatch):
    expected = repr(dtcalc.id3())
    monkeypatch.setattr("rich.console._is_jupyter", lambda: True)
    assert repr(dtcalc.id3()) == expected
