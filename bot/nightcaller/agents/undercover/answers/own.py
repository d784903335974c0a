"""What a seat answers about its own clue, its stances and its vote. No branch asks which side it is on."""

from collections.abc import Callable

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.answers.cues import has_cue
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.answers.opinions import Mind, Opinion
from nightcaller.agents.undercover.answers.public_facts import is_quotable
from nightcaller.agents.undercover.answers.stances import about, ground, joined, pick, read
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import ACCUSING
from nightcaller.games.undercover.victory import BLANK

HARMLESS_CLUES = 5
"""A word's first clues are its topic's, which are as true of the other word."""

Handler = Callable[[Act, Opinion, Asked], Speech | str]


class OwnAnswers:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._handlers: dict[str, Handler] = {
            **dict.fromkeys(("why", "why_vote", "why_suspect", "disagree"), self._why),
            **dict.fromkeys(("ask_vote", "ask_plan", "request_lead"), _vote),
            **dict.fromkeys(("accuse", "vote", "request_vote"), _join_or_not),
            **dict.fromkeys(("vouch", "request_spare", "defend_self"), _spare_or_not),
            **dict.fromkeys(("ask_read", "argue"), _reads),
            **dict.fromkeys(("ask_role", "ask_wolf"), _own_side),
            "why_trust": _why_trust,
            "challenge": self._challenge,
            "ask_suspects": _suspects,
            "ask_trusted": _trusted,
            "ask_convince": _convince,
            "ask_defence": _defend,
            "ask_clue": _clue,
            "deal": _deal,
            "threat": lambda act, opinion, asked: asked.say("threat"),
            "claim": lambda act, opinion, asked: asked.say("claim_heard"),
        }

    def answer(self, act: Act, asked: Asked) -> Speech | str | None:
        if asked.spoken_of and set(act.about) <= set(asked.spoken_of):
            return None  # As with the second half of "3 is odd, vote 3".
        handler = self._handlers.get(act.kind)
        is_guess = act.kind == "chatter" or not asked.line.reading.sure
        if is_guess and not _other_seat(act, asked) and has_cue("comparing", asked):
            handler = _clue
        return handler(act, self._mind.now(), asked) if handler else None

    def _why(self, act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
        seat = _other_seat(act, asked) or _last_spoken_of(asked)
        looks_back = has_cue("past", asked) or seat in opinion.book.out
        if looks_back or (act.kind == "why_vote" and seat and seat != opinion.pick):
            past = self._past_vote(_other_seat(act, asked), asked)
            if past:
                return past
        if seat is None and act.kind in ("why", "disagree"):
            return _clue(act, opinion, asked)
        if seat is None:
            return pick(opinion, asked)
        if seat == opinion.pick and opinion.stance:
            return Speech(ground(opinion, asked), (opinion.stance,))
        if seat in _accused_this_round(opinion):
            return pick(opinion, asked, about("moved_from", seat, opinion, asked))
        if act.kind == "why_vote":
            return pick(opinion, asked, about("not_voting", seat, opinion, asked))
        if act.kind == "why_suspect":
            return joined(asked, about("not_my_pick", seat, opinion, asked), read(seat, opinion, asked))
        return read(seat, opinion, asked)

    def _past_vote(self, seat: int | None, asked: Asked) -> str | None:
        found = self._mind.when_voting(seat)
        if found is None:
            return None
        target, then = found
        owned = about("voted_then", target, then, asked, day=asked.when(then.book.round))
        # A model or another brain may have cast a vote that the rules cannot account for.
        why = ground(then, asked, past=True) if then.pick == target else asked.say("then_unknown")
        return asked.sentences(owned, why)

    def _challenge(self, act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
        earlier = [seat for seat in _accused_this_round(opinion) if seat != opinion.pick]
        if earlier:
            return pick(opinion, asked, about("moved_from", earlier[-1], opinion, asked))
        if has_cue("clue", asked):
            return _clue(act, opinion, asked)
        past = self._past_vote(_other_seat(act, asked), asked) if has_cue("past", asked) else None
        return past or pick(opinion, asked, asked.say("where_i_stand"))


def _other_seat(act: Act, asked: Asked) -> int | None:
    return next((seat for seat in act.about if seat != asked.seat), None)


def _own_lines_today(asked: Asked) -> list[Utterance]:
    talk = asked.conversation
    return [line for line in talk.in_room() if line.seat == asked.seat and line.day == talk.day]


def _last_spoken_of(asked: Asked) -> int | None:
    """Whom a bare "why?" is about: the seat in the line that it follows, or in this seat's last stance."""
    own = _own_lines_today(asked)
    followed = [line for line in own if line.ref == asked.line.reading.follows]
    targets = [said.target for line in followed or own for said in line.statements if said.target]
    return targets[-1] if targets else None


def _accused_this_round(opinion: Opinion) -> list[int]:
    book, me = opinion.book, opinion.seating.seat
    own = [stance.said for stance in book.stances if (stance.seat, stance.round) == (me, book.round)]
    return [said.target for said in own if said.kind in ACCUSING and said.target]


def _vote(act: Act, opinion: Opinion, asked: Asked) -> Speech:
    return pick(opinion, asked)


def _suspects(act: Act, opinion: Opinion, asked: Asked) -> Speech:
    second = opinion.second_pick() if opinion.pick and has_cue("second", asked) else None
    if second is None:
        return pick(opinion, asked)
    return joined(asked, pick(opinion, asked), about("second_pick", second, opinion, asked))


def _trusted(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = opinion.most_trusted()
    if seat is None:
        return asked.say("trust_nobody")
    return Speech(about("trust_most", seat, opinion, asked), (Statement("trust", seat),))


def _reads(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seats = [seat for seat in act.about if seat != asked.seat][:2]
    if asked.seat in act.about and (act.kind == "argue" or not seats):
        return _defend(act, opinion, asked)
    if not seats:
        return pick(opinion, asked)
    return joined(asked, *(read(seat, opinion, asked) for seat in seats))


def _why_trust(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = _other_seat(act, asked) or _last_spoken_of(asked)
    if seat is None:
        return _trusted(act, opinion, asked)
    if seat in opinion.book.out or (seat != opinion.pick and opinion.read(seat) == "fits"):
        return read(seat, opinion, asked)
    return joined(asked, asked.say("not_trusting"), read(seat, opinion, asked))


def _join_or_not(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = _other_seat(act, asked)
    if seat is None or asked.seat in act.about:
        return _defend(act, opinion, asked)
    if seat in (asked.asker, *opinion.book.out) or opinion.pick is None:
        return read(seat, opinion, asked)
    if seat == opinion.pick:
        return pick(opinion, asked, slot="join")
    return joined(asked, read(seat, opinion, asked), pick(opinion, asked, slot="prefer"))


def _spare_or_not(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = act.about[0] if act.about else asked.asker
    if seat == asked.seat:
        # After another answer, thanks would be beside the point.
        return "" if asked.spoken_of else asked.say("glad_of_trust")
    if seat == opinion.pick:
        return pick(opinion, asked, slot="stay")
    if seat in opinion.book.out:
        return read(seat, opinion, asked)
    return joined(asked, about("not_my_pick", seat, opinion, asked), read(seat, opinion, asked))


def _deal(act: Act, opinion: Opinion, asked: Asked) -> Speech:
    """It promises only the vote that it would cast anyway, since that is all that it would keep."""
    seat = _other_seat(act, asked)
    if seat and seat == opinion.pick and seat != asked.asker:
        return pick(opinion, asked, slot="deal_taken")
    return pick(opinion, asked, asked.say("deal_refused"))


def _convince(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = _other_seat(act, asked) or asked.asker
    if opinion.pick is None:
        return asked.say("convince_open")
    moves = about(f"convince_{opinion.ground}", opinion.pick, opinion, asked)
    if seat == opinion.pick:
        return moves
    return asked.sentences(about("not_my_pick", seat, opinion, asked), moves)


def _own_side(act: Act, opinion: Opinion, asked: Asked) -> str:
    asked.spoken_of.append(asked.seat)
    if asked.seat in opinion.book.out:
        return asked.say("my_side_shown", side=asked.word(f"side_{opinion.book.out[asked.seat]}"))
    if act.role == BLANK:
        return asked.say("not_blank")
    if act.kind == "ask_role" and has_cue("word", asked):
        return asked.say("word_refused")
    return asked.say("not_undercover")


def _stands_by_clue(opinion: Opinion, asked: Asked) -> str:
    asked.spoken_of.append(asked.seat)
    own = [clue for clue in opinion.book.clues if clue.seat == asked.seat]
    if not own:
        return asked.say("no_own_clue")
    text = asked.line.text.casefold()
    clue = next((clue for clue in own if clue.text.casefold() in text), own[-1])
    if is_quotable(clue, asked):
        return asked.say("own_clue", clue=asked.word("quoted", text=clue.text))
    return asked.say("own_clue", clue=asked.word("my_clue"))


def _defend(act: Act, opinion: Opinion, asked: Asked) -> str:
    if asked.seat in opinion.book.out:
        return _own_side(act, opinion, asked)
    if has_cue("too_plain", asked):
        asked.spoken_of.append(asked.seat)
        return asked.say("too_plain")
    return asked.sentences(asked.say("denial"), _stands_by_clue(opinion, asked))


def _clue(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = _other_seat(act, asked)
    if seat and seat != asked.asker and act.kind == "ask_clue":
        return read(seat, opinion, asked)
    detail = _harmless_detail(opinion, asked)
    more = asked.say("detail", detail=detail) if detail else asked.say("no_detail")
    return asked.sentences(_stands_by_clue(opinion, asked), more)


def _harmless_detail(opinion: Opinion, asked: Asked) -> str | None:
    """One a round. With a blank at the table nobody adds any, so the blank's having none does not show."""
    book, known = opinion.book, lexicon(asked.company.language)
    word = known.number(book.word) if book.word else None
    if word is None or BLANK in book.roles:
        return None
    harmless = [clue for clue in known.clues[word][:HARMLESS_CLUES] if book.allows(clue)]
    own = [line.text for line in _own_lines_today(asked)]
    if any(clue in text for clue in harmless for text in own):
        return None
    return next((clue for clue in harmless if clue.lower() not in asked.heard), None)
