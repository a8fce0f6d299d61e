"""Which cells are gaps, and which spellings are one value."""

import re
from collections.abc import Sequence

from dtcalc.words.text import fold, squeeze

GAPS = frozenset({"", "?", "？", "-", "—", "－"})
NUMBER_GAPS = GAPS | {"n/a", "na", "nan", "null", "<na>", "--", "–", "n.a."}
SPREADSHEET_ERRORS = frozenset({"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!"})

_GENOTYPE = re.compile(r"(([a-z])\2)+")
_INITIALS = ({"y", "n"}, {"t", "f"}, {"m", "f"})


def word_gaps(texts: Sequence[str]) -> frozenset[str]:
    """The gap marks of a column of words: beside '+', a '-' is a value."""
    return GAPS - {"-", "—", "－"} if {"+", "＋"} & set(texts) else GAPS


def case_carries_meaning(texts: Sequence[str]) -> bool:
    """True of AA, Aa, aa and of A, a, B, b; not of Yes, yes or of Y, y, N, n."""
    keys = {fold(text) for text in texts}
    if keys in _INITIALS:
        return False
    return all(len(key) == 1 or _GENOTYPE.fullmatch(key) for key in keys)


def value_key(text: str, match_case: bool = False) -> str:
    """What two spellings of one value share. A full stop after a value is no part of it."""
    key = squeeze(text) if match_case else fold(text)
    return key.rstrip(".。") or key


def spellings(texts: Sequence[str], match_case: bool) -> list[list[int]]:
    """The indices of `texts`, grouped by the value that they spell, in order of first appearance."""
    groups: dict[str, list[int]] = {}
    for index, text in enumerate(texts):
        groups.setdefault(value_key(text, match_case), []).append(index)
    return list(groups.values())
