"""What a seat answers about its own clue, its stances and its vote. No branch asks which side it is on."""

from dataclasses import replace

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.names import mentioned
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.answers.cues import has_cue
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.answers import disputes
from nightcaller.agents.undercover.answers.defence import defend, explain_clue
from nightcaller.agents.undercover.answers.disputes import accused_this_round, last_spoken_of
from nightcaller.agents.undercover.answers.opinions import Mind, Opinion
from nightcaller.agents.undercover.answers.persuasion import on_charge, on_plea
from nightcaller.agents.undercover.answers.remarks import POINTS, Handler
from nightcaller.agents.undercover.answers.stances import (
    about,
    ground,
    joined,
    name_only,
    other_seat,
    pick,
    read,
)
from nightcaller.agents.undercover.understanding.allusions import clues_raised
from nightcaller.agents.undercover.understanding.points import CHARGES
from nightcaller.games.undercover.victory import BLANK, CIVILIANS

_LOOSE = (
    *("chatter", "small_talk", "laugh", "insult", "unsure", "argue", "agree", "claim"),
    *("ask_read", "ask_suspects", "ask_clue", "ask_role"),
)
"""With a clue in the line, these are about that clue."""
_AT_ITS_GIVER = (*_LOOSE, "why", "challenge", "pushback", "disagree", "ask_proof", "suppose", "ask_wolf")
_AGAINST = ("accuse", "vote", "request_vote")


