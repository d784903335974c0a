"""Lines that make no known point, placed by their shape."""

from nightcaller.agents.names import normalise
from nightcaller.agents.talk.answers.cues import without_game_words
from nightcaller.agents.talk.reading import Reading
from nightcaller.agents.undercover.understanding.heard import Heard, Understood

_REMARKS = ("chatter", "small_talk", "laugh", "praise", "insult", "argue", "claim", "accuse", "vouch")
_COURTESIES = ("greet", "farewell", "thanks", "sorry", "presence", "away", "ask_bot")


def by_shape(heard: Heard) -> Understood:
    """Where the reader is at a loss, what a line of this shape most often is in this game."""
    if reading := _on_one_who_is_out(heard) or _fishing(heard):
        return (), reading
    return heard.statements, _on_a_quotation(heard) or _retort(heard) or _on_a_seat(heard) or heard.reading


def _on_one_who_is_out(heard: Heard) -> Reading | None:
    if len(heard.named) != 1 or heard.named[0] not in heard.book.out or heard.has("asks_who"):
        return None
    if heard.act.kind in ("why", "why_vote") and not heard.has("you"):
        return heard.meaning("why_vote", None, heard.named, ())
    return heard.meaning("argue", "regret", heard.named, ()) if heard.act.kind in _REMARKS else None


def _fishing(heard: Heard) -> Reading | None:
    """A question about a thing, and not about the game, is about the word."""
    is_placed = heard.reading.sure and heard.act.kind != "argue"
    if is_placed or len(heard.named) > len(heard.called) or heard.has("not_fishing"):
        return None
    is_of_the_game = without_game_words(heard.text) != normalise(heard.text)
    if is_of_the_game or heard.act.kind in _COURTESIES or not heard.has("of_a_thing"):
        return None
    return heard.meaning("ask_clue", "probe", (), heard.called or heard.quoted[:1] or heard.reading.to)


def _on_a_quotation(heard: Heard) -> Reading | None:
    """A remark on a clue that names nobody is for the clue's giver to answer."""
    if heard.named or heard.called or not heard.quoted or heard.act.about:
        return None
    if heard.act.kind not in (*_REMARKS, "why", "ask_read", "ask_suspects"):
        return None
    return heard.meaning("argue", None, heard.quoted[:1], heard.quoted[:1])


def _retort(heard: Heard) -> Reading | None:
    """Within an exchange, a "but" or a "you" that the reader cannot place disputes what was just said."""
    is_placed = heard.reading.sure and heard.act.kind not in ("agree", "chatter")
    if is_placed or heard.named or heard.partner is None or not heard.has("retort"):
        return None
    return heard.meaning("pushback", None, (), (heard.partner,))


def _on_a_seat(heard: Heard) -> Reading | None:
    """The reader's doubtful guess is mostly an accusation. A read on the seat fits praise as well."""
    if heard.statements or heard.reading.sure or not heard.named or heard.act.kind not in _REMARKS:
        return None
    if heard.has("you") or set(heard.named) & set(heard.reading.to):
        return None
    return heard.meaning("ask_read", None, heard.named[:2], ())
