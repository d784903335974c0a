"""A finished game's replay: one HTML file that shows every secret, and needs no network."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from statistics import fmean

from nightcaller.reports.beats import LAST_COLOUR as LAST_COLOUR
from nightcaller.reports.beats import Beats
from nightcaller.reports.facts import Facts, facts_of
from nightcaller.reports.pages import render
from nightcaller.reports.scenes import Scene
from nightcaller.store.archive import FinishedGame


def _table_suspicion(scenes: Sequence[Scene], facts: Facts) -> dict[int, dict[int, float]]:
    """By step and seat, what the hunting side's AI seats thought of it on average while it was in."""
    columns, gone = {}, set[int]()
    for step, scene in enumerate(scenes):
        hunters = {seat: held for seat, held in scene.beliefs.items() if seat not in facts.hidden}
        if scene.rethought and hunters:
            opinions = {
                seat: [held[seat] for hunter, held in hunters.items() if hunter != seat and seat in held]
                for seat in facts.roles.keys() - gone
            }
            columns[step] = {seat: fmean(held) for seat, held in opinions.items() if held}
        gone = scene.out
    return columns


def replay_page(game: FinishedGame) -> str:
    """The page, in the language that the game was played in."""
    facts = facts_of(game)
    beats = Beats(game.game, game.language, game.people, secrets=True)
    all_beats = [beat for event in game.log for beat in beats.add(event)]
    scenes = beats.teller.so_far
    suspicion = _table_suspicion(scenes, facts)
    return render(
        "replay",
        beats.words,
        styles=["viewer"],
        scripts=["viewer", "replay"],
        **beats.frame(),
        game=game,
        day=datetime.fromtimestamp(game.ended, UTC).date().isoformat() if game.ended else "",
        beats=all_beats,
        scenes=scenes,
        suspicion=suspicion,
        spans=Counter(scenes[step].round for step in suspicion),
    )
