"""A table does not turn on a person for being slow, or for having said little."""

from nightcaller.agents.statements import Statement
from tests.agents.werewolf.test_starting import PERSON, SEER, morning, speak


def named(speeches):
    statements = [statement for speech in speeches if speech for statement in speech.statements]
    return [statement.target for statement in statements if statement.kind in ("suspect", "vote")]


def test_with_nothing_on_record_the_first_speakers_name_nobody():
    table = morning()
    table.say(PERSON, Statement("claim", value="villager"))
    speeches = [speak(table, seat, "talk") for seat in range(1, 5)]
    assert all(speeches)
    assert named(speeches) == []


def test_a_reported_wolf_is_named_at_once():
    table = morning()
    table.say(2, SEER, Statement("check", PERSON, "werewolf"))
    assert named([speak(table, 1, "talk")]) == [PERSON]


def test_a_person_is_not_blamed_for_claiming_second():
    table = morning()
    table.say(2, SEER, Statement("check", 3, "good"))
    table.say(PERSON, SEER, Statement("check", 4, "good"))
    speeches = [speak(table, seat, "talk") for seat in (1, 5, 6, 7, 8)]
    codes = {reason.code for speech in speeches for reason in speech.reasons}
    assert codes & {"counterclaim_of", "better_story"}
    assert not codes & {"claimed_late", "claimed_first"}
