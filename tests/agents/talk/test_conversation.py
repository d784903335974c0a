from nightcaller.agents import records
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.reading import Act, Ground, Reading
from nightcaller.engine import View

ASKS = Reading(to=(2, 3), acts=(Act("why_vote", (4,)),), grounds=(Ground("voted", 2, 4, day=1),))


def said(ref, seat, reading, answerers=(), *, answers=False, statements=()):
    line = records.table_talk(ref, 1, seat, "text", statements, "patterns")
    return [*line, records.understood(line[0], reading, answerers, answers=answers)]


def owed(conversation, room=records.TABLE):
    return [(line.ref, seat) for line, seat in conversation.update().unanswered(room)]


def test_a_question_is_owed_until_each_seat_has_answered_that_very_line():
    view = View(
        None, [*said(1, 1, ASKS, (2, 3), statements=[Statement("suspect", 2)]), *said(2, 1, ASKS, (2,))]
    )
    conversation = Conversation(view)
    assert (conversation.lines[1].reading, conversation.lines[1].statements) == (
        ASKS,
        [Statement("suspect", 2)],
    )
    view.extend(said(3, 3, Reading(follows=1)))
    assert owed(conversation) == [(1, 2), (1, 3), (2, 2)]
    view.extend(said(4, 2, Reading(follows=2), answers=True))
    assert owed(conversation) == owed(Conversation(view)) == [(1, 2), (1, 3)]


def test_a_private_question_is_owed_in_its_room_and_reaches_nobody_else():
    def whispered(seat, answerers=(), *, answers=False):
        line = records.private_talk(1, seat, "text", records.TEAM, (1, 2), ())
        return [line, records.understood(line, Reading(), answerers, answers=answers)]

    wolf, villager = View(2), View(3)
    for view in (wolf, villager):
        view.extend([*whispered(1, (2,)), *whispered(1, (2,)), *whispered(2, answers=True)])
    assert owed(Conversation(wolf), records.TEAM) == [(-2, 2)]
    assert (owed(Conversation(wolf)), villager.events) == ([], [])


def test_views_that_share_bookmarks_each_read_only_their_own_events():
    asked, bookmarks = said(1, 1, ASKS, (2, 3)), {}
    by_two, by_three = (said(2, seat, Reading(follows=1), answers=True) for seat in (2, 3))
    before = Conversation(View(None, asked, bookmarks))
    assert owed(Conversation(View(None, asked + by_two, bookmarks))) == [(1, 3)]
    # As when a change could not be stored, and another was made in its place.
    assert owed(Conversation(View(None, asked + by_three, bookmarks))) == [(1, 2)]
    assert owed(before) == owed(Conversation(View(None, asked, bookmarks))) == [(1, 2), (1, 3)]
