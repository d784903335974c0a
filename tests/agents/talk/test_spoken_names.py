import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.agents.brain import Company
from nightcaller.agents.names import mentioned
from nightcaller.agents.talk.spoken_names import spoken_name


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("xX_DarkLord_Xx", "DarkLord"),
        ("xXShadowXx", "Shadow"),
        ("Priya K", "Priya"),
        ("John Smith", "John"),
        ("big_tom", "big tom"),
        ("noor1997", "noor"),
        ("[NRG] Kenji 🔥", "Kenji"),
        ("Dr Evil", "Dr Evil"),
        ("O'Brien", "O'Brien"),
        ("Mara B", "Mara B"),
        ("Will", "Will (2)"),
        ("@everyone", "seat 2"),
        ("**x**", "seat 2"),
    ],
)
def test_a_name_is_said_as_a_friend_would_say_it(name, said):
    company = Company("en", {1: "Mara", 2: name})
    assert spoken_name(2, company) == said
    assert mentioned(f"I trust {said} today", company.names) == {2}


def test_in_chinese_seats_go_by_number_and_a_person_is_addressed_by_name():
    company = Company("zh", {1: "铁柱", 2: "小明2024"}, frozenset({2}))
    assert [spoken_name(seat, company) for seat in (1, 2)] == ["1号", "2号"]
    assert [spoken_name(seat, company, addressed=True) for seat in (1, 2)] == ["1号", "小明"]


@settings(max_examples=60, deadline=None)
@given(st.lists(st.text("abAB xX_1@*<小明", min_size=1, max_size=10), min_size=2, max_size=3))
def test_any_name_is_said_as_plain_text_that_means_its_seat(names):
    company = Company("en", dict(enumerate(names, 1)))
    for seat in company.names:
        said = spoken_name(seat, company)
        assert not re.search("[@*<_]", said)
        assert seat in mentioned(f"hmm {said} hmm", company.names)
