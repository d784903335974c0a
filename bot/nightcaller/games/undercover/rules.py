"""Who is the Undercover as the engine sees it."""

from collections.abc import Callable, Mapping, Sequence

from nightcaller.engine import Card, Game, Handler, Option, Refusal, Setup, State, Step
from nightcaller.engine.ballots import BALLOT_OPTIONS
from nightcaller.engine.rules import settle_options
from nightcaller.engine.turns import TALK_HANDLERS
from nightcaller.games.undercover import pairs, rounds, victory
from nightcaller.games.undercover.facts import WordDealt
from nightcaller.games.undercover.victory import BLANK, CIVILIANS, ROLE_SIDES, UNDERCOVER
from nightcaller.games.undercover.wordfiles import read_pairs

AUTO = "auto"
LEAST_CIVILIANS = 2

OPTIONS = (
    Option("blank"),
    Option("undercovers", ("1", "2", "3", "4")),
    Option("victory", ("parity", "outnumber", "last_three")),
    Option("discussion", ("free", "off")),
    *BALLOT_OPTIONS,
    Option("max_rounds", tuple(str(count) for count in range(1, 25))),
    Option("theme", (pairs.ANY, *pairs.THEMES), before=pairs.ANY, picks_cards=True),
    Option("difficulty", (pairs.ANY, *pairs.DIFFICULTIES), before=pairs.ANY, picks_cards=True),
)


class Undercover:
    def __init__(self) -> None:
        self.name = "undercover"
        self.sides: tuple[str, ...] = (CIVILIANS, UNDERCOVER, BLANK)
        self.sizes = range(3, 13)
        self.usual_size = 6
        self.options: tuple[Option, ...] = OPTIONS
        self.boards: tuple[str, ...] = (AUTO,)
        self.role_sides: Mapping[str, str] = ROLE_SIDES
        self.founded_sides: Mapping[str, str] = {}
        self.accomplices: frozenset[str] = frozenset()
        self.handlers: Mapping[str, Handler] = TALK_HANDLERS | rounds.HANDLERS
        self.upgrades: Mapping[int, Callable[[State], None]] = {}

    def board_size(self, board: str) -> int | None:
        if board != AUTO:
            raise Refusal("only-auto-board", board=board)
        return None

    def plan(self, board: str, seats: int, options: Mapping[str, str], humans: int, seed: int = 0) -> Setup:
        self.board_size(board)
        if seats not in self.sizes:
            raise Refusal("table-size", count=seats, least=self.sizes[0], most=self.sizes[-1])
        defaults = {
            "blank": "off",
            "undercovers": "1" if seats <= 6 else "2" if seats <= 10 else "3",
            "victory": "parity",
            "discussion": "free",
            "ballot": "reactions",
            "tied_vote": "off",
            "max_rounds": str(seats),
            "theme": pairs.ANY,
            "difficulty": pairs.ANY,
        }
        settled = settle_options(OPTIONS, defaults, options)
        hidden = ["undercover"] * int(settled["undercovers"]) + ["blank"] * (settled["blank"] == "on")
        roles = ("civilian",) * (seats - len(hidden)) + tuple(hidden)
        sides = [ROLE_SIDES[role] for role in roles]
        if sides.count(CIVILIANS) < LEAST_CIVILIANS or victory.decide(settled["victory"], seats, sides):
            raise Refusal("too-few-civilians", count=seats, hidden=len(hidden))
        return Setup(AUTO, roles, settled)

    def deck(self, language: str, options: Mapping[str, str] | None = None) -> Sequence[Card]:
        chosen = options or {}
        return pairs.cards(language, chosen.get("theme", pairs.ANY), chosen.get("difficulty", pairs.ANY))

    def read_deck(self, content: bytes, filename: str) -> Sequence[Card]:
        return read_pairs(content, filename)

    def begin(self, game: Game, card: Card) -> None:
        if len(card) != 2:
            raise Refusal("words-none", left_out=0)
        words = dict(zip((CIVILIANS, UNDERCOVER), game.dice().sample(card, 2), strict=True))
        game.memory.update(words=words, clues=[])
        for seat in game.state.seats:
            game.tell(WordDealt(seat.number, words.get(seat.side)), (seat.number,))
        game.push(Step("round"))

    def powers(self, game: Game, seat: int) -> tuple[str, ...]:
        return ()

    def use_power(self, game: Game, seat: int, choice: str) -> None:
        raise Refusal("no-power")

    def team(self, state: State, seat: int) -> tuple[int, ...]:
        return ()
