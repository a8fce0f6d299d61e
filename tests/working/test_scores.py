"""Scores, held to scikit-learn's."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.tree import DecisionTreeClassifier

import dtcalc
from dtcalc.trees.folds import fold_rows, held_rows

from support import TESTS, page, table

IRIS = pd.read_csv(TESTS.parent / "datasets/iris.csv")


def frames(classes):
    random = np.random.default_rng(classes)
    x = random.normal(size=(300, 3))
    y = x[:, 0] + x[:, 1] + random.normal(size=300)
    frame = pd.DataFrame(x, columns=list("abc")).assign(y=pd.qcut(y, classes, labels=False) if classes else y)
    return frame[:200], frame[200:]


def values(result, quantity):
    return [step["value"] for step in result["steps"] if step["quantity"] == quantity]


@pytest.mark.parametrize("classes", [2, 3])
def test_classification_scores(classes):
    training, test = frames(classes)
    tree = dtcalc.gini(training, test=test, predict=test, max_depth=3, book="sklearn").to_dict()
    peer = DecisionTreeClassifier(max_depth=3, random_state=0).fit(training[list("abc")], training.y)
    guesses, scores = peer.predict(test[list("abc")]), tree["test"]
    assert scores["predictions"] == list(map(str, guesses))
    assert scores["confusion"] == metrics.confusion_matrix(test.y, guesses).tolist()
    assert values(scores, "accuracy") == pytest.approx([metrics.accuracy_score(test.y, guesses)])
    for quantity, expected in zip(
        ("precision", "recall", "f1"), metrics.precision_recall_fscore_support(test.y, guesses)
    ):
        assert values(scores, quantity) == pytest.approx(expected.tolist())
    assert values(scores, "importance") == pytest.approx(peer.feature_importances_.tolist())
    if classes == 2:
        shares = peer.predict_proba(test[list("abc")])[:, 1]
        false, true, _ = metrics.roc_curve(test.y, shares, drop_intermediate=False)
        assert values(scores, "false_positive_rate") + values(scores, "true_positive_rate") == pytest.approx(
            [*false, *true]
        )
        assert values(scores, "auc") == pytest.approx([metrics.roc_auc_score(test.y, shares)])


def test_regression_scores():
    training, test = frames(0)
    scores = dtcalc.regress(training, test=test, max_depth=3).to_dict()["test"]
    peers = (metrics.mean_squared_error, metrics.mean_absolute_error, metrics.r2_score)
    found = [values(scores, quantity)[0] for quantity in ("mse", "mae", "r2")]
    assert found == pytest.approx([peer(test.y, scores["predictions"]) for peer in peers])


def test_a_class_that_training_never_had_counts_as_wrong():
    scores = dtcalc.id3(table("a=p,q; y=Y,N"), test=table("a=p,q; y=Y,M")).to_dict()["test"]
    assert (values(scores, "accuracy"), values(scores, "precision")) == ([0.5], [1, 0, None])


def test_the_best_depth_for_the_petals():
    result = dtcalc.evaluate("id3", "iris_petals_train", test="iris_petals_test", depths="1-14")
    assert (result.to_dict()["tied_depths"], result.score) == ([3, 4, 5, 6], 0.96)
    assert "Best depth: 3" in page(result)


@pytest.mark.parametrize("options", [{}, {"prune": "pessimistic"}])
def test_one_growth_serves_every_depth(options):
    depths = dtcalc.evaluate("c45", "watermelon2a", cv=3, depths=[0, 1, 2, 3], **options).to_dict()["depths"]
    apart = [dtcalc.evaluate("c45", "watermelon2a", cv=3, max_depth=depth, **options).score for depth in range(4)]
    assert [values(depth, "accuracy")[0] for depth in depths] == pytest.approx(apart)


def test_folds_are_stratified_seeded_and_tested_on_unseen_rows():
    iris = dtcalc.gini("iris", max_depth=0).fit.table
    folds = fold_rows(iris, 10, seed=4)
    assert sorted(np.concatenate(folds)) == list(range(150))
    assert {tuple(np.bincount(iris.target.codes[rows])) for rows in folds} == {(5, 5, 5)}
    assert np.bincount(iris.target.codes[held_rows(iris, 0.3, 0, "")]).tolist() == [15, 15, 15]
    assert not np.array_equal(folds[0], fold_rows(iris, 10, seed=5)[0])
    by_hand = [np.mean(dtcalc.gini(IRIS.drop(rows)).predict(IRIS.iloc[rows]) == IRIS.species[rows]) for rows in folds]
    assert dtcalc.evaluate("gini", "iris", cv=10, seed=4).score == pytest.approx(np.mean(by_hand))


@pytest.mark.parametrize(
    ("options", "expected"),
    [("--cv 99", "14 rows"), ("--cv 1", "from 2 up"), ("--cv 3 --holdout 0.3", "Give one"), ("--depths 5-2", "1-14")],
)
def test_evaluations_that_cannot_be_made(options, expected, refusal):
    assert expected in refusal(f"evaluate id3 play_tennis {options}")
