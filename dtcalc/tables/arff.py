"""Weka's ARFF, as CSV text and the types that it declares."""

import csv
import io
import re

from dtcalc.words import reading as say
from dtcalc.words.phrase import InputError

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.+)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|%.*|[^,\s]+")

Declared = dict[str, tuple[str, ...] | None]  # a nominal attribute's values in order; None for a numeric one


def is_arff(text: str) -> bool:
    lines = (line.strip() for line in text[:100_000].split("\n"))
    return next((line for line in lines if line and line[0] != "%"), "").lower().startswith("@relation")


def arff_text(text: str) -> tuple[str, Declared]:
    """Line for line, so that a message's line number holds for the user's file."""
    names: list[str] = []
    declared: Declared = {}
    result = io.StringIO()
    writer = csv.writer(result, lineterminator="\n")
    in_data = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        row: list[str] = []
        if in_data:
            row = _values(line)
            if row and (line.startswith("{") or len(row) != len(names)):
                raise InputError(say.BAD_ARFF(line=number))
        elif line.lower().startswith("@data"):
            row, in_data = names, True
        elif match := _ATTRIBUTE.match(line):
            name, kind = _unquote(match[1]), match[2]
            names.append(name)
            if kind.startswith("{"):
                declared[name] = tuple(dict.fromkeys(_values(kind[1:].rpartition("}")[0])))
            elif kind.lower().startswith(("numeric", "real", "integer")):
                declared[name] = None
        writer.writerow(row)
    return result.getvalue(), declared


def _values(line: str) -> list[str]:
    return [_unquote(value) for value in _VALUE.findall(line) if value[0] != "%"]


def _unquote(value: str) -> str:
    return re.sub(r"\\(.)", r"\1", value[1:-1]).strip() if value[0] in "'\"" else value
