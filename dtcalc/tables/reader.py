"""The one reader: a sheet and the user's options become a Table, with a notice for each judgement."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dtcalc.tables.amounts import parse_amount, parse_column
from dtcalc.tables.cells import Cells
from dtcalc.tables.kinds import Profile, binned
from dtcalc.tables.odd_rows import refuse_odd_layout, refuse_odd_rows
from dtcalc.tables.options import Reading
from dtcalc.tables.sheet import Data, Sheet, read_sheet
from dtcalc.tables.table import MISSING, Column, Floats, Ints, Mask, Table
from dtcalc.tables.values import word_gaps
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import find, fold, quoted

MAX_CLASSES = 200
MAX_VALUES = 10_000
COUNT_NAMES = ("count", "counts", "freq", "frequency", "weight", "计数", "频数", "人数", "样本数", "权重")


def read_table(data: Data, reading: Reading, *, regression: bool = False) -> Table:
    sheet = read_sheet(data, reading)
    if len(sheet.columns) < 2:
        raise InputError(say.ONE_COLUMN(name=sheet.source))
    roles, bins = _roles(sheet, reading)
    target = _target_name(sheet, reading, roles)
    refuse_odd_layout(sheet, target)
    sheet, row_numbers = rows_with_class(sheet, target)
    profiles = {cells.name: Profile(sheet, cells) for cells in sheet.columns}
    refuse_odd_rows(sheet, list(profiles.values()), profiles[target], is_stated=target in roles)

    others = [profile for name, profile in profiles.items() if name != target]
    weight = next((name for name, role in roles.items() if role == "--weight"), None)
    usable = [profile for profile in others if roles.get(profile.name) not in ("--ignore", "--weight")]
    naming = _row_names(sheet, usable, roles)
    attributes = _attributes([profile for profile in usable if profile not in naming], roles, bins, reading)
    if not attributes:
        raise InputError(say.ALL_IGNORED(target=target))
    kinds = {profile.name: "ignored" for profile in others}
    kinds |= {column.name: "numeric" if column.numeric else "categorical" for column in attributes}
    table = Table(
        source=sheet.source,
        attributes=attributes,
        target=_target(profiles[target], roles.get(target), reading, regression),
        row_numbers=row_numbers,
        weights=weights_of(profiles[weight]) if weight else None,
        weight_name=weight,
        row_names=names_column(naming[0].cells) if naming else None,
        kinds=kinds,
        header=tuple(sheet.names),
        notices=tuple(sheet.notices),
    )
    return without_weightless(table)


def _roles(sheet: Sheet, reading: Reading) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The option that names each column, and the cuts of those named by --bin."""
    bins = dict(_bin(sheet, text) for text in reading.bin)
    named: dict[str, Sequence[str]] = {
        "--ignore": reading.ignore,
        "--numeric": reading.numeric,
        "--categorical": reading.categorical,
        "--weight": [reading.weight] if reading.weight else [],
        "--bin": list(bins),
    }
    roles: dict[str, str] = {}
    for option, arguments in named.items():
        for argument in arguments:
            is_one = find(argument, sheet.names) is not None
            for part in [argument] if is_one else argument.replace("，", ",").split(","):
                name = sheet.column(part, option).name
                if roles.setdefault(name, option) != option:
                    raise InputError(say.TWO_ROLES(name=name, first=roles[name], second=option))
    return roles, bins


def _bin(sheet: Sheet, text: str) -> tuple[str, list[str]]:
    name, _, typed = text.rpartition("=")
    cuts = typed.replace("，", ",").split(",")
    if not name or not all(map(parse_amount, cuts)):
        raise InputError(say.BAD_BIN(text=text))
    return sheet.column(name, "--bin").name, cuts


def _binned(column: Column, typed: list[str]) -> Column:
    cuts = parse_column(typed, ".", column)[0]
    if any(map(math.isnan, cuts)):
        raise InputError(say.BAD_BIN(text=",".join(typed)))
    return binned(column, tuple(sorted(set(cuts))))


def _target_name(sheet: Sheet, reading: Reading, roles: dict[str, str]) -> str:
    """The column that is named; else the last that holds anything and has no other job."""
    if reading.target:
        name = sheet.column(reading.target, "--target").name
    else:
        free = (cells for cells in reversed(sheet.columns) if roles.get(cells.name) not in ("--ignore", "--weight"))
        name = next((cells for cells in free if not cells.holds({""}).all()), sheet.columns[-1]).name
    if roles.get(name) in ("--ignore", "--weight", "--bin"):
        raise InputError(say.TWO_ROLES(name=name, first="--target", second=roles[name]))
    return name


def rows_with_class(sheet: Sheet, target: str) -> tuple[Sheet, Ints]:
    """The sheet without the rows that have no class, and the numbers of the rows that stay."""
    cells = sheet.column(target, "--target")
    lacking = _gaps(Profile(sheet, cells))
    if lacking.all():
        raise InputError(say.NO_ROWS(target=target))
    if lacking.any():
        sheet.notices.append(say.NO_CLASS(target=target, rows=listed(np.flatnonzero(lacking) + 1)))
    return sheet.keep(~lacking), np.flatnonzero(~lacking) + 1


def _gaps(profile: Profile) -> Mask:
    if not profile.words.any():
        return profile.as_amounts.codes < 0
    return profile.cells.holds(word_gaps(profile.cells.texts))


