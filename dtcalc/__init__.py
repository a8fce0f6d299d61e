"""A step-by-step decision-tree calculator that also marks homework.

>>> import dtcalc
>>> dtcalc.id3("play_tennis", lang="en").rules[0]
'IF Outlook = Sunny AND Humidity = High THEN PlayTennis = No'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dtcalc.api.counts import counts
    from dtcalc.api.decisions import decide
    from dtcalc.api.evaluation import evaluate
    from dtcalc.api.predictions import predict
    from dtcalc.api.trees import Tree, c45, gini, id3, regress
    from dtcalc.words.phrase import InputError

__version__ = "0.1.0"
__all__ = ["InputError", "Tree", "c45", "counts", "decide", "evaluate", "gini", "id3", "predict", "regress"]

_HOMES = {"counts": "api.counts", "decide": "api.decisions", "evaluate": "api.evaluation"}
_HOMES |= {"predict": "api.predictions", "InputError": "words.phrase"}


def __getattr__(name: str) -> object:
    """The names are imported on first use, so that `dtcalc --help` never waits for pandas."""
    if name not in __all__:
        raise AttributeError(f"module 'dtcalc' has no attribute {name!r}")
    return getattr(import_module(f"dtcalc.{_HOMES.get(name, 'api.trees')}"), name)


def __dir__() -> list[str]:
    return __all__
