"""The figure at the end of a student's line, and how precisely it was written."""

import ast
import math
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dtcalc.words import marking as say
from dtcalc.words.numbers import rounded
from dtcalc.words.phrase import InputError

MAX_EXPRESSION = 300
EXACT = 10  # the places at which a fraction, or a very long decimal, is compared

_NUMBER = re.compile(r"([-+]?)([0-9]*)(?:[.,]([0-9]*))?(?:e([-+]?[0-9]{1,2}))?(%?)")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_TRAILING = re.compile(r"(bits?|nats?|比特|万元|元|万|k|\.\.\.|[.。;,])+$")
_REMARK = re.compile(r"(?<=[0-9%]) ?\((?![^()]*(?:log|ln|lg))[^()]{0,40}[^\W\d][^()]{0,40}\)$")  # 0.94 (3 d.p.)
_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "÷": "/", "⁄": "/", "−": "-", "–": "-", "[": "(", "]": ")", "^": "**", "_": ""}
)
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "log2": math.log2,
    "log": math.log2,
    "ln": math.log,
    "lg": math.log10,
    "log10": math.log10,
    "sqrt": math.sqrt,
}


class Figure(NamedTuple):
    value: float
    places: int  # as written

    @property
    def places_needed(self) -> int:
        """Two places, or three significant figures: 0.3 stands for 0.30, but 273 may stand for 272.8."""
        whole_digits = len(str(int(abs(self.value)))) if abs(self.value) >= 1 else 0
        return max(self.places, min(2, 3 - whole_digits))

    @property
    def is_precise(self) -> bool:
        return self.places == self.places_needed

    def is_rounded(self, value: float) -> bool:
        return math.isclose(rounded(value, self.places_needed), self.value, rel_tol=1e-14, abs_tol=1e-13)


def parse_figure(right: str) -> Figure:
    """The last link of a chain such as '5/14*0.971 + 5/14*0.971 = 0.693'."""
    last = re.split("[=≈]", re.sub("(#|//).*", "", right))[-1].strip()
    last = _REMARK.sub("", last)
    if len(last) > MAX_EXPRESSION:
        raise InputError(say.TOO_LONG(limit=MAX_EXPRESSION))
    figure = None if re.search(r"\d\s+\d", re.sub(r"log_?(2|10)", "", last)) else _figure(last)
    if not figure or not abs(figure.value) < 1e200:
        raise InputError(say.NO_FIGURE(text=last))
    return figure


@lru_cache(maxsize=4096)
def _figure(typed: str) -> Figure | None:
    text = _TRAILING.sub("", "".join(typed.lower().split())).translate(_SIGNS).lstrip("$~")
    text = text.replace(",", "") if _THOUSANDS.fullmatch(text) and not re.fullmatch(r"-?\d,\d{3}", text) else text
    if (match := _NUMBER.fullmatch(text)) and (match[2] or match[3]):
        sign, whole, decimals, exponent, percent = match.groups("")
        shift = int(exponent or 0) - 2 * len(percent)
        places = min(max(len(decimals) - shift, 0), EXACT)
        return Figure(rounded(float(f"{sign}0{whole}.{decimals}e{shift}"), places), places)
    try:
        value = _calculate(ast.parse(_explicit(text), mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError, KeyError, RecursionError, MemoryError):
        return None
    written = [len(decimals) for decimals in re.findall(r"\.([0-9]+)", text)]
    places = min(max([2, *written]), EXACT) if written else EXACT
    return Figure(rounded(value, places), places)


def _explicit(text: str) -> str:
    """With the × signs that people leave out: 9/14log2(9/14)."""
    if re.search(r"[^-+*/().0-9]", re.sub("log|ln|lg|sqrt|√", "", text)):
        raise ValueError(text)
    text = re.sub(r"(?<=[0-9)])(?=[ls])|(?<=\))(?=[(0-9])", "*", text.replace("√", "sqrt"))
    return re.sub(r"(?<![a-z0-9.])([0-9.]+)\(", r"\1*(", text)


def _calculate(node: ast.expr) -> float:
    """Arithmetic only: the text is parsed, and never run."""
    match node:
        case ast.Constant(value=int() | float() as value):
            return float(value)
        case ast.BinOp(left=left, op=sign, right=right):
            return _OPERATORS[type(sign)](_calculate(left), _calculate(right))
        case ast.UnaryOp(op=sign, operand=operand):
            return _OPERATORS[type(sign)](_calculate(operand))
        case ast.Call(func=ast.Name(id=name), args=[argument]):
            return _FUNCTIONS[name](_calculate(argument))
    raise ValueError(node)
