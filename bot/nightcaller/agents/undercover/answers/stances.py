"""An opinion in words: a seat's pick, its ground, and its read on another."""

from dataclasses import replace

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.answers.opinions import Opinion
from nightcaller.agents.undercover.answers.public_facts import is_quotable


def other_seat(act: Act, asked: Asked) -> int | None:
    return next((seat for seat in act.about if seat != asked.seat), None)


def about(slot: str, seat: int, opinion: Opinion, asked: Asked, **blanks: object) -> str:
    """A slot whose `{t}` is a seat and whose `{clue}` is that seat's, quoted where it may be."""
    if seat == asked.asker:
        whose = asked.word("your")
    elif asked.spoken_of[-1:] == [seat]:
        whose = asked.word("their")
    else:
        whose = asked.word("whose", name=asked.name(seat))
    asked.spoken_of.append(seat)
    clue = opinion.raised_of(seat) or opinion.clue_of(seat)
    if clue and is_quotable(clue, asked) and not asked.is_taboo(clue.text):
        named = asked.word("clue_quoted", whose=whose, text=clue.text)
    else:
        named = asked.word("clue_unquoted", whose=whose)
    return asked.say(slot, t=asked.whom(seat), whose=whose, clue=named, **blanks)


def ground(opinion: Opinion, asked: Asked, stem: str = "because") -> str:
    """Why its pick is its pick, in the slots that begin with `stem`."""
    opinion = replace(opinion.first or opinion, raised=())
    target, code = opinion.pick, opinion.ground
    assert target is not None
    if code == "vague" and opinion.clue_of(target) is None:
        code = "no_clue"
    accusations = opinion.book.accusations()
    callers = [seat for seat, said in accusations.items() if said.target == target and seat != asked.seat]
    caller = opinion.arguer or next(iter(callers), None)
    named = asked.who(caller) if caller else ""
    return about(f"{stem}_{code}", target, opinion, asked, s=named)


def pick(opinion: Opinion, asked: Asked, lead: str | None = None, slot: str | None = None) -> Speech:
    """Whom it is against and why, after any `lead`. `slot` words the stance, where the usual will not do."""
    if opinion.stance is None or opinion.pick is None:
        is_out = asked.seat in opinion.book.out
        return Speech(asked.sentences(lead, asked.say("i_am_out" if is_out else "no_pick")))
    if not (lead or slot) and (short := _after_another(opinion, asked)):
        return name_only(short, opinion, asked)
    stance = about(slot or f"pick_{opinion.stance.kind}", opinion.pick, opinion, asked)
    return Speech(asked.sentences(lead, stance, ground(opinion, asked)), (opinion.stance,))


def name_only(slot: str, opinion: Opinion, asked: Asked) -> Speech:
    """Its pick, without the ground."""
    assert opinion.pick is not None
    assert opinion.stance is not None
    return Speech(about(slot, opinion.pick, opinion, asked), (opinion.stance,))


def _after_another(opinion: Opinion, asked: Asked) -> str | None:
    """A shorter slot, where another seat has answered the same line with this pick and nothing is to add."""
    answers = [line for line in asked.conversation.in_room() if line.reading.follows == asked.line.ref]
    alike = [line for line in answers if opinion.stance in line.statements]
    if alike and opinion.ground == "along":
        return "pick_too"
    clue = opinion.clue_of(opinion.pick) if opinion.pick and opinion.ground == "misfit" else None
    if any(clue and clue.text in line.text for line in alike):
        return "pick_likewise"
    return None


def read(seat: int, opinion: Opinion, asked: Asked) -> Speech:
    if seat in opinion.book.out:
        side = asked.word(f"side_{opinion.book.out[seat]}")
        return Speech(about("read_out", seat, opinion, asked, side=side))
    verdict, raised = opinion.read(seat), opinion.raised_of(seat)
    if seat == opinion.pick and opinion.stance:
        is_its_reason = opinion.ground in (
            "misfit",
            "nonsense",
            "doubt",
            "vague",
        ) and raised == opinion.clue_of(seat)
        if raised is None or is_its_reason:
            return pick(opinion, asked)
        on_clue = about(f"read_{'broad' if verdict == 'fits' else verdict}", seat, opinion, asked)
        return Speech(asked.sentences(on_clue, about("pick_anyway", seat, opinion, asked)), (opinion.stance,))
    statements = (Statement("trust", seat),) if verdict == "fits" else ()
    return Speech(about(f"read_{verdict}", seat, opinion, asked), statements)


def joined(asked: Asked, *parts: Speech | str) -> Speech:
    speeches = [Speech(part) if isinstance(part, str) else part for part in parts]
    statements = tuple(said for speech in speeches for said in speech.statements)
    return Speech(asked.sentences(*(speech.text for speech in speeches)), statements)
