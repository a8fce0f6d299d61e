"""Rows to test or predict: their columns are matched by name, and read as the training table's were."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

import numpy as np
import pandas as pd

from dtcalc.tables.cells import Cells
from dtcalc.tables.kinds import Profile, binned
from dtcalc.tables.options import Reading
from dtcalc.tables.reader import names_column, rows_with_class, weights_of, without_weightless
from dtcalc.tables.sheet import Data, Sheet, read_sheet
from dtcalc.tables.source import built_in_names, did_you_mean, exists, open_table
from dtcalc.tables.table import MISSING, UNSEEN, Column, Table
from dtcalc.tables.values import NUMBER_GAPS, value_key, word_gaps
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import find, fold

NewRows = Data | Mapping[str, object]


def open_rows(rows: NewRows, like: Table) -> NewRows:
    """A file is read once, since it may be a pipe; and 'Outlook=Sunny,Wind=Weak' becomes a mapping."""
    if (
        isinstance(rows, str)
        and rows != "-"
        and not exists(rows)
        and rows not in built_in_names()
        and not re.search(r"\.[a-z]{3,4}$", rows)
    ):
        return _typed_row(rows, like)
    return open_table(os.fspath(rows)) if isinstance(rows, str | os.PathLike) else rows


def read_new_sheet(rows: NewRows, like: Table, reading: Reading, *, as_typed: bool = False) -> Sheet:
    rows = open_rows(rows, like)
    if isinstance(rows, Mapping):
        sheet = read_sheet(pd.DataFrame([rows]), Reading())
        for name in sheet.names:
            if find(name, like.header) is None:
                hint = did_you_mean(name, list(like.header))
                raise InputError(
                    say.UNKNOWN_COLUMN(option="--predict", name=name, hint=hint, names=listed(like.header))
                )
        return replace(sheet, source=say.TYPED_ROW())
    sheet = read_sheet(rows, reading, as_typed=as_typed, expected=like.header)
    return sheet if sheet.has_header else _by_position(sheet, like)


def _typed_row(text: str, like: Table) -> dict[str, str]:
    """A comma parts two cells only where a name and an equals sign follow it."""
    pairs = [re.split("[=＝]", part, maxsplit=1) for part in re.split(r"[,，;；、](?=[^,，;；、=＝<>]+[=＝])", text)]
    if any(len(pair) != 2 for pair in pairs) or len({fold(pair[0]) for pair in pairs}) < len(pairs):
        example = ",".join(
            f"{column.name}={column.labels[0] if column.labels else 1}" for column in like.attributes[:3]
        )
        raise InputError(say.BAD_ROW(text=text, example=f'"{example}"'))
    return {name.strip(): value.strip(" ,，") or "?" for name, value in pairs}


def _by_position(sheet: Sheet, like: Table) -> Sheet:
    attributes = [column.name for column in like.attributes]
    without_class = [name for name in like.header if name != like.target.name]
    for names in (like.header, without_class, [*attributes, like.target.name], attributes):
        columns = [(like.named.get(name), cells.text(0)) for name, cells in zip(names, sheet.columns)]
        known = [
            find(text, column.labels) is not None
            for column, text in columns
            if column and column.labels and not column.bins
        ]
        if len(names) == len(sheet.columns) and (any(known) or not known):  # else its first row is some other header
            sheet.notices.append(say.BY_POSITION(source=sheet.source))
            return replace(sheet, columns=[replace(cells, name=name) for cells, name in zip(sheet.columns, names)])
    return sheet


def code_like(sheet: Sheet, like: Table, needed: Collection[str], *, labelled: bool) -> Table:
    """The sheet as a table with the columns of `like`. A column that is not `needed` may be absent."""
    row_numbers = np.arange(len(sheet.lines)) + 1
    if labelled:
        sheet, row_numbers = rows_with_class(sheet, _cells(sheet, like.target.name, required=True).name)
    attributes = tuple(
        _column_like(sheet, _cells(sheet, column.name, required=column.name in needed), column)
        for column in like.attributes
    )
    target = replace(like.target, codes=np.full(len(row_numbers), MISSING))
    if labelled:
        target = _column_like(sheet, _cells(sheet, target.name, required=True), target, is_target=True)
    names, weights = (
        _optional(sheet, column) for column in (like.row_names.name if like.row_names else None, like.weight_name)
    )
    table = Table(
        sheet.source,
        attributes,
        target,
        row_numbers,
        weights=weights_of(Profile(sheet, weights)) if labelled and weights else None,
        row_names=names_column(names) if names else None,
        notices=tuple(sheet.notices),
    )
    return without_weightless(table)


def require_columns(sheet: Sheet, names: Iterable[str]) -> None:
    for name in names:
        _cells(sheet, name, required=True)


def _optional(sheet: Sheet, name: str | None) -> Cells | None:
    index = find(name, sheet.names) if name else None
    return None if index is None else sheet.columns[index]


def _cells(sheet: Sheet, name: str, *, required: bool) -> Cells:
    if cells := _optional(sheet, name):
        return cells
    if required:
        raise InputError(say.LACKS_COLUMN(source=sheet.source, name=name, hint=did_you_mean(name, sheet.names)))
    return Cells(name, np.zeros(len(sheet.lines), dtype=np.int8), ("",))


def _column_like(sheet: Sheet, cells: Cells, like: Column, *, is_target: bool = False) -> Column:
    if like.numeric or (like.bins and not set(cells.texts) <= set(like.labels)):
        amounts = replace(Profile(sheet, cells, like).amounts(), name=like.name)
        return binned(amounts, like.bins) if like.bins else amounts
    cells = cells.as_text()
    known = {value_key(label): code for code, label in reversed(list(enumerate(like.labels)))}
    known |= {label: code for code, label in enumerate(like.labels)}
    gaps = NUMBER_GAPS if all(label.isdigit() for label in like.labels) else word_gaps(like.labels)

    def code(text: str) -> int:
        matches = (known[key] for key in (text, value_key(text), text.removesuffix(".0")) if key in known)
        return next(matches, MISSING if text.casefold() in gaps else UNSEEN)

    codes = np.array([code(text) for text in cells.texts])
    unseen = [text for text, code in zip(cells.texts, codes) if code == UNSEEN]
    if unseen and is_target:
        sheet.notices.append(say.UNSEEN_CLASS(source=sheet.source, values=listed(unseen)))
        codes[codes == UNSEEN] = len(like.labels) + np.arange(len(unseen))
        return replace(like, codes=codes[cells.codes], labels=(*like.labels, *unseen))
    if unseen:
        sheet.notices.append(say.UNSEEN(name=like.name, values=listed(unseen)))
    return replace(like, codes=codes[cells.codes])
