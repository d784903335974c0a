"""An opinion in words: a seat's pick, its ground, and its read on another."""

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.undercover.answers.opinions import Opinion
from nightcaller.agents.undercover.answers.public_facts import is_quotable


def about(slot: str, seat: int, opinion: Opinion, asked: Asked, **blanks: object) -> str:
    """A slot whose `{t}` is a seat and whose `{clue}` is that seat's, quoted where it may be."""
    if seat == asked.asker:
        whose = asked.word("your")
    elif asked.spoken_of[-1:] == [seat]:
        whose = asked.word("their")
    else:
        whose = asked.word("whose", name=asked.name(seat))
    asked.spoken_of.append(seat)
    clue = opinion.clue_of(seat)
    if clue and is_quotable(clue, asked) and not asked.is_taboo(clue.text):
        named = asked.word("clue_quoted", whose=whose, text=clue.text)
    else:
        named = asked.word("clue_unquoted", whose=whose)
    return asked.say(slot, t=asked.whom(seat), whose=whose, clue=named, **blanks)


def ground(opinion: Opinion, asked: Asked, *, past: bool = False) -> str:
    """Why its pick is its pick."""
    target, code = opinion.pick, opinion.ground
    assert target is not None
    if code == "vague" and opinion.clue_of(target) is None:
        code = "no_clue"
    accusations = opinion.book.accusations()
    callers = [seat for seat, said in accusations.items() if said.target == target and seat != asked.seat]
    named = asked.who_all(callers) if callers else ""
    return about(f"{'then' if past else 'because'}_{code}", target, opinion, asked, s=named)


def pick(opinion: Opinion, asked: Asked, lead: str | None = None, slot: str | None = None) -> Speech:
    """Whom it is against and why, after any `lead`. `slot` words the stance, where the usual will not do."""
    if opinion.stance is None or opinion.pick is None:
        is_out = asked.seat in opinion.book.out
        return Speech(asked.sentences(lead, asked.say("i_am_out" if is_out else "no_pick")))
    stance = about(slot or f"pick_{opinion.stance.kind}", opinion.pick, opinion, asked)
    return Speech(asked.sentences(lead, stance, ground(opinion, asked)), (opinion.stance,))


def read(seat: int, opinion: Opinion, asked: Asked) -> Speech:
    if seat in opinion.book.out:
        side = asked.word(f"side_{opinion.book.out[seat]}")
        return Speech(about("read_out", seat, opinion, asked, side=side))
    if seat == opinion.pick:
        return pick(opinion, asked)
    verdict = opinion.read(seat)
    statements = (Statement("trust", seat),) if verdict == "fits" else ()
    return Speech(about(f"read_{verdict}", seat, opinion, asked), statements)


def joined(asked: Asked, *parts: Speech | str) -> Speech:
    speeches = [Speech(part) if isinstance(part, str) else part for part in parts]
    statements = tuple(said for speech in speeches for said in speech.statements)
    return Speech(asked.sentences(*(speech.text for speech in speeches)), statements)
