"""What a user can say about how much is shown, and how."""

from typing import NamedTuple

PLOTS = ("cuts", "regions", "roc", "depth")
MAX_DIGITS = 12
SHOWN_SPLITS = 30
SHOWN_ROWS = 200


class View(NamedTuple):
    explain: bool = False
    every_cut: bool = False
    all: bool = False
    node: str | None = None
    levels: int | None = None
    tree_only: bool = False
    digits: int = 4
    by_hand: bool = False
    plot: str | None = None
