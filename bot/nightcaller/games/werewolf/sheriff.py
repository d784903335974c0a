"""The sheriff: the election, held before the night's deaths are told, and the passing of the badge."""

from nightcaller.engine import EVERYONE, PASS, Form, Game, Handler, Stage, Step, aimed, target_of
from nightcaller.engine.ballots import count_ballot, open_ballot
from nightcaller.engine.facts import Runoff
from nightcaller.engine.turns import turns
from nightcaller.games.werewolf.effects import in_election, voters
from nightcaller.games.werewolf.facts import (
    BadgeLost,
    BadgePassed,
    Candidates,
    Elected,
    ElectionPutOff,
    Withdrew,
)
from nightcaller.games.werewolf.memory import memory

WITHDRAW = "withdraw"


def may_withdraw(game: Game, seat: int) -> bool:
    return in_election(game) and seat in memory(game).candidates


def withdraw(game: Game, seat: int) -> None:
    remaining = [candidate for candidate in memory(game).candidates if candidate != seat]
    memory(game).candidates = remaining
    game.tell(Withdrew(seat), EVERYONE)
    # A lone candidate has won, and needs no speech.
    silent = {seat, *remaining} if len(remaining) == 1 else {seat}
    game.state.agenda = [
        step for step in game.state.agenda if not (step.kind == "turn" and step.args["seat"] in silent)
    ]
    if game.state.floor in silent:
        game.interrupt(resume=False)


def break_off_election(game: Game) -> None:
    """An explosion puts the election off to the next day, or one too many loses the badge."""
    memory(game).explosions += 1
    memory(game).candidates = []
    if memory(game).explosions >= int(game.option("badge_explosions")):
        _lose_badge(game, "exploded")
    else:
        game.tell(ElectionPutOff(), EVERYONE)


def _lose_badge(game: Game, reason: str) -> None:
    memory(game).sheriff = None
    memory(game).candidates = []
    game.tell(BadgeLost(reason), EVERYONE)


def _elect(game: Game, seat: int) -> None:
    memory(game).sheriff = seat
    memory(game).candidates = []
    game.tell(Elected(seat), EVERYONE)


def _start_candidacy(game: Game, step: Step) -> None:
    if game.enabled("sheriff") and not memory(game).election_is_over:
        game.wait(step, "candidacy", Form.OPEN, "candidacy", actors=voters(game))
        for seat in voters(game):
            game.ask(seat, "candidacy", ["stand", PASS], PASS)


def _close_candidacy(game: Game, stage: Stage) -> None:
    stood = sorted(seat for seat, choice in stage.answers.items() if choice == "stand")
    memory(game).candidates = stood
    memory(game).stood = stood
    if stood:
        game.tell(Candidates(stood), EVERYONE)
    game.push(*turns(stood if len(stood) > 1 else [], "campaign"), Step("sheriff_vote"))


def _start_vote(game: Game, step: Step) -> None:
    candidates = memory(game).candidates
    electors = [seat for seat in voters(game) if seat not in memory(game).stood]
    if len(candidates) == 1:
        _elect(game, candidates[0])
    elif not candidates or not electors:
        _lose_badge(game, "no_voters" if candidates else "no_candidates")
    else:
        open_ballot(game, step, "sheriff", electors, candidates)


def _close_vote(game: Game, stage: Stage) -> None:
    leaders = count_ballot(game, stage)
    if len(leaders) == 1:
        _elect(game, leaders[0])
    elif leaders and not stage.info["runoff"]:
        memory(game).candidates = leaders
        game.tell(Runoff(leaders), EVERYONE)
        game.push(*turns(leaders, "sheriff_runoff"), Step("sheriff_vote", {"tied": leaders}))
    else:
        _lose_badge(game, "tie" if leaders else "no_votes")


def _start_badge(game: Game, step: Step) -> None:
    seat = step.args["seat"]
    if memory(game).sheriff != seat:
        return
    if heirs := voters(game):
        game.wait(step, "badge", Form.OPEN, "badge", actors=[seat])
        game.ask(seat, "badge", (*aimed("badge", heirs), PASS), PASS)
    else:
        _lose_badge(game, "torn")


def _close_badge(game: Game, stage: Stage) -> None:
    [(seat, choice)] = stage.answers.items()
    heir = target_of(choice)
    memory(game).sheriff = heir
    game.tell(BadgePassed(seat, heir), EVERYONE)


HANDLERS = {
    "election": Handler(_start_candidacy, _close_candidacy),
    "sheriff_vote": Handler(_start_vote, _close_vote),
    "badge": Handler(_start_badge, _close_badge),
}
