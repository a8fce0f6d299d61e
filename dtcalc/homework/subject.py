"""The left-hand side of an answer, in any book's notation: which quantity, of what."""

import re
from contextlib import suppress
from typing import NamedTuple

from dtcalc.tables.amounts import parse_amount
from dtcalc.tables.source import did_you_mean
from dtcalc.tables.table import Column, Table
from dtcalc.trees.paths import parse_attribute, parse_branch, parse_path, read_pieces
from dtcalc.trees.splits import Branch, one_against_rest
from dtcalc.words import marking as say
from dtcalc.words.aliases import PHRASES, QUANTITY_OF
from dtcalc.words.phrase import InputError
from dtcalc.words.text import find, fold, squeeze

_CALL = re.compile(r"((?:_\{.*?\}|[^(\[])*)(?:[(\[](.*)[)\]])?")
_SET = re.compile(r"[dsty]\u0303?(?:[_^]?\{?(?P<number>[0-9]{1,3})\}?)?|known|无缺失")
_COUNTS = re.compile(r"\[?[0-9]{1,9}[-+]?(,[0-9]{1,9}[-+]?)+\]?")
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
    is_known: bool = False  # Zhou's D̃: only the rows whose value is known
    number: int = 0  # of D2


def parse_call(left: str, examples: str = "H(D), Gain(A), Gini(A<=5), best") -> Call:
    text = squeeze(left)
    if possessive := re.fullmatch(r"([^(]+)的([^(]+)", text):  # 天气的信息增益
        text = f"{possessive[2]}({possessive[1]})"
    text = re.sub(r"^[\u4e00-\u9fff]+(?=[A-Za-z][\w]*\()", "", text)  # 信息增益 g(D, A)
    match = _CALL.fullmatch(PHRASES.get(fold(text).replace("_", ""), text))
    name, arguments = (match[1], match[2] or "") if match else (text, "")
    key = re.sub(r"(?<=^u)[0-9.]+%$", "", re.sub(r"[_{}^-]", "", fold(name)))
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
    items = list(read_pieces(text, ",|;/", lambda piece: _item(piece, table, is_alone=piece == text))) if text else []
    attributes = [item for item in items if isinstance(item, Column)]
    if len(attributes) > 1:
        raise InputError(say.NEEDS_SUBJECT(name=call.name, example=attributes[0].name))
    conditions = [item for item in items if isinstance(item, Branch)]
    if attributes and attributes[0].numeric and (cut := re.search(r",(-?[0-9.]+)$", text)):  # Zhou's Gain(D, a, t)
        attributes, conditions = [], [*conditions, parse_branch(f"{attributes[0].name}<={cut[1]}", table)]
    subject = Subject(next(iter(attributes), None), conditions, is_test=False, names_set=bool(first))
    if not first:
        return subject
    is_known = "\u0303" in first[0] or first[0].startswith(("known", "无缺失"))
    return subject._replace(is_test=first["mark"] in (",", ";"), is_known=is_known, number=int(first["number"] or 0))


def typed_counts(call: Call) -> list[float] | None:
    """The counts of I(9,5) or Entropy([9+,5-])."""
    return (
        [float(count) for count in re.findall("[0-9]+", call.arguments)] if _COUNTS.fullmatch(call.arguments) else None
    )


def parse_section(text: str, table: Table) -> tuple[Branch, ...]:
    """A path; or the same as a rule has it, with AND and 80 < x ≤ 90; or by its values alone."""
    with suppress(InputError):
        return parse_path(text, table)
    text = re.sub(r"(?i)\s(and|&)\s|且", "/", text)
    text = re.sub(r"(?<![^/])\s*(-?[0-9.]+)\s*<\s*([^/<≤=]+)(?=[<≤])", r"\2>\1/\2", text)
    items = list(read_pieces(squeeze(text), "/,", lambda piece: _item(piece, table)))
    path = tuple(item for item in items if isinstance(item, Branch))
    return path if len(path) == len(items) else parse_path(text, table)


def _item(text: str, table: Table, *, is_alone: bool = False) -> Column | Branch | None:
    with suppress(InputError):
        return parse_attribute(text, table)
    try:
        return parse_branch(text, table)
    except InputError:
        if _SET.fullmatch(fold(text)) or fold(text) == fold(table.target.name):
            return None
        for value in (text, re.sub(r"^[DST]_?\{?|\}$", "", text)):  # Sunny, or Mitchell's S_sunny
            owners = [(column, code) for column in table.attributes if (code := find(value, column.labels)) is not None]
            if len(owners) == 1:
                return Branch(one_against_rest(*owners[0]), 0)
        continuous = [column for column in table.attributes if column.numeric]
        if continuous and parse_amount(cut := text.removeprefix("s=")):  # Li Hang's m(6.5); or the t of Gain(D, a, t)
            return parse_branch(f"{continuous[0].name}<={cut}", table) if is_alone and len(continuous) == 1 else None
        raise
