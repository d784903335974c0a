"""Typed text is compared in one spelling, and no text grows past the limit on the way there."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.folding import fold

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("ＶＯＴＥ　３", "vote 3"),
        ("別投３號，守衞", "别投3号,守卫"),
        ("什么", "什么"),
        ("w\u200bo\ufe0fl\u3164f\x00\ud800", "wolf"),
        ("Jose\u0301\nStraße", "josé\nstrasse"),
        ("\ufdfa" * 100 + " vote 3", "\ufdfa" * 100 + " vote 3"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_spellings_are_folded(typed, folded):
    assert fold(typed) == folded


@SEEDED
@given(
    st.text(st.sampled_from("\ufdfa…ﬃ㌖ßΐ\u0f73\ufb2ca") | st.characters(), max_size=60), st.integers(0, 40)
)
def test_the_limit_holds_after_folding_as_before(text, most):
    assert len(fold(text, most)) <= most
    assert fold(text, most) == fold(text[:most], most)
