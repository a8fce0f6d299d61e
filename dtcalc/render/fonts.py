"""Installed fonts that have the characters of a picture."""

from collections.abc import Iterator
from contextlib import suppress

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from dtcalc.words import options as say
from dtcalc.words.phrase import InputError

LATIN = "DejaVu Sans"  # comes with matplotlib
CHINESE = ("Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Noto Sans CJK JP", "Source Han Sans SC", "SimHei")


def families_for(text: str) -> list[str]:
    """Refuses, sooner than draw boxes."""
    families: list[str] = []
    lacking = set(map(ord, text))
    for font in _installed():
        if font.name not in families and "lastresort" not in font.name.lower().replace(" ", ""):
            with suppress(OSError, RuntimeError):
                face = FT2Font(font.fname)
                if found := {code for code in lacking if face.get_char_index(code)}:
                    families.append(font.name)
                    lacking -= found
        if not lacking:
            return families
    raise InputError(say.NO_FONT(characters="".join(map(chr, sorted(lacking)[:8]))))


def _installed() -> Iterator[font_manager.FontEntry]:
    """The likeliest first; last, any that were installed after matplotlib made its list."""
    manager, order = font_manager.fontManager, (LATIN, *CHINESE)
    known = [font for font in manager.ttflist if font.style == "normal"]
    yield from sorted(known, key=lambda font: order.index(font.name) if font.name in order else len(order))
    for path in sorted(set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}):
        with suppress(OSError, RuntimeError, NotImplementedError):
            manager.addfont(path)
            yield manager.ttflist[-1]
