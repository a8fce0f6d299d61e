"""The left-hand side of an answer, in any book's notation: which quantity, of what."""

import re
from contextlib import suppress
from typing import NamedTuple

from dtcalc.tables.amounts import parse_amount
from dtcalc.tables.source import did_you_mean
from dtcalc.tables.table import Column, Table
from dtcalc.trees.paths import parse_attribute, parse_branch, read_pieces
from dtcalc.trees.splits import Branch, one_against_rest
from dtcalc.words import marking as say
from dtcalc.words.aliases import PHRASES, QUANTITY_OF
from dtcalc.words.phrase import InputError
from dtcalc.words.text import find, fold, squeeze

_CALL = re.compile(r"((?:_\{.*?\}|[^(\[])*)(?:[(\[](.*)[)\]])?")
_SET = re.compile(r"[dsty]\u0303?(_?\{?\d+\}?)?|ỹ")
_SUBSCRIPTED = {"h": "split_info", "info": "conditional_entropy"}  # Li Hang's H_A(D); Han's and Quinlan's Info_A(D)
_SPELT = ("H", "Gain", "SplitInfo", "GainRatio", "Gini", "Gini_index", "Entropy", "SSE", "threshold", "best", "class")


class Call(NamedTuple):
    name: str  # as typed
    quantity: str
    arguments: str


class Subject(NamedTuple):
    attribute: Column | None
    conditions: list[Branch]
    is_test: bool  # as in Gini(D, A=a), where the condition names a split, and not one of its sides
    names_set: bool


def parse_call(left: str, examples: str = "H(D), Gain(A), Gini(A<=5), best") -> Call:
    text = squeeze(left)
    match = _CALL.fullmatch(PHRASES.get(fold(text).replace("_", ""), text))
    name, arguments = (match[1], match[2] or "") if match else (text, "")
    key = re.sub(r"[_{}^-]|(?<=^u)_?\{?[\d.]+%\}?$", "", fold(name))
    if match and key in QUANTITY_OF:
        return Call(name, QUANTITY_OF[key], arguments)
    for underscore in reversed(list(re.finditer("_", name))) if match else ():
        stem, subscript = fold(name[: underscore.start()]).replace("_", ""), name[underscore.end() :]
        if stem in QUANTITY_OF:
            subscript = subscript[1:-1] if subscript.startswith("{") else subscript
            return Call(name, _SUBSCRIPTED.get(stem, QUANTITY_OF[stem]), f"{arguments or 'D'},{subscript}")
    hint = did_you_mean(name, [*QUANTITY_OF, *_SPELT]) if match else ""
    raise InputError(say.NO_QUANTITY(name=name, hint=hint, examples=examples))


def parse_subject(call: Call, table: Table, *, of_group: bool) -> Subject:
    """With `of_group`, as for H and Gini, a lone D is the set of rows even if an attribute has that name."""
    text = call.arguments
    first = re.match(rf"(?i:{re.escape(squeeze(table.target.name))}|{_SET.pattern})(?P<mark>[,|;]|$)", text)
    if first and (first["mark"] or of_group or find(text, table.named) is None):
        text = text[first.end() :]
    else:
        first = None
    items = list(read_pieces(text, ",|;/", lambda piece: _item(piece, table))) if text else []
    attributes = [item for item in items if isinstance(item, Column)]
    if len(attributes) > 1:
        raise InputError(say.NEEDS_SUBJECT(name=call.name, example=attributes[0].name))
    conditions = [item for item in items if isinstance(item, Branch)]
    return Subject(next(iter(attributes), None), conditions, bool(first and first["mark"] in (",", ";")), bool(first))


def _item(text: str, table: Table) -> Column | Branch | None:
    with suppress(InputError):
        return parse_attribute(text, table)
    try:
        return parse_branch(text, table)
    except InputError:
        if _SET.fullmatch(fold(text)) or fold(text) == fold(table.target.name):
            return None
        continuous = [column for column in table.attributes if column.numeric]
        if len(continuous) == 1 and parse_amount(cut := text.removeprefix("s=")):  # Li Hang's m(6.5)
            return parse_branch(f"{continuous[0].name}<={cut}", table)
        for value in (text, re.sub(r"^[DST]_?\{?|\}$", "", text)):  # Sunny, or Mitchell's S_sunny
            owners = [(column, code) for column in table.attributes if (code := find(value, column.labels)) is not None]
            if len(owners) == 1:
                return Branch(one_against_rest(*owners[0]), 0)
        raise
