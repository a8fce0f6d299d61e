"""From a method, a book and the user's options to one Settings; or a message that says what does not fit."""

import math
from collections.abc import Collection, Mapping
from typing import Any

from dtcalc.trees.settings import BOOKS, CHOICES, CRITERIA_OF, METHODS, Settings
from dtcalc.words import options as say
from dtcalc.words.phrase import InputError, listed

_RANGES = {
    "max_depth": (0, math.inf),
    "min_samples_split": (0, math.inf),
    "min_samples_leaf": (0, math.inf),
    "min_gain": (0, math.inf),
    "min_impurity": (0, math.inf),
    "max_features": (1, math.inf),
    "seed": (0, math.inf),
    "alpha": (0, math.inf),
    "confidence": (0.0001, 0.5),
}
_ONLY_WITH = {
    "alpha": ("cost-complexity",),
    "confidence": ("pessimistic",),
    "bound": ("pessimistic",),
    "validation": ("pre", "post", "cost-complexity"),
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def require_choice(option: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError(say.TAKES(option=option, what=say.ONE_OF(choices=listed(choices)), value=value))


def require_range(option: str, value: float, low: float, high: float = math.inf) -> None:
    if not (low <= value <= high and value < math.inf):
        what = say.AT_LEAST(low=low) if high == math.inf else say.BETWEEN(low=low, high=high)
        raise InputError(say.TAKES(option=option, what=what, value=value))


def settle(method: str, options: Mapping[str, Any], *, validated: bool = False) -> Settings:
    """An explicit option wins over the book, and the book over the method."""
    method = "gini" if method == "cart" else method
    require_choice("METHOD", method, METHODS)
    given: dict[str, Any] = {name: str(value) if name == "base" else value for name, value in options.items()}
    for name, value in given.items():
        if name in CHOICES:
            require_choice(flag(name), value, CHOICES[name])
        elif name in _RANGES:
            require_range(flag(name), value, *_RANGES[name])
    book = BOOKS[given.get("book", "default")]
    if book.is_program and method not in book.settings:
        raise InputError(say.BOOK_METHOD(book=given["book"], method=method, methods=listed(book.settings)))
    settings = Settings(method, **(METHODS[method] | book.settings.get(method, {}) | given))
    _refuse_misfits(settings, {*given, *(["validation"] if validated else [])})
    return settings._replace(prune=None) if settings.prune == "none" else settings


def _refuse_misfits(settings: Settings, given: set[str]) -> None:
    criteria = CRITERIA_OF[settings.method]
    if settings.criterion not in criteria:
        raise InputError(say.CRITERION(method=settings.method, criterion=settings.criterion, choices=listed(criteria)))
    if "mean_filter" in given and not settings.by_ratio:
        raise InputError(say.FILTER_NEEDS_RATIO())
    if settings.regression and settings.prune == "pessimistic":
        raise InputError(say.PESSIMISTIC_REGRESSION())
    for name, prunings in _ONLY_WITH.items():
        if name in given and settings.prune not in prunings:
            raise InputError(say.NEEDS(option=flag(name), other="--prune " + "|".join(prunings)))
    if {"alpha", "validation"} <= given:
        raise InputError(say.EITHER(first="--alpha", second="--validation"))
