"""What a picture shows, and its alt text. Like the words, it is made from what its viewers may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from nightcaller.art import Card, Place, Seating, Tone
from nightcaller.engine import Event, View, all_of, first_of
from nightcaller.engine.facts import Deal, Ended, Out, SideChanged, Tally
from nightcaller.narration.markup import plain
from nightcaller.narration.narrator import Narrator
from nightcaller.narration.words import Worded, Words
from nightcaller_data import read_yaml


@dataclass(frozen=True, slots=True)
class Picture:
    """A description, from which a front end draws."""

    subject: Card | Seating
    alt: str
    """Plain text. It calls seats by number, as the picture does, so it holds nobody's name."""


def tone_of_stage(kind: str) -> Tone | None:
    return _tone("stages", kind)


def tone_of_result(kind: str) -> Tone | None:
    return _tone("results", kind)


def tone_of_event(kind: str) -> Tone | None:
    return _tone("events", kind)


def _tone(section: str, kind: str) -> Tone | None:
    name = read_yaml("art/tones.yaml")[section].get(kind)
    return Tone(name) if name else None


def card_picture(narrator: Narrator, words: Words, view: View) -> Picture:
    emblem = narrator.card_emblem(view)
    alt = words.first([f"alt-card-{emblem}", "alt-card"], role=emblem)
    return Picture(Card(emblem), plain(alt or ""))


def table_now(
    narrator: Narrator, faces: Sequence[str], log: Sequence[Event], news: Sequence[Event], tone: Tone
) -> Seating:
    """The table as an onlooker knows it. `news` is the end of the log, which the picture goes with."""
    public = [event for event in log if event.reaches(None)]
    news = [event for event in news if event.reaches(None)]
    shown = {out.seat: narrator.role_shown(out) for out in all_of(public, Out)}
    just_out = {out.seat for out in all_of(news, Out)}
    badge = narrator.badge_holder(public)
    places = tuple(
        Place(face, out=seat in shown, just_out=seat in just_out, role=shown.get(seat), badge=seat == badge)
        for seat, face in enumerate(faces, 1)
    )
    tallies = all_of(news, Tally)
    if not tallies:
        return Seating(places, tone)
    votes = sorted((voter, target) for voter, target in tallies[-1].ballots if target is not None)
    return Seating(places, tone, tuple(votes), tuple((seat, total) for seat, total in tallies[-1].totals))


def table_at_the_end(faces: Sequence[str], log: Sequence[Event]) -> Seating:
    roles = dict(enumerate(first_of(log, Deal).roles, 1))
    roles |= {change.seat: change.role for change in all_of(log, SideChanged)}
    out, winners = {fact.seat for fact in all_of(log, Out)}, first_of(log, Ended).winners
    places = tuple(
        Place(face, out=seat in out, role=roles[seat], won=seat in winners)
        for seat, face in enumerate(faces, 1)
    )
    return Seating(places, Tone.END)


def table_picture(words: Words, seating: Seating) -> Picture:
    places = dict(enumerate(seating.places, 1))
    sentences: list[str] = [words("alt-table", count=len(places))]

    def numbers(seats: Sequence[int]) -> Worded:
        return words.join(map(str, seats))

    for target, total in seating.totals:
        voters = [voter for voter, chosen in seating.votes if chosen == target]
        sentences.append(words("alt-votes", number=target, total=total, voters=numbers(voters)))
    groups = {
        "just-out": [seat for seat, place in places.items() if place.just_out],
        "out": [seat for seat, place in places.items() if place.out and not place.just_out],
        "badge": [seat for seat, place in places.items() if place.badge],
        "won": [seat for seat, place in places.items() if place.won],
    }
    sentences += [words(f"alt-{name}", numbers=numbers(seats)) for name, seats in groups.items() if seats]
    roles = [words("alt-role", number=seat, role=place.role) for seat, place in places.items() if place.role]
    if roles:
        sentences.append(words("alt-roles", roles=words.join(roles)))
    return Picture(seating, plain(" ".join(sentences)))
