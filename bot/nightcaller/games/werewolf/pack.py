"""Who the pack is, and its choice of a victim: at most three rounds of naming, until the wolves agree."""

from collections import Counter
from collections.abc import Iterable

from nightcaller.engine import PASS, Answer, Game, Seat, Stage, State, aim, aimed, target_of
from nightcaller.games.werewolf import intents, resolution
from nightcaller.games.werewolf.facts import Attacked, Mauled, Named, NamedSecond, PackMet, PackSplit
from nightcaller.games.werewolf.intents import ATTACK, MAUL, Intent
from nightcaller.games.werewolf.memory import marks, memory
from nightcaller.games.werewolf.role import role_of

ROUNDS = 3


def living_wolves(game: Game) -> tuple[int, ...]:
    return tuple(seat.number for seat in game.state.seats if seat.alive and role_of(seat).is_wolf)


def members(state: State) -> tuple[int, ...]:
    """The wolves who know each other as a pack, living or dead."""
    return tuple(seat.number for seat in state.seats if role_of(seat).in_pack and not marks(seat).stranger)


def attackers(game: Game) -> tuple[int, ...]:
    return _hunting(seat for seat in game.state.seats if seat.alive)


def team(state: State, seat: int) -> tuple[int, ...]:
    """Those who share a seat's private chat. A dead wolf stays in it until its last words are over."""
    present = [other for other in state.seats if not other.departed]
    wolves = tuple(wolf for wolf in _hunting(present) if not marks(state.seat(wolf)).stranger)
    return wolves if seat in wolves else ()


def _hunting(seats: Iterable[Seat]) -> tuple[int, ...]:
    """The pack among these seats, or where there is none, the lone wolves."""
    wolves = [seat for seat in seats if role_of(seat).is_wolf]
    pack = [seat for seat in wolves if role_of(seat).in_pack]
    return tuple(seat.number for seat in pack or wolves)


def meet(game: Game) -> None:
    """The pack has a new member, and all who are still in its chat learn who is in it."""
    for seat in game.state.seats:
        if marks(seat).stranger:
            marks(seat).stranger = False
    pack = members(game.state)
    game.tell(PackMet(pack), tuple(wolf for wolf in pack if not game.state.seat(wolf).departed))


def ask_victim(game: Game, wolf: int, attempt: int = 1) -> None:
    lone = {} if role_of(game.state.seat(wolf)).in_pack else {"lone": True}
    game.ask(wolf, ATTACK, (*aimed(ATTACK, _prey(game)), PASS), PASS, attempt=attempt, **lone)


def _prey(game: Game) -> list[int]:
    return [seat.number for seat in game.state.seats if seat.alive and not role_of(seat).spared_by_pack]


def name_victim(game: Game, stage: Stage, answer: Answer) -> None:
    first = target_of(answer.choice)
    if intents.picks(game).get(str(answer.seat)) != answer.choice:
        game.tell(Named(answer.seat, first), attackers(game))
    intents.pick(game, answer.seat, answer.choice)
    attempt = stage.prompts[answer.seat].info["attempt"]
    # Each wolf is asked straight away, so that one who never answers cannot cost the pack its second attack.
    if attempt == 1 and attacks_twice(game):
        rest = [seat for seat in _prey(game) if seat != first]
        game.ask(answer.seat, MAUL, (*aimed(MAUL, rest), PASS), PASS, other=first)
    _confer(game, stage, attempt)


def name_second_victim(game: Game, stage: Stage, answer: Answer) -> None:
    game.tell(NamedSecond(answer.seat, target_of(answer.choice)), attackers(game))
    intents.pick(game, answer.seat, answer.choice, MAUL)
    _confer(game, stage, attempt=1)


def attacks_twice(game: Game) -> bool:
    return memory(game).two_attacks_on == game.state.round


def _confer(game: Game, stage: Stage, attempt: int) -> None:
    """Settle on the first victim if all agree, or else ask again once all have answered."""
    wolves, picks = attackers(game), intents.picks(game)
    if len(picks) == len(wolves) and len(set(picks.values())) == 1:
        for wolf in wolves:
            if stage.prompts[wolf].kind == ATTACK:
                stage.answers[wolf] = picks[str(wolf)]
    elif attempt < ROUNDS and all(wolf in stage.answers for wolf in wolves):
        game.tell(PackSplit(attempt + 1, ROUNDS), wolves)
        for wolf in wolves:
            ask_victim(game, wolf, attempt + 1)


def attack(game: Game) -> None:
    """Attack the most-named seat; a tie is drawn by lot. A wolf who never answered names nothing."""
    if resolution.attack_is_cancelled(game) or not attackers(game):
        return
    target = _most_named(game, intents.picks(game).values())
    game.tell(Attacked(target), attackers(game))
    if target:
        intents.intend(game, Intent(ATTACK, None, target))
    if attacks_twice(game):
        _attack_again(game, target)


def _attack_again(game: Game, victim: int | None) -> None:
    picks = []
    for wolf, choice in intents.picks(game, MAUL).items():
        if victim is None or target_of(choice) != victim:
            picks.append(choice)
            continue
        # His second pick has become the pack's first, so his own first pick moves down.
        own = target_of(intents.picks(game)[wolf])
        if own and own != victim:
            picks.append(aim(MAUL, own))
    target = _most_named(game, picks)
    game.tell(Mauled(target), attackers(game))
    if target:
        intents.intend(game, Intent(MAUL, None, target))


def _most_named(game: Game, picks: Iterable[str]) -> int | None:
    counts = Counter(picks) or Counter([PASS])
    leaders = sorted(choice for choice, count in counts.items() if count == max(counts.values()))
    return target_of(game.dice().choice(leaders))
