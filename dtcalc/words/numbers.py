"""Numbers as a person writes them."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal

_ROOMY = Context(prec=400)


def _to_places(value: float, places: int, rule: str) -> Decimal:
    # Float noise is absorbed first: 0.01875 is stored as 0.018749999…, and must still round up.
    meant = Decimal(f"{float(f'{value:.15g}'):.{max(places + 6, 12)}f}")
    result = meant.quantize(Decimal(1).scaleb(-places), rule, _ROOMY)
    return result if result else abs(result)


def rounded(value: float, places: int) -> float:
    """Half away from zero, as at school: 0.53125 is 0.5313."""
    return float(_to_places(value, places, ROUND_HALF_UP))


def cut_short(value: float, places: int) -> float:
    """With the further digits dropped: 0.2467 is 0.246."""
    return float(_to_places(value, places, ROUND_DOWN))


def fixed(value: float, places: int) -> str:
    """'0.9710'. Only an exact zero is '0'."""
    return f"{_to_places(value, places, ROUND_HALF_UP):f}" if value else "0"


def trimmed(value: float, places: int) -> str:
    """As `fixed`, without trailing zeros: '14', '7.9333'."""
    if value == int(value):
        return in_full(value)
    text = fixed(value, places)
    return text.rstrip("0").rstrip(".") if "." in text else text


def in_full(value: float) -> str:
    """Every digit, and no exponent: '5.45', '0.00001', '80'."""
    text = repr(float(value) + 0.0)
    return f"{Decimal(text):f}" if "e" in text else text.removesuffix(".0")
