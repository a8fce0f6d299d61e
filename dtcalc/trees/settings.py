"""Everything that decides which tree grows. A method and a book are each a row of these settings."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple


class Settings(NamedTuple):
    method: str = "id3"
    book: str = "default"

    # Conventions
    criterion: str = "entropy"
    split: str = "multiway"
    by_ratio: bool = False
    mean_filter: bool = False
    base: str = "2"
    choose: Sequence[str] = ()
    threshold: Sequence[str] = ()  # prescribed cuts, as COLUMN=VALUE
    empty_branches: bool = True
    cuts_at_values: bool = False  # move a cut down from the midpoint to a value in the table
    tolerance: float = 1e-10  # scores this close are tied; for regression, in units of the node's own spread

    # Stopping
    max_depth: int | None = None
    min_samples_split: float = 0
    min_samples_leaf: float = 0
    min_gain: float = 0
    min_impurity: float = 0
    max_features: int | None = None
    seed: int = 0

    # Pruning
    prune: str | None = None
    alpha: float | None = None
    confidence: float = 0.25
    bound: str = "c45"

    # Where Weka's J48 departs from a hand calculation
    two_large_branches: bool = False  # the least leaf size binds only two branches of a split
    cut_side_share: float = 0  # each side of a cut needs this share of the rows per class, up to 25 rows
    cut_penalty: bool = False  # a cut's gain loses log(cuts tried) / rows
    many_valued_share: float = math.inf  # an attribute with this many values per row stays out of the mean gain
    mean_slack: float = 0
    needs_gain: bool = False
    collapse: bool = False  # undo subtrees that mend no training error
    prune_slack: float = 0
    raise_subtrees: bool = False
    least_gap: float = 0  # no cut lies between values this close

    # Where scikit-learn departs
    single_precision: bool = False
    gain_by_share: bool = False  # --min-gain is held against the gain times the node's share of all rows
    cost_by_impurity: bool = False
    one_link_a_round: bool = False

    @property
    def regression(self) -> bool:
        return self.method == "regress"

    @property
    def bits_per_unit(self) -> float:
        return math.log2(math.e if self.base == "e" else float(self.base))

    def loss_factor(self, size: float) -> float:
        """What turns a group's figure into a sum over its rows. Squared and absolute errors are that already."""
        return 1 if self.criterion in ("sse", "mae") else size


METHODS: dict[str, dict[str, Any]] = {
    "id3": {},
    "c45": {"by_ratio": True, "mean_filter": True},
    "gini": {"criterion": "gini", "split": "one-vs-rest"},
    "regress": {"criterion": "sse", "split": "one-vs-rest"},
}

_J48 = {
    "min_samples_leaf": 2,
    "two_large_branches": True,
    "cut_side_share": 0.1,
    "cut_penalty": True,
    "cuts_at_values": True,
    "least_gap": 1e-5,
    "many_valued_share": 0.3,
    "mean_slack": 0.001,
    "needs_gain": True,
    "tolerance": 1e-6,
    "collapse": True,
    "prune": "pessimistic",
    "bound": "j48",
    "prune_slack": 0.1,
    "raise_subtrees": True,
}
_SKLEARN = {
    "single_precision": True,
    "least_gap": 1e-7,
    "gain_by_share": True,
    "cost_by_impurity": True,
    "one_link_a_round": True,
}


class Book(NamedTuple):
    """What a book changes in each method. A program has only the methods that it lists."""

    settings: dict[str, dict[str, Any]]
    is_program: bool = False
    sorted_classes: bool = False


BOOKS = {
    "default": Book({}),
    "zhou": Book({"gini": {"split": "multiway"}}),
    "lihang": Book({"id3": {"empty_branches": False}, "c45": {"empty_branches": False, "mean_filter": False}}),
    "mitchell": Book({}),
    "quinlan": Book({method: {"cuts_at_values": True} for method in METHODS}),
    "han": Book({"gini": {"split": "subsets"}}),
    "weka": Book({"c45": _J48}, is_program=True),
    "sklearn": Book({"gini": _SKLEARN, "regress": _SKLEARN}, is_program=True, sorted_classes=True),
}

CLASS_CRITERIA = ("entropy", "gini", "error")
AMOUNT_CRITERIA = ("sse", "mae", "sd")
CRITERIA_OF = {
    "id3": CLASS_CRITERIA,
    "c45": ("entropy",),
    "gini": ("gini", "entropy", "error"),
    "regress": AMOUNT_CRITERIA,
}
CHOICES = {
    "book": tuple(BOOKS)[1:],
    "criterion": (*CLASS_CRITERIA, *AMOUNT_CRITERIA),
    "split": ("multiway", "one-vs-rest", "subsets"),
    "base": ("2", "e", "10"),
    "prune": ("pre", "post", "pessimistic", "cost-complexity", "none"),
    "bound": ("c45", "normal", "j48"),
}
