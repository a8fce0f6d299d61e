"""A file's rows and columns, found and named but not yet understood."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from dtcalc.tables import layout
from dtcalc.tables.amounts import decimal_comma_example
from dtcalc.tables.arff import Declared, arff_text, is_arff
from dtcalc.tables.cells import Cells, cells_of
from dtcalc.tables.options import Reading
from dtcalc.tables.parallel import in_parallel
from dtcalc.tables.parse import Stream, are_many_plain_numbers, parse
from dtcalc.tables.source import Source, decode, did_you_mean, open_table
from dtcalc.tables.table import Ints, Mask
from dtcalc.tables.workbook import is_workbook, workbook_text
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import find, squeeze

MAX_COLUMNS = 2000

Data = str | os.PathLike[str] | pd.DataFrame | Source


@dataclass(frozen=True)
class Sheet:
    source: str
    columns: list[Cells]
    lines: Ints  # each row's line in the file
    has_header: bool = True
    decimal: str = "."
    unnamed: frozenset[str] = frozenset()  # the names given to columns whose header cell is empty
    short_lines: frozenset[int] = frozenset()  # lines with fewer cells than the header
    declared: Declared = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [cells.name for cells in self.columns]

    def column(self, name: str, option: str) -> Cells:
        index = find(name, self.names)
        if index is None:
            hint = did_you_mean(name, self.names)
            raise InputError(say.UNKNOWN_COLUMN(option=option, name=name, hint=hint, names=listed(self.names)))
        return self.columns[index]

    def keep(self, rows: Mask) -> "Sheet":
        if rows.all():
            return self
        kept = np.flatnonzero(rows)
        return replace(self, columns=[cells.take(kept) for cells in self.columns], lines=self.lines[kept])

    def first_line(self, rows: Mask) -> int:
        return int(self.lines[rows.argmax()])


def read_sheet(data: Data, reading: Reading, *, as_typed: bool = False, expected: Sequence[str] = ()) -> Sheet:
    """With `as_typed`, every cell keeps its spelling. A row with most of the `expected` names is surely the header."""
    if isinstance(data, pd.DataFrame):
        _limit_columns(data.shape[1])
        columns = [cells_of(str(name).strip(), series) for name, series in data.items()]
        declared: Declared = {
            str(name): () for name, kind in data.dtypes.items() if isinstance(kind, pd.CategoricalDtype)
        }
        return _tidy(Sheet("DataFrame", columns, np.arange(len(data)) + 1, declared=declared))
    notices: list[str] = []
    name, text, declared, reading = _text_of(data, reading, notices)
    text, separator, typed = layout.to_csv(text.rstrip() if text[-2:].isspace() else text, reading.separator)
    if typed == layout.SPACES and not reading.separator:
        notices.append(say.SPACES())
    start, rows = _table_rows(name, text, separator, reading.skip, notices)
    filled = [row for row in rows if any(row)]
    has_header = _has_header(filled, reading.header, expected, notices)
    width = layout.reach(rows[0]) if has_header else Counter(map(len, filled)).most_common(1)[0][0]
    if has_header and all(layout.reach(row) <= len(rows[0]) for row in filled):
        width = len(rows[0])
    _limit_columns(width)
    names = (rows[0] + [""] * width)[:width] if has_header else [f"col{index + 1}" for index in range(width)]
    start, rows = (start + 1, rows[1:]) if has_header else (start, rows)
    by_column = [[row[index] for row in rows if index < len(row) and row[index]] for index in range(width)]
    decimal = reading.decimal or "."
    if not reading.decimal and (example := decimal_comma_example([cells[:100] for cells in by_column], typed)):
        decimal = ","
        notices.append(say.DECIMAL_COMMA(example=example))
    plain = [not as_typed and decimal == "." and are_many_plain_numbers(cells) for cells in by_column]
    widest = max([width, *map(len, rows)])
    _limit_columns(widest)
    stream = Stream(text)
    del text  # the stream lets it go once it is parsed
    taken = parse(stream, separator, start, plain, widest)
    lines = np.arange(len(taken[0])) + start + 1
    for index in range(width, widest):
        extra = ~cells_of("", taken.pop(index)).holds({""})
        if extra.any():
            raise InputError(say.TOO_MANY_CELLS(line=lines[extra.argmax()], width=width))
    titles = (" ".join(title.split()) for title in names)
    columns = list(in_parallel(lambda pair: cells_of(pair[1], taken.pop(pair[0])), list(enumerate(titles)), len(lines)))
    short = frozenset(start + 1 + index for index, row in enumerate(rows) if len(row) < layout.reach(names))
    return _tidy(Sheet(name, columns, lines, has_header, decimal, frozenset(), short, declared, notices))


def _text_of(
    data: str | os.PathLike[str] | Source, reading: Reading, notices: list[str]
) -> tuple[str, str, Declared, Reading]:
    source = data if isinstance(data, Source) else open_table(os.fspath(data))
    if is_workbook(source):
        return source.name, workbook_text(source, reading.sheet, notices), {}, reading._replace(separator=",")
    if reading.sheet:
        raise InputError(say.NOT_A_WORKBOOK(name=source.name))
    text, encoding = decode(source, reading.encoding)
    if not (reading.encoding or encoding.lower().startswith("utf") or text.isascii()):
        notices.append(say.ENCODING(encoding=encoding))
    if is_arff(text):
        return source.name, *arff_text(text), reading._replace(separator=",", header=True)
    return source.name, text, {}, reading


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


def _limit_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(say.TOO_MANY_COLUMNS(count=count, limit=MAX_COLUMNS))


def _tidy(sheet: Sheet) -> Sheet:
    """Without empty rows, unnamed empty columns or repeats of the header; and with a name for every column."""
    empty = np.ones(len(sheet.lines), dtype=bool)
    repeats = np.full(len(sheet.lines), sheet.has_header)
    columns, unnamed = [], set()
    for index, cells in enumerate(sheet.columns, 1):
        blank = cells.holds({""})
        empty &= blank
        repeats &= cells.holds({cells.name})
        if not cells.name or re.fullmatch(r"Unnamed: \d+", cells.name):
            cells = replace(cells, name=f"col{index}")
            unnamed.add(cells.name)
        if not blank.all() or (sheet.has_header and cells.name not in unnamed):
            columns.append(cells)
    if (repeats := repeats & ~empty).any():
        sheet.notices.append(say.REPEATED_HEADER(lines=listed(sheet.lines[repeats])))
    if (empty | repeats).all():
        raise InputError(say.HEADER_ONLY(name=sheet.source))
    seen: set[str] = set()
    for cells in columns:
        if squeeze(cells.name) in seen:
            raise InputError(say.REPEATED_NAME(name=cells.name))
        seen.add(squeeze(cells.name))
    return replace(sheet, columns=columns, unnamed=frozenset(unnamed)).keep(~empty & ~repeats)
