"""Votes and runoffs, for an exile or an election alike."""

from collections.abc import Mapping, Sequence

from nightcaller.engine.choices import PASS, aimed, target_of
from nightcaller.engine.events import EVERYONE
from nightcaller.engine.facts import NoExile, Runoff, Tally
from nightcaller.engine.game import Game
from nightcaller.engine.rules import Option
from nightcaller.engine.state import Form, Stage, Step
from nightcaller.engine.turns import turns

BALLOT_OPTIONS = (Option("ballot", ("reactions", "secret")), Option("tied_vote"))


def open_ballot(game: Game, step: Step, kind: str, voters: Sequence[int], candidates: Sequence[int]) -> None:
    """Put a vote to the table. A step with a `tied` argument is a runoff."""
    runoff = "tied" in step.args
    secret = game.option("ballot") == "secret"
    game.wait(
        step,
        kind,
        Form.BALLOT,
        "vote",
        actors=voters,
        candidates=list(candidates),
        runoff=runoff,
        secret=secret,
    )
    choices = (*aimed("vote", candidates), PASS)
    for voter in voters:
        game.ask(voter, kind, choices, PASS, runoff=runoff)


def count_ballot(
    game: Game, stage: Stage, weights: Mapping[int, float] | None = None, marked: Sequence[int] = ()
) -> list[int]:
    """Announce who voted for whom, and return the seats with the most votes.

    Each of `marked` gets one more vote, unless nobody votes at all.
    """
    weights = weights or {}
    ballots = [[voter, target_of(choice)] for voter, choice in sorted(stage.answers.items())]
    totals: dict[int, float] = {}
    for voter, target in ballots:
        if voter is not None and target is not None:
            totals[target] = totals.get(target, 0) + weights.get(voter, 1)
    marked = tuple(marked) if totals else ()
    for seat in marked:
        totals[seat] = totals.get(seat, 0) + 1
    cast = [voter for voter, choice in sorted(stage.answers.items()) if choice != PASS]
    weighted = tuple([voter, weights[voter]] for voter in cast if voter in weights)
    ranked = sorted(totals.items(), key=lambda item: (-item[1], item[0]))
    rows = [list(item) for item in ranked]
    game.tell(Tally(stage.kind, stage.info["runoff"], ballots, rows, weighted, marked), EVERYONE)
    return [seat for seat, total in ranked if total == ranked[0][1]]


def runoff_voters(game: Game, voters: Sequence[int], tied: Sequence[int]) -> list[int]:
    return [voter for voter in voters if game.enabled("tied_vote") or voter not in tied]


def goes_to_runoff(stage: Stage, leaders: Sequence[int]) -> bool:
    """Whether an exile vote is repeated: only a first tie is, and not one of every voter."""
    return len(leaders) > 1 and not stage.info["runoff"] and not set(stage.actors) <= set(leaders)


def settle_tie(game: Game, stage: Stage, leaders: Sequence[int]) -> None:
    """An exile vote has no single leader: hold a runoff, or exile nobody."""
    if goes_to_runoff(stage, leaders):
        game.tell(Runoff(leaders), EVERYONE)
        game.push(*turns(leaders, "runoff"), Step("exile", {"tied": leaders}))
    else:
        game.tell(NoExile("tie" if leaders else "no_votes"), EVERYONE)
