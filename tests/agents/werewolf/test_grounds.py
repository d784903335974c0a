import pytest

from nightcaller.agents.brain import Plan
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.speech.grounds import with_grounds
from tests.agents.werewolf.tables import Table

SEER = Statement("claim", value="seer")


@pytest.fixture
def table():
    return Table(names=["Mara", "Tom", "Ada", "Priya", "Sven", "Joan", "Hugo", "Noor", "Kenji"])


def grounds(table, *statements, occasion="runoff", **plan):
    """Seat 1's reasons, each as its code and its details: whom it is about, another seat, a day."""
    reasons = with_grounds(Plan(occasion, statements, **plan), 1, table.public).reasons
    return [" ".join(map(str, (reason.code, *reason.details.values()))) for reason in reasons]


def test_with_nothing_on_record_it_admits_to_a_feeling(table):
    assert grounds(table, Statement("vote", 5)) == ["hunch 5"]


def test_a_contradiction_comes_before_a_grudge(table):
    table.say(5, SEER, Statement("check", 3, "good"), Statement("suspect", 1))
    table.ballot({5: 3, 1: 2})
    table.night()
    assert grounds(table, Statement("vote", 5))[0] == "voted_cleared 5 3 1"


def test_what_weighs_nothing_in_the_beliefs_is_no_reason(table):
    for seat in (2, 3, 4, 5, 6):
        table.say(seat)
    assert grounds(table, Statement("suspect", 9)) == ["hunch 9"]


def test_a_vote_that_joins_another_says_so(table):
    table.say(2, SEER, Statement("check", 6, "werewolf"))
    table.say(3, Statement("vote", 5))
    assert "crowd 5 3" in grounds(table, Statement("back", 2), Statement("vote", 5))


def test_a_check_is_cited_unless_the_speaker_backs_its_rival(table):
    table.say(2, SEER, Statement("check", 5, "werewolf"))
    table.say(3, SEER)
    cited = "checked_wolf 5 2"
    assert cited in grounds(table, Statement("vote", 5))
    assert cited not in grounds(table, Statement("back", 3), Statement("vote", 5))


def test_a_claim_is_uncontested_only_until_it_is_contested(table):
    table.say(2, SEER)
    assert grounds(table, Statement("back", 2)) == ["uncontested 2 seer"]
    table.say(3, SEER)
    assert grounds(table, Statement("back", 2))[0] == "better_story 2 3 seer"
    assert grounds(table, Statement("back", 3)) == ["better_story 3 2 seer"]


def test_an_accused_seat_points_to_its_clear(table):
    table.say(2, SEER, Statement("check", 1, "good"))
    table.say(4, Statement("vote", 1))
    assert grounds(table, occasion="talk", answering=4) == [
        "accused 1 4",
        "me_cleared 1 2",
    ]


def test_the_pack_is_told_why_a_victim_matters(table):
    table.say(2, SEER)
    assert grounds(table, Statement("vote", 2), occasion="team") == ["threat_claim 2 seer"]


def test_an_opinion_is_a_reason_only_where_no_fact_weighs(table):
    table.say(2, SEER, Statement("check", 3, "good"))
    table.say(3, Statement("suspect", 5))
    assert grounds(table, Statement("suspect", 5)) == ["friend_accuses 5 3"]
    table.ballot({5: 1})
    table.night()
    table.say(3, Statement("suspect", 5))
    assert grounds(table, Statement("suspect", 5)) == ["voted_me 5 1 1"]


def test_a_seer_is_not_believed_on_the_word_of_the_seat_that_he_cleared(table):
    table.say(2, SEER, Statement("check", 3, "good"))
    table.say(3, Statement("back", 2))
    assert "friend_trusts 2 3" not in grounds(table, Statement("back", 2))


def test_a_second_reason_does_not_restate_the_first(table):
    table.say(2, SEER)
    table.say(5, Statement("vote", 2))
    table.ballot({5: 2})
    table.night()
    assert len(grounds(table, Statement("suspect", 5))) == 1


def test_a_contest_is_dated_once_the_rival_is_out(table):
    table.say(2, SEER)
    table.say(3, SEER)
    table.remove(3, "exile")
    table.night()
    table.night()
    assert "on day 1" in table.word(1, Plan("talk", (Statement("back", 2),)))
