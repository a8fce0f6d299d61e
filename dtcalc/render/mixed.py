"""Equations for formats whose readers do not agree on how to escape a character inside mathematics."""

import re
from collections.abc import Iterator
from itertools import groupby

from dtcalc.report.document import Equation, Math, Script, Word, plain

_MARKUP = re.compile(r'[\\{}$&#%^~<>`*\[\]|_"]')


def maths_and_text(line: Equation) -> Iterator[Math | str]:
    """The equation in runs. A side that holds a name such as a|b or 50% comes as plain text."""
    for is_text, parts in groupby(line.parts, _has_markup):
        pieces = [piece for part in parts for piece in part]
        yield plain(pieces) if is_text else pieces


def _has_markup(pieces: Math) -> bool:
    texts = (
        piece.text if isinstance(piece, Word) else plain(piece.script) if isinstance(piece, Script) else ""
        for piece in pieces
    )
    return any(_MARKUP.search(re.sub("^Gain_ratio$|^Gini_index$| [<>] ", "", text)) for text in texts)