def weights_of(profile: Profile) -> Floats:
    weights = profile.as_amounts.numbers
    profile.refuse(say.BAD_WEIGHT, ~(weights >= 0))
    return weights


def without_weightless(table: Table) -> Table:
    """A row that counts for nothing is no row."""
    if table.weights is None or table.weights.all():
        return table
    if not table.weights.any():
        raise InputError(say.NO_ROWS(target=table.target.name))
    return table.take(np.flatnonzero(table.weights))


def _row_names(sheet: Sheet, usable: list[Profile], roles: dict[str, str]) -> list[Profile]:
    """The columns that only name the rows. At least one other is always left as an attribute."""
    free = (profile for profile in usable if profile.name not in roles and not sheet.declared.get(profile.name))
    naming = [profile for profile in free if profile.names_rows(is_first=profile.cells is sheet.columns[0])]
    naming = naming[: len(usable) - 1]
    for profile in naming:
        option = "--numeric" if profile.all_numbers and not profile.has_id_name else "--categorical"
        sheet.notices.append(say.ROW_NAMES(name=profile.name, option=option, argument=quoted(profile.name)))
    return naming


def names_column(cells: Cells) -> Column:
    return cells.parsed or Column(cells.name, cells.codes, cells.texts)


def _attributes(
    profiles: list[Profile], roles: dict[str, str], bins: dict[str, list[str]], reading: Reading
) -> tuple[Column, ...]:
    columns, coded = [], []
    for profile in profiles:
        name, notices, declared = profile.name, profile.sheet.notices, profile.sheet.declared
        if _gaps(profile).all():
            notices.append(say.EMPTY_COLUMN(name=name))
        elif name in bins:
            columns.append(_binned(profile.amounts(), bins[name]))
        elif roles.get(name) == "--numeric" or (name not in roles and declared.get(name, ()) is None):
            columns.append(profile.amounts())
        elif name in roles or name in declared:
            columns.append(_categories(profile, reading))
        elif profile.are_codes and not reading.codes_are_amounts:
            coded.append(name)
            columns.append(_categories(profile, reading))
        else:
            columns.append(_judged(profile, reading))
    if coded:
        notices.append(say.CODES(names=listed(coded), argument=quoted(coded[0])))
    if gappy := [f"{column.name} {np.count_nonzero(column.codes == MISSING)}" for column in columns if column.has_gaps]:
        notices.append(say.GAPS(counts=listed(gappy)))
    return tuple(columns)


def _judged(profile: Profile, reading: Reading) -> Column:
    """A column that no option speaks for."""
    facts = {"name": profile.name, "argument": quoted(profile.name)}
    if profile.all_numbers or profile.has_stray_word:
        column = profile.amounts(say.STRAY_WORD)
        if any(column.unit):
            profile.sheet.notices.append(say.AMOUNTS(example=column.unit.write(column.amounts[-1]), **facts))
        return column
    if len(profile.as_amounts.amounts) > 3 and profile.numbers >= profile.words.sum():
        profile.sheet.notices.append(say.MIXED(**facts))
    return _categories(profile, reading)


def _categories(profile: Profile, reading: Reading) -> Column:
    column = profile.categories(reading.match_case, profile.sheet.declared.get(profile.name) or ())
    if len(column.labels) > MAX_VALUES:
        facts = {"name": column.name, "argument": quoted(column.name)}
        raise InputError(say.TOO_MANY_VALUES(count=len(column.labels), limit=MAX_VALUES, **facts))
    return column


def _target(profile: Profile, role: str | None, reading: Reading, regression: bool) -> Column:
    name, rows = profile.name, len(profile.cells.codes)
    if regression:
        if role == "--categorical":
            raise InputError(say.TWO_ROLES(name=name, first="regress --target", second=role))
        return profile.amounts(say.NOT_AN_AMOUNT)
    if role == "--numeric":
        raise InputError(say.NUMERIC_CLASS(name=name))
    declared = profile.sheet.declared.get(name)
    count = len(profile.as_amounts.amounts if profile.all_numbers else profile.cells.texts)
    if not (role or reading.target) and profile.all_numbers and fold(name) in COUNT_NAMES:
        raise InputError(say.COUNT_COLUMN(name=name, argument=quoted(name)))
    if not role and declared is None and _is_no_class(profile, count, rows):
        raise InputError(say.NOT_A_CLASS(name=name, count=count, rows=rows, argument=quoted(name)))
    if count > MAX_CLASSES:
        raise InputError(say.TOO_MANY_CLASSES(name=name, count=count, limit=MAX_CLASSES))
    column = profile.categories(reading.match_case, declared or ())
    if len(column.labels) == 1 and not reading.target:
        profile.sheet.notices.append(say.ONE_CLASS(name=name))
    return _sorted(column, profile.all_numbers) if reading.sorted_classes else column


def _is_no_class(profile: Profile, count: int, rows: int) -> bool:
    """Nearly every value is different; or the values are many numbers that are not simply 0, 1, 2…"""
    if count < 6:
        return False
    if profile.all_numbers and (not profile.whole or np.ptp(profile.as_amounts.amounts) >= 2 * count):
        return count > 20 or 3 * count > rows
    return count > 0.9 * rows


def _sorted(column: Column, as_numbers: bool) -> Column:
    order = np.argsort(parse_column(column.labels, ".")[0] if as_numbers else column.labels)
    return replace(column, codes=np.argsort(order)[column.codes], labels=tuple(column.labels[code] for code in order))
