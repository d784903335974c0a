"""The moderator's voice. It finds a message by convention, so a new event or role needs only its texts.

Each id is looked up as `<game>-<id>`, then as `<id>`:

``event-<kind>``            announces an event; an event without one is not announced
``news-<kind>``             a private event, as the seat's own screen recalls it
``story-<kind>``            an event, as the story after the game tells it
``stage-<kind>``            opens a stage
``prompt-<kind>``           puts a prompt
``choice-<prompt>-<verb>``  labels a choice; else ``choice-<verb>``
``typed-<prompt>-<verb>``   what players type for a choice, beside its label; and ``typed-<verb>``

A standing action's prompt is called ``power``.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from nightcaller.engine import (
    Event,
    Prompt,
    Refusal,
    Rules,
    Setup,
    Stage,
    View,
    all_of,
    first_of,
    target_of,
    verb_of,
)
from nightcaller.engine.facts import Deal, Ended, Out, SideChanged, Tally
from nightcaller.folding import fold
from nightcaller.narration.words import Worded, Words
from nightcaller_data import LANGUAGES

TARGET = "@"
"""Stands for a seat in a phrase."""


def lines(parts: Iterable[str | None]) -> Worded:
    return Worded("\n".join(part for part in parts if part))


def find(log: Iterable[Event], kind: str) -> Event:
    for event in log:
        if event.kind == kind:
            return event
    raise LookupError(f"The log has no {kind} event.")


def defaults_of(event: Event) -> dict[str, Any]:
    """The details that an event's data leaves out because they are None."""
    fact = event.fact
    return (
        {name: None for name, value in vars(fact).items() if value is None and name != "text"} if fact else {}
    )


