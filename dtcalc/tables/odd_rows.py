"""Rows that are no examples: totals at the foot, and units or a second header at the top."""

import re

import numpy as np

from dtcalc.tables.kinds import Profile
from dtcalc.tables.sheet import Sheet
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError
from dtcalc.words.text import fold

_TOTAL = re.compile(r"((grand|sub)?totals?|sum|average|mean|[合总總小共][计計]|总和|总数|平均值?|均值):?")


def refuse_odd_rows(sheet: Sheet, profiles: list[Profile], target: Profile) -> None:
    if _ends_in_totals(profiles, target):
        raise InputError(say.TOTALS_ROW(line=sheet.lines[-1]))
    if _starts_with_units(profiles):
        raise InputError(say.UNITS_ROW(line=sheet.lines[0]))
    if short := sheet.short_lines and sheet.short_lines.intersection(sheet.lines.tolist()):
        raise InputError(say.TOO_FEW_CELLS(line=min(short), width=len(sheet.columns)))


def _alone(profile: Profile, row: int) -> bool:
    """Whether no other row has this row's value."""
    codes = profile.cells.codes
    return bool(np.count_nonzero(codes == codes[row]) == 1)


def _ends_in_totals(profiles: list[Profile], target: Profile) -> bool:
    last = [profile.cells.text(-1) for profile in profiles]
    label = next(index for index, text in enumerate(last) if text)
    if _TOTAL.fullmatch(fold(last[label])) and _alone(profiles[label], -1):
        return label > 0 or any(not text or profile.numbers for text, profile in zip(last, profiles))
    if len(target.cells.codes) < 5 or not _alone(target, -1) or all(last):
        return False
    amounts = (profile.as_amounts.numbers for profile in profiles if profile.all_numbers)
    return any(
        numbers[-1] > np.nanmax(numbers[:-1], initial=0) and np.isclose(np.nansum(numbers), 2 * numbers[-1])
        for numbers in amounts
    )


def _starts_with_units(profiles: list[Profile]) -> bool:
    """In a long table of few values, no example has a value of its own in every column."""
    rows = len(profiles[0].cells.codes)
    few = [profile for profile in profiles if not profile.cells.parsed and 2 * len(profile.cells.texts) <= rows]
    return rows >= 10 and len(few) >= 4 and all(_alone(profile, 0) for profile in few)
