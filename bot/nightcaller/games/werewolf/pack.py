"""The wolves' choice of a victim: at most three rounds of naming, until they agree."""

from collections import Counter

from nightcaller.engine import PASS, Answer, Game, Stage, aimed, target_of
from nightcaller.games.werewolf.effects import mark_tonight
from nightcaller.games.werewolf.role import WOLVES

ROUNDS = 3


def living_wolves(game: Game) -> tuple[int, ...]:
    return tuple(seat.number for seat in game.state.seats if seat.alive and seat.side == WOLVES)


def ask_victim(game: Game, wolf: int, attempt: int = 1) -> None:
    game.ask(wolf, "attack", (*aimed("attack", game.state.living()), PASS), PASS, attempt=attempt)


def _named(game: Game) -> dict[str, str]:
    """Each wolf's latest pick. It stands until changed, so nobody has to repeat themselves."""
    return dict(game.memory["tonight"].get("named", {}))


def name_victim(game: Game, stage: Stage, answer: Answer) -> None:
    wolves = living_wolves(game)
    named = _named(game)
    if named.get(str(answer.seat)) != answer.choice:
        game.emit("named", wolves, seat=answer.seat, target=target_of(answer.choice))
    named[str(answer.seat)] = answer.choice
    game.memory["tonight"] = {**game.memory["tonight"], "named": named}
    attempt = stage.prompts[answer.seat].info["attempt"]
    if len(named) == len(wolves) and len(set(named.values())) == 1:
        stage.answers.update(dict.fromkeys(wolves, answer.choice))
    elif attempt < ROUNDS and all(wolf in stage.answers for wolf in wolves):
        game.emit("pack_split", wolves, attempt=attempt + 1, attempts=ROUNDS)
        for wolf in wolves:
            ask_victim(game, wolf, attempt + 1)


def attack(game: Game) -> None:
    """Attack the most-named seat; a tie is drawn by lot. A wolf who never answered names nothing."""
    counts = Counter(_named(game).values()) or Counter([PASS])
    leaders = sorted(choice for choice, count in counts.items() if count == max(counts.values()))
    target = target_of(game.dice().choice(leaders))
    game.emit("attacked", living_wolves(game), target=target)
    if target:
        mark_tonight(game, "attack", target)
