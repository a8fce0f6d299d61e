from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dtcalc.words.numbers import cut_short, fixed, in_full


@pytest.mark.parametrize(
    ("value", "text"), [(0.53125, "0.5313"), (0.01875, "0.0188"), (-0.53125, "-0.5313"), (-0.0, "0"), (-1e-9, "0.0000")]
)
def test_halves_round_away_from_zero(value, text):
    assert fixed(value, 4) == text


@given(st.integers(-(10**9), 10**9), st.integers(1, 10**4), st.integers(0, 5))
def test_a_fraction_rounds_as_in_exact_arithmetic(top, bottom, places):
    exact = (Decimal(top) / bottom).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    assert Decimal(fixed(top / bottom, places)) == exact


def test_cutting_short_is_not_fooled_by_float_noise():
    assert (cut_short(0.2467, 3), cut_short(0.1 + 0.7, 1)) == (0.246, 0.8)


def test_in_full_has_no_exponent():
    assert [in_full(value) for value in (1e-7, 80.0, 1e20)] == ["0.0000001", "80", "1" + "0" * 20]
