"""What the first rows of a CSV text tell about how to parse all of it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dtcalc.tables import layout
from dtcalc.tables.amounts import decimal_comma_example
from dtcalc.tables.options import Reading
from dtcalc.tables.parse import are_many_plain_numbers
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError
from dtcalc.words.text import find

MAX_COLUMNS = 2000


class Survey(NamedTuple):
    start: int  # how many lines stand above the first row of data
    names: list[str]
    has_header: bool
    decimal: str
    plain: list[bool]  # which columns are plain numbers, which pandas can parse
    widest: int  # the most cells in any of these rows
    short_lines: frozenset[int]


def survey(name: str, text: layout.Csv, reading: Reading, expected: Sequence[str], notices: list[str]) -> Survey:
    """A row with most of the `expected` names is surely the header."""
    start, rows = _table_rows(name, text.text, text.separator, reading.skip, notices)
    widest = max(map(len, rows))
    limit_columns(widest)
    filled = [row for row in rows if any(row)]
    has_header = _has_header(filled, reading.header, expected, notices)
    if has_header:
        # Empty cells at the header's end are columns, unless some row runs past even them.
        fits = all(layout.reach(row) <= len(rows[0]) for row in filled)
        names = [" ".join(cell.split()) for cell in rows[0][: None if fits else layout.reach(rows[0])]]
        start, rows = start + 1, rows[1:]
    else:
        names = [f"col{index + 1}" for index in range(Counter(map(len, filled)).most_common(1)[0][0])]

    columns = [[row[index] for row in rows if index < len(row) and row[index]] for index in range(len(names))]
    decimal = reading.decimal or "."
    if not reading.decimal and (example := decimal_comma_example([cells[:100] for cells in columns], text.typed)):
        decimal = ","
        notices.append(say.DECIMAL_COMMA(example=example))
    plain = [decimal == "." and are_many_plain_numbers(cells) for cells in columns]
    short = frozenset(line for line, row in enumerate(rows, start + 1) if len(row) < layout.reach(names))
    return Survey(start, names, has_header, decimal, plain, widest, short)


def _table_rows(name: str, text: str, separator: str, skip: int | None, notices: list[str]) -> tuple[int, layout.Rows]:
    """How many lines stand above the table, and its first rows."""
    body = text.split("\n", skip)[-1] if skip else text
    blank = len(match[0].split("\n")) - 1 if (match := re.match(r"\s*\n", body)) else 0
    rows = layout.sample(body[match.end() :] if match else body, separator)
    if not any(map(any, rows)):
        raise InputError(say.EMPTY(name=name))
    first = layout.first_line(rows) if skip is None else [any(row) for row in rows].index(True)
    start = (skip or 0) + blank + first
    if any(map(any, rows[:first])):
        notices.append(say.TITLE(line=start + 1))
    return start, rows[first:]


def _has_header(rows: layout.Rows, stated: bool | None, expected: Sequence[str], notices: list[str]) -> bool:
    if stated is not None:
        return stated
    has_header, doubtful = layout.header_verdict(rows)
    if expected:
        named = sum(find(cell, expected) is not None for cell in rows[0])
        return 2 * named > len(rows[0]) or (named > 0 and has_header)
    if not has_header:
        notices.append(say.NO_HEADER(first="col1", last=f"col{max(map(layout.reach, rows))}"))
    elif doubtful:
        notices.append(say.DOUBTFUL_HEADER())
    return has_header


def limit_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(say.TOO_MANY_COLUMNS(count=count, limit=MAX_COLUMNS))
