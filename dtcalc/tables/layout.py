"""How a text lays out its table: the separator, where the table starts, and whether it has a header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from dtcalc.tables.amounts import parse_amount
from dtcalc.tables.values import NUMBER_GAPS
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError

SAMPLE_ROWS = 300
SPACES = " "

Rows = list[list[str]]

_NAMED = {"tab": "\t", "\\t": "\t", "space": SPACES, "comma": ",", "semicolon": ";"}
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*--)[-|:+ \t]+$", re.MULTILINE)
_WORD = re.compile(r'"[^"]*"(?!\S)|\S+')
_PADDED_CELL = re.compile(r"\S+(?: \S+)*")


class Csv(NamedTuple):
    text: str  # line for line with the user's file
    separator: str
    typed: str  # the separator in the user's file


def to_csv(text: str, separator: str | None) -> Csv:
    text = text.rstrip() if text[-2:].isspace() else text
    if "```" in text[:1000]:  # pasted with its Markdown fence
        text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    if match := _SEP_LINE.match(text[:100]):
        separator = separator or match[1]
        text = "\n" * match[0].count("\n") + text[match.end() :]
    separator = _NAMED.get(separator or "", separator)
    if separator and (len(separator) != 1 or separator in '"\n\r'):
        raise InputError(say.BAD_SEPARATOR())

    head = "\n".join(text[:1_000_000].split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS])
    if separator in (None, "|") and _MARKDOWN_RULE.search(head):
        return Csv(_joined([_markdown_cells(line) for line in text.split("\n")]), ",", "|")
    separator = separator or _guess_separator(head)
    if separator == SPACES:
        cell = max(_WORD, _PADDED_CELL, key=lambda pattern: _agreement(_spaced(head, pattern))[0])
        return Csv(_joined(_spaced(text, cell)), ",", separator)
    if separator == "，":  # typed by hand, so both commas may be there
        return Csv(text.replace("，", ","), ",", separator)
    if not separator.isascii():
        return Csv(text.replace(separator, "\x1f"), "\x1f", separator)
    return Csv(text, separator, separator)


def sample(text: str, separator: str) -> Rows:
    """The first rows, with their cells stripped."""
    whole_lines = text[: text.find("\n", 4_000_000) + 1 or None]
    reader = csv.reader(io.StringIO(whole_lines), delimiter=separator, skipinitialspace=True)
    rows: Rows = []
    try:
        rows.extend([cell.strip() for cell in row] for row in islice(reader, SAMPLE_ROWS))
    except csv.Error as error:
        raise InputError(say.LONG_CELL(line=len(rows) + 1, limit=csv.field_size_limit())) from error
    return rows


def _guess_separator(head: str) -> str:
    """The separator that gives most lines the same number of cells; the earlier in the list on a tie."""
    readings = {mark: sample(head, mark) if mark in head else [] for mark in "\t;,|；"}
    readings["，"] = sample(head.replace("，", ","), ",") if "，" in head else []
    best = max(readings, key=lambda mark: _agreement(readings[mark]))
    agreeing = _agreement(readings[best])[0]
    by_spaces = max(_agreement(_spaced(head, cell))[0] for cell in (_WORD, _PADDED_CELL))
    lines = [line for line in head.split("\n") if line.strip()]
    # Cells hold spaces more often than commas, so spaces must do better, and the first line must bear them out.
    if by_spaces > agreeing and (2 * agreeing < len(lines) or (by_spaces == len(lines) and best not in lines[0])):
        return SPACES
    return best if agreeing else ","


def _agreement(rows: Rows) -> tuple[int, bool]:
    """How many rows have the commonest number of cells, two at least; and whether the first row is one."""
    widths = [len(row) for row in rows if any(row)]
    common = Counter(width for width in widths if width > 1).most_common(1)
    return (common[0][1], widths[0] == common[0][0]) if common else (0, False)


def _spaced(text: str, cell: re.Pattern[str]) -> Rows:
    return [[word.strip('"') for word in cell.findall(line)] for line in text.split("\n")]


def _markdown_cells(line: str) -> list[str]:
    if _MARKDOWN_RULE.match(line):
        return []
    inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
    return [
        re.sub(r"^\*\*(.+)\*\*$", r"\1", cell.strip()).replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)
    ]


def _joined(rows: Rows) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def reach(row: Sequence[str]) -> int:
    """How many cells a row has, up to its last filled one."""
    return next((index + 1 for index in reversed(range(len(row))) if row[index]), 0)


def first_line(rows: Rows) -> int:
    """The index of the table's first row. A title above it fills few cells, or does not part as the rows do."""
    filled = [row for row in rows if any(row)]
    width = Counter(map(reach, reversed(filled))).most_common(1)[0][0]
    length = Counter(map(len, filled)).most_common(1)[0][0]
    margin = min(next(index for index, cell in enumerate(row) if cell) for row in filled)
    for index, row in enumerate(rows):
        cells = sum(map(bool, row))
        sparse = reach(row) < width and 2 * cells <= max(2, width - margin)
        commented = cells > 0 and row[0].startswith(("# ", "//"))
        misfit = cells > 0 and width != reach(row) != length and _header_follows(rows[index + 1 :], width)
        if cells and not (sparse or commented or misfit):
            return index
    return rows.index(filled[0])


def _header_follows(rows: Rows, width: int) -> bool:
    fitting = [row for row in rows if reach(row) == width]
    return len(fitting) > 3 and all(vote is not True for vote in _votes(fitting))


def header_verdict(rows: Rows) -> tuple[bool, bool]:
    """Whether the first row is a header, and whether that is in doubt."""
    first = rows[0]
    if len(first) > 2 and first == [str(number) for number in range(len(first))]:
        return True, True  # pandas' own names for unnamed columns
    votes = _votes(rows)
    cast = [bool(vote) for vote in votes if vote is not None]
    if any(vote is False and _mostly_numbers(column[1:]) for vote, column in zip(votes, _columns(rows))):
        return True, False
    needed = 1 / 2 if cast and cast[-1] else 2 / 3
    looks_like_data = sum(cast) > needed * len(cast)
    return not looks_like_data, any(cast)


def _votes(rows: Rows) -> list[bool | None]:
    """For each column, whether its first cell is like those below it; None where that tells nothing."""
    rows = [rows[0], *(row for row in rows if row != rows[0])]  # a header may come again, where files were joined
    votes: list[bool | None] = []
    for first, *below in _columns(rows):
        if not first or not below:
            votes.append(None)
        elif first in below or first == "?":
            votes.append(True)
        elif _mostly_numbers(below):
            votes.append(parse_amount(first) is not None or (None if first.casefold() in NUMBER_GAPS else False))
        else:
            votes.append(False if len(set(below)) < len(below) or len(below) < 5 else None)
    return votes


def _columns(rows: Rows) -> Rows:
    return [[row[index] if index < len(row) else "" for row in rows[:100]] for index in range(len(rows[0]))]


def _mostly_numbers(cells: Sequence[str]) -> bool:
    known = [cell for cell in cells if cell.casefold() not in NUMBER_GAPS]
    return sum(parse_amount(cell) is not None for cell in known) > 0.8 * len(known)