class OwnAnswers:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._handlers: dict[str, Handler] = {
            **dict.fromkeys(("why", "why_vote", "why_suspect"), self._why),
            "disagree": disputes.pushback,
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
            "pushback": disputes.pushback,
            "ask_proof": disputes.proof,
            "deny": disputes.deny,
            "suppose": disputes.suppose,
            "deal": _deal,
            "threat": lambda act, opinion, asked: asked.say("threat"),
            "claim": lambda act, opinion, asked: asked.say("claim_heard"),
        }

    def to_point(self, act: Act, asked: Asked) -> Speech | str | None:
        """Ahead of the facts and rules, which would take a point for one of their own topics."""
        return self.answer(act, asked) if act.topic in POINTS else None

    def answer(self, act: Act, asked: Asked) -> Speech | str | None:
        if asked.spoken_of and set(act.about) <= set(asked.spoken_of):
            return None  # As with the second half of "3 is odd, vote 3".
        if act.kind == "defend_self" and any(other.kind in _AGAINST for other in asked.line.reading.acts):
            return None  # In "not me, vote 3" the point is 3.
        named = {*mentioned(asked.line.text, asked.company.names), *asked.line.reading.to}
        raised = clues_raised(asked.line.text, self._mind.book, asked.company.language, named)
        givers = [clue.seat for clue in raised]
        handler = self._handler(act, givers, asked)
        if handler is None:
            return None
        if not act.about and act.kind != "defend_self":
            act = act._replace(about=tuple(givers[:1]))
        return handler(act, replace(self._mind.now(), raised=tuple(raised)), asked)

    def _handler(self, act: Act, givers: list[int], asked: Asked) -> Handler | None:
        """What the line says of a clue or of this seat outranks the kind of its act."""
        if act.topic in POINTS:
            return POINTS[act.topic]
        if act.topic in CHARGES and asked.seat in act.about:
            return self._own_record if act.topic == "record" else _defend
        is_mine = givers[:1] == [asked.seat]
        is_doubtful_praise = act.kind == "vouch" and not asked.line.reading.sure
        if is_mine and (act.kind in _AT_ITS_GIVER or is_doubtful_praise):
            return _clue if act.kind in ("ask_clue", "why") else _defend
        if givers and act.kind in _LOOSE:
            return _on_clue
        is_guess = act.kind == "chatter" or not asked.line.reading.sure
        is_to_me = asked.seat in asked.line.reading.to
        if is_guess and is_to_me and not other_seat(act, asked) and has_cue("comparing", asked):
            return _clue
        return self._handlers.get(act.kind)

    def _own_record(self, act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
        """For a charge against how it has voted."""
        named = mentioned(asked.line.text, asked.company.names) - {asked.seat}
        past = self._past_vote(min(named, default=None), asked)
        return past or disputes.pushback(act, opinion, asked)

    def _why(self, act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
        seat = other_seat(act, asked) or last_spoken_of(asked)
        looks_back = has_cue("past", asked) or seat in opinion.book.out
        if looks_back or (act.kind == "why_vote" and seat and seat != opinion.pick):
            past = self._past_vote(other_seat(act, asked), asked)
            if past:
                return past
        if seat is None and act.kind == "why":
            return _clue(act, opinion, asked)
        if seat is None:
            return pick(opinion, asked)
        if seat == opinion.pick and opinion.stance:
            return Speech(ground(opinion, asked), (opinion.stance,))
        if seat in accused_this_round(opinion):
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
        was_wrong = self._mind.book.out.get(target) == CIVILIANS
        slot = "voted_wrongly" if was_wrong else "voted_then"
        owned = about(slot, target, then, asked, day=asked.when(then.book.round))
        # A model or another brain may have cast a vote that the rules cannot account for.
        why = ground(then, asked, "then") if then.pick == target else asked.say("then_unknown")
        return asked.sentences(owned, why)

    def _challenge(self, act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
        earlier = [seat for seat in accused_this_round(opinion) if seat != opinion.pick]
        if earlier:
            return pick(opinion, asked, about("moved_from", earlier[-1], opinion, asked))
        if has_cue("clue", asked):
            return _clue(act, opinion, asked)
        past = self._past_vote(other_seat(act, asked), asked) if has_cue("past", asked) else None
        return past or pick(opinion, asked, asked.say("where_i_stand"))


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
    seat = other_seat(act, asked) or last_spoken_of(asked)
    if seat is None:
        return _trusted(act, opinion, asked)
    if seat in opinion.book.out or (seat != opinion.pick and opinion.read(seat) == "fits"):
        return read(seat, opinion, asked)
    return joined(asked, asked.say("not_trusting"), read(seat, opinion, asked))


def _on_clue(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = opinion.raised[0].seat
    is_its_case = seat == opinion.pick and seat in accused_this_round(opinion)
    if is_its_case and asked.seat in asked.line.reading.to and not has_cue("agreement", asked):
        return disputes.pushback(Act("pushback", (seat,)), opinion, asked)
    return read(seat, opinion, asked)


def _join_or_not(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = other_seat(act, asked)
    is_to_me = asked.seat in asked.line.reading.to
    if asked.seat in act.about or (seat is None and act.kind == "accuse" and is_to_me):
        return _defend(act, opinion, asked)
    if seat is None:
        return pick(opinion, asked)
    if act.topic == "too_plain":
        return about("plain_indeed", seat, opinion, asked)
    if seat in (asked.asker, *opinion.book.out) or opinion.pick is None:
        return read(seat, opinion, asked)
    if answer := on_charge(act, seat, opinion, asked):
        return answer
    if act.kind != "accuse" or has_cue("together", asked):
        return _yes_or_no(seat, opinion, asked)
    if opinion.raised_of(seat):
        return _on_clue(act, opinion, asked) if seat != opinion.pick else read(seat, opinion, asked)
    if seat == opinion.pick:
        return pick(opinion, asked, slot="join")
    return joined(asked, read(seat, opinion, asked), name_only("prefer", opinion, asked))


def _yes_or_no(seat: int, opinion: Opinion, asked: Asked) -> Speech:
    if seat == opinion.pick:
        return Speech(about("vote_yes", seat, opinion, asked), (Statement("vote", seat),))
    return pick(opinion, asked, about("vote_no", seat, opinion, asked), slot="prefer")


def _spare_or_not(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = act.about[0] if act.about else asked.asker
    if seat == asked.seat:
        # After another answer, thanks would be beside the point.
        return "" if asked.spoken_of else asked.say("glad_of_trust")
    if seat == asked.asker and (answer := on_plea(opinion, asked)):
        return answer
    if seat == opinion.pick:
        return pick(opinion, asked, slot="stay")
    if seat in opinion.book.out or (act.kind == "vouch" and opinion.raised_of(seat)):
        return read(seat, opinion, asked)
    return joined(asked, about("not_my_pick", seat, opinion, asked), read(seat, opinion, asked))


def _deal(act: Act, opinion: Opinion, asked: Asked) -> Speech:
    """It promises only the vote that it would cast anyway, since that is all that it would keep."""
    seat = other_seat(act, asked)
    if seat and seat == opinion.pick and seat != asked.asker:
        return pick(opinion, asked, slot="deal_taken")
    return pick(opinion, asked, asked.say("deal_refused"))


def _convince(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = other_seat(act, asked) or asked.asker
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


def _defend(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    if asked.seat in opinion.book.out:
        return _own_side(act, opinion, asked)
    return defend(act, opinion, asked)


def _clue(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = other_seat(act, asked)
    if seat and act.kind == "ask_clue" and (seat != asked.asker or opinion.raised_of(seat)):
        return read(seat, opinion, asked)
    return explain_clue(opinion, asked)
