"""Rows that are no examples: totals or a note at the foot, units at the top, and rows that are out of line."""

import re

import numpy as np

from dtcalc.tables.kinds import Profile
from dtcalc.tables.sheet import Sheet
from dtcalc.tables.table import Column
from dtcalc.tables.values import GAPS
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError
from dtcalc.words.text import fold, quoted

_TOTAL = re.compile(r"((grand|sub)?totals?|sum|average|mean|[合总總小共][计計]|总和|总数|平均值?|均值):?")


def refuse_odd_layout(sheet: Sheet, target: str) -> None:
    """A table that lies on its side; and a row that lacks a cell, so that its class has slid to the left."""
    first, *others = sheet.columns
    is_flat = not sheet.has_header and len(sheet.lines) < min(4, len(others) - 2)
    if is_flat and not Profile(sheet, first).numbers and all(Profile(sheet, cells).all_numbers for cells in others):
        raise InputError(say.SIDEWAYS(name=sheet.source))
    before, last = sheet.columns[-2:]
    if last.name == target and not last.parsed and (lacking := last.holds({""})).any():
        has_class = before.holds(set(last.texts) - GAPS)
        is_short = np.isin(sheet.lines, list(sheet.short_lines)) | (not has_class[~lacking].any())
        if (slid := lacking & has_class & is_short).any():
            raise InputError(say.TOO_FEW_CELLS(line=sheet.first_line(slid), width=len(sheet.columns)))


def refuse_odd_rows(sheet: Sheet, profiles: list[Profile], target: Profile, *, is_stated: bool) -> None:
    """`is_stated`: the user has said that the target's values are all classes."""
    if _ends_in_totals(profiles, target):
        raise InputError(say.TOTALS_ROW(line=sheet.lines[-1]))
    for row in () if is_stated else (0, -1):
        if _is_like_no_other(profiles, target, row):
            raise InputError(say.ODD_ROW(line=sheet.lines[row], argument=quoted(target.name)))
    if short := sheet.short_lines and sheet.short_lines.intersection(sheet.lines.tolist()):
        raise InputError(say.TOO_FEW_CELLS(line=min(short), width=len(sheet.columns)))


def _alone(profile: Profile, row: int) -> bool:
    """Whether no other row has this row's value."""
    codes = profile.cells.codes
    return bool(np.count_nonzero(codes == codes[row]) == 1)


def _ends_in_totals(profiles: list[Profile], target: Profile) -> bool:
    """By its label; or by its sums: one, if the row has a blank cell, and otherwise every one of two or more."""
    last = [profile.cells.text(-1) for profile in profiles]
    label = next(index for index, text in enumerate(last) if text)
    if is_total(last[label]) and _alone(profiles[label], -1):
        return label > 0 or any(not text or profile.numbers for text, profile in zip(last, profiles))
    if len(target.cells.codes) < 5 or not _alone(target, -1):
        return False
    sums = [_ends_in_sum(profile.as_amounts) for profile in profiles if profile.all_numbers]
    return all(sums) and len(sums) > 1 if all(last) else any(sums)


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(fold(text)))


def _ends_in_sum(column: Column) -> bool:
    is_largest = column.codes[-1] > column.codes[:-1].max()
    return bool(is_largest and np.isclose(np.nansum(column.numbers), 2 * column.amounts[-1]))


def _is_like_no_other(profiles: list[Profile], target: Profile, row: int) -> bool:
    """Words in every column that no other row has, in a table whose values repeat."""
    rows = len(target.cells.codes)
    if rows < 5 or len(profiles) < 3 or not all(_alone(profile, row) for profile in profiles):
        return False
    repeating = [profile for profile in profiles if not profile.cells.parsed and len(profile.cells.texts) < rows]
    return target in repeating and len(repeating) > 1 and not any(profile.all_numbers for profile in profiles)
