"""A player of Undercover who says their word in the channel is told so in private."""

import pytest

from nightcaller.engine import Refusal
from nightcaller.games.undercover.spelling import says_word
from nightcaller.host.messages import DeliveryKind
from tests.host.harness import people, run


async def discussion(club, enforce):
    """A table in its first discussion, a civilian at it, that player's word, and the other word."""
    callers = people(4)
    table = await club.game(callers, "undercover", players=4)
    await table.submit(lambda draft: setattr(draft.session, "enforce", enforce))
    await club.play_until(table, lambda stage: stage.timer == "short_discussion")
    words = table.state.memory["words"]
    return table, club.holding(table, callers, "civilian")[0], words["civilians"], words["undercover"]


async def answer_to(club, table, caller, text):
    """All that the bot sends because of a line in the channel."""
    before = len(club.sent)
    await club.handler.overhear(table, caller.user, text, club.message_id())
    await club.settle()
    return [(delivery.kind, delivery.user) for _, _, delivery in club.sent[before:]]


@pytest.mark.parametrize("enforce", [False, True])
def test_the_speaker_alone_is_warned_and_enforce_removes_the_line(enforce):
    async def scene(club):
        table, caller, word, _ = await discussion(club, enforce)
        line = f"my word is {word.upper()}!"
        sent = await answer_to(club, table, caller, line)
        assert [user for errand, user in sent if errand is DeliveryKind.WHISPER] == [caller.user]
        assert "contains your word" in club.told(caller)
        assert [errand for errand, _ in sent if errand is not DeliveryKind.WHISPER] == [
            DeliveryKind.DELETE
        ] * enforce
        assert any(event.text == line for event in table.log) is not enforce

    run(scene)


def test_the_other_word_gets_no_reaction():
    async def scene(club):
        table, caller, _, other = await discussion(club, enforce=True)
        assert await answer_to(club, table, caller, f"is it {other}?") == []

    run(scene)


def test_a_word_that_is_a_players_name_may_be_said():
    async def scene(club):
        table, caller, word, _ = await discussion(club, enforce=True)
        await table.submit(lambda draft: draft.update_chair(1, name=word.title()))
        assert await answer_to(club, table, caller, f"vote {word}") == []

    run(scene)


def test_the_bot_does_not_repeat_the_word_for_a_player():
    async def scene(club):
        _, caller, word, _ = await discussion(club, enforce=False)
        with pytest.raises(Refusal, match="line-holds-word"):
            await club.handler.say(caller, f"mine is {word}")

    run(scene)


@pytest.mark.parametrize(
    ("word", "line", "said"),
    [
        ("doctor", "we are all ｄｏｃｔｏｒｓ", True),
        ("医生", "我的詞是醫生", True),
        ("马", "我的词是马", True),
        ("马", "马上投票", False),
        ("马", "我是马上就投", False),
        ("sun", "see you on Sunday", False),
    ],
)
def test_talk_has_the_word_only_if_it_is_the_word_itself(word, line, said):
    assert says_word(line, word) is said
