"""Werewolf as the engine sees it."""

from collections.abc import Callable, Mapping, Sequence

from nightcaller.engine import Card, Game, Handler, Option, Refusal, Setup, State, Step, target_of
from nightcaller.engine.turns import TALK_HANDLERS
from nightcaller.games.werewolf import boards, day, deaths, night, sheriff
from nightcaller.games.werewolf.pack import living_wolves
from nightcaller.games.werewolf.role import VILLAGE, WOLVES, all_roles, role_of


class Werewolf:
    def __init__(self) -> None:
        self.name = "werewolf"
        self.sides: tuple[str, ...] = (VILLAGE, WOLVES)
        self.sizes = boards.SIZES
        self.usual_size = 9
        self.options: tuple[Option, ...] = boards.OPTIONS
        self.boards: tuple[str, ...] = (boards.AUTO, *boards.named_boards())
        self.role_sides: Mapping[str, str] = {name: role.side for name, role in all_roles().items()}
        self.handlers: Mapping[str, Handler] = (
            TALK_HANDLERS | night.HANDLERS | sheriff.HANDLERS | day.HANDLERS | deaths.HANDLERS
        )
        self.upgrades: Mapping[int, Callable[[State], None]] = {}

    def board_size(self, board: str) -> int | None:
        return boards.board_size(board)

    def plan(self, board: str, seats: int, options: Mapping[str, str], humans: int) -> Setup:
        return boards.plan(board, seats, options, humans)

    def deck(self, language: str) -> Sequence[Card]:
        return ()

    def read_deck(self, content: bytes, filename: str) -> Sequence[Card]:
        raise Refusal("no-deck")

    def begin(self, game: Game, card: Card) -> None:
        wolves = living_wolves(game)
        for seat in game.state.seats:
            partners = [wolf for wolf in wolves if wolf != seat.number] if seat.side == WOLVES else []
            game.emit(
                "dealt", (seat.number,), seat=seat.number, role=seat.role, side=seat.side, partners=partners
            )
        game.push(Step("round"))

    def powers(self, game: Game, seat: int) -> tuple[str, ...]:
        own = game.state.seat(seat)
        withdraw = (sheriff.WITHDRAW,) if sheriff.may_withdraw(game, seat) else ()
        return (*withdraw, *role_of(own).powers(game, own))

    def use_power(self, game: Game, seat: int, choice: str) -> None:
        if choice == sheriff.WITHDRAW:
            sheriff.withdraw(game, seat)
        else:
            own = game.state.seat(seat)
            role_of(own).use_power(game, own, target_of(choice))

    def team(self, state: State, seat: int) -> tuple[int, ...]:
        pack = tuple(wolf.number for wolf in state.seats if wolf.side == WOLVES and not wolf.departed)
        return pack if seat in pack else ()
