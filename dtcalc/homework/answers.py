"""An answer sheet's lines: [a node's path], and name = answer."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from dtcalc.words.aliases import HEADINGS
from dtcalc.words.text import fold

MAX_LINE = 2000

_BULLET = re.compile(r"^(?:[-*•]\s+|[①-⑳]|[(（]?(?:\d{1,3}|[a-z])[)）]|\d{1,3}[.、](?!\d)|Q\d+[.:：]|[解答][:：])\s*")
_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_SECTION = re.compile(r"[\[【](.*)[\]】]:?|([^()]*[=<>≤≠][^()]*):|((?:Node|结点) ?\d+)(?: ·.*|:)?")
_AFTER_BRACKET = re.compile(r"(?<=\))\s*[=≈:]")
_NEXT_ANSWER = re.compile(r"(?<=[0-9%])(?:\s*[,;>]\s*|\s{2,})(?=[^\W\d][\w ]{0,30}(?:\([^()]{0,80}\))?\s*[=≈])")
_TEX = {"\\approx": "≈", "\\times": "×", "\\cdot": "×", "²": "^2"}


class Answer(NamedTuple):
    line: int
    text: str
    section: str
    left: str  # empty where the line has no sign of equality
    right: str  # empty where it is not filled in; any comment is still on it


def without_comment(text: str) -> str:
    return _COMMENT.sub("", text).strip()


def parse_sheet(text: str) -> Iterator[Answer]:
    section = ""
    for number, typed in _joined_lines(text):
        line = _BULLET.sub("", typed[: MAX_LINE + 1])
        for spelt, sign in _TEX.items():
            line = line.replace(spelt, sign)
        line = unicodedata.normalize("NFKC", line[1:-1] if re.fullmatch(r"\$[^$]+\$", line) else line).strip()
        if match := _SECTION.fullmatch(line) or _SECTION.fullmatch(without_comment(line)):
            section = "".join(filter(None, match.groups())).strip()
            continue
        left, right = _sides(line)
        is_general_formula = "Σ" in right and not re.search(r"[=≈]", right)
        if without_comment(line) and fold(left) not in HEADINGS and not is_general_formula:
            first, *more = _NEXT_ANSWER.split(without_comment(right))
            if more:
                yield from (Answer(number, each, section, *_sides(each)) for each in (f"{left} = {first}", *more))
            else:
                yield Answer(number, typed, section, left, right if first else "")


def _joined_lines(text: str) -> Iterator[tuple[int, str]]:
    """A line runs on if it ends in an operator, or if the next starts with = or ≈."""
    start, parts = 1, [""]
    for number, line in enumerate((line.strip().lstrip("\ufeff") for line in text.split("\n")), 1):
        if line and parts[-1] and (line[0] in "=≈＝" or re.search(r"[0-9)] [-+×/]$", parts[-1][-3:])):
            parts[-1:] = [without_comment(parts[-1]), line]
        else:
            yield start, " ".join(parts)
            start, parts = number, [line]
    yield start, " ".join(parts)


def _sides(line: str) -> tuple[str, str]:
    """Part the line at its first sign of equality outside brackets."""
    depth = 0
    for index, character in enumerate(line):
        depth += (character in "([{") - (character in ")]}")
        if character in "=≈:" and depth == 0:
            return line[:index].strip(), line[index + 1 :].strip()
    match = _AFTER_BRACKET.search(line)  # a name has a bracket of its own
    return (line[: match.start()], line[match.end() :].strip()) if match else ("", line)
