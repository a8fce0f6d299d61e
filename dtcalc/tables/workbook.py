"""An Excel or WPS workbook, as the CSV text of one sheet."""

import csv
import io
import zipfile

from dtcalc.tables.source import MAX_MEGABYTES, Source
from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import find

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(source: Source) -> bool:
    return source.data.startswith((_ZIP, _OLE))


def workbook_text(source: Source, wanted: str | None, notices: list[str]) -> str:
    """The sheet named or numbered `wanted`, else the first that holds anything."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _refuse_huge(source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        names = book.sheet_names
        for name in [_sheet_name(wanted, names)] if wanted else names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=True)
            if sheet.height:
                break
        else:
            return ""
        cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    except (CalamineError, zipfile.BadZipFile, OSError) as error:
        raise InputError(say.BAD_WORKBOOK(name=source.name, reason=error)) from error

    if not wanted and len(names) > 1:
        notices.append(say.SHEET(sheet=name, others=listed(other for other in names if other != name)))
    rows = [[_text(cell) for cell in row] for row in cells]
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right and left < len(rows[0]):  # a cell merged downward gives its value to each of its rows
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _refuse_huge(source: Source) -> None:
    if source.data.startswith(_ZIP):
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(source.data)).infolist())
        if unpacked > MAX_MEGABYTES * 1_000_000:
            raise InputError(say.TOO_BIG(name=source.name, limit=MAX_MEGABYTES))


def _sheet_name(wanted: str, names: list[str]) -> str:
    index = find(wanted, names)
    if index is None:
        index = find(wanted, (str(number + 1) for number in range(len(names))))
    if index is None:
        raise InputError(say.NO_SHEET(sheet=wanted, names=listed(names)))
    return names[index]


def _text(cell: object) -> str:
    """A cell as Excel shows it: 15 digits, TRUE, #DIV/0!."""
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"{cell:.15g}" if isinstance(cell, float) else str(getattr(cell, "value", cell))
