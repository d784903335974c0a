"""What the host keeps about one table beside the engine's state: the people, the clock, the ballot."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache

from pydantic import TypeAdapter

from nightcaller.agents.brain import Persona
from nightcaller.agents.levels import DEFAULT_LEVEL
from nightcaller.art import PERSON, face_of
from nightcaller.engine.rules import Rules, card_choices
from nightcaller.host.messages import Origin
from nightcaller.store.solo import is_solo

MOST_ORIGINS = 200


class Status(StrEnum):
    LOBBY = "lobby"
    LIVE = "live"
    FINISHED = "finished"
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True)
class Chair:
    user: int | None
    name: str
    """Fixed on joining, so that a change of nickname confuses nobody."""
    brain: str | None = None
    """The AI that plays the seat now. With a `user`, it stands in for them."""
    persona: Persona | None = None
    missed: int = 0
    """Votes missed in a row."""
    left: bool = False
    gave_up: bool = False
    """Walked out or stopped the game. If it is never finished, they have lost it."""
    tips: tuple[str, ...] | None = None
    """The tips for newcomers that they have had. None if they get none."""
    tipped_in: int | None = None
    """The stage in which they had the latest."""
    kicked: bool = False
    excused: bool = False
    """Was kicked out of a seat that they were playing before the first vote, so the game does not count."""
    keeps_result: bool = False
    """Was kicked out of such a seat later, so its result is theirs, a win as much as a loss."""
    has_kicked: bool = False
    """Has kicked such a player, so a win earns them nothing."""

    @property
    def face(self) -> str:
        return face_of(self.name) if self.user is None else PERSON


@dataclass(frozen=True, slots=True)
class Countdown:
    step: int
    length: float
    opened: float
    started: float | None = None
    """When the stage's message was delivered."""
    answered: float = 0
    """When a human last answered."""
    first_answers: tuple[tuple[int, float], ...] = ()
    """In a secret stage: each human's seat, and how long after the stage had opened it first answered."""

    @property
    def deadline(self) -> float | None:
        return None if self.started is None else self.started + self.length

    def later(self, seconds: float) -> "Countdown":
        started = None if self.started is None else self.started + seconds
        return replace(self, opened=self.opened + seconds, started=started, answered=self.answered + seconds)


@dataclass(frozen=True, slots=True)
class Hold:
    """The clock stands still: the host has paused, or the table is asked how it wants to go on."""

    asking: bool
    since: float


@dataclass(frozen=True, slots=True)
class Pin:
    """The one message that is kept up to date: the lobby, or the open ballot."""

    name: str
    digest: int
    message: int | None = None


@dataclass(frozen=True, slots=True)
class StatusPost:
    """The status message. `screens.status` keeps it."""

    name: str
    """Says in which talk it was posted."""
    digest: int
    written: float
    message: int | None = None
    stale_since: float | None = None
    """When the table first saw something that it may not show yet."""


@dataclass(frozen=True, slots=True)
class Guess:
    """Whom someone who is out, or only watching, takes for the wolves or the undercover."""

    user: int
    name: str
    seats: tuple[int, ...]


@dataclass(slots=True)
class Session:
    id: str
    game: str
    server: int
    channel: int
    language: str
    host: int
    seed: int
    """For personas, seating and brains. The deal has a seed of its own, which no brain sees."""
    board: str
    size: int
    options: dict[str, str] = field(default_factory=dict)
    pace: str = "normal"
    chairs: list[Chair] = field(default_factory=list)
    status: Status = Status.LOBBY
    touched: float = 0
    """When anything last happened."""

    notebook: bool = True
    enforce: bool = False
    sponsor: int | None = None
    """Who added model seats, and is told when the model fails."""
    own_cards: int = 0
    """How many cards the server has of its own."""
    own_cards_known: bool = True
    use_own_cards: bool = True

    countdown: Countdown | None = None
    hold: Hold | None = None
    pin: Pin | None = None
    prompted: dict[int, str] = field(default_factory=dict)
    """The prompt that each human was last sent."""
    reactions: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """Each voter's choices that are on the ballot message, oldest first."""
    read: dict[int, int] = field(default_factory=dict)
    """The last message read in the channel (key 0) and in each user's DMs."""
    aftergame: str | None = None
    """What the table chose when its last human was out: watch, skip or again."""
    lines: int = 0
    actions: int = 0
    letters: int = 0
    """How many deliveries the table has made. Each takes its nonce from this."""
    answer_due: bool = False
    """Whether an AI seat has an answer to give at the table, which the open stage waits for."""
    origins: dict[int, Origin] = field(default_factory=dict)
    """By message id, for the latest lines: so that a Reply to one, or an edit of it, can be placed."""
    level: str = DEFAULT_LEVEL
    """Of every AI seat alike, substitutes included."""
    turned_away: tuple[Chair, ...] = ()
    """Those who were kicked out of the lobby, and may not join it again."""
    daybreak: float | None = None
    """In a game alone: when the last secret stage ended. None while one is open."""
    last_room: str | None = None
    """In a game alone: where the player's last line went."""
    status_post: StatusPost | None = None
    ai_votes_shown: int | None = None
    """The latest ballot that says that the AI seats have voted."""
    guesses: tuple[Guess, ...] = ()

    @property
    def solo(self) -> bool:
        """Whether one person plays it in their DM with the bot, which is then its channel."""
        return is_solo(self.server)

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.LIVE)

    @property
    def skipping(self) -> bool:
        return self.aftergame in ("skip", "again")

    def chair(self, seat: int) -> Chair:
        return self.chairs[seat - 1]

    def seat_of(self, user: int) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs, 1) if chair.user == user), None)

    def plays_own_cards(self, rules: Rules) -> bool:
        """Whether the deck is the server's."""
        return bool(self.own_cards) and self.use_own_cards and not card_choices(rules, self.options)

    def humans(self) -> dict[int, int]:
        """The users who play their own seats now, by seat."""
        return {n: chair.user for n, chair in enumerate(self.chairs, 1) if chair.user and not chair.brain}

    def present(self) -> dict[int, int]:
        """The users who have not left, by seat, whether or not an AI stands in for them."""
        return {n: chair.user for n, chair in enumerate(self.chairs, 1) if chair.user and not chair.left}

    def names(self) -> dict[int, str]:
        return {seat: chair.name for seat, chair in enumerate(self.chairs, 1)}

    def faces(self) -> list[str]:
        return [chair.face for chair in self.chairs]

    def note_origin(self, message: int, origin: Origin) -> None:
        self.origins[message] = origin
        if len(self.origins) > MOST_ORIGINS:
            del self.origins[min(self.origins)]

    def copy(self) -> "Session":
        return replace(
            self,
            options=dict(self.options),
            chairs=list(self.chairs),
            prompted=dict(self.prompted),
            reactions=dict(self.reactions),
            read=dict(self.read),
            origins=dict(self.origins),
        )

    def save(self) -> str:
        return _adapter().dump_json(self).decode()

    @staticmethod
    def load(saved: str) -> "Session":
        return _adapter().validate_json(saved)


Sitting = Session  # Its name in 0.1.0.


@cache
def _adapter() -> TypeAdapter[Session]:
    return TypeAdapter(Session)
