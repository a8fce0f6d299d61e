"""A phrase in both languages, and the language being spoken."""

import locale
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

LANGUAGES = ("en", "zh")

_chosen: ContextVar[str | None] = ContextVar("language", default=None)


class InputError(ValueError):
    """Bad input or usage. The message names the cause and the way out."""


class Phrase(NamedTuple):
    """Call it with its placeholders to get the sentence in the current language."""

    en: str
    zh: str

    def __call__(self, **values: object) -> str:
        return (self.zh if language() == "zh" else self.en).format(**values)


@cache
def default_language() -> str:
    """DTCALC_LANG, else the locale. Windows sets no variable, and calls its locale 'Chinese (Simplified)_China'."""
    variables = (os.environ.get(name) for name in ("DTCALC_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def language() -> str:
    return _chosen.get() or default_language()


@contextmanager
def speaking(lang: str | None) -> Iterator[None]:
    """Speak `lang` inside the block; None keeps the current language."""
    token = _chosen.set(lang or _chosen.get())
    try:
        yield
    finally:
        _chosen.reset(token)


COMMA = Phrase(", ", "、")
AND_MORE = Phrase("{items} and {count} more", "{items} 等（另有 {count} 个）")


def listed(items: Iterable[object], most: int = 20) -> str:
    """'a, b, c', or 'a, b and 5 more'."""
    names = [str(item) for item in items]
    shown = COMMA().join(names[:most])
    return shown if len(names) <= most else AND_MORE(items=shown, count=len(names) - most)
