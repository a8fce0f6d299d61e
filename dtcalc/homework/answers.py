"""An answer sheet's lines: [a node's path], and name = answer."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

MAX_LINE = 2000

_BULLET = re.compile(r"^(?:[-*•]\s+|\(?\d{1,3}[.)、]\s*)")
_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_SECTION = re.compile(r"[\[【](.*)[\]】]:?")
_AFTER_BRACKET = re.compile(r"(?<=\))\s*[=≈:]")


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
    for number, typed in enumerate(text.split("\n"), 1):
        line = unicodedata.normalize("NFKC", typed[: MAX_LINE + 1].replace("²", "^2")).strip().lstrip("\ufeff")
        if match := _SECTION.fullmatch(line) or _SECTION.fullmatch(without_comment(line)):
            section = match[1].strip()
        elif without_comment(line):
            left, right = _sides(_BULLET.sub("", line))
            yield Answer(number, typed.strip(), section, left, right if without_comment(right) else "")


def _sides(line: str) -> tuple[str, str]:
    """Part the line at its first sign of equality outside brackets."""
    depth = 0
    for index, character in enumerate(line):
        depth += (character in "([{") - (character in ")]}")
        if character in "=≈:" and depth == 0:
            return line[:index].strip(), line[index + 1 :].strip()
    match = _AFTER_BRACKET.search(line)  # a name has a bracket of its own
    return (line[: match.start()], line[match.end() :].strip()) if match else ("", line)
