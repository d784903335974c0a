"""The learned reader: what a line seems to do, judged by its own words alone."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from nightcaller.agents.talk.reading import Ground
from nightcaller.agents.talk.understanding import features, kinds, words
from nightcaller.agents.talk.understanding.classifier import Classifier, load, path_of
from nightcaller.agents.talk.understanding.grounds import GROUND, grounds_in
from nightcaller.agents.talk.understanding.words import Token

# Stand-ins for the seats that a line means without naming them.
YOU, HE, ME = -1, -2, -3

_MOST_PARTS = 15
_MOST_ACTS = 3
_LONG_LINE = 40  # tokens
_LONGEST_WITH_GROUNDS = 80
"""A speech retells other seats' arguments, and its own cannot be told from them."""
_SURE = 0.3
_LIKELY = 0.5
_LIKELY_IN_A_PART = 0.55
_SHARE_OF_THE_BEST = 0.5
_LEAST_FOR_A_QUESTION = 0.08


class Reader(NamedTuple):
    listeners: Classifier
    """Of a named seat: whether it is spoken to."""
    lines: Classifier
    """Of a line or a part of one: its acts and the kinds of its grounds."""
    seats: Classifier
    """Of a seat: the speaker's stance on it, whether it is the main subject, and its place in a ground."""


class ActGuess(NamedTuple):
    label: str
    chance: float
    span: range
    """The tokens in which it was found."""


@dataclass(frozen=True, slots=True)
class Guess:
    tokens: Sequence[Token] = ()
    listening: Mapping[int, float] = field(default_factory=dict)
    """For each named seat, the chance that it is spoken to."""
    places: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """For each seat or stand-in, the tokens that name or mean it."""
    seats: Mapping[int, Mapping[str, float]] = field(default_factory=dict)
    acts: Sequence[ActGuess] = ()
    """The likeliest first."""
    grounds: Sequence[Ground] = ()
    hints: Sequence[Ground] = ()
    """Grounds that the line may be citing."""
    parts: Mapping[range, Mapping[str, float]] = field(default_factory=dict)
    """For the whole line and for its sentences and clauses, the chance of each act."""

    def chance_around(self, seat: int, acts: Sequence[str]) -> float:
        """The best chance of any of these acts in a part that has the seat."""
        around = [
            chances for span, chances in self.parts.items() if any(p in span for p in self.places[seat])
        ]
        return max((chances[act] for chances in around for act in acts), default=0)

    def clause_of(self, seat: int) -> range:
        """The clause in which a seat is first named or meant."""
        return next(clause for clause in words.clauses_of(self.tokens) if self.places[seat][0] in clause)

    @property
    def to(self) -> list[int]:
        return [seat for seat, chance in self.listening.items() if chance > _LIKELY]

    @property
    def is_sure(self) -> bool:
        return bool(self.acts) and self.acts[0].chance > _SURE

    def has(self, *sorts: str) -> bool:
        return any(token.sort in sorts for token in self.tokens)


def reader_of(language: str) -> Reader | None:
    """None for a language that has no weights."""
    if not path_of(language, "lines").exists():
        return None
    return Reader(*(load(language, name) for name in Reader._fields))


def read(
    tokens: Sequence[Token],
    reader: Reader,
    is_possible: Callable[[str], bool],
    questions: Sequence[range] = (),
) -> Guess:
    """`is_possible` tells which acts and grounds this game and room have; `questions`, which clauses ask."""
    listening = {
        seat: _chance_of_listening(tokens, places, reader) for seat, places in named_places(tokens).items()
    }
    listening |= dict.fromkeys(_called_together(tokens), 1.0)
    places = places_of(tokens, [seat for seat, chance in listening.items() if chance > _LIKELY])
    parts = {
        span: reader.lines.chances(features.of_line(tokens[span.start : span.stop]))
        for span in _spans(tokens, questions)
    }
    acts = _with_questions(_acts(parts, is_possible), parts, questions, is_possible)
    labels = [act.label for act in acts if act.chance > _LIKELY]
    seats = {
        seat: reader.seats.chances(
            seat_features(tokens, own, labels, is_listener=listening.get(seat, 0) > _LIKELY)
        )
        for seat, own in places.items()
    }
    cited = grounds_in(parts, places, seats) if len(tokens) <= _LONGEST_WITH_GROUNDS else {}
    grounds = [ground for ground, is_sure in cited.items() if is_sure and is_possible(ground.kind)]
    hints = [ground for ground, is_sure in cited.items() if not is_sure and is_possible(ground.kind)]
    return Guess(tokens, listening, places, seats, acts, grounds, hints, parts)


def _chance_of_listening(tokens: Sequence[Token], places: Sequence[int], reader: Reader) -> float:
    """A seat that is named twice may be spoken of in one clause and spoken to in the next."""
    together = reader.listeners.chances(features.of_seat(tokens, places))["to"]
    if len(places) == 1:
        return together
    return max(together, reader.listeners.chances(features.of_seat(tokens, places[-1:]))["to"])


def named_places(tokens: Sequence[Token]) -> dict[int, list[int]]:
    places: dict[int, list[int]] = {}
    for place, token in enumerate(tokens):
        if token.seat is not None:
            places.setdefault(token.seat, []).append(place)
    return places


def _called_together(tokens: Sequence[Token]) -> list[int]:
    """Several seats in a row just before a "you" are all spoken to."""
    called: list[int] = []
    row: list[int] = []
    follows_a_word = False
    for token in tokens:
        if token.seat is not None:
            row.append(token.seat)
            continue
        if len(row) > 1 and token.sort in (words.YOU, words.ALL):
            # In "I back 3, 5 you are late" the first seat belongs to the words before it.
            called += row[1:] if follows_a_word else row
        row = []
        follows_a_word = token.sort not in (words.COMMA, words.STOP, words.QUESTION, *words.FILLERS)
    return called


