"""Answers to the points of `understanding/points.py` that are not charges."""

from collections.abc import Callable

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.answers.defence import own_clue_named, with_detail
from nightcaller.agents.undercover.answers.opinions import Opinion
from nightcaller.agents.undercover.answers.persuasion import on_plea
from nightcaller.agents.undercover.answers.stances import about, joined, name_only, pick, read
from nightcaller.games.undercover.victory import CIVILIANS

Handler = Callable[[Act, Opinion, Asked], Speech | str]


def _am_i_odd(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    others = [seat for seat in act.about[1:2] if seat != asked.seat]
    if others:
        return joined(asked, read(others[0], opinion, asked), read(asked.asker, opinion, asked))
    if opinion.pick == asked.asker:
        return pick(opinion, asked, asked.say("odd_maybe"))
    if opinion.read(asked.asker) == "fits":
        return about("odd_doubt_it", asked.asker, opinion, asked)
    return asked.say("suppose_you")


def _on_the_asker(act: Act, opinion: Opinion, asked: Asked) -> Speech:
    return read(asked.asker, opinion, asked)


def _was_i_plain(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    verdict = opinion.read(asked.asker)
    if verdict in ("fits", "broad", "vague", "unread"):
        return about("plain_a_bit" if verdict == "fits" else "plain_no", asked.asker, opinion, asked)
    return read(asked.asker, opinion, asked)


def _explains(act: Act, opinion: Opinion, asked: Asked) -> Speech:
    if answer := on_plea(opinion, asked):
        return answer
    if opinion.pick == asked.asker:
        return joined(asked, pick(opinion, asked, slot="stay"), asked.say("plea_empty"))
    return joined(asked, asked.say("explanation_taken"), about("not_my_pick", asked.asker, opinion, asked))


def _civilian(act: Act, opinion: Opinion, asked: Asked) -> Speech:
    if answer := on_plea(opinion, asked):
        return answer
    if opinion.pick == asked.asker:
        return pick(opinion, asked, asked.say("claim_heard"), slot="stay")
    return joined(asked, asked.say("claim_heard"), read(asked.asker, opinion, asked))


def _either(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seats = [seat for seat in act.about if seat in opinion.others]
    if opinion.pick is None or opinion.pick in seats or not (seats and opinion.beliefs):
        return pick(opinion, asked)
    worse = min(seats, key=opinion.beliefs.fit.__getitem__)
    return joined(asked, about("of_the_two", worse, opinion, asked), name_only("prefer", opinion, asked))


def _rounds(act: Act, opinion: Opinion, asked: Asked) -> str:
    return asked.say("point_rounds", number=opinion.book.round, limit=asked.started.options["max_rounds"])


def _with_a_lead(act: Act, opinion: Opinion, asked: Asked) -> Speech:
    """For somebody who is lost: a word on that, and a name to start from."""
    return pick(opinion, asked, asked.say(f"point_{act.topic}"))


def _regret(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat, book = act.about[0], opinion.book
    if book.out[seat] != CIVILIANS:
        return about("no_regret", seat, opinion, asked, side=asked.word(f"side_{book.out[seat]}"))
    had_a_hand = any(ballot.get(asked.seat) == seat for ballot in book.ballots)
    sorry = about("regret_mine" if had_a_hand else "regret", seat, opinion, asked)
    return joined(asked, sorry, name_only("pick_next", opinion, asked)) if opinion.pick else sorry


def _who_said(act: Act, opinion: Opinion, asked: Asked) -> str:
    return asked.say("said_by", t=asked.whom(act.about[0]))


def _who_began(act: Act, opinion: Opinion, asked: Asked) -> str:
    book, seat = opinion.book, act.about[0]
    openers = [book.cases(round).get(seat) for round in range(book.round, 0, -1)]
    opener = next(filter(None, openers), None)
    if opener is None:
        return asked.say("nobody_began", t=asked.whom(seat))
    return asked.say("began", s=asked.who(opener), t=asked.whom(seat))


def _praise(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    if act.about[0] == asked.seat:
        return asked.say("clue_praised")
    return read(act.about[0], opinion, asked)


def _on_own_clue(act: Act, opinion: Opinion, asked: Asked) -> str:
    clue = own_clue_named(opinion, asked)
    if clue is None:
        return asked.say("no_own_clue")
    return with_detail(asked.say(f"point_{act.topic}", clue=clue), opinion, asked)


def _set_phrase(act: Act, opinion: Opinion, asked: Asked) -> str:
    return asked.say(f"point_{act.topic}")


def _more(act: Act, opinion: Opinion, asked: Asked) -> str:
    clue = own_clue_named(opinion, asked)
    if clue is None:
        return asked.say("no_own_clue")
    detail = with_detail(None, opinion, asked)
    return detail or asked.sentences(asked.say("own_clue", clue=clue), asked.say("no_detail"))


POINTS: dict[str, Handler] = {
    "am_i_odd": _am_i_odd,
    "was_i_plain": _was_i_plain,
    "explains": _explains,
    "regret": _regret,
    "who_said": _who_said,
    "who_began": _who_began,
    "praise": _praise,
    "more": _more,
    "civilian": _civilian,
    "either": _either,
    "rounds": _rounds,
    **dict.fromkeys(("my_clue", "same_word"), _on_the_asker),
    **dict.fromkeys(("all_alike", "stuck"), _with_a_lead),
    **dict.fromkeys(("meaning", "probe"), _on_own_clue),
    **dict.fromkeys(("guess", "other_word", "their_word", "tips", "lying"), _set_phrase),
    **dict.fromkeys(("poor_clue", "stakes_self", "abstains", "wait", "ready"), _set_phrase),
    **dict.fromkeys(("unknown_word", "second_clue", "flattery", "concedes"), _set_phrase),
}
