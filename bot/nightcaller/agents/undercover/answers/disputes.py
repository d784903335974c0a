"""What a seat says when its reason is doubted, denied, or to be proved, and to a "what if"."""

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.answers.defence import defend, own_lines_today
from nightcaller.agents.undercover.answers.opinions import Opinion
from nightcaller.agents.undercover.answers.stances import about, ground, joined, other_seat, pick, read
from nightcaller.agents.undercover.notebook import ACCUSING


def last_spoken_of(asked: Asked) -> int | None:
    """Whom a bare "why?" is about: the seat in the line that it follows, or in this seat's last stance."""
    own = own_lines_today(asked)
    followed = [line for line in own if line.ref == asked.line.reading.follows]
    targets = [said.target for line in followed or own for said in line.statements if said.target]
    return targets[-1] if targets else None


def accused_this_round(opinion: Opinion) -> list[int]:
    book, me = opinion.book, opinion.seating.seat
    own = [stance.said for stance in book.stances if (stance.seat, stance.round) == (me, book.round)]
    return [said.target for said in own if said.kind in ACCUSING and said.target]


def _hold(stem: str, act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = other_seat(act, asked) or last_spoken_of(asked)
    if seat is None:
        return defend(act, opinion, asked) if own_lines_today(asked) else pick(opinion, asked)
    if seat == opinion.pick and opinion.stance:
        return Speech(ground(opinion, asked, stem), (opinion.stance,))
    if seat in accused_this_round(opinion):
        return pick(opinion, asked, about("moved_from", seat, opinion, asked))
    return read(seat, opinion, asked)


def pushback(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    return _hold("held", act, opinion, asked)


def proof(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    return _hold("proof", act, opinion, asked)


def deny(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    if opinion.pick == asked.asker:
        return asked.sentences(asked.say("misread_you"), ground(opinion, asked, "held"))
    return joined(asked, asked.say("misread_you"), about("not_my_pick", asked.asker, opinion, asked))


def suppose(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    seat = other_seat(act, asked)
    if asked.seat in act.about:
        return asked.say("suppose_me")
    if seat == asked.asker:
        return asked.say("suppose_you")
    return joined(asked, asked.say("suppose"), read(seat, opinion, asked) if seat else pick(opinion, asked))