def places_of(tokens: Sequence[Token], listeners: Collection[int]) -> dict[int, list[int]]:
    """Takes "you" for the listeners last named, and "he" for the first seat of the last clause with one."""
    places: dict[int, list[int]] = {}
    addressed = [token.seat for token in tokens if token.seat in listeners][:1] or [YOU]
    topic = HE
    for clause in words.clauses_of(tokens):
        if named := [seat for place in clause if (seat := tokens[place].seat) in listeners]:
            addressed = list(dict.fromkeys(named))
        has_subject = False
        for place in clause:
            token = tokens[place]
            meant: Sequence[int | None] = ()
            if token.seat is not None:
                meant = [token.seat]
                if token.seat not in listeners and not has_subject:
                    topic, has_subject = token.seat, True
            elif token.sort == words.HE:
                meant, has_subject = [topic], topic != HE
            elif token.sort == words.YOU:
                meant = addressed
            elif token.sort in (words.I, words.ME):
                meant = [ME]
            for seat in filter(None, meant):
                places.setdefault(seat, []).append(place)
    return places


def seat_features(
    tokens: Sequence[Token], places: Sequence[int], acts: Sequence[str], *, is_listener: bool
) -> set[str]:
    standing = "listener" if is_listener else tokens[places[0]].sort
    told = {f"{standing} in {kinds.kind_of(act)}" for act in acts}
    return features.of_seat(tokens, places) | told | {standing}


def _spans(tokens: Sequence[Token], questions: Sequence[range]) -> list[range]:
    """The whole line first, then its sentences and clauses. Of a long speech, its opening and its close."""
    parts = sorted(
        {*words.sentences_of(tokens), *words.clauses_of(tokens), *questions},
        key=lambda part: (part.start, -part.stop),
    )
    if len(parts) > _MOST_PARTS:
        parts = parts[: _MOST_PARTS // 3] + parts[-2 * _MOST_PARTS // 3 :]
    whole = [range(len(tokens))] if len(tokens) <= _LONG_LINE else []
    return list(dict.fromkeys([*whole, *parts]))


def _acts(parts: Mapping[range, Mapping[str, float]], is_possible: Callable[[str], bool]) -> list[ActGuess]:
    """The likeliest act of the whole line, and any other that the whole or a part plainly has."""
    found: dict[str, float] = {}
    whole = next(iter(parts))
    for span, chances in parts.items():
        possible = [label for label in chances if not label.startswith(GROUND) and is_possible(label)]
        best, *others = sorted(possible, key=chances.__getitem__, reverse=True)[:_MOST_ACTS]
        if span == whole:
            labels = [best, *(label for label in others if chances[label] > _LIKELY)]
        elif chances[best] > _LIKELY_IN_A_PART and _holds_in(best, span, parts[whole], whole):
            labels = [best]
        else:
            continue
        for label in labels:
            found[label] = max(chances[label], found.get(label, 0))
    acts = [ActGuess(label, chance, _span_of(label, parts)) for label, chance in found.items()]
    acts.sort(key=lambda act: -act.chance)
    plain = [act for act in acts if act.chance > _LIKELY and act.label not in kinds.IDLE]
    return (_without_rivals(plain) or acts[:1])[:_MOST_ACTS]


def _span_of(label: str, parts: Mapping[range, Mapping[str, float]]) -> range:
    """The narrowest part that has the act, which tells best what it is about."""
    enough = max(chances[label] for chances in parts.values()) * _SHARE_OF_THE_BEST
    return min((span for span, chances in parts.items() if chances[label] >= enough), key=len)


def _with_questions(
    acts: Sequence[ActGuess],
    parts: Mapping[range, Mapping[str, float]],
    questions: Sequence[range],
    is_possible: Callable[[str], bool],
) -> list[ActGuess]:
    """A clause that is worded as a question asks something, even if the rest of its line outweighs it."""
    if any(kinds.seeks_an_answer(act.label) and act.chance > _SURE for act in acts):
        return list(acts)
    whole = next(iter(parts.values()))
    guesses = []
    for span in questions:
        for label, chance in parts.get(span, {}).items():
            if kinds.seeks_an_answer(label) and is_possible(label):
                guesses.append(ActGuess(label, max(chance, whole[label]), span))
    best = max(guesses, key=lambda guess: guess.chance, default=None)
    if best is None or best.chance < _LEAST_FOR_A_QUESTION:
        return list(acts)
    plain = [act for act in acts if act.chance > _LIKELY and act.label not in kinds.IDLE]
    # That it asks at all was seen in its wording, which leaves less doubt than the classifier had.
    return [best._replace(chance=sqrt(best.chance)), *plain][:_MOST_ACTS]


def _without_rivals(acts: Sequence[ActGuess]) -> list[ActGuess]:
    """The likelier of two readings of one span stays, and a bare "why" gives way."""
    kept: list[ActGuess] = []
    for act in sorted(acts, key=lambda act: act.label == "why"):
        rivals = [other.span for other in kept if kinds.are_rivals(act.label, other.label)]
        overlaps = any(act.span.start < span.stop and span.start < act.span.stop for span in rivals)
        if not overlaps:
            kept.append(act)
    return kept


def _holds_in(label: str, span: range, chances: Mapping[str, float], whole: range) -> bool:
    """A clause out of its line may mislead, so the whole line must show some sign of its act."""
    if label in kinds.IDLE:
        return False
    return span.start not in whole or chances[label] > 0.02