class Narrator:
    open_powers: tuple[str, ...] = ()
    """The standing actions that a seat has whatever its role, and that may so be typed in public."""
    pair_prompts: tuple[str, ...] = ()
    """The prompts for the first of two seats, which one typed line may name together."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def maybe(self, words: Words, message_id: str, /, **details: Any) -> Worded | None:
        return words.first((f"{self.rules.name}-{message_id}", message_id), **details)

    def say(self, words: Words, message_id: str, /, **details: Any) -> Worded:
        """The game's own message of this id, or the one that all games share."""
        return self.maybe(words, message_id, **details) or words(message_id, **details)

    def _retell(self, words: Words, manner: str, event: Event) -> Worded | None:
        details = {
            "round": event.round,
            "text": event.text or "",
            "role": None,
            **defaults_of(event),
            **event.data,
        }
        return self.maybe(words, f"{manner}-{event.kind}", **details)

    def event(self, words: Words, event: Event, view: View) -> Worded | None:
        """An event as it is announced to the owner of `view`, who has just seen it."""
        if event.kind == "dealt":
            return self.card(words, view)
        if isinstance(event.fact, Tally):
            return self._tally(words, event.fact)
        return self._retell(words, "event", event)

    def stage(self, words: Words, stage: Stage, round: int, public: View) -> Worded:
        seat = stage.actors[0] if stage.actors else None
        return self.say(words, f"stage-{stage.kind}", round=round, seat=seat, **stage.info)

    def prompt(self, words: Words, prompt: Prompt, round: int) -> Worded:
        return self.say(words, f"prompt-{prompt.kind}", round=round, **prompt.info)

    def choice(self, words: Words, prompt_kind: str, choice: str) -> Worded:
        verb, target = verb_of(choice), target_of(choice)
        own = self.maybe(words, f"choice-{prompt_kind}-{verb}", target=target)
        return own or self.say(words, f"choice-{verb}", target=target)

    def phrases(self, words: Words) -> list[tuple[str, str]]:
        """All that can be typed for a choice of this game, each with its `<verb>` or `<prompt>-<verb>`."""
        found = []
        for manner in ("choice", "typed"):
            for prefix in (f"{self.rules.name}-{manner}-", f"{manner}-"):
                for message_id in words.ids(prefix):
                    for phrase in words(message_id, target=Worded(TARGET)).split("|"):
                        found.append((message_id.removeprefix(prefix), phrase.strip()))
        return found

    def card(self, words: Words, view: View) -> Worded:
        """What a seat was dealt, what that does and how it wins."""
        return self.say(words, "card", **find(view.events, "dealt").data)

    def card_emblem(self, view: View) -> str:
        """The emblem on a seat's card, which shows no more than the card's words."""
        changes = all_of(view.events, SideChanged)
        return changes[-1].role if changes else str(find(view.events, "dealt").data["role"])

    def role_shown(self, out: Out) -> str | None:
        """The role that the table is told when a seat goes out."""
        return out.role

    def badge_holder(self, public: Sequence[Event]) -> int | None:
        return None

    def gives_away(self, view: View, text: str) -> bool:
        """Whether a line of talk tells what the owner of `view` was dealt and may not say."""
        return False

    def news(self, words: Words, view: View) -> list[Worded]:
        """A seat's own results so far."""
        private = (event for event in view.events if isinstance(event.audience, tuple))
        return [line for event in private if (line := self._retell(words, "news", event))]

    def _tally(self, words: Words, tally: Tally) -> Worded:
        weights = {entry[0]: entry[1] for entry in tally.weighted}

        def label(voter: int) -> Worded:
            if voter in weights:
                return words("tally-weighted", seat=voter, votes=weights[voter])
            return words.seat(voter)

        def voters_for(target: int | None) -> Worded:
            voters = [label(voter) for voter, chosen in tally.ballots if chosen == target]
            marks = [self.say(words, "tally-mark") for seat in tally.marked if seat == target]
            return words.join([*voters, *marks])

        rows = [
            words("tally-row", target=target, total=total, voters=voters_for(target))
            for target, total in tally.totals
        ]
        if abstainers := voters_for(None):
            rows.append(words("tally-abstained", voters=abstainers))
        return lines([words("tally-title", ballot=tally.ballot, runoff=tally.runoff), *rows])

    def secrets(self, words: Words, log: Sequence[Event]) -> Worded:
        """Every seat's role, for the end or for a table that only watches."""
        out = {fact.seat for fact in all_of(log, Out)}
        winners = [seat for ended in all_of(log, Ended) for seat in ended.winners]
        return lines(
            words("reveal-row", seat=seat, role=role, out=seat in out, won=seat in winners)
            for seat, role in self.roles_held(words, log).items()
        )

    def roles_held(self, words: Words, log: Sequence[Event]) -> dict[int, Worded]:
        """By seat, the role that it was dealt, and the one that it has if that has changed."""
        dealt = first_of(log, Deal).roles
        held = {seat: words.role(role) for seat, role in enumerate(dealt, 1)}
        for change in all_of(log, SideChanged):
            held[change.seat] = words("role-change", role=dealt[change.seat - 1], other_role=change.role)
        return held

    def story(self, words: Words, log: Sequence[Event]) -> list[Worded]:
        """What really happened, one paragraph a round."""
        paragraphs = []
        for round, events in groupby(log, lambda event: event.round):
            told = (self._retell(words, "story", event) for event in events)
            if body := lines(told):
                paragraphs.append(lines([self.say(words, "story-round", round=round), body]))
        return paragraphs

    def board(self, words: Words, roles: Sequence[str]) -> Worded:
        counts = Counter(roles).items()
        return words.join(words("role-count", role=role, count=count) for role, count in counts)

    def option(self, words: Words, name: str, value: str) -> Worded:
        """A house rule with its value, such as "Ballot: secret"."""
        shown = self.maybe(words, f"option-{name}-{value}") or self.maybe(words, f"value-{value}") or value
        return words("option-line", name=self.say(words, f"option-{name}"), value=shown)

    def house_rules(self, words: Words, setup: Setup) -> Worded:
        """The rules in force. A switch is named if it is on, and left out if it is off."""
        shown = (
            self.say(words, f"option-{name}") if value == "on" else self.option(words, name, value)
            for name, value in setup.options.items()
            if value != "off"
        )
        return Worded(" · ".join(shown))

    def board_warning(self, words: Words, setup: Setup) -> Worded | None:
        """What a host should know before playing a set-up that is allowed but poor."""
        return None

    def board_note(self, words: Words, setup: Setup) -> Worded | None:
        """What helps a host to judge a set-up: why it is fun, or how it should end."""
        return self.pitch(words, setup.board)

    def pitch(self, words: Words, board: str) -> Worded | None:
        """A line on what makes a named board fun."""
        return self.maybe(words, f"pitch-{board}")

    def role_notes(self, words: Words, roles: Iterable[str]) -> Worded | None:
        """A line for each of these roles that a table may not know."""
        return None

    def find_role(self, words: Words, typed: str) -> str:
        """The role that is called this, in any language."""
        for role in self.rules.role_sides:
            names = (role, *(Words(language).role(role) for language in LANGUAGES))
            if fold(typed).strip() in map(fold, names):
                return role
        raise Refusal(
            "no-such-role", name=typed[:40], known=words.join(map(words.role, self.rules.role_sides))
        )

    def role_rules(self, words: Words, role: str) -> Worded:
        return words("role-rules", role=role, does=words(f"role-{role}-does"))

    def rules_text(self, words: Words) -> list[Worded]:
        """How the game is played, in paragraphs."""
        roles = [role for role in self.rules.role_sides if words.has(f"role-{role}-does")]
        return [self.say(words, "rules"), lines(self.role_rules(words, role) for role in roles)]

    def rules_in_short(self, words: Words) -> list[Worded]:
        """The same, for a chat message: it may only name the rarer roles."""
        return self.rules_text(words)
