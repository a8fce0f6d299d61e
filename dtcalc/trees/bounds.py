"""U(E, N): how high a leaf's true error rate may be, when E of its N rows are wrong."""

import math
from functools import cache
from statistics import NormalDist


@cache
def z_value(confidence: float, bound: str) -> float:
    """C4.5 reads z off a small table, and Witten and Frank round it to 0.69."""
    if bound == "c45" and 0.2 <= confidence <= 0.4:
        return 0.84 + (0.25 - 0.84) * (confidence - 0.2) / 0.2
    return 0.69 if (bound, confidence) == ("normal", 0.25) else NormalDist().inv_cdf(1 - confidence)


def error_bound(errors: float, size: float, confidence: float, bound: str) -> float:
    z = z_value(confidence, bound)
    if bound == "normal":
        return _wilson(errors, size, z)
    if errors < 1:  # exact for no errors; fractions of a row lie between that and one error
        none: float = 1 - confidence ** (1 / size)
        one = max(error_bound(1, size, confidence, bound), 1 / size) if errors > 1e-6 else none
        return none + errors * (one - none)
    if errors + 0.5 >= size:
        return (errors + (0.67 if bound == "c45" else 1) * (size - errors)) / size
    return _wilson(errors + 0.5, size, z)


def _wilson(errors: float, size: float, z: float) -> float:
    """(e + z²/2 + z √(e (1 - e/N) + z²/4)) / (N + z²)"""
    return (errors + z * z / 2 + z * math.sqrt(errors * (1 - errors / size) + z * z / 4)) / (size + z * z)
