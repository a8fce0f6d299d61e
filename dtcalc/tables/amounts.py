"""Numbers as people type them: 125K, 1,200, $90, 45%, 1e3, 0,697."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from dtcalc.tables.table import Column, Unit

LARGEST = 1e100  # so that squares and their sums stay finite
SCALES = {"": 0, "%": -2, "k": 3, "K": 3, "千": 3, "w": 4, "W": 4, "万": 4, "M": 6, "亿": 8}  # powers of ten

_AMOUNT = re.compile(
    r"(?P<sign>[-+]?)(?P<prefix>[$€£¥]?) ?(?P<late_sign>-?)(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?)\.?"
    r"(?P<exponent>[eE][-+]?[0-9]{1,3})? ?(?P<suffix>[%$€£¥]|°?[^\W\d_]{1,5}|°|)"
)
_DIGITS = {
    ".": re.compile(r"[0-9]*\.?[0-9]+|[1-9][0-9]{0,2}([,' ][0-9]{2})*([,' ][0-9]{3})+(\.[0-9]+)?"),
    ",": re.compile(r"[0-9]*,?[0-9]+|[1-9][0-9]{0,2}([.' ][0-9]{3})+(,[0-9]+)?"),
}
_WITHOUT_GROUPS = {".": str.maketrans("", "", ",' "), ",": str.maketrans(",", ".", ".' ")}


class Amount(NamedTuple):
    value: float
    unit: Unit


def _parts(text: str) -> re.Match[str] | None:
    text = unicodedata.normalize("NFKC", text).replace("−", "-").strip()
    if text.startswith("(") and text.endswith(")"):  # an accountant's minus
        text = "-" + text[1:-1]
    return _AMOUNT.fullmatch(text) if len(text) < 60 else None


def parse_amount(text: str, decimal: str = ".") -> Amount | None:
    """`decimal` settles only what is ambiguous, such as 1,200."""
    if parts := _parts(text):
        for mark in (decimal, "," if decimal == "." else "."):
            if _DIGITS[mark].fullmatch(parts["digits"]):
                value = float(parts["digits"].translate(_WITHOUT_GROUPS[mark]) + (parts["exponent"] or ""))
                value = 0.0 - value if "-" in parts["sign"] + parts["late_sign"] else value
                return Amount(value, Unit(parts["prefix"], parts["suffix"])) if abs(value) < LARGEST else None
    return None


def decimal_comma_example(columns: Sequence[Sequence[str]], separator: str) -> str | None:
    """A cell that shows a comma to be this file's decimal mark, if it is."""
    numbers = [[parts["digits"] for text in column if (parts := _parts(text))] for column in columns]
    numbers = [found for found, column in zip(numbers, columns) if 2 * len(found) > len(column)]

    def only(mark: str, other: str) -> str | None:
        digits = (text for column in numbers for text in column)
        return next(
            (text for text in digits if _DIGITS[mark].fullmatch(text) and not _DIGITS[other].fullmatch(text)), None
        )

    if only(".", ","):
        return None
    if separator != ";":
        return only(",", ".")
    # Beside 950, both 1,200 and 1.200 are more likely twelve hundred than 1.2.
    marks = ((column, "." if any(text.isdigit() and len(text) > 2 for text in column) else ",") for column in numbers)
    return only(",", ".") or next((text for column, mark in marks for text in column if mark in text), None)


def parse_column(texts: Sequence[str], decimal: str, like: Column | None = None) -> tuple[list[float], Unit]:
    """Each text as a number in one unit: that of `like`, or else the commonest. NaN for one that is no number."""
    amounts = [parse_amount(text, decimal) for text in texts]
    if like:
        unit, typical = like.unit, like.typical
    else:
        found = [amount for amount in amounts if amount]
        prefix = next((amount.unit.prefix for amount in found if amount.unit.prefix), "")
        suffixes = Counter(amount.unit.suffix for amount in found).most_common(1)
        unit = Unit(prefix, suffixes[0][0] if suffixes else "")
        typical = float(np.median([abs(value) for value, own in found if own.suffix == unit.suffix] or [0]))
    in_doubt = {"", *(SCALES if like and not unit.suffix else ())}
    return [_in_unit(amount, unit, typical, in_doubt) if amount else math.nan for amount in amounts], unit


def _in_unit(amount: Amount, unit: Unit, typical: float, in_doubt: set[str]) -> float:
    """Among 125K and 70K, a bare 90000 is 90K, but a bare 90 has only lost its K. In the same way, a new row's 90K is
    90 if the training table left the K out."""
    value, (prefix, suffix) = amount
    if prefix and unit.prefix and prefix != unit.prefix:
        return math.nan
    if suffix == unit.suffix or (suffix.lower() == unit.suffix.lower() != "m"):
        return value
    if suffix not in SCALES or unit.suffix not in SCALES:
        return math.nan if suffix else value
    scaled = float(Decimal(repr(value)).scaleb(SCALES[suffix] - SCALES[unit.suffix]))
    if suffix not in in_doubt or not value:
        return scaled
    if not typical or (unit.suffix == "%" and abs(value) > 1):
        return value
    return min(value, scaled, key=lambda guess: abs(math.log(abs(guess)) - math.log(typical)) if guess else math.inf)
