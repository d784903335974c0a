"""Werewolf as the engine sees it."""

from collections.abc import Callable, Mapping, Sequence

from nightcaller.engine import Card, Game, Handler, Option, Refusal, Setup, State, Step, target_of
from nightcaller.engine.turns import TALK_HANDLERS
from nightcaller.games.werewolf import boards, day, deaths, night, pack, sheriff, upgrades
from nightcaller.games.werewolf.facts import Dealt
from nightcaller.games.werewolf.memory import marks
from nightcaller.games.werewolf.role import VILLAGE, WOLVES, all_roles, role_of


class Werewolf:
    def __init__(self) -> None:
        self.name = "werewolf"
        self.sides: tuple[str, ...] = (VILLAGE, WOLVES)
        self.sizes = boards.SIZES
        self.usual_size = 9
        self.options: tuple[Option, ...] = boards.OPTIONS
        self.boards: tuple[str, ...] = (boards.AUTO, boards.SURPRISE, *boards.named_boards())
        self.role_sides: Mapping[str, str] = {name: role.side for name, role in all_roles().items()}
        self.founded_sides: Mapping[str, str] = {
            name: role.founds for name, role in all_roles().items() if role.founds
        }
        self.accomplices = frozenset(
            name for name, role in all_roles().items() if role.side == WOLVES and not role.is_wolf
        )
        self.handlers: Mapping[str, Handler] = (
            TALK_HANDLERS | night.HANDLERS | sheriff.HANDLERS | day.HANDLERS | deaths.HANDLERS
        )
        self.upgrades: Mapping[int, Callable[[State], None]] = upgrades.BY_FORMAT

    def board_size(self, board: str) -> int | None:
        return boards.board_size(board)

    def plan(self, board: str, seats: int, options: Mapping[str, str], humans: int, seed: int = 0) -> Setup:
        return boards.plan(board, seats, options, humans, seed)

    def deck(self, language: str, options: Mapping[str, str] | None = None) -> Sequence[Card]:
        return ()

    def read_deck(self, content: bytes, filename: str) -> Sequence[Card]:
        raise Refusal("no-deck")

    def begin(self, game: Game, card: Card) -> None:
        for seat in game.state.seats:
            if role_of(seat).meets_pack_late:
                marks(seat).stranger = True
        members, wolves = pack.members(game.state), pack.living_wolves(game)
        for seat in game.state.seats:
            partners: list[int] = []
            allies: tuple[int, ...] = ()
            if seat.number in members:
                partners = [wolf for wolf in members if wolf != seat.number]
            elif role_of(seat).knows_wolves:
                allies = tuple(wolf for wolf in wolves if wolf != seat.number)
            fellows: tuple[int, ...] = ()
            if role_of(seat).knows_own_kind:
                fellows = tuple(n for n in game.others(seat.number) if game.state.seat(n).role == seat.role)
            game.tell(Dealt(seat.number, seat.role, seat.side, partners, allies, fellows), (seat.number,))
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
        return pack.team(state, seat)
