"""A file's rows and columns, found and named but not yet understood."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from dtcalc.tables.arff import Declared, arff_text, is_arff
from dtcalc.tables.cells import Cells, cells_of
from dtcalc.tables.layout import SPACES, Csv, to_csv
from dtcalc.tables.options import Reading
from dtcalc.tables.parallel import in_parallel
from dtcalc.tables.parse import Stream, parse
from dtcalc.tables.source import Source, decode, did_you_mean, open_table
from dtcalc.tables.survey import limit_columns, survey
from dtcalc.tables.table import Ints, Mask
from dtcalc.tables.workbook import is_workbook, workbook_text
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import find, squeeze

Data = str | os.PathLike[str] | pd.DataFrame | Source


@dataclass(frozen=True)
class Sheet:
    source: str
    columns: list[Cells]
    lines: Ints  # each row's line in the file
    has_header: bool = True
    decimal: str = "."
    short_lines: frozenset[int] = frozenset()  # lines with fewer cells than the header
    declared: Declared = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    unnamed: frozenset[str] = frozenset()  # the names given to columns whose header cell is empty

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
    """With `as_typed`, even long columns of numbers keep their spelling."""
    if isinstance(data, pd.DataFrame):
        return _tidy(_of_frame(data))
    notices: list[str] = []
    name, csv, declared, reading = _csv_of(data, reading, notices)
    found = survey(name, csv, reading, expected, notices)
    stream, separator, width = Stream(csv.text), csv.separator, len(found.names)
    del csv  # a large text is let go as soon as it is parsed
    parsed = parse(stream, separator, found.start, [False] * width if as_typed else found.plain, found.widest)

    lines = np.arange(len(parsed[0])) + found.start + 1
    for index in range(width, found.widest):
        extra = ~cells_of("", parsed.pop(index)).holds({""})
        if extra.any():
            raise InputError(say.TOO_MANY_CELLS(line=lines[extra.argmax()], width=width))
    columns = list(in_parallel(lambda index: cells_of(found.names[index], parsed.pop(index)), range(width), len(lines)))
    return _tidy(Sheet(name, columns, lines, found.has_header, found.decimal, found.short_lines, declared, notices))


def _of_frame(frame: pd.DataFrame) -> Sheet:
    limit_columns(frame.shape[1])
    columns = [cells_of(str(name).strip(), series) for name, series in frame.items()]
    categorical = (str(name) for name, kind in frame.dtypes.items() if isinstance(kind, pd.CategoricalDtype))
    return Sheet("DataFrame", columns, np.arange(len(frame)) + 1, declared=dict.fromkeys(categorical, ()))


def _csv_of(
    data: str | os.PathLike[str] | Source, reading: Reading, notices: list[str]
) -> tuple[str, Csv, Declared, Reading]:
    """Any kind of file as CSV text, with what that kind says of its own columns and header."""
    source = data if isinstance(data, Source) else open_table(os.fspath(data))
    if is_workbook(source):
        return source.name, to_csv(workbook_text(source, reading.sheet, notices), ","), {}, reading
    if reading.sheet:
        raise InputError(say.NOT_A_WORKBOOK(name=source.name))
    text, encoding = decode(source, reading.encoding)
    if not (reading.encoding or encoding.lower().startswith("utf") or text.isascii()):
        notices.append(say.ENCODING(encoding=encoding))
    if is_arff(text):
        text, declared = arff_text(text)
        return source.name, to_csv(text, ","), declared, reading._replace(header=True)
    csv = to_csv(text, reading.separator)
    if csv.typed == SPACES and not reading.separator:
        notices.append(say.SPACES())
    return source.name, csv, {}, reading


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
